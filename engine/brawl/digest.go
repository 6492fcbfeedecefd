package brawl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A digester shortens the narrator's events.
type digester struct{ s *state }

// fewestDigested is the shortest run of strikes that is worth telling as one.
const fewestDigested = 3

// digest makes a run of strikes that have landed into a line for each hero.
func (dg digester) digest(events []engine.Event) []engine.Event {
	var told []engine.Event
	for len(events) > 0 {
		length, strikes := landedStrikes(events)
		if strikes >= fewestDigested {
			told = append(told, dg.digestStrikes(events[:length])...)
		} else {
			length = max(1, length)
			told = append(told, events[:length]...)
		}
		events = events[length:]
	}
	return told
}

// aftermath holds the kinds of event that can follow a strike as part of it.
var aftermath = []string{"block", "break", "wound", "payback", "damage", "knockout", "rage"}

// landedStrikes returns how many of the first events tell of strikes that have landed, and of how many.
func landedStrikes(events []engine.Event) (length, strikes int) {
	for length < len(events) && events[length].Kind == "strike" {
		end := length + 1
		for end < len(events) && slices.Contains(aftermath, events[end].Kind) {
			end++
		}
		if end < len(events) && events[end].Kind == "ability" {
			break // It is told in full, with the strike that set it off.
		}
		if !slices.ContainsFunc(events[length:end], func(e engine.Event) bool { return e.Kind == "wound" }) {
			break
		}
		length = end
		strikes++
	}
	return length, strikes
}

// A beating is what a run of strikes did to one hero.
type beating struct {
	hero     engine.Who
	strikers []engine.Who
	strikes  []int // the damage of each, as it was rolled
	blocks   int
	taken    int
	ending   string // of the last wound's sentence
}

func (dg digester) digestStrikes(events []engine.Event) []engine.Event {
	var beatings []*beating
	beatingOf := func(hero engine.Who) *beating {
		i := slices.IndexFunc(beatings, func(b *beating) bool { return b.hero == hero })
		if i < 0 {
			i = len(beatings)
			beatings = append(beatings, &beating{hero: hero})
		}
		return beatings[i]
	}
	var strike engine.Event
	var notable []engine.Event
	for i, event := range events {
		switch {
		case event.Kind == "strike":
			strike = event
		case event.Kind == "block":
			beatingOf(event.Actor).blocks++
		case event.Kind == "wound":
			beatingOf(event.Target()).add(strike, event)
		case event.Kind == "payback": // It is told with its harm, which comes next.
		case events[i-1].Kind == "payback":
			event.Text = events[i-1].Text + " " + event.Text
			notable = append(notable, event)
		default:
			notable = append(notable, event)
		}
	}
	var told []engine.Event
	for _, b := range beatings {
		told = append(told, b.event(dg.namesOf(b.strikers)))
	}
	return append(told, notable...)
}

func (b *beating) add(strike, wound engine.Event) {
	b.strikers = append(b.strikers, strike.Actor)
	b.strikes = append(b.strikes, strike.Amount)
	b.taken += wound.Amount
	if wound.Amount > 0 {
		b.ending = endingOf(wound)
	}
}

// endingOf returns the end of a wound's sentence, which alone says what HP the hero had left at that moment.
func endingOf(wound engine.Event) string {
	if strings.HasSuffix(wound.Text, outEnding) {
		return outEnding
	}
	return wound.Text[max(0, strings.LastIndex(wound.Text, ":")):]
}

func (b *beating) event(strikers []string) engine.Event {
	verb := "strike"
	if len(b.strikers) == 1 {
		verb = "strikes"
	}
	hero := b.hero.Name
	text := fmt.Sprintf("%s %s %s: %s. %s ", notation.And(strikers), verb, hero, engine.Sum(b.strikes), hero)
	stopped := sum(b.strikes) - b.taken
	if b.blocks > 0 {
		text += fmt.Sprintf("stops %d (%s) and ", stopped, notation.Plural(b.blocks, "block"))
	} else if stopped > 0 {
		text += fmt.Sprintf("stops %d and ", stopped)
	}
	event := engine.Event{Kind: "wound", Targets: []engine.Who{b.hero}, Amount: b.taken, Tone: engine.Harm}
	event.Text = fmt.Sprintf("%stakes %d%s", text, b.taken, b.ending)
	if b.taken == 0 {
		event.Text = text + "takes nothing."
		event.Tone = engine.Gain
	}
	return event
}

// namesOf names some goons in short. Any that have left their seats since are named in full.
func (dg digester) namesOf(goons []engine.Who) []string {
	var seats []int
	var gone []string
	for _, goon := range goons {
		if goon.IsIn(dg.s) {
			seats = append(seats, goon.Seat)
		} else if !slices.Contains(gone, goon.Name) {
			gone = append(gone, goon.Name)
		}
	}
	return append(dg.s.shortNames(seats), gone...)
}
