package repl

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/front/pipe"
)

// shownBy returns what the last of some lines, separated by " / ", prints at 80 columns.
func shownBy(t *testing.T, target, lines string) (*session, string) {
	t.Helper()
	t.Setenv("COLUMNS", "80")
	all := strings.Split(lines, " / ")
	s := sitting(t, target, io.Discard, all[:len(all)-1]...)
	var out bytes.Buffer
	s.showOn(&out)
	if err := s.execute(all[len(all)-1]); err != nil {
		s.Out.Error(err)
	}
	s.Flush()
	return s, out.String()
}

func TestWhatPeopleType(t *testing.T) {
	const series = "new duel Ann Bob / gm end Bob / rematch / gm end draw / again / gm end Bob / again / "
	for _, c := range []struct{ target, lines, want string }{
		{"duel", series + "match", "Score: Ann 0, Bob 2, 1 draw."},
		{"duel", series + "score", "Score: Ann 0, Bob 2, 1 draw. Fight 4 is not over."},
		{"duel", series + "goto fight 5", "there is no fight 5: the record has 4 fights"},
		{"duel", "rematch", "this fight is not over"},
		{"duel", `new duel "Ann Lee" vs Bob start=d12 / status bob`, "Bob seat P2 die d12"},
		{"duel", "new duel Ann Bob Cy", `got "Cy"`},
		{"duel", "new duel Ann ann", "two players are called ann"},
		{"duel", "new duel start d12", "start is a house rule"},
		{"duel", "new rivals Ann", "cannot take that name"},
		{"duel", "vs cpu", "The script rushdown plays P2."},
		{"duel", "vs reader", "The script reader plays P2."},
		{"duel", "new duel Ann Bob / vs cpu", "The script rushdown plays Bob."},
		{"shonen", "npc Kaito rival quiet / cast / tag", `[QuietNPC "Kaito"]`},
		{"shonen", "vs cpu", "vs needs two sides"},
		{"duel", "/roll 1d1+4", "5"},
		{"duel", "2d1+40", "42"},
		{"duel", "macro again roll 1d1+76 / again", "77"},
		{"first-duel", "macro n roll 1d1+76 / replay / n", "77"},
		{"duel", "new duel Ann Bob / hs (8) vs dg / review", "Ann HS d8 (8) vs Bob DG"},
		{"shonen", "fighter Score Jab=atk2 / fighter B Again=atk2 / Score Jab @B (1,1)", "Jab"},
		{"showdown", "status Mei", "Storm"},
		{"showdown", "status foes", "Guard"},
		{"showdown", "status Nobody", `no fighter or team "Nobody"`},
		{"showdown", "moves Kaito", "Kaito Jab @Emperor 2d6 attack, costs 2; needs 8; or @Guard (needs 5)"},
		{"showdown", "npc Emperor rival", "To stop that: npc Emperor quiet"},
		{"showdown", "npc Emperor final-boss", "To stop that: npc Emperor quiet"},
		{"showdown", "npc Emperor quiet", "final-boss writes no dialogue for Emperor."},
		{
			"showdown", "npc foes mook / gm end heroes / fight / fighter Oni team=foes Club=atk3",
			"The script mook plays foes, and so now Oni. To take that back: npc Oni human",
		},
		{"hallway", "moves", "wait lets others act first"},
		{"hallway", "hit cutter 2d6 (3,4) / land / moves", "to use it, name it in a hit"},
		{"hallway", "help hit", "spends Fury on one target"},
		{"hallway", "help wait", "The heroes act once each"},
		{"dojo", "help escalate", "For each hurt"},
		{"duel", "help", strings.Join(docs.Guides(), ", ")},
	} {
		_, got := shownBy(t, c.target, c.lines)
		if !strings.Contains(strings.Join(strings.Fields(got), " "), c.want) {
			t.Errorf("%s shows\n%swant %s", c.lines, got, c.want)
		}
	}
}

func TestShortWordsStepThroughAReplay(t *testing.T) {
	for lines, want := range map[string]int{"n": 1, "n 3 / p": 2, "n 3 / prev / b": 1, "n 3 / start": 0} {
		for _, target := range []string{"first-duel", "example-of-play", "campaign"} {
			s, _ := shownBy(t, target, "replay / "+lines)
			if got := s.Fight().Line().Number; got != want {
				t.Errorf("%s in %s goes to move %d, want %d", lines, target, got, want)
			}
		}
	}
	for _, word := range []string{"end", "goto last"} {
		s, _ := shownBy(t, "example-of-play", "replay / "+word)
		if s.Fight().Line() != s.Record().Root.End() {
			t.Errorf("%s goes to %s", word, s.Fight().Line().Label())
		}
	}
	s, _ := shownBy(t, "campaign", "goto fight 2")
	if n := s.Fight().Line(); n.FightStart().Parent == nil || !n.Next().IsMove {
		t.Errorf("goto fight 2 goes to %s", n.Label())
	}
}

