package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
)

// The places that the unit of the .deb and the .rpm names.
const (
	installedConfig = "/etc/rpdu2mqtt/config.yaml"
	installedState  = "/var/lib/rpdu2mqtt"
)

// orInstalledConfig returns the config file of the installed service, if there is no other to use.
func orInstalledConfig(explicit string) string {
	if explicit != "" || setting("RPDU2MQTT_CONFIG_SOURCE") != "" || !mayExist(installedConfig) {
		return explicit
	}
	if _, err := config.Find(""); err == nil {
		return ""
	}
	return installedConfig
}

// orInstalledHome returns the service's state folder for its config file. Only the service
// itself is told that folder by systemd. A variable or a database beside the file comes first.
func orInstalledHome(home storage.Home) storage.Home {
	folder, _ := filepath.Abs(home.Folder) // An empty result matches nothing.
	besideConfig := filepath.Join(folder, home.Name)+".yaml" == installedConfig
	if besideConfig && mayExist(installedState) && !mayExist(filepath.Join(folder, home.Name+".db")) {
		home.Folder = installedState
	}
	return home
}

// mayExist is also true of a file in a folder that this user cannot read.
func mayExist(name string) bool {
	_, err := os.Stat(name)
	return !errors.Is(err, fs.ErrNotExist)
}
