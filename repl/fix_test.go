package repl

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	openRivals  = "new rivals / npc Oni human / "
	twoAttacks  = openRivals + "Kaito Jab @Oni (1,2) vs Oni Hide (1,1,1,1) / note slow / mark Kaito ? / Kaito Comet @Oni (1,1,1,2); Oni take / "
	openHallway = "new brawl / hero Guy dragon / hero Rein brick / goon puncher x4 / "
)

// movesOf returns the lines of a session's record from its first move on.
func movesOf(t *testing.T, s *session) string {
	_, text, _ := strings.Cut(moves(t, s.Record()), "\n1. ")
	return "1. " + strings.Join(strings.Fields(strings.ReplaceAll(strings.TrimSpace(text), "\n", " / ")), " ")
}

func TestFix(t *testing.T) {
	const second = "2. Kaito Comet @Oni 4d6 (1,1,1,2); Oni take"
	for _, c := range []struct{ lines, want, says string }{
		{twoAttacks + "fix 1 (3,3)", "1. Kaito Jab? @Oni 2d6 (3,3) vs Oni Hide 4d6 (1,1,1,1) # slow / " + second, "Kept after it: 2 moves"},
		{twoAttacks + "fix 1 Oni 9", "1. Kaito Jab? @Oni 2d6 (1,2) vs Oni Hide 4d6 (=9) # slow / " + second, "Corrected"},
		{twoAttacks + "fix 1 Oni Hide (2,2,2,2)", "1. Kaito Jab? @Oni 2d6 (1,2) vs Oni Hide 4d6 (2,2,2,2) # slow / " + second, "Corrected"},
		{twoAttacks + "fix 2 remove", "1. Kaito Jab? @Oni 2d6 (1,2) vs Oni Hide 4d6 (1,1,1,1) # slow", "Taken out"},
		{twoAttacks + "fix before 2 gm set Oni toughness=9",
			"1. Kaito Jab? @Oni 2d6 (1,2) vs Oni Hide 4d6 (1,1,1,1) # slow / 2. gm set Oni toughness=9 / 3" + second[1:], "Put in"},
		{twoAttacks + "fix 1 6 6 1 1 1 1",
			"1. Kaito Jab? @Oni 2d6 (6,6) vs Oni Hide 4d6 (1,1,1,1) # slow / ( / 1. Kaito Jab? @Oni 2d6 (1,2) vs Oni Hide 4d6 (1,1,1,1) # slow / " + second + " / 3. Kaito pass @Oni / )",
			"calls for this first"},
		{twoAttacks + "fix 1 6 6 1 1 1 1 / Oni escalate",
			"1. Kaito Jab? @Oni 2d6 (6,6) vs Oni Hide 4d6 (1,1,1,1) # slow / 2. Oni escalate / 3" + second[1:] + " / 4. Kaito pass @Oni", "Kept after the correction: 2 moves"},
		{twoAttacks + "fix 1 6 6 1 1 1 1 / Oni escalate / undo", "1. Kaito Jab? @Oni 2d6 (1,2) vs Oni Hide 4d6 (1,1,1,1) # slow / " + second, "Undone: fix 1"},
		{openHallway + "Guy hit @Puncher1 1d6 (5) / Rein hit @Puncher2 1d6 (6); Rein land / fix 1 2 / take",
			"1. Guy hit @Puncher1 1d6 (2); Guy land / 2. Puncher1 strike @Guy 1d3", "Kept after the correction: 1 move. Now:"},
		{"new brawl / hero Guy dragon / goon clubber x2 / Guy hit @Clubber1 2d6 (1,2); land / take / Guy hit @Clubber2 2d6 (5,6); land / fix 1 5 6",
			"1. Guy hit @Clubber1 2d6 (5,6); Guy land / ( / 1.", "Dropped, since it can no longer happen: 2. Clubber1 strike"},
		{"new brawl / hero Guy dragon / goon clubber x2 / Guy hit @Clubber1 2d6 (1,2); land / take / note private a spy / note slow / fix 1 5 6",
			"1. Guy hit @Clubber1 2d6 (5,6); Guy land # private: a spy / ( / 1.", "Dropped"},
		{openHallway + "Guy hit @Puncher1 1d6 (5) / Rein wait / fix 1 Guy hit @Puncher2 1d6", "1. Guy hit @Puncher2 1d6 (5); Guy land / 2. Rein wait", "Puncher2"},
		{openHallway + "Guy hit @Puncher1 1d6 (5) / fix 1 @Puncher3", "1. Guy hit @Puncher3 1d6 (5)", "It was: 1. Guy hit @Puncher1"},
		{openHallway + "gm set Puncher1-3 hp=1 / Guy wait / fix 1 gm set Puncher2 hp=2", "1. gm set Puncher2 hp=2 / 2.", "Corrected"},
		{twoAttacks + "fix Oni toughness=9", "1. Kaito Jab?", "Corrected: fighter Oni team=foes toughness=9 limit=3 Club=atk6"},
		{twoAttacks + "fix fighter Oni limit=1", "1. Kaito Jab?", "Corrected: fighter Oni team=foes limit=1 Club=atk6"},
		{openRivals + "fighter Ninja x2 Star=atk2 / fix fighter Ninja x3 Star=atk3", "1.", "Corrected: fighter Ninja1 team=Ninja Star=atk3; fighter Ninja2"},
		{"P1 HS (3) vs P2 HS (4) / fix 1 P1 FS (2)", "1. P1 FS d8 (2) vs P2 HS d8 (6,4)", "Corrected"},
		{"P1 HS (3) vs P2 HS (4) / fix 1 P1 HS (5)", "1. P1 HS d8 (5) vs P2 HS d8 (4)", "Corrected"},
		{"define card XX attack own=2 other=-1 / xx 3 vs hs 4 / fix define card XX own=1", "1. P1 XX", "attack own=+1 other=-1"},
		{"define card XX attack own=2 other=-1 / xx 3 vs hs 4 / fix XX own=1", "1. P1 XX", "attack own=+1 other=-1"},
		{"P1 HS (3) vs P2 HS (4) / fix 1 2 1", "1. P1 HS d8 (2) vs P2 HS d8 (1)", "P1 connects"},
	} {
		s, shown := shownBy(t, "", c.lines)
		if got := movesOf(t, s); !strings.HasPrefix(got, c.want) || !strings.Contains(strings.Join(strings.Fields(shown), " "), c.says) {
			t.Errorf("%s\ngives %s\nwant  %s\nand shows %q, want %q", c.lines, got, c.want, shown, c.says)
		}
	}
}

