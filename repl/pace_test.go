package repl

import (
	"bytes"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/pipe"
	"github.com/bout/bout/repl/table"
)

// piped returns the session that some lines, separated by " / ", leave behind, and all that they print.
func piped(lines string) (*session, string, error) {
	var out bytes.Buffer
	s := open(command.Options{NoRecord: true}, &out)
	err := command.Start(s.Call, nil)
	if err == nil {
		err = follow(pipe.New(s.Call, "stdin", strings.NewReader(strings.ReplaceAll(lines, " / ", "\n")+"\n")))
	}
	err = command.Close(s.Call, err)
	return s, out.String(), err
}

func TestOneTeamRollsItsOwn(t *testing.T) {
	s, shown, err := piped("new rivals / dice manual heroes / Kaito Comet @Oni / status / 9")
	if err != nil || !strings.HasPrefix(movesOf(t, s), "1. Kaito Comet @Oni 4d6 (=9)") || strings.Count(shown, "d6: ") != 2 {
		t.Errorf("got %v and\n%s\nwant only Kaito's dice asked for", err, shown)
	}
	if got := s.Record().Tag("Dice"); got != "manual heroes" {
		t.Errorf("the Dice tag says %q", got)
	}
	for lines, cause := range map[string]string{
		"new rivals / dice manual heroes / Kaito Comet @Oni / 25":   "cannot come to 25",
		"new rivals / dice manual nobody":                           "nobody",
		openHallway + "dice manual Guy / Guy hit @Puncher1 2d6 / 7": "Meter",
	} {
		if s, _, err := piped(lines); err == nil || !strings.Contains(err.Error(), cause) || s.Record().HasMoves() {
			t.Errorf("%s: got %v, want %q", lines, err, cause)
		}
	}
}

func TestGoonsTurnIsAnsweredAhead(t *testing.T) {
	for _, lines := range []string{"end / take all", "orders heroes never block / end", "orders block from 9 / end"} {
		s, shown := shownBy(t, "", openHallway+"Guy wait / "+lines)
		got := movesOf(t, s)
		if strings.Count(got, " strike ") != 4 || strings.Contains(got, "block") || strings.Count(shown, "\n") > 6 {
			t.Errorf("%s gives %s, and shows\n%s", lines, got, shown)
		}
	}
	s, _ := shownBy(t, "", openHallway+"Guy wait / orders never block / orders none / end")
	if _, open := s.Fight().Closer(); !open || strings.Count(movesOf(t, s), " strike ") != 1 {
		t.Errorf("orders that were withdrawn give %s", movesOf(t, s))
	}
}

func TestRulingOnSeveral(t *testing.T) {
	for line, want := range map[string]string{
		"gm remove Puncher2-3":         "1. gm remove Puncher2; gm remove Puncher3",
		"gm remove puncher1,3-4":       "1. gm remove Puncher1; gm remove Puncher3; gm remove Puncher4",
		"gm remove Puncher1, Puncher4": "1. gm remove Puncher1; gm remove Puncher4",
		"gm set heroes hp=5":           "1. gm set Guy hp=5; gm set Rein hp=5",
	} {
		if s, shown := shownBy(t, "", openHallway+line); movesOf(t, s) != want || strings.Count(shown, "The game master") != 1 {
			t.Errorf("%s gives %s, want %s, and shows\n%s", line, movesOf(t, s), want, shown)
		}
	}
	if s, shown := shownBy(t, "", openHallway+"gm remove Puncher3-5"); s.Record().HasMoves() || !strings.Contains(shown, "no fighter Puncher5") {
		t.Errorf("a range that is too long shows %q", shown)
	}
	for _, line := range []string{"gm set initiative=Oni", "gm initiative Oni"} {
		if s, shown := shownBy(t, "", twoAttacks+line); engine.Names(s.Position())[s.Position().Next().Seat] != "Oni" {
			t.Errorf("%s shows %q", line, shown)
		}
	}
}

func TestNoClientIsAskedToCloseAnEmptyWindow(t *testing.T) {
	for _, mode := range []table.Mode{table.Keyboard, table.Program, table.Script} {
		s, _ := shownBy(t, "", openHallway+"status")
		s.Who.Mode = mode
		err := s.execute("Guy hit @Puncher1 1d6 (6)")
		if _, open := s.Fight().Closer(); err != nil || open {
			t.Errorf("in mode %d the window is open: %t, error %v", mode, open, err)
		}
	}
}

func TestAPipeMaySpellOutWhatIsNotAsked(t *testing.T) {
	const lonePass = "new shonen / fighter Kaito team=heroes Jab=atk2 / fighter Oni Club=atk6 / Kaito Jab @Oni (1,2) / "
	for lines, want := range map[string]string{
		openHallway + "Guy hit @Puncher1 1d6 (6) / boost d4 (2)": "Guy boost 1d4 (2)",
		lonePass + "status":                   "2. Kaito pass @Oni",
		lonePass + "Kaito pass @Oni":          "2. Kaito pass @Oni",
		lonePass + "status / Kaito pass @Oni": "2. Kaito pass @Oni",
	} {
		s, _, err := piped(lines)
		if got := movesOf(t, s); err != nil || !strings.Contains(got, want) || strings.Count(got, "pass") > 1 {
			t.Errorf("%s gives %s and %v, want %s", lines, got, err, want)
		}
	}
}

func TestAnOrderedBlockCanBeDeclinedAtItsDice(t *testing.T) {
	s, _, err := piped(openHallway + "dice manual heroes / orders block from 1 / Guy wait / end / take all")
	if got := movesOf(t, s); err != nil || strings.Count(got, " strike ") != 4 || strings.Contains(got, "block") {
		t.Errorf("got %s and %v", got, err)
	}
}
