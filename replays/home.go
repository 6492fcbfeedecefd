package replays

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

var errNoHome = errors.New("there is no home folder to save fights in: set BOUT_HOME")

// Home returns the folder in which fights are saved.
func Home() (string, error) {
	if home := os.Getenv("BOUT_HOME"); home != "" {
		return home, nil
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return filepath.Join(data, "bout"), nil
	}
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return "", errNoHome
	}
	return filepath.Join(base, "bout"), nil
}

// inHome returns the path that a bare file name has in the home folder. It is "" for a name with a folder in it,
// or if there is no home folder.
func inHome(name string) string {
	home, err := Home()
	if err != nil || name != filepath.Base(name) {
		return ""
	}
	return filepath.Join(home, name)
}

// Saved returns the paths of the saved fights, the newest first: those in the home folder, and those that
// were saved elsewhere and are still there.
func Saved() ([]string, error) {
	unsorted, err := SavedUnsorted()
	var paths []string
	changed := map[string]time.Time{}
	for _, path := range unsorted {
		if info, err := os.Stat(path); err == nil {
			paths = append(paths, path)
			changed[path] = info.ModTime()
		}
	}
	// Among files of the same time, the longer name is the later: stem-10 follows stem-9, and stem-2 follows stem.
	slices.SortFunc(paths, func(a, b string) int {
		return cmp.Or(changed[b].Compare(changed[a]), len(b)-len(a), strings.Compare(b, a))
	})
	return paths, err
}

// SavedUnsorted is Saved in any order, which spares a system call for each file.
func SavedUnsorted() ([]string, error) {
	home, err := Home()
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(home)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, Plain(err)
	}
	paths, outdated := savedElsewhere(home)
	for _, entry := range entries {
		path := filepath.Join(home, entry.Name())
		if IsRecordFile(path, entry) && !outdated[entry.Name()] {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

// IsRecordFile reports whether a folder's entry at path is a plain file that is named as a record, or a link to one.
func IsRecordFile(path string, entry fs.DirEntry) bool {
	if !isRecordName(path) {
		return false
	}
	if entry.Type().IsRegular() {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// isRecordName reports whether a path has a record's extension, in any letter case. Beside each file on a foreign
// disk, macOS keeps one of its own whose name starts with "._".
func isRecordName(path string) bool {
	return strings.EqualFold(filepath.Ext(path), Extension) && !strings.HasPrefix(filepath.Base(path), "._")
}

// SaveIn saves a record under a new name in a data folder. The name
// holds the time and the game, and so nothing that a user wrote.
func SaveIn(home string, r *Record) (*File, error) {
	if home == "" {
		return nil, errNoHome
	}
	if err := os.MkdirAll(home, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the folder %w", Plain(err))
	}
	return SaveNumbered(r, filepath.Join(home, time.Now().Format("2006-01-02-150405-")+r.Game.Name))
}

// SaveNumbered saves a record as stem.bout, or as the first of stem-2.bout, stem-3.bout... that is free.
func SaveNumbered(r *Record, stem string) (*File, error) {
	for n := 1; ; n++ {
		path := stem + Extension
		if n > 1 {
			path = fmt.Sprintf("%s-%d%s", stem, n, Extension)
		}
		file, err := NewFile(path)
		if err != nil {
			continue
		}
		err = file.Save(r)
		if err == nil {
			return file, nil
		}
		if !errors.Is(err, ErrChanged) { // ErrChanged means that another program has just taken the name.
			return nil, err
		}
	}
}
