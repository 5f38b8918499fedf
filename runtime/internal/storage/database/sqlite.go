package database

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

const (
	// A small cache is enough, because the system has the pages too.
	sqliteOptions = "_pragma=busy_timeout(2000)&_pragma=cache_size(-1000)"
	// The bridge may cut its own power, so a commit waits for the disk.
	writerOptions = "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=journal_size_limit(8388608)"
	// checkTime bounds the search for damage at each start, since a large file takes minutes on a small machine.
	checkTime = 2 * time.Second
)

var (
	errDamaged = errors.New("the file is damaged or is not a database, so it is left as it is; restore a backup, or move the file away to start anew")
	errForeign = errors.New("the file is another program's database, so it is left as it is; move it away, or set Storage.Directory")
)

// OpenSQLite opens a file, which it creates or migrates. It changes no file that is damaged, newer or not ours.
func OpenSQLite(ctx context.Context, path string) (*DB, error) {
	if err := createFile(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	opened, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if opened.Size() > 0 {
		if _, err := inspect(ctx, path); err != nil {
			return nil, err
		}
	}
	db := connectSQLite(path)
	db.replaced = func() bool {
		now, err := os.Stat(path)
		return errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(opened, now)
	}
	return db.ready(ctx)
}

// ViewSQLite is [DB.View] for a file that is not open. It changes nothing.
func ViewSQLite(ctx context.Context, path string, read func(*Tx) error) error {
	pool := sqlitePool(path, "mode=ro")
	defer pool.Close()
	return transact(ctx, pool, nil, afterFormatCheck(read))
}

// afterFormatCheck guards a read of a database whose format no opening has checked.
func afterFormatCheck(read func(*Tx) error) func(*Tx) error {
	return func(tx *Tx) error {
		if _, err := tx.format(); err != nil {
			return err
		}
		return read(tx)
	}
}

// OpenMemory returns an empty database that lasts until it is closed.
func OpenMemory(ctx context.Context) (*DB, error) {
	pool := sqlitePool("/"+rand.Text(), "vfs=memdb")
	pinned, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(2) // Without a log, a reader and a writer have to take turns.
	return (&DB{writer: pool, readers: pool, pinned: pinned}).ready(ctx)
}

// createFile makes an empty file that only its owner can read, since the audit trail names users.
func createFile(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func connectSQLite(path string) *DB {
	db := &DB{writer: sqlitePool(path, "mode=rw&"+writerOptions), readers: sqlitePool(path, "mode=ro")}
	db.limitConnections()
	return db
}

func (db *DB) limitConnections() {
	db.writer.SetMaxOpenConns(1)
	db.readers.SetMaxOpenConns(4)
	db.readers.SetConnMaxIdleTime(30 * time.Second)
}

func sqlitePool(path, options string) *sql.DB {
	// The driver is linked in, so this cannot fail. Escaping keeps a ? or # in a folder's name a part of it.
	pool, _ := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()+"?"+sqliteOptions+"&"+options)
	return pool
}

// inspect returns the format of a file, or why it must not be written. It only reads.
func inspect(ctx context.Context, path string) (format int64, err error) {
	pool := sqlitePool(path, "mode=ro")
	defer pool.Close()
	err = transact(ctx, pool, nil, func(tx *Tx) error {
		var tables, ours int
		err := tx.query(`SELECT COUNT(*), COUNT(*) FILTER (WHERE name = $1) FROM sqlite_schema`, []any{versionTable}, []any{&tables, &ours}, nil)
		switch {
		case err != nil || tables == 0:
			return err
		case ours == 0:
			return errForeign
		}
		format, err = tx.format()
		return err
	})
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code() == codes.SQLITE_READONLY_ROLLBACK {
		return 0, nil // A crash has interrupted the file's creation, which a writer undoes.
	} else if err != nil {
		return 0, err
	}

	checking, cancel := context.WithTimeout(ctx, checkTime)
	defer cancel()
	var verdict string
	switch err := pool.QueryRowContext(checking, `PRAGMA quick_check(1)`).Scan(&verdict); {
	case err != nil && checking.Err() == nil:
		return 0, explain(err)
	case err == nil && verdict != "ok":
		return 0, errDamaged
	}
	return format, ctx.Err()
}

// explain puts the usual failures in words that say what to do.
func explain(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return explainPostgres(err)
	}
	switch failure.Code() & 0xff {
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return errDamaged
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return errors.New("another program has locked the file")
	case codes.SQLITE_FULL:
		return errors.New("the disk is full")
	case codes.SQLITE_IOERR:
		return fmt.Errorf("the disk is full or failing: %w", err)
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return fmt.Errorf("this user must be able to write both the file and its folder: %w", err)
	}
	return err
}
