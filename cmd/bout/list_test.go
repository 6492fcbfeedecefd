package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/bout/bout/repl/screen"
)

func mustRun(tb testing.TB, out io.Writer, args ...string) {
	var errs strings.Builder
	if status := run(args, screen.Streams{In: strings.NewReader(""), Out: out, Err: &errs}); status != 0 {
		tb.Errorf("bout %v: status %d: %s", args, status, errs.String())
	}
}

// fillHome saves duels in a new data folder, a file each, and returns one other file that holds them all.
func fillHome(tb testing.TB, duels int) string {
	home := tb.TempDir()
	tb.Setenv("BOUT_HOME", home)
	all := filepath.Join(tb.TempDir(), "all.bout")
	mustRun(tb, io.Discard, "sim", "duel", "-n", fmt.Sprint(duels), "--seed", "1", "--save", all)
	text, err := os.ReadFile(all)
	if err != nil {
		tb.Fatal(err)
	}
	const start = "[Game "
	for i, rest := range strings.Split(string(text), start)[1:] {
		path := filepath.Join(home, fmt.Sprintf("duel-%05d.bout", i))
		if err := os.WriteFile(path, []byte(start+rest), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return all
}

func TestListShowsAScreenfulNewestFirst(t *testing.T) {
	fillHome(t, 50)
	master, terminal, err := pty.Open()
	if err != nil {
		t.Skip("there is no terminal to test on:", err)
	}
	defer master.Close()
	pty.Setsize(master, &pty.Winsize{Rows: 24, Cols: 80})
	go func() {
		defer terminal.Close()
		mustRun(t, terminal, "list")
	}()
	shown, _ := io.ReadAll(master) // It ends with an error when the terminal closes.
	newest := bytes.Index(shown, []byte("duel-00049"))
	inOrder := newest >= 0 && newest < bytes.Index(shown, []byte("duel-00048"))
	if !inOrder || bytes.Count(shown, []byte("\n")) != 22 || !bytes.Contains(shown, []byte("more: --all")) {
		t.Errorf("want 22 lines, the newest first, and how to see more; got\n%s", shown)
	}
}

// BenchmarkList lists 10,000 saved duels. It should take at most 3 times as long as checking them in one file.
func BenchmarkList(b *testing.B) {
	all := fillHome(b, 10_000)
	for _, args := range [][]string{{"check", all}, {"list"}} {
		b.Run(args[0], func(b *testing.B) {
			for b.Loop() {
				mustRun(b, io.Discard, args...)
			}
		})
	}
}
