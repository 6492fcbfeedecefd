package repl

import (
	"strings"
	"testing"

	"github.com/bout/bout/repl/command"
)

func TestMatchesAndResignations(t *testing.T) {
	const named = "tag P1 Ann / tag P2 Bob / "
	const team = "fighter A team=x J=atk2 / fighter C team=x / fighter B team=y / "
	const won = named + "match 3 / Bob resign / fight / gm end draw / rematch / resign Bob"
	for _, c := range []struct{ target, lines, want string }{
		{"duel", won, "The best of 3 goes to Ann: Ann 2-0 Bob, with 1 draw."},
		{"duel", won + " / fight / resign Ann / fight / resign Ann / fight / resign Ann", "The best of 3 goes to Ann"},
		{"duel", won + " / fight / resign Ann / match", "Best of 3"},
		{"duel", won + " / fight / resign Ann / match 3", "goes to Ann: Ann 2-0 Bob"},
		{"duel", named + "match 3 / resign Bob / fight / resign Ann / fight / resign Ann / fix 2 Bob resign / score",
			"The best of 3 goes to Ann: Ann 2-0 Bob, not counting 1 later fight."},
		{"duel", won + " / rematch", "The match is over, so this fight is no part of it"},
		{"duel", won + " / undo / status", "The best of 3 is led by Ann"},
		{"duel", won + " / match 1", "is past a best of 1"},
		{"duel", won + " / match 5", "The best of 5 is led by Ann"},
		{"duel", named + "match 3 / Bob resign / ", "A new fight begins"},
		{"duel", "match 1 / gm end / fight / gm end / fight / gm end", "The best of 1 is drawn"},
		{"duel", "match 4", "such as 3 or 5"},
		{"duel", "match 1001", "from 1 to 99"},
		{"duel", "match 5 / npc P1 random / npc P2 rushdown", "The best of 5 goes to"},
		{"duel", named + "resign", "say who resigns, as in Ann resign or Bob resign"},
		{"duel", named + "npc Ann turtle / resign", "Bob resigns.\n  Victory for Ann."},
		{"duel", named + "Bob resign / Ann resign", "no fight going on"},
		{"duel", named + "odds Ann HS vs Bob FS", "Ann d12, Bob d6"},
		{"hallway", "resign", "Victory for goons."},
		{"hallway", "match 3 / resign / rematch / resign", "The best of 3 goes to goons: Guy 0-2 goons."},
		{"hallway", "match 3 / resign / fight / resign", "The best of 3 goes to goons: Guy 0-2 goons."},
		{"shonen", team + "A J @B / A resign / C resign", "C resigns.\n  Victory for y."},
		{"shonen", team + "A J @B / x resign", "The team x resigns.\n  Victory for y."},
		{"shonen", "fighter A resign=atk2 / fighter B / A resign", "A attacks B with resign"},
		{"shonen", "fighter A / fighter B / fighter C / A resign / B resign", "Victory for C."},
	} {
		t.Run(c.lines, func(t *testing.T) {
			if _, shown := shownBy(t, c.target, c.lines); !strings.Contains(shown, c.want) {
				t.Errorf("got\n%s\nwant %q", shown, c.want)
			}
		})
	}
}

func TestThePromptHasTheScoreSoFar(t *testing.T) {
	s, _ := shownBy(t, "duel", "tag P1 Ann / tag P2 Bob / Bob resign / rematch")
	if got, want := command.Prompt(s.Call), "[Ann 1-0 Bob, Ann d8 | Bob d8] > "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThePromptShowsAFightAfterTheMatch(t *testing.T) {
	s, _ := shownBy(t, "duel", "tag P1 Ann / tag P2 Bob / match 1 / Bob resign / fight")
	if got, want := command.Prompt(s.Call), "[Ann 1-0 Bob, Ann d8 | Bob d8] > "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFightBringsAMatchsFoesUnlessTheNextLinesDo(t *testing.T) {
	const lost = "new brawl / hero Guy dragon / goon cutter x3 / match 3 / resign / "
	for lines, wantFoes := range map[string]int{
		"fight":                                 3,
		"again":                                 3,
		"fight / status":                        3,
		"fight / hero Ann dragon / status":      3,
		"rest / fight / # Next. / goon puncher": 1,
		"rest / fight / hero Ann dragon / goon puncher": 1,
		"rest / fight; goon puncher":                    1,
		"macro m rest | fight | goon puncher / m":       1,
		"macro m fight | status / m":                    3,
	} {
		s, shown, err := piped(lost + lines)
		p := s.Position()
		foes := 0
		for seat := range p.Seats() {
			if p.Automatic(seat) {
				foes++
			}
		}
		if err != nil || foes != wantFoes {
			t.Errorf("%s: got %d foes and %v, want %d\n%s", lines, foes, err, wantFoes, shown)
		}
	}
}
