package repl

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

func TestPartyNamesComplete(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	s := sitting(t, "showdown", io.Discard, "party save crew")
	for typed, want := range map[string]string{
		"party show c": "crew ", "new showdown --party c": "crew ", "new showdown party=c": "party=crew ",
		"party save crew f": "foes ",
	} {
		if _, got := s.complete(typed); !slices.Equal(got, []string{want}) {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}

func TestAFailedPartyLeavesTheFightOpen(t *testing.T) {
	t.Setenv("BOUT_HOME", t.TempDir())
	s := sitting(t, "showdown", io.Discard, "party save crew")
	before := s.Record()
	for _, line := range []string{
		"new street --party crew", "new showdown --party", "new showdown party=crow", "new dojo party=crew bogus=1",
	} {
		if err := s.execute(line); err == nil || s.Record() != before {
			t.Errorf("%q gives %v, and keeps the fight: %t", line, err, s.Record() == before)
		}
	}
	s.Who.Mode = table.Script
	if err := s.execute("party save other"); err == nil || !strings.Contains(err.Error(), "a script may not") {
		t.Errorf("a script's party save gives %v", err)
	}
}

func TestARealScarDieIsAskedFor(t *testing.T) {
	s := sitting(t, "rivals", io.Discard, "dice manual heroes", "gm set Kaito escalations=4", "gm end heroes")
	if err := command.Execute(s.Call, replays.Origin{Text: "Kaito fallout 6 6 5 3"}); err != nil {
		t.Fatal(err)
	}
	if request, _ := s.Fight().Blocked(); request.Question != "Kaito's scar" {
		t.Errorf("the question is %q", request.Question)
	}
}
