package replays

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/internal/slow"
)

const (
	shonenEffects = " drain tire regain regain_allies heal heal_allies inflict gain grant cure note"
	shonenDice    = " evens odds pair run"
)

// shonenEvents lists each event's own effects and conditions, and the kind of move that can hold it.
var shonenEvents = []struct{ name, effects, conditions, moveKind string }{
	{"attack", "damage pierce sweep sweep suffer", "teamup" + shonenDice, "atk"},
	{"defense", "damage payback suffer", shonenDice, "def"},
	{"hinder", "damage pierce suffer", "teamup" + shonenDice, "hin"},
	{"attacked", "damage payback suffer", "", ""},
	{"wound", "suffer", "teamup", "atk"},
	{"hurt", "payback suffer", "", ""},
	{"parry", "payback suffer", shonenDice, "def"},
	{"escalate", "", "", ""},
	{"turnover", "suffer", "", ""},
}

const shonenStatuses = "hot cold"

func oneOfWords(random *rand.Rand, words string) string {
	all := strings.Fields(words)
	return all[random.IntN(len(all))]
}

// randomShonenAbility returns a definition, and the kind of move that can hold it.
func randomShonenAbility(random *rand.Rand, name string) (statement, moveKind string) {
	event := shonenEvents[random.IntN(len(shonenEvents))]
	statement = fmt.Sprintf("define ability %s on=%s", name, event.name)
	statement += " if=" + oneOfWords(random, "none none none half "+event.conditions)
	if random.IntN(3) == 0 {
		statement += " " + oneOfWords(random, "once once from=1 from=2 while=hot")
	}
	effects := event.effects + shonenEffects
	chosen := []string{oneOfWords(random, effects), oneOfWords(random, effects), oneOfWords(random, effects)}
	slices.Sort(chosen)
	for _, effect := range slices.Compact(chosen) {
		statement += " " + effect + randomShonenValue(random, effect)
	}
	return statement, event.moveKind
}

func randomShonenValue(random *rand.Rand, effect string) string {
	switch effect {
	case "sweep":
		return ""
	case "inflict", "gain", "grant", "cure":
		return "=" + oneOfWords(random, shonenStatuses)
	case "heal", "heal_allies", "payback", "suffer":
		return "=" + oneOfWords(random, "1 1 2 10")
	case "damage":
		return "=" + oneOfWords(random, "+ -") + oneOfWords(random, "1 2 3 5 100")
	}
	return "=" + oneOfWords(random, "1 2 3 5 100")
}

func randomShonenScenario(random *rand.Rand) string {
	rule := oneOfWords(random, "ally-defense=off ally-defense=on endurance-cap=on escalation-cost=on max-escalations=2")
	lines := []string{`[Game "shonen"]`, fmt.Sprintf("[Rules %q]", rule)}
	lines = append(lines, "define status hot rounds=2", "define status cold rounds=0")
	for status := range strings.FieldsSeq(shonenStatuses) {
		statement, _ := randomShonenAbility(random, "of-"+status)
		lines = append(lines, statement, fmt.Sprintf("define status %s abilities=of-%[1]s", status))
	}
	teams := 2 + random.IntN(2)
	for seat := range teams + random.IntN(3) {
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
			seat, seat%teams, strings.Join(own, ","), onMoves["atk"], onMoves["def"], onMoves["hin"]))
	}
	extras := []string{
		"goal t0 fell=F1", "goal t1 protect=F1", "goal t0 rounds=4", "gm status F0 hot", "gm status F1 prone rounds=2",
	}
	for _, line := range extras {
		if random.IntN(4) == 0 {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func TestRandomShonenAbilitiesReadBack(t *testing.T) {
	slow.Test(t)
	for seed := range uint64(80) {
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
