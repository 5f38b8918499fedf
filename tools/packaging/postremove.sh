#!/bin/sh
# At a removal, dpkg passes "remove" and rpm passes 0. Only dpkg has "purge".
set -eu

case $1 in
remove | 0)
	[ ! -d /run/systemd/system ] || systemctl daemon-reload || true
	;;
purge)
	deb-systemd-helper purge rpdu2mqtt.service >/dev/null 2>&1 || true
	# Certificates and profiles that the user has put beside the configuration stay.
	rm -f /etc/rpdu2mqtt/config.yaml /etc/rpdu2mqtt/config.yaml.bak
	rm -rf /var/log/rpdu2mqtt
	rmdir /etc/rpdu2mqtt /var/lib/rpdu2mqtt 2>/dev/null || true
	# The history cannot be made again, so it stays, and with it the user that owns it.
	[ ! -d /var/lib/rpdu2mqtt ] || echo "The energy history and the audit trail are kept. To delete them, remove /var/lib/rpdu2mqtt."
	;;
esac
