package duel

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/notation"
)

const spinKick = `define card XX attack name="Spin Kick" weak=FS,BL own=2 other=-1`

func TestDefinedCards(t *testing.T) {
	const stop = "define card YY defense own=1"
	const parry = "define card PA defense name=Parry needs=5"
	enginetest.Run(t, Game(), spinKick, []enginetest.Case{
		{Name: "steps", Lines: "xx (8,7) vs fs (2)", Want: "P1.die=12 P2.die=6 P1.last=XX", Told: "Spin 7 (drops 8"},
		{Name: "names", Lines: "P2 spin kick 5 vs P1 d8 Spin (2)", Want: "P2.die=12 P1.last=XX"},
		{Name: "beats", Lines: "define card XX beats=TH\nXX (3) vs TH (8,2)", Want: "P1.die=12"},
		{Name: "cards by name", Lines: `define card XX weak=Block,ace beats="fast, Spin Kick"`,
			Told: "weak to Heavy Strike, Block and Spin Kick. Weak to it: Fast Strike and Spin Kick."},
		{Name: "spaces after every comma", Lines: "define card YY weak=FS, heavy, TH beats=DG, attack",
			Told: "weak to Fast Strike, Heavy Strike and Throw."},
		{Name: "spaces in a list", Lines: "define card YY weak=FS,heavy, TH beats=DG, attack",
			Told: "weak to Fast Strike, Heavy Strike and Throw."},
		{Name: "a Parry is told by name", Lines: parry + "\nHS (8) vs PA (5)", Told: "P2 defends with Parry (5 or more)"},
		{Name: "a Parry's meaning", Lines: parry, Told: "Parry: Stops any attack on 5 or more"},
		{Name: "a Dodge dodges", Lines: "define card DG needs=4\nHS (8) vs DG (5)", Told: "P2 dodges (4 or more)"},
		{Name: "only the keys given", Lines: "define card HS own=3\nHS (5,5) vs FS (1)", Want: "P1.die=20 P2.die=6"},
		{Name: "none clears", Lines: "define card XX weak=none\nXX (5) vs FS (1)", Want: "P1.die=12"},
		{Name: "a first word that is taken", Lines: "define card XX name=\"Fast Kick\"\nfast (5) vs fast kick (1,1)",
			Want: "P1.last=FS P2.last=XX"},
		{Name: "a knockdown", Rules: "start=d10", Lines: "XX (10) vs HS (2)", Want: "winner=P1"},
		{Name: "the weak card loses a tie", Lines: "XX (4,4) vs FS (4)", Want: "P1.die=8 P2.die=10"},
		{Name: "neither weak", Lines: "XX (4) vs HS (4)", Want: "P1.die=10 P2.die=10", Told: "Equal rolls: both"},
		{Name: "both weak", Lines: "define card XX beats=FS\nXX (4,5) vs FS (6,4)", Want: "P1.die=10 P2.die=10"},
		{Name: "one card rerolls", Lines: "XX (4) (2) vs TH (4) (3)", Want: "P1.die=6", Told: "roll again"},
		{Name: "tie=win", Lines: "define card XX tie=win\nXX (4) vs HS (4)", Want: "P1.die=12", Told: "wins a tie"},
		{Name: "tie=lose", Lines: "define card BL tie=lose\nXX (4,4) vs BL (4)", Want: "P1.die=12", Told: "loses a tie"},
		{Name: "a new defense", Lines: stop + "\nXX (4) vs YY (4)", Want: "P1.die=8 P2.die=10", Told: "P2 blocks"},
		{Name: "block-tie", Rules: "block-tie=attacker", Lines: stop + "\nXX (4) vs YY (4)", Want: "P1.die=12"},
		{Name: "both win ties", Lines: stop + "\ndefine card XX tie=win\nXX (4) (5) vs YY (4) (1)", Want: "P1.die=12"},
		{Name: "two defenses", Lines: stop + " weak=BL\nYY vs BL", Want: "round=2 P1.die=8", Told: "No attack"},
		{Name: "needs", Lines: "define card XX needs=5\nXX (5) vs HS (8)", Want: "P1.die=12", Told: "(5 or more)"},
		{Name: "needs unmet", Lines: "define card XX needs=5\nXX (4) vs HS (1)", Want: "P2.die=12"},
		{Name: "both needs met", Lines: "define card XX needs=5\nXX (6) vs DG (5)", Want: "P1.die=12"},
		{Name: "one need met", Lines: "define card XX needs=5\nXX (4) vs DG (3)", Want: "P1.die=6 P2.die=6"},
		{Name: "no need met", Lines: "define card XX needs=5\nXX (4) vs DG (2)", Want: "P1.die=8 P2.die=8 round=2"},
		{Name: "between fights", Lines: "BL vs BL\ngm end P1\ndefine card XX own=1\nfight\nXX (5) vs HS (1)",
			Want: "P1.die=10"},
		{Name: "in use", Lines: "BL vs BL\n" + spinKick, Then: "define card XX own=1", Because: "is using the deck"},
		{Name: "a player called define", Lines: "gm set P2 name=define\ndefine BL vs DG", Want: "P2.last=BL"},
	})
}

