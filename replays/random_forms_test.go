package replays

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
)

// fill spells a form with random picks.
func fill(random *rand.Rand, form engine.Form) string {
	words := []string{form.Verb}
	for _, slot := range form.Slots {
		count := slot.Min + random.IntN(slot.Max-slot.Min+1)
		if slot.Kind == engine.NumberSlot {
			for range count {
				words = append(words, strconv.Itoa(slot.From+random.IntN(slot.To-slot.From+1)))
			}
			continue
		}
		all := slices.Clone(slot.Candidates())
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if i := slices.IndexFunc(all, func(c engine.Candidate) bool { return c.Required }); i >= count {
			all[random.IntN(count)] = all[i]
		}
		shares := slices.Repeat([]int{1}, count)
		for left := slot.Total - count; left > 0; left-- {
			shares[random.IntN(count)]++
		}
		for i, pick := range all[:count] {
			words = append(words, pick.Text)
			if slot.Total > 0 {
				words = append(words, strconv.Itoa(shares[i]))
			}
		}
	}
	return strings.Join(words, " ")
}

// plainWords returns notation with faces and a difficulty as bare numbers.
var plainWords = strings.NewReplacer("(", "", ")", "", ",", " ", "dn=", "").Replace

// canSpell reports whether some filling of a menu's forms gives a line.
func canSpell(menu engine.Menu, line string) bool {
	return slices.ContainsFunc(menu.Forms, func(form engine.Form) bool {
		rest, hasVerb := strings.CutPrefix(plainWords(line)+" ", form.Verb+" ")
		return hasVerb && fits(form.Slots, nil, 0, rest)
	})
}

// fits reports whether slots can spell rest, once the first has some picks whose shares add up to shared.
func fits(slots []engine.Slot, picked []int, shared int, rest string) bool {
	if len(slots) == 0 {
		return rest == ""
	}
	slot := slots[0]
	if slot.Kind == engine.NumberSlot {
		word, rest, _ := strings.Cut(rest, " ")
		n, err := strconv.Atoi(word)
		return err == nil && slot.From <= n && n <= slot.To && fits(slots[1:], nil, 0, rest)
	}
	if len(picked) >= slot.Min && shared == slot.Total && fits(slots[1:], nil, 0, rest) {
		return true
	}
	tried := map[string]bool{}
	for i, c := range slot.Candidates() {
		after, begins := strings.CutPrefix(rest, plainWords(c.Text)+" ")
		if !begins || tried[c.Text] || slices.Contains(picked, i) || len(picked) == slot.Max {
			continue
		}
		tried[c.Text] = true
		share := 0
		if slot.Total > 0 {
			var word string
			word, after, _ = strings.Cut(after, " ")
			share, _ = strconv.Atoi(word)
		}
		if fits(slots, append(slices.Clip(picked), i), shared+share, after) {
			return true
		}
	}
	return false
}

// A formTrial plays fights by filling forms, and holds each menu on the way to its promises.
type formTrial struct {
	t      *testing.T
	random *rand.Rand
	labels map[string]bool // of the forms that have been tried
}

func (ft formTrial) play(p engine.Position, moves int) {
	hand := engine.Hand{Roll: func(_ engine.Position, step engine.Step) (faces []int, _ error) {
		evens := ft.random.IntN(3) == 0 && step.Sides%2 == 0 // so that Kicks are common
		for range step.Count {
			face := 1 + ft.random.IntN(step.Sides)
			if evens {
				face += face % 2
			}
			faces = append(faces, face)
		}
		return faces, nil
	}}
	for range moves {
		lists := engine.Lists{}
		var lines []string
		var lastSeats []string
		for seat := range p.Seats() {
			lastSeats = ft.check(p, seat, p.Menu(seat, lists))
			lines = append(lines, lastSeats...)
		}
		if lines == nil {
			return
		}
		line := lines[ft.random.IntN(len(lines))]
		if p.Next().Need == engine.Secret {
			line = lines[ft.random.IntN(len(lines)-len(lastSeats))] + " vs " + lastSeats[ft.random.IntN(len(lastSeats))]
		}
		parsed, err := notation.Parse(line)
		if err == nil {
			err = hand.Play(p, parsed.Clauses)
		}
		if err != nil {
			ft.t.Fatalf("%q cannot be played: %v", line, err)
		}
	}
}

// check tries a seat's menu, and returns a line of each form with the actor in front.
func (ft formTrial) check(p engine.Position, seat int, menu engine.Menu) (lines []string) {
	for _, form := range menu.Forms {
		ft.labels[form.Label] = true
		spelt := []string{fill(ft.random, form), fill(ft.random, form)}
		for _, example := range form.Examples {
			spelt = append(spelt, example.Line)
		}
		if form.Examples == nil {
			plainest, _ := form.Plainest()
			spelt = append(spelt, plainest)
		}
		for _, line := range slices.Compact(slices.Clone(spelt)) {
			if _, err := engine.Interpret(p, seat, line); err != nil {
				ft.t.Fatalf("%s's %q is refused: %v\n%s", p.Name(seat), line, err, p.Question())
			}
		}
		closer, inWindow := p.Closer(seat)
		if form.Closes != (inWindow && form.Verb == p.Label(closer)) {
			ft.t.Fatalf("%q says that it closes a window: %v", form.Verb, form.Closes)
		}
		lines = append(lines, notation.Quote(p.Name(seat))+" "+spelt[0])
	}
	for _, a := range p.Legal(seat, nil) {
		label := p.Label(a)
		if label == "keep" { // It stands for the whole Meter.
			label = menu.Forms[0].Verb
			for _, face := range menu.Forms[0].Slots[0].Candidates() {
				label += " " + face.Text
			}
		}
		if !canSpell(menu, label) {
			ft.t.Fatalf("no form spells %s's %q: %+v", p.Name(seat), label, menu)
		}
	}
	for _, refusal := range menu.Refused {
		if slices.ContainsFunc(menu.Forms, func(form engine.Form) bool { return form.Verb == refusal.Verb }) {
			ft.t.Fatalf("%q is both offered and refused: %s", refusal.Verb, refusal.Reason)
		}
	}
	return lines
}

