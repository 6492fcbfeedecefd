package replays

import (
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bout/bout/notation"
)

//go:embed examples/*.bout
var examples embed.FS

// Extension ends the name of a record's file.
const Extension = ".bout"

// HasExtension reports whether a path is named as a record, in any letter case.
func HasExtension(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// Examples returns the names of the bundled records.
func Examples() (names []string) {
	entries, _ := examples.ReadDir("examples") // The folder is compiled in.
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), Extension))
	}
	return names
}

// An Input is an open file of records.
type Input struct {
	io.ReadCloser
	Name string // for messages
	Path string // empty unless it is a plain file, which can be written back
}

// OpenInput opens a path, "-" for stdin, "last", or the name of a bundled example or a saved fight. The file of
// that very name comes first, then what is bundled, and only then the name with its ending or in the data folder.
func OpenInput(name string, stdin io.Reader) (*Input, error) {
	if name == "-" && stdin != nil {
		return &Input{ReadCloser: io.NopCloser(stdin), Name: "stdin"}, nil
	}
	info, statErr := os.Stat(name)
	if statErr == nil && !info.IsDir() {
		return openPath(name)
	}
	if name == "last" {
		saved, err := Saved()
		if len(saved) == 0 {
			return nil, errors.Join(err, errors.New(`there is no "last": no fight has been saved yet`))
		}
		return openPath(saved[0])
	}
	if example, err := OpenExample(name); err == nil {
		return example, nil
	}
	for _, path := range []string{name + Extension, inHome(name), inHome(name + Extension)} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return openPath(path)
		}
	}
	if statErr == nil {
		return nil, fmt.Errorf("%s is a folder: want a record", name)
	} else if !errors.Is(statErr, fs.ErrNotExist) {
		return nil, Plain(statErr)
	}
	return nil, &NotFoundError{name}
}

// A NotFoundError is the error for a name that is neither a file nor bundled.
type NotFoundError struct{ Name string }

func (e *NotFoundError) Error() string {
	text := fmt.Sprintf("there is no file or bundled example %q", e.Name)
	if closest := notation.Closest(e.Name, append(Examples(), "last")); closest != "" {
		return text + "; did you mean " + closest + "?"
	}
	return text + ` ("bout list" shows what there is)`
}

// OpenExample opens a bundled record.
func OpenExample(name string) (*Input, error) {
	file, err := examples.Open("examples/" + strings.TrimSuffix(strings.ToLower(name), Extension) + Extension)
	if err != nil {
		return nil, &NotFoundError{name}
	}
	return &Input{ReadCloser: file, Name: name}, nil
}

// Example reads a bundled record, and never a file of the same name.
func Example(name string) (Opened, error) {
	in, err := OpenExample(name)
	if err != nil {
		return Opened{}, err
	}
	return in.Load(1)
}

func openPath(path string) (*Input, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Plain(err)
	}
	in := &Input{ReadCloser: file, Name: path}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		in.Path = path
	}
	return in, nil
}

// An Opened is one record of an Input.
type Opened struct {
	*Record
	File  *File // nil where it cannot be saved in place
	Lines int   // at least how many it has
	More  bool  // other records follow it
}

// Load reads the record with the given number, from 1, and closes the input.
// With an error, the Record is what came before the bad line, or nil.
func (in *Input) Load(number int) (Opened, error) {
	defer in.Close()
	hash := sha256.New()
	reader := NewReader(in.Name, io.TeeReader(in, hash))
	if err := reader.skipTo(number); err != nil {
		return Opened{}, err
	}
	record, err := reader.Pick(number)
	if notation.IsNotUTF8(err) { // It is not damaged, so nobody should go on from a part of it.
		return Opened{}, err
	}
	opened := Opened{Record: record, More: reader.More(), Lines: reader.last - reader.first + 1}
	if err != nil || in.Path == "" {
		return opened, err
	}
	file := &File{Path: in.Path}
	if number > 1 || opened.More {
		file.place = reader.place()
	}
	if err := reader.lines.drain(); notation.IsNotUTF8(err) { // A save would mix two encodings in one file.
		return Opened{}, err
	}
	if _, err := io.Copy(hash, in); err != nil {
		return opened, Plain(err)
	}
	hash.Sum(file.seen[:0])
	opened.File = file
	return opened, nil
}

// Open reads one record of whatever OpenInput finds.
func Open(name string, number int, stdin io.Reader) (Opened, error) {
	in, err := OpenInput(name, stdin)
	if err != nil {
		return Opened{}, err
	}
	return in.Load(number)
}

// IsRecord reports whether a file exists and is named as a record, opens with a tag as one does, or reads as one.
func IsRecord(path string) (bool, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false, nil
	}
	if HasExtension(path) || HasExtension(followLinks(path)) {
		return true, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return false, Plain(err)
	}
	defer file.Close()
	reader := NewReader(path, file)
	err = reader.Check()
	return reader.builder.header.tagged || err == nil && reader.builder.played, nil
}
