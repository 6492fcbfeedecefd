//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/bout/bout/internal/poll"
	"github.com/bout/bout/internal/slow"
	"golang.org/x/sys/unix"
)

// A terminal is bout on a real pseudo-terminal.
type terminal struct {
	t       testing.TB
	command *exec.Cmd
	file    *os.File
	lock    sync.Mutex
	screen  []byte
	changed chan struct{} // has a value if the screen has grown since waitForScreen last looked
	read    int           // how much of it has been matched
}

var escapes = regexp.MustCompile("\x1b\\[[0-9;]*[a-zA-Z]|[\r\b]")

func onTerminal(t testing.TB, c *exec.Cmd) *terminal {
	file, err := pty.StartWithSize(c, &pty.Winsize{Rows: 40, Cols: 100})
	if err != nil {
		t.Fatal(err)
	}
	term := &terminal{t: t, command: c, file: file, changed: make(chan struct{}, 1)}
	go io.Copy(term, file)
	t.Cleanup(func() { c.Process.Kill(); c.Wait(); file.Close() })
	return term
}

func (term *terminal) Write(text []byte) (int, error) {
	term.lock.Lock()
	defer term.lock.Unlock()
	term.screen = append(term.screen, text...)
	select {
	case term.changed <- struct{}{}:
	default:
	}
	return len(text), nil
}

func (term *terminal) raw() string {
	term.lock.Lock()
	defer term.lock.Unlock()
	return string(term.screen)
}

func (term *terminal) text() string { return escapes.ReplaceAllString(term.raw(), "") }

// longestWait is how long bout may take over anything, on a machine that is busy.
const longestWait = time.Minute

// waitForScreen blocks until something is true of the screen. It reports false if that takes too long.
func (term *terminal) waitForScreen(holds func() bool) bool {
	timeout := time.After(longestWait)
	for !holds() {
		select {
		case <-term.changed:
		case <-timeout:
			return false
		}
	}
	return true
}

// typeSlowly sends pieces of input with a pause after each. The pauses are the input under test: they split keys
// across reads, as a slow link does. Nothing has to be done by the time that one ends.
func (term *terminal) typeSlowly(pause time.Duration, pieces ...string) {
	for _, piece := range pieces {
		io.WriteString(term.file, piece)
		time.Sleep(pause)
	}
}

// press types keys, and waits for each of the texts in turn.
func (term *terminal) press(keys string, texts ...string) {
	term.t.Helper()
	io.WriteString(term.file, keys)
	for _, text := range texts {
		if !term.waitForScreen(func() bool { return strings.Contains(term.text()[term.read:], text) }) {
			term.t.Fatalf("after %q, want %q on the screen:\n%s", keys, text, term.text())
		}
		term.read += strings.Index(term.text()[term.read:], text) + len(text)
	}
}

// waitUntilRead waits for bout to read the lines that are typed. Their echo is no sign of that while a command runs.
func (term *terminal) waitUntilRead() {
	term.t.Helper()
	input, err := os.OpenFile(term.command.Stdin.(*os.File).Name(), os.O_RDONLY|unix.O_NOCTTY, 0)
	if err != nil {
		term.t.Fatal(err)
	}
	defer input.Close()
	isEmpty := func() bool {
		waiting, err := unix.Poll([]unix.PollFd{{Fd: int32(input.Fd()), Events: unix.POLLIN}}, 0)
		return err == nil && waiting == 0
	}
	if !poll.Until(longestWait, isEmpty) {
		term.t.Fatalf("bout does not read what is typed:\n%s", term.text())
	}
}

func (term *terminal) leave() {
	term.t.Helper()
	term.press("\x04")
	if err := term.command.Wait(); err != nil {
		term.t.Errorf("Ctrl-D ends it with %v:\n%s", err, term.text())
	}
}

func read(path ...string) string {
	text, _ := os.ReadFile(filepath.Join(path...))
	return string(text)
}

const ready = "] > "

func TestEditingKeys(t *testing.T) {
	folder := t.TempDir()
	term := onTerminal(t, bout(folder, "--record", "f.bout"))
	term.press("", "vs cpu", "new ladder", ready)
	term.press("P1 B\t", "P1 BL ")
	term.press("\t", "vs ")
	term.press("P2 D\t", "DG ")
	term.press("\r", "No attack", ready)
	term.press("\x1b[A", "P1 BL vs P2 DG")
	term.press("\r", "No attack", ready)
	term.press("P1 \t", "TH")
	term.press("\x03", "^C", ready) // with the menu open
	term.press("\x00\x1b[3~")
	term.press("dg\tvs\tdg\r", "No attack", ready)
	term.leave()
	if got := read(folder, "f.bout"); !strings.HasSuffix(got, "2. P1 BL d8 vs P2 DG d8\n3. P1 DG d8 vs P2 DG d8\n") || !strings.Contains(term.raw(), "\x1b[1m") {
		t.Errorf("the record is\n%s", got)
	}
}

func TestAHiddenCardShowsNowhere(t *testing.T) {
	folder := t.TempDir()
	term := onTerminal(t, bout(folder, "--record", "f.bout"))
	term.press("", ready)
	term.press("bl vs bl\r", "No attack", ready)
	term.press("\r", "P1's card")
	term.press("queen\r", "P2's card")
	if all := term.text() + read(folder, "f.bout") + read(folder, "home", "history"); strings.Contains(all, "queen") || strings.Contains(all, "Throw") || strings.Contains(all, "P1 TH") {
		t.Errorf("the card shows in\n%s", all)
	}
	term.press("jakc\r", "not one of the cards", "P2's card")
	term.press("jack\r", "P1 Throw", "P2 Dodge", ready)
	term.press("\r", "P1's card")
	term.press("\x03", "dropped", ready)
	term.leave()
	info, _ := os.Stat(filepath.Join(folder, "home", "history"))
	if history := read(folder, "home", "history"); history != "bl vs bl\n" || info.Mode().Perm() != 0o600 || strings.Contains(term.text(), "jakc") {
		t.Errorf("the history is %q, with the mode %v", history, info.Mode())
	}
}

