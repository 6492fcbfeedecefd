package foresight

import (
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

func TestAScriptsRatingForeseesTheDirector(t *testing.T) {
	// Only a director that has heard the moves so far gives the heroes the fight in time.
	const source = `function direct(fight)
  first = first or fight.round
  if fight.round > 2 and not fight.over then return first == 1 and "gm end heroes" or "gm end goons" end
end`
	const seer = "script seer [[\nfunction choose(me, fight)\n" +
		"if fight.round == 2 and not done then done = true; print(fight:rate()[1].win) end\nend\n]]\n"
	r := read(t, directed(source, seer+"define goon wall hp=500 power=d2\nhero Guy dragon\ngoon wall\n"))
	director, err := directing.Of(r)
	if err != nil {
		t.Fatal(err)
	}
	policy, err := scripts.Embedded(r.Scripts, "seer")
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	host := &scripts.Host{Print: func(_, text string) { printed.WriteString(text) }, Foresight: InMatch(director)}
	m := engine.Match{Game: r.Game}
	m.Reset(r.Final(), 1, 0, 0)
	players := []engine.Player{host.Player(policy, m.Position), engine.Default{}}
	if err := m.PlayDirected(players, directing.New(host, director, m.Position, nil)); err != nil {
		t.Fatal(err)
	}
	if printed.String() != "1" {
		t.Errorf("got a chance of %q, want 1", printed.String())
	}
}
