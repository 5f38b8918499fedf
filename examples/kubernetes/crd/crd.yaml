# Code generated from model.RpduConfig by `go generate ./...`. DO NOT EDIT.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rpduconfigs.rpdu2mqtt.xtremeownage.com
spec:
  group: rpdu2mqtt.xtremeownage.com
  names:
    categories:
    - rpdu2mqtt
    kind: RpduConfig
    listKind: RpduConfigList
    plural: rpduconfigs
    shortNames:
    - rpdu
    singular: rpduconfig
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.connected
      name: Connected
      type: string
    - jsonPath: .status.deviceCount
      name: Devices
      type: integer
    - jsonPath: .status.lastPoll
      name: LastPoll
      type: string
    - jsonPath: .status.update.latest
      name: Update
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: RpduConfig is the configuration of one bridge, and what that
          bridge reports.
        properties:
          apiVersion:
            description: The group and version of this schema.
            type: string
          kind:
            description: The kind of this resource.
            type: string
          metadata:
            type: object
          spec:
            description: The settings, with the keys of config.yaml. Secrets belong
              in the companion Secret.
            nullable: true
            properties:
              Api:
                description: The REST API.
                nullable: true
                properties:
                  ApiKey:
                    description: A key with full control. Writes and the audit trail
                      need it or a token, in the X-Api-Key header or as a bearer token.
                      With neither configured, they are refused. Better kept in the
                      companion Secret, as RPDU2MQTT_API_KEY.
                    nullable: true
                    type: string
                  Enabled:
                    description: Serves /api/v1.
                    nullable: true
                    type: boolean
                  McpEnabled:
                    description: Whether the API also serves the Model Context Protocol.
                      Stored, but not acted on.
                    nullable: true
                    type: boolean
                  Port:
                    description: 'The port of the API. Default: 8082.'
                    format: int32
                    maximum: 65535
                    minimum: 0
                    nullable: true
                    type: integer
                  RequireKey:
                    description: Makes reads need a key or a token too. Without it,
                      anyone who reaches the port can read everything but the audit
                      trail.
                    nullable: true
                    type: boolean
                  Tls:
                    description: Serves the API over HTTPS.
                    nullable: true
                    properties:
                      CertFile:
                        description: A PEM file with the certificate and its chain.
                          If set, the port speaks only HTTPS. A renewed file is picked
                          up without a restart.
                        nullable: true
                        type: string
                      KeyFile:
                        description: A PEM file with the certificate's private key.
                        nullable: true
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: CertFile and KeyFile must be set together
                      rule: (has(self.CertFile) && size(self.CertFile) > 0) == (has(self.KeyFile)
                        && size(self.KeyFile) > 0)
                  Tokens:
                    additionalProperties:
                      properties:
                        Expires:
                          description: 'When the token stops working: a time such
                            as 2027-06-30T18:00:00Z, or a date, which means the start
                            of that day in UTC. If unset, it does not expire.'
                          nullable: true
                          type: string
                        Key:
                          description: The text that clients send, in the X-Api-Key
                            header or as a bearer token. Better kept in the companion
                            Secret, as RPDU2MQTT_TOKEN_{instance}_KEY.
                          nullable: true
                          type: string
                        Owners:
                          description: Limits it to the equipment of these owners,
                            with their energy, history and audit entries. If unset,
                            it reaches the whole rack. An empty list is refused, and
                            an admin cannot be limited.
                          items:
                            type: string
                          nullable: true
                          type: array
                        Role:
                          description: 'A viewer reads. An operator also switches
                            and runs automations. An admin also changes settings,
                            on the bridge and on the PDU, and sees logs and exports.
                            Default: "viewer".'
                          enum:
                          - viewer
                          - operator
                          - admin
                          - ""
                          type: string
                      type: object
                    description: Keys that each have a name and a role, for scripts
                      and other programs.
                    nullable: true
                    type: object
                type: object
              Automations:
                additionalProperties:
                  properties:
                    Cooldown:
                      description: 'The shortest time between the end of a run and
                        the next one that the trigger starts. Unit: s.'
                      format: int32
                      maximum: 604800
                      minimum: 0
                      nullable: true
                      type: integer
                    MaxAttempts:
                      description: 'How often the trigger Unreachable starts a run
                        before it gives up. It starts again once the address has answered.
                        Default: 3.'
                      format: int32
                      maximum: 100
                      minimum: 1
                      nullable: true
                      type: integer
                    ObserveOnly:
                      description: Only reports what it would do. It switches nothing
                        and calls no webhook.
                      nullable: true
                      type: boolean
                    Steps:
                      description: What it does, in order.
                      items:
                        properties:
                          Action:
                            description: Switches the equipment. In an RpduConfig,
                              write "on" and "off" in quotes.
                            enum:
                            - "on"
                            - "off"
                            - reboot
                            - ""
                            type: string
                          ContinueOnError:
                            description: Goes on with the next step if this one fails.
                              Without it, a failure ends the run.
                            nullable: true
                            type: boolean
                          Equipment:
                            description: The equipment that Action switches. With
                              Restore, only this equipment is restored.
                            nullable: true
                            type: string
                          Notify:
                            description: Sends this text to the targets under Notifications.
                            nullable: true
                            type: string
                          Restore:
                            description: Turns on what the automation of this name
                              has turned off, in reverse order. Equipment that someone
                              else has switched since, or that another automation
                              keeps off, is left alone.
                            nullable: true
                            type: string
                          Wait:
                            description: 'Waits for this long. Unit: s.'
                            format: int32
                            maximum: 86400
                            minimum: 1
                            nullable: true
                            type: integer
                          WaitUntil:
                            description: Waits until an address answers, or until
                              the power of some equipment has fallen.
                            nullable: true
                            properties:
                              Address:
                                description: 'The address that must answer: tcp://host:port,
                                  ping://host, or an http or https URL.'
                                nullable: true
                                type: string
                              Equipment:
                                description: The equipment whose power must fall.
                                nullable: true
                                type: string
                              PowerBelow:
                                description: 'The power that the equipment must fall
                                  below. Unit: W.'
                                format: double
                                minimum: 0.1
                                nullable: true
                                type: number
                              Timeout:
                                description: 'The time after which the step fails.
                                  If unset, it is 300 seconds. Unit: s.'
                                format: int32
                                maximum: 86400
                                minimum: 1
                                nullable: true
                                type: integer
                            type: object
                          Webhook:
                            description: Calls the entry of this name under Webhooks,
                              for instance to ask a host to shut down.
                            nullable: true
                            type: string
                        type: object
                      nullable: true
                      type: array
                    When:
                      description: What starts it. Give one trigger, or none for an
                        automation that is only run by hand.
                      nullable: true
                      properties:
                        OnBattery:
                          description: Starts it when a UPS runs on its battery.
                          nullable: true
                          properties:
                            ChargeBelow:
                              description: 'Waits until the battery''s charge is below
                                this. Unit: %.'
                              format: int32
                              maximum: 100
                              minimum: 1
                              nullable: true
                              type: integer
                            For:
                              description: 'How long the UPS must have been on its
                                battery. If unset, it is 15 seconds, which outlasts
                                a self-test. Unit: s.'
                              format: int32
                              maximum: 86400
                              minimum: 0
                              nullable: true
                              type: integer
                            Pdu:
                              description: The key of the UPS under Pdus.
                              nullable: true
                              type: string
                            RuntimeBelow:
                              description: 'Waits until the battery''s remaining runtime
                                is below this. It has no effect on mains power. Unit:
                                s.'
                              format: int32
                              maximum: 86400
                              minimum: 1
                              nullable: true
                              type: integer
                          type: object
                        PowerRestored:
                          description: Starts it when a UPS that ran on its battery
                            has mains power again.
                          nullable: true
                          properties:
                            ChargeAbove:
                              description: 'Waits until the battery''s charge is above
                                this. Unit: %.'
                              format: int32
                              maximum: 99
                              minimum: 1
                              nullable: true
                              type: integer
                            For:
                              description: 'How long mains power must have been back.
                                If unset, it is 60 seconds. Unit: s.'
                              format: int32
                              maximum: 86400
                              minimum: 0
                              nullable: true
                              type: integer
                            Pdu:
                              description: The key of the UPS under Pdus.
                              nullable: true
                              type: string
                          type: object
                        Reading:
                          description: Starts it when a reading stays above or below
                            a limit.
                          nullable: true
                          properties:
                            Above:
                              description: The upper limit, in W, A, V, °C or %.
                              format: double
                              nullable: true
                              type: number
                            Below:
                              description: The lower limit, in the same unit.
                              format: double
                              nullable: true
                              type: number
                            Device:
                              description: The device's key, as "rpdu2mqtt probe"
                                shows it. It is needed only in a cluster, and for
                                a probe.
                              nullable: true
                              type: string
                            Entity:
                              description: The key of the phase, breaker or sensor
                                that is watched, such as phase0. Without an outlet
                                or an entity, the power of the whole PDU is watched.
                              nullable: true
                              type: string
                            Equipment:
                              description: The equipment whose summed power is watched.
                              nullable: true
                              type: string
                            For:
                              description: 'How long the reading must have been past
                                the limit. If unset, it is 60 seconds. Unit: s.'
                              format: int32
                              maximum: 86400
                              minimum: 0
                              nullable: true
                              type: integer
                            Outlet:
                              description: The number of the PDU's outlet that is
                                watched.
                              format: int32
                              maximum: 9999
                              minimum: 1
                              nullable: true
                              type: integer
                            Pdu:
                              description: The key under Pdus.
                              nullable: true
                              type: string
                            Type:
                              description: The type of the reading, such as current
                                or temperature. If unset, it is realPower.
                              nullable: true
                              type: string
                          type: object
                        Schedule:
                          description: Starts it at fixed times.
                          nullable: true
                          properties:
                            Cron:
                              description: The minute, hour, day of the month, month
                                and day of the week, as cron takes them. For example,
                                "30 22 * * Mon-Fri" is 22:30 on working days.
                              nullable: true
                              type: string
                            TimeZone:
                              description: The time zone, such as Europe/Berlin. If
                                unset, it is Tariff.TimeZone, or else the time zone
                                of the process.
                              nullable: true
                              type: string
                          type: object
                        Unreachable:
                          description: Starts it when an address that has answered
                            before stays unreachable.
                          nullable: true
                          properties:
                            Address:
                              description: 'The address to try: tcp://host:port, ping://host,
                                or an http or https URL.'
                              nullable: true
                              type: string
                            For:
                              description: 'How long every try must have failed. If
                                unset, it is 120 seconds. Unit: s.'
                              format: int32
                              maximum: 86400
                              minimum: 1
                              nullable: true
                              type: integer
                            Interval:
                              description: 'The time between two tries. If unset,
                                it is 10 seconds. Unit: s.'
                              format: int32
                              maximum: 3600
                              minimum: 1
                              nullable: true
                              type: integer
                          type: object
                      type: object
                  type: object
                description: What the bridge does by itself, each as a trigger and
                  steps under a name of your choice.
                nullable: true
                type: object
              Cache:
                description: Upstream's Redis cache. This bridge keeps its totals
                  in Storage. Stored, but not acted on.
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              Capacity:
                description: The ratings of phases and breakers, and the PDUs that
                  stand in for each other.
                nullable: true
                properties:
                  Circuits:
                    description: The ratings and outlets of phases and breakers, where
                      a PDU reports none or a wrong one.
                    items:
                      properties:
                        Device:
                          description: The device's key, as "rpdu2mqtt probe" shows
                            it. It is needed only in a cluster, and for a probe.
                          nullable: true
                          type: string
                        Entity:
                          description: The key of the phase or breaker, as "rpdu2mqtt
                            probe" shows it, such as breaker0. If unset, the rating
                            applies to every phase of the PDU.
                          nullable: true
                          type: string
                        Outlets:
                          description: The numbers of the outlets behind a breaker,
                            such as "1-8, 17".
                          nullable: true
                          type: string
                        Pdu:
                          description: The key under Pdus.
                          nullable: true
                          type: string
                        Rating:
                          description: 'The current that it is rated for. This replaces
                            the rating that the PDU reports. Unit: A.'
                          format: double
                          maximum: 10000
                          minimum: 0.1
                          nullable: true
                          type: number
                      type: object
                    nullable: true
                    type: array
                  ContinuousLimit:
                    description: 'The share of its rating that a phase or breaker
                      may carry for hours. Unit: %. Default: 80.'
                    format: int32
                    maximum: 100
                    minimum: 1
                    nullable: true
                    type: integer
                  FeedPairs:
                    additionalProperties:
                      properties:
                        A:
                          description: The PDU on feed A.
                          nullable: true
                          properties:
                            Device:
                              description: The device's key, as "rpdu2mqtt probe"
                                shows it. It is needed only in a cluster, and for
                                a probe.
                              nullable: true
                              type: string
                            Pdu:
                              description: The key under Pdus.
                              nullable: true
                              type: string
                          type: object
                        B:
                          description: The PDU on feed B.
                          nullable: true
                          properties:
                            Device:
                              description: The device's key, as "rpdu2mqtt probe"
                                shows it. It is needed only in a cluster, and for
                                a probe.
                              nullable: true
                              type: string
                            Pdu:
                              description: The key under Pdus.
                              nullable: true
                              type: string
                          type: object
                      type: object
                    description: The pairs of PDUs that stand in for each other, each
                      under a name of your choice.
                    nullable: true
                    type: object
                type: object
              Debug:
                description: Options for testing a configuration.
                nullable: true
                properties:
                  PrintDiscovery:
                    description: Logs each Home Assistant discovery message.
                    nullable: true
                    type: boolean
                  PublishMessages:
                    description: 'Set it to false for a dry run: PDUs are read, but
                      nothing is published, pushed or switched. Default: true.'
                    nullable: true
                    type: boolean
                type: object
              DisabledIntegrations:
                description: Integrations that are turned off in upstream. Here they
                  still run. Stored, but not acted on.
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              DisabledPlugins:
                description: A list of the original rPDU2MQTT's plugins that are turned
                  off. With "vertiv", Geist PDUs are read but never written to. With
                  "emoncms", nothing is sent to EmonCMS.
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              EmonCMS:
                description: Sends readings to EmonCMS.
                nullable: true
                properties:
                  ApiKey:
                    description: The EmonCMS API key with write access. Better kept
                      in the companion Secret, as RPDU2MQTT_EMONCMS_APIKEY.
                    nullable: true
                    type: string
                  Enabled:
                    description: Sends readings to EmonCMS.
                    nullable: true
                    type: boolean
                  ExportFlowNodes:
                    description: 'Sends the power and energy of each node, if the
                      configuration has an energy flow. Default: true.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Feeds:
                    description: Feeds for upstream to create in EmonCMS. Stored,
                      but not acted on.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  FlowInputNameTemplate:
                    description: 'The template for the input names of energy-flow
                      nodes. Default: "{node}_{metric}". Placeholders: {node}, {metric},
                      {label}, {kind}, {units}.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  InputNameTemplate:
                    description: 'The template for input names. If it is empty, the
                      reading''s full identifier is used. Default: "{device}_{source}_{type}".
                      Placeholders: {device}, {source}, {outlet}, {type}, {name},
                      {number}, {units}.'
                    nullable: true
                    type: string
                  MqttBaseTopic:
                    description: 'The text that fills {base} in MqttTopicTemplate.
                      Default: "emon".'
                    nullable: true
                    pattern: ^[^#+]*$
                    type: string
                  MqttTopicTemplate:
                    description: 'The topic of the inputs. With {device}, each device
                      has a message of its own. Default: "{base}/{node}". Placeholders:
                      {base}, {node}, {device}.'
                    nullable: true
                    pattern: ^[^#+]*$
                    type: string
                  Node:
                    description: 'The node that the inputs belong to. Default: "rpdu2mqtt".'
                    nullable: true
                    type: string
                  NodeTags:
                    description: The energy-flow nodes to export.
                    nullable: true
                    properties:
                      Exclude:
                        description: No node with one of these tags.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      Include:
                        description: Only nodes with one of these tags. If none is
                          listed, every node is included.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-preserve-unknown-fields: true
                  Path:
                    description: 'The path of the input API, appended to Url. Default:
                      "input/post".'
                    nullable: true
                    type: string
                  Source:
                    description: How sources of the energy flow read feeds. They use
                      Url and ApiKey, even if Enabled is false.
                    nullable: true
                    properties:
                      PollIntervalSeconds:
                        description: 'How often the feeds are read. Unit: s. Default:
                          30.'
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-preserve-unknown-fields: true
                  Transport:
                    description: 'Http posts to the server; Mqtt publishes on the
                      bridge''s own broker. Default: "Http".'
                    enum:
                    - Http
                    - Mqtt
                    - ""
                    type: string
                  Url:
                    description: The server's base address, for the Http transport
                      and for sources of the energy flow.
                    nullable: true
                    type: string
                type: object
              EnergyFlow:
                description: How power flows from the grid, solar and batteries to
                  the outlets. A wrong setting here gives a warning, and turns off
                  only its own part.
                nullable: true
                properties:
                  Aggregation:
                    description: How energy is counted over time.
                    nullable: true
                    properties:
                      Enabled:
                        description: Works out the energy of a node that has a source
                          of power and no energy counter.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      MaxGapSeconds:
                        description: 'The longest gap between two samples of power
                          that still counts. Unit: s. Default: 60.'
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      PeriodStartHour:
                        description: The hour at which a day begins.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      PeriodTimeZone:
                        description: The time zone of the days, such as America/Chicago.
                          If unset, it is Tariff.TimeZone, or else that of the process.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      SampleIntervalSeconds:
                        description: 'How often the totals are brought up to date.
                          Unit: s. Default: 10.'
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      TrackPeriods:
                        description: 'Exports each node''s energy of the day. Default:
                          true.'
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-preserve-unknown-fields: true
                  AutoTags:
                    description: Rules that give tags to PDUs and outlets.
                    items:
                      nullable: true
                      properties:
                        Match:
                          description: The IDs that get the tags, where * matches
                            any text, as in outlet:rack_pdu:*.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Tags:
                          description: The tags.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-preserve-unknown-fields: true
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Balance:
                    description: The nodes that stand for the whole site in Home Assistant's
                      energy dashboard. If none is listed, their Kind decides.
                    nullable: true
                    properties:
                      Battery:
                        description: The IDs of the batteries.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      Grid:
                        description: The IDs of the connections to the grid.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      Solar:
                        description: The IDs of the nodes that produce solar power.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-preserve-unknown-fields: true
                  Clamps:
                    description: The current clamps that measure the breakers of Panels.
                    items:
                      nullable: true
                      properties:
                        Breaker:
                          description: The number of the breaker.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Channel:
                          description: The ID of the node that has the clamp's readings.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Panel:
                          description: The ID of the panel.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-preserve-unknown-fields: true
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Groups:
                    description: Sums of nodes, which are published on MQTT.
                    items:
                      nullable: true
                      properties:
                        Id:
                          description: The name that its topic uses.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Kind:
                          description: 'What it is. Default: "node". One of: node,
                            panel, breaker, inverter, battery, solar, grid, load.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Label:
                          description: The name to show. If unset, it is the ID.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Members:
                          description: The IDs of its nodes.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-preserve-unknown-fields: true
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  InferFromConservation:
                    description: 'Lets the one unmeasured feeder of a node take what
                      the measured ones leave over. Default: true.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Links:
                    description: Which node feeds which. A node may have several feeders.
                      With more than 10,000 links, the energy flow is off.
                    items:
                      nullable: true
                      properties:
                        From:
                          description: The ID of the feeder.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        To:
                          description: The ID of the node that it feeds, such as pdu:rack_pdu.
                            An outlet that is named here is no longer fed by its PDU.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-preserve-unknown-fields: true
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  MqttExport:
                    description: Publishes each node on MQTT, and announces it to
                      Home Assistant.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  MqttExportTags:
                    description: The nodes that are published on MQTT.
                    nullable: true
                    properties:
                      Exclude:
                        description: No node with one of these tags.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      Include:
                        description: Only nodes with one of these tags. If none is
                          listed, every node is included.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-preserve-unknown-fields: true
                  MqttTopicTemplate:
                    description: 'The topic of each node. Default: "{parent}/energyflow/{id}".
                      Placeholders: {parent}, {id}, {label}, {kind}, {metric}, {units}.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Nodes:
                    description: The sources, panels and loads. PDUs and their outlets
                      are nodes without being listed. With more than 5,000 nodes,
                      groups and breakers together, the energy flow is off.
                    items:
                      nullable: true
                      properties:
                        Equipment:
                          description: Makes it stand for this equipment, fed by the
                            outlets of its cords.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Hidden:
                          description: Leaves it out of the diagram. It is still counted
                            and exported.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Id:
                          description: The name that links, topics and metrics use.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Kind:
                          description: 'What it is. Default: "node". One of: node,
                            panel, breaker, inverter, battery, solar, grid, load.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Label:
                          description: The name to show. If unset, it is the ID.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Mode:
                          description: 'What it carries while it has no reading. With
                            auto or residual it supplies what its targets need, and
                            residual comes first. With untracked it takes what its
                            feeder has left over. With static or none it supplies
                            nothing. Default: "auto". One of: auto, static, residual,
                            untracked, none.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Mqtt:
                          description: An older name of Sources. Both lists count.
                          items:
                            nullable: true
                            properties:
                              Accumulation:
                                description: 'Set it to period for an energy counter
                                  that the device resets each day. Default: "lifetime".
                                  One of: lifetime, period.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Connection:
                                description: The ID of an entry under Modbus.Connections.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              DataType:
                                description: 'How the register''s value is encoded.
                                  Default: "uint16". One of: uint16, int16, uint32,
                                  int32, float32.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Direction:
                                description: 'With out it is production, import or
                                  discharge, and with in it is export or charge. With
                                  split, a positive value is out and a negative one
                                  is in. Default: "out". One of: out, in, split.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Feed:
                                description: The ID of an EmonCMS feed, its name,
                                  or tag/name.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              JsonField:
                                description: The field of a JSON payload, such as
                                  ENERGY.Power. If unset, the payload is the number.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Metric:
                                description: 'What is measured. Default: "realpower".
                                  One of: realpower, apparentpower, energy, energy_d,
                                  current, voltage, frequency, powerfactor, soc, percent,
                                  temperature.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Register:
                                description: The register's address, from 0.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              RegisterType:
                                description: 'Holding registers are read with function
                                  3, and input registers with function 4. Default:
                                  "holding". One of: holding, input.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Scale:
                                description: 'The factor that the reading is multiplied
                                  by. Default: 1.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Settings:
                                description: The entity in Home Assistant.
                                nullable: true
                                properties:
                                  Entity:
                                    description: The entity's ID, such as sensor.solar_power.
                                      Its own unit is used, if it has one.
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                x-kubernetes-preserve-unknown-fields: true
                              StaleAfterSeconds:
                                description: 'The age at which a reading becomes unknown.
                                  With 0 it never does. Unit: s. Default: 900.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Topic:
                                description: The topic on the bridge's broker, without
                                  wildcards.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Type:
                                description: 'How the reading is fetched. With derived,
                                  it is worked out from the node''s other readings.
                                  Default: "mqtt". One of: mqtt, modbus, homeassistant,
                                  emoncms, derived.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Unit:
                                description: The unit of the reading, such as kW or
                                  Wh. If unset, it is W, VA, kWh, A, V, Hz, % or °C.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              WordOrder:
                                description: 'With big, the first of two registers
                                  has the high word. Default: "big". One of: big,
                                  little.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                            x-kubernetes-preserve-unknown-fields: true
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Sources:
                          description: Where its readings come from. With more than
                            32 sources on one node, the energy flow is off.
                          items:
                            nullable: true
                            properties:
                              Accumulation:
                                description: 'Set it to period for an energy counter
                                  that the device resets each day. Default: "lifetime".
                                  One of: lifetime, period.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Connection:
                                description: The ID of an entry under Modbus.Connections.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              DataType:
                                description: 'How the register''s value is encoded.
                                  Default: "uint16". One of: uint16, int16, uint32,
                                  int32, float32.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Direction:
                                description: 'With out it is production, import or
                                  discharge, and with in it is export or charge. With
                                  split, a positive value is out and a negative one
                                  is in. Default: "out". One of: out, in, split.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Feed:
                                description: The ID of an EmonCMS feed, its name,
                                  or tag/name.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              JsonField:
                                description: The field of a JSON payload, such as
                                  ENERGY.Power. If unset, the payload is the number.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Metric:
                                description: 'What is measured. Default: "realpower".
                                  One of: realpower, apparentpower, energy, energy_d,
                                  current, voltage, frequency, powerfactor, soc, percent,
                                  temperature.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Register:
                                description: The register's address, from 0.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              RegisterType:
                                description: 'Holding registers are read with function
                                  3, and input registers with function 4. Default:
                                  "holding". One of: holding, input.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Scale:
                                description: 'The factor that the reading is multiplied
                                  by. Default: 1.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Settings:
                                description: The entity in Home Assistant.
                                nullable: true
                                properties:
                                  Entity:
                                    description: The entity's ID, such as sensor.solar_power.
                                      Its own unit is used, if it has one.
                                    nullable: true
                                    x-kubernetes-preserve-unknown-fields: true
                                x-kubernetes-preserve-unknown-fields: true
                              StaleAfterSeconds:
                                description: 'The age at which a reading becomes unknown.
                                  With 0 it never does. Unit: s. Default: 900.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Topic:
                                description: The topic on the bridge's broker, without
                                  wildcards.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Type:
                                description: 'How the reading is fetched. With derived,
                                  it is worked out from the node''s other readings.
                                  Default: "mqtt". One of: mqtt, modbus, homeassistant,
                                  emoncms, derived.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Unit:
                                description: The unit of the reading, such as kW or
                                  Wh. If unset, it is W, VA, kWh, A, V, Hz, % or °C.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              WordOrder:
                                description: 'With big, the first of two registers
                                  has the high word. Default: "big". One of: big,
                                  little.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                            x-kubernetes-preserve-unknown-fields: true
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Tags:
                          description: Words by which outputs choose their nodes.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Value:
                          description: 'A fixed power, for the times without a reading.
                            Unit: W.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-preserve-unknown-fields: true
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Panels:
                    description: Electrical panels, whose breakers become nodes.
                    items:
                      nullable: true
                      properties:
                        Breakers:
                          description: Its breakers.
                          items:
                            nullable: true
                            properties:
                              Description:
                                description: The name to show.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Node:
                                description: The ID of the node that stands for it.
                                  If unset, its clamps decide.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                              Number:
                                description: Its number in the panel.
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                            x-kubernetes-preserve-unknown-fields: true
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Id:
                          description: The name that clamps and the IDs of its breakers
                            use.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Name:
                          description: The name to show.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Node:
                          description: The ID of the node that stands for the panel,
                            and feeds its breakers.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-preserve-unknown-fields: true
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Parents:
                    description: 'An older form of Links: the feeder of each node.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                x-kubernetes-preserve-unknown-fields: true
              Equipment:
                additionalProperties:
                  properties:
                    FeedsNetwork:
                      description: Set it if the bridge needs this equipment to run
                        or to reach the PDUs. It is then never switched off, and a
                        reboot is left to the PDU, which restores the power by itself.
                      nullable: true
                      type: boolean
                    Name:
                      description: The name to show. If unset, the equipment's key
                        is shown.
                      nullable: true
                      type: string
                    OffSeconds:
                      description: 'How long a reboot leaves the power off, once the
                        PDUs have reported that it is off. Unit: s. Default: 10.'
                      format: int32
                      maximum: 600
                      minimum: 0
                      nullable: true
                      type: integer
                    Outlets:
                      description: The outlets that its power cords are plugged into.
                      items:
                        properties:
                          Device:
                            description: The device's key, as "rpdu2mqtt probe" shows
                              it. It is needed only in a cluster, and for a probe.
                            nullable: true
                            type: string
                          Outlet:
                            description: The outlet's number as printed on the PDU,
                              from 1.
                            format: int32
                            maximum: 9999
                            minimum: 1
                            nullable: true
                            type: integer
                          Pdu:
                            description: The key under Pdus.
                            nullable: true
                            type: string
                        type: object
                      nullable: true
                      type: array
                    Owner:
                      description: The customer or team that the energy report charges.
                        A change applies from the next quarter of an hour, and leaves
                        earlier months as they were.
                      nullable: true
                      type: string
                    Protected:
                      description: Refuses a command to a single outlet if it would
                        cut the last live cord. Commands to the equipment as a whole
                        still work.
                      nullable: true
                      type: boolean
                  type: object
                description: The servers, switches and other things in the rack, each
                  with the outlets that feed it. The key may hold letters, digits,
                  _ and -.
                nullable: true
                type: object
              Gui:
                description: The web interface.
                nullable: true
                properties:
                  AuthType:
                    description: 'How users sign in. With None, anyone who reaches
                      the port has full control. Default: "Basic".'
                    enum:
                    - Basic
                    - Oidc
                    - None
                    - ""
                    type: string
                  Currency:
                    description: The original rPDU2MQTT's currency. It applies if
                      Tariff.Currency is unset.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  DistanceUnits:
                    description: The unit of length on floor plans. Stored, but not
                      acted on.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Enabled:
                    description: Serves the web interface.
                    nullable: true
                    type: boolean
                  EnergyPrice:
                    description: The original rPDU2MQTT's price of a kilowatt-hour.
                      It applies if Tariff.Price is unset.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Oidc:
                    description: Sign-in through an OpenID Connect provider.
                    nullable: true
                    properties:
                      AllowedGroups:
                        description: The groups whose members may sign in. They are
                          admins, unless GroupRoles gives the group another role.
                        items:
                          type: string
                        nullable: true
                        type: array
                      AllowedUsers:
                        description: 'Who may sign in as an admin: user names, verified
                          email addresses or subjects. With no users, groups or group
                          roles listed, every account at the provider is an admin.'
                        items:
                          type: string
                        nullable: true
                        type: array
                      Authority:
                        description: The provider's issuer URL.
                        nullable: true
                        type: string
                      CallbackPath:
                        description: 'The path that the provider sends users back
                          to. Default: "/signin-oidc".'
                        nullable: true
                        type: string
                      ClientId:
                        description: The client registered at the provider.
                        nullable: true
                        type: string
                      ClientSecret:
                        description: The client's secret. It also verifies ID tokens
                          signed with HS256. Better kept in the companion Secret,
                          as RPDU2MQTT_OIDC_CLIENT_SECRET.
                        nullable: true
                        type: string
                      GroupRoles:
                        additionalProperties:
                          nullable: true
                          properties:
                            Owners:
                              description: Limits it to the equipment of these owners,
                                with their energy, history and audit entries. If unset,
                                it reaches the whole rack. An empty list is refused,
                                and an admin cannot be limited.
                              items:
                                type: string
                              nullable: true
                              type: array
                            Role:
                              description: 'A viewer reads. An operator also switches
                                and runs automations. An admin also changes settings,
                                on the bridge and on the PDU, and sees logs and exports.
                                Default: "viewer".'
                              enum:
                              - viewer
                              - operator
                              - admin
                              - ""
                              type: string
                          type: object
                        description: Lets the members of each group sign in, with
                          a role. A member of several groups gets the highest of their
                          roles.
                        nullable: true
                        type: object
                      GroupsClaim:
                        description: 'The claim that lists a user''s groups. Use dots
                          to name a nested claim. Default: "groups".'
                        nullable: true
                        type: string
                      ReturnAfterSignOut:
                        description: Brings users back from the provider after they
                          sign out. First register https://YOUR-HOST/signed-out there
                          as a post-logout redirect URI.
                        nullable: true
                        type: boolean
                      Scopes:
                        description: 'The scopes to ask for, separated by spaces.
                          Default: "openid profile email".'
                        nullable: true
                        type: string
                    type: object
                  Password:
                    description: The password of Username, who is an admin. You may
                      leave it unset once Users has an admin. Better kept in the companion
                      Secret, as RPDU2MQTT_GUI_PASSWORD.
                    nullable: true
                    type: string
                  Port:
                    description: 'The port of the web interface. Default: 8080.'
                    format: int32
                    maximum: 65535
                    minimum: 0
                    nullable: true
                    type: integer
                  ShowProjectLink:
                    description: 'Shows a link to the project''s page. Default: true.'
                    nullable: true
                    type: boolean
                  TemperatureUnits:
                    description: The unit of temperature on floor plans. Stored, but
                      not acted on.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Tls:
                    description: Serves the web interface over HTTPS.
                    nullable: true
                    properties:
                      CertFile:
                        description: A PEM file with the certificate and its chain.
                          If set, the port speaks only HTTPS. A renewed file is picked
                          up without a restart.
                        nullable: true
                        type: string
                      KeyFile:
                        description: A PEM file with the certificate's private key.
                        nullable: true
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: CertFile and KeyFile must be set together
                      rule: (has(self.CertFile) && size(self.CertFile) > 0) == (has(self.KeyFile)
                        && size(self.KeyFile) > 0)
                  Username:
                    description: 'The user name that goes with Password. Default:
                      "admin".'
                    nullable: true
                    type: string
                  Users:
                    additionalProperties:
                      properties:
                        Owners:
                          description: Limits it to the equipment of these owners,
                            with their energy, history and audit entries. If unset,
                            it reaches the whole rack. An empty list is refused, and
                            an admin cannot be limited.
                          items:
                            type: string
                          nullable: true
                          type: array
                        Password:
                          description: The password, or its bcrypt hash as "htpasswd
                            -nB" prints it after the colon. The web interface stores
                            only the hash. Better kept in the companion Secret, as
                            RPDU2MQTT_USER_{instance}_PASSWORD.
                          nullable: true
                          type: string
                        Role:
                          description: 'A viewer reads. An operator also switches
                            and runs automations. An admin also changes settings,
                            on the bridge and on the PDU, and sees logs and exports.
                            Default: "viewer".'
                          enum:
                          - viewer
                          - operator
                          - admin
                          - ""
                          type: string
                      type: object
                    description: The people who sign in with a password, by user name.
                      With any, browsers get a sign-in page in place of their own
                      prompt.
                    nullable: true
                    type: object
                type: object
              Health:
                description: The liveness and readiness endpoints.
                nullable: true
                properties:
                  Enabled:
                    description: 'Serves /healthz, /readyz and /health/integrations.
                      Default: true.'
                    nullable: true
                    type: boolean
                  Port:
                    description: 'The port of the health endpoints. Default: 8081.'
                    format: int32
                    maximum: 65535
                    minimum: 0
                    nullable: true
                    type: integer
                type: object
              History:
                description: Upstream's stores of history. This bridge uses Storage.
                  Stored, but not acted on.
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              HomeAssistant:
                description: Announces devices and entities to Home Assistant through
                  MQTT discovery.
                nullable: true
                properties:
                  DiscoveryEnabled:
                    description: Publishes MQTT discovery messages. Turning it off
                      does not remove the entities that Home Assistant already has.
                    nullable: true
                    type: boolean
                  DiscoveryInterval:
                    description: 'How often unchanged discovery messages are sent
                      again. At zero or less, they are sent only when the bridge connects,
                      when they change and when Home Assistant starts. Unit: s.'
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    nullable: true
                    type: integer
                  DiscoveryRetain:
                    description: 'Publishes discovery messages as retained messages.
                      Default: true.'
                    nullable: true
                    type: boolean
                  DiscoveryTopic:
                    description: 'The discovery prefix that Home Assistant listens
                      on. Default: "homeassistant".'
                    nullable: true
                    pattern: ^[^#+]*$
                    type: string
                  EnergyDashboard:
                    description: Keeps Home Assistant's energy dashboard in step with
                      the energy flow.
                    nullable: true
                    properties:
                      Apply:
                        description: Also makes those changes. Set it once you have
                          seen them, in the log or with the test button.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      Enabled:
                        description: Compares the dashboard with the energy flow,
                          and logs what would change.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      EnergyMeasurementType:
                        description: 'The type of a PDU''s reading that holds its
                          energy, and that metric''s name in the outputs of the energy
                          flow. Default: "energy".'
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      ExcludeDeviceKinds:
                        description: 'The kinds of node that are not listed as devices.
                          Default: ["grid","solar","battery","inverter"].'
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      NodeTags:
                        description: The nodes that are added to the dashboard.
                        nullable: true
                        properties:
                          Exclude:
                            description: No node with one of these tags.
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                          Include:
                            description: Only nodes with one of these tags. If none
                              is listed, every node is included.
                            nullable: true
                            x-kubernetes-preserve-unknown-fields: true
                        x-kubernetes-preserve-unknown-fields: true
                      Token:
                        description: A long-lived access token. If unset, it is HomeAssistant.Token.
                          Better kept in the companion Secret, as RPDU2MQTT_HASS_TOKEN.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      Url:
                        description: The address of Home Assistant. If unset, it is
                          HomeAssistant.Url.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-preserve-unknown-fields: true
                  GroupMemberNameTemplate:
                    description: 'The template for the name of the switch that a OneView
                      group has for each of its outlets. Default: "{device} — Outlet
                      {number} ({outlet})". Placeholders: {device}, {number}, {outlet},
                      {group}.'
                    nullable: true
                    type: string
                  GroupMemberObjectIdTemplate:
                    description: 'The template for the entity ID of the switch that
                      a OneView group has for each of its outlets. Default: "{serial}_outlet_{number}".
                      Placeholders: {serial}, {number}, {device}, {group}.'
                    nullable: true
                    type: string
                  SensorExpireAfterSeconds:
                    description: 'How long Home Assistant waits for a new value before
                      it marks a sensor as unavailable. At zero or less, values never
                      expire. Unit: s. Default: 300.'
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    nullable: true
                    type: integer
                  Token:
                    description: A long-lived access token of Home Assistant, for
                      the energy dashboard and for sources of the energy flow. Better
                      kept in the companion Secret, as RPDU2MQTT_HASS_TOKEN.
                    nullable: true
                    type: string
                  Url:
                    description: The address of Home Assistant, such as http://homeassistant.local:8123,
                      for the energy dashboard and for sources of the energy flow.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              Logging:
                description: Where log messages go.
                nullable: true
                properties:
                  Console:
                    description: Logs to standard output.
                    nullable: true
                    properties:
                      Enabled:
                        description: 'Writes log messages to standard output. Default:
                          true.'
                        nullable: true
                        type: boolean
                      Format:
                        description: 'The layout of a line, as a Serilog output template.
                          Syslog does not use it. Default: "[{Timestamp:HH:mm:ss}
                          {Level:u3}] {Message:lj}{NewLine}{Exception}". Placeholders:
                          {Timestamp}, {Level}, {Message}, {NewLine}, {Exception}.'
                        nullable: true
                        type: string
                      Json:
                        description: Writes each message as one JSON object, in place
                          of Format.
                        nullable: true
                        type: boolean
                      Severity:
                        description: 'The minimum level of the messages that are logged.
                          Default: "Information".'
                        enum:
                        - Verbose
                        - Debug
                        - Information
                        - Warning
                        - Error
                        - Fatal
                        - ""
                        type: string
                    type: object
                  File:
                    description: Logs to a file that rolls over by date.
                    nullable: true
                    properties:
                      Enabled:
                        description: Writes log messages to a file.
                        nullable: true
                        type: boolean
                      FileRetention:
                        description: 'How many files are kept. Zero or less keeps
                          them all. Default: 30.'
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        nullable: true
                        type: integer
                      FileRollover:
                        description: 'How often a new file is started. Default: "Day".'
                        enum:
                        - Infinite
                        - Year
                        - Month
                        - Day
                        - Hour
                        - Minute
                        - ""
                        type: string
                      Format:
                        description: 'The layout of a line, as a Serilog output template.
                          Syslog does not use it. Default: "[{Timestamp:HH:mm:ss}
                          {Level:u3}] {Message:lj}{NewLine}{Exception}". Placeholders:
                          {Timestamp}, {Level}, {Message}, {NewLine}, {Exception}.'
                        nullable: true
                        type: string
                      Json:
                        description: Writes each message as one JSON object, in place
                          of Format.
                        nullable: true
                        type: boolean
                      Path:
                        description: The path of the log file. Each file's date is
                          inserted before the extension.
                        nullable: true
                        type: string
                      Severity:
                        description: 'The minimum level of the messages that are logged.
                          Default: "Information".'
                        enum:
                        - Verbose
                        - Debug
                        - Information
                        - Warning
                        - Error
                        - Fatal
                        - ""
                        type: string
                    type: object
                  LogFilePath:
                    description: 'Deprecated: No release has used this setting. The
                      log file is File.Path.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Syslog:
                    description: Logs to a syslog server.
                    nullable: true
                    properties:
                      AppName:
                        description: 'The application name on each message. Default:
                          "rPDU2MQTT".'
                        nullable: true
                        type: string
                      Enabled:
                        description: Sends log messages to a syslog server.
                        nullable: true
                        type: boolean
                      Format:
                        description: 'The layout of a line, as a Serilog output template.
                          Syslog does not use it. Default: "[{Timestamp:HH:mm:ss}
                          {Level:u3}] {Message:lj}{NewLine}{Exception}". Placeholders:
                          {Timestamp}, {Level}, {Message}, {NewLine}, {Exception}.'
                        nullable: true
                        type: string
                      Host:
                        description: The server's name or address.
                        nullable: true
                        type: string
                      Port:
                        description: 'The server''s port. Default: 514.'
                        format: int32
                        maximum: 65535
                        minimum: 0
                        nullable: true
                        type: integer
                      Protocol:
                        description: 'The transport. Default: "UDP".'
                        enum:
                        - UDP
                        - TCP
                        - ""
                        type: string
                      Severity:
                        description: 'The minimum level of the messages that are logged.
                          Default: "Information".'
                        enum:
                        - Verbose
                        - Debug
                        - Information
                        - Warning
                        - Error
                        - Fatal
                        - ""
                        type: string
                    type: object
                type: object
              MQTT:
                description: The broker that readings are published to and commands
                  come from. Home Assistant needs one; Prometheus and the web interface
                  do not.
                nullable: true
                properties:
                  ClientID:
                    description: 'The prefix of the MQTT client ID. The bridge appends
                      a random UUID. Default: "rpdu2mqtt".'
                    nullable: true
                    type: string
                  Connection:
                    description: How to reach the broker.
                    nullable: true
                    properties:
                      CaFile:
                        description: A PEM file with the certificates to trust, in
                          place of the system's.
                        nullable: true
                        type: string
                      CaSecret:
                        description: A Secret in the RpduConfig's namespace whose
                          ca.crt holds the certificates to trust, such as the copy
                          that an RpduProjection makes. While it is missing, the connection
                          fails.
                        nullable: true
                        pattern: ^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$
                        type: string
                      CertFile:
                        description: A PEM file with the client certificate to present.
                          Needs KeyFile.
                        nullable: true
                        type: string
                      Host:
                        description: The broker's name or address. A URL or host:port
                          also sets Scheme and Port. Leave it empty to run without
                          MQTT.
                        nullable: true
                        type: string
                      KeyFile:
                        description: A PEM file with the private key of CertFile.
                        nullable: true
                        type: string
                      LegacyTls:
                        description: 'Also accepts what old devices offer: TLS 1.0
                          and 1.1, RSA key exchange, weak ciphers, and a certificate
                          that has only a common name.'
                        nullable: true
                        type: boolean
                      Port:
                        description: 'The broker''s port. If unset, it depends on
                          Scheme: mqtt 1883, mqtts 8883, ws 8000, wss 8884.'
                        format: int32
                        maximum: 65535
                        minimum: 0
                        nullable: true
                        type: integer
                      Scheme:
                        description: 'The transport. If unset, it depends on Port:
                          mqtts for 8883, ws for 8000, wss for 8884, and mqtt for
                          any other. WebSockets use the path in Host, or else /mqtt.
                          Old values that count as unset: http, https.'
                        enum:
                        - mqtt
                        - mqtts
                        - ws
                        - wss
                        - http
                        - https
                        - ""
                        type: string
                      ServerName:
                        description: The name to expect in the server's certificate,
                          if it differs from Host.
                        nullable: true
                        type: string
                      Timeout:
                        description: 'How long to wait for a connection to the broker.
                          Unit: s. Default: 15.'
                        format: int32
                        maximum: 3600
                        minimum: 1
                        nullable: true
                        type: integer
                      ValidateCertificate:
                        description: 'Checks the server''s TLS certificate. False
                          accepts any certificate. Default: true.'
                        nullable: true
                        type: boolean
                    type: object
                    x-kubernetes-validations:
                    - message: CertFile and KeyFile must be set together
                      rule: (has(self.CertFile) && size(self.CertFile) > 0) == (has(self.KeyFile)
                        && size(self.KeyFile) > 0)
                  Credentials:
                    description: The login at the broker.
                    nullable: true
                    properties:
                      Password:
                        description: The password at the broker. Better kept in the
                          companion Secret, as RPDU2MQTT_MQTT_PASSWORD.
                        nullable: true
                        type: string
                      Username:
                        description: The user name at the broker. Better kept in the
                          companion Secret, as RPDU2MQTT_MQTT_USERNAME.
                        nullable: true
                        type: string
                    type: object
                  ImportProfiles:
                    description: Profiles for importing MQTT topics into the energy-flow
                      graph. Stored, but not acted on.
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  KeepAlive:
                    description: 'The MQTT keep-alive interval: how long the connection
                      may be idle before the bridge sends a ping. Unit: s. Default:
                      60.'
                    format: int32
                    maximum: 2147483647
                    minimum: 1
                    nullable: true
                    type: integer
                  LastWill:
                    description: 'Publishes online or offline to the Status topic.
                      If the bridge crashes, the broker publishes offline as its last
                      will. Default: true.'
                    nullable: true
                    type: boolean
                  MessageTimestamp:
                    description: 'Adds the time of the reading to messages: as the
                      MQTT 5 user property "timestamp", or by turning measurements
                      into JSON with "value" and "timestamp". Default: "None".'
                    enum:
                    - None
                    - UserProperty
                    - Payload
                    - ""
                    type: string
                  ParentTopic:
                    description: 'The root of the topic tree. It may have several
                      levels, and no wildcard. Default: "rPDU2MQTT".'
                    nullable: true
                    pattern: ^[^#+]*$
                    type: string
                  PublishOnChange:
                    description: Publishes a reading only when it has changed. All
                      readings are still sent when the bridge connects, when Home
                      Assistant starts, and often enough that its sensors do not expire.
                    nullable: true
                    type: boolean
                  PublishTimeoutSeconds:
                    description: 'How long to wait for the broker to acknowledge a
                      message. Unit: s. Default: 15.'
                    format: int32
                    maximum: 600
                    minimum: 1
                    nullable: true
                    type: integer
                  Qos:
                    description: 'The MQTT quality of service (QoS) of periodic readings.
                      At 0 the broker sends no acknowledgements, which saves CPU time
                      and traffic, and the next poll replaces a lost message. Status,
                      discovery and the echo of a command always use 1. Default: 1.'
                    format: int32
                    maximum: 1
                    minimum: 0
                    nullable: true
                    type: integer
                type: object
              Modbus:
                description: The Modbus devices that sources of the energy flow read.
                nullable: true
                properties:
                  Connections:
                    description: The devices. The bridge only reads them.
                    items:
                      nullable: true
                      properties:
                        Enabled:
                          description: 'Set it to false to leave the device alone.
                            Default: true.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Framing:
                          description: 'The protocol. With auto, tcp is tried first,
                            and then rtu-over-tcp. Default: "auto". One of: auto,
                            tcp, rtu-over-tcp.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Host:
                          description: The name or address of the device or its gateway.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Id:
                          description: The name that sources use.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Name:
                          description: The name to show.
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        PollIntervalSeconds:
                          description: 'How often it is read. Unit: s. Default: 10.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        Port:
                          description: 'Its TCP port. Default: 502.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        TimeoutMs:
                          description: 'How long to wait for one answer. Unit: ms.
                            Default: 1500.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                        UnitId:
                          description: 'The device''s address on its bus. Default:
                            1.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-preserve-unknown-fields: true
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                x-kubernetes-preserve-unknown-fields: true
              Mqtt:
                description: 'Deprecated: An old spelling of MQTT. Use MQTT.'
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              Notifications:
                additionalProperties:
                  properties:
                    Events:
                      description: The events that are sent here. If none is listed,
                        all are.
                      items:
                        enum:
                        - Pdu
                        - Alarm
                        - Capacity
                        - Redundancy
                        - Battery
                        - Automation
                        type: string
                      nullable: true
                      type: array
                    Token:
                      description: The bearer token that the server asks for, if any.
                        Better kept in the companion Secret, as RPDU2MQTT_NOTIFICATION_{instance}_TOKEN.
                      nullable: true
                      type: string
                    Type:
                      description: 'A webhook gets each notification as JSON, and
                        ntfy gets it as a message to a topic. Default: "Webhook".'
                      enum:
                      - Webhook
                      - Ntfy
                      - ""
                      type: string
                    Url:
                      description: The address of the webhook or of the ntfy topic,
                        such as https://ntfy.example.com/rack. Better kept in the
                        companion Secret, as RPDU2MQTT_NOTIFICATION_{instance}_URL.
                      nullable: true
                      type: string
                  type: object
                description: Where notifications are sent, each under a name of your
                  choice.
                nullable: true
                type: object
              Operator:
                description: Checks for new releases and updates the bridge's Deployment.
                  It works only in an RpduConfig.
                nullable: true
                properties:
                  AutoUpdate:
                    description: Rolls an update out as soon as it is found.
                    nullable: true
                    type: boolean
                  CheckForUpdates:
                    description: 'Looks for newer releases in the image''s registry.
                      Default: true.'
                    nullable: true
                    type: boolean
                  CheckIntervalHours:
                    description: 'The time between two checks. Less than 1 counts
                      as 1. Unit: h. Default: 6.'
                    format: int32
                    maximum: 2147483647
                    minimum: -2147483648
                    nullable: true
                    type: integer
                  Enabled:
                    description: Lets the operator check for updates and update the
                      bridge's Deployments. It needs an RpduConfig and the chart's
                      operator.enabled.
                    nullable: true
                    type: boolean
                  Policy:
                    description: 'The largest version step that counts as an update.
                      Default: "Minor".'
                    enum:
                    - Patch
                    - Minor
                    - Major
                    - ""
                    type: string
                  Registry:
                    description: The registry to list tags in. If unset, it is taken
                      from RPDU2MQTT_IMAGE. It affects only the update check, and
                      not where the image is pulled from.
                    nullable: true
                    type: string
                  Repository:
                    description: The repository to list tags of. If unset, it is taken
                      from RPDU2MQTT_IMAGE. It affects only the update check, and
                      not where the image is pulled from.
                    nullable: true
                    type: string
                type: object
              Overrides:
                description: Renames or hides devices, outlets, measurements and groups,
                  on all instances.
                nullable: true
                properties:
                  Devices:
                    additionalProperties:
                      nullable: true
                      properties:
                        Enabled:
                          description: 'Set it to false to hide this item, and everything
                            that belongs to it, from every output. The root cannot
                            be hidden. Default: true.'
                          nullable: true
                          type: boolean
                        ID:
                          description: The name used in entity IDs, metric labels
                            and EmonCMS keys.
                          nullable: true
                          type: string
                        Make:
                          description: The manufacturer shown in Home Assistant, for
                            a device, outlet or group.
                          nullable: true
                          type: string
                        Model:
                          description: The model shown in Home Assistant, for a device,
                            outlet or group.
                          nullable: true
                          type: string
                        Name:
                          description: The display name.
                          nullable: true
                          type: string
                        Outlets:
                          additionalProperties:
                            nullable: true
                            properties:
                              Enabled:
                                description: 'Set it to false to hide this item, and
                                  everything that belongs to it, from every output.
                                  The root cannot be hidden. Default: true.'
                                nullable: true
                                type: boolean
                              ID:
                                description: The name used in entity IDs, metric labels
                                  and EmonCMS keys.
                                nullable: true
                                type: string
                              Locked:
                                description: Refuses every command that would switch
                                  the outlet off, reboot it or set its power-on action
                                  to "off". Set it on the outlets that power the PDU's
                                  own network equipment.
                                nullable: true
                                type: boolean
                              Make:
                                description: The manufacturer shown in Home Assistant,
                                  for a device, outlet or group.
                                nullable: true
                                type: string
                              Model:
                                description: The model shown in Home Assistant, for
                                  a device, outlet or group.
                                nullable: true
                                type: string
                              Name:
                                description: The display name.
                                nullable: true
                                type: string
                              enabled:
                                description: 'Deprecated: An old spelling of Enabled.
                                  Use Enabled.'
                                nullable: true
                                x-kubernetes-preserve-unknown-fields: true
                            type: object
                          description: Outlets, by the number printed on the PDU,
                            from 1.
                          nullable: true
                          type: object
                        enabled:
                          description: 'Deprecated: An old spelling of Enabled. Use
                            Enabled.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                    description: Devices, by the 16-digit key that "rpdu2mqtt probe"
                      shows.
                    nullable: true
                    type: object
                  Measurements:
                    additionalProperties:
                      nullable: true
                      properties:
                        Enabled:
                          description: 'Set it to false to hide this item, and everything
                            that belongs to it, from every output. The root cannot
                            be hidden. Default: true.'
                          nullable: true
                          type: boolean
                        ID:
                          description: The name used in entity IDs, metric labels
                            and EmonCMS keys.
                          nullable: true
                          type: string
                        Make:
                          description: The manufacturer shown in Home Assistant, for
                            a device, outlet or group.
                          nullable: true
                          type: string
                        Model:
                          description: The model shown in Home Assistant, for a device,
                            outlet or group.
                          nullable: true
                          type: string
                        Name:
                          description: The display name.
                          nullable: true
                          type: string
                        enabled:
                          description: 'Deprecated: An old spelling of Enabled. Use
                            Enabled.'
                          nullable: true
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                    description: Measurements of all outlets and circuits, by type
                      in the PDU's own spelling, such as realPower. The ID also replaces
                      {type} in Prometheus and EmonCMS names.
                    nullable: true
                    type: object
                  OneviewGroups:
                    description: The groups of a OneView cluster.
                    nullable: true
                    properties:
                      Measurements:
                        additionalProperties:
                          nullable: true
                          properties:
                            Enabled:
                              description: 'Set it to false to hide this item, and
                                everything that belongs to it, from every output.
                                The root cannot be hidden. Default: true.'
                              nullable: true
                              type: boolean
                            ID:
                              description: The name used in entity IDs, metric labels
                                and EmonCMS keys.
                              nullable: true
                              type: string
                            Make:
                              description: The manufacturer shown in Home Assistant,
                                for a device, outlet or group.
                              nullable: true
                              type: string
                            Model:
                              description: The model shown in Home Assistant, for
                                a device, outlet or group.
                              nullable: true
                              type: string
                            Name:
                              description: The display name.
                              nullable: true
                              type: string
                            enabled:
                              description: 'Deprecated: An old spelling of Enabled.
                                Use Enabled.'
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                        description: The roll-up measurements of all groups, by type.
                        nullable: true
                        type: object
                      Overrides:
                        additionalProperties:
                          nullable: true
                          properties:
                            Enabled:
                              description: 'Set it to false to hide this item, and
                                everything that belongs to it, from every output.
                                The root cannot be hidden. Default: true.'
                              nullable: true
                              type: boolean
                            ID:
                              description: The name used in entity IDs, metric labels
                                and EmonCMS keys.
                              nullable: true
                              type: string
                            Make:
                              description: The manufacturer shown in Home Assistant,
                                for a device, outlet or group.
                              nullable: true
                              type: string
                            Model:
                              description: The model shown in Home Assistant, for
                                a device, outlet or group.
                              nullable: true
                              type: string
                            Name:
                              description: The display name.
                              nullable: true
                              type: string
                            enabled:
                              description: 'Deprecated: An old spelling of Enabled.
                                Use Enabled.'
                              nullable: true
                              x-kubernetes-preserve-unknown-fields: true
                          type: object
                        description: Groups, matched by label, then key, then name.
                        nullable: true
                        type: object
                    type: object
                  Outlets:
                    description: 'Deprecated: Not read since release 1.0.0. Move its
                      entries to Devices.<device>.Outlets, which renames those outlets''
                      entities.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  PDU:
                    description: The parent of all devices. Its ID is the prefix of
                      every identifier, so changing it creates new entities in Home
                      Assistant. The ID may hold letters, digits, _ and -.
                    nullable: true
                    properties:
                      Enabled:
                        description: 'Set it to false to hide this item, and everything
                          that belongs to it, from every output. The root cannot be
                          hidden. Default: true.'
                        nullable: true
                        type: boolean
                      ID:
                        description: The name used in entity IDs, metric labels and
                          EmonCMS keys.
                        nullable: true
                        type: string
                      Make:
                        description: The manufacturer shown in Home Assistant, for
                          a device, outlet or group.
                        nullable: true
                        type: string
                      Model:
                        description: The model shown in Home Assistant, for a device,
                          outlet or group.
                        nullable: true
                        type: string
                      Name:
                        description: The display name.
                        nullable: true
                        type: string
                      enabled:
                        description: 'Deprecated: An old spelling of Enabled. Use
                          Enabled.'
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    type: object
                  rPDU2MQTT:
                    description: 'Deprecated: No release has used this setting. The
                      root''s override is Overrides.PDU.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              PDU:
                description: 'Deprecated: The single PDU of releases up to 1.0.0.
                  Use Pdus.default.'
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              Pdu:
                description: 'Deprecated: The single PDU of releases up to 1.0.0.
                  Use Pdus.default.'
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              Pdus:
                additionalProperties:
                  properties:
                    ActionsEnabled:
                      description: Lets commands switch this instance's outlets and
                        change their settings.
                      nullable: true
                      type: boolean
                    Connection:
                      description: How to reach the PDU.
                      nullable: true
                      properties:
                        CaFile:
                          description: A PEM file with the certificates to trust,
                            in place of the system's.
                          nullable: true
                          type: string
                        CaSecret:
                          description: A Secret in the RpduConfig's namespace whose
                            ca.crt holds the certificates to trust, such as the copy
                            that an RpduProjection makes. While it is missing, the
                            connection fails.
                          nullable: true
                          pattern: ^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$
                          type: string
                        Host:
                          description: The PDU's name or address. A URL or host:port
                            also sets Scheme and Port. For any vendor but Geist, start
                            it with snmp://. For a UPS on a NUT server, write nut://host/ups.
                          nullable: true
                          type: string
                        LegacyTls:
                          description: 'Also accepts what old devices offer: TLS 1.0
                            and 1.1, RSA key exchange, weak ciphers, and a certificate
                            that has only a common name.'
                          nullable: true
                          type: boolean
                        Port:
                          description: 'The PDU''s port. If unset, it depends on Scheme:
                            http 80, https 443, snmp 161, nut 3493.'
                          format: int32
                          maximum: 65535
                          minimum: 0
                          nullable: true
                          type: integer
                        Scheme:
                          description: 'The protocol: http or https for a Geist PDU,
                            snmp for any other, and nut for a UPS on a NUT server.
                            If unset, it is https on port 443 and http on any other.'
                          enum:
                          - http
                          - https
                          - snmp
                          - nut
                          - ""
                          type: string
                        ServerName:
                          description: The name to expect in the server's certificate,
                            if it differs from Host.
                          nullable: true
                          type: string
                        Timeout:
                          description: 'How long to wait for the PDU to answer one
                            request. Unit: s. Default: 15.'
                          format: int32
                          maximum: 3600
                          minimum: 1
                          nullable: true
                          type: integer
                        Ups:
                          description: The name of the UPS on the NUT server, unless
                            Host ends in it. It may be left out if the server has
                            only one.
                          nullable: true
                          type: string
                        ValidateCertificate:
                          description: 'Checks the server''s TLS certificate. False
                            accepts any certificate. Default: true.'
                          nullable: true
                          type: boolean
                      type: object
                    Credentials:
                      description: The login at a Geist PDU. Needed for writes, and
                        for reads when guest access is off.
                      nullable: true
                      properties:
                        Password:
                          description: The password at the PDU. Better kept in the
                            companion Secret, as RPDU2MQTT_PDU_{instance}_PASSWORD.
                          nullable: true
                          type: string
                        Username:
                          description: The user name at the PDU. In a OneView cluster
                            it must exist on every member. Better kept in the companion
                            Secret, as RPDU2MQTT_PDU_{instance}_USERNAME.
                          nullable: true
                          type: string
                      type: object
                    EmonCmsTag:
                      description: The EmonCMS feed tag of this PDU. Stored, but not
                        acted on.
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    EmonCmsVirtualTag:
                      description: The EmonCMS virtual feed tag of this PDU. Stored,
                        but not acted on.
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    Enable_Actions:
                      description: 'Deprecated: An old spelling of ActionsEnabled.
                        If both are set, this one is used. Use ActionsEnabled.'
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    ForbidEnergyReset:
                      description: Refuses the action resetStats, which sets an outlet's
                        energy meter back to zero.
                      nullable: true
                      type: boolean
                    PollInterval:
                      description: 'How often the PDU is polled. Unit: s. Default:
                        5.'
                      format: int32
                      maximum: 2147483647
                      minimum: 1
                      nullable: true
                      type: integer
                    RemapMake:
                      description: 'Deprecated: The spelling of RemapManufacturer
                        in config.yaml. Use RemapManufacturer.'
                      nullable: true
                      x-kubernetes-preserve-unknown-fields: true
                    RemapManufacturer:
                      description: Shows "Outlet" or "Oneview Group" as the manufacturer
                        in Home Assistant. The primary PDU's value applies to all
                        instances.
                      nullable: true
                      type: boolean
                    RemapModel:
                      description: In Home Assistant, shows where an outlet or group
                        belongs as its model, in place of the hardware model. The
                        primary PDU's value applies to all instances.
                      nullable: true
                      type: boolean
                    Snmp:
                      description: The SNMP version and login, for a PDU or UPS whose
                        Scheme is snmp.
                      nullable: true
                      properties:
                        AuthPassword:
                          description: The v3 user's authentication password. If unset,
                            messages are not authenticated. Better kept in the companion
                            Secret, as RPDU2MQTT_PDU_{instance}_SNMP_AUTH_PASSWORD.
                          nullable: true
                          type: string
                        AuthProtocol:
                          description: 'The hash that authenticates the v3 user. Default:
                            "SHA".'
                          enum:
                          - MD5
                          - SHA
                          - SHA224
                          - SHA256
                          - SHA384
                          - SHA512
                          - ""
                          type: string
                        Community:
                          description: The read community, for SNMP v1 and v2c. If
                            unset, it is "public". Better kept in the companion Secret,
                            as RPDU2MQTT_PDU_{instance}_SNMP_COMMUNITY.
                          nullable: true
                          type: string
                        Context:
                          description: The v3 context name. Most PDUs have none.
                          nullable: true
                          type: string
                        PrivPassword:
                          description: The v3 user's privacy password. If unset, messages
                            are not encrypted. Better kept in the companion Secret,
                            as RPDU2MQTT_PDU_{instance}_SNMP_PRIV_PASSWORD.
                          nullable: true
                          type: string
                        PrivProtocol:
                          description: 'The cipher that encrypts v3 messages. AES192
                            and AES256 use the Blumenthal key extension. The variants
                            that end in C use the Reeder key extension, as Cisco devices
                            do. Default: "AES".'
                          enum:
                          - DES
                          - AES
                          - AES192
                          - AES256
                          - AES192C
                          - AES256C
                          - ""
                          type: string
                        Profile:
                          description: 'The name of the vendor profile to read the
                            PDU with: a built-in one, or a key of SnmpProfiles. If
                            unset, the vendor is detected.'
                          nullable: true
                          type: string
                        ProfileFile:
                          description: A YAML file with your own vendor profile for
                            this PDU.
                          nullable: true
                          type: string
                        Username:
                          description: The SNMPv3 user name.
                          nullable: true
                          type: string
                        Version:
                          description: 'The SNMP version that is enabled on the PDU.
                            Only v3 encrypts its traffic. Default: "v2c".'
                          enum:
                          - v1
                          - v2c
                          - v3
                          - ""
                          type: string
                        WriteCommunity:
                          description: The write community, for switching outlets
                            over SNMP v1 and v2c. If unset, Community is used. Better
                            kept in the companion Secret, as RPDU2MQTT_PDU_{instance}_SNMP_WRITE_COMMUNITY.
                          nullable: true
                          type: string
                      type: object
                  type: object
                description: The PDUs to poll, by instance name. The one named "default",
                  or else the first, is the primary.
                nullable: true
                type: object
              PlanStorage:
                description: Where floor plans are stored. Stored, but not acted on.
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              Plugins:
                description: Settings of .NET plugins. Stored, but not acted on.
                nullable: true
                x-kubernetes-preserve-unknown-fields: true
              Prometheus:
                description: Exports readings as Prometheus metrics.
                nullable: true
                properties:
                  Enabled:
                    description: 'Deprecated: An old name of Exporter. True turns
                      the exporter on, and false has no effect. Use Exporter.'
                    nullable: true
                    x-kubernetes-preserve-unknown-fields: true
                  Exporter:
                    description: Serves /metrics for Prometheus to scrape.
                    nullable: true
                    type: boolean
                  FlowSeries:
                    description: 'Exports the power and energy of each node of the
                      energy flow, which includes every PDU and outlet. Default: true.'
                    nullable: true
                    type: boolean
                  Labels:
                    description: 'The labels of a reading''s metric. Both pdu and
                      instance hold the PDU''s instance name. Prefer pdu, since Prometheus
                      has an instance label of its own. Default: ["device","source","units"].'
                    items:
                      enum:
                      - device
                      - device_name
                      - source
                      - name
                      - number
                      - type
                      - type_name
                      - units
                      - instance
                      - hierarchy
                      - pdu
                      type: string
                    nullable: true
                    type: array
                  MetricNameTemplate:
                    description: 'The template for metric names. The result is reduced
                      to lower-case ASCII letters, digits and _. Default: "rpdu2mqtt_{type}".
                      Placeholders: {type}, {device}, {source}, {outlet}, {units}.'
                    nullable: true
                    type: string
                  NodeTags:
                    description: The energy-flow nodes to export.
                    nullable: true
                    properties:
                      Exclude:
                        description: No node with one of these tags.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                      Include:
                        description: Only nodes with one of these tags. If none is
                          listed, every node is included.
                        nullable: true
                        x-kubernetes-preserve-unknown-fields: true
                    x-kubernetes-preserve-unknown-fields: true
                  Port:
                    description: 'The port of /metrics. Default: 9184.'
                    format: int32
                    maximum: 65535
                    minimum: 0
                    nullable: true
                    type: integer
                  Pushgateway:
                    description: Pushes the same metrics to a Pushgateway, with or
                      without Exporter.
                    nullable: true
                    properties:
                      Enabled:
                        description: Pushes metrics.
                        nullable: true
                        type: boolean
                      IntervalSeconds:
                        description: 'The time between two pushes. At zero or less,
                          the primary PDU''s poll interval is used. Unit: s.'
                        format: int32
                        maximum: 2147483647
                        minimum: -2147483648
                        nullable: true
                        type: integer
                      Job:
                        description: 'The job label of the pushed metrics. Default:
                          "rpdu2mqtt".'
                        nullable: true
                        type: string
                      Url:
                        description: The Pushgateway's address, such as http://pushgateway:9091/metrics.
                        nullable: true
                        type: string
                    type: object
                type: object
              SnmpProfiles:
                additionalProperties:
                  nullable: true
                  type: string
                description: Vendor profiles of your own for SNMP devices, each as
                  YAML text under its name. They are detected like the built-in ones,
                  and replace one that has the same name.
                nullable: true
                type: object
              Storage:
                description: Keeps history, energy and the audit trail in a database.
                  It needs no set-up.
                nullable: true
                properties:
                  Directory:
                    description: The folder of the built-in SQLite database. If unset,
                      it is RPDU2MQTT_DATA_DIRECTORY, else systemd's STATE_DIRECTORY,
                      else the folder of the config file.
                    nullable: true
                    type: string
                  Enabled:
                    description: 'Keeps history, energy and the audit trail. Without
                      it, the web interface shows only the last hour''s power and
                      the latest commands. Default: true.'
                    nullable: true
                    type: boolean
                  Retention:
                    description: How long each kind of record is kept. Energy is kept
                      for good.
                    nullable: true
                    properties:
                      AuditDays:
                        description: 'How long the entries of the audit trail are
                          kept. Unit: days. Default: 730.'
                        format: int32
                        maximum: 36500
                        minimum: 1
                        nullable: true
                        type: integer
                      HourDays:
                        description: 'How long the same readings are kept by the hour.
                          Unit: days. Default: 730.'
                        format: int32
                        maximum: 36500
                        minimum: 1
                        nullable: true
                        type: integer
                      MinuteDays:
                        description: 'How long power, current, temperature and humidity
                          are kept by the minute. Unit: days. Default: 2.'
                        format: int32
                        maximum: 366
                        minimum: 1
                        nullable: true
                        type: integer
                    type: object
                  Url:
                    description: A PostgreSQL database to use in place of SQLite,
                      such as postgres://user:password@host/database. Replicas and
                      split roles need one. Better kept in the companion Secret, as
                      RPDU2MQTT_STORAGE_URL.
                    nullable: true
                    type: string
                type: object
              Tariff:
                description: The price of energy, for the costs in reports.
                nullable: true
                properties:
                  Changes:
                    additionalProperties:
                      properties:
                        Periods:
                          additionalProperties:
                            properties:
                              Days:
                                description: The days on which the period begins.
                                  If none is listed, it begins every day.
                                items:
                                  enum:
                                  - Mon
                                  - Tue
                                  - Wed
                                  - Thu
                                  - Fri
                                  - Sat
                                  - Sun
                                  type: string
                                nullable: true
                                type: array
                              From:
                                description: When the period begins, on a quarter
                                  of an hour, such as 22:00. If unset, it begins at
                                  midnight.
                                nullable: true
                                type: string
                              Price:
                                description: The price of a kilowatt-hour in this
                                  period.
                                format: double
                                maximum: 1000000
                                minimum: -1000000
                                nullable: true
                                type: number
                              To:
                                description: When the period ends, such as 06:00.
                                  A time that is not after From is on the next day.
                                  If unset, the period ends at midnight.
                                nullable: true
                                type: string
                            type: object
                          description: The times that have another price, each under
                            a name of your choice. They must not overlap.
                          nullable: true
                          type: object
                        Price:
                          description: The price of a kilowatt-hour at any time that
                            no period covers.
                          format: double
                          maximum: 1000000
                          minimum: -1000000
                          nullable: true
                          type: number
                      type: object
                    description: Later prices, each under the date from which it applies,
                      such as 2027-01-01. Add a new price here, since a change to
                      Price or Periods also changes the cost of past months.
                    nullable: true
                    type: object
                  Currency:
                    description: The currency of the prices, as a code such as EUR
                      or as a symbol.
                    nullable: true
                    type: string
                  Periods:
                    additionalProperties:
                      properties:
                        Days:
                          description: The days on which the period begins. If none
                            is listed, it begins every day.
                          items:
                            enum:
                            - Mon
                            - Tue
                            - Wed
                            - Thu
                            - Fri
                            - Sat
                            - Sun
                            type: string
                          nullable: true
                          type: array
                        From:
                          description: When the period begins, on a quarter of an
                            hour, such as 22:00. If unset, it begins at midnight.
                          nullable: true
                          type: string
                        Price:
                          description: The price of a kilowatt-hour in this period.
                          format: double
                          maximum: 1000000
                          minimum: -1000000
                          nullable: true
                          type: number
                        To:
                          description: When the period ends, such as 06:00. A time
                            that is not after From is on the next day. If unset, the
                            period ends at midnight.
                          nullable: true
                          type: string
                      type: object
                    description: The times that have another price, each under a name
                      of your choice. They must not overlap.
                    nullable: true
                    type: object
                  Price:
                    description: The price of a kilowatt-hour at any time that no
                      period covers.
                    format: double
                    maximum: 1000000
                    minimum: -1000000
                    nullable: true
                    type: number
                  TimeZone:
                    description: The time zone of the periods and of the days in reports,
                      such as Europe/Berlin. If unset, it is the time zone of the
                      process.
                    nullable: true
                    type: string
                type: object
              Webhooks:
                additionalProperties:
                  properties:
                    Authorization:
                      description: The whole value of the Authorization header, such
                        as "Bearer 0123abcd". Better kept in the companion Secret,
                        as RPDU2MQTT_WEBHOOK_{instance}_AUTHORIZATION.
                      nullable: true
                      type: string
                    Body:
                      description: The request's body, which is sent as it is.
                      nullable: true
                      type: string
                    ContentType:
                      description: 'The media type of the body. Default: "application/json".'
                      nullable: true
                      type: string
                    Method:
                      description: 'The request''s method. Default: "POST".'
                      enum:
                      - GET
                      - POST
                      - PUT
                      - ""
                      type: string
                    Url:
                      description: The address of the request. Better kept in the
                        companion Secret, as RPDU2MQTT_WEBHOOK_{instance}_URL.
                      nullable: true
                      type: string
                  type: object
                description: The requests that the steps of automations can send,
                  each under a name of your choice.
                nullable: true
                type: object
            type: object
          status:
            description: What the bridge and the operator last saw.
            properties:
              commands:
                description: The operator's commands that are not in the bridge's
                  audit trail yet, oldest first. The operator adds each, and the bridge
                  removes it.
                items:
                  properties:
                    action:
                      description: The action, as on the events topic.
                      type: string
                    device:
                      description: The ID of the device.
                      type: string
                    message:
                      description: The result, in words.
                      type: string
                    object:
                      description: The name of the RpduOutlet that called for it.
                      type: string
                    outlet:
                      description: The outlet's number, as printed on the PDU.
                      format: int32
                      maximum: 2147483647
                      minimum: -2147483648
                      type: integer
                    pdu:
                      description: The key under Pdus.
                      type: string
                    result:
                      description: The result, as on the events topic.
                      type: string
                    time:
                      description: When the command ended, in the form of RFC 3339.
                      type: string
                    value:
                      description: The new value of a setting.
                      type: string
                  type: object
                type: array
              conditions:
                description: The state of the bridge, by type of condition.
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that the condition describes.
                      format: int64
                      type: integer
                    reason:
                      description: The cause, as one word for programs.
                      type: string
                    status:
                      description: Whether the condition holds.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: What the condition is about, such as Ready.
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  - message
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              connected:
                description: Whether the bridge is connected to the broker.
                type: boolean
              deviceCount:
                description: How many devices have current readings, in all instances
                  together.
                format: int32
                maximum: 2147483647
                minimum: -2147483648
                type: integer
              lastPoll:
                description: When a PDU was last read, in the form of RFC 3339.
                type: string
              message:
                description: OK, or what is wrong.
                type: string
              observedGeneration:
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              update:
                description: The last search for a newer release.
                properties:
                  applied:
                    description: The version that was last rolled out.
                    type: string
                  appliedAt:
                    description: When that version was rolled out, in the form of
                      RFC 3339.
                    type: string
                  autoUpdate:
                    description: Whether such a release is rolled out as soon as it
                      is found.
                    type: boolean
                  available:
                    description: Whether the policy admits a release that is newer
                      than the running one.
                    type: boolean
                  checkedAt:
                    description: When the registry was last asked, in the form of
                      RFC 3339.
                    type: string
                  current:
                    description: The running version.
                    type: string
                  latest:
                    description: The newest version that the policy admits.
                    type: string
                  message:
                    description: The outcome, in words.
                    type: string
                  policy:
                    description: The policy that the search followed.
                    type: string
                type: object
            type: object
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
# Code generated from model.RpduObject by `go generate ./...`. DO NOT EDIT.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rpduobjects.rpdu2mqtt.xtremeownage.com
spec:
  group: rpdu2mqtt.xtremeownage.com
  names:
    categories:
    - rpdu2mqtt
    kind: RpduObject
    listKind: RpduObjectList
    plural: rpduobjects
    singular: rpduobject
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.forProvider.manifest.kind
      name: Kind
      type: string
    - jsonPath: .status.target.name
      name: Target
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: RpduObject manages a companion of the bridge in its own namespace,
          such as an alert or a dashboard.
        properties:
          apiVersion:
            description: The group and version of this schema.
            type: string
          kind:
            description: The kind of this resource.
            type: string
          metadata:
            type: object
          spec:
            description: The target, and what the operator may do to it.
            properties:
              adopt:
                description: Lets policies with Create take over a target that this
                  object did not create.
                nullable: true
                type: boolean
              deletionPolicy:
                description: 'Orphan leaves the target as it is on deletion or a rename,
                  whatever the policies allow. Default: "Delete".'
                enum:
                - Delete
                - Orphan
                - ""
                type: string
              forProvider:
                description: The target.
                properties:
                  manifest:
                    description: The target's manifest, or the part of it to manage.
                      Its name defaults to the RpduObject's.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - manifest
                type: object
              managementPolicies:
                description: What the operator may do to the target. If omitted, it
                  may do everything. An empty list pauses the object.
                items:
                  enum:
                  - '*'
                  - Observe
                  - Create
                  - Update
                  - Delete
                  type: string
                nullable: true
                type: array
                x-kubernetes-validations:
                - message: must be empty, * alone, or include Observe; Update with
                    Delete also needs Create
                  rule: size(self) == 0 || self == ['*'] || 'Observe' in self && !('*'
                    in self) && ('Create' in self || !('Update' in self && 'Delete'
                    in self))
              managementPolicy:
                description: A preset, in place of managementPolicies.
                enum:
                - Default
                - ObserveCreateUpdate
                - ObserveDelete
                - Observe
                - ""
                type: string
              references:
                description: Values to copy into the manifest and objects to wait
                  for, in order; at most 64.
                items:
                  properties:
                    dependsOn:
                      description: An object that must exist, and be Ready if it is
                        an RpduConfig or an RpduObject.
                      nullable: true
                      properties:
                        kind:
                          description: The kind of the object.
                          type: string
                        name:
                          description: The name of the object.
                          pattern: ^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$
                          type: string
                      required:
                      - kind
                      - name
                      type: object
                    fromObject:
                      description: Where the value comes from.
                      nullable: true
                      properties:
                        fieldPath:
                          description: The path of the value, such as spec.Pdus.default.Connection.Host.
                          type: string
                        kind:
                          description: The kind of the object.
                          type: string
                        name:
                          description: The name of the object.
                          pattern: ^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$
                          type: string
                      required:
                      - kind
                      - name
                      - fieldPath
                      type: object
                    toFieldPath:
                      description: Where the value goes, starting with spec.forProvider.manifest.
                      nullable: true
                      pattern: ^spec\.forProvider\.manifest[.\[]
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - message: set fromObject with toFieldPath, or dependsOn alone
                    rule: has(self.fromObject) != has(self.dependsOn) && has(self.fromObject)
                      == has(self.toFieldPath)
                nullable: true
                type: array
                x-kubernetes-validations:
                - message: must have at most 64 items
                  rule: size(self) <= 64
              withdrawOnDelete:
                description: With the policies Observe and Update, removes the manifest's
                  fields from the target on deletion or a rename.
                nullable: true
                type: boolean
            required:
            - forProvider
            type: object
            x-kubernetes-validations:
            - message: set managementPolicy or managementPolicies, not both
              rule: '!has(self.managementPolicy) || !has(self.managementPolicies)'
            - message: withdrawOnDelete needs the managementPolicies [Observe, Update]
              rule: '!has(self.withdrawOnDelete) || !self.withdrawOnDelete || has(self.managementPolicies)
                && self.managementPolicies in [[], [''Observe'', ''Update''], [''Update'',
                ''Observe'']]'
          status:
            description: What the operator last saw.
            properties:
              atProvider:
                description: The target as the cluster has it.
                properties:
                  manifest:
                    description: The live object without managedFields. If it is larger
                      than 256 KiB, only the fields that identify it are shown.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                type: object
              conditions:
                description: The Ready condition says whether the target matches the
                  spec and, if not, why.
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that the condition describes.
                      format: int64
                      type: integer
                    reason:
                      description: The cause, as one word for programs.
                      type: string
                    status:
                      description: Whether the condition holds.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: What the condition is about, such as Ready.
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  - message
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              target:
                description: The object that is being managed. A deletion or a rename
                  cleans up this object.
                properties:
                  deletable:
                    description: 'Whether the target may be deleted: it is owned,
                      or was observed under Delete without Update.'
                    type: boolean
                  kind:
                    description: The kind of the object.
                    type: string
                  name:
                    description: The name of the object.
                    pattern: ^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$
                    type: string
                  owned:
                    description: Whether this object created or adopted the target.
                    type: boolean
                  uid:
                    description: The target's UID, which distinguishes it from a later
                      object with the same name. It is absent while the target is
                      being created.
                    type: string
                required:
                - kind
                - name
                type: object
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
# Code generated from model.RpduOutlet by `go generate ./...`. DO NOT EDIT.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rpduoutlets.rpdu2mqtt.xtremeownage.com
spec:
  group: rpdu2mqtt.xtremeownage.com
  names:
    categories:
    - rpdu2mqtt
    kind: RpduOutlet
    listKind: RpduOutletList
    plural: rpduoutlets
    singular: rpduoutlet
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.outlet
      name: Outlet
      type: integer
    - jsonPath: .spec.label
      name: Label
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: RpduOutlet keeps the settings of one outlet, and optionally its
          power, as declared.
        properties:
          apiVersion:
            description: The group and version of this schema.
            type: string
          kind:
            description: The kind of this resource.
            type: string
          metadata:
            type: object
          spec:
            description: The outlet and its desired settings. The operator does not
              change a setting that is omitted.
            properties:
              configRef:
                description: The RpduConfig that has the PDU's address, login and
                  locks. Immutable.
                properties:
                  name:
                    description: The name of the object.
                    pattern: ^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$
                    type: string
                required:
                - name
                type: object
                x-kubernetes-validations:
                - message: is immutable
                  rule: self == oldSelf
              deletionPolicy:
                description: 'What happens when this object is deleted: Delete restores
                  the outlet''s original settings, and Orphan keeps the current ones.
                  Neither switches the outlet. Default: "Orphan".'
                enum:
                - Delete
                - Orphan
                - ""
                type: string
              device:
                description: The ID of the device. It may be omitted if only one device
                  has outlets. Immutable.
                nullable: true
                type: string
                x-kubernetes-validations:
                - message: is immutable
                  rule: self == oldSelf
              label:
                description: 'The label on the PDU: one line of at most 25 characters.'
                nullable: true
                pattern: ^\P{Cc}{0,25}$
                type: string
              offDelaySeconds:
                description: 'The wait before a delayed off command acts. The operator''s
                  commands do not wait. Unit: s.'
                format: int32
                maximum: 600
                minimum: 0
                nullable: true
                type: integer
              onDelaySeconds:
                description: 'The wait before a delayed on command acts. The operator''s
                  commands do not wait. Unit: s.'
                format: int32
                maximum: 600
                minimum: 0
                nullable: true
                type: integer
              outlet:
                description: The outlet's number, as printed on the PDU. Immutable.
                format: int32
                maximum: 2147483647
                minimum: 1
                type: integer
                x-kubernetes-validations:
                - message: is immutable
                  rule: self == oldSelf
              pdu:
                description: The key under the configuration's Pdus. If unset, it
                  is the primary instance. Immutable.
                nullable: true
                type: string
                x-kubernetes-validations:
                - message: is immutable
                  rule: self == oldSelf
              power:
                description: Switches the outlet. The operator must run with --allow-power-control.
                nullable: true
                properties:
                  enforce:
                    description: 'OnChange switches the outlet once each time state
                      changes, and does not switch it off when the object is created.
                      Always also switches it back if someone else switches it. Default:
                      "OnChange".'
                    enum:
                    - OnChange
                    - Always
                    - ""
                    type: string
                  state:
                    description: Whether the outlet supplies power.
                    enum:
                    - PoweredOn
                    - PoweredOff
                    type: string
                required:
                - state
                type: object
              powerOnAction:
                description: What the outlet does when the PDU gets its power back.
                enum:
                - PoweredOn
                - PoweredOff
                - LastState
                - ""
                type: string
              powerOnDelaySeconds:
                description: 'The delay before the power-on action. Unit: s.'
                format: int32
                maximum: 600
                minimum: 0
                nullable: true
                type: integer
              rebootDelaySeconds:
                description: 'The wait before a delayed reboot command acts. The operator''s
                  commands do not wait. Unit: s.'
                format: int32
                maximum: 600
                minimum: 0
                nullable: true
                type: integer
            required:
            - configRef
            - outlet
            type: object
            x-kubernetes-validations:
            - fieldPath: .pdu
              message: is immutable
              rule: has(self.pdu) == has(oldSelf.pdu)
            - fieldPath: .device
              message: is immutable
              rule: has(self.device) == has(oldSelf.device)
          status:
            description: What the operator found and did.
            properties:
              appliedPower:
                description: The value of power.state that the operator last handled.
                  It is stored before the command is sent.
                enum:
                - PoweredOn
                - PoweredOff
                - ""
                type: string
              baseline:
                additionalProperties:
                  type: string
                description: What each setting was before it was first managed, by
                  its name in the spec.
                type: object
              conditions:
                description: The Ready condition says whether the target matches the
                  spec and, if not, why.
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that the condition describes.
                      format: int64
                      type: integer
                    reason:
                      description: The cause, as one word for programs.
                      type: string
                    status:
                      description: Whether the condition holds.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: What the condition is about, such as Ready.
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  - message
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              id:
                description: The device and the outlet's index, which counts from
                  0.
                type: string
              observedGeneration:
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              state:
                description: PoweredOn or PoweredOff, as last read. It is absent while
                  the PDU cannot be read.
                enum:
                - PoweredOn
                - PoweredOff
                - ""
                type: string
              switchedAt:
                description: When the last power command was sent. It is cleared once
                  the PDU reports the new state.
                format: date-time
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
# Code generated from model.RpduProjection by `go generate ./...`. DO NOT EDIT.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rpduprojections.rpdu2mqtt.xtremeownage.com
spec:
  group: rpdu2mqtt.xtremeownage.com
  names:
    categories:
    - rpdu2mqtt
    kind: RpduProjection
    listKind: RpduProjectionList
    plural: rpduprojections
    singular: rpduprojection
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .status.projections[0].secretName
      name: Secret
      type: string
    - jsonPath: .status.projections[0].notAfter
      name: Expires
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: RpduProjection copies the certificates, and nothing else, out
          of Secrets that may also hold keys. The bridge can then trust a CA without
          reading its source.
        properties:
          apiVersion:
            description: The group and version of this schema.
            type: string
          kind:
            description: The kind of this resource.
            type: string
          metadata:
            type: object
          spec:
            description: What to copy.
            properties:
              projections:
                description: One entry for each copy. Removing an entry deletes its
                  copy.
                items:
                  properties:
                    sourceKey:
                      description: The key to read. If unset, it is ca.crt.
                      nullable: true
                      pattern: ^[-._a-zA-Z0-9]{1,253}$
                      type: string
                    sourceSecretName:
                      description: The Secret to read.
                      pattern: ^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$
                      type: string
                    targetSecretName:
                      description: The Secret to write, whose only key is ca.crt.
                        If unset, it is this object's name followed by ".tenant-ca".
                      nullable: true
                      pattern: ^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$
                      type: string
                    type:
                      description: What is copied. CACert takes PEM certificates,
                        and refuses anything else.
                      enum:
                      - CACert
                      type: string
                  required:
                  - type
                  - sourceSecretName
                  type: object
                nullable: true
                type: array
            type: object
          status:
            description: The copies that exist.
            properties:
              conditions:
                description: The Ready condition says whether the target matches the
                  spec and, if not, why.
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that the condition describes.
                      format: int64
                      type: integer
                    reason:
                      description: The cause, as one word for programs.
                      type: string
                    status:
                      description: Whether the condition holds.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: What the condition is about, such as Ready.
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  - message
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              projections:
                description: The copies. If a source becomes invalid, its last valid
                  copy is kept and listed.
                items:
                  properties:
                    notAfter:
                      description: When the first of its certificates expires.
                      format: date-time
                      type: string
                    secretName:
                      description: The name to give as Connection.CaSecret.
                      type: string
                    sha256:
                      description: The SHA-256 of its ca.crt, in hexadecimal.
                      type: string
                  required:
                  - secretName
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - secretName
                x-kubernetes-list-type: map
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
---
# Code generated from model.RpduRoute by `go generate ./...`. DO NOT EDIT.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: rpduroutes.rpdu2mqtt.xtremeownage.com
spec:
  group: rpdu2mqtt.xtremeownage.com
  names:
    categories:
    - rpdu2mqtt
    kind: RpduRoute
    listKind: RpduRouteList
    plural: rpduroutes
    singular: rpduroute
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.hostname
      name: Hostname
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=='Ready')].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: RpduRoute publishes a Service on a Gateway, behind single sign-on.
        properties:
          apiVersion:
            description: The group and version of this schema.
            type: string
          kind:
            description: The kind of this resource.
            type: string
          metadata:
            type: object
          spec:
            description: What to publish, where, and for whom.
            properties:
              auth:
                description: Who may use the route.
                properties:
                  clientID:
                    description: The ID of a client that you registered yourself.
                    nullable: true
                    pattern: ^\S+$
                    type: string
                  clientSecretRef:
                    description: The Secret that holds that client's secret as client-secret.
                      It must be labelled rpdu2mqtt.xtremeownage.com/oidc-client=true.
                    nullable: true
                    properties:
                      name:
                        description: The name of the object.
                        pattern: ^[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?$
                        type: string
                    required:
                    - name
                    type: object
                  enabled:
                    description: Requires users to sign in. If false, anyone who can
                      reach the Gateway can use the Service.
                    type: boolean
                  endpoints:
                    description: The issuer's endpoints, for generic-oidc. If omitted,
                      the operator reads them from the issuer's discovery document.
                    nullable: true
                    properties:
                      authorization:
                        description: 'Where browsers sign in: authorization_endpoint
                          in the discovery document.'
                        pattern: ^https://[^\s/?#@]+(/[^\s#]*)?$
                        type: string
                      endSession:
                        description: 'Where browsers sign out: end_session_endpoint.'
                        nullable: true
                        pattern: ^https://[^\s/?#@]+(/[^\s#]*)?$
                        type: string
                      token:
                        description: 'Where the gateway fetches tokens: token_endpoint.
                          Its host must be a DNS name.'
                        pattern: ^https://[^\s/?#@]+(/[^\s#]*)?$
                        type: string
                    required:
                    - authorization
                    - token
                    type: object
                  gatewayPolicy:
                    description: 'Whether the Gateway''s own SecurityPolicy, such
                      as an IP allow-list, applies as well as the sign-on, or is replaced
                      by it. Default: "Merge".'
                    enum:
                    - Merge
                    - Replace
                    - ""
                    type: string
                  groups:
                    description: Admits only members of one of these groups. If omitted,
                      everyone who can sign in is admitted.
                    items:
                      type: string
                    nullable: true
                    type: array
                    x-kubernetes-validations:
                    - message: needs 1 to 128 groups; leave it out to admit all who
                        can sign in
                      rule: size(self) >= 1 && size(self) <= 128
                  groupsClaim:
                    description: 'The claim of the access token that lists a person''s
                      groups. A dot leads into a nested claim, as in realm_access.roles.
                      Default: "groups".'
                    nullable: true
                    type: string
                  issuerURL:
                    description: The issuer, for generic-oidc.
                    nullable: true
                    pattern: ^https://[^\s/?#@]+(/[^\s?#]*)?$
                    type: string
                  jwksURL:
                    description: 'The issuer''s signing keys, for generic-oidc with
                      groups: jwks_uri in its discovery document.'
                    nullable: true
                    pattern: ^https://[^\s/?#@]+(/[^\s#]*)?$
                    type: string
                  provider:
                    description: 'The identity provider. Default: "keycloak".'
                    enum:
                    - keycloak
                    - generic-oidc
                    - ""
                    type: string
                  provisionClient:
                    description: Lets the operator create and manage a Keycloak client,
                      and its Secret, for this route.
                    nullable: true
                    type: boolean
                  scopes:
                    description: The scopes to ask for. The gateway adds openid.
                    items:
                      type: string
                    nullable: true
                    type: array
                required:
                - enabled
                type: object
                x-kubernetes-validations:
                - message: needs provisionClient, or clientID and clientSecretRef
                  rule: '!self.enabled || (has(self.provisionClient) && self.provisionClient)
                    || (has(self.clientID) && has(self.clientSecretRef))'
                - message: provisionClient chooses clientID and clientSecretRef itself
                  rule: '!has(self.provisionClient) || !self.provisionClient || !(has(self.clientID)
                    || has(self.clientSecretRef))'
                - message: provisionClient needs the provider keycloak
                  rule: '!has(self.provider) || self.provider != ''generic-oidc''
                    || !has(self.provisionClient) || !self.provisionClient'
                - message: issuerURL and jwksURL are for generic-oidc; Keycloak's
                    address is a setting of the operator
                  rule: (has(self.provider) && self.provider == 'generic-oidc') ||
                    !(has(self.issuerURL) || has(self.jwksURL))
                - message: generic-oidc needs issuerURL
                  rule: '!self.enabled || !has(self.provider) || self.provider !=
                    ''generic-oidc'' || has(self.issuerURL)'
                - message: groups needs jwksURL with generic-oidc
                  rule: '!self.enabled || !has(self.issuerURL) || !has(self.groups)
                    || has(self.jwksURL)'
                - message: endpoints is for generic-oidc, and needs issuerURL
                  rule: '!has(self.endpoints) || has(self.issuerURL)'
              deletionPolicy:
                description: 'What becomes of a provisioned Keycloak client that is
                  no longer needed. Default: "Delete".'
                enum:
                - Delete
                - Orphan
                - ""
                type: string
              gateway:
                description: 'One of the operator''s aliases for a Gateway. Default:
                  "internal".'
                nullable: true
                type: string
              hostname:
                description: The name that browsers use. It must end in a suffix that
                  the operator allows.
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$
                type: string
                x-kubernetes-validations:
                - message: is longer than 253 characters
                  rule: size(self) <= 253
              routing:
                description: Which requests go to other Services.
                nullable: true
                properties:
                  paths:
                    description: Parts of the hostname that go to other Services,
                      such as /api/v1 to the REST API.
                    items:
                      properties:
                        path:
                          description: The path, with everything below it. The Service
                            receives it unchanged.
                          pattern: ^(/\.?[A-Za-z0-9_~-][A-Za-z0-9._~-]*)+$
                          type: string
                        public:
                          description: Leaves this path without sign-on, for programs
                            that cannot sign in. The Gateway's own SecurityPolicy
                            still applies.
                          nullable: true
                          type: boolean
                        service:
                          description: The Service that answers there, in this namespace.
                          properties:
                            name:
                              description: The name of the Service.
                              pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$
                              type: string
                            port:
                              description: The number of one of its ports.
                              format: int32
                              maximum: 65535
                              minimum: 1
                              type: integer
                          required:
                          - name
                          - port
                          type: object
                      required:
                      - path
                      - service
                      type: object
                    nullable: true
                    type: array
                    x-kubernetes-list-map-keys:
                    - path
                    x-kubernetes-list-type: map
                    x-kubernetes-validations:
                    - message: has more than 15 paths
                      rule: size(self) <= 15
                type: object
              service:
                description: The Service to publish, in this namespace. It gets every
                  request that no entry of routing.paths takes.
                properties:
                  name:
                    description: The name of the Service.
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$
                    type: string
                  port:
                    description: The number of one of its ports.
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                required:
                - name
                - port
                type: object
              tls:
                description: Which of the Gateway's listeners to join.
                nullable: true
                properties:
                  enabled:
                    description: 'Join the HTTPS listener, not the HTTP one. Certificates
                      belong to the Gateway. Default: true.'
                    nullable: true
                    type: boolean
                type: object
            required:
            - hostname
            - service
            - auth
            type: object
            x-kubernetes-validations:
            - message: auth needs tls
              rule: '!self.auth.enabled || !has(self.tls) || !has(self.tls.enabled)
                || self.tls.enabled'
          status:
            description: What the operator last saw.
            properties:
              client:
                description: The Keycloak client that the operator manages.
                properties:
                  id:
                    description: Keycloak's internal ID of the client.
                    type: string
                  secretName:
                    description: The Secret that holds its credentials.
                    type: string
                type: object
              conditions:
                description: The Ready condition says whether the target matches the
                  spec and, if not, why.
                items:
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: The cause, for people.
                      type: string
                    observedGeneration:
                      description: The generation of the spec that the condition describes.
                      format: int64
                      type: integer
                    reason:
                      description: The cause, as one word for programs.
                      type: string
                    status:
                      description: Whether the condition holds.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: What the condition is about, such as Ready.
                      type: string
                  required:
                  - type
                  - status
                  - lastTransitionTime
                  - reason
                  - message
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              discovered:
                description: What a generic-oidc issuer last published. It stays in
                  use while the issuer is down.
                properties:
                  endpoints:
                    description: Its endpoints.
                    properties:
                      authorization:
                        description: 'Where browsers sign in: authorization_endpoint
                          in the discovery document.'
                        pattern: ^https://[^\s/?#@]+(/[^\s#]*)?$
                        type: string
                      endSession:
                        description: 'Where browsers sign out: end_session_endpoint.'
                        pattern: ^https://[^\s/?#@]+(/[^\s#]*)?$
                        type: string
                      token:
                        description: 'Where the gateway fetches tokens: token_endpoint.
                          Its host must be a DNS name.'
                        pattern: ^https://[^\s/?#@]+(/[^\s#]*)?$
                        type: string
                    required:
                    - authorization
                    - token
                    type: object
                  issuerURL:
                    description: The issuer that was asked.
                    type: string
                type: object
              observedGeneration:
                description: The generation of the spec that this status describes.
                format: int64
                type: integer
              url:
                description: The URL of the published Service. It is absent while
                  the Service is not published.
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