func TestDiceOnTheTable(t *testing.T) {
	folder := t.TempDir()
	term := onTerminal(t, bout(folder, "--dice", "manual", "--record", "f.bout"))
	term.press("", ready)
	term.press("hs vs fs\r", "P1's Heavy Strike", "2d8: ")
	term.press("9 1\r", "a d8 cannot show 9", "2d8: ")
	term.press("4\r", "needs each of its 2 faces", "2d8: ")
	term.press("4, 8\r", "P2's Fast Strike, d8: ")
	term.press("6\r", "P2 connects", ready)
	term.leave()
	term = onTerminal(t, bout(folder, "play", "f.bout"))
	term.press("", ready)
	term.press("hs vs fs\r", "2d8: ")
	term.press("\x03", "dropped", ready)
	term.leave()
	if got := read(folder, "f.bout"); !strings.HasSuffix(got, "\n1. P1 HS d8 (4,8) vs P2 FS d8 (6)\n") {
		t.Errorf("the record is\n%s", got)
	}
}

func TestCtrlCStopsACommand(t *testing.T) {
	slow.Test(t)
	folder := t.TempDir()
	term := onTerminal(t, bout(folder, "--record", "f.bout"))
	term.press("", ready)
	term.press("bl vs bl\r", "No attack", ready)
	term.press("lua "+announceRunning+" for i = 1, 9999 do bout.new('hallway', {record = false}) bout.npc('Guy', 'search') bout.finish() end\r", "finish() end\n")
	term.waitUntilRunning()
	term.press("\x03", "Stopped", ready)
	term.leave()

	term = onTerminal(t, bout(folder, "sim", "duel", "-n", "2000000000"))
	term.press("", "fighting")
	term.press("\x03", "95% interval", "Stopped after")
	if term.command.Wait(); term.command.ProcessState.ExitCode() != interrupted {
		t.Errorf("got %v", term.command.ProcessState)
	}
}

func TestAFailedScriptHandsOver(t *testing.T) {
	folder := t.TempDir()
	script := filepath.Join(folder, "oni.lua")
	os.WriteFile(script, []byte("function escalate(me)\nreturn me.escalatons < 2 end"), 0o600)
	term := onTerminal(t, bout(folder, "play", "rivals", "--npc", "Oni=oni.lua", "--no-record"))
	term.press("", ready)
	term.press("gm set Oni endurance=0; Kaito Comet (6,6,1,1)\r", "oni.lua:2:", "did you mean escalations?", "succumb", ready)
	term.press("escalate\r", "Oni escalates", "oni.lua:2:", ready)
	os.WriteFile(script, []byte(`function escalate() return false, "Mended." end`), 0o600)
	term.press("npc Oni oni.lua\r", "Mended.", "Victory for heroes", ready)
	term.leave()
}

func TestReplayingChangesNothingUntilAnEdit(t *testing.T) {
	folder := t.TempDir()
	const typed = "hs (4,8) vs fs (6) # \x1b]0;gotcha\x07\nbl vs bl\n"
	os.WriteFile(filepath.Join(folder, "f.bout"), []byte(typed), 0o600)
	term := onTerminal(t, bout(folder, "replay", "f.bout"))
	term.press("", "[0/2 ", ready)
	term.press("\r", "P2 connects", "[1/2 ")
	term.press("\r", "No attack", "[2/2 ")
	term.press("\r", "end of the line", ready)
	term.press("back\r", "gotcha", "[1/2 ")
	if read(folder, "f.bout") != typed || strings.Contains(term.raw(), "\x1b]") {
		t.Errorf("looking changed the file, or a comment reached the terminal raw")
	}
	term.press("dg vs dg\r", "starts a variation", "[var ")
	term.leave()
	if got := read(folder, "f.bout"); !strings.HasSuffix(got, "(\n  2. P1 DG d8 vs P2 DG d10\n)\n") {
		t.Errorf("the record is\n%s", got)
	}
}

func TestADamagedFileGoesOnInACopy(t *testing.T) {
	folder := t.TempDir()
	const damaged = "bl vs bl\nhs (4,"
	os.WriteFile(filepath.Join(folder, "f.bout"), []byte(damaged), 0o600)
	term := onTerminal(t, bout(folder, "play", "f.bout"))
	term.press("", "f.bout:2:7", "[Y/n]")
	term.press("y\r", "Recording to", ready)
	term.press("dg vs dg\r", "No attack", ready)
	term.leave()
	if copied, _ := bout(folder, "fmt", "last").Output(); read(folder, "f.bout") != damaged || !strings.Contains(string(copied), "1. P1 BL d8 vs P2 BL d8\n2. P1 DG") {
		t.Errorf("the copy is\n%s", copied)
	}
}

// BenchmarkFirstPrompt measures from the start of the program to its first prompt, beside a program that only prints one.
func BenchmarkFirstPrompt(b *testing.B) {
	folder := b.TempDir()
	program := filepath.Join(folder, "bout")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatal(err, string(out))
	}
	for name, args := range map[string][]string{"baseline": {"echo", ready}, "bout": {program}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				c := exec.Command(args[0], args[1:]...)
				c.Env = bout(folder).Env
				onTerminal(b, c).press("", ready)
			}
		})
	}
}
