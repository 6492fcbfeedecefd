package party

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A name has no dot and no separator. So it stays in the folder, and is never that of an older version, such as crew.1.
// It is compiled when it is needed, since that takes milliseconds.
var nameForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[\pL\pN][\pL\pM\pN _'-]{0,49}$`)
})

// partiesFolder returns where parties are kept.
func partiesFolder() (string, error) {
	home, err := replays.Home()
	if err != nil {
		return "", err
	}
	return filepath.Join(home, "parties"), nil
}

// Names returns the names of the saved parties and of their older versions, in order.
func Names() ([]string, error) {
	folder, err := partiesFolder()
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, replays.Plain(err)
	}
	var names []string
	for _, entry := range entries {
		name, isRecord := strings.CutSuffix(entry.Name(), replays.Extension)
		if isRecord && replays.IsRecordFile(filepath.Join(folder, entry.Name()), entry) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}

// Open reads a saved party by its name, or else the file at a path.
func Open(name string) (*Party, error) {
	path, err := find(name)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, replays.Plain(err)
	}
	record, err := replays.NewReader(path, bytes.NewReader(text)).Pick(1)
	if err != nil {
		return nil, err
	}
	p := &Party{Name: strings.TrimSuffix(filepath.Base(path), replays.Extension), Path: path, Record: record}
	if _, err := TeamOf(record, record.Final()); err != nil {
		return nil, fmt.Errorf("%s is no party: %w", name, err)
	}
	if folder, _ := partiesFolder(); filepath.Dir(path) == folder && nameForm().MatchString(p.Name) {
		p.text = text
		p.isOriginal = !record.HasMoves()
	}
	return p, nil
}

// IsKept reports whether play changes the party. An older version, or a file elsewhere, is only read.
func (p *Party) IsKept() bool { return p.text != nil }

// Follow makes a record what a party that IsKept stands for. The error is replays.ErrChanged if another has done so since.
func (p *Party) Follow(r *replays.Record) error {
	text, err := r.Bytes()
	if err != nil || bytes.Equal(text, p.text) {
		return err
	}
	if p.isOriginal {
		_, err = keepVersion(filepath.Dir(p.Path), p.Name, p.text)
	}
	if err == nil {
		err = replays.Swap(p.Path, p.text, text)
	}
	if err == nil {
		p.text = text
		p.isOriginal = false
	}
	return err
}

// find returns the path of a saved party, or else of a file of that name.
func find(name string) (path string, err error) {
	names, listErr := Names()
	if i := notation.Exact(name, names); i >= 0 {
		folder, err := partiesFolder()
		return filepath.Join(folder, names[i]+replays.Extension), err
	}
	if info, err := os.Stat(name); err == nil && !info.IsDir() {
		return name, nil
	}
	if listErr != nil {
		return "", listErr
	}
	if len(names) == 0 {
		return "", fmt.Errorf(`there is no party or file %q: "party save NAME" at the prompt keeps a team`, name)
	}
	return "", fmt.Errorf("there is no party or file %q%s", name, notation.Advice(name, names))
}

// Save writes the party under its name. A different one of that name is kept as a numbered version,
// whose name is returned.
func (p *Party) Save() (older string, err error) {
	if !nameForm().MatchString(p.Name) || !filepath.IsLocal(p.Name) {
		return "", fmt.Errorf("%q cannot name a party: want up to 50 letters, digits, spaces, _, - and '", p.Name)
	}
	folder, err := partiesFolder()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", fmt.Errorf("cannot make the folder %w", replays.Plain(err))
	}
	names, err := Names()
	if err != nil {
		return "", err
	}
	if i := notation.Exact(p.Name, names); i >= 0 {
		p.Name = names[i]
	}
	p.Record.SetTag(Tag, p.Name)
	text, err := p.Record.Bytes()
	if err != nil {
		return "", err
	}
	p.Path = filepath.Join(folder, p.Name+replays.Extension)
	const mostTries = 20
	for range mostTries {
		older, err = supersede(folder, p.Name, text)
		if !errors.Is(err, replays.ErrChanged) { // Otherwise another bout has just saved, and its party is kept too.
			break
		}
	}
	p.text = text
	return older, err
}

// supersede copies the party of a name to a numbered version, and only then replaces it with text.
// So at every moment the name stands for the old party or the new.
func supersede(folder, name string, text []byte) (older string, err error) {
	path := filepath.Join(folder, name+replays.Extension)
	old, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", replays.Swap(path, nil, text)
	case err != nil:
		return "", fmt.Errorf("cannot keep the party that is there: %w", replays.Plain(err))
	case bytes.Equal(old, text):
		return "", nil
	}
	if older, err = keepVersion(folder, name, old); err != nil {
		return "", err
	}
	if err := replays.Swap(path, old, text); err != nil {
		return "", errors.Join(err, os.Remove(filepath.Join(folder, older+replays.Extension)))
	}
	return older, nil
}

func keepVersion(folder, name string, text []byte) (version string, err error) {
	if version, err = nextVersion(name); err != nil {
		return "", err
	}
	return version, replays.Swap(filepath.Join(folder, version+replays.Extension), nil, text)
}

// nextVersion returns the name of the version after a party's highest.
func nextVersion(name string) (string, error) {
	names, err := Names()
	version := 0
	for _, other := range names {
		if suffix, isVersion := strings.CutPrefix(notation.Fold(other), notation.Fold(name)+"."); isVersion {
			number, _ := strconv.Atoi(suffix) // What is no number counts as 0.
			version = max(version, number)
		}
	}
	return fmt.Sprintf("%s.%d", name, version+1), err
}
