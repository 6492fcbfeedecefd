package brawl

import (
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/notation"
)

func play(t *testing.T, lines string) *state {
	t.Helper()
	return enginetest.Play(t, Game(), "", lines).Position.(*state)
}

// perform plays a line through a hand, and returns it as it is written.
func perform(s *state, h *engine.Hand, text string) (string, error) {
	line, err := notation.Parse(text)
	if err != nil {
		return "", err
	}
	h.Writing = true
	err = h.Play(s, line.Clauses)
	return notation.Print(h.Written...), err
}

func TestTotals(t *testing.T) {
	const raging = "gm set Guy rage=true rage_dice=4\n"
	enginetest.Run(t, Game(), "hero Guy dragon; hero Ember blaze\n"+crowd, cases{
		{Name: "a strike", Lines: "end; Shotgunner1 strike 2d6 (=5); Guy take; Ember take",
			Want: "Guy.hp=7", Told: "5+2 = 7"},
		{Name: "a block", Lines: "end; Cutter1 strike @Guy (=9) vs Guy block 3d4 (=7); Guy take", Want: "Guy.hp=12"},
		{Name: "a boost", Lines: "Guy hit @Clubber1 1d6 (1); Guy boost 2d4 (=7); Guy land", Want: "Clubber1.out=true"},
		{Name: "the Blaze's 4s", Lines: "Ember hit @Clubber1 1d6 (1); Ember boost 2d4 (=8)", Told: "the hit is 9"},
		{Name: "the Meter", Then: "Ember hit @Cutter1 2d6 (=7)", Because: "enter the Meter"},
		{Name: "no Meter", Rules: "combos=roll", Lines: "Ember hit @Cutter1 2d6 (=7)", Told: "Ember hits Cutter1: 7."},
		{Name: "the Kick", Rules: "combos=roll", Then: "Guy hit @Cutter1 2d6 (=8)", Because: "Dragon Kick"},
		{Name: "Rage dice that could Kick", Lines: raging,
			Then: "Guy hit @Cutter1 1d6 (2) 2d4 (=4)", Because: "Dragon Kick"},
		{Name: "and that cannot", Lines: raging + "Guy hit @Cutter1 1d6 (3) 2d4 (=4); Guy land", Want: "Guy.meter=[3]"},
		{Name: "a check", Lines: "Guy check dn=6 prove 2d4 (=6)", Told: "Prove (=6): 6 against 6, a success."},
		{Name: "the lower of two", Then: "Guy check dn=6 smooth 2d4 (=6)", Because: "keeps the lower"},
		{Name: "a complication", Then: "Guy check dn=6 move (1) fury 2d6 (=7)", Because: "complication"},
		{Name: "too much", Then: "end; Cutter1 strike @Guy (=13)", Because: "cannot come to 13"},
		{Name: "a combo", Then: "gm set Guy meter=1,1,1; Guy uppercut @Cutter1 (=3)", Because: "not a total"},
		{Name: "a shift", Lines: raging, Then: "Guy hit @Cutter1 2d6 (1,3); Guy shift (=4)", Because: "not a total"},
	})
	enginetest.Run(t, Game(), "hero Guy dragon; goon clubber", cases{
		{Name: "keep", Then: "gm set Guy meter=2,3; end; Clubber1 strike (1); Guy keep (=5)", Because: "not a total"},
		{Name: "nobody to Kick", Rules: "combos=roll", Lines: "Guy hit 2d6 (=8); Guy land", Want: "winner=heroes"},
	})
}

func TestATotalInventsNoFaces(t *testing.T) {
	h := &engine.Hand{Log: new(engine.Log)}
	const line = "Guy hit @Cutter1 1d6 (3) 3d4 (=7)"
	written, err := perform(play(t, "hero Guy dragon; gm set Guy rage_dice=3\n"+crowd), h, line)
	if err != nil || written != line {
		t.Fatalf("got %q, %v", written, err)
	}
	if hit := h.Log.Events[0]; !slices.Equal(hit.Dice, engine.Rolled(6, []int{3})) || hit.Amount != 10 {
		t.Errorf("got %+v", hit)
	}
}

func partyText(t *testing.T, s *state) string {
	t.Helper()
	statements, err := game.Party(s, heroes)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, statement := range statements {
		text.WriteString(notation.Print(statement) + "\n")
	}
	return text.String()
}

func TestParty(t *testing.T) {
	const definitions = `define weapon bat die=d10
define class monk hp=12 fury=7 clarity=5
define combo sweep run=2 damage=4 class=monk
`
	const unused = `define weapon axe die=d8; define goon boss hp=9 power=d4; define class cop hp=9 fury=2 clarity=1
		define combo cuff run=2 damage=1 class=cop
	`
	s := play(t, definitions+unused+`hero Lin monk smooth=2; hero Mason brick max_hp=20; goon boss
		gm give Lin bat; gm set Lin uses=2 hp=0; gm set Mason hp=10; gm end`)
	want := definitions + `hero Lin monk smooth=2 move=-1 groove=1 prove=1 hp=0 weapon=bat uses=2
hero Mason brick smooth=-1 move=1 groove=1 prove=2 hp=10 max_hp=20
`
	if got := partyText(t, s); got != want {
		t.Fatalf("got\n%swant\n%s", got, want)
	}
	again := play(t, want+definitions)
	if got := partyText(t, again); got != want || !again.fighters[1].rage {
		t.Errorf("read again, Mason's Rage is %v and the party is\n%s", again.fighters[1].rage, got)
	}
	if _, err := game.Party(s, goons); err == nil {
		t.Error("goons make a party")
	}
	if _, err := game.Party(play(t, "hero Guy dragon; goon puncher; end"), heroes); err == nil {
		t.Error("a party is known in the middle of a fight")
	}
}

