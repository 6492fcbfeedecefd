package shonen

import (
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/notation"
)

func TestTotals(t *testing.T) {
	const over = "gm set Oni escalations=4; gm end heroes\n"
	enginetest.Run(t, Game(), cast, []enginetest.Case{
		{Name: "an attack", Lines: "Kaito Comet 4d6 (=15); Oni take", Want: "hurts=3", Told: "with Comet: 15 (3 endurance"},
		{Name: "a defense", Lines: "Kaito Comet (6,6,4,3) vs Oni Hide (=7)", Want: "hurts=2", Told: "Hide: 7 (1"},
		{Name: "fallout", Lines: over + "Oni fallout (=19); Oni scar (=2); fight", Want: "Oni.toughness=3", Told: "Oni, 19:"},
		{Name: "an impossible one", Then: "Kaito Comet (=25)", Because: "4d6 cannot come to 25"},
	})
	table := enginetest.Play(t, Game(), "", cast+"\nKaito Jab (1,1); Kaito Comet (=4)")
	last := table.Log.Events[len(table.Log.Events)-1]
	if last.Amount != 4 || len(last.Dice) != 0 {
		t.Errorf("got %+v, want an amount of 4 and no faces", last)
	}
}

func TestParty(t *testing.T) {
	const (
		kaito = "fighter Kaito team=heroes Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3"
		mei   = "fighter Mei team=heroes Spark=atk3 Veil=def2"
		over  = "gm set Mei escalations=4; gm end heroes\n"
	)
	meiWith := func(setting string) string { return strings.Replace(mei, "Spark", setting+" Spark", 1) }
	for _, c := range []struct{ lines, want string }{
		{"Kaito escalate", mei},
		{over + "Mei fallout (=8)", meiWith("escalations=2")},
		{over + "Mei fallout (=8); fight; Mei escalate", meiWith("escalations=2")},
		{over + "Mei fallout (=15)", meiWith("hollow=3")},
		{over + "Mei fallout (=19); Mei scar (2)", meiWith("toughness=5 scars=2")},
		{over + "Mei leave; fighter Z team=heroes budget=18 limit=0", "fighter Z team=heroes budget=18 limit=0"},
		{"gm set Mei toughness=1\n" + over + "Mei fallout (=19); Mei scar (2)", ""},
	} {
		want := strings.TrimSpace(kaito + "\n" + c.want)
		if got := partyOf(t, cast+"\n"+c.lines); got != want {
			t.Errorf("after %s the party is\n%s\nwant\n%s", c.lines, got, want)
		}
		if again := partyOf(t, want); again != want {
			t.Errorf("%s reads back as %s", want, again)
		}
	}
	_, err := game.Party(enginetest.Play(t, Game(), "", cast+"\n"+over).Position, 0)
	if err == nil || !strings.Contains(err.Error(), "type: Mei fallout") {
		t.Errorf("with fallout owed, got %v", err)
	}
}

func partyOf(t *testing.T, lines string) string {
	t.Helper()
	party, err := game.Party(enginetest.Play(t, Game(), "", lines).Position, 0)
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, clause := range party {
		texts = append(texts, notation.Print(clause))
	}
	return strings.Join(texts, "\n")
}

func TestSheet(t *testing.T) {
	table := enginetest.Play(t, Game(), "", "fighter A escalations=1 hollow=3 limit=2 Hollow=atk2")
	want := [][2]string{
		{"team", "A"}, {"toughness", "8 (7, and 1 from escalations)"}, {"endurance", "8"},
		{"escalations", "4 (0 from this fight, 3 that add nothing)"}, {"limit", "2 escalations in a fight"},
		{"debt", "0"}, {"build", "2 of 12 dice"}, {"Hollow", "attack, 3d6, costs 2"},
	}
	if got := table.Position.View().Fighters[0].Sheet(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
