# Code generated from model.Config by `go generate ./...`. DO NOT EDIT.
# Values other than config and credentials come from gen/internal/helm/source.

## Values of the rpdu2mqtt chart.
##
## A line with one # is a setting at its default. To change it, copy it and the
## keys above it to your own values, without the #.

image:
  repository: rpdu2mqtt
  ## Empty is the chart's appVersion.
  tag: ""
  ## Keeps a newer version that Operator.AutoUpdate has rolled out. False goes back to tag.
  keepUpdates: true
  pullPolicy: IfNotPresent
imagePullSecrets: []

## Replace the chart's name, or the whole of it and the release's, in the names of objects.
nameOverride: ""
fullnameOverride: ""

## Keeps the configuration in an RpduConfig, which the bridge can write, in place of a ConfigMap.
kubernetesConfigSource:
  enabled: false
  ## The RpduConfig's name. Empty is that of the Deployment.
  crName: ""
  ## Lets the web interface save to the RpduConfig and the Secret, also to an existingSecret.
  ## Set it to false if Git owns them: a sync does not remove a key that Git does not list.
  writable: true
  ## Treats config and credentials as first values only: an upgrade keeps what the cluster holds.
  ## Set it to false under Flux, or later commits change nothing.
  preserveExisting: true
  ## False leaves the RpduConfig to you. One that the chart made earlier stays.
  manageResource: true
  ## Secrets that the bridge may read as a CaSecret, besides those named under config and
  ## the copies of operator.projections. List none that holds a key.
  caSecrets: []

## A Secret of your own with the keys named under credentials, to use in place of those values.
existingSecret: ""

## Keeps history, energy and the audit trail in SQLite, on a volume at /data. Several replicas
## and split roles need PostgreSQL instead: see credentials.storageUrl.
persistence:
  enabled: false
  size: 2Gi
  ## Empty is the cluster's default class, and "-" is none. SQLite does not work on NFS.
  storageClass: ""
  accessModes: [ReadWriteOnce]
  annotations: {}
  ## A claim of your own, to use in place of the chart's, which an uninstall leaves behind.
  existingClaim: ""

## Above 1, the pods elect a leader through a Lease, and the others stand by.
replicaCount: 1
## For each Deployment with several replicas, lets a node drain evict only one pod at a time.
podDisruptionBudget:
  enabled: true
## Runs each role as a Deployment of its own. Empty resources are those below.
split:
  enabled: false
  worker: {replicaCount: 1, resources: {}}
  api: {replicaCount: 1, resources: {}}
  ui: {replicaCount: 1, resources: {}}

## Runs the operator, which reconciles RpduOutlets and the other kinds, and looks for updates.
## Enable it in one release of a namespace.
operator:
  enabled: false
  ## Lets an RpduOutlet switch its outlet. A merge in Git can then cut power.
  allowPowerControl: false
  ## The time between checks of an object that is ready.
  steadyRequeue: 5m
  ## Lets the operator change Deployments, which config.Operator.AutoUpdate needs.
  allowUpdates: true
  secrets:
    ## Limits the operator to the Secrets that these values name, the two lists below included.
    onlyNamed: false
    ## More that it may read, such as the source of an RpduProjection that you wrote yourself.
    readable: []
    ## More that it may write, such as that projection's copy, or a route's NAME-oidc-client.
    writable: []
  ## What an RpduRoute may do. It needs a gateway and a hostname suffix.
  routes:
    ## By alias, such as internal: {namespace: gateways, name: main, httpsListener: https, httpListener: http}.
    gateways: {}
    ## Adds a Role to each Gateway's namespace, by which the operator may get that Gateway and list the SecurityPolicies there.
    gatewayRoles: true
    ## Domains such as lab.example.com.
    hostnameSuffixes: []
    keycloak:
      ## The address for browsers, and the one for the operator and the gateway if it differs.
      publicURL: ""
      url: ""
      realm: ""
      ## For provisionClient: holds the client-id and client-secret of a service account with manage-clients.
      existingSecret: ""
  objects:
    ## What an RpduObject may manage or read. Whoever can write one can write these kinds.
    ## ServiceMonitor and PodMonitor can be added, but let them have Prometheus send a Secret elsewhere.
    allowedKinds: [ConfigMap, PrometheusRule, Service]
  projections:
    ## RpduProjections by name, such as broker: {secretName: mosquitto-tls, key: ca.crt}.
    ## Each is made once a connection has its copy, broker.tenant-ca, as CaSecret.
    sources: {}
    ## A ValidatingAdmissionPolicy that lets only these, and whoever holds the verb override on
    ## rpduprojections, write one in this namespace. It is cluster-scoped and needs Kubernetes 1.30.
    policy:
      enabled: false
      ## Such as system:serviceaccount:NAMESPACE:NAME, for the account that syncs from Git.
      users: []
      groups: []
  ## Empty is the resources below.
  resources: {}
  serviceAccount:
    annotations: {}

## The time zone of log messages, such as Europe/Oslo.
timeZone: ""
resources: {}
## For a pod whose resources are empty, unless it already runs without any. This is enough for
## 25 PDUs. Set it to null for none.
defaultResources:
  requests: {cpu: 50m, memory: 64Mi}
podAnnotations: {}
## These cannot replace the labels that the chart sets.
podLabels: {}
priorityClassName: ""
## One without a labelSelector gets that of its Deployment. Empty, several replicas prefer different nodes.
topologySpreadConstraints: []
nodeSelector: {}
tolerations: []
affinity: {}
extraEnv: []
## For certificates and log files. Only /tmp and the volume of persistence are writable otherwise.
extraVolumes: []
extraVolumeMounts: []

## With persistence, fsGroup is runAsGroup unless you set it.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 1654
  runAsGroup: 1654
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

serviceAccount:
  create: true
  ## Empty is the Deployment's name, or "default" if none is created.
  name: ""
  annotations: {}

## ClusterRoles that add this project's kinds to Kubernetes' built-in roles, in every namespace.
## Installing them needs cluster-wide rights.
aggregatedRoles:
  ## Lets view, edit and admin read them, including any secret that was written into a spec.
  view: false
  ## Lets edit and admin write them, and so cut power or have the operator act for them.
  edit: false

## Probes of /healthz and /readyz. They need config.Health.Enabled.
healthProbes:
  enabled: true
  liveness:
    initialDelaySeconds: 15
    periodSeconds: 20
    timeoutSeconds: 3
    failureThreshold: 3
  readiness:
    initialDelaySeconds: 3
    periodSeconds: 5
    timeoutSeconds: 3
    failureThreshold: 6