func TestFormsSpellLegalMovesAndAllThatAreListed(t *testing.T) {
	slow.Test(t)
	ft := formTrial{t: t, random: rand.New(rand.NewPCG(1, 0)), labels: map[string]bool{}}
	for _, start := range starts(t) {
		ft.play(start.Final().CopyTo(nil), 25)
	}
	const oddNames = `[Game "brawl"]
		define weapon "big stick" die=d4 uses=9 targets=3
		define combo "one two" kind=2 damage=2 targets=2
		define prop "tin box" hp=1 drops=turkey
		define goon dummy hp=30 power=d2
		hero "Mr X" dragon; hero Two besties; goon dummy x3; goon puncher; prop "tin box" x2; prop "big stick"
		gm set "Mr X" rage=true clarity=0 rage_dice=2`
	for range 25 {
		for _, text := range []string{
			randomBrawlScenario(ft.random), randomShonenScenario(ft.random), randomDeck(ft.random), oddNames,
		} {
			ft.play(mustRead(t, text).Final().CopyTo(nil), 60)
		}
	}
	ft.play(mustRead(t, "[Game \"shonen\"]\nfighter A escalations=19 Jab=atk2; fighter B escalations=19 Jab=atk2\n"+
		"gm end; A fallout (=30)").Final().CopyTo(nil), 4)
	ft.play(mustRead(t, "[Game \"brawl\"]\nhero A dragon; goon clubber; prop crate\nA hit @Crate1 2d6 (6,6)\nA land").Final().CopyTo(nil), 4)
	for _, label := range []string{
		"hit", "hit with the rod", "hit, Rage dice only", "one two", "boost", "kick", "shift", "land", "strike", "take",
		"block with the weapon", "block with the Fury die", "keep", "grab", "drop", "heal", "check",
		"escalate", "succumb", "pay", "pass to an ally", "Ward", "fallout", "scar", "retire for good", "Move C5",
	} {
		if !ft.labels[label] {
			t.Errorf("the fights never came to %q, only to %q", label, slices.Sorted(maps.Keys(ft.labels)))
		}
	}
}

// TestFormsReachWhatLegalFoldsAway has, for each kind, a move that Legal does not list and a wrong one next to it.
func TestFormsReachWhatLegalFoldsAway(t *testing.T) {
	const brawl = "[Game \"brawl\"]\nhero Guy dragon; hero Rein besties; goon puncher x4; goon cutter; prop crate\n"
	const shonen = "[Game \"shonen\"]\nfighter Guy Jab=atk2; fighter Oni Club=atk6\n"
	const struck = brawl + "gm give Rein pipe; end; Cutter1 strike @Rein (6,5)"
	for _, c := range []struct{ record, name, legal, illegal string }{
		{brawl, "Guy", "hit @Puncher4 8d6", "hit @Puncher4 9d6"},
		{brawl, "Guy", "check dn=9 prove move fury 1d6 clarity 1d4", "check dn=9 prove prove"},
		{brawl + "gm end", "Rein", "check dn=2 smooth clarity 2d4", "check dn=2 smooth fury 2d6 clarity 1d4"},
		{brawl + "gm give Guy pipe", "Guy", "hit @Crate1 @Puncher3 1d6 pipe 1d8", "hit @Crate1 @Puncher3 1d6"},
		{brawl + "gm set Guy rage_dice=3", "Guy", "hit @Cutter1 2d6 3d4", "hit @Cutter1 2d6 4d4"},
		{brawl + "Guy hit @Puncher1 3d6 (2,4,4)", "Guy", "kick @Crate1 1 @Puncher1 7 @Puncher4 2", "kick @Puncher1 9"},
		{brawl + "gm set Guy rage=true; Guy hit @Cutter1 2d6 (1,4)", "Guy", "shift (2,3)", "shift (3,3)"},
		{brawl + "gm set Guy meter=1,2,3,4", "Guy", "flurry @Puncher4 @Cutter1 (1,2,3,4)", "flurry @Crate1 (1,2,3,4)"},
		{struck, "Rein", "block 2d4 1d6 pipe 1d8", "block 2d6"},
		{"[Game \"brawl\"]\nhero Guy dragon; goon puncher\ngm set Guy meter=1,5,5,6; end; Puncher1 strike (1); Guy take",
			"Guy", "keep (1,6)", "keep (6,6)"},
		{shonen + "Oni Club @Guy (=22); Guy take", "Guy", "escalate x3", "escalate x4"},
	} {
		p := mustRead(t, c.record).Final()
		seat := slices.Index(engine.Names(p), c.name)
		for line, want := range map[string]bool{c.legal: true, c.illegal: false} {
			_, err := engine.Interpret(p, seat, line)
			if spelt := canSpell(p.Menu(seat, engine.Lists{}), line); spelt != want || (err == nil) != want {
				t.Errorf("%q: a form spells it: %v; the rules say: %v", line, spelt, err)
			}
		}
	}
}
