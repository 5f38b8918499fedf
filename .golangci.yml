version: "2"

run:
  timeout: 20m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - gosec
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        model:
          files: ["${config-path}/model/**"]
          list-mode: lax
          allow: [github.com/rpdu2mqtt/rpdu2mqtt/model]
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt
              desc: the model imports nothing else of ours
        generator:
          files: ["${config-path}/gen/**", "!$test"]
          list-mode: lax
          allow: [github.com/rpdu2mqtt/rpdu2mqtt/model, github.com/rpdu2mqtt/rpdu2mqtt/gen/]
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/generated
              desc: the generator must run with generated/ empty
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/gui
              desc: the generator imports only the model
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime
              desc: the generator imports only the model
        generated:
          files: ["${config-path}/generated/**"]
          list-mode: lax
          allow: [github.com/rpdu2mqtt/rpdu2mqtt/model, github.com/rpdu2mqtt/rpdu2mqtt/generated]
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt
              desc: generated code imports only the model
        # Every package of the runtime may import model, generated, health, buildinfo and wake.
        foundation:
          files: ["${config-path}/runtime/internal/{health,buildinfo,wake}/**", "!$test"]
          list-mode: lax
          allow: [github.com/rpdu2mqtt/rpdu2mqtt/model]
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt
              desc: every package imports these, so they import only the model
        config:
          files: ["${config-path}/runtime/internal/config/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/automation/probe
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/automation/schedule
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow/metric
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tariff
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: config loads, edits and stores configurations, and knows no driver
        pdu:
          files: ["${config-path}/runtime/internal/pdu/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tlsconf
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: a driver knows nothing of the fleet or the outputs
        naming:
          files: ["${config-path}/runtime/internal/naming/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: naming imports only pdu
        fleet:
          files: ["${config-path}/runtime/internal/fleet/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/freeze
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: fleet knows no driver, no writer and no output
        control:
          files: ["${config-path}/runtime/internal/control/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/freeze
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: the gate knows nothing of where commands come from
        equipment:
          files: ["${config-path}/runtime/internal/{equipment,records}/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: equipment is switched through the gate, and knows no output
        automation:
          files: ["${config-path}/runtime/internal/automation/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/automation
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/notify
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: automations switch through the gate, and know no driver and no server
        storage:
          files: ["${config-path}/runtime/internal/storage/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tariff
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: storage knows nothing of MQTT or HTTP
        mqtt:
          files: ["${config-path}/runtime/internal/mqtt/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tlsconf
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: mqtt is only the connection to the broker
        transports:
          files: ["${config-path}/runtime/internal/{input,replica}/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: inputs and replicas write through the gate, and know no output
        output:
          files: ["${config-path}/runtime/internal/output/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/capacity
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: an output reads the fleet, and knows no driver and no server
        notify:
          files: ["${config-path}/runtime/internal/notify/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: notify reads the fleet, and switches nothing
        access:
          files: ["${config-path}/runtime/internal/access/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: access imports only the configuration
        web:
          files: ["${config-path}/runtime/internal/web/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/equipment$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/flow
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/mqtt
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/naming
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/output
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tariff
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/tlsconf
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: the servers know no driver, and not the bridge
        kube:
          files: ["${config-path}/runtime/internal/kube/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: kube knows nothing of the operator or the servers
        operator:
          files: ["${config-path}/runtime/internal/operator/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/control
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/fleet
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/kube
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/logging
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/operator
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/link
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: the operator runs without the bridge and its outputs
        support:
          files: ["${config-path}/runtime/internal/{logging,tlsconf}/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config$
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health
            - github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/wake
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal
              desc: these import only the configuration
        remote:
          files: ["${config-path}/runtime/internal/cli/remote/**"]
          list-mode: lax
          allow: [github.com/rpdu2mqtt/rpdu2mqtt/generated/apiclient, github.com/rpdu2mqtt/rpdu2mqtt/model]
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt
              desc: the remote commands know a bridge only through its REST API
        drivers:
          files: ["${config-path}/runtime/internal/bridge/**", "!$test"]
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/geist
              desc: only pdu/link, cli and demo name a driver
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/nut
              desc: only pdu/link, cli and demo name a driver
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp
              desc: only pdu/link, cli and demo name a driver
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/operator
              desc: the operator is a process of its own
        small-binary:
          files: ["${config-path}/{runtime,generated,gui,model}/**", "!$test"]
          deny:
            - pkg: text/template
              desc: it calls methods by name, so the linker must keep every method of every type
            - pkg: html/template
              desc: it uses text/template
        tools:
          files: ["${config-path}/tools/**"]
          list-mode: lax
          allow: [github.com/rpdu2mqtt/rpdu2mqtt/model, github.com/rpdu2mqtt/rpdu2mqtt/generated, github.com/rpdu2mqtt/rpdu2mqtt/tools]
          deny:
            - pkg: github.com/rpdu2mqtt/rpdu2mqtt
              desc: tools drive the binary from outside
    gosec:
      excludes:
        - G104 # errcheck covers it
        - G115 # flags every integer conversion
        - G304 # reading the files that the user names is the job
    misspell:
      ignore-rules: [mosquitto]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [comments, std-error-handling]
    rules:
      # Tests and build tools run programs, hold made-up passwords and write ordinary files.
      - path: (_test\.go$|^tools/)
        linters: [gosec]
      - path: ^gen/
        linters: [gosec]
        text: G204|G301|G306

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
