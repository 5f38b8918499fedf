{{- /*
Works out once what the values and the cluster add up to, and stores it as .Bridge:

  config     the configuration, without secrets
  live       whether that is the spec in the cluster, and not .Values.config
  seed       .Values.config, spelled as the CRD has it
  unknown    the paths in .Values.config that the CRD lacks
  resource   the RpduConfig in the cluster, if the bridge is to read one
  apiVersion that of an RpduConfig
  listeners  by port name (gui, api, metrics, health): port, service if it has one, and https
  operatorListeners  the operator's health and metrics, which have the bridge's port numbers
  secret     the chart's Secret: see rpdu2mqtt.resolveSecret
*/}}
{{- define "rpdu2mqtt.resolve" }}
{{- if not .Bridge }}
  {{- $source := .Values.kubernetesConfigSource }}
  {{- $crd := .Files.Get "crds/rpdu2mqtt.xtremeownage.com_rpduconfigs.yaml" | fromYaml }}
  {{- $version := first $crd.spec.versions }}
  {{- $apiVersion := printf "%s/%s" $crd.spec.group $version.name }}
  {{- $schema := $version.schema.openAPIV3Schema.properties.spec }}

  {{- $given := deepCopy (.Values.config | default dict) }}
  {{- $bridge := dict "apiVersion" $apiVersion "config" $given "seed" $given "live" false "resource" dict }}
  {{- $_ := set . "Bridge" $bridge }}
  {{- if and $source.enabled (.Capabilities.APIVersions.Has $apiVersion) }}
    {{- $_ = set $bridge "resource" (lookup $apiVersion "RpduConfig" .Release.Namespace (include "rpdu2mqtt.resourceName" .)) }}
    {{- if and $source.manageResource ($bridge.resource.metadata).deletionTimestamp }}
      {{- fail (include "rpdu2mqtt.beingDeleted" .) }}
    {{- end }}
    {{- with and (or $source.preserveExisting (not $source.manageResource)) $bridge.resource.spec }}
      {{- $_ = set $bridge "config" . }}
      {{- $_ = set $bridge "live" true }}
    {{- end }}
  {{- end }}
  {{- include "rpdu2mqtt.resolveSecret" . }}
  {{- include "rpdu2mqtt.resolveRoles" . }}

  {{- $unknown := dict }}
  {{- $_ = set $bridge "seed" dict }}
  {{- $aliases := .Files.Get "files/aliases.yaml" | fromYaml }}
  {{- include "rpdu2mqtt.normalise" (dict "from" $given "into" $bridge.seed "schema" $schema "path" "config" "unknown" $unknown "aliases" $aliases) }}
  {{- $_ = set $bridge "unknown" (keys $unknown | sortAlpha) }}
  {{- if not $bridge.live }}
    {{- $_ = set $bridge "config" $bridge.seed }}
    {{- if and $unknown $source.enabled $source.manageResource }}
      {{- fail (printf "an RpduConfig has no such settings, so Kubernetes would drop them: %s. Correct or remove them. %s" (join ", " $bridge.unknown) (include "rpdu2mqtt.switchKeysNote" .) | trim) }}
    {{- end }}
    {{- $strict := .Files.Get "files/strict.yaml" | fromYaml }}
    {{- range $path := and (not $source.enabled) $bridge.unknown | default list }}
      {{- if hasKey $strict (index (splitList "." $path) 1 | lower) }}
        {{- fail (printf "%s is an unknown key, which the bridge refuses in this section. Correct or remove it." $path) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- include "rpdu2mqtt.resolveListeners" . }}
{{- end }}
{{- end }}

