#!/bin/sh
# dpkg passes "configure" and the previous version. rpm passes 1 at an install, and more at an upgrade.
set -eu
unit=rpdu2mqtt.service
config=/etc/rpdu2mqtt/config.yaml

add_user() {
	getent group rpdu2mqtt >/dev/null || groupadd --system rpdu2mqtt
	getent passwd rpdu2mqtt >/dev/null ||
		useradd --system --gid rpdu2mqtt --home-dir /var/lib/rpdu2mqtt --no-create-home --shell /usr/sbin/nologin rpdu2mqtt
	for folder in /etc/rpdu2mqtt /var/lib/rpdu2mqtt; do
		[ -d "$folder" ] || install -d -o rpdu2mqtt -g rpdu2mqtt -m 750 "$folder"
	done
}

# The password is not printed, because package managers log their output.
write_first_config() {
	[ ! -e "$config" ] && [ ! -L "$config" ] || return 0
	password=$(head -c 15 /dev/urandom | base32 | tr '[:upper:]' '[:lower:]')
	[ ${#password} -eq 24 ]
	# The draft is made outside the service's folder, where the service could swap it for a link.
	draft=$(mktemp /etc/.rpdu2mqtt.XXXXXX)
	cat >"$draft" <<CONFIG
# The settings of rpdu2mqtt. Edit them here or in the web interface; changes apply without a restart.
Gui:
  Enabled: true
  Port: 8080
  Users:
    admin:
      Role: admin
      Password: "$password"
CONFIG
	chown rpdu2mqtt:rpdu2mqtt "$draft"
	mv -T "$draft" "$config"
	cat <<MESSAGE
To set up rpdu2mqtt, open port 8080 of this host in a browser and sign in as admin.
This shows the password, which was made for this host:
  sudo grep Password $config
MESSAGE
}

case $1 in
configure | abort-upgrade | abort-remove | abort-deconfigure)
	add_user
	write_first_config
	# A unit that was never installed counts as enabled, and one that the user has disabled does not.
	if deb-systemd-helper --quiet was-enabled $unit; then
		deb-systemd-helper enable $unit >/dev/null || true
	else
		deb-systemd-helper update-state $unit >/dev/null || true
	fi
	if [ -d /run/systemd/system ]; then
		systemctl daemon-reload || true
		deb-systemd-invoke restart $unit || true
	fi
	;;
1)
	add_user
	write_first_config
	systemctl --no-reload preset $unit >/dev/null 2>&1 || true
	[ ! -d /run/systemd/system ] || systemctl daemon-reload || true
	echo "Start the service with: sudo systemctl enable --now rpdu2mqtt"
	;;
[2-9]*)
	if [ -d /run/systemd/system ]; then
		systemctl daemon-reload || true
		systemctl try-restart $unit || true
	fi
	;;
esac
