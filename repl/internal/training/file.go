package training

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/bout/bout/replays"
)

// This file keeps the schedules on disk.

// SchedulePath returns the file in the data folder that keeps the schedules.
func SchedulePath() (string, error) {
	home, err := replays.Home()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, "training.json"), nil
}

// Load reads the schedule from a file, which need not exist. A damaged file is moved to the path that is returned,
// and the schedule stays as it was.
func (s *Schedule) Load(path string) (setAside string, err error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	defer lock(path)()
	return s.read(path)
}

// Update is Load, a change and a save, with no other sitting's in between. After an error the change may not be made.
func (s *Schedule) Update(path string, change func()) (setAside string, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", replays.Plain(err)
	}
	defer lock(path)()
	setAside, err = s.read(path)
	if err != nil {
		return "", err
	}
	change()
	return setAside, replays.WriteFile(path, func(w io.Writer) error { return json.NewEncoder(w).Encode(s.entries) })
}

// lock waits for other sittings, and keeps them waiting until unlock is called. It locks a file beside the schedule,
// since each save replaces the schedule's own.
func lock(path string) (unlock func()) {
	guard := flock.New(path + ".lock")
	guard.Lock() // Where there are no locks, one sitting at a time still works.
	return func() { guard.Close() }
}

func (s *Schedule) read(path string) (setAside string, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", replays.Plain(err)
	}
	var entries map[string]entry
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // The next save would drop them.
	if !json.Valid(data) || decoder.Decode(&entries) != nil {
		return moveAside(path)
	}
	s.entries = entries
	return "", nil
}

// moveAside renames a file to the first of NAME.damaged, NAME.damaged-2... that is free.
func moveAside(path string) (string, error) {
	aside := path + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	if err := os.Rename(path, aside); err != nil {
		return "", fmt.Errorf("%s is damaged, and cannot be set aside: %w", path, errors.Unwrap(err))
	}
	return aside, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
