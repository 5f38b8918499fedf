{{- include "rpdu2mqtt.resolve" . }}
{{- range $name, $listener := .Bridge.listeners }}
{{- if $listener.service }}
{{- $service := get $.Values.service $name }}
---
apiVersion: v1
kind: Service
{{ include "rpdu2mqtt.metadata" (dict "root" $ "name" $listener.service "component" (ternary "" $name (eq $name "gui")) "annotations" $service.annotations) }}
spec:
  {{- if eq $name "health" }}
  {{- /* Its name resolves to every pod, so that helm test can say why one is not ready. */}}
  clusterIP: None
  publishNotReadyAddresses: true
  {{- else }}
  type: {{ $service.type | default "ClusterIP" }}
  {{- end }}
  {{- if eq $name "gui" }}
  {{- /* The pod is not ready while the broker or the PDUs are out of reach, which is when the GUI is needed. */}}
  publishNotReadyAddresses: true
  {{- end }}
  selector:
    {{- include "rpdu2mqtt.selector" (dict "root" $ "component" (get $.Bridge.servedBy $name).component) | nindent 4 }}
  ports:
    - name: {{ $name }}
      port: {{ $listener.port }}
      targetPort: {{ $name }}
      protocol: TCP
      {{- if $listener.https }}
      appProtocol: https
      {{- end }}
{{- end }}
{{- end }}
