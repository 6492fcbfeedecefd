package command

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// This file spares the game master inputs at a question.

var bareFaces = regexp.MustCompile(`^\d+([ ,]+\d+)*$`)

// rollingForm returns the only answer to the open window that rolls dice, if its fighter's are real.
func rollingForm(call *Call) (verb string, found bool) {
	fight := call.Fight()
	p := fight.Position()
	seat := fight.Speaker()
	if _, isOpen := fight.Closer(); !isOpen || !fight.Dice().Includes(p, seat) {
		return "", false
	}
	var verbs []string
	for _, form := range p.Menu(seat, engine.Lists{}).Forms {
		line, _ := form.Plainest()
		if rolls(call, seat, line) && !slices.Contains(verbs, form.Verb) {
			verbs = append(verbs, form.Verb)
		}
	}
	if len(verbs) != 1 {
		return "", false
	}
	return verbs[0], true
}

func rolls(call *Call, seat int, move string) bool {
	line, err := notation.Parse(notation.Quote(call.Position().Name(seat)) + " " + move)
	if err != nil {
		return false
	}
	_, err = call.Fight().Try(line.Clauses)
	return errors.Is(err, engine.ErrDry)
}

// withVerb returns the answer that faces alone stand for in a window, and any other text as it is.
func withVerb(call *Call, text string) string {
	if !bareFaces.MatchString(strings.TrimSpace(text)) || isFighter(call.Position(), strings.Fields(text)[0]) {
		return text
	}
	if verb, found := rollingForm(call); found {
		return verb + " " + strings.ReplaceAll(text, ",", " ")
	}
	return text
}

// meansOrder reports whether a line is a standing order without the word "orders", with a name or without.
func meansOrder(call *Call, text string) bool {
	p := call.Position()
	orders := p.Game().Orders
	commanded := call.Table.Commanded(call.Who)
	if orders == nil || len(commanded) == 0 || strings.HasSuffix(text, " all") || mayBeTitle(call, text) {
		return false
	}
	isOrder := func(text string) bool {
		_, err := orders.Add(p, commanded[0], nil, text)
		return err == nil && strings.Contains(text, " ") && !strings.ContainsAny(text, "(#")
	}
	name, rest := splitName(text)
	_, nameErr := engine.SeatsOf(p, name)
	return (isOrder(text) || nameErr == nil && isOrder(rest)) && !endsWithBareNumber.MatchString(text) && !gameReads(call, text)
}

// endsWithBareNumber matches "block 3", which is a face and never the order to block from 3.
var endsWithBareNumber = regexp.MustCompile(`(?i)\bblocks? \d+$`)

// offerOrders names the standing orders that would answer a question which keeps coming back.
func offerOrders(call *Call, seat int) {
	const (
		offeredAt    = 3
		offeredEvery = 6
	)
	p := call.Position()
	orders := p.Game().Orders
	if orders == nil || !call.Who.IsMaster() || call.Audience != nil || call.Fight().PlaysItself(seat) {
		return
	}
	if call.timesAsked == nil {
		call.timesAsked = map[string]int{}
	}
	call.timesAsked[p.Asking()]++
	if call.timesAsked[p.Asking()]%offeredEvery != offeredAt {
		return
	}
	var offers []string
	for _, form := range orders.Forms {
		given, _ := orders.Add(p, seat, nil, form.Text)
		if _, answers := orders.Obey(p.CopyTo(nil), seat, given); answers {
			offers = append(offers, form.Text)
		}
	}
	if offers != nil {
		call.Out.Indented("  ", screen.Quiet, "To answer this for good, type an order: "+strings.Join(offers, " | "))
	}
}

// onlyAnswer returns the one thing that a person who is due can do, or "".
func onlyAnswer(call *Call) string {
	p := call.Position()
	people := call.Fight().People()
	if p.Next().Need != engine.Choice || len(people) != 1 || len(p.Legal(people[0], nil)) != 1 {
		return ""
	}
	return p.Label(p.Legal(people[0], nil)[0])
}
