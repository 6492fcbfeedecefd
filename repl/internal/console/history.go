package console

import (
	"os"
	"path/filepath"

	"github.com/bout/bout/replays"
)

// HistoryFile returns the file that keeps typed lines, made private before readline makes it public.
func HistoryFile() string {
	home, err := replays.Home()
	if err != nil || os.MkdirAll(home, 0o700) != nil {
		return ""
	}
	file, err := os.OpenFile(filepath.Join(home, "history"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return ""
	}
	file.Close()
	return file.Name()
}
