package repl_test

import (
	"strings"
	"testing"
)

func TestAViewHasAllThatItTakesToDrawTheFight(t *testing.T) {
	for _, c := range []struct {
		target, lines string
		want          []string
	}{
		{"duel", "tag P1 Ann / npc P2 turtle / match 3 / P2 resign", []string{
			`"name":"P1","alias":"Ann"`, `"scripted":true`,
			`"match":{"best_of":3,"fight":1,"score":[{"side":"P1","name":"Ann","wins":1},{"side":"P2","name":"P2","wins":0}]`,
		}},
		{"hallway", "hit @Clubber1 2d6 (6,6) / npc goons human / end / Puncher1 strike @Guy (3)", []string{
			`"things":[{"name":"pipe","count":1}`, `"blow":{"from":"Puncher1"`, `{"name":"Guy","damage":3`, `"match":null`,
		}},
		{"rivals", "npc Oni human / Kaito Jab (3,4) / Oni take", []string{
			`"label":"initiative","level":"sheet","value":"Kaito"`, `"label":"cost to beat","level":"sheet","value":2`,
		}},
	} {
		b := sit(t, seeded(c.target), strings.Split(c.lines, " / ")...)
		view := string(b.must(spectator, "").View)
		for _, want := range c.want {
			if !strings.Contains(view, want) {
				t.Errorf("the view of %s lacks %s: %s", c.target, want, view)
			}
		}
		b.leave()
	}
}
