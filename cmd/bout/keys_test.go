//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/bout/bout/internal/poll"
	"github.com/bout/bout/internal/slow"
	xterm "golang.org/x/term"
)

const pasteModeOn, pasteModeOff = "\x1b[?2004h", "\x1b[?2004l"

func (term *terminal) inPasteMode() bool {
	raw := term.raw()
	return strings.LastIndex(raw, pasteModeOn) > strings.LastIndex(raw, pasteModeOff)
}

// announceRunning is Lua that leaves a note in f.bout for waitUntilRunning, since what a line prints is shown only at its end.
const announceRunning = "bout.note('running') bout.save()"

// waitUntilRunning waits for a line of Lua to begin. By then the terminal is cooked, and Ctrl-C stops that line.
func (term *terminal) waitUntilRunning() {
	term.t.Helper()
	if !poll.Until(longestWait, func() bool { return strings.Contains(read(term.command.Dir, "f.bout"), "running") }) {
		term.t.Fatalf("want the Lua to run:\n%s", term.text())
	}
}

func TestKeysEditAsInBash(t *testing.T) {
	slow.Test(t)
	term, folder := atPrompt(t)
	check := func(want string, reads ...string) {
		t.Helper()
		term.typeSlowly(2*time.Millisecond, reads...)
		term.press("\x01#\r", "#"+want+"\n", ready)
		if history := read(folder, "home", "history"); !strings.HasSuffix(history, "#"+want+"\n") {
			t.Errorf("%q: want %q at the end of\n%s", reads, want, history)
		}
	}
	for _, home := range []string{"\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x1b[1;5H"} {
		check("xab", "ab"+home+"x")
	}
	for _, end := range []string{"\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"} {
		check("abx", "ab\x01"+end+"x")
	}
	for _, left := range []string{"\x1b[1;5D", "\x1b[1;3D", "\x1b[5D", "\x1bOd", "\x1b\x1b[D", "\x1bb"} {
		check("ab xZoë", "ab Zoë"+left+"x")
	}
	for _, right := range []string{"\x1b[1;5C", "\x1b[1;3C", "\x1bOc", "\x1b\x1b[C", "\x1bf"} {
		check("abx cd", "ab cd\x01"+right+"x")
	}
	unknown := []string{"\x1b[15~", "\x1bOP", "\x1b[[A", "\x1b[2$", "\x1b[<0;1;1M", "\x1b[?1;2c", "\x1b]11;x\a", "\x1bz"}
	for _, key := range unknown {
		check("ab", "a"+key+"b")
	}
	check("b", "\x1b[3~ab\x01\x1b[3~")
	check("c", "a\x7f\x1b[3~c\x1b[3~")
	check("ab xcd", "ab cd\x1b", "[1", ";5", "Dx")
	check("é", "\xc3", "\xa9")
	check("cda-b", "a-b cd\x1bb\x17\x05\x19\x7f")
	term.leave()
	if !term.waitForScreen(func() bool { return !term.inPasteMode() }) {
		t.Errorf("want bracketed paste to be off:\n%q", term.raw())
	}
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	slow.Test(t)
	moments := [][2]string{{"dg vs dg", "dg vs dg"}, {"\r", "P1's card"}, {"lua while true do end\r", "end\n"}}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		for _, keys := range moments {
			term, folder := atPrompt(t)
			raw, _ := xterm.GetState(int(term.file.Fd()))
			term.press("bl vs bl\r", "No attack", ready)
			term.press(keys[0], keys[1])
			term.command.Process.Signal(signal)
			term.press("", "The fight is in")
			after, err := xterm.GetState(int(term.file.Fd()))
			term.command.Wait()
			if err != nil || *after == *raw || term.inPasteMode() {
				t.Errorf("%v after %q leaves the terminal raw (%v)", signal, keys[0], err)
			}
			if got := term.command.ProcessState.Sys().(syscall.WaitStatus).Signal(); got != signal {
				t.Errorf("%v ends it with %v", signal, term.command.ProcessState)
			}
			if got := body(read(folder, "f.bout")); got != "1. P1 BL d8 vs P2 BL d8\n" {
				t.Errorf("the record is\n%s", got)
			}
		}
	}
}

func TestADumbTerminalGetsNoEscapes(t *testing.T) {
	slow.Test(t)
	start := func(args ...string) *terminal {
		c := bout(t.TempDir(), args...)
		c.Env = append(c.Env, "TERM=dumb")
		return onTerminal(t, c)
	}
	prompt := start()
	prompt.press("", ready)
	prompt.press("P1 \t\t\x12\x07\x0c\x15bl vs bx\x7fl\r", "No attack", ready)
	prompt.press("\r", "P1's card")
	prompt.press("\x03", "dropped", ready)
	prompt.leave()
	script := filepath.Join(t.TempDir(), "loud.lua")
	os.WriteFile(script, []byte(`function choose() if not said then said = true print("begun") end return "HS" end`), 0o600)
	sim := start("sim", "duel", "-n", "2000000000", "--npc", "P1="+script)
	sim.press("", "begun")
	later := onTerminal(t, bout(t.TempDir(), "sim", "duel", "-n", "2000000000"))
	later.press("", "fighting") // By now a bar is due on the dumb terminal too.
	later.press("\x03", "Stopped after")
	sim.press("\x03", "Stopped after")
	if all := prompt.raw() + sim.raw(); strings.Contains(all, "\x1b") {
		t.Errorf("got %q", all)
	}
}

func TestFoldersFollowTheXDGRules(t *testing.T) {
	folder := t.TempDir()
	os.MkdirAll(filepath.Join(folder, "near", "bout"), 0o700)
	os.WriteFile(filepath.Join(folder, "near", "bout", "init.lua"), []byte(`print("relative")`), 0o600)
	piped := bout(folder)
	piped.Env = append(piped.Env, "XDG_CONFIG_HOME=near", "HOME="+folder)
	piped.Stdin = strings.NewReader("bl vs bl\n")
	out, err := piped.CombinedOutput()
	if err != nil || strings.Contains(string(out), "relative") {
		t.Errorf("got %v and\n%s", err, out)
	}
	term, typed := atPrompt(t)
	term.leave()
	for _, parent := range []string{folder, typed} {
		if info, err := os.Stat(filepath.Join(parent, "home")); err != nil || info.Mode().Perm() != 0o700 {
			t.Errorf("the data folder is %v (%v), want mode 0700", info, err)
		}
	}
}
