package storage

import (
	"context"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/records"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/database"
)

// LoadRecords implements [records.Backend].
func (s *Storage) LoadRecords(ctx context.Context) (stored map[records.Key]string, err error) {
	select {
	case <-s.tried:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	switch c, cfg := s.current.Load(), s.options.Store.Config(); {
	case cfg.IsIdle() || c.wanted != s.options.Home.Locate(cfg): // An answer would hide the records of the database to come.
		return nil, errOpening
	case c.Kind == api.StorageOff:
		return nil, nil
	}
	err = s.view(ctx, func(tx *database.Tx) error {
		stored, err = tx.Records()
		return err
	})
	return stored, err
}

// SaveRecords implements [records.Backend].
func (s *Storage) SaveRecords(ctx context.Context, changes map[records.Key]string) error {
	c := s.current.Load()
	switch {
	case c.Kind == api.StorageOff:
		return nil
	case c.db == nil:
		return s.fault(c)
	}
	return c.db.Update(ctx, func(tx *database.Tx) error {
		for key, value := range changes {
			if err := tx.PutRecord(key, value); err != nil {
				return err
			}
		}
		return nil
	})
}

// RecordsPlace implements [records.Backend].
func (s *Storage) RecordsPlace() (place any, durable bool) {
	c := s.current.Load()
	return c.db, c.Kind == api.StorageSQLite || c.Kind == api.StoragePostgreSQL
}
