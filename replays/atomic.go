package replays

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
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
	return WriteFileIf(path, func() error { return nil }, write)
}

// WriteFileIf writes a temporary file and, if check then agrees, renames it over path. No other bout saves between
// the check and the rename. A kill at any moment leaves the old file or the new.
func WriteFileIf(path string, check func() error, write func(io.Writer) error) (err error) {
	defer func() {
		var cause *fs.PathError
		if errors.As(err, &cause) {
			err = cause.Err
		}
		if err != nil {
			err = fmt.Errorf("cannot write %s: %w", path, err)
		}
	}()
	target := followLinks(path)
	old, err := statWritable(target)
	if err != nil {
		return err
	}
	temp := filepath.Join(filepath.Dir(target), ".bout-"+rand.Text()+".tmp")
	defer os.Remove(temp)
	if err := writeSynced(temp, old, write); err != nil {
		return err
	}
	defer lock(filepath.Dir(target))()
	if err := check(); err != nil {
		return err
	}
	return os.Rename(temp, target)
}

// followLinks returns the file that a path leads to, which need not exist yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil && name != "" {
			path = filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Dir(path) + string(filepath.Separator) + next // Join would take ".." before the links.
		}
		path = next
	}
	return path
}

// statWritable describes a file, or returns nil if there is none. A rename would replace a read-only file too,
// so this asks first.
func statWritable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

const writeBufferBytes = 64 << 10

// writeSynced writes a new file through to the disk, to take the place of old, which may be nil.
func writeSynced(path string, old fs.FileInfo, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600 // until it has the rights of the old one
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer file.Close()
	if old != nil {
		takeOver(file, old)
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

// IsDevice reports whether a path leads to a device or a pipe, which can be written to but not replaced.
func IsDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// WriteDevice gives write a device or a pipe.
func WriteDevice(path string, write func(io.Writer) error) error {
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return Plain(err)
	}
	return Plain(cmp.Or(write(device), device.Close()))
}

// Create writes records to a file that must not hold any yet. If write fails there is no file, but if it is
// only cancelled, what it has written is kept. With no path, write gets nil.
func Create(path string, write func(io.Writer) error) error {
	if path == "" {
		return write(nil)
	}
	if IsDevice(path) {
		return WriteDevice(path, write)
	}
	file, err := NewFile(path)
	if err != nil {
		return err
	}
	var stopped error
	err = WriteFileIf(path, file.checkUnchanged, func(w io.Writer) error {
		stopped = write(w)
		if errors.Is(stopped, context.Canceled) {
			return nil
		}
		return stopped
	})
	if _, isAboutFile := errors.AsType[*fs.PathError](stopped); isAboutFile || errors.Is(stopped, context.Canceled) {
		return cmp.Or(err, stopped)
	}
	return cmp.Or(stopped, err)
}
