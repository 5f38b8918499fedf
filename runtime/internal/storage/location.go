package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
)

const (
	memoryWarning = "History is kept only in memory, for two days at most"
	memoryAdvice  = "To keep it, mount a volume at /data, set Storage.Directory to a writable folder or Storage.Url to PostgreSQL, or turn on the chart's persistence"
)

// Home is where a process keeps its SQLite file, unless its configuration says otherwise.
type Home struct {
	// Folder may be empty. Name is the file's name without its extension.
	Folder, Name string
}

// HomeOf returns the home of a bridge whose config file has a path.
func HomeOf(configFile string, env config.Env) Home {
	name := filepath.Base(configFile)
	home := HomeOfResource(strings.TrimSuffix(name, filepath.Ext(name)), env)
	home.Folder = cmp.Or(home.Folder, filepath.Dir(configFile))
	return home
}

// HomeOfResource returns the home of a bridge whose RpduConfig has a name.
func HomeOfResource(name string, env config.Env) Home {
	data, _ := env.Lookup("RPDU2MQTT_DATA_DIRECTORY")
	state, _ := env.Lookup("STATE_DIRECTORY")
	state, _, _ = strings.Cut(state, ":") // A unit may list several.
	return Home{Folder: cmp.Or(strings.TrimSpace(data), state), Name: name}
}

// Location is the database that a configuration asks for. It is comparable.
type Location struct {
	Kind api.StorageKind
	path string
	url  model.Secret
	// chosen means that the user has named the folder, so memory is no substitute for it.
	chosen            bool
	whyMemory, advice string
}

// Locate returns the database of a configuration.
func (h Home) Locate(cfg *config.Effective) Location {
	settings := cfg.Storage
	chosen := strings.TrimSpace(settings.Directory)
	switch folder := cmp.Or(chosen, h.Folder); {
	case !*settings.Enabled || cfg.IsIdle():
		return Location{Kind: api.StorageOff}
	case cfg.DryRun():
		return Location{Kind: api.StorageMemory, whyMemory: "a dry run writes nothing", advice: "To keep it, set Debug.PublishMessages to true"}
	case strings.TrimSpace(settings.URL.Reveal()) != "":
		return Location{Kind: api.StoragePostgreSQL, url: settings.URL}
	case folder == "":
		return Location{Kind: api.StorageMemory, whyMemory: "there is no folder for it", advice: memoryAdvice}
	default:
		return Location{Kind: api.StorageSQLite, path: filepath.Join(folder, cmp.Or(h.Name, "rpdu2mqtt")+".db"), chosen: chosen != ""}
	}
}

// String names the database for people. It holds no secret.
func (l Location) String() string {
	switch l.Kind {
	case api.StorageSQLite:
		return l.path
	case api.StoragePostgreSQL:
		return "PostgreSQL"
	}
	return "memory"
}

// open returns a connection, which is to memory if nobody has asked for the read-only folder.
func (l Location) open(ctx context.Context) (c connection, err error) {
	c.Location = l
	switch l.Kind {
	case api.StoragePostgreSQL:
		c.db, err = database.OpenPostgres(ctx, l.url.Reveal())
	case api.StorageMemory:
		c.db, err = database.OpenMemory(ctx)
	case api.StorageSQLite:
		c.db, err = database.OpenSQLite(ctx, l.path)
		if !l.chosen && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)) {
			return Location{Kind: api.StorageMemory, whyMemory: "the folder " + filepath.Dir(l.path) + " is not writable", advice: memoryAdvice}.open(ctx)
		}
	}
	return c, err
}

// BackUp writes a consistent copy of the database to a new SQLite file. The bridge may be running.
func (l Location) BackUp(ctx context.Context, target string) (err error) {
	if err := l.needsDisk(); err != nil {
		return err
	}
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s exists already; choose another name", target)
	}
	// The file gets its name only when it is whole.
	partial, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+".*.partial")
	if err != nil {
		return fmt.Errorf("cannot create a file in %s: %w", filepath.Dir(target), cmp.Or(errors.Unwrap(err), err))
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	if l.Kind == api.StoragePostgreSQL {
		err = database.BackUpPostgres(ctx, l.url.Reveal(), partial.Name())
	} else {
		err = database.BackUpSQLite(ctx, l.path, partial.Name())
	}
	if err != nil {
		return fmt.Errorf("cannot copy %s to %s: %w", l, target, err)
	}
	if err := errors.Join(partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), target)
}

// Restore fills the database, which must hold nothing yet, from a backup.
func (l Location) Restore(ctx context.Context, backup string) error {
	if err := l.needsDisk(); err != nil {
		return err
	}
	if _, err := os.Stat(backup); err != nil {
		return err
	}
	l.chosen = true
	c, err := l.open(ctx)
	if err == nil {
		err = errors.Join(c.db.Restore(ctx, backup), c.db.Close())
	}
	switch {
	case errors.Is(err, database.ErrNotEmpty) && l.Kind == api.StorageSQLite:
		return fmt.Errorf("%s already holds history; stop the bridge, move that file away, and try again", l)
	case errors.Is(err, database.ErrNotEmpty):
		return errors.New("the PostgreSQL database already holds history; stop the bridge, point Storage.Url at a new database, and try again")
	case err != nil:
		return fmt.Errorf("cannot restore into %s: %w", l, err)
	}
	return nil
}

func (l Location) needsDisk() error {
	switch l.Kind {
	case api.StorageOff:
		return ErrOff
	case api.StorageMemory:
		return errors.New("this configuration keeps history only in memory, because " + l.whyMemory)
	}
	return nil
}

// Folder returns the folder of an SQLite file, or "".
func (l Location) Folder() string {
	if l.Kind != api.StorageSQLite {
		return ""
	}
	return filepath.Dir(l.path)
}