func TestOrders(t *testing.T) {
	const struck = "end; Cutter1 strike @Guy (1,2)"
	const last = "gm set Guy clarity=1; "
	const keeping = "end; Cutter1 strike @Guy (1,1); Puncher1 strike @Guy (1); Guy take"
	for _, c := range []struct{ orders, lines, want string }{
		{"never block", struck, "take"},
		{"block from 3 damage", struck, "block 1d4"},
		{"block 4+", struck, "take"},
		{"block over 3", struck, "take"},
		{"always block, don't block", struck, "take"},
		{"never-block, block-from-2", struck, "block 1d4"},
		{"block from 3", last + struck, "block 1d4"},
		{"block from 3, keep the last Clarity die", last + struck, "take"},
		{"keep last clarity", struck, ""},
		{"keep last clarity", last + struck, "take"},
		{"keep last clarity", last + "Guy hit @Cutter1 1d6 (1)", "land"},
		{"block from 3", "gm give Guy pipe; gm set Guy clarity=0; " + struck, "take"},
		{"block from 3", "gm give Guy pipe; gm set Guy clarity=0 hp=3; " + struck, "block pipe 1d8"},
		{"block from 3", "end; Cutter1 strike @Rein (1,2)", "block 1d6"},
		{"block from 3", "Rein hit @Cutter1 1d6 (1); Cutter1 strike (1,2)", "block 1d4"},
		{"never boost", "Guy hit @Cutter1 1d6 (1)", "land"},
		{"never boost", "Guy hit @Cutter1 2d6 (4,4)", ""},
		{"never keep the Meter", "gm set Guy meter=1; " + keeping, "refill"},
		{"never keep, always keep", "gm set Guy meter=1; " + keeping, "keep"},
		{"always keep", "gm set Guy meter=1,1,1,1,1,1,1,1; " + keeping, ""},
		{"never block, never boost, never keep", "", ""},
	} {
		s := play(t, "hero Guy dragon; hero Rein besties; goon cutter; goon puncher\n"+c.lines)
		seat := s.Next().Seat
		var orders []string
		for text := range strings.SplitSeq(c.orders, ",") {
			var err error
			orders, err = addOrder(s, seat, orders, text)
			if err != nil {
				t.Fatal(err)
			}
		}
		got := ""
		if a, ordered := obey(s, seat, orders); ordered {
			got = s.Label(a)
		}
		if got != c.want {
			t.Errorf("%v after %q gives %q, want %q", orders, c.lines, got, c.want)
		}
	}
}

func TestEveryOrderReadsAsShownAndAsKept(t *testing.T) {
	for _, form := range orderForms {
		word, err := readOrder(form.Text)
		again, _ := readOrder(word)
		if err != nil || again != word {
			t.Errorf("%q reads as %q and then %q: %v", form.Text, word, again, err)
		}
	}
	for _, text := range []string{"", "dance", "block from 0", "block from 99999999999999999999"} {
		if word, err := readOrder(text); err == nil {
			t.Errorf("%q reads as %q", text, word)
		}
	}
}

func TestDigest(t *testing.T) {
	table := enginetest.Play(t, Game(), "", "hero Guy dragon; hero Rein besties; gm set Rein clarity=1\n"+crowd+"end")
	table.Log.Events = nil
	err := table.Try("Puncher1 strike @Guy (2); Puncher2 strike @Guy (3) vs Guy block (2); " +
		"Puncher3 strike @Rein (1) vs Rein block d4 (3); Shotgunner1 strike (1,1); Cutter1 strike @Guy (3,3)")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, event := range game.Digest(table.Position, table.Log.Events) {
		got = append(got, event.Text)
	}
	want := []string{
		"Puncher1-2 and Shotgunner1 strike Guy: 2+3+4 = 9. Guy stops 2 (1 block) and takes 7: 7 HP left.",
		"Puncher3 and Shotgunner1 strike Rein: 1+4 = 5. Rein stops 1 (1 block) and takes 4: 8 HP left.",
		"Rein is in a Rage: damage taken is dealt back to the striker.",
		"Rein deals it back. Shotgunner1 takes 4: 2 HP left.",
		"Cutter1 strikes Guy: 3+3 = 6.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestSheet(t *testing.T) {
	s := play(t, "hero Guy dragon hp=9 weapon=pipe; goon clubber; gm set Guy meter=2,2,2")
	rows := slices.Concat(s.View().Fighters[0].Sheet(), s.View().Fighters[1].Sheet())
	for _, want := range [][2]string{
		{"HP", "9 of 14"}, {"Skills", "Smooth -1, Move 1, Groove 1, Prove 2"},
		{"Weapon", "pipe: +d8, 3 uses left, 2 targets"}, {"Uppercut", "3 of a kind: 8 damage to 1 goon; ready"},
		{"Armor", "2"}, {"Drops", "pipe"},
	} {
		if !slices.Contains(rows, want) {
			t.Errorf("want %q in %q", want, rows)
		}
	}
}
