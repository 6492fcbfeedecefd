package export

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bout/bout/replays"
)

// ToFile writes an export whole or not at all. It replaces a file only if that is an export as bout wrote it,
// or with force. It never replaces a record.
func ToFile(path string, force bool, write func(io.Writer) error) error {
	if replays.IsDevice(path) {
		return replays.WriteDevice(path, write)
	}
	if err := refuseRecord(path); err != nil {
		return err
	}
	hash := sha256.New()
	check := func() error {
		written := hex.EncodeToString(hash.Sum(nil))
		if !force {
			if err := refuseOthersWork(path, written); err != nil {
				return err
			}
		}
		remember(written)
		return nil
	}
	return replays.WriteFileIf(path, check, func(w io.Writer) error { return write(io.MultiWriter(w, hash)) })
}

func refuseRecord(path string) error {
	isRecord, err := replays.IsRecord(path)
	if isRecord {
		return fmt.Errorf("%s is a record, and an export never replaces one: choose another name", path)
	}
	return err
}

// refuseOthersWork returns an error if a file holds anything but an export, or what is about to be written.
func refuseOthersWork(path, written string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	size, err := io.Copy(hash, file)
	if err != nil {
		return err
	}
	held := hex.EncodeToString(hash.Sum(nil))
	if size == 0 || held == written || isRemembered(held) {
		return nil
	}
	return errors.New("it holds something that bout did not export here. Choose another name, or add --force to replace it")
}

// receipt returns the path of the empty file that says that an export with a hash was written. The hash covers
// every byte, so an export that someone has added to is theirs, and the formats need no mark of their own.
func receipt(hash string) (string, error) {
	home, err := replays.Home()
	return filepath.Join(home, "exports", hash), err
}

// remember may fail, which only makes the next export to that file ask for force.
func remember(hash string) {
	path, err := receipt(hash)
	if err == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		os.WriteFile(path, nil, 0o600)
	}
}

func isRemembered(hash string) bool {
	path, err := receipt(hash)
	if err == nil {
		_, err = os.Stat(path)
	}
	return err == nil
}