{{- /*
Ports follow the configuration that the bridge runs with. A listener that only the
values switch on still gets its Service, so that an edit in the cluster cannot
fail the upgrade of a route to it. A probe of a closed port would kill the pod.
*/}}
{{- define "rpdu2mqtt.resolveListeners" }}
{{- $defaults := .Files.Get "files/defaults.yaml" | fromYaml }}
{{- $listeners := dict }}
{{- range $name, $section := dict "gui" "Gui" "api" "Api" "metrics" "Prometheus" "health" "Health" }}
  {{- $on := false }}
  {{- range $config := ternary (list $.Bridge.config) (list $.Bridge.config $.Bridge.seed) (eq $name "health") }}
    {{- range $switch := ternary (list "Exporter" "Enabled") (list "Enabled") (eq $name "metrics") }}
      {{- $word := include "rpdu2mqtt.setting" (list $config $section $switch) | default (dig $section $switch false $defaults | toString) }}
      {{- $on = or $on (eq (include "rpdu2mqtt.switch" $word) "true") }}
    {{- end }}
  {{- end }}
  {{- if $on }}
    {{- $port := include "rpdu2mqtt.setting" (list $.Bridge.config $section "Port") | default "0" }}
    {{- if not (regexMatch "^[0-9]+$" $port) }}
      {{- fail (printf "config.%s.Port must be a number, but is %q" $section $port) }}
    {{- end }}
    {{- $listener := dict "port" (atoi $port | default (dig $section "Port" 0 $defaults | int)) }}
    {{- $_ := set $listener "https" (not (empty (include "rpdu2mqtt.setting" (list $.Bridge.config $section "Tls" "CertFile")))) }}
    {{- $service := printf "%s-%s" (include "rpdu2mqtt.fullname" $) $name }}
    {{- /* Nobody asks for the health Service, so a name that no Service can have must not fail the release. */}}
    {{- if and (get ($.Values.service | default dict) $name | default dict).enabled (or (ne $name "health") (regexMatch "^[a-z][a-z0-9-]{0,62}$" $service)) }}
      {{- $_ := set $listener "service" $service }}
    {{- end }}
    {{- $_ := set $listeners $name $listener }}
  {{- end }}
{{- end }}
{{- $_ := set .Bridge "listeners" $listeners }}
{{- $_ = set .Bridge "operatorListeners" (dict "health" (dict "port" (dig "health" "port" 8081 $listeners)) "metrics" (dict "port" (dig "metrics" "port" 9184 $listeners))) }}
{{- end }}

{{- /* Helm would adopt an RpduConfig that only a finalizer still holds, and report success. */}}
{{- define "rpdu2mqtt.beingDeleted" -}}
{{- $object := printf "-n %s rpduconfig %s" .Release.Namespace (include "rpdu2mqtt.resourceName" .) -}}
the RpduConfig {{ include "rpdu2mqtt.resourceName" . }} is being deleted, and would vanish from under the bridge. Save its settings first:
  kubectl get {{ $object }} -o yaml > saved.yaml
Then let the operator finish, by installing with kubernetesConfigSource.manageResource=false and deleting the RpduOutlets. Or skip its cleanup, which switches no outlet:
  kubectl patch {{ $object }} --type merge -p '{"metadata": {"finalizers": null}}'
Once the RpduConfig is gone, run this command again.
{{- end }}

{{- /* Fails unless a listener has a Service, and else yields its name. Takes root, listener and user. */}}
{{- define "rpdu2mqtt.requireService" }}
{{- $switch := get (dict "gui" "Gui.Enabled" "api" "Api.Enabled" "metrics" "Prometheus.Exporter") .listener }}
{{- if not $switch }}
  {{- fail (printf "%s names the service %q; use gui or api" .user .listener) }}
{{- end }}
{{- dig .listener "service" "" .root.Bridge.listeners | required (printf "%s needs the %s Service: set config.%s and service.%s.enabled to true" .user .listener $switch .listener) }}
{{- end }}

{{- /* Yields "true" if an object from lookup belongs to this release. Takes root and object. */}}
{{- define "rpdu2mqtt.owns" }}
{{- if eq (dig "metadata" "annotations" "meta.helm.sh/release-name" "" .object) .root.Release.Name }}true{{ end }}
{{- end }}
