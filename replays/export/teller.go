package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A teller puts one fight into words without its arithmetic: who meets, who falls to whom, and where it turns.
type teller struct {
	cast       cast
	standing   map[string]bool
	lastBlow   map[string]engine.Event // at each fighter
	isBegun    bool
	round      int
	paragraphs []string
	sentences  []string  // of the paragraph in hand
	felled     []felling // of anonymous fighters, gathered until something else happens
}

// A felling is all whom one fighter has felled.
type felling struct {
	by      string
	victims []string
}

func newTeller(end engine.Position) *teller {
	return &teller{cast: castOf(end), standing: map[string]bool{}, lastBlow: map[string]engine.Event{}}
}

func (t *teller) nameOf(name string) string { return t.cast.nameOf(name) }

// follow takes one line of the record.
func (t *teller) follow(v replays.Visit, isTurningPoint bool) {
	events := v.All()
	deeds := engine.Deeds(v.Events)
	p := v.After
	if v.Node.StartsFight() {
		t.followEvents(events)
		return
	}
	isAttack := func(e engine.Event) bool { return e.Aimed || e.Card != "" }
	if !t.isBegun && slices.ContainsFunc(deeds, isAttack) {
		t.begin(p, events)
	}
	if words := t.inBrief(deeds); isTurningPoint && words != "" {
		t.breakParagraph()
		t.sentences = append(t.sentences, "*The turning point:* "+escape(words+"."))
	}
	cards := slices.DeleteFunc(deeds, func(e engine.Event) bool { return e.Kind != "card" })
	t.followEvents(slices.Concat(events, cards))
	t.followFalls(p)
	const leastToBreak = 3 // sentences, after which a new round starts a new paragraph
	if p.Round() != t.round && len(t.sentences)+len(t.felled) >= leastToBreak {
		t.breakParagraph()
	}
	t.round = p.Round()
}

// begin says who meets. It is given the position after the first attack, so whoever that has felled counts as standing.
func (t *teller) begin(p engine.Position, events []engine.Event) {
	t.isBegun = true
	for seat := range p.Seats() {
		isStruck := func(e engine.Event) bool { return e.Target().Name == p.Name(seat) }
		t.standing[p.Name(seat)] = p.Standing(seat) || slices.ContainsFunc(events, isStruck)
	}
	if sides := sidesOf(p); len(sides) > 1 {
		t.say("It is %s against %s.", sides[0], notation.And(sides[1:]))
	}
}

// followEvents notes the last blow at each fighter, and tells the events that belong in a story.
func (t *teller) followEvents(events []engine.Event) {
	for _, e := range events {
		for _, target := range e.Targets {
			isHarm := e.Kind == "knockout" || e.Kind == "wound"
			isBlow := e.Aimed && e.Kind != "pass" && e.Kind != "turnover"
			if isBlow || isHarm && t.lastBlow[target.Name].Actor != e.Actor {
				t.lastBlow[target.Name] = e
			}
		}
		name := t.nameOf(e.Actor.Name)
		switch e.Kind {
		case "escalate":
			t.sayOnce("%s digs deeper.", name)
		case "rage":
			t.say("%s flies into a Rage.", name)
		case "status":
			if _, change, isChange := strings.Cut(e.Text, ": "); isChange && e.Actor == e.Target() {
				t.sayOnce("%s", change)
			}
		case "goal":
			if e.Tone == engine.Climax { // The others tell of a fall, which has its own sentence.
				t.say("%s", e.Text)
			}
		case "scar":
			t.say("%s is scarred for good.", name)
		case "leave":
			t.say("%s leaves the story.", name)
		case "return":
			t.say("%s is back.", name)
		case "resign":
			t.say("%s gives up.", name)
		}
	}
}

// followFalls compares who stands with who did.
func (t *teller) followFalls(p engine.Position) {
	var arrivals []string
	for seat := range p.Seats() {
		name := p.Name(seat)
		stood, isKnown := t.standing[name]
		stands := p.Standing(seat)
		t.standing[name] = stands
		switch {
		case !isKnown && t.isBegun && stands:
			arrivals = append(arrivals, name)
		case stood && !stands:
			t.fall(name)
		}
	}
	if arrivals != nil {
		t.say("Enter %s.", t.cast.nameAll(arrivals))
	}
}

func (t *teller) fall(name string) {
	blow, wasStruck := t.lastBlow[name]
	by := t.nameOf(blow.Actor.Name)
	switch {
	case !wasStruck:
		t.say("%s is out.", notation.Capitalised(t.nameOf(name)))
	case t.cast.isAnonymous(name):
		at := slices.IndexFunc(t.felled, func(f felling) bool { return f.by == by })
		if at < 0 {
			at = len(t.felled)
			t.felled = append(t.felled, felling{by: by})
		}
		t.felled[at].victims = append(t.felled[at].victims, name)
	case blow.Kind == "card":
		t.say("%s falls to %s's %s.", t.nameOf(name), by, blow.Verb)
	case blow.Move != "":
		t.say("%s falls to %s's %s.", t.nameOf(name), by, notation.Capitalised(blow.Move))
	default:
		t.say("%s falls to %s.", t.nameOf(name), by)
	}
}

// inBrief says what the first deeds of a line are, or returns "".
func (t *teller) inBrief(deeds []engine.Event) string {
	if len(deeds) == 0 {
		return ""
	}
	first := deeds[0]
	actor := t.nameOf(first.Actor.Name)
	var targets []string
	for _, target := range first.Targets {
		targets = append(targets, target.Name)
	}
	switch {
	case len(deeds) > 1 && first.Kind == "card":
		return fmt.Sprintf("%s's %s meets %s's %s", actor, first.Verb, t.nameOf(deeds[1].Actor.Name), deeds[1].Verb)
	case first.Kind == "ability":
		return actor + "'s " + first.Verb
	case !first.Aimed || targets == nil:
		return actor + " " + first.Verb
	case first.Move != "":
		return fmt.Sprintf("%s turns %s on %s", actor, notation.Capitalised(first.Move), t.cast.nameAll(targets))
	case first.Kind == "pass" || first.Kind == "turnover":
		return fmt.Sprintf("%s leaves the initiative to %s", actor, t.cast.nameAll(targets))
	}
	return fmt.Sprintf("%s %s %s", actor, strings.Fields(first.Verb)[0], t.cast.nameAll(targets))
}

func (t *teller) say(format string, args ...any) {
	t.sayFelled()
	t.sentences = append(t.sentences, escape(notation.Capitalised(fmt.Sprintf(format, args...))))
}

// sayOnce says nothing that the paragraph has said already.
func (t *teller) sayOnce(format string, args ...any) {
	if !slices.Contains(t.sentences, escape(notation.Capitalised(fmt.Sprintf(format, args...)))) {
		t.say(format, args...)
	}
}

func (t *teller) sayFelled() {
	felled := t.felled
	t.felled = nil
	for _, f := range felled {
		t.say("%s fells %s.", f.by, t.cast.nameAll(f.victims))
	}
}

func (t *teller) breakParagraph() {
	t.sayFelled()
	if t.sentences != nil {
		t.paragraphs = append(t.paragraphs, strings.Join(t.sentences, " "))
	}
	t.sentences = nil
}

// takeParagraphs returns, as Markdown, all that has been told since it was last called.
func (t *teller) takeParagraphs() []string {
	t.breakParagraph()
	paragraphs := t.paragraphs
	t.paragraphs = nil
	return paragraphs
}
