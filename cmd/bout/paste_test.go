//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/replays"
)

func bracketed(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// atPrompt starts bout in a new folder, recording to f.bout, and waits for its prompt.
func atPrompt(t *testing.T, args ...string) (term *terminal, folder string) {
	folder = t.TempDir()
	term = onTerminal(t, bout(folder, append(args, "--record", "f.bout")...))
	term.press("", ready)
	return term, folder
}

// body returns a record without its tags.
func body(record string) string {
	_, lines, _ := strings.Cut(record, "]\n\n")
	return lines
}

func shown(t *testing.T, name string) string {
	text, err := bout(t.TempDir(), "show", name).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAPastedRecordIsReadAsItsFile(t *testing.T) {
	slow.Test(t)
	record := shown(t, "first-duel")
	withCR := strings.ReplaceAll(record, "\n", "\r")
	withCRLF := strings.ReplaceAll(record, "\n", "\r\n")
	for name, reads := range map[string][]string{
		"LF":               {record},
		"CR":               {withCR},
		"CRLF":             {withCRLF},
		"tabs, no last LF": {strings.ReplaceAll(strings.TrimSpace(record), " vs ", "\tvs\t")},
		"several reads":    {withCRLF[:7], withCRLF[7:31], withCRLF[31:500], withCRLF[500:]},
		"bracketed":        {bracketed(withCR)},
		"split brackets":   {"\x1b[2", "00~" + withCRLF[:300], withCRLF[300:] + "\x1b[20", "1~"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term, folder := atPrompt(t)
			term.typeSlowly(10*time.Millisecond, reads...)
			term.press("", "7. P1 HS", ready)
			term.leave()
			if got := read(folder, "f.bout"); body(got) != body(record) || !strings.Contains(got, "A first duel") {
				t.Errorf("the record is\n%s", got)
			}
		})
	}
}

// The records of brawl and shonen supply forced rolls, which a paste must not make for itself.
func TestEveryBundledRecordCanBePasted(t *testing.T) {
	slow.Test(t)
	for _, name := range replays.Examples() {
		t.Run(name, func(t *testing.T) {
			record := shown(t, name)
			term, folder := atPrompt(t)
			term.press(bracketed(record), "> [Game", ready)
			term.leave()
			if got := read(folder, "f.bout"); !strings.HasPrefix(body(got), body(record)) {
				t.Errorf("the record is\n%s\nand the screen\n%s", got, term.text())
			}
		})
	}
}

func TestALongPaste(t *testing.T) {
	term, folder := atPrompt(t)
	term.press(strings.Repeat("bl vs bl\r\n\r\n", 1000)+"dg vs dg\r\n", "> dg vs dg", ready)
	term.leave()
	if got := strings.Count(read(folder, "f.bout"), "P1 BL"); got != 1000 {
		t.Errorf("got %d moves, want 1000", got)
	}
}

func TestAPasteStopsAtItsFirstBadLine(t *testing.T) {
	const text = "bl vs bl\r\rbl vs zz\rdg vs dg\r"
	for _, paste := range []string{text, bracketed(text)} {
		term, folder := atPrompt(t)
		term.press(paste, "paste:3:", "rest of the paste is left out", ready)
		term.leave()
		if got := body(read(folder, "f.bout")); got != "1. P1 BL d8 vs P2 BL d8\n" {
			t.Errorf("the record is\n%s", got)
		}
	}
}

func TestABlankLineInAPasteLeavesAWindowOpen(t *testing.T) {
	term, folder := atPrompt(t, "play", "hallway")
	term.press("Guy hit @Clubber1 1d6 (3)\r\rboost 1d4 (2)\r", "> boost", ready)
	term.leave()
	if got := read(folder, "f.bout"); !strings.Contains(got, "boost 1d4 (2)") {
		t.Errorf("the record is\n%s\nand the screen\n%s", got, term.text())
	}
}

func TestAPastedRecordLeavesTheOpenOneAlone(t *testing.T) {
	term, folder := atPrompt(t)
	term.press("bl vs bl\r", "No attack", ready)
	term.press(bracketed("The final\r# At dusk.\r[Game \"duel\"]\rdg vs dg\r"), "No attack", ready)
	term.leave()
	second, _ := bout(folder, "fmt", "last").Output()
	if got := body(read(folder, "f.bout")); got != "1. P1 BL d8 vs P2 BL d8\n" {
		t.Errorf("the first record is\n%s", got)
	}
	for _, want := range []string{"The final", "At dusk.", "1. P1 DG"} {
		if !strings.Contains(string(second), want) {
			t.Errorf("want %q in the second record:\n%s", want, second)
		}
	}
}

func TestAPastedScenarioSeatsItsScripts(t *testing.T) {
	term, _ := atPrompt(t)
	term.press(bracketed(shown(t, "rivals")), "The script rival plays Oni", ready)
	term.press("Kaito Jab\r", "Oni", ready)
	term.press("npc\r", "Seated: Oni=rival", ready)
	term.leave()
}

func TestAPastedRecordBringsItsOwnScripts(t *testing.T) {
	const block = "script fast [[\n\t-- a tab\n\nfunction choose() return (\"FS\") end\n]]\n"
	term, folder := atPrompt(t)
	term.press(bracketed("[Game \"duel\"]\n[NPC \"P2=fast\"]\n\n"+block), "The script fast plays P2", ready)
	term.press("hs\r", "P2 Fast", ready)
	term.leave()
	if got := read(folder, "f.bout"); !strings.Contains(got, block) {
		t.Errorf("the record is\n%s", got)
	}
}

func TestAPasteAndManualDice(t *testing.T) {
	term, folder := atPrompt(t, "--dice", "manual")
	term.press(bracketed("bl vs bl\rhs vs fs\r"), "2d8: ")
	term.press("4 8\r\r6\rdg vs dg\r", "P2 connects", "No attack", ready)
	term.leave()
	if got := read(folder, "f.bout"); !strings.Contains(got, "2. P1 HS d8 (4,8) vs P2 FS d8 (6)\n3. P1 DG") {
		t.Errorf("the record is\n%s", got)
	}
}

func TestAPasteAtAHiddenQuestionShowsNowhere(t *testing.T) {
	const text = "jack\r\njack\r\nswordfish\r\n"
	for _, paste := range []string{text, bracketed(text)} {
		term, folder := atPrompt(t)
		term.press("\r", "P1's card")
		term.press(paste, "No attack", "left out", ready)
		term.press("\x1b[A\x1b[B\x19\x03", "^C", ready)
		term.leave()
		all := term.text() + read(folder, "f.bout") + read(folder, "home", "history")
		if strings.Contains(all, "jack") || strings.Contains(all, "swordfish") {
			t.Errorf("the paste shows in\n%s", all)
		}
	}
}

func TestAPastedFragmentIsOnlyText(t *testing.T) {
	term, folder := atPrompt(t)
	term.press("bl " + bracketed("vs\t\x03\x1b[Ad"))
	term.press("g\r", "No attack", ready)
	term.leave()
	if got := read(folder, "home", "history"); got != "bl vs dg\n" {
		t.Errorf("the history is %q", got)
	}
}

func TestTypingAhead(t *testing.T) {
	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, "f.bout"), []byte(strings.Repeat("bl vs bl\n", 5)), 0o600)
	term := onTerminal(t, bout(folder, "replay", "f.bout"))
	term.press("", "[0/5 ", ready)
	term.press("\r\r", "[1/5 ", "[2/5 ", ready)
	term.press("lua "+announceRunning+" while true do end\r", "do end\n")
	term.waitUntilRunning()
	term.press("next\r\r", "next\n\n")
	term.waitUntilRead() // Lines that bout first sees at a prompt are a paste.
	term.command.Process.Signal(os.Interrupt)
	term.press("", "[3/5 ", "[4/5 ", ready)
	term.leave()
}
