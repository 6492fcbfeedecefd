package replays

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func fileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "fight.bout")
	if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func mustOpen(t *testing.T, path string, number int) Opened {
	t.Helper()
	opened, err := Open(path, number, nil)
	if err != nil {
		t.Fatal(err)
	}
	return opened
}

func TestSavingKeepsTheOtherRecords(t *testing.T) {
	const first, third = "dg  VS bl # as typed\n\n", "[Game \"duel\"]\nnot even a move\n"
	path := fileWith(t, first+"[Event \"2\"]\nBL vs BL\n"+third)
	opened := mustOpen(t, path, 2)
	for _, note := range []string{"one", "two", "three"} {
		opened.Root.Comments = append(opened.Root.Comments, note)
		if err := opened.File.Save(opened.Record); err != nil {
			t.Fatal(err)
		}
	}
	if want := first + mustWrite(t, opened.Record) + "\n" + third; contents(path) != want {
		t.Errorf("got\n%s\nwant\n%s", contents(path), want)
	}
}

func TestOnlyOneOfManyWritersWins(t *testing.T) {
	path := fileWith(t, study)
	var all [8]Opened
	var failures [len(all)]error
	var writers sync.WaitGroup
	for i := range all {
		all[i] = mustOpen(t, path, 1)
		all[i].SetTag("Writer", string(rune('a'+i)))
	}
	for i := range all {
		writers.Go(func() { failures[i] = all[i].File.Save(all[i].Record) })
	}
	writers.Wait()
	for i, err := range failures {
		if won := contents(path) == mustWrite(t, all[i].Record); won != (err == nil) || !won && !errors.Is(err, ErrChanged) {
			t.Errorf("writer %d got %v, and its text is in the file: %v", i, err, won)
		}
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path := fileWith(t, study)
	err := WriteFile(path, func(w io.Writer) error {
		w.Write(make([]byte, 1<<20))
		return syscall.ENOSPC
	})
	if left, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, syscall.ENOSPC) || contents(path) != study || len(left) != 1 {
		t.Errorf("got %v, and %d files", err, len(left))
	}
}

func TestSavingKeepsLinksAndPermissions(t *testing.T) {
	path := fileWith(t, strings.ToUpper("dg vs bl"))
	link := filepath.Join(t.TempDir(), "link.bout")
	if os.Symlink(path, link) != nil {
		t.Skip("there are no symbolic links here")
	}
	if err := FormatFile(link); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o640 || !strings.Contains(contents(path), "1. P1 DG d8") {
		t.Errorf("the file has the mode %v and holds %s", info.Mode(), contents(path))
	}
}

func TestARecordPastALimitIsNotWritten(t *testing.T) {
	path := fileWith(t, study)
	opened := mustOpen(t, path, 1)
	opened.Root.Comments = []string{strings.Repeat("x", 1<<16)}
	if err := opened.File.Save(opened.Record); err == nil || contents(path) != study {
		t.Errorf("got %v", err)
	}
}