func TestWrongDefinitions(t *testing.T) {
	var cases []enginetest.Case
	for line, because := range map[string]string{
		"define":                            "want card, deck, ability or status",
		"define combo twin":                 `no definition of "combo"; want card, deck`,
		"define card YY own=1":              "an attack or a defense",
		"define card YY attack defense":     "not both",
		"define card YY attack wek=FS":      `no setting "wek"; did you mean weak?`,
		"define card YY attack weak=ZZ":     "FS, HS, DG, TH, BL",
		"define card YY attack own=6":       "from -5 to 5",
		"define card YY attack tie=maybe":   "both, reroll, win or lose",
		"define card YY defense tie=both":   "never connects",
		"define card YY attack name=Throw":  "already means TH",
		`define card YY attack name="a vs"`: "cannot be a name",
		"define card jack own=1":            "already means DG",
		"define card P1 attack":             "cannot be a name",
		"define card D8 attack":             "reads as dice",
		"define card YY attack weak=PA":     "must be defined above",
		"define card Axe Kick attack":       `name="Axe Kick"`,
		`define card "Axe Kick" attack`:     `name="Axe Kick"`,
		"define card YY atack":              "did you mean attack?",
		"define card Y attack":              "2 to 12",
	} {
		cases = append(cases, enginetest.Case{Name: line, Then: line, Because: because})
	}
	full := "define card C7 attack; define card C8 attack; define card C9 attack; define card C10 attack"
	cases = append(cases,
		enginetest.Case{Name: "an eleventh card", Lines: full, Then: "define card YY attack; YY vs FS", Because: "at most 10"},
		enginetest.Case{Name: "the tenth plays", Lines: full + "\nC9 (1) vs C10 (2)", Want: "P1.last=C9 P2.last=C10"})
	enginetest.Run(t, Game(), spinKick, cases)
}

func TestStatementsRebuildTheDeck(t *testing.T) {
	lines := spinKick + "\ndefine card YY defense weak=XX,YY beats=TH needs=4\ndefine card TH own=1"
	want := enginetest.Play(t, Game(), "", lines).Position.(*state)
	var statements, changed []string
	for _, definition := range want.Definitions() {
		statements = append(statements, notation.Print(definition.Statement))
		if !definition.BuiltIn {
			changed = append(changed, definition.Name)
		}
	}
	got := enginetest.Play(t, Game(), "", strings.Join(statements, "\n")).Position.(*state)
	if !got.equals(&want.catalog) || fmt.Sprint(changed) != "[TH XX YY]" {
		t.Errorf("%v are not built in, and these give another deck: %q", changed, statements)
	}
}

// afterRound returns the dice and the winner after a round in which each seat's dice show one face at first.
func afterRound(start *state, cards [2]card, faces [2]int) string {
	s := start.CopyTo(nil).(*state)
	s.Apply(choice(0, cards[0]), nil)
	step := s.Apply(choice(1, cards[1]), nil)
	for rolls := 0; step.Need == engine.Roll && rolls < 8; rolls++ {
		step = s.Apply(engine.Action(faces[step.Seat]), nil)
	}
	return fmt.Sprint(s.rung, s.winner, step.Need)
}

func TestCopiesOfBuiltInCardsPlayTheSame(t *testing.T) {
	for i, definition := range enginetest.Play(t, Game(), "", "").Position.(*state).Definitions() {
		copied := definition.Statement
		copied.Args[2] = notation.Name("XX")
		copied.Args[4] = notation.Set("name", "Copy")
		s := enginetest.Play(t, Game(), "start=d10", notation.Print(copied)).Position.(*state)
		for other := range standard.size {
			for roll := range 100 {
				faces := [2]int{1 + roll/10, 1 + roll%10}
				got := afterRound(s, [2]card{standard.size, other}, faces)
				want := afterRound(s, [2]card{card(i), other}, faces)
				if got != want {
					t.Fatalf("%s's copy against card %d with %v: got %s, want %s", definition.Name, other, faces, got, want)
				}
			}
		}
	}
}
