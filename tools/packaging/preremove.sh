#!/bin/sh
# At a removal, dpkg passes "remove" and rpm passes 0. During an upgrade the bridge keeps running.
set -eu

case $1 in
remove)
	[ ! -d /run/systemd/system ] || deb-systemd-invoke stop rpdu2mqtt.service || true
	;;
0)
	[ ! -d /run/systemd/system ] || systemctl stop rpdu2mqtt.service || true
	systemctl --no-reload disable rpdu2mqtt.service >/dev/null 2>&1 || true
	;;
esac
