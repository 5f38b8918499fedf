package database

import (
	"database/sql"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/storage/frame"
)

// Device is a stored device. Its Number is 0 until it has been stored.
type Device struct {
	Number int64
	ID     string
	// Description and State are JSON.
	Description, State string
}

const selectDevices = `SELECT number, id, description, state FROM devices JOIN meters ON device = number`

// Devices returns every device.
func (tx *Tx) Devices() (devices []Device, err error) {
	var d Device
	err = tx.query(selectDevices, nil, d.columns(), func() error {
		devices = append(devices, d)
		return nil
	})
	return devices, err
}

// Device returns one device, which may be a new one.
func (tx *Tx) Device(id string) (Device, error) {
	d := Device{ID: id}
	err := tx.query(selectDevices+` WHERE id = $1`, []any{id}, d.columns(), nil)
	return d, err
}

func (d *Device) columns() []any { return []any{&d.Number, &d.ID, &d.Description, &d.State} }

// PutDevice stores a device's description and state, and gives a new device its number.
func (tx *Tx) PutDevice(d *Device, description, state string) (err error) {
	if d.Number == 0 {
		if d.Number, err = tx.number(`SELECT COALESCE(MAX(number), 0) + 1 FROM devices`); err != nil {
			return err
		}
	}
	if description != d.Description {
		const put = `INSERT INTO devices VALUES ($1, $2, $3) ON CONFLICT (number) DO UPDATE SET description = excluded.description`
		if err := tx.exec(put, d.Number, d.ID, description); err != nil {
			return err
		}
	}
	d.Description, d.State = description, state
	return tx.exec(`INSERT INTO meters VALUES ($1, $2) ON CONFLICT (device) DO UPDATE SET state = excluded.state`, d.Number, state)
}

// FrameVisitor is given one stored frame, which is valid until it returns.
type FrameVisitor func(start, device int64, f frame.Frame)

// Frames visits the frames of all devices that start from one time and before another.
func (tx *Tx) Frames(table *frame.Table, from, to int64, visit FrameVisitor) error {
	return tx.frames(table, visit, `SELECT start, device, frame FROM `+table.Name+` WHERE start >= $1 AND start < $2`, from, to)
}

// FramesOf is [Tx.Frames] for one device.
func (tx *Tx) FramesOf(table *frame.Table, device, from, to int64, visit FrameVisitor) error {
	if to-from <= table.Seconds {
		return tx.frames(table, visit, `SELECT start, device, frame FROM `+table.Name+` WHERE start = $1 AND device = $2`, from, device)
	}
	var first, last sql.Null[int64]
	bounds := `SELECT (SELECT MIN(start) FROM ` + table.Name + ` WHERE start >= $1), (SELECT MAX(start) FROM ` + table.Name + ` WHERE start < $2)`
	if err := tx.query(bounds, []any{from, to}, []any{&first, &last}, nil); err != nil || !first.Valid || !last.Valid || first.V > last.V {
		return err
	}
	// Looking up each possible start skips the other devices, without a second index to store and to write.
	return tx.frames(table, visit, `
		WITH RECURSIVE starts(at) AS (SELECT CAST($1 AS BIGINT) UNION ALL SELECT at + $3 FROM starts WHERE at < $2)
		SELECT start, device, frame FROM starts CROSS JOIN `+table.Name+` WHERE start = at AND device = $4`,
		first.V, last.V, table.Seconds, device)
}

func (tx *Tx) frames(table *frame.Table, visit FrameVisitor, statement string, args ...any) error {
	var (
		start, device int64
		data          sql.RawBytes
	)
	return tx.query(statement, args, []any{&start, &device, &data}, func() (err error) {
		if tx.decoded, err = table.Decode(tx.decoded[:0], data); err == nil {
			visit(start, device, tx.decoded)
		}
		return err
	})
}

// PutFrame stores a frame in place of any that the device has for that time.
func (tx *Tx) PutFrame(table *frame.Table, device, start int64, f frame.Frame) error {
	return tx.exec(`INSERT INTO `+table.Name+` VALUES ($1, $2, $3) ON CONFLICT (start, device) DO UPDATE SET frame = excluded.frame`,
		start, device, table.Encode(f))
}

// PruneFrames deletes some of the frames that start before a time, the oldest first. The limit keeps a
// transaction short, and leaves time to notice a wrong clock or a mistyped retention.
func (tx *Tx) PruneFrames(table *frame.Table, before int64) error {
	const most = 24
	return tx.exec(`DELETE FROM `+table.Name+` WHERE start < $1 AND start < (SELECT MIN(start) FROM `+table.Name+`) + $2`, before, most*table.Seconds)
}
