//go:build !unix

package replays

import (
	"io/fs"
	"os"
)

// takeOver does nothing where a new file gets its rights from its folder.
func takeOver(*os.File, fs.FileInfo) {}
