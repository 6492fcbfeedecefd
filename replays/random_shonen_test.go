package replays

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
)

// shonenEvents lists the effects that each event takes, and the kind of move that can hold it.
var shonenEvents = []struct {
	name, effects, moveKind string
	rolls                   bool
}{
	{"attack", "damage pierce drain regain note", "atk", true},
	{"defense", "damage drain regain note", "def", true},
	{"hinder", "damage pierce drain regain note", "hin", true},
	{"attacked", "damage drain regain note", "", false},
	{"wound", "drain regain note", "atk", false},
	{"hurt", "drain regain note", "", false},
	{"escalate", "drain regain note", "", false},
	{"turnover", "drain regain note", "", false},
}

func oneOfWords(random *rand.Rand, words string) string {
	all := strings.Fields(words)
	return all[random.IntN(len(all))]
}

// randomShonenAbility returns a definition, and the kind of move that can hold it.
func randomShonenAbility(random *rand.Rand, name string) (statement, moveKind string) {
	event := shonenEvents[random.IntN(len(shonenEvents))]
	statement = fmt.Sprintf("define ability %s on=%s", name, event.name)
	if event.rolls {
		statement += " if=" + oneOfWords(random, "none none evens odds pair run")
	}
	if random.IntN(3) == 0 {
		statement += " once"
	}
	certain := oneOfWords(random, event.effects)
	for effect := range strings.FieldsSeq(event.effects) {
		if effect != certain && random.IntN(3) > 0 {
			continue
		}
		value := oneOfWords(random, "1 2 3 5 100")
		if effect == "damage" {
			value = oneOfWords(random, "+ -") + value
		}
		statement += " " + effect + "=" + value
	}
	return statement, event.moveKind
}

func randomShonenScenario(random *rand.Rand) string {
	rule := oneOfWords(random, "ally-defense=off ally-defense=on endurance-cap=on escalation-cost=on max-escalations=2")
	lines := []string{`[Game "shonen"]`, fmt.Sprintf("[Rules %q]", rule)}
	for seat := range 2 + random.IntN(3) {
		own := []string{}
		onMoves := map[string]string{}
		for i := range 4 {
			name := fmt.Sprintf("gift%d-%d", seat, i)
			statement, moveKind := randomShonenAbility(random, name)
			lines = append(lines, statement)
			if moveKind == "" || i == 0 {
				own = append(own, name)
			} else {
				onMoves[moveKind] += "+" + name
			}
		}
		lines = append(lines, fmt.Sprintf("fighter F%d team=t%d abilities=%s Cut=atk4%s Ward=def3%s Trip=hin2%s",
			seat, seat%2, strings.Join(own, ","), onMoves["atk"], onMoves["def"], onMoves["hin"]))
	}
	return strings.Join(lines, "\n")
}

func TestRandomShonenAbilitiesReadBack(t *testing.T) {
	for seed := range uint64(40) {
		r := mustRead(t, randomShonenScenario(rand.New(rand.NewPCG(seed, 0))))
		m := engine.Match{Game: r.Game}
		m.Reset(r.Final(), seed, 0, 0)
		m.Play(slices.Repeat([]engine.Player{checking{t}}, m.Position.Seats()))
		m.Settle()
		r.Transcribe(&m)
		text := mustWrite(t, r)
		read := mustRead(t, text)
		if !bytes.Equal(read.Final().Key(nil), m.Position.Key(nil)) || mustWrite(t, read) != text {
			t.Fatalf("this fight reads back differently:\n%s", text)
		}
	}
}
