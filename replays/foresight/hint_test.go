package foresight

import (
	"bufio"
	"encoding/json"
	"flag"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/replays"
)

var exactEvery = flag.Int("exact", 0, "measure hints on every nth decision of the exact brawls")

func TestMain(m *testing.M) {
	expert.Effort = 0.002
	m.Run()
}

func useFullEffort(t testing.TB) {
	before := expert.Effort
	expert.Effort = 1
	t.Cleanup(func() { expert.Effort = before })
}

func read(t testing.TB, text string) *replays.Record {
	t.Helper()
	r, err := replays.NewReader("test", strings.NewReader(text)).Pick(1)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func load(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name + ".bout")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func hint(t testing.TB, c coach.Coach, r *replays.Record) (coach.Counsel, error) {
	setting, err := Source{Record: r}.At(r.Root.End())
	if err != nil {
		return coach.Counsel{}, err
	}
	return c.Hint(t.Context(), setting, r.Final(), r.Final().Next().Seat)
}

func TestHintsOnTheExactBrawls(t *testing.T) {
	if *exactEvery == 0 {
		t.Skip("it takes minutes: give -exact 1")
	}
	useFullEffort(t)
	file, err := os.Open("../../engine/expert/testdata/exact-brawl.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var givenUp, off search.Mean
	lines := bufio.NewScanner(file)
	for n := 0; lines.Scan(); n++ {
		if n%*exactEvery != 0 {
			continue
		}
		var known struct {
			Record string
			Wins   map[string]float64
		}
		if err := json.Unmarshal(lines.Bytes(), &known); err != nil {
			t.Fatal(err)
		}
		counsel, err := hint(t, coach.Coach{}, read(t, known.Record))
		if err != nil {
			t.Fatal(err)
		}
		first := counsel.Choices[0]
		if first.Text == "wait" {
			first.Text = "end" // They are the same for a hero alone.
		}
		win, isKnown := known.Wins[first.Text]
		if !isKnown {
			t.Fatalf("line %d has no value for %q", n+1, first.Text)
		}
		givenUp.Add(100 * (slices.Max(slices.Collect(maps.Values(known.Wins))) - win))
		off.Add(100 * math.Abs(first.Win-win))
	}
	t.Logf("%d hints give up %.2f points on average, and their chance is off by %.2f", off.N, givenUp.Value(), off.Value())
	if givenUp.Value() > 0.25 || off.Value() > 3 {
		t.Error("want at most 0.25 and 3")
	}
}

// On two idle cores a first hint should take 3 s, and a later one 1 s.
func BenchmarkHint(b *testing.B) {
	useFullEffort(b)
	const brawl = "[Game \"brawl\"]\nhero Guy blaze\n"
	casts := []struct{ name, text string }{
		{"plain", brawl + "goon puncher x7\ngoon cutter x2\ngoon shotgunner x2\n"},
		{"crowd", brawl + "hero A dragon; hero B brick; hero C besties\n" + strings.Repeat("goon puncher x61\n", 4)},
		{"slime", load(b, "slime")},
		{"hydra", load(b, "hydra")},
		{"raid", load(b, "raid")},
	}
	for _, cast := range casts {
		ask := func(b *testing.B) {
			if _, err := hint(b, coach.Coach{}, read(b, cast.text)); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(cast.name+"/first", func(b *testing.B) {
			for b.Loop() {
				expert.Effort += 1e-9 // so that no cache knows the fight
				ask(b)
			}
		})
		b.Run(cast.name+"/later", func(b *testing.B) {
			ask(b)
			for b.Loop() {
				ask(b)
			}
		})
	}
}
