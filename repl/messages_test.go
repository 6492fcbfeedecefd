package repl

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/table"
)

// unwrapped returns text as one line.
func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestThePromptSaysWhatHappened(t *testing.T) {
	for _, c := range []struct{ target, lines, want, unwanted string }{
		{"dojo", "vs cpu", "The script expert already plays Ryo.", "default"},
		{"dojo", "vs cpu / status", "The script expert plays Ryo.", "default"},
		{"dojo", "vs rival / status", "The script rival plays foes.", "expert"},
		{"duel", "new dojo", "The script expert plays Ryo. Move first, or press Enter", "NPC:"},
		{"dojo", "vs rival", "plays foes. Move first, or press Enter", "expert"},
		{"dojo", "pass", "Ryo has the initiative", "say who"},
		{"dojo", "npc Ryo off / pass", "say who does this", "Turnover"},
		{"hallway", "Guy wait / hit club 3d6", `"hit club 3d6" was not played. Typing it counted as "take"`, "hits"},
		{"duel", "BL vs BL / review", "80-100% | 60-80% | 40-60% |▄", " 50% |"},
	} {
		_, shown := shownBy(t, c.target, c.lines)
		shown = unwrapped(shown)
		if !strings.Contains(shown, c.want) || strings.Contains(shown, c.unwanted) {
			t.Errorf("%s: got %q, want %q and no %q", c.lines, shown, c.want, c.unwanted)
		}
	}
}

func TestTakeAllWithNothingToTakeSaysSo(t *testing.T) {
	var out strings.Builder
	s := sitting(t, "hallway", &out)
	s.Who.Mode = table.Keyboard
	perform(t, s, "gm set Guy clarity=0 hp=14", "Guy hit @Puncher1 1d6 (1)", "take all")
	s.Flush()
	wantInOrder(t, out.String(), `There is nothing for "take all" to answer now.`)
}

func TestANeedlessAnswerIsQuotedAsTyped(t *testing.T) {
	var out strings.Builder
	s := sitting(t, "hallway", &out)
	s.Who.Mode = table.Keyboard
	perform(t, s, `hero "Old Man" brick`, "gm set Guy clarity=0", `gm set "Old Man" clarity=0`, "end", `"Old Man" take`)
	s.Flush()
	wantInOrder(t, out.String(), `There is nothing for ""Old Man" take" to answer now.`)
}

func TestAPipedMatchNamesTheWordOfTheRecord(t *testing.T) {
	_, shown, err := piped("match 3 / gm end P1 / fight")
	if err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, shown, `Type "fight" to start fight 2.`)
}

func TestNotesAndMarksGoToTheMistakeOnTheScreen(t *testing.T) {
	const record = "1. P1 BL d8 vs P2 BL d8\n2. P1 BL d8 (6) vs P2 FS d8 (6,5)\n"
	path := filepath.Join(t.TempDir(), "a.bout")
	if err := os.WriteFile(path, []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
	s := sitting(t, path, io.Discard, "goto start", "next mistake P2", "mark ??", "note rash")
	if s.Fight().Line().Number != 1 {
		t.Errorf("stands after move %d, want 1", s.Fight().Line().Number)
	}
	perform(t, s, "next", "back", "mark !", "note calm")
	wantInOrder(t, moves(t, s.Record()), "1. P1 BL!", "calm", "2. P1 BL d8", "P2 FS??", "rash")
}

func TestTheCopyOfAnExampleIsAnnounced(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	var out strings.Builder
	s := open(command.Options{OnTerminal: true}, &out)
	for _, line := range []string{"replay first-duel", "BL vs BL", "BL vs BL", "new duel", "BL vs BL"} {
		perform(t, s, line)
		s.Flush()
	}
	const notice = `"last" now means this copy`
	shown := unwrapped(out.String())
	wantInOrder(t, shown, "Recording to", notice, "Recording to")
	if strings.Count(shown, notice) != 1 {
		t.Errorf("want the notice once in:\n%s", &out)
	}
}
