package database

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// errBadURL leaves out the driver's reason, which quotes the URL.
var errBadURL = errors.New("Storage.Url is not a valid PostgreSQL URL, or a file that it names cannot be read; " +
	"in a password, write characters such as @, / and # as %40, %2F and %23")

// ErrUnreachable is wrapped by the error of a connection to PostgreSQL, which names its user and its address.
var ErrUnreachable = errors.New("the server cannot be reached or refuses the connection")

func explainPostgres(err error) error {
	if failure, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		// There is a line for each attempt, with and without TLS, and the last one decides.
		attempts := strings.Split(failure.Unwrap().Error(), "\n")
		return fmt.Errorf("%w: %s", ErrUnreachable, strings.TrimSpace(attempts[len(attempts)-1]))
	}
	return err
}

// OpenPostgres connects to a database, and creates or migrates its tables.
func OpenPostgres(ctx context.Context, url string) (*DB, error) {
	db, err := connectPostgres(url)
	if err != nil {
		return nil, err
	}
	// A migration has no deadline, so a server that does not answer must be found first.
	if err := db.View(ctx, func(*Tx) error { return nil }); err != nil {
		_ = db.Close()
		return nil, err
	}
	return db.ready(ctx)
}

// ViewPostgres is [ViewSQLite] for PostgreSQL.
func ViewPostgres(ctx context.Context, url string, read func(*Tx) error) error {
	db, err := connectPostgres(url)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.View(ctx, afterFormatCheck(read))
}

func connectPostgres(url string) (*DB, error) {
	settings, err := pgx.ParseConfig(strings.TrimSpace(url))
	// An unescaped character leaves a part of the password in another field, where errors would show it.
	if err != nil || !strings.Contains(url, "://") || strings.Contains(settings.Database+settings.Host, "@") {
		return nil, errBadURL
	}
	settings.ConnectTimeout = cmp.Or(settings.ConnectTimeout, 5*time.Second)
	settings.RuntimeParams["application_name"] = cmp.Or(settings.RuntimeParams["application_name"], "rpdu2mqtt")
	db := &DB{writer: stdlib.OpenDB(*settings), readers: stdlib.OpenDB(*settings), postgres: true}
	db.limitConnections()
	return db, nil
}
