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

func TestRandomDecksReadBack(t *testing.T) {
	for seed := range uint64(60) {
		r := mustRead(t, randomDeck(rand.New(rand.NewPCG(seed, 0))))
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
			if line.IsMove && len(acts) < 2 {
				t.Fatalf("%s is drawn as %v", line.Text, acts)
			}
		}
	}
}
