//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/bout/bout/internal/slow"
)

func TestAKillLosesNoMoveThatWasShown(t *testing.T) {
	slow.Test(t)
	for round := range 12 {
		folder := t.TempDir()
		c := bout(folder, "--record", "f.bout")
		in, _ := c.StdinPipe()
		out, _ := c.StdoutPipe()
		if err := c.Start(); err != nil {
			t.Fatal(err)
		}
		go func() {
			// The pace is the input under test: moves trickle in, so that bout saves often and a kill can meet a save.
			for {
				if _, err := io.WriteString(in, "bl vs dg\n"); err != nil {
					return
				}
				time.Sleep(300 * time.Microsecond)
			}
		}()
		shown := 0
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if strings.Contains(lines.Text(), "No attack") {
				if shown++; shown == 5 {
					// The delay is an input too: each round kills at another point of the work.
					time.AfterFunc(time.Duration(round)*1700*time.Microsecond, func() { c.Process.Kill() })
				}
			}
		}
		c.Wait()
		if report, err := bout(folder, "check", "f.bout").CombinedOutput(); err != nil || !strings.Contains(read(folder, "f.bout"), fmt.Sprintf("\n%d. ", shown)) {
			t.Fatalf("%d moves were shown, and the record is: %s\n%s", shown, report, read(folder, "f.bout"))
		}
	}
}

// A limit on the size of files fails a write halfway, as a full disk does.
func TestAFullDiskKeepsTheOldFileAndTheFight(t *testing.T) {
	folder := t.TempDir()
	c := bout(folder)
	c.Path, c.Args = "/bin/sh", []string{"sh", "-c", "ulimit -f 2; exec bout --record f.bout"}
	term := onTerminal(t, c)
	term.press("", ready)
	term.press("bl vs dg\r", "No attack", ready)
	saved := read(folder, "f.bout")
	term.press("lua bout.note(('x'):rep(2500))\r", "not saved: cannot write f.bout: file too large", ready)
	term.press("dg vs dg\r", "No attack", ready)
	term.press("\x04", "not saved", ready)
	term.press("\x04", "Here it is", "2. P1 DG d8 vs P2 DG d8")
	if c.Wait(); c.ProcessState.ExitCode() != badInput || read(folder, "f.bout") != saved {
		t.Errorf("got %v, and the file holds\n%s", c.ProcessState, read(folder, "f.bout"))
	}
}

func TestAReadOnlyFolderLeavesAnotherWayToSave(t *testing.T) {
	slow.Test(t)
	folder, err := os.MkdirTemp("", "bout") // Unlike t.TempDir, another user can be let into it.
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(folder)
	os.Chmod(folder, 0o777)
	os.Mkdir(filepath.Join(folder, "home"), 0o555)
	c := bout(folder)
	if os.Geteuid() == 0 { // Root can write anywhere.
		program, _ := exec.LookPath("bout")
		c.Path, c.SysProcAttr = filepath.Join(folder, "bout"), &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		os.WriteFile(c.Path, []byte(read(program)), 0o755)
	}
	term := onTerminal(t, c)
	term.press("", ready)
	term.press("bl vs dg\r", "not saved", "permission denied", ready)
	term.press("save here.bout\r", "Saved as here.bout", ready)
	term.press("dg vs dg\r", "No attack", ready)
	term.leave()
	if got := read(folder, "here.bout"); !strings.Contains(got, "2. P1 DG") {
		t.Errorf("the record is\n%s", got)
	}
}

func TestTwoProgramsOnOneRecordBothKeepTheirWork(t *testing.T) {
	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, "f.bout"), []byte("bl vs bl\n"), 0o600)
	first, second := onTerminal(t, bout(folder, "play", "f.bout")), onTerminal(t, bout(folder, "play", "f.bout"))
	first.press("", ready)
	second.press("", ready)
	first.press("note from the first\r", "1 # from", ready)
	second.press("note from the second\r", "changed by something else", "f-copy.bout", ready)
	edited := read(folder, "f.bout") + "# from an editor\n"
	os.WriteFile(filepath.Join(folder, "f.bout"), []byte(edited), 0o600)
	first.press("dg vs dg\r", "f-copy-2.bout", ready)
	if read(folder, "f.bout") != edited || !strings.Contains(read(folder, "f-copy.bout"), "second") || !strings.Contains(read(folder, "f-copy-2.bout"), "first\n2. P1 DG") {
		t.Errorf("some work is lost:\n%s\n%s\n%s", read(folder, "f.bout"), read(folder, "f-copy.bout"), read(folder, "f-copy-2.bout"))
	}
}

func TestAFullDiskKeepsTheOldParty(t *testing.T) {
	folder := t.TempDir()
	save := func(limit, more string) (string, error) {
		c := bout(folder)
		c.Path, c.Args = "/bin/sh", []string{"sh", "-c", "ulimit -f " + limit + "; exec bout play shonen --no-record"}
		c.Stdin = strings.NewReader("fighter Aki team=crew Jab=atk2\n" + more + "party save crew\n")
		said, err := c.CombinedOutput()
		return string(said), err
	}
	if said, err := save("2", ""); err != nil {
		t.Fatal(said)
	}
	old := read(folder, "home", "parties", "crew.bout")
	var crowd strings.Builder
	for n := range 80 {
		fmt.Fprintf(&crowd, "fighter Extra%d team=crew Jab=atk2\n", n)
	}
	for _, limit := range []string{"0", "2"} { // The first has no room for the older version, and the second has.
		said, _ := save(limit, crowd.String())
		files, _ := os.ReadDir(filepath.Join(folder, "home", "parties"))
		if !strings.Contains(said, "too large") || len(files) != 1 || read(folder, "home", "parties", "crew.bout") != old {
			t.Errorf("with the limit %s, the files are %v:\n%s", limit, files, said)
		}
	}
}

func TestCtrlZWithNoShellIsIgnored(t *testing.T) {
	term := onTerminal(t, bout(t.TempDir(), "--no-record"))
	term.press("", ready)
	term.press("bl vs\x1a dg\r", "No attack", ready)
	term.leave()
}

func TestCtrlZSuspendsUnderAShell(t *testing.T) {
	c := bout(t.TempDir())
	c.Path, c.Args = "/bin/sh", []string{"sh", "-i"}
	c.Env = append(c.Env, "PS1=shell: ", "ENV=")
	term := onTerminal(t, c)
	term.press("", "shell: ")
	term.press("bout --no-record\r", ready)
	term.press("bl vs", "bl vs")
	term.press("\x1a", "shell: ")
	term.press("fg\r", ready+"bl vs")
	term.press(" dg\r", "No attack", ready)
	term.press("\x04", "shell: ")
}
