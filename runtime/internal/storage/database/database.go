// Package database holds all of the bridge's SQL. The same statements run on SQLite and on PostgreSQL.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/frame"
)

// patience is how long one statement may take. A transaction may take longer while it makes progress.
const patience = 15 * time.Second

var errNoAnswer = fmt.Errorf("the database has not answered for %.0f s", patience.Seconds())

// DB is an open database of the current format. It is safe for concurrent use.
type DB struct {
	// Readers have connections of their own, so that a long report delays no write.
	writer, readers *sql.DB
	postgres        bool
	// replaced reports whether the file that is open has been moved or deleted. It may be nil.
	replaced func() bool
	// pinned keeps a database in memory alive. It may be nil.
	pinned *sql.Conn
}

// Replaced reports whether the database must be opened again, because its file is no longer there.
func (db *DB) Replaced() bool { return db.replaced != nil && db.replaced() }

// Close waits for the statements in progress. The writer goes last, and so empties SQLite's log.
func (db *DB) Close() error {
	if db.pinned != nil {
		_ = db.pinned.Close()
	}
	err := db.readers.Close()
	if db.Replaced() {
		// SQLite would leave the latest changes in a log that now belongs to another file.
		_, _ = db.writer.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return errors.Join(err, db.writer.Close())
}

// View runs a function on one consistent state of the database.
func (db *DB) View(ctx context.Context, read func(*Tx) error) error {
	return transact(ctx, db.readers, &sql.TxOptions{ReadOnly: true, Isolation: db.snapshot()}, read)
}

func (db *DB) snapshot() sql.IsolationLevel {
	if db.postgres {
		return sql.LevelRepeatableRead
	}
	return sql.LevelDefault
}

// Update runs a function as the only writer, and commits its changes unless it fails.
func (db *DB) Update(ctx context.Context, write func(*Tx) error) error {
	return transact(ctx, db.writer, nil, func(tx *Tx) error {
		if db.postgres {
			// A process that freezes in a transaction must not keep its successor out.
			if err := tx.exec(`SET LOCAL idle_in_transaction_session_timeout = '10s'`); err != nil {
				return err
			}
		}
		if err := tx.exec(`UPDATE database_info SET written_at = $1`, time.Now().Unix()); err != nil {
			return err
		}
		// In a rolling upgrade, a newer process may have migrated the database since it was opened.
		if _, err := tx.format(); err != nil {
			return err
		}
		return write(tx)
	})
}

// Tx is one transaction. It is valid only in the function that it was given to.
type Tx struct {
	ctx      context.Context
	tx       *sql.Tx
	watchdog *time.Timer
	prepared map[string]*sql.Stmt
	// decoded is the memory that each frame is read into.
	decoded frame.Frame
}

func transact(ctx context.Context, pool *sql.DB, options *sql.TxOptions, run func(*Tx) error) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	tx := &Tx{ctx: ctx, watchdog: time.AfterFunc(patience, func() { cancel(errNoAnswer) }), prepared: map[string]*sql.Stmt{}}
	defer tx.watchdog.Stop()
	if tx.tx, err = pool.BeginTx(ctx, options); err == nil {
		defer tx.tx.Rollback() //nolint:errcheck // It does nothing after a commit.
		if err = run(tx); err == nil {
			err = tx.tx.Commit()
		}
	}
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return explain(err)
}

func (tx *Tx) prepare(statement string) (prepared *sql.Stmt, err error) {
	tx.watchdog.Reset(patience)
	if prepared = tx.prepared[statement]; prepared == nil {
		prepared, err = tx.tx.PrepareContext(tx.ctx, statement)
		tx.prepared[statement] = prepared
	}
	return prepared, err
}

func (tx *Tx) exec(statement string, args ...any) error {
	prepared, err := tx.prepare(statement)
	if err == nil {
		_, err = prepared.ExecContext(tx.ctx, args...)
	}
	return err
}

// query scans each row into columns, and then calls visit, which may be nil.
func (tx *Tx) query(statement string, args, columns []any, visit func() error) error {
	prepared, err := tx.prepare(statement)
	if err != nil {
		return err
	}
	rows, err := prepared.QueryContext(tx.ctx, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for count := 1; rows.Next(); count++ {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		if visit != nil {
			if err := visit(); err != nil {
				return err
			}
		}
		if count%256 == 0 {
			tx.watchdog.Reset(patience)
		}
	}
	return rows.Err()
}

// number runs a query whose result is one number.
func (tx *Tx) number(statement string, args ...any) (n int64, err error) {
	err = tx.query(statement, args, []any{&n}, nil)
	return n, err
}

// SimulatedUntil returns the end of the made-up history of a demo, in seconds since 1970, or 0.
func (tx *Tx) SimulatedUntil() (int64, error) {
	return tx.number(`SELECT simulated_until FROM database_info`)
}

// SetSimulatedUntil marks all history before a time as made up.
func (tx *Tx) SetSimulatedUntil(seconds int64) error {
	return tx.exec(`UPDATE database_info SET simulated_until = $1`, seconds)
}