func TestFixKeepsVariationsAndCorrectsSetUp(t *testing.T) {
	s, _ := shownBy(t, "", openHallway+"Guy hit @Puncher1 1d6 (5) / Rein wait / back / Rein hit @Puncher2 1d6 (6) / note better / fix hero Rein blaze")
	want := "1. Guy hit @Puncher1 1d6 (5); Guy land / 2. Rein wait / ( / 2. Rein hit @Puncher2 1d6 (6)"
	if text := moves(t, s.Record()); !strings.HasPrefix(movesOf(t, s), want) || !strings.Contains(text, "hero Rein blaze") || strings.Contains(text, "brick") {
		t.Errorf("got\n%s", text)
	}
	if line := s.Fight().Line(); line.Branch() != line || line.Comments[0] != "better" {
		t.Errorf("the fight stands at %s, want in the variation still", line.Label())
	}
}

func TestBadFixChangesNothing(t *testing.T) {
	s := sitting(t, "", io.Discard, strings.Split(twoAttacks+"status", " / ")...)
	before := stateOf(t, s)
	for line, cause := range map[string]string{
		"fix 1 (7,1)": "cannot show 7", "fix 2 =25": "cannot come to 25", "fix 1 5": "more than one roll", "fix 9 1": "no move 9",
		"fix 2 Oni Club @Kaito": "Kaito", "fix 1 1 2 3": "got 3 numbers", "fix": "want fix N MOVE", "fix 1 (1,2)": "already",
		"fix remove fighter Oni": "would not be legal",
	} {
		if err := s.execute(line); err == nil || !strings.Contains(err.Error(), cause) || stateOf(t, s) != before {
			t.Errorf("%s: got %v, want %q and no change", line, err, cause)
		}
	}
}

const lastBlow = "new brawl / hero Guy dragon / goon clubber / Guy hit @Clubber1 2d6 (5,6); land / "

func TestFixSaysThatAFightIsNoLongerOver(t *testing.T) {
	_, shown := shownBy(t, "", lastBlow+"fight / goon cutter / fix 1 1 2 / take")
	if strings.Contains(shown, "calls for this") {
		t.Errorf("it shows %q", shown)
	}
	_, shown = shownBy(t, "", "P1 HS (3) vs P2 HS (4) / gm end P1 / fight / P1 HS (3) vs P2 HS (4) / fix 2 gm set P1 die=d8")
	if !strings.Contains(shown, "no longer over") {
		t.Errorf("it shows %q", shown)
	}
}

func TestWhatEndedAFightEndsItAfterAFix(t *testing.T) {
	script := filepath.Join(t.TempDir(), "sore.lua")
	if err := os.WriteFile(script, []byte(`function event(me, fight, e) if e.kind == "over" then say("Next time.") end end`), 0o600); err != nil {
		t.Fatal(err)
	}
	const want = `Guy land # Clubber1: "Next time." / # == Away ==`
	for _, sequel := range []string{"", "fight / goon cutter / "} {
		s, _ := shownBy(t, "", "new brawl / hero Guy dragon / goon clubber / npc Clubber1 "+script+
			" / Guy hit @Clubber1 2d6 (5,6); land / scene Away / "+sequel+"fix 1 1 2 / take / Guy hit @Clubber1 2d6 (6,6); land")
		main := movesOf(t, s)
		if before, rest, hasVariation := strings.Cut(main, " / ( / "); hasVariation {
			_, after, _ := strings.Cut(rest, " / )")
			main = before + after
		}
		if !strings.Contains(main, "(6,6); "+want) || strings.Count(main, "Next time") != 1 || strings.Count(main, "Away") != 1 {
			t.Errorf("got %s", main)
		}
	}
}
