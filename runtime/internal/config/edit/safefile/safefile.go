// Package safefile writes files so that a crash never leaves one half written.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

const temporaryName = ".rpdu2mqtt-*"

// rename is a variable because a test cannot make a bind mount.
var rename = os.Rename

// errOwner says that a new file cannot be given to the owner of the old one.
var errOwner = errors.New("cannot keep the file's owner")

// Writable returns the reason why [Replace] would refuse a file, or nil.
func Writable(name string) error {
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", name)
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// Creatable returns the reason why [Create] could not write in a file's folder, or nil.
func Creatable(name string) error {
	file, err := os.CreateTemp(filepath.Dir(name), temporaryName)
	if err == nil {
		err = errors.Join(file.Close(), os.Remove(file.Name()))
	}
	return cannotCreate(name, err)
}

// Create writes a file that only its owner can read, in place of any older one.
func Create(name string, content []byte) error {
	return cannotCreate(name, swap(name, content, nil, false))
}

// cannotCreate names the file in an error, in place of the temporary one.
func cannotCreate(name string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot create %s: %w", name, err)
}

// Replace gives an existing file new content, and keeps its mode and owner. A
// symbolic link is followed. The old content goes to a .bak file beside it, whose
// name is returned, or "" if the folder is not writable.
//
// The file is swapped for a complete new one, so that a crash leaves either the old or the
// new content. Where that is not possible, as on a single-file bind mount, it is written
// in place.
func Replace(name string, content []byte) (backup string, err error) {
	if backup, err = replace(name, content); err != nil {
		return "", fmt.Errorf("cannot write %s: %w", name, err)
	}
	return backup, nil
}

func replace(name string, content []byte) (backup string, err error) {
	if err := Writable(name); err != nil {
		return "", err
	}
	if name, err = filepath.EvalSymlinks(name); err != nil {
		return "", err
	}
	info, err := os.Stat(name)
	if err != nil {
		return "", err
	}
	old, err := os.ReadFile(name)
	if err != nil {
		return "", err
	}

	backup = name + ".bak"
	if err := swap(backup, old, info, false); isReadOnly(err) {
		backup = ""
	} else if err != nil {
		return "", fmt.Errorf("making a backup: %w", err)
	}
	err = swap(name, content, info, true)
	if isReadOnly(err) || errors.Is(err, syscall.EBUSY) || errors.Is(err, syscall.EXDEV) || errors.Is(err, errOwner) {
		if err = overwrite(name, content); err != nil {
			err = errors.Join(err, overwrite(name, old))
		}
	}
	return backup, err
}

// GiveToFolderOwner gives a file the owner of its folder, unless that is root. It follows no link out of the folder.
func GiveToFolderOwner(name string) error {
	folder, err := os.Stat(filepath.Dir(name))
	if err != nil || ownedByRoot(folder) {
		return err
	}
	file, err := os.OpenInRoot(filepath.Dir(name), filepath.Base(name))
	if err != nil {
		return err
	}
	return errors.Join(chown(file, folder), file.Close())
}

func isReadOnly(err error) bool {
	return errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)
}

// swap writes a temporary file and renames it. The file gets the owner and the mode
// of like or, if that is nil, the mode 0600.
func swap(name string, content []byte, like fs.FileInfo, needsOwner bool) error {
	folder := filepath.Dir(name)
	removeLeftoversIn(folder)
	file, err := os.CreateTemp(folder, temporaryName)
	if err != nil {
		return err
	}
	unlock := lock(file)
	defer unlock()
	defer os.Remove(file.Name())
	if like != nil {
		if chown(file, like) != nil && needsOwner {
			return errors.Join(errOwner, file.Close())
		}
		// Some network and FAT volumes refuse this, and give all files one mode anyway.
		_ = file.Chmod(like.Mode().Perm())
	}
	if err := fill(file, content); err != nil {
		return err
	}
	if err := rename(file.Name(), name); err != nil {
		return err
	}
	// Not every system can sync a folder, and the file is whole either way.
	if folder, err := os.Open(folder); err == nil {
		_ = errors.Join(folder.Sync(), folder.Close())
	}
	return nil
}

// overwrite does not truncate first, so that a reader never finds the file empty.
func overwrite(name string, content []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return fill(file, content)
}

// fill makes content all that a file holds, on disk, and closes it.
func fill(file *os.File, content []byte) error {
	if _, err := file.Write(content); err != nil {
		return errors.Join(err, file.Close())
	}
	return errors.Join(file.Truncate(int64(len(content))), file.Sync(), file.Close())
}
