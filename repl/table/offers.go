package table

import (
	"slices"

	"github.com/bout/bout/engine"
)

// This file works out what a seat's own player is offered.

// Where more than mostAskedInFull are asked at once, each move's options name only a few targets.
// All would make a reply grow with the square of the cast.
const (
	mostAskedInFull    = 8
	mostTargetsInCrowd = 3
)

// An Offer is what may be sent for a fighter.
type Offer struct {
	Options []string // some whole moves, as notation
	engine.Menu
}

// A Freedom is what a fighter may do between fights, when nothing waits for them.
type Freedom struct {
	Seat int
	Name string
	engine.Menu
}

// An offerer makes the offers of one position.
type offerer struct {
	fight   *Fight
	people  []int // who are due
	lists   engine.Lists
	inCrowd bool
}

func (f *Fight) offerer() offerer {
	return offerer{fight: f, people: f.People(), lists: engine.Lists{}}
}

// Options returns the choices that a seat's own player may make now, as notation.
func (f *Fight) Options(seat int) []string { return f.offerer().options(seat) }

// addOffers completes a snapshot from the fight as its client sees it.
func (s *Snapshot) addOffers(seen *Fight) {
	o := seen.offerer()
	o.inCrowd = len(s.Asks) > mostAskedInFull
	s.Lists = o.lists
	for i := range s.Asks {
		ask := &s.Asks[i]
		if ask.Need == Faces {
			ask.Offer = facesOffer(ask.Request)
		} else {
			ask.Offer = Offer{Options: o.options(ask.Seat), Menu: o.menu(ask.Seat)}
		}
	}
	if len(s.Asks) > 0 {
		return
	}
	p := seen.Position()
	for _, seat := range slices.DeleteFunc(engine.Movers(p), seen.IsNPC) {
		s.Freedoms = append(s.Freedoms, Freedom{Seat: seat, Name: p.Name(seat), Menu: o.menu(seat)})
	}
}

// mustWait reports whether a verb speaks for everyone, as the end of a turn does, while another person is due.
func (o offerer) mustWait(seat int, verb string) bool {
	isOther := func(person int) bool { return person != seat }
	if !slices.Contains(o.fight.Record().Game.TableWords, verb) || !slices.ContainsFunc(o.people, isOther) {
		return false
	}
	p := o.fight.Position()
	closer, inWindow := p.Closer(seat)
	return !inWindow || p.Label(closer) != verb
}

func (o offerer) options(seat int) []string {
	p := o.fight.Position()
	options := []string{}
	targets := map[string][]string{} // those listed so far, by verb
	for _, a := range p.Legal(seat, nil) {
		option := p.Describe(a)
		listed := targets[option.Verb]
		if o.inCrowd && !slices.Contains(listed, option.Target) {
			if len(listed) == mostTargetsInCrowd {
				continue
			}
			targets[option.Verb] = append(listed, option.Target)
		}
		if !o.mustWait(seat, option.Text) {
			options = append(options, option.Text)
		}
	}
	return options
}

func (o offerer) menu(seat int) engine.Menu {
	all := o.fight.Position().Menu(seat, o.lists)
	menu := engine.Menu{Refused: all.Refused}
	for _, form := range all.Forms {
		if o.mustWait(seat, form.Verb) {
			menu.Refused = append(menu.Refused, engine.Refusal{Verb: form.Verb, Reason: "others are still to act"})
		} else {
			menu.Add(form)
		}
	}
	return menu
}

// facesOffer has the answers to a question for dice.
func facesOffer(request Request) Offer {
	numbers := func(label string, count, from, to int) engine.Form {
		slot := engine.Slot{Kind: engine.NumberSlot, Label: label, Min: count, Max: count, From: from, To: to}
		return engine.Form{Label: "give the " + label, Slots: []engine.Slot{slot}}
	}
	offer := Offer{Options: []string{"roll"}}
	offer.Add(numbers("faces", request.Count, 1, request.Sides))
	if request.Count > 1 && !request.FacesMatter {
		offer.Add(numbers("total", 1, request.Count, request.Count*request.Sides))
	}
	offer.Add(engine.Form{Verb: "roll", Label: "let bout roll"})
	return offer
}
