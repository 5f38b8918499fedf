# pack.sh runs nfpm on this file, in a folder that holds the sources named here.
name: rpdu2mqtt
version: ${VERSION}
arch: ${ARCH}
section: net
maintainer: The rpdu2mqtt contributors
homepage: https://github.com/rpdu2mqtt/rpdu2mqtt
license: Apache-2.0
description: |-
  Bridge from rack PDUs to MQTT, Home Assistant and Prometheus
  It reads and switches the outlets of rack PDUs, keeps their energy history,
  and serves a web interface and a REST API.

# /etc/rpdu2mqtt/config.yaml is not listed. postinstall.sh writes it once, so no upgrade asks about it.
contents:
  - {src: rpdu2mqtt, dst: /usr/bin/rpdu2mqtt, file_info: {mode: 0755}}
  - {src: rpdu2mqtt.service, dst: /usr/lib/systemd/system/rpdu2mqtt.service}
  - {src: completion.bash, dst: /usr/share/bash-completion/completions/rpdu2mqtt}
  - {src: completion.fish, dst: /usr/share/fish/vendor_completions.d/rpdu2mqtt.fish}
  - {src: completion.zsh, dst: /usr/share/zsh/vendor-completions/_rpdu2mqtt, packager: deb}
  - {src: completion.zsh, dst: /usr/share/zsh/site-functions/_rpdu2mqtt, packager: rpm}
  - {src: LICENSE, dst: /usr/share/doc/rpdu2mqtt/copyright, packager: deb}
  - {dst: /usr/share/licenses/rpdu2mqtt, type: dir, packager: rpm}
  - {src: LICENSE, dst: /usr/share/licenses/rpdu2mqtt/LICENSE, type: license, packager: rpm}

scripts:
  postinstall: postinstall.sh
  preremove: preremove.sh
  postremove: postremove.sh

recommends: [ca-certificates]
overrides:
  deb:
    depends: [init-system-helpers, passwd]
  rpm:
    depends: [coreutils, shadow-utils]
