package replays

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/internal/slow"
)

// deedsInWords writes deeds as in "P1 Throw [Q] d8:3 d8:5x =3 >P2", where x marks a dropped die.
func deedsInWords(events []engine.Event) string {
	var all []string
	for _, deed := range engine.Deeds(events) {
		text := deed.Actor.Name + " " + deed.Verb
		if deed.Card != "" {
			text += " [" + deed.Card + "]"
		}
		for _, die := range deed.Dice {
			text += fmt.Sprintf(" d%d:%d", die.Sides, die.Face)
			if die.Dropped {
				text += "x"
			}
		}
		if deed.Total != 0 {
			text += fmt.Sprintf(" =%d", deed.Total)
		}
		for _, target := range deed.Targets {
			if deed.Aimed && target.Seat != engine.NoSeat {
				text += " >" + target.Name
			}
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

// afterMove returns the position after a move of the main line, and the events of that move.
func afterMove(t *testing.T, r *Record, move int) (engine.Position, []engine.Event) {
	t.Helper()
	n, err := r.Root.End().Move(move)
	if err != nil {
		t.Fatal(err)
	}
	point := r.At(n.Parent)
	events := point.Tell(n).Events
	return point.Position, events
}

// recordOf reads the text of a record, or opens the bundled example of that name.
func recordOf(t *testing.T, source string) *Record {
	t.Helper()
	if strings.HasPrefix(source, "[") {
		return mustRead(t, source+"\n")
	}
	opened, err := Example(source)
	if err != nil {
		t.Fatal(err)
	}
	return opened.Record
}

const (
	bareDuel   = "[Game \"duel\"]\n"
	smallBrawl = "[Game \"brawl\"]\nhero Guy dragon smooth=-1\nhero Rein besties\n" +
		"goon shotgunner\ngoon puncher x3\nprop crate\n"
	shonenRivals = "fighter Ann Jab=atk4\nfighter Bob Jab=atk4\nAnn Jab @Bob (6,6,1,1); Bob take\n"
	smallShonen  = "[Game \"shonen\"]\n" + shonenRivals
)

func TestDeeds(t *testing.T) {
	for _, c := range []struct {
		source string
		move   int
		want   string
	}{
		{"first-duel", 1, "P1 Heavy Strike [A] d8:3 d8:5x; P2 Block [K] d8:5"},
		{"first-duel", 7, "P1 Heavy Strike [A] d8:5x d8:3; P2 Fast Strike [2] d20:12 >P1"},
		{bareDuel + "P1 FS (4) vs P2 FS (4)", 1, "P1 Fast Strike [2] d8:4 >P2; P2 Fast Strike [2] d8:4 >P1"},
		{bareDuel + "P1 BL vs P2 DG", 1, "P1 Block [K]; P2 Dodge [J]"},
		{bareDuel + "P1 TH (2) (5) vs P2 TH (2) (1)", 1,
			"P1 Throw [Q] d8:2; P2 Throw [Q] d8:2; P1 Throw [Q] d8:5 >P2; P2 Throw [Q] d8:1"},
		{"boss-fight", 3, "Guard succumbs"},
		{"boss-fight", 4, "Kaito passes >Mei"},
		{"boss-fight", 7, "Emperor Lash d6:2 d6:6 d6:6 =14 >Kaito; Kaito Parry d6:3 d6:5 d6:5 =13"},
		{smallShonen + "Bob escalate x2", 2, "Bob escalates 2 times"},
		{strings.Replace(smallShonen, "(6,6,1,1)", "(=14)", 1), 1, "Ann Jab =14 >Bob"},
		{"example-of-play", 3, "Puncher2 strikes d3:3 =3 >Guy; Guy blocks d4:4 =4"},
		{"example-of-play", 4, "Guy hits d6:2 d6:4 =6 >Puncher2; Guy Dragon Kick >Puncher2 >Puncher3"},
		{"example-of-play", 5, "Guy hits d6:1 d6:2 =3 >Cutter1; Guy boosts d4:4 =4"},
		{smallBrawl + "Guy check dn=3 smooth (4,2) fury 1d6 (5)", 1, "Guy tests a skill d4:4x d4:2 d6:5 =7"},
		{smallBrawl + "end\nShotgunner1 strike (=7)", 2, "Shotgunner1 strikes =9 >Guy >Rein"},
		{smallBrawl + "Guy hit @Crate1 1d6 (3); Guy drop (6); Guy heal @Rein (4)", 1,
			"Guy hits Crate1 d6:3 =3; Guy finds a turkey d6:6; Guy gives the turkey to Rein d6:4 =6"},
		{smallBrawl + "gm set Guy meter=1,2,3,4; Guy flurry @Puncher1 @Puncher3", 1,
			"Guy Flurry d6:1 d6:2 d6:3 d6:4 >Puncher1 >Puncher3"},
	} {
		_, events := afterMove(t, recordOf(t, c.source), c.move)
		got := deedsInWords(events)
		if got != c.want {
			t.Errorf("move %d of %s:\ngot  %s\nwant %s", c.move, c.source, got, c.want)
		}
	}
}

func TestCards(t *testing.T) {
	const capped = "[Game \"shonen\"]\n[Rules \"max-escalations=2\"]\n" + shonenRivals
	for _, c := range []struct {
		source        string
		move, seat    int
		want, caption string
	}{
		{"first-duel", 1, 0, "die d6", "Round 1"},
		{"first-duel", 1, 1, "die d10; can knock down", "Round 1"},
		{"boss-fight", 1, 0, "toughness 7; endurance 6; escalations 0; can take 3 hurts [4 of 4]", "Kaito has the initiative"},
		{"boss-fight", 2, 4, "toughness 5; endurance 5; escalations 0; 5 hurts to answer [1 of 1]; 5 hurts; debt 2",
			"Guard must escalate or fall"},
		{"boss-fight", 3, 4, "toughness 5; endurance 5; escalations 0; out [0 of 1]", "Kaito has the initiative"},
		{smallShonen, 1, 1, "toughness 7; endurance 7; escalations 0; 4 hurts to a scar [5 of 7]; 2 hurts",
			"Bob must escalate or fall"},
		{capped + "Bob escalate x2", 2, 1, "toughness 9; endurance 7; escalations 2; at the limit [1 of 3]",
			"Ann has the initiative"},
		{"example-of-play", 5, 0, "dragon; HP 14/14 [14 of 14]; Fury 2d6; Clarity 2d4; Meter 1 2 2 2 4 4",
			"Round 1 · the heroes' turn"},
		{"example-of-play", 5, 1, "among Puncher; HP 0/3 [0 of 3]; Power d3; resilient", "Round 1 · the heroes' turn"},
		{smallBrawl + "end", 1, 2, "among Shotgunner; HP 6/6 [6 of 6]; Power 2d6+2; strikes all",
			"Round 1 · the goons' turn"},
		{smallBrawl + "define goon ogre hp=20 power=d8\ngoon ogre name=Bruno\nend", 1, 6,
			"ogre; HP 20/20 [20 of 20]; Power d8", "Round 1 · the goons' turn"},
	} {
		p, _ := afterMove(t, recordOf(t, c.source), c.move)
		view := p.View()
		got := cardInWords(view.Fighters[c.seat])
		if got != c.want || view.Caption != c.caption {
			t.Errorf("move %d of %s:\ngot  %s, %q\nwant %s, %q", c.move, c.source, got, view.Caption, c.want, c.caption)
		}
	}
}

// cardInWords writes what a page's card shows of a fighter.
func cardInWords(f engine.Fighter) string {
	var parts []string
	if f.Minor {
		parts = append(parts, "among "+f.Crowd)
	}
	for _, stat := range f.Stats {
		text := stat.Text
		if stat.IsColumn() {
			text = stat.Label + " " + text
		}
		if stat.Shape == engine.Life {
			parts = append(parts, fmt.Sprintf("%s [%d of %d]", text, stat.Number(), stat.Max))
		} else if stat.Level == engine.OnCard && text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, "; ")
}

func TestRandomFightsAreDrawn(t *testing.T) {
	slow.Test(t)
	for _, start := range starts(t) {
		for seed := range uint64(2) {
			r := start.Setup(start.Root.End())
			m := engine.Match{Game: r.Game}
			m.Reset(r.Final(), seed, 0, 0)
			player := []engine.Player{engine.Random{}, engine.Default{}}[seed]
			m.Play(slices.Repeat([]engine.Player{player}, m.Position.Seats()))
			m.Settle()
			r.Transcribe(&m)
			checkDrawing(t, r)
		}
	}
}

func checkDrawing(t *testing.T, r *Record) {
	point := r.Start()
	for n := r.Root.Next(); n != nil; n = n.Next() {
		var rolled []engine.Die
		h := &engine.Hand{Log: new(engine.Log)}
		h.Watch = func(p engine.Position, a engine.Action) {
			step := p.Next()
			if step.Need == engine.Roll {
				rolled = append(rolled, engine.Die{Sides: step.Sides, Face: int(a)})
			}
		}
		if err := point.Play(n, h); err != nil {
			t.Fatal(err)
		}
		checkDeeds(t, n.Text, point.Position, h.Log.Events, rolled)
		checkLives(t, n.Text, point.Position)
	}
	legend := point.Position.Legend()
	if legend[0].Word != "" || len(legend) > 11+len(point.Position.Definitions()) {
		t.Fatalf("got the legend %v, want a paragraph and at most 10 terms besides what is defined", legend)
	}
}

func checkDeeds(t *testing.T, line string, p engine.Position, events []engine.Event, rolled []engine.Die) {
	for _, deed := range engine.Deeds(events) {
		lostSeat := func(target engine.Who) bool { return target.Seat != engine.NoSeat && !target.IsIn(p) }
		if !deed.Actor.IsIn(p) || slices.ContainsFunc(deed.Targets, lostSeat) {
			t.Fatalf("%s: %+v has a wrong seat", line, deed)
		}
		for _, die := range deed.Dice {
			if len(rolled) > 0 && die.Sides == rolled[0].Sides && die.Face == rolled[0].Face {
				rolled = rolled[1:]
			}
		}
	}
	if len(rolled) > 0 {
		t.Fatalf("%s: no deed shows %v", line, rolled)
	}
}

func checkLives(t *testing.T, line string, p engine.Position) {
	for _, f := range p.View().Fighters {
		at := slices.IndexFunc(f.Stats, func(s engine.Stat) bool { return s.Shape == engine.Life })
		if at < 0 {
			continue
		}
		life := f.Stats[at]
		fallen := f.Out || life.Text == "dead"
		if life.Number() < 0 || life.Number() > life.Max || fallen != (life.Number() == 0) {
			t.Fatalf("%s: %s has the gauge %v, and fallen is %t", line, f.Name, life, fallen)
		}
		if utf8.RuneCountInString(life.Text) > 18 {
			t.Fatalf("%s: %v does not fit on a card", line, f)
		}
	}
}
