package shonen_test

import (
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/shonen"
	"github.com/bout/bout/notation"
)

func TestEveryBuildIsLegalAndListedOnce(t *testing.T) {
	perform := func(p engine.Position, text string) {
		t.Helper()
		line, err := notation.Parse(text)
		if err == nil {
			err = new(engine.Hand).Play(p, line.Clauses)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	// The counts are sums of coefficients of the product of (1+x^k)^3, for k from 1 to 6.
	for moves, want := range map[string]int{
		"Jab=atk2 Guard=def4":    2466,
		"budget=2 Attack2=atk1":  9,
		"budget=4 Jab=atk2+keen": 10,
		"budget=2 A=atk1 B=atk1": 10,
	} {
		start := shonen.Game().Start(nil, func(string) string { return "" })
		perform(start, "define ability keen on=attack damage=+1")
		perform(start, "fighter Aki "+moves)
		perform(start, "fighter Ryo Club=atk6")
		present, others, err := shonen.Game().Builds(start, 0)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, build := range append(others, present) {
			perform(start.CopyTo(nil), build.Statement)
			seen[build.Summary] = true
			if strings.Contains(moves, "+keen") && !strings.Contains(build.Statement, "Jab=atk2+keen") {
				t.Errorf("%s has lost the move with an ability", build.Statement)
			}
		}
		if len(seen) != want || len(others)+1 != want {
			t.Errorf("%s: got %d builds, %d of them different, want %d", moves, len(others)+1, len(seen), want)
		}
	}
}
