package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/repl/screen"
)

// BenchmarkStats has check of 10,000 duels in one file as its baseline. Stats of the same duels, saved one to a
// file, should take at most 10 times as long.
func BenchmarkStats(b *testing.B) {
	call := func(b *testing.B, args ...string) {
		if status := run(args, screen.Streams{In: strings.NewReader(""), Out: io.Discard, Err: os.Stderr}); status != 0 {
			b.Fatalf("%v: got the status %d", args, status)
		}
	}
	all := filepath.Join(b.TempDir(), "all.bout")
	call(b, "sim", "duel", "--npc", "P1=optimal", "--npc", "P2=rushdown", "-n", "10000", "--seed", "1", "--save", all)
	folder := b.TempDir()
	const start = `[Game "duel"]`
	for i, record := range strings.Split(read(all), start)[1:] {
		path := filepath.Join(folder, fmt.Sprintf("%05d.bout", i))
		if err := os.WriteFile(path, []byte(start+record), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	for _, c := range []struct {
		name string
		args []string
	}{
		{"check", []string{"check", all}},
		{"standings", []string{"stats", folder}},
		{"player", []string{"stats", folder, "--player", "rushdown"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				call(b, c.args...)
			}
		})
	}
}
