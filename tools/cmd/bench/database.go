package main

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite"

	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/postgres"
	"github.com/rpdu2mqtt/rpdu2mqtt/tools/internal/toolbox"
)

// database is where the bridge keeps its history.
type database int

const (
	sqlite database = iota // the default
	postgreSQL
	noDatabase
)

func (r *rig) startPostgres() error {
	if r.database != postgreSQL {
		return nil
	}
	program, err := find(toolbox.Postgres)
	if err != nil {
		return err
	}
	address, err := freeAddress()
	if err != nil {
		return err
	}
	r.postgres, err = postgres.Start(r.ctx, program, address.Port)
	return err
}

func (r *rig) sqliteFile() string { return filepath.Join(r.dir, "config.db") }

// sqliteCommits returns the counter of transactions that SQLite keeps in the header of its WAL index.
func (r *rig) sqliteCommits() (int, error) {
	const offset = 8
	if r.program != bridge || r.database != sqlite {
		return 0, nil
	}
	index, err := os.ReadFile(r.sqliteFile() + "-shm")
	if len(index) < offset+4 {
		return 0, errors.Join(errors.New("the bridge has no open SQLite database"), err)
	}
	return int(binary.NativeEndian.Uint32(index[offset:])), nil
}

// awaitCommit waits for the turn of the minute, and records how long it then takes until the
// database has that minute of every healthy PDU. It gives up after half a minute.
func (r *rig) awaitCommit(ctx context.Context, o *outcome) error {
	if !r.troubled || r.window < time.Minute {
		return nil
	}
	driver, source := "sqlite", "file:"+r.sqliteFile()+"?mode=ro&_pragma=busy_timeout(5000)"
	if r.database == postgreSQL {
		driver, source = "pgx", r.postgres.URL()
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		return err
	}
	defer db.Close()
	turn := time.Now().Truncate(time.Minute).Add(time.Minute)
	o.unstored = len(r.healthy)
	for wait := time.Until(turn); o.unstored > 0 && o.commitTime < 30*time.Second; wait = 100 * time.Millisecond {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
		if o.unstored, err = r.unstored(ctx, db, turn.Add(-2*r.interval)); err != nil {
			return fmt.Errorf("reading the bridge's database: %w", err)
		}
		o.commitTime = time.Since(turn)
	}
	return nil
}

// unstored counts the healthy PDUs whose last stored poll is from before a time. A row for the minute
// would prove nothing, since a PDU's first poll is stored at once.
func (r *rig) unstored(ctx context.Context, db *sql.DB, since time.Time) (int, error) {
	until := `state ->> 'until'`
	if r.database == postgreSQL {
		until = `(state::json ->> 'until')::bigint`
	}
	rows, err := db.QueryContext(ctx, `SELECT id FROM meters JOIN devices ON number = device WHERE `+until+` >= $1`, since.UnixMilli())
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	missing := maps.Clone(r.healthy)
	for rows.Next() {
		var id string
		if err := rows.Scan(&id); err != nil {
			return 0, err
		}
		delete(missing, id)
	}
	return len(missing), rows.Err()
}
