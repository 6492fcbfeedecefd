package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/bout/bout/replays"
)

// A file is something to read records from.
type file struct {
	name  string
	plain bool  // it is known to be the path of a plain file
	err   error // why a folder of this name could not be read
}

func savedOldestFirst() ([]string, error) {
	paths, err := replays.Saved()
	slices.Reverse(paths)
	return paths, err
}

// find returns the files of the sources, each once. With no sources it returns the saved ones.
func find(sources []string, saved func() ([]string, error)) ([]file, error) {
	var files []file
	if len(sources) == 0 {
		paths, err := saved()
		for _, path := range paths {
			files = append(files, file{name: path, plain: true})
		}
		return files, err
	}
	for _, source := range sources {
		if info, err := os.Stat(source); err == nil && info.IsDir() {
			files = append(files, inFolder(source)...)
		} else {
			files = append(files, file{name: source})
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(files, func(f file) bool {
		name := filepath.Clean(f.name)
		repeated := seen[name]
		seen[name] = true
		return repeated
	}), nil
}

// Files returns the sources, each once, with the files of records in a folder in place of the folder.
// Its error names the folders that could not be read, and comes with the other files.
func Files(sources []string) (names []string, err error) {
	files, err := find(sources, savedOldestFirst)
	for _, f := range files {
		if f.err != nil {
			err = errors.Join(err, f.err)
		} else {
			names = append(names, f.name)
		}
	}
	return names, err
}

// inFolder returns the files of records in a folder and below it.
func inFolder(folder string) (files []file) {
	// The separator makes WalkDir follow a folder that is itself a link.
	filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || replays.IsRecordFile(path, entry) {
			files = append(files, file{name: path, plain: true, err: replays.Plain(err)})
		}
		return nil
	})
	return files
}

// open opens the file, and says when it was last written.
func (f file) open() (in *replays.Input, changed time.Time, err error) {
	switch {
	case f.err != nil:
		err = f.err
	case f.plain:
		// O_NONBLOCK means nothing to a plain file, and spares the four system calls that would set and clear it.
		var opened *os.File
		opened, err = os.OpenFile(f.name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		in = &replays.Input{ReadCloser: opened, Name: f.name, Path: f.name}
		err = replays.Plain(err)
	case f.name == "-":
		in, err = replays.OpenInput(f.name, os.Stdin)
	default:
		in, err = replays.OpenInput(f.name, nil)
	}
	if err != nil {
		return nil, changed, err
	}
	if opened, ok := in.ReadCloser.(*os.File); ok {
		if info, err := opened.Stat(); err == nil {
			changed = info.ModTime()
		}
	}
	return in, changed, nil
}

// Expand replaces each pattern such as *.bout with its files, which the shells of Windows do not.
// A name that a file has stays as it is, and so does a pattern that matches nothing.
func Expand(names []string) (expanded []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name) // A malformed pattern matches nothing.
		_, err := os.Lstat(name)
		if err == nil {
			expanded = append(expanded, name)
			continue
		}
		wantsHidden := strings.HasPrefix(filepath.Base(name), ".")
		shown := slices.DeleteFunc(matches, func(match string) bool {
			return !wantsHidden && strings.HasPrefix(filepath.Base(match), ".")
		})
		if len(shown) == 0 {
			shown = []string{name}
		}
		expanded = append(expanded, shown...)
	}
	return expanded
}
