# Code generated from model.Config by `go generate ./...`. DO NOT EDIT.
# The keys of the values. * is every key of a map or item of a list, and {} takes any keys.
affinity: {}
aggregatedRoles:
  edit: {}
  view: {}
config: {}
credentials:
  apiKey: {}
  cachePassword: {}
  emoncmsApiKey: {}
  guiPassword: {}
  hassToken: {}
  mqtt:
    password: {}
    username: {}
  notifications:
    '*':
      token: {}
      url: {}
  oidcClientSecret: {}
  pdu:
    password: {}
    snmpAuthPassword: {}
    snmpCommunity: {}
    snmpPrivPassword: {}
    snmpWriteCommunity: {}
    username: {}
  pdus:
    '*':
      password: {}
      snmpAuthPassword: {}
      snmpCommunity: {}
      snmpPrivPassword: {}
      snmpWriteCommunity: {}
      username: {}
  plansSecretKey: {}
  storageUrl: {}
  tokens:
    '*':
      key: {}
  users:
    '*':
      password: {}
  webhooks:
    '*':
      authorization: {}
      url: {}
defaultResources: {}
existingSecret: {}
extraEnv: {}
extraVolumeMounts: {}
extraVolumes: {}
fullnameOverride: {}
healthProbes:
  enabled: {}
  liveness: {}
  readiness: {}
httpRoute:
  annotations: {}
  enabled: {}
  hostnames: {}
  parentRefs: {}
  paths:
    '*':
      path: {}
      service: {}
      type: {}
  rules: {}
image:
  keepUpdates: {}
  pullPolicy: {}
  repository: {}
  tag: {}
imagePullSecrets: {}
ingress:
  annotations: {}
  className: {}
  enabled: {}
  hosts:
    '*':
      host: {}
      paths:
        '*':
          path: {}
          pathType: {}
          service: {}
  tls: {}
kubernetesConfigSource:
  caSecrets:
    '*': {}
  crName: {}
  enabled: {}
  manageResource: {}
  preserveExisting: {}
  writable: {}
nameOverride: {}
networkPolicy:
  apiIngressFrom: {}
  egress: {}
  enabled: {}
  guiIngressFrom: {}
  healthIngressFrom: {}
  metricsIngressFrom: {}
  restrictEgress: {}
  snmpEgressTo: {}
nodeSelector: {}
operator:
  allowPowerControl: {}
  allowUpdates: {}
  enabled: {}
  objects:
    allowedKinds:
      '*': {}
  projections:
    policy:
      enabled: {}
      groups:
        '*': {}
      users:
        '*': {}
    sources:
      '*':
        '*': {}
  resources: {}
  routes:
    gatewayRoles: {}
    gateways:
      '*':
        '*': {}
    hostnameSuffixes:
      '*': {}
    keycloak:
      '*': {}
  secrets:
    onlyNamed: {}
    readable:
      '*': {}
    writable:
      '*': {}
  serviceAccount:
    annotations: {}
  steadyRequeue: {}
persistence:
  accessModes:
    '*': {}
  annotations: {}
  enabled: {}
  existingClaim: {}
  size: {}
  storageClass: {}
podAnnotations: {}
podDisruptionBudget:
  enabled: {}
podLabels: {}
podMonitor:
  enabled: {}
  interval: {}
  labels: {}
  scrapeTimeout: {}
podSecurityContext: {}
priorityClassName: {}
replicaCount: {}
resources: {}
securityContext: {}
service:
  api:
    annotations: {}
    enabled: {}
    type: {}
  gui:
    annotations: {}
    enabled: {}
    type: {}
  health:
    annotations: {}
    enabled: {}
  metrics:
    annotations: {}
    enabled: {}
    type: {}
serviceAccount:
  annotations: {}
  create: {}
  name: {}
serviceMonitor:
  enabled: {}
  interval: {}
  labels: {}
  scrapeTimeout: {}
split:
  api:
    replicaCount: {}
    resources: {}
  enabled: {}
  ui:
    replicaCount: {}
    resources: {}
  worker:
    replicaCount: {}
    resources: {}
timeZone: {}
tolerations: {}
topologySpreadConstraints:
  '*': {}
