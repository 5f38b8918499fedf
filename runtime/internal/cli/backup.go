package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/bridge"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/edit/safefile"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage"
)

// standardStream, as a file's name, stands for standard output.
const standardStream = "-"

func newBackupCommand() *cobra.Command {
	return databaseCommand(&cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the history, the energy and the audit trail to a file",
		Long: "Copy the history, the energy and the audit trail to a new file, or with - to standard output.\n\n" +
			"The bridge may be running. The copy is one SQLite file, also if the database is PostgreSQL.\n" +
			"Where the .deb or the .rpm is installed, run this with sudo. Elsewhere, run it as the bridge's\n" +
			"user and with its variables, so that it finds the same database.",
	}, func(cmd *cobra.Command, database storage.Location, file string) error {
		if file == standardStream {
			return printBackup(cmd, database)
		}
		if err := database.BackUp(cmd.Context(), file); err != nil {
			return err
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s.\n", database, file)
		return err
	})
}

// printBackup makes its copy in the temporary folder, or else beside an SQLite database, since a
// container may have no other writable folder.
func printBackup(cmd *cobra.Command, database storage.Location) error {
	folder, err := os.MkdirTemp("", "rpdu2mqtt-backup-")
	if err != nil && database.Folder() != "" {
		folder, err = os.MkdirTemp(database.Folder(), "backup-")
	}
	if err != nil {
		return fmt.Errorf("the copy needs a writable folder, which TMPDIR can name: %w", err)
	}
	defer os.RemoveAll(folder)
	scratch := filepath.Join(folder, "backup.db")
	if err := database.BackUp(cmd.Context(), scratch); err != nil {
		return err
	}
	backup, err := os.Open(scratch)
	if err != nil {
		return err
	}
	defer backup.Close()
	_, err = io.Copy(cmd.OutOrStdout(), backup)
	return err
}

func newRestoreCommand() *cobra.Command {
	return databaseCommand(&cobra.Command{
		Use:   "restore FILE",
		Short: "Fill a new database from a backup",
		Long: "Fill the configured database from a backup. Stop the bridge first.\n\n" +
			"Nothing is replaced: if the database already holds history, the command fails and says what to do.",
	}, func(cmd *cobra.Command, database storage.Location, file string) error {
		if err := database.Restore(cmd.Context(), file); err != nil {
			return err
		}
		if err := handOver(database); err != nil {
			return err
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "Restored %s into %s.\n", file, database)
		return err
	})
}

// handOver gives an SQLite file that root has made to the owner of its folder, who runs the bridge.
func handOver(database storage.Location) error {
	if database.Folder() == "" || os.Geteuid() != 0 {
		return nil
	}
	if err := safefile.GiveToFolderOwner(database.String()); err != nil {
		return fmt.Errorf("the backup is restored, but the bridge's user may be unable to open it: %w", err)
	}
	return nil
}

// databaseCommand completes a command that takes one file, and works on the database of the bridge's configuration.
func databaseCommand(cmd *cobra.Command, run func(cmd *cobra.Command, database storage.Location, file string) error) *cobra.Command {
	configFile := cmd.Flags().String("config", "", "the config file (default: config.yaml or config.yml in /config, then in the working folder, then "+installedConfig+")")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("name one file, as in: rpdu2mqtt %s history-backup.db", cmd.Name())
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		database, err := locateDatabase(cmd.Context(), orInstalledConfig(*configFile))
		if errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("%w; run this with sudo, or as the bridge's user", err)
		}
		if err != nil {
			return err
		}
		return run(cmd, database, args[0])
	}
	return cmd
}

func locateDatabase(ctx context.Context, configFile string) (storage.Location, error) {
	var options bridge.Options
	if _, err := chooseSource(&options, configFile, slog.New(slog.DiscardHandler)); err != nil {
		return storage.Location{}, err
	}
	cfg, _, err := options.Source.Load(ctx)
	if err != nil {
		return storage.Location{}, err
	}
	return orInstalledHome(options.Home).Locate(cfg), nil
}