## Each Service also needs its listener: config.Gui.Enabled, Api.Enabled or Prometheus.Exporter.
service:
  gui:
    enabled: true
    type: ClusterIP
    annotations: {}
  api:
    enabled: true
    type: ClusterIP
    annotations: {}
  metrics:
    enabled: true
    type: ClusterIP
    annotations: {}
  ## A headless Service, through which helm test finds the pods.
  health:
    enabled: true
    annotations: {}

ingress:
  enabled: false
  className: ""
  annotations: {}
  hosts:
    - host: rpdu2mqtt.example.com
      ## A path's service is gui or api.
      paths:
        - {path: /, pathType: Prefix, service: gui}
  tls: []

## A route of the Gateway API. With neither paths nor rules, everything goes to the GUI.
httpRoute:
  enabled: false
  annotations: {}
  parentRefs:
    - name: main-gateway
  hostnames: [rpdu2mqtt.example.com]
  ## Entries such as {path: /api/v1, type: PathPrefix, service: api}.
  paths: []
  ## Rules as the Gateway API has them, in place of paths.
  rules: []

## Opens each port to the peers listed for it. The health port is open to all, unless you set healthIngressFrom.
networkPolicy:
  enabled: false
  guiIngressFrom: []
  apiIngressFrom: []
  metricsIngressFrom: []
  ## Allows only DNS, the SNMP PDUs of config and the rules under egress. List there the broker,
  ## the other PDUs, NUT and PostgreSQL servers, notification targets, webhooks, the addresses that
  ## automations try and, with kubernetesConfigSource, the Kubernetes API server.
  restrictEgress: false
  ## The peers that SNMP may go to, such as [{ipBlock: {cidr: 192.0.2.0/24}}]. This also covers a
  ## PDU on port 161 that is added later. Empty, they are the addresses in config.
  snmpEgressTo: []
  egress: []

## For the Prometheus Operator. Use one of the two: serviceMonitor needs the metrics Service.
serviceMonitor:
  enabled: false
  interval: 30s
  scrapeTimeout: ""
  labels: {}
podMonitor:
  enabled: false
  interval: 30s
  scrapeTimeout: ""
  labels: {}

## Secrets. Each one that is set is stored in the companion Secret, under the key named here.
credentials:
  mqtt:
    ## The user name at the broker. Key: RPDU2MQTT_MQTT_USERNAME.
    username: ""
    ## The password at the broker. Key: RPDU2MQTT_MQTT_PASSWORD.
    password: ""
  # pdus:
    ## By the key under config. <INSTANCE> is that key in upper case, with _ for all but A-Z and
    ## 0-9.
    # default:
      ## The user name at the PDU. In a OneView cluster it must exist on every member. Key:
      ## RPDU2MQTT_PDU_<INSTANCE>_USERNAME.
      # username: ""
      ## The password at the PDU. Key: RPDU2MQTT_PDU_<INSTANCE>_PASSWORD.
      # password: ""
      ## The read community, for SNMP v1 and v2c. If unset, it is "public". Key:
      ## RPDU2MQTT_PDU_<INSTANCE>_SNMP_COMMUNITY.
      # snmpCommunity: ""
      ## The write community, for switching outlets over SNMP v1 and v2c. If unset, Community is
      ## used. Key: RPDU2MQTT_PDU_<INSTANCE>_SNMP_WRITE_COMMUNITY.
      # snmpWriteCommunity: ""
      ## The v3 user's authentication password. If unset, messages are not authenticated. Key:
      ## RPDU2MQTT_PDU_<INSTANCE>_SNMP_AUTH_PASSWORD.
      # snmpAuthPassword: ""
      ## The v3 user's privacy password. If unset, messages are not encrypted. Key:
      ## RPDU2MQTT_PDU_<INSTANCE>_SNMP_PRIV_PASSWORD.
      # snmpPrivPassword: ""
  pdu:
    ## The user name at the PDU. In a OneView cluster it must exist on every member. For the primary
    ## instance. Key: RPDU2MQTT_PDU_USERNAME.
    username: ""
    ## The password at the PDU. For the primary instance. Key: RPDU2MQTT_PDU_PASSWORD.
    password: ""
    ## The read community, for SNMP v1 and v2c. If unset, it is "public". For the primary instance.
    ## Key: RPDU2MQTT_PDU_SNMP_COMMUNITY.
    snmpCommunity: ""
    ## The write community, for switching outlets over SNMP v1 and v2c. If unset, Community is used.
    ## For the primary instance. Key: RPDU2MQTT_PDU_SNMP_WRITE_COMMUNITY.
    snmpWriteCommunity: ""
    ## The v3 user's authentication password. If unset, messages are not authenticated. For the
    ## primary instance. Key: RPDU2MQTT_PDU_SNMP_AUTH_PASSWORD.
    snmpAuthPassword: ""
    ## The v3 user's privacy password. If unset, messages are not encrypted. For the primary
    ## instance. Key: RPDU2MQTT_PDU_SNMP_PRIV_PASSWORD.
    snmpPrivPassword: ""
  ## A long-lived access token. If unset, it is HomeAssistant.Token. Key: RPDU2MQTT_HASS_TOKEN.
  hassToken: ""
  ## The EmonCMS API key with write access. Key: RPDU2MQTT_EMONCMS_APIKEY.
  emoncmsApiKey: ""
  # webhooks:
    ## By the key under config. <INSTANCE> is that key in upper case, with _ for all but A-Z and
    ## 0-9.
    # default:
      ## The address of the request. Key: RPDU2MQTT_WEBHOOK_<INSTANCE>_URL.
      # url: ""
      ## The whole value of the Authorization header, such as "Bearer 0123abcd". Key:
      ## RPDU2MQTT_WEBHOOK_<INSTANCE>_AUTHORIZATION.
      # authorization: ""
  # notifications:
    ## By the key under config. <INSTANCE> is that key in upper case, with _ for all but A-Z and
    ## 0-9.
    # default:
      ## The address of the webhook or of the ntfy topic, such as https://ntfy.example.com/rack.
      ## Key: RPDU2MQTT_NOTIFICATION_<INSTANCE>_URL.
      # url: ""
      ## The bearer token that the server asks for, if any. Key:
      ## RPDU2MQTT_NOTIFICATION_<INSTANCE>_TOKEN.
      # token: ""
  ## The password of Username, who is an admin. You may leave it unset once Users has an admin. Key:
  ## RPDU2MQTT_GUI_PASSWORD.
  guiPassword: ""
  # users:
    ## By the key under config. <INSTANCE> is that key in upper case, with _ for all but A-Z and
    ## 0-9.
    # default:
      ## The password, or its bcrypt hash as "htpasswd -nB" prints it after the colon. The web
      ## interface stores only the hash. Key: RPDU2MQTT_USER_<INSTANCE>_PASSWORD.
      # password: ""
  ## The client's secret. It also verifies ID tokens signed with HS256. Key:
  ## RPDU2MQTT_OIDC_CLIENT_SECRET.
  oidcClientSecret: ""
  ## A key with full control. Writes and the audit trail need it or a token, in the X-Api-Key header
  ## or as a bearer token. With neither configured, they are refused. Key: RPDU2MQTT_API_KEY.
  apiKey: ""
  # tokens:
    ## By the key under config. <INSTANCE> is that key in upper case, with _ for all but A-Z and
    ## 0-9.
    # default:
      ## The text that clients send, in the X-Api-Key header or as a bearer token. Key:
      ## RPDU2MQTT_TOKEN_<INSTANCE>_KEY.
      # key: ""
  ## A PostgreSQL database to use in place of SQLite, such as
  ## postgres://user:password@host/database. Replicas and split roles need one. Key:
  ## RPDU2MQTT_STORAGE_URL.
  storageUrl: ""
  ## Kept for Cache.Password, which has no effect. Key: RPDU2MQTT_CACHE_PASSWORD.
  cachePassword: ""
  ## Kept for PlanStorage.ObjectStore.SecretAccessKey, which has no effect. Key:
  ## RPDU2MQTT_PLANS_SECRET_KEY.
  plansSecretKey: ""

