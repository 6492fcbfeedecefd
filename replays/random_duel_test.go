package replays

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
)

// randomDeck returns a duel's record that adds and changes cards at random.
func randomDeck(random *rand.Rand) string {
	codes := strings.Fields("FS HS DG TH BL")
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	text := "[Game \"duel\"]\n"
	for range 1 + random.IntN(8) {
		code := pick(codes...)
		if len(codes) < 10 && random.IntN(4) > 0 {
			code = fmt.Sprintf("C%d", len(codes))
			codes = append(codes, code)
		}
		kind := pick("attack", "attack tie=both", "attack tie=reroll", "attack tie=win", "attack tie=lose",
			"defense", "defense tie=reroll", "defense tie=lose")
		text += fmt.Sprintf("define card %s %s name=\"Move %[1]s\" weak=%[3]s,%s beats=%s own=%d other=%d needs=%s\n",
			code, kind, pick(codes...), pick(codes...), pick(pick(codes...), "none"),
			random.IntN(11)-5, random.IntN(11)-5, pick("0", "0", "0", "1", "4", "20"))
	}
	return text
}

// randomRoster returns a duel's record with abilities, statuses, decks and a goal.
func randomRoster(random *rand.Rand) string {
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	effect := func() string {
		return pick("own=+1", "other=-2", "charge=+1", "charge=-1", "drain=1", "inflict=dazed", "gain=dazed", "cure=dazed")
	}
	limit := func() string { return pick("", "", "once", "while=dazed", "after=FS") }
	lines := []string{
		`[Game "duel"]`,
		"define status dazed rounds=" + pick("0", "1"),
		"define ability edge on=play bonus=" + pick("-2", "+3") + " " + pick("", "while=dazed", "after=FS"),
		"define ability tick on=turn " + effect(),
		"define ability trick on=" + pick("hit", "block", "struck", "stopped") + pick(" ", " if=evens ", " if=odds ") +
			effect() + " " + limit(),
		"define status dazed abilities=" + pick("edge", "tick", "none"),
		"define card SP " + pick("attack", "defense") + " own=1 bonus=" + pick("-1", "0", "+4") + " " +
			pick("uses=1", "costs=1", "") + " abilities=" + pick("edge", "trick", "none"),
		"define deck first cards=SP,FS,BL abilities=" + pick("trick", "tick", "trick,edge"),
		"define deck second cards=FS,HS,DG,TH abilities=" + pick("edge", "none"),
		"deck P1 first",
		"deck P2 " + pick("second", "second", "none"),
		pick("", "goal P1 rounds=4", "goal P2 rounds=9"),
		pick("", "gm status P1 prone rounds=2", "gm status P2 dazed"),
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestRandomDecksReadBack(t *testing.T) { readBackRandomDuels(t, randomDeck) }

func TestRandomRostersReadBack(t *testing.T) { readBackRandomDuels(t, randomRoster) }

func readBackRandomDuels(t *testing.T, setup func(*rand.Rand) string) {
	for seed := range uint64(60) {
		r := mustRead(t, setup(rand.New(rand.NewPCG(seed, 0))))
		m := engine.Match{Game: r.Game}
		m.Reset(r.Final(), seed, 0, 0)
		m.Play([]engine.Player{checking{t}, checking{t}})
		m.Settle()
		r.Transcribe(&m)
		text := mustWrite(t, r)
		read := mustRead(t, text)
		if !bytes.Equal(read.Final().Key(nil), m.Position.Key(nil)) || mustWrite(t, read) != text {
			t.Fatalf("this fight reads back differently:\n%s", text)
		}
		point := read.Start()
		for _, line := range read.Root.End().Path() {
			hand := engine.Hand{Log: new(engine.Log)}
			point.Play(line, &hand)
			acts := engine.Deeds(hand.Log.Events)
			if line.IsMove && !strings.HasPrefix(line.Text, "gm ") && len(acts) < 2 {
				t.Fatalf("%s is drawn as %v", line.Text, acts)
			}
		}
	}
}
