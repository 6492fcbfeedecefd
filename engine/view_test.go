package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/internal/enginetest"
)

func positionAfter(t *testing.T, name, lines string) engine.Position {
	t.Helper()
	game, _ := games.Find(name)
	return enginetest.Play(t, game, "", lines).Position
}

func viewAsJSON(t *testing.T, p engine.Position) string {
	t.Helper()
	text, err := json.Marshal(p.View())
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAViewHoldsWhatAClientDraws(t *testing.T) {
	const street = "hero Guy dragon; hero Rein besties; goon clubber x2; goon shotgunner; prop crate; prop pipe x2\n"
	const rivals = "fighter Ann Jab=atk4\nfighter Bob Jab=atk4 Guard=def2\n"
	for _, c := range []struct {
		game, lines, summary string
		want                 []string
	}{
		{"duel", "gm set P1 name=Mina", "Mina d8 | P2 d8", []string{
			`"need":"secret"`, `"name":"P1","alias":"Mina","team":"P1","out":false,"due":true,"scripted":false`,
		}},
		{"brawl", street + "Guy hit @Clubber2 2d6 (1,2)", "Guy 14hp 6d6 4d4 | boost?", []string{
			`"turn":"Guy"`, `"shape":"pool","value":6,"max":8,"text":"6d6"`, `"crowd":"Clubber","number":2,"minor":true`,
			`"things":[{"name":"pipe","count":2},{"name":"Crate1","count":1,"hp":2,"max_hp":2}]`,
			`"blow":{"from":"Guy","move":"hit","targets":[{"name":"Clubber2","damage":3,"text":"5 short"}]}`,
		}},
		{"brawl", street + "end\nShotgunner1 strike (5,5)", "Guy 14hp 8d6 4d4 | block?", []string{
			`"targets":[{"name":"Guy","damage":12,"text":"2 HP left"},{"name":"Rein","damage":12,"text":"would fall"}]`,
		}},
		{"shonen", rivals, "anyone opens", []string{`"need":"opening","status"`}},
		{"shonen", rivals + "Ann Jab @Bob (6,6,1,1)", "Bob endurance 7 | facing 14", []string{
			`"blow":{"from":"Ann","move":"Jab","targets":[{"name":"Bob","damage":14,"text":"two hurts"}]}`,
			`"key":"initiative","label":"initiative","level":"sheet","value":"Ann"`,
			`"label":"cost to beat","level":"sheet","value":4`, `"alias":"Bob","team":"Bob","out":false,"due":true`,
		}},
	} {
		p := positionAfter(t, c.game, c.lines)
		got := viewAsJSON(t, p)
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("after %q, want %s in\n%s", c.lines, want, got)
			}
		}
		if p.Summary() != c.summary {
			t.Errorf("after %q, got the summary %q, want %q", c.lines, p.Summary(), c.summary)
		}
	}
}

func TestAViewIsTheSameWhateverCardWaits(t *testing.T) {
	start := positionAfter(t, "duel", "FS (5) vs FS (2)")
	for seat := range start.Seats() {
		views := map[string]bool{}
		for _, card := range start.Legal(seat, nil) {
			p := start.CopyTo(nil)
			p.Apply(card, nil)
			views[viewAsJSON(t, p)] = true
		}
		if len(views) != 1 {
			t.Errorf("the cards of seat %d give %d views", seat, len(views))
		}
	}
}

func TestAViewGrowsInStepWithTheCast(t *testing.T) {
	for game, pair := range map[string]string{
		"shonen": "fighter A%[1]d team=a Jab=atk4\nfighter B%[1]d team=b Jab=atk4\n",
		"brawl":  "hero A%[1]d dragon\ngoon puncher\n",
	} {
		size := func(pairs int) int {
			var lines strings.Builder
			for i := range pairs {
				fmt.Fprintf(&lines, pair, i)
			}
			return len(viewAsJSON(t, positionAfter(t, game, lines.String())))
		}
		if few, many := size(2), size(20); many > 11*few {
			t.Errorf("%s: ten times the fighters take %d bytes, against %d", game, many, few)
		}
	}
}
