//go:build unix

package replays

import (
	"io/fs"
	"os"
	"syscall"
)

// takeOver gives a new file the owner, group and mode of the one that it replaces, as far as the system allows.
func takeOver(file *os.File, old fs.FileInfo) {
	const unchanged = -1
	ids := old.Sys().(*syscall.Stat_t)
	mode := old.Mode().Perm()
	if file.Chown(unchanged, int(ids.Gid)) != nil { // Another group must get no more than everyone had.
		everyone := mode & 0o007
		mode = mode&^0o070 | everyone<<3
	}
	file.Chmod(mode)                    // Some file systems have no permissions to keep.
	file.Chown(int(ids.Uid), unchanged) // Only root may give a file away.
}
