package replays

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// elsewhereFolder, in the home folder, holds a pointer to each fight that was saved outside it. Each pointer is
// a file of its own, so that two bouts never write to the same one.
const elsewhereFolder = "elsewhere"

// A pointer says where a fight was saved.
type pointer struct {
	Path         string    `json:"path"`
	Draft        string    `json:"draft,omitempty"`        // the file in the home folder that held the fight until then
	DraftChanged time.Time `json:"draft_changed,omitzero"` // once the draft changes, it is a fight of its own
}

// Remember adds a file to those that Saved returns. Draft is "", or the file in the home folder that held the same
// fight until now. Saved leaves that one out, so that the fight counts once.
func Remember(home, path, draft string) error {
	if home == "" {
		return errNoHome
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	p := pointer{Path: path}
	if info, err := os.Stat(draft); err == nil {
		p.Draft = filepath.Base(draft)
		p.DraftChanged = info.ModTime()
	}
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	folder := filepath.Join(home, elsewhereFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	name := sha256.Sum256([]byte(path))
	return os.WriteFile(filepath.Join(folder, fmt.Sprintf("%x.json", name[:12])), text, 0o600)
}

// savedElsewhere returns the remembered files that still exist and are not among the home folder's own, and the
// names of the drafts that they outdate. It passes over whatever it cannot read.
func savedElsewhere(home string) (paths []string, outdated map[string]bool) {
	outdated = map[string]bool{}
	realHome := RealPath(home)
	seen := map[string]bool{}
	entries, _ := os.ReadDir(filepath.Join(home, elsewhereFolder))
	for _, entry := range entries {
		var p pointer
		text, err := os.ReadFile(filepath.Join(home, elsewhereFolder, entry.Name()))
		if err != nil || json.Unmarshal(text, &p) != nil {
			continue
		}
		if info, err := os.Stat(p.Path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if p.Draft != "" {
			info, err := os.Stat(filepath.Join(home, p.Draft))
			if err == nil && info.ModTime().Equal(p.DraftChanged) {
				outdated[p.Draft] = true
			}
		}
		target := RealPath(p.Path)
		atHome := filepath.Dir(target) == realHome && isRecordName(target)
		if !atHome && !seen[target] {
			paths = append(paths, p.Path)
		}
		seen[target] = true
	}
	return paths, outdated
}

// RealPath returns an absolute path without links, or "" if nothing is there.
func RealPath(path string) string {
	path, _ = filepath.Abs(path)
	path, _ = filepath.EvalSymlinks(path)
	return path
}