func TestEndIsStillAMove(t *testing.T) {
	const opening = "Guy hit @Puncher1 1d6 (6); Guy land"
	s, _ := shownBy(t, "hallway", opening+" / back / n / end")
	if !strings.Contains(moves(t, s.Record()), "2. end") {
		t.Errorf("at the end of the line, got\n%s", moves(t, s.Record()))
	}
	s, _ = shownBy(t, "hallway", opening+" / back")
	pipe.New(s.Call, "stdin", strings.NewReader("end\n")).Run()
	if s.Fight().Line().Branch() == nil {
		t.Errorf("piped, got\n%s", moves(t, s.Record()))
	}
}

func TestAnAnswerCanBeTypedWithItsNote(t *testing.T) {
	s, _ := shownBy(t, "street", "Guy hit @Cutter1 2d6 (2,2) / kick @Cutter1 3 @Puncher1 1 (fells 0)")
	if got := moves(t, s.Record()); !strings.Contains(got, "kick @Cutter1 3 @Puncher1 1") {
		t.Errorf("got\n%s", got)
	}
}

func TestARecordMayBeTitledRematch(t *testing.T) {
	s := sitting(t, "duel", io.Discard)
	if err := pipe.New(s.Call, "stdin", strings.NewReader("Rematch\n[Game \"duel\"]\nP1 DG vs P2 BL\n")).Run(); err != nil {
		t.Error(err)
	}
}

func TestEveryListedMoveCanBeTyped(t *testing.T) {
	for _, target := range []string{"showdown", "street", "kingpin", "duel"} {
		s := sitting(t, target, io.Discard)
		t.Setenv("COLUMNS", "")
		var out bytes.Buffer
		s.showOn(&out)
		s.execute("moves")
		s.Flush()
		seen := map[string]bool{}
		for line := range strings.Lines(out.String()) {
			if !strings.HasPrefix(line, "  ") || strings.Contains(line, "not now") {
				continue
			}
			text, _, _ := strings.Cut(strings.TrimSpace(line), "  ")
			move := text
			if !strings.Contains(text, " pass ") { // A pass to an ally and a turnover have a row each.
				move = regexp.MustCompile(`@\S+`).ReplaceAllString(text, "@")
			}
			parsed, _ := notation.Parse(text)
			if _, err := s.Fight().Try(parsed.Clauses); err != nil && err != engine.ErrDry || seen[move] {
				t.Errorf("%s: %q cannot be typed, or is listed again", target, text)
			}
			seen[move] = true
		}
		if len(seen) < 5 {
			t.Errorf("%s lists only\n%s", target, &out)
		}
	}
}

func TestSevenFightersFitASmallTerminal(t *testing.T) {
	lines := ""
	for i, name := range strings.Fields("Kaito Mei Goro Yuki Emperor Ninja1 Ninja2") {
		lines += "fighter " + name + " team=" + []string{"heroes", "foes"}[i/4] +
			` "Quick Jab"=atk2 "Ice Needle"=atk2 "Falling Comet"=atk3` +
			` "Mirror Veil"=def2 "Iron Wall"=def2 Grapple=hin1 / `
	}
	_, got := shownBy(t, "shonen", lines+"status")
	if strings.Count(got, "\n") > 22 || !strings.Contains(got, "Ninja2") {
		t.Errorf("got\n%s", got)
	}
	for line := range strings.Lines(got) {
		if runewidth.StringWidth(strings.TrimSuffix(line, "\n")) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestAQuietScriptWritesNoDialogue(t *testing.T) {
	const fight = " / npc Kaito default / npc Mei default / npc Goro default / Kaito pass @Emperor"
	for lines, speaks := range map[string]bool{
		"npc Emperor final-boss":                           true,
		"npc Emperor final-boss quiet":                     false,
		"npc Emperor quiet / undo":                         true,
		"npc Emperor quiet / undo / redo":                  false,
		"npc Emperor quiet / npc Emperor final-boss":       true,
		"tag QuietNPC Emperor / npc Guard mook / tag Ev x": false,
	} {
		s, _ := shownBy(t, "showdown", lines+fight)
		if got := strings.Contains(moves(t, s.Record()), `Emperor: "`); got != speaks {
			t.Errorf("after %s the Emperor speaks: %v", lines, got)
		}
	}
}
