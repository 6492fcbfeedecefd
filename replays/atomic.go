package replays

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// WriteFile replaces a file with what write writes, whole or not at all.
func WriteFile(path string, write func(io.Writer) error) error {
	return replace(path, func() error { return nil }, write)
}

// replace writes a temporary file and, if check still agrees, renames it over
// path. A kill at any moment leaves the old file or the new.
func replace(path string, check func() error, write func(io.Writer) error) (err error) {
	defer func() {
		var cause *fs.PathError
		if errors.As(err, &cause) {
			err = cause.Err
		}
		if err != nil {
			err = fmt.Errorf("cannot write %s: %w", path, err)
		}
	}()
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	mode, err := writableMode(target)
	if err != nil {
		return err
	}
	defer lock(filepath.Dir(target))()
	name := sha256.Sum256([]byte(filepath.Base(target)))
	temp := filepath.Join(filepath.Dir(target), fmt.Sprintf(".bout-%x-%d.tmp", name[:4], os.Getpid()))
	defer os.Remove(temp)
	if err := writeSynced(temp, mode, write); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	return os.Rename(temp, target)
}

// writableMode returns the permissions of a file, or 0 if there is none. A
// rename would replace a read-only file too, so this asks first.
func writableMode(path string) (fs.FileMode, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, err
	} else if !info.Mode().IsRegular() {
		return 0, errors.New("it is not a plain file")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return 0, err
	}
	return info.Mode().Perm(), file.Close()
}

const writeBufferBytes = 64 << 10

// writeSynced writes a new file through to the disk. A mode of 0 leaves it the usual permissions.
func writeSynced(path string, mode fs.FileMode, write func(io.Writer) error) error {
	os.Remove(path) // A killed process with the same id may have left it.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer file.Close()
	if mode != 0 {
		file.Chmod(mode) // Some file systems have no permissions to keep.
	}
	out := bufio.NewWriterSize(file, writeBufferBytes)
	if err := write(out); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}

const (
	longestLockWait = 2 * time.Second // after which the save goes ahead without the lock
	lockRetry       = 2 * time.Millisecond
)

// lock keeps other bouts from saving in a folder until unlock is called. Where
// locks do not work, the check of the file's content still guards it.
func lock(folder string) (unlock func()) {
	guard := flock.New(folder, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" { // It cannot lock a folder.
		guard = flock.New(filepath.Join(os.TempDir(), "bout.lock"))
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestLockWait)
	defer cancel()
	guard.TryLockContext(ctx, lockRetry)
	return func() { guard.Close() }
}

// Plain drops the name of the system call from an error about a file.
func Plain(err error) error {
	var cause *fs.PathError
	if errors.As(err, &cause) {
		return fmt.Errorf("%s: %w", cause.Path, cause.Err)
	}
	return err
}

// Create streams records to a file that must not hold any yet. With no path, write gets nil.
func Create(path string, write func(io.Writer) error) error {
	if path == "" {
		return write(nil)
	}
	if _, err := NewFile(path); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return Plain(err)
	}
	return Plain(cmp.Or(write(file), file.Close()))
}