## The bridge's configuration. It needs at least one PDU, or an energy flow. Their logins and all
## other secrets go under credentials.
config:

  ## The broker that readings are published to and commands come from. Home Assistant needs one;
  ## Prometheus and the web interface do not.
  # MQTT:
    ## How to reach the broker.
    # Connection:
      ## The broker's name or address. A URL or host:port also sets Scheme and Port. Leave it empty
      ## to run without MQTT.
      # Host: ""
      ## The broker's port. If unset, it depends on Scheme: mqtt 1883, mqtts 8883, ws 8000, wss
      ## 8884. Range: 0 to 65535.
      # Port: 0
      ## The transport. If unset, it depends on Port: mqtts for 8883, ws for 8000, wss for 8884, and
      ## mqtt for any other. WebSockets use the path in Host, or else /mqtt. Choices: mqtt, mqtts,
      ## ws, wss.
      # Scheme: ""
      ## How long to wait for a connection to the broker. Range: 1 to 3600. Unit: s.
      # Timeout: 15
      ## Checks the server's TLS certificate. False accepts any certificate.
      # ValidateCertificate: true
      ## A PEM file with the certificates to trust, in place of the system's.
      # CaFile: ""
      ## A Secret in the RpduConfig's namespace whose ca.crt holds the certificates to trust, such
      ## as the copy that an RpduProjection makes. While it is missing, the connection fails.
      # CaSecret: ""
      ## The name to expect in the server's certificate, if it differs from Host.
      # ServerName: ""
      ## Also accepts what old devices offer: TLS 1.0 and 1.1, RSA key exchange, weak ciphers, and a
      ## certificate that has only a common name.
      # LegacyTls: false
      ## A PEM file with the client certificate to present. Needs KeyFile.
      # CertFile: ""
      ## A PEM file with the private key of CertFile.
      # KeyFile: ""
    ## The root of the topic tree. It may have several levels, and no wildcard.
    # ParentTopic: "rPDU2MQTT"
    ## The prefix of the MQTT client ID. The bridge appends a random UUID.
    # ClientID: "rpdu2mqtt"
    ## The MQTT keep-alive interval: how long the connection may be idle before the bridge sends a
    ## ping. Range: 1 or more. Unit: s.
    # KeepAlive: 60
    ## How long to wait for the broker to acknowledge a message. Range: 1 to 600. Unit: s.
    # PublishTimeoutSeconds: 15
    ## Publishes online or offline to the Status topic. If the bridge crashes, the broker publishes
    ## offline as its last will.
    # LastWill: true
    ## Adds the time of the reading to messages: as the MQTT 5 user property "timestamp", or by
    ## turning measurements into JSON with "value" and "timestamp". Choices: None, UserProperty,
    ## Payload.
    # MessageTimestamp: "None"
    ## The MQTT quality of service (QoS) of periodic readings. At 0 the broker sends no
    ## acknowledgements, which saves CPU time and traffic, and the next poll replaces a lost
    ## message. Status, discovery and the echo of a command always use 1. Range: 0 to 1.
    # Qos: 1
    ## Publishes a reading only when it has changed. All readings are still sent when the bridge
    ## connects, when Home Assistant starts, and often enough that its sensors do not expire.
    # PublishOnChange: false

  ## The PDUs to poll, by instance name. The one named "default", or else the first, is the primary.
  # Pdus:
    # default:
      ## How to reach the PDU.
      # Connection:
        ## The PDU's name or address. A URL or host:port also sets Scheme and Port. For any vendor
        ## but Geist, start it with snmp://. For a UPS on a NUT server, write nut://host/ups.
        # Host: ""
        ## The PDU's port. If unset, it depends on Scheme: http 80, https 443, snmp 161, nut 3493.
        ## Range: 0 to 65535.
        # Port: 0
        ## The protocol: http or https for a Geist PDU, snmp for any other, and nut for a UPS on a
        ## NUT server. If unset, it is https on port 443 and http on any other. Choices: http,
        ## https, snmp, nut.
        # Scheme: ""
        ## The name of the UPS on the NUT server, unless Host ends in it. It may be left out if the
        ## server has only one.
        # Ups: ""
        ## How long to wait for the PDU to answer one request. Range: 1 to 3600. Unit: s.
        # Timeout: 15
        ## Checks the server's TLS certificate. False accepts any certificate.
        # ValidateCertificate: true
        ## A PEM file with the certificates to trust, in place of the system's.
        # CaFile: ""
        ## A Secret in the RpduConfig's namespace whose ca.crt holds the certificates to trust, such
        ## as the copy that an RpduProjection makes. While it is missing, the connection fails.
        # CaSecret: ""
        ## The name to expect in the server's certificate, if it differs from Host.
        # ServerName: ""
        ## Also accepts what old devices offer: TLS 1.0 and 1.1, RSA key exchange, weak ciphers, and
        ## a certificate that has only a common name.
        # LegacyTls: false
      ## The SNMP version and login, for a PDU or UPS whose Scheme is snmp.
      # Snmp:
        ## The SNMP version that is enabled on the PDU. Only v3 encrypts its traffic. Choices: v1,
        ## v2c, v3.
        # Version: "v2c"
        ## The SNMPv3 user name.
        # Username: ""
        ## The hash that authenticates the v3 user. Choices: MD5, SHA, SHA224, SHA256, SHA384,
        ## SHA512.
        # AuthProtocol: "SHA"
        ## The cipher that encrypts v3 messages. AES192 and AES256 use the Blumenthal key extension.
        ## The variants that end in C use the Reeder key extension, as Cisco devices do. Choices:
        ## DES, AES, AES192, AES256, AES192C, AES256C.
        # PrivProtocol: "AES"
        ## The v3 context name. Most PDUs have none.
        # Context: ""
        ## The name of the vendor profile to read the PDU with: a built-in one, or a key of
        ## SnmpProfiles. If unset, the vendor is detected.
        # Profile: ""
        ## A YAML file with your own vendor profile for this PDU.
        # ProfileFile: ""
      ## How often the PDU is polled. Range: 1 or more. Unit: s.
      # PollInterval: 5
      ## Lets commands switch this instance's outlets and change their settings.
      # ActionsEnabled: false
      ## Refuses the action resetStats, which sets an outlet's energy meter back to zero.
      # ForbidEnergyReset: false
      ## In Home Assistant, shows where an outlet or group belongs as its model, in place of the
      ## hardware model. The primary PDU's value applies to all instances.
      # RemapModel: false
      ## Shows "Outlet" or "Oneview Group" as the manufacturer in Home Assistant. The primary PDU's
      ## value applies to all instances.
      # RemapManufacturer: false

  ## Announces devices and entities to Home Assistant through MQTT discovery.
  HomeAssistant:
    ## Publishes MQTT discovery messages. Turning it off does not remove the entities that Home
    ## Assistant already has.
    DiscoveryEnabled: true
    ## The discovery prefix that Home Assistant listens on.
    DiscoveryTopic: "homeassistant"
    ## How often unchanged discovery messages are sent again. At zero or less, they are sent only
    ## when the bridge connects, when they change and when Home Assistant starts. Unit: s.
    # DiscoveryInterval: 0
    ## Publishes discovery messages as retained messages.
    # DiscoveryRetain: true
    ## How long Home Assistant waits for a new value before it marks a sensor as unavailable. At
    ## zero or less, values never expire. Unit: s.
    # SensorExpireAfterSeconds: 300
    ## The template for the name of the switch that a OneView group has for each of its outlets.
    ## Placeholders: {device}, {number}, {outlet}, {group}.
    # GroupMemberNameTemplate: "{device} — Outlet {number} ({outlet})"
    ## The template for the entity ID of the switch that a OneView group has for each of its
    ## outlets. Placeholders: {serial}, {number}, {device}, {group}.
    # GroupMemberObjectIdTemplate: "{serial}_outlet_{number}"
    ## Keeps Home Assistant's energy dashboard in step with the energy flow.
    # EnergyDashboard:
      ## Compares the dashboard with the energy flow, and logs what would change.
      # Enabled: false
      ## Also makes those changes. Set it once you have seen them, in the log or with the test
      ## button.
      # Apply: false
      ## The address of Home Assistant. If unset, it is HomeAssistant.Url.
      # Url: ""
      ## The nodes that are added to the dashboard.
      # NodeTags:
        ## Only nodes with one of these tags. If none is listed, every node is included.
        # Include: []
        ## No node with one of these tags.
        # Exclude: []
      ## The kinds of node that are not listed as devices.
      # ExcludeDeviceKinds: ["grid", "solar", "battery", "inverter"]
      ## The type of a PDU's reading that holds its energy, and that metric's name in the outputs of
      ## the energy flow.
      # EnergyMeasurementType: "energy"
    ## The address of Home Assistant, such as http://homeassistant.local:8123, for the energy
    ## dashboard and for sources of the energy flow.
    # Url: ""

  ## Exports readings as Prometheus metrics.
  # Prometheus:
    ## Serves /metrics for Prometheus to scrape.
    # Exporter: false
    ## The port of /metrics. Range: 0 to 65535.
    # Port: 9184
    ## The template for metric names. The result is reduced to lower-case ASCII letters, digits and
    ## _. Placeholders: {type}, {device}, {source}, {outlet}, {units}.
    # MetricNameTemplate: "rpdu2mqtt_{type}"
    ## The labels of a reading's metric. Both pdu and instance hold the PDU's instance name. Prefer
    ## pdu, since Prometheus has an instance label of its own. Choices: device, device_name, source,
    ## name, number, type, type_name, units, instance, hierarchy, pdu.
    # Labels: ["device", "source", "units"]
    ## Pushes the same metrics to a Pushgateway, with or without Exporter.
    # Pushgateway:
      ## Pushes metrics.
      # Enabled: false
      ## The Pushgateway's address, such as http://pushgateway:9091/metrics.
      # Url: ""
      ## The job label of the pushed metrics.
      # Job: "rpdu2mqtt"
      ## The time between two pushes. At zero or less, the primary PDU's poll interval is used.
      ## Unit: s.
      # IntervalSeconds: 0
    ## Exports the power and energy of each node of the energy flow, which includes every PDU and
    ## outlet.
    # FlowSeries: true
    ## The energy-flow nodes to export.
    # NodeTags:
      ## Only nodes with one of these tags. If none is listed, every node is included.
      # Include: []
      ## No node with one of these tags.
      # Exclude: []

  ## Sends readings to EmonCMS.
  # EmonCMS:
    ## Sends readings to EmonCMS.
    # Enabled: false
    ## Http posts to the server; Mqtt publishes on the bridge's own broker. Choices: Http, Mqtt.
    # Transport: "Http"
    ## The server's base address, for the Http transport and for sources of the energy flow.
    # Url: ""
    ## The node that the inputs belong to.
    # Node: "rpdu2mqtt"
    ## The path of the input API, appended to Url.
    # Path: "input/post"
    ## The template for input names. If it is empty, the reading's full identifier is used.
    ## Placeholders: {device}, {source}, {outlet}, {type}, {name}, {number}, {units}.
    # InputNameTemplate: "{device}_{source}_{type}"
    ## The text that fills {base} in MqttTopicTemplate.
    # MqttBaseTopic: "emon"
    ## The topic of the inputs. With {device}, each device has a message of its own. Placeholders:
    ## {base}, {node}, {device}.
    # MqttTopicTemplate: "{base}/{node}"
    ## The energy-flow nodes to export.
    # NodeTags:
      ## Only nodes with one of these tags. If none is listed, every node is included.
      # Include: []
      ## No node with one of these tags.
      # Exclude: []
    ## Sends the power and energy of each node, if the configuration has an energy flow.
    # ExportFlowNodes: true
    ## The template for the input names of energy-flow nodes. Placeholders: {node}, {metric},
    ## {label}, {kind}, {units}.
    # FlowInputNameTemplate: "{node}_{metric}"
    ## How sources of the energy flow read feeds. They use Url and ApiKey, even if Enabled is false.
    # Source:
      ## How often the feeds are read. Range: 5 to 3600. Unit: s.
      # PollIntervalSeconds: 30

  ## Renames or hides devices, outlets, measurements and groups, on all instances.
  # Overrides:
    ## The parent of all devices. Its ID is the prefix of every identifier, so changing it creates
    ## new entities in Home Assistant. The ID may hold letters, digits, _ and -.
    # PDU:
      ## The name used in entity IDs, metric labels and EmonCMS keys.
      # ID: ""
      ## The display name.
      # Name: ""
      ## Set it to false to hide this item, and everything that belongs to it, from every output.
      ## The root cannot be hidden.
      # Enabled: true
      ## The manufacturer shown in Home Assistant, for a device, outlet or group.
      # Make: ""
      ## The model shown in Home Assistant, for a device, outlet or group.
      # Model: ""
    ## Devices, by the 16-digit key that "rpdu2mqtt probe" shows.
    # Devices:
      # example:
        ## The name used in entity IDs, metric labels and EmonCMS keys.
        # ID: ""
        ## The display name.
        # Name: ""
        ## Set it to false to hide this item, and everything that belongs to it, from every output.
        ## The root cannot be hidden.
        # Enabled: true
        ## The manufacturer shown in Home Assistant, for a device, outlet or group.
        # Make: ""
        ## The model shown in Home Assistant, for a device, outlet or group.
        # Model: ""
        ## Outlets, by the number printed on the PDU, from 1.
        # Outlets:
          # "1":
            ## The name used in entity IDs, metric labels and EmonCMS keys.
            # ID: ""
            ## The display name.
            # Name: ""
            ## Set it to false to hide this item, and everything that belongs to it, from every
            ## output. The root cannot be hidden.
            # Enabled: true
            ## The manufacturer shown in Home Assistant, for a device, outlet or group.
            # Make: ""
            ## The model shown in Home Assistant, for a device, outlet or group.
            # Model: ""
            ## Refuses every command that would switch the outlet off, reboot it or set its power-on
            ## action to "off". Set it on the outlets that power the PDU's own network equipment.
            # Locked: false
    ## Measurements of all outlets and circuits, by type in the PDU's own spelling, such as
    ## realPower. The ID also replaces {type} in Prometheus and EmonCMS names.
    # Measurements:
      # example:
        ## The name used in entity IDs, metric labels and EmonCMS keys.
        # ID: ""
        ## The display name.
        # Name: ""
        ## Set it to false to hide this item, and everything that belongs to it, from every output.
        ## The root cannot be hidden.
        # Enabled: true
        ## The manufacturer shown in Home Assistant, for a device, outlet or group.
        # Make: ""
        ## The model shown in Home Assistant, for a device, outlet or group.
        # Model: ""
    ## The groups of a OneView cluster.
    # OneviewGroups:
      ## Groups, matched by label, then key, then name.
      # Overrides:
        # example:
          ## The name used in entity IDs, metric labels and EmonCMS keys.
          # ID: ""
          ## The display name.
          # Name: ""
          ## Set it to false to hide this item, and everything that belongs to it, from every
          ## output. The root cannot be hidden.
          # Enabled: true
          ## The manufacturer shown in Home Assistant, for a device, outlet or group.
          # Make: ""
          ## The model shown in Home Assistant, for a device, outlet or group.
          # Model: ""
      ## The roll-up measurements of all groups, by type.
      # Measurements:
        # example:
          ## The name used in entity IDs, metric labels and EmonCMS keys.
          # ID: ""
          ## The display name.
          # Name: ""
          ## Set it to false to hide this item, and everything that belongs to it, from every
          ## output. The root cannot be hidden.
          # Enabled: true
          ## The manufacturer shown in Home Assistant, for a device, outlet or group.
          # Make: ""
          ## The model shown in Home Assistant, for a device, outlet or group.
          # Model: ""

  ## Vendor profiles of your own for SNMP devices, each as YAML text under its name. They are
  ## detected like the built-in ones, and replace one that has the same name.
  # SnmpProfiles:
    # example: ""

  ## The servers, switches and other things in the rack, each with the outlets that feed it. The key
  ## may hold letters, digits, _ and -.
  # Equipment:
    # example:
      ## The name to show. If unset, the equipment's key is shown.
      # Name: ""
      ## The customer or team that the energy report charges. A change applies from the next quarter
      ## of an hour, and leaves earlier months as they were.
      # Owner: ""
      ## The outlets that its power cords are plugged into. Keys of an item: Pdu, Device, Outlet.
      # Outlets: []
      ## How long a reboot leaves the power off, once the PDUs have reported that it is off. Range:
      ## 0 to 600. Unit: s.
      # OffSeconds: 10
      ## Refuses a command to a single outlet if it would cut the last live cord. Commands to the
      ## equipment as a whole still work.
      # Protected: false
      ## Set it if the bridge needs this equipment to run or to reach the PDUs. It is then never
      ## switched off, and a reboot is left to the PDU, which restores the power by itself.
      # FeedsNetwork: false

  ## The ratings of phases and breakers, and the PDUs that stand in for each other.
  # Capacity:
    ## The share of its rating that a phase or breaker may carry for hours. Range: 1 to 100. Unit:
    ## %.
    # ContinuousLimit: 80
    ## The ratings and outlets of phases and breakers, where a PDU reports none or a wrong one. Keys
    ## of an item: Pdu, Device, Entity, Rating, Outlets.
    # Circuits: []
    ## The pairs of PDUs that stand in for each other, each under a name of your choice.
    # FeedPairs:
      # example:
        ## The PDU on feed A.
        # A:
          ## The key under Pdus.
          # Pdu: ""
          ## The device's key, as "rpdu2mqtt probe" shows it. It is needed only in a cluster, and
          ## for a probe.
          # Device: ""
        ## The PDU on feed B.
        # B:
          ## The key under Pdus.
          # Pdu: ""
          ## The device's key, as "rpdu2mqtt probe" shows it. It is needed only in a cluster, and
          ## for a probe.
          # Device: ""

  ## What the bridge does by itself, each as a trigger and steps under a name of your choice.
  # Automations:
    # example:
      ## What starts it. Give one trigger, or none for an automation that is only run by hand.
      # When:
        ## Starts it at fixed times.
        # Schedule:
          ## The minute, hour, day of the month, month and day of the week, as cron takes them. For
          ## example, "30 22 * * Mon-Fri" is 22:30 on working days.
          # Cron: ""
          ## The time zone, such as Europe/Berlin. If unset, it is Tariff.TimeZone, or else the time
          ## zone of the process.
          # TimeZone: ""
        ## Starts it when an address that has answered before stays unreachable.
        # Unreachable:
          ## The address to try: tcp://host:port, ping://host, or an http or https URL.
          # Address: ""
          ## The time between two tries. If unset, it is 10 seconds. Range: 1 to 3600. Unit: s.
          # Interval: null
          ## How long every try must have failed. If unset, it is 120 seconds. Range: 1 to 86400.
          ## Unit: s.
          # For: null
        ## Starts it when a reading stays above or below a limit.
        # Reading:
          ## The equipment whose summed power is watched.
          # Equipment: ""
          ## The key under Pdus.
          # Pdu: ""
          ## The device's key, as "rpdu2mqtt probe" shows it. It is needed only in a cluster, and
          ## for a probe.
          # Device: ""
          ## The number of the PDU's outlet that is watched. Range: 1 to 9999.
          # Outlet: null
          ## The key of the phase, breaker or sensor that is watched, such as phase0. Without an
          ## outlet or an entity, the power of the whole PDU is watched.
          # Entity: ""
          ## The type of the reading, such as current or temperature. If unset, it is realPower.
          # Type: ""
          ## The upper limit, in W, A, V, °C or %.
          # Above: null
          ## The lower limit, in the same unit.
          # Below: null
          ## How long the reading must have been past the limit. If unset, it is 60 seconds. Range:
          ## 0 to 86400. Unit: s.
          # For: null
        ## Starts it when a UPS runs on its battery.
        # OnBattery:
          ## The key of the UPS under Pdus.
          # Pdu: ""
          ## Waits until the battery's charge is below this. Range: 1 to 100. Unit: %.
          # ChargeBelow: null
          ## Waits until the battery's remaining runtime is below this. It has no effect on mains
          ## power. Range: 1 to 86400. Unit: s.
          # RuntimeBelow: null
          ## How long the UPS must have been on its battery. If unset, it is 15 seconds, which
          ## outlasts a self-test. Range: 0 to 86400. Unit: s.
          # For: null
        ## Starts it when a UPS that ran on its battery has mains power again.
        # PowerRestored:
          ## The key of the UPS under Pdus.
          # Pdu: ""
          ## Waits until the battery's charge is above this. Range: 1 to 99. Unit: %.
          # ChargeAbove: null
          ## How long mains power must have been back. If unset, it is 60 seconds. Range: 0 to
          ## 86400. Unit: s.
          # For: null
      ## What it does, in order. Keys of an item: Equipment, Action, Restore, Wait, WaitUntil,
      ## Webhook, Notify, ContinueOnError.
      # Steps: []
      ## The shortest time between the end of a run and the next one that the trigger starts. Range:
      ## 0 to 604800. Unit: s.
      # Cooldown: 0
      ## How often the trigger Unreachable starts a run before it gives up. It starts again once the
      ## address has answered. Range: 1 to 100.
      # MaxAttempts: 3
      ## Only reports what it would do. It switches nothing and calls no webhook.
      # ObserveOnly: false

  ## The requests that the steps of automations can send, each under a name of your choice.
  # Webhooks:
    # example:
      ## The request's method. Choices: GET, POST, PUT.
      # Method: "POST"
      ## The request's body, which is sent as it is.
      # Body: ""
      ## The media type of the body.
      # ContentType: "application/json"

  ## Where notifications are sent, each under a name of your choice.
  # Notifications:
    # example:
      ## A webhook gets each notification as JSON, and ntfy gets it as a message to a topic.
      ## Choices: Webhook, Ntfy.
      # Type: "Webhook"
      ## The events that are sent here. If none is listed, all are. Choices: Pdu, Alarm, Capacity,
      ## Redundancy, Battery, Automation.
      # Events: []

  ## The web interface.
  # Gui:
    ## Serves the web interface.
    # Enabled: false
    ## The port of the web interface. Range: 0 to 65535.
    # Port: 8080
    ## How users sign in. With None, anyone who reaches the port has full control. Choices: Basic,
    ## Oidc, None.
    # AuthType: "Basic"
    ## The user name that goes with Password.
    # Username: "admin"
    ## The people who sign in with a password, by user name. With any, browsers get a sign-in page
    ## in place of their own prompt.
    # Users:
      # example:
        ## A viewer reads. An operator also switches and runs automations. An admin also changes
        ## settings, on the bridge and on the PDU, and sees logs and exports. Choices: viewer,
        ## operator, admin.
        # Role: "viewer"
        ## Limits it to the equipment of these owners, with their energy, history and audit entries.
        ## If unset, it reaches the whole rack. An empty list is refused, and an admin cannot be
        ## limited.
        # Owners: []
    ## Sign-in through an OpenID Connect provider.
    # Oidc:
      ## The provider's issuer URL.
      # Authority: ""
      ## The client registered at the provider.
      # ClientId: ""
      ## Who may sign in as an admin: user names, verified email addresses or subjects. With no
      ## users, groups or group roles listed, every account at the provider is an admin.
      # AllowedUsers: []
      ## The groups whose members may sign in. They are admins, unless GroupRoles gives the group
      ## another role.
      # AllowedGroups: []
      ## Lets the members of each group sign in, with a role. A member of several groups gets the
      ## highest of their roles.
      # GroupRoles:
        # example:
          ## A viewer reads. An operator also switches and runs automations. An admin also changes
          ## settings, on the bridge and on the PDU, and sees logs and exports. Choices: viewer,
          ## operator, admin.
          # Role: "viewer"
          ## Limits it to the equipment of these owners, with their energy, history and audit
          ## entries. If unset, it reaches the whole rack. An empty list is refused, and an admin
          ## cannot be limited.
          # Owners: []
      ## Brings users back from the provider after they sign out. First register
      ## https://YOUR-HOST/signed-out there as a post-logout redirect URI.
      # ReturnAfterSignOut: false
      ## The claim that lists a user's groups. Use dots to name a nested claim.
      # GroupsClaim: "groups"
      ## The scopes to ask for, separated by spaces.
      # Scopes: "openid profile email"
      ## The path that the provider sends users back to.
      # CallbackPath: "/signin-oidc"
    ## Serves the web interface over HTTPS.
    # Tls:
      ## A PEM file with the certificate and its chain. If set, the port speaks only HTTPS. A
      ## renewed file is picked up without a restart.
      # CertFile: ""
      ## A PEM file with the certificate's private key.
      # KeyFile: ""
    ## Shows a link to the project's page.
    # ShowProjectLink: true
    ## The original rPDU2MQTT's price of a kilowatt-hour. It applies if Tariff.Price is unset.
    # EnergyPrice: null
    ## The original rPDU2MQTT's currency. It applies if Tariff.Currency is unset.
    # Currency: null

  ## The REST API.
  # Api:
    ## Serves /api/v1.
    # Enabled: false
    ## The port of the API. Range: 0 to 65535.
    # Port: 8082
    ## Keys that each have a name and a role, for scripts and other programs.
    # Tokens:
      # example:
        ## A viewer reads. An operator also switches and runs automations. An admin also changes
        ## settings, on the bridge and on the PDU, and sees logs and exports. Choices: viewer,
        ## operator, admin.
        # Role: "viewer"
        ## Limits it to the equipment of these owners, with their energy, history and audit entries.
        ## If unset, it reaches the whole rack. An empty list is refused, and an admin cannot be
        ## limited.
        # Owners: []
        ## When the token stops working: a time such as 2027-06-30T18:00:00Z, or a date, which means
        ## the start of that day in UTC. If unset, it does not expire.
        # Expires: ""
    ## Makes reads need a key or a token too. Without it, anyone who reaches the port can read
    ## everything but the audit trail.
    # RequireKey: false
    ## Serves the API over HTTPS.
    # Tls:
      ## A PEM file with the certificate and its chain. If set, the port speaks only HTTPS. A
      ## renewed file is picked up without a restart.
      # CertFile: ""
      ## A PEM file with the certificate's private key.
      # KeyFile: ""

  ## Keeps history, energy and the audit trail in a database. It needs no set-up.
  # Storage:
    ## Keeps history, energy and the audit trail. Without it, the web interface shows only the last
    ## hour's power and the latest commands.
    # Enabled: true
    ## The folder of the built-in SQLite database. If unset, it is RPDU2MQTT_DATA_DIRECTORY, else
    ## systemd's STATE_DIRECTORY, else the folder of the config file.
    # Directory: ""
    ## How long each kind of record is kept. Energy is kept for good.
    # Retention:
      ## How long power, current, temperature and humidity are kept by the minute. Range: 1 to 366.
      ## Unit: days.
      # MinuteDays: 2
      ## How long the same readings are kept by the hour. Range: 1 to 36500. Unit: days.
      # HourDays: 730
      ## How long the entries of the audit trail are kept. Range: 1 to 36500. Unit: days.
      # AuditDays: 730

  ## The price of energy, for the costs in reports.
  # Tariff:
    ## The price of a kilowatt-hour at any time that no period covers. Range: -1000000 to 1000000.
    # Price: null
    ## The times that have another price, each under a name of your choice. They must not overlap.
    # Periods:
      # example:
        ## The price of a kilowatt-hour in this period. Range: -1000000 to 1000000.
        # Price: null
        ## When the period begins, on a quarter of an hour, such as 22:00. If unset, it begins at
        ## midnight.
        # From: ""
        ## When the period ends, such as 06:00. A time that is not after From is on the next day. If
        ## unset, the period ends at midnight.
        # To: ""
        ## The days on which the period begins. If none is listed, it begins every day. Choices:
        ## Mon, Tue, Wed, Thu, Fri, Sat, Sun.
        # Days: []
    ## The currency of the prices, as a code such as EUR or as a symbol.
    # Currency: ""
    ## The time zone of the periods and of the days in reports, such as Europe/Berlin. If unset, it
    ## is the time zone of the process.
    # TimeZone: ""
    ## Later prices, each under the date from which it applies, such as 2027-01-01. Add a new price
    ## here, since a change to Price or Periods also changes the cost of past months.
    # Changes:
      # "2027-01-01":
        ## The price of a kilowatt-hour at any time that no period covers. Range: -1000000 to
        ## 1000000.
        # Price: null
        ## The times that have another price, each under a name of your choice. They must not
        ## overlap.
        # Periods:
          # example:
            ## The price of a kilowatt-hour in this period. Range: -1000000 to 1000000.
            # Price: null
            ## When the period begins, on a quarter of an hour, such as 22:00. If unset, it begins
            ## at midnight.
            # From: ""
            ## When the period ends, such as 06:00. A time that is not after From is on the next
            ## day. If unset, the period ends at midnight.
            # To: ""
            ## The days on which the period begins. If none is listed, it begins every day. Choices:
            ## Mon, Tue, Wed, Thu, Fri, Sat, Sun.
            # Days: []

  ## The liveness and readiness endpoints.
  # Health:
    ## Serves /healthz, /readyz and /health/integrations.
    # Enabled: true
    ## The port of the health endpoints. Range: 0 to 65535.
    # Port: 8081

  ## Where log messages go.
  # Logging:
    ## Logs to standard output.
    # Console:
      ## Writes log messages to standard output.
      # Enabled: true
      ## The minimum level of the messages that are logged. Choices: Verbose, Debug, Information,
      ## Warning, Error, Fatal.
      # Severity: "Information"
      ## The layout of a line, as a Serilog output template. Syslog does not use it. Placeholders:
      ## {Timestamp}, {Level}, {Message}, {NewLine}, {Exception}.
      # Format: "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
      ## Writes each message as one JSON object, in place of Format.
      # Json: false
    ## Logs to a file that rolls over by date.
    # File:
      ## Writes log messages to a file.
      # Enabled: false
      ## The minimum level of the messages that are logged. Choices: Verbose, Debug, Information,
      ## Warning, Error, Fatal.
      # Severity: "Information"
      ## The layout of a line, as a Serilog output template. Syslog does not use it. Placeholders:
      ## {Timestamp}, {Level}, {Message}, {NewLine}, {Exception}.
      # Format: "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
      ## Writes each message as one JSON object, in place of Format.
      # Json: false
      ## The path of the log file. Each file's date is inserted before the extension.
      # Path: ""
      ## How often a new file is started. Choices: Infinite, Year, Month, Day, Hour, Minute.
      # FileRollover: "Day"
      ## How many files are kept. Zero or less keeps them all.
      # FileRetention: 30
    ## Logs to a syslog server.
    # Syslog:
      ## Sends log messages to a syslog server.
      # Enabled: false
      ## The minimum level of the messages that are logged. Choices: Verbose, Debug, Information,
      ## Warning, Error, Fatal.
      # Severity: "Information"
      ## The layout of a line, as a Serilog output template. Syslog does not use it. Placeholders:
      ## {Timestamp}, {Level}, {Message}, {NewLine}, {Exception}.
      # Format: "[{Timestamp:HH:mm:ss} {Level:u3}] {Message:lj}{NewLine}{Exception}"
      ## The server's name or address.
      # Host: ""
      ## The server's port. Range: 0 to 65535.
      # Port: 514
      ## The transport. Choices: UDP, TCP.
      # Protocol: "UDP"
      ## The application name on each message.
      # AppName: "rPDU2MQTT"

  ## Checks for new releases and updates the bridge's Deployment. It works only in an RpduConfig.
  # Operator:
    ## Lets the operator check for updates and update the bridge's Deployments. It needs an
    ## RpduConfig and the chart's operator.enabled.
    # Enabled: false
    ## Looks for newer releases in the image's registry.
    # CheckForUpdates: true
    ## The time between two checks. Less than 1 counts as 1. Unit: h.
    # CheckIntervalHours: 6
    ## The largest version step that counts as an update. Choices: Patch, Minor, Major.
    # Policy: "Minor"
    ## Rolls an update out as soon as it is found.
    # AutoUpdate: false
    ## The registry to list tags in. If unset, it is taken from RPDU2MQTT_IMAGE. It affects only the
    ## update check, and not where the image is pulled from.
    # Registry: ""
    ## The repository to list tags of. If unset, it is taken from RPDU2MQTT_IMAGE. It affects only
    ## the update check, and not where the image is pulled from.
    # Repository: ""

  ## Options for testing a configuration.
  # Debug:
    ## Set it to false for a dry run: PDUs are read, but nothing is published, pushed or switched.
    # PublishMessages: true
    ## Logs each Home Assistant discovery message.
    # PrintDiscovery: false

  ## How power flows from the grid, solar and batteries to the outlets. A wrong setting here gives a
  ## warning, and turns off only its own part.
  # EnergyFlow:
    ## The sources, panels and loads. PDUs and their outlets are nodes without being listed. With
    ## more than 5,000 nodes, groups and breakers together, the energy flow is off. Keys of an item:
    ## Id, Label, Kind, Mode, Value, Equipment, Tags, Sources, Mqtt, Hidden.
    # Nodes: []
    ## Which node feeds which. A node may have several feeders. With more than 10,000 links, the
    ## energy flow is off. Keys of an item: From, To.
    # Links: []
    ## An older form of Links: the feeder of each node.
    # Parents:
      # example: ""
    ## Lets the one unmeasured feeder of a node take what the measured ones leave over.
    # InferFromConservation: true
    ## Sums of nodes, which are published on MQTT. Keys of an item: Id, Label, Kind, Members.
    # Groups: []
    ## Electrical panels, whose breakers become nodes. Keys of an item: Id, Name, Node, Breakers.
    # Panels: []
    ## The current clamps that measure the breakers of Panels. Keys of an item: Panel, Breaker,
    ## Channel.
    # Clamps: []
    ## Rules that give tags to PDUs and outlets. Keys of an item: Match, Tags.
    # AutoTags: []
    ## The nodes that stand for the whole site in Home Assistant's energy dashboard. If none is
    ## listed, their Kind decides.
    # Balance:
      ## The IDs of the nodes that produce solar power.
      # Solar: []
      ## The IDs of the connections to the grid.
      # Grid: []
      ## The IDs of the batteries.
      # Battery: []
    ## Publishes each node on MQTT, and announces it to Home Assistant.
    # MqttExport: false
    ## The nodes that are published on MQTT.
    # MqttExportTags:
      ## Only nodes with one of these tags. If none is listed, every node is included.
      # Include: []
      ## No node with one of these tags.
      # Exclude: []
    ## The topic of each node. Placeholders: {parent}, {id}, {label}, {kind}, {metric}, {units}.
    # MqttTopicTemplate: "{parent}/energyflow/{id}"
    ## How energy is counted over time.
    # Aggregation:
      ## Works out the energy of a node that has a source of power and no energy counter.
      # Enabled: false
      ## How often the totals are brought up to date. Range: 1 to 3600. Unit: s.
      # SampleIntervalSeconds: 10
      ## The longest gap between two samples of power that still counts. Range: 1 to 86400. Unit: s.
      # MaxGapSeconds: 60
      ## Exports each node's energy of the day.
      # TrackPeriods: true
      ## The time zone of the days, such as America/Chicago. If unset, it is Tariff.TimeZone, or
      ## else that of the process.
      # PeriodTimeZone: ""
      ## The hour at which a day begins. Range: 0 to 23.
      # PeriodStartHour: 0

  ## The Modbus devices that sources of the energy flow read.
  # Modbus:
    ## The devices. The bridge only reads them. Keys of an item: Id, Name, Host, Port, UnitId,
    ## Enabled, PollIntervalSeconds, TimeoutMs, Framing.
    # Connections: []

  ## A list of the original rPDU2MQTT's plugins that are turned off. With "vertiv", Geist PDUs are
  ## read but never written to. With "emoncms", nothing is sent to EmonCMS.
  # DisabledPlugins: null
