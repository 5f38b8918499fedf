// Code generated from model by `go generate ./...`. DO NOT EDIT.

package internal

import (
	fmt "fmt"
	sync "sync"

	typed "sigs.k8s.io/structured-merge-diff/v6/typed"
)

func Parser() *typed.Parser {
	parserOnce.Do(func() {
		var err error
		parser, err = typed.NewParser(schemaYAML)
		if err != nil {
			panic(fmt.Sprintf("Failed to parse schema: %v", err))
		}
	})
	return parser
}

var parserOnce sync.Once
var parser *typed.Parser
var schemaYAML = typed.YAMLObject(`types:
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.API
  map:
    fields:
    - name: ApiKey
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Enabled
      type:
        scalar: boolean
    - name: McpEnabled
      type:
        scalar: boolean
    - name: Port
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
    - name: RequireKey
      type:
        scalar: boolean
    - name: Tls
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ServerTLS
    - name: Tokens
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Token
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.AuthType
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Automation
  map:
    fields:
    - name: Cooldown
      type:
        scalar: numeric
    - name: MaxAttempts
      type:
        scalar: numeric
    - name: ObserveOnly
      type:
        scalar: boolean
    - name: Steps
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Step
          elementRelationship: atomic
    - name: When
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Trigger
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BatteryTrigger
  map:
    fields:
    - name: ChargeBelow
      type:
        scalar: numeric
    - name: For
      type:
        scalar: numeric
    - name: Pdu
      type:
        scalar: string
    - name: RuntimeBelow
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BrokerConnection
  map:
    fields:
    - name: CaFile
      type:
        scalar: string
    - name: CaSecret
      type:
        scalar: string
    - name: CertFile
      type:
        scalar: string
    - name: Host
      type:
        scalar: string
    - name: KeyFile
      type:
        scalar: string
    - name: LegacyTls
      type:
        scalar: boolean
    - name: Port
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
    - name: Scheme
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BrokerScheme
    - name: ServerName
      type:
        scalar: string
    - name: Timeout
      type:
        scalar: numeric
    - name: ValidateCertificate
      type:
        scalar: boolean
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BrokerCredentials
  map:
    fields:
    - name: Password
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Username
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BrokerScheme
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Capacity
  map:
    fields:
    - name: Circuits
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Circuit
          elementRelationship: atomic
    - name: ContinuousLimit
      type:
        scalar: numeric
    - name: FeedPairs
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.FeedPair
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Circuit
  map:
    fields:
    - name: Device
      type:
        scalar: string
    - name: Entity
      type:
        scalar: string
    - name: Outlets
      type:
        scalar: string
    - name: Pdu
      type:
        scalar: string
    - name: Rating
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Config
  map:
    fields:
    - name: Api
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.API
    - name: Automations
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Automation
    - name: Cache
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Capacity
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Capacity
    - name: Debug
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Debug
    - name: DisabledIntegrations
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: DisabledPlugins
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: EmonCMS
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EmonCMS
    - name: EnergyFlow
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Equipment
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Equipment
    - name: Gui
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Gui
    - name: Health
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Health
    - name: History
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: HomeAssistant
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.HomeAssistant
    - name: Logging
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Logging
    - name: MQTT
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.MQTT
    - name: Modbus
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Mqtt
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Notifications
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.NotificationTarget
    - name: Operator
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Operator
    - name: Overrides
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Overrides
    - name: PDU
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Pdu
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Pdus
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Pdu
    - name: PlanStorage
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Plugins
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Prometheus
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Prometheus
    - name: SnmpProfiles
      type:
        map:
          elementType:
            scalar: string
    - name: Storage
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Storage
    - name: Tariff
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Tariff
    - name: Webhooks
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Webhook
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ConsoleLog
  map:
    fields:
    - name: Enabled
      type:
        scalar: boolean
    - name: Format
      type:
        scalar: string
    - name: Json
      type:
        scalar: boolean
    - name: Severity
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Severity
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Cord
  map:
    fields:
    - name: Device
      type:
        scalar: string
    - name: Outlet
      type:
        scalar: numeric
    - name: Pdu
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Debug
  map:
    fields:
    - name: PrintDiscovery
      type:
        scalar: boolean
    - name: PublishMessages
      type:
        scalar: boolean
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeletionPolicy
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeviceOverride
  map:
    fields:
    - name: Enabled
      type:
        scalar: boolean
    - name: ID
      type:
        scalar: string
    - name: Make
      type:
        scalar: string
    - name: Model
      type:
        scalar: string
    - name: Name
      type:
        scalar: string
    - name: Outlets
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.OutletOverride
    - name: enabled
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeviceRef
  map:
    fields:
    - name: Device
      type:
        scalar: string
    - name: Pdu
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EmonCMS
  map:
    fields:
    - name: ApiKey
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Enabled
      type:
        scalar: boolean
    - name: ExportFlowNodes
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Feeds
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: FlowInputNameTemplate
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: InputNameTemplate
      type:
        scalar: string
    - name: MqttBaseTopic
      type:
        scalar: string
    - name: MqttTopicTemplate
      type:
        scalar: string
    - name: Node
      type:
        scalar: string
    - name: NodeTags
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Path
      type:
        scalar: string
    - name: Source
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Transport
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EmonTransport
    - name: Url
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EmonTransport
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Enforcement
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Equipment
  map:
    fields:
    - name: FeedsNetwork
      type:
        scalar: boolean
    - name: Name
      type:
        scalar: string
    - name: OffSeconds
      type:
        scalar: numeric
    - name: Outlets
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Cord
          elementRelationship: atomic
    - name: Owner
      type:
        scalar: string
    - name: Protected
      type:
        scalar: boolean
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EquipmentAction
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EventKind
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.FeedPair
  map:
    fields:
    - name: A
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeviceRef
    - name: B
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeviceRef
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.FileLog
  map:
    fields:
    - name: Enabled
      type:
        scalar: boolean
    - name: FileRetention
      type:
        scalar: numeric
    - name: FileRollover
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Rollover
    - name: Format
      type:
        scalar: string
    - name: Json
      type:
        scalar: boolean
    - name: Path
      type:
        scalar: string
    - name: Severity
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Severity
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.GatewayPolicyMode
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Grant
  map:
    fields:
    - name: Owners
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: atomic
    - name: Role
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Role
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.GroupOverrides
  map:
    fields:
    - name: Measurements
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Override
    - name: Overrides
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Override
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Gui
  map:
    fields:
    - name: AuthType
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.AuthType
    - name: Currency
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: DistanceUnits
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Enabled
      type:
        scalar: boolean
    - name: EnergyPrice
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Oidc
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Oidc
    - name: Password
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Port
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
    - name: ShowProjectLink
      type:
        scalar: boolean
    - name: TemperatureUnits
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Tls
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ServerTLS
    - name: Username
      type:
        scalar: string
    - name: Users
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.User
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.HTTPMethod
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Health
  map:
    fields:
    - name: Enabled
      type:
        scalar: boolean
    - name: Port
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.HomeAssistant
  map:
    fields:
    - name: DiscoveryEnabled
      type:
        scalar: boolean
    - name: DiscoveryInterval
      type:
        scalar: numeric
    - name: DiscoveryRetain
      type:
        scalar: boolean
    - name: DiscoveryTopic
      type:
        scalar: string
    - name: EnergyDashboard
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: GroupMemberNameTemplate
      type:
        scalar: string
    - name: GroupMemberObjectIdTemplate
      type:
        scalar: string
    - name: SensorExpireAfterSeconds
      type:
        scalar: numeric
    - name: Token
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Url
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.LocalReference
  map:
    fields:
    - name: name
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Logging
  map:
    fields:
    - name: Console
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ConsoleLog
    - name: File
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.FileLog
    - name: LogFilePath
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Syslog
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SyslogLog
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.MQTT
  map:
    fields:
    - name: ClientID
      type:
        scalar: string
    - name: Connection
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BrokerConnection
    - name: Credentials
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BrokerCredentials
    - name: ImportProfiles
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: KeepAlive
      type:
        scalar: numeric
    - name: LastWill
      type:
        scalar: boolean
    - name: MessageTimestamp
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.TimestampMode
    - name: ParentTopic
      type:
        scalar: string
    - name: PublishOnChange
      type:
        scalar: boolean
    - name: PublishTimeoutSeconds
      type:
        scalar: numeric
    - name: Qos
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.MainsTrigger
  map:
    fields:
    - name: ChargeAbove
      type:
        scalar: numeric
    - name: For
      type:
        scalar: numeric
    - name: Pdu
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ManagementAction
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ManagementPreset
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.MetricLabel
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.NotificationTarget
  map:
    fields:
    - name: Events
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EventKind
          elementRelationship: atomic
    - name: Token
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Type
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.TargetType
    - name: Url
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectField
  map:
    fields:
    - name: fieldPath
      type:
        scalar: string
    - name: kind
      type:
        scalar: string
    - name: name
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectIdentity
  map:
    fields:
    - name: kind
      type:
        scalar: string
    - name: name
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectObservation
  map:
    fields:
    - name: manifest
      type:
        namedType: __untyped_atomic_
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectParameters
  map:
    fields:
    - name: manifest
      type:
        namedType: __untyped_atomic_
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectReference
  map:
    fields:
    - name: dependsOn
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectIdentity
    - name: fromObject
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectField
    - name: toFieldPath
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectTarget
  map:
    fields:
    - name: deletable
      type:
        scalar: boolean
    - name: kind
      type:
        scalar: string
    - name: name
      type:
        scalar: string
    - name: owned
      type:
        scalar: boolean
    - name: uid
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Oidc
  map:
    fields:
    - name: AllowedGroups
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: atomic
    - name: AllowedUsers
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: atomic
    - name: Authority
      type:
        scalar: string
    - name: CallbackPath
      type:
        scalar: string
    - name: ClientId
      type:
        scalar: string
    - name: ClientSecret
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: GroupRoles
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Grant
    - name: GroupsClaim
      type:
        scalar: string
    - name: ReturnAfterSignOut
      type:
        scalar: boolean
    - name: Scopes
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Operator
  map:
    fields:
    - name: AutoUpdate
      type:
        scalar: boolean
    - name: CheckForUpdates
      type:
        scalar: boolean
    - name: CheckIntervalHours
      type:
        scalar: numeric
    - name: Enabled
      type:
        scalar: boolean
    - name: Policy
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.UpdatePolicy
    - name: Registry
      type:
        scalar: string
    - name: Repository
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.OperatorCommand
  map:
    fields:
    - name: action
      type:
        scalar: string
    - name: device
      type:
        scalar: string
    - name: message
      type:
        scalar: string
    - name: object
      type:
        scalar: string
    - name: outlet
      type:
        scalar: numeric
    - name: pdu
      type:
        scalar: string
    - name: result
      type:
        scalar: string
    - name: time
      type:
        scalar: string
    - name: value
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.OutletOverride
  map:
    fields:
    - name: Enabled
      type:
        scalar: boolean
    - name: ID
      type:
        scalar: string
    - name: Locked
      type:
        scalar: boolean
    - name: Make
      type:
        scalar: string
    - name: Model
      type:
        scalar: string
    - name: Name
      type:
        scalar: string
    - name: enabled
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.OutletPower
  map:
    fields:
    - name: enforce
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Enforcement
    - name: state
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PowerState
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Override
  map:
    fields:
    - name: Enabled
      type:
        scalar: boolean
    - name: ID
      type:
        scalar: string
    - name: Make
      type:
        scalar: string
    - name: Model
      type:
        scalar: string
    - name: Name
      type:
        scalar: string
    - name: enabled
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Overrides
  map:
    fields:
    - name: Devices
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeviceOverride
    - name: Measurements
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Override
    - name: OneviewGroups
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.GroupOverrides
    - name: Outlets
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: PDU
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Override
    - name: rPDU2MQTT
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Pdu
  map:
    fields:
    - name: ActionsEnabled
      type:
        scalar: boolean
    - name: Connection
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PduConnection
    - name: Credentials
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PduCredentials
    - name: EmonCmsTag
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: EmonCmsVirtualTag
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Enable_Actions
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: ForbidEnergyReset
      type:
        scalar: boolean
    - name: PollInterval
      type:
        scalar: numeric
    - name: RemapMake
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: RemapManufacturer
      type:
        scalar: boolean
    - name: RemapModel
      type:
        scalar: boolean
    - name: Snmp
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Snmp
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PduConnection
  map:
    fields:
    - name: CaFile
      type:
        scalar: string
    - name: CaSecret
      type:
        scalar: string
    - name: Host
      type:
        scalar: string
    - name: LegacyTls
      type:
        scalar: boolean
    - name: Port
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
    - name: Scheme
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PduScheme
    - name: ServerName
      type:
        scalar: string
    - name: Timeout
      type:
        scalar: numeric
    - name: Ups
      type:
        scalar: string
    - name: ValidateCertificate
      type:
        scalar: boolean
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PduCredentials
  map:
    fields:
    - name: Password
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Username
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PduScheme
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
  scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PowerOnAction
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PowerState
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PricePeriod
  map:
    fields:
    - name: Days
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Weekday
          elementRelationship: atomic
    - name: From
      type:
        scalar: string
    - name: Price
      type:
        scalar: numeric
    - name: To
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Prices
  map:
    fields:
    - name: Periods
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PricePeriod
    - name: Price
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ProjectedSecret
  map:
    fields:
    - name: notAfter
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Time
    - name: secretName
      type:
        scalar: string
    - name: sha256
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Projection
  map:
    fields:
    - name: sourceKey
      type:
        scalar: string
    - name: sourceSecretName
      type:
        scalar: string
    - name: targetSecretName
      type:
        scalar: string
    - name: type
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ProjectionType
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ProjectionType
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Prometheus
  map:
    fields:
    - name: Enabled
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Exporter
      type:
        scalar: boolean
    - name: FlowSeries
      type:
        scalar: boolean
    - name: Labels
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.MetricLabel
          elementRelationship: atomic
    - name: MetricNameTemplate
      type:
        scalar: string
    - name: NodeTags
      type:
        scalar: untyped
        list:
          elementType:
            namedType: __untyped_atomic_
          elementRelationship: atomic
        map:
          elementType:
            namedType: __untyped_deduced_
          elementRelationship: separable
    - name: Port
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
    - name: Pushgateway
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Pushgateway
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Pushgateway
  map:
    fields:
    - name: Enabled
      type:
        scalar: boolean
    - name: IntervalSeconds
      type:
        scalar: numeric
    - name: Job
      type:
        scalar: string
    - name: Url
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ReadingTrigger
  map:
    fields:
    - name: Above
      type:
        scalar: numeric
    - name: Below
      type:
        scalar: numeric
    - name: Device
      type:
        scalar: string
    - name: Entity
      type:
        scalar: string
    - name: Equipment
      type:
        scalar: string
    - name: For
      type:
        scalar: numeric
    - name: Outlet
      type:
        scalar: numeric
    - name: Pdu
      type:
        scalar: string
    - name: Type
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Retention
  map:
    fields:
    - name: AuditDays
      type:
        scalar: numeric
    - name: HourDays
      type:
        scalar: numeric
    - name: MinuteDays
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Role
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Rollover
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteAuth
  map:
    fields:
    - name: clientID
      type:
        scalar: string
    - name: clientSecretRef
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.LocalReference
    - name: enabled
      type:
        scalar: boolean
    - name: endpoints
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteEndpoints
    - name: gatewayPolicy
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.GatewayPolicyMode
    - name: groups
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: atomic
    - name: groupsClaim
      type:
        scalar: string
    - name: issuerURL
      type:
        scalar: string
    - name: jwksURL
      type:
        scalar: string
    - name: provider
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteProvider
    - name: provisionClient
      type:
        scalar: boolean
    - name: scopes
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: atomic
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteClient
  map:
    fields:
    - name: id
      type:
        scalar: string
    - name: secretName
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteDiscovery
  map:
    fields:
    - name: endpoints
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteEndpoints
    - name: issuerURL
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteEndpoints
  map:
    fields:
    - name: authorization
      type:
        scalar: string
    - name: endSession
      type:
        scalar: string
    - name: token
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RoutePath
  map:
    fields:
    - name: path
      type:
        scalar: string
    - name: public
      type:
        scalar: boolean
    - name: service
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteService
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteProvider
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteRouting
  map:
    fields:
    - name: paths
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RoutePath
          elementRelationship: associative
          keys:
          - path
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteService
  map:
    fields:
    - name: name
      type:
        scalar: string
    - name: port
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteTLS
  map:
    fields:
    - name: enabled
      type:
        scalar: boolean
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduConfig
  map:
    fields:
    - name: apiVersion
      type:
        scalar: string
    - name: kind
      type:
        scalar: string
    - name: metadata
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta
    - name: spec
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Config
    - name: status
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduConfigStatus
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduConfigStatus
  map:
    fields:
    - name: commands
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.OperatorCommand
          elementRelationship: atomic
    - name: conditions
      type:
        list:
          elementType:
            namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Condition
          elementRelationship: associative
          keys:
          - type
    - name: connected
      type:
        scalar: boolean
    - name: deviceCount
      type:
        scalar: numeric
    - name: lastPoll
      type:
        scalar: string
    - name: message
      type:
        scalar: string
    - name: observedGeneration
      type:
        scalar: numeric
    - name: update
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.UpdateStatus
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduObject
  map:
    fields:
    - name: apiVersion
      type:
        scalar: string
    - name: kind
      type:
        scalar: string
    - name: metadata
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta
    - name: spec
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduObjectSpec
    - name: status
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduObjectStatus
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduObjectSpec
  map:
    fields:
    - name: adopt
      type:
        scalar: boolean
    - name: deletionPolicy
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeletionPolicy
    - name: forProvider
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectParameters
    - name: managementPolicies
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ManagementAction
          elementRelationship: atomic
    - name: managementPolicy
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ManagementPreset
    - name: references
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectReference
          elementRelationship: atomic
    - name: withdrawOnDelete
      type:
        scalar: boolean
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduObjectStatus
  map:
    fields:
    - name: atProvider
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectObservation
    - name: conditions
      type:
        list:
          elementType:
            namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Condition
          elementRelationship: associative
          keys:
          - type
    - name: observedGeneration
      type:
        scalar: numeric
    - name: target
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ObjectTarget
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduOutlet
  map:
    fields:
    - name: apiVersion
      type:
        scalar: string
    - name: kind
      type:
        scalar: string
    - name: metadata
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta
    - name: spec
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduOutletSpec
    - name: status
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduOutletStatus
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduOutletSpec
  map:
    fields:
    - name: configRef
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.LocalReference
    - name: deletionPolicy
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeletionPolicy
    - name: device
      type:
        scalar: string
    - name: label
      type:
        scalar: string
    - name: offDelaySeconds
      type:
        scalar: numeric
    - name: onDelaySeconds
      type:
        scalar: numeric
    - name: outlet
      type:
        scalar: numeric
    - name: pdu
      type:
        scalar: string
    - name: power
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.OutletPower
    - name: powerOnAction
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PowerOnAction
    - name: powerOnDelaySeconds
      type:
        scalar: numeric
    - name: rebootDelaySeconds
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduOutletStatus
  map:
    fields:
    - name: appliedPower
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PowerState
    - name: baseline
      type:
        map:
          elementType:
            scalar: string
    - name: conditions
      type:
        list:
          elementType:
            namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Condition
          elementRelationship: associative
          keys:
          - type
    - name: id
      type:
        scalar: string
    - name: observedGeneration
      type:
        scalar: numeric
    - name: state
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PowerState
    - name: switchedAt
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Time
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduProjection
  map:
    fields:
    - name: apiVersion
      type:
        scalar: string
    - name: kind
      type:
        scalar: string
    - name: metadata
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta
    - name: spec
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduProjectionSpec
    - name: status
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduProjectionStatus
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduProjectionSpec
  map:
    fields:
    - name: projections
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Projection
          elementRelationship: atomic
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduProjectionStatus
  map:
    fields:
    - name: conditions
      type:
        list:
          elementType:
            namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Condition
          elementRelationship: associative
          keys:
          - type
    - name: observedGeneration
      type:
        scalar: numeric
    - name: projections
      type:
        list:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ProjectedSecret
          elementRelationship: associative
          keys:
          - secretName
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduRoute
  map:
    fields:
    - name: apiVersion
      type:
        scalar: string
    - name: kind
      type:
        scalar: string
    - name: metadata
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta
    - name: spec
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduRouteSpec
    - name: status
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduRouteStatus
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduRouteSpec
  map:
    fields:
    - name: auth
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteAuth
    - name: deletionPolicy
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.DeletionPolicy
    - name: gateway
      type:
        scalar: string
    - name: hostname
      type:
        scalar: string
    - name: routing
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteRouting
    - name: service
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteService
    - name: tls
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteTLS
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RpduRouteStatus
  map:
    fields:
    - name: client
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteClient
    - name: conditions
      type:
        list:
          elementType:
            namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Condition
          elementRelationship: associative
          keys:
          - type
    - name: discovered
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.RouteDiscovery
    - name: observedGeneration
      type:
        scalar: numeric
    - name: url
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ScheduleTrigger
  map:
    fields:
    - name: Cron
      type:
        scalar: string
    - name: TimeZone
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ServerTLS
  map:
    fields:
    - name: CertFile
      type:
        scalar: string
    - name: KeyFile
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Severity
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Snmp
  map:
    fields:
    - name: AuthPassword
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: AuthProtocol
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SnmpAuthProtocol
    - name: Community
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Context
      type:
        scalar: string
    - name: PrivPassword
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: PrivProtocol
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SnmpPrivProtocol
    - name: Profile
      type:
        scalar: string
    - name: ProfileFile
      type:
        scalar: string
    - name: Username
      type:
        scalar: string
    - name: Version
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SnmpVersion
    - name: WriteCommunity
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SnmpAuthProtocol
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SnmpPrivProtocol
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SnmpVersion
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Step
  map:
    fields:
    - name: Action
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.EquipmentAction
    - name: ContinueOnError
      type:
        scalar: boolean
    - name: Equipment
      type:
        scalar: string
    - name: Notify
      type:
        scalar: string
    - name: Restore
      type:
        scalar: string
    - name: Wait
      type:
        scalar: numeric
    - name: WaitUntil
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.WaitCondition
    - name: Webhook
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Storage
  map:
    fields:
    - name: Directory
      type:
        scalar: string
    - name: Enabled
      type:
        scalar: boolean
    - name: Retention
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Retention
    - name: Url
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SyslogLog
  map:
    fields:
    - name: AppName
      type:
        scalar: string
    - name: Enabled
      type:
        scalar: boolean
    - name: Format
      type:
        scalar: string
    - name: Host
      type:
        scalar: string
    - name: Port
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Port
    - name: Protocol
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SyslogProtocol
    - name: Severity
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Severity
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.SyslogProtocol
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.TargetType
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Tariff
  map:
    fields:
    - name: Changes
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Prices
    - name: Currency
      type:
        scalar: string
    - name: Periods
      type:
        map:
          elementType:
            namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.PricePeriod
    - name: Price
      type:
        scalar: numeric
    - name: TimeZone
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.TimestampMode
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Token
  map:
    fields:
    - name: Expires
      type:
        scalar: string
    - name: Key
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Owners
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: atomic
    - name: Role
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Role
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Trigger
  map:
    fields:
    - name: OnBattery
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.BatteryTrigger
    - name: PowerRestored
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.MainsTrigger
    - name: Reading
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ReadingTrigger
    - name: Schedule
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.ScheduleTrigger
    - name: Unreachable
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.UnreachableTrigger
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.UnreachableTrigger
  map:
    fields:
    - name: Address
      type:
        scalar: string
    - name: For
      type:
        scalar: numeric
    - name: Interval
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.UpdatePolicy
  scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.UpdateStatus
  map:
    fields:
    - name: applied
      type:
        scalar: string
    - name: appliedAt
      type:
        scalar: string
    - name: autoUpdate
      type:
        scalar: boolean
    - name: available
      type:
        scalar: boolean
    - name: checkedAt
      type:
        scalar: string
    - name: current
      type:
        scalar: string
    - name: latest
      type:
        scalar: string
    - name: message
      type:
        scalar: string
    - name: policy
      type:
        scalar: string
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.User
  map:
    fields:
    - name: Owners
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: atomic
    - name: Password
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Role
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Role
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.WaitCondition
  map:
    fields:
    - name: Address
      type:
        scalar: string
    - name: Equipment
      type:
        scalar: string
    - name: PowerBelow
      type:
        scalar: numeric
    - name: Timeout
      type:
        scalar: numeric
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Webhook
  map:
    fields:
    - name: Authorization
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
    - name: Body
      type:
        scalar: string
    - name: ContentType
      type:
        scalar: string
    - name: Method
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.HTTPMethod
    - name: Url
      type:
        namedType: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Secret
- name: com.github.rpdu2mqtt.rpdu2mqtt.model.v1alpha1.Weekday
  scalar: string
- name: io.k8s.apimachinery.pkg.apis.meta.v1.Condition
  map:
    fields:
    - name: lastTransitionTime
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Time
    - name: message
      type:
        scalar: string
    - name: observedGeneration
      type:
        scalar: numeric
    - name: reason
      type:
        scalar: string
    - name: status
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ConditionStatus
    - name: type
      type:
        scalar: string
- name: io.k8s.apimachinery.pkg.apis.meta.v1.ConditionStatus
  scalar: string
- name: io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1
  map:
    elementType:
      scalar: untyped
      list:
        elementType:
          namedType: __untyped_atomic_
        elementRelationship: atomic
      map:
        elementType:
          namedType: __untyped_deduced_
        elementRelationship: separable
- name: io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry
  map:
    fields:
    - name: apiVersion
      type:
        scalar: string
    - name: fieldsType
      type:
        scalar: string
    - name: fieldsV1
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1
    - name: manager
      type:
        scalar: string
    - name: operation
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsOperationType
    - name: subresource
      type:
        scalar: string
    - name: time
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Time
- name: io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsOperationType
  scalar: string
- name: io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta
  map:
    fields:
    - name: annotations
      type:
        map:
          elementType:
            scalar: string
    - name: creationTimestamp
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Time
    - name: deletionGracePeriodSeconds
      type:
        scalar: numeric
    - name: deletionTimestamp
      type:
        namedType: io.k8s.apimachinery.pkg.apis.meta.v1.Time
    - name: finalizers
      type:
        list:
          elementType:
            scalar: string
          elementRelationship: associative
    - name: generateName
      type:
        scalar: string
    - name: generation
      type:
        scalar: numeric
    - name: labels
      type:
        map:
          elementType:
            scalar: string
    - name: managedFields
      type:
        list:
          elementType:
            namedType: io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry
          elementRelationship: atomic
    - name: name
      type:
        scalar: string
    - name: namespace
      type:
        scalar: string
    - name: ownerReferences
      type:
        list:
          elementType:
            namedType: io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference
          elementRelationship: associative
          keys:
          - uid
    - name: resourceVersion
      type:
        scalar: string
    - name: selfLink
      type:
        scalar: string
    - name: uid
      type:
        namedType: io.k8s.apimachinery.pkg.types.UID
- name: io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference
  map:
    fields:
    - name: apiVersion
      type:
        scalar: string
    - name: blockOwnerDeletion
      type:
        scalar: boolean
    - name: controller
      type:
        scalar: boolean
    - name: kind
      type:
        scalar: string
    - name: name
      type:
        scalar: string
    - name: uid
      type:
        namedType: io.k8s.apimachinery.pkg.types.UID
    elementRelationship: atomic
- name: io.k8s.apimachinery.pkg.apis.meta.v1.Time
  scalar: untyped
- name: io.k8s.apimachinery.pkg.runtime.RawExtension
  map:
    elementType:
      scalar: untyped
      list:
        elementType:
          namedType: __untyped_atomic_
        elementRelationship: atomic
      map:
        elementType:
          namedType: __untyped_deduced_
        elementRelationship: separable
- name: io.k8s.apimachinery.pkg.types.UID
  scalar: string
- name: __untyped_atomic_
  scalar: untyped
  list:
    elementType:
      namedType: __untyped_atomic_
    elementRelationship: atomic
  map:
    elementType:
      namedType: __untyped_atomic_
    elementRelationship: atomic
- name: __untyped_deduced_
  scalar: untyped
  list:
    elementType:
      namedType: __untyped_atomic_
    elementRelationship: atomic
  map:
    elementType:
      namedType: __untyped_deduced_
    elementRelationship: separable
`)
