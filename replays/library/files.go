package library

import (
	"bytes"
	"cmp"
	"errors"
	"io"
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
	index int    // among those that are gone through
	plain bool   // it was found in a folder, and so is known to be the path of a plain file
	real  string // its path without links, where that is known
	held  []byte // its text, if it cannot be read a second time
	err   error  // why it, or a folder of this name, could not be read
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
		for i, path := range paths {
			files = append(files, file{name: path, index: i, plain: true})
		}
		return files, err
	}
	seen := map[string]int{}
	for _, source := range sources {
		for _, f := range filesOf(source) {
			key := cmp.Or(f.real, filepath.Clean(f.name))
			if first, repeated := seen[key]; repeated {
				files[first].plain = files[first].plain && f.plain
				continue
			}
			f.index = len(files)
			seen[key] = f.index
			files = append(files, f)
		}
	}
	return files, nil
}

func filesOf(source string) []file {
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		return inFolder(source)
	}
	return []file{{name: source, real: replays.RealPath(source)}}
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
	realFolder := replays.RealPath(folder)
	// The separator makes WalkDir follow a folder that is itself a link.
	filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			files = append(files, file{name: path, plain: true, err: replays.Plain(err)})
		case !replays.IsRecordFile(path, entry):
		case entry.Type().IsRegular():
			below, _ := filepath.Rel(folder, path) // The walk began at the folder.
			files = append(files, file{name: path, plain: true, real: filepath.Join(realFolder, below)})
		default:
			files = append(files, file{name: path, plain: true, real: replays.RealPath(path)})
		}
		return nil
	})
	return files
}

// hold prepares a source to be read twice. It keeps the text of a pipe, and settles which file "last" is.
func (f *file) hold() {
	if f.plain {
		return
	}
	in, _, err := f.open()
	if err != nil {
		f.err = err
		return
	}
	defer in.Close()
	f.name = in.Name
	if in.Path == "" {
		f.held, f.err = io.ReadAll(in)
	}
}

// open opens the file, and says when it was last written.
func (f file) open() (in *replays.Input, changed time.Time, err error) {
	switch {
	case f.err != nil:
		err = f.err
	case f.held != nil:
		in = &replays.Input{ReadCloser: io.NopCloser(bytes.NewReader(f.held)), Name: f.name}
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
