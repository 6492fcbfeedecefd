//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

func TestAnotherEncodingIsRefusedUntilItIsConverted(t *testing.T) {
	slow.Test(t)
	record := func(name string) string {
		return "[Game \"duel\"]\n[Format \"3\"]\n[P1 \"" + name + "\"]\n\n1. P1 BL d8 vs P2 DG d8\n"
	}
	const ivan = "\xC8\xE2\xE0\xED"
	for _, c := range []struct{ file, encoding, saved, place, want, use string }{
		{"a.bout", "windows-1251", record(ivan), "a.bout:3:6:", `"Иван"`, "play a.bout"},
		{"a.bout", "cp1251", record("Zoë") + record(ivan), "a.bout:8:6:", `"Zoë"`, "play a.bout"},
		{"a.bout", "shift_jis", record("\x8C\xE5\x8B\xF3"), "a.bout:3:6:", `"悟空"`, "check a.bout"},
		{"a.bout", "cp850", record("Zo\x89"), "a.bout:3:8:", `"Zoë"`, "fmt -w a.bout"},
		{"a.lua", "windows-1251", "\nprint('" + ivan + "')\n", "a.lua:2:8:", "\nprint('Иван')\n", "run a.lua"},
	} {
		folder := t.TempDir()
		run := func(args string) (string, error) {
			command := bout(folder, strings.Fields(args)...)
			command.Stdin = strings.NewReader("bl vs bl\n")
			said, err := command.CombinedOutput()
			return string(said), err
		}
		if err := os.WriteFile(filepath.Join(folder, c.file), []byte(c.saved), 0o600); err != nil {
			t.Fatal(err)
		}
		said, err := run(c.use)
		if err == nil || !strings.Contains(said, c.place) || !strings.Contains(said, "fmt -w --encoding NAME") {
			t.Errorf("%s of %q gives %v: %s", c.use, c.saved, err, said)
		}
		if said, err := run("fmt -w --encoding utf-8 " + c.file); err == nil || read(folder, c.file) != c.saved {
			t.Errorf("%q is changed by a wrong encoding: %s", c.saved, said)
		}
		convert := "fmt -w --encoding " + c.encoding + " " + c.file
		for _, args := range []string{convert, convert, c.use} {
			if said, err := run(args); err != nil || !strings.Contains(read(folder, c.file), c.want) {
				t.Errorf("%s gives %v: %s\n%s", args, err, said, read(folder, c.file))
			}
		}
	}
}
