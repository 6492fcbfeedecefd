package repl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
)

// orders lists, gives or withdraws standing orders. With no name, they are for everyone whom people play.
func (s *session) orders(args string) error {
	p := s.position()
	orderly, ok := p.(engine.Orderly)
	if !ok {
		return live.ErrNoOrders
	}
	var everyone []int
	for seat := range p.Seats() {
		if !s.fight.PlaysItself(seat) {
			everyone = append(everyone, seat)
		}
	}
	name, text := splitName(args)
	seats, nameErr := engine.SeatsOf(p, strings.TrimRight(name, ":,"))
	if strings.EqualFold(name, "all") && nameErr != nil {
		seats, nameErr = everyone, nil
	}
	if args == "" || nameErr == nil && text == "" {
		s.showOrders(slices.DeleteFunc(everyone, func(seat int) bool { return s.fight.OrdersOf(seat) == nil }))
		s.showOrderForms(orderly)
		return nil
	}
	if len(everyone) == 0 {
		return errors.New("there is nobody to give orders to")
	}
	if _, err := orderly.AddOrder(everyone[0], nil, args); err == nil || withdrawsOrders(args) {
		seats, text, nameErr = everyone, args, nil
	}
	if nameErr != nil {
		return fmt.Errorf(`%v. "orders" lists the forms of an order`, strings.TrimSuffix(nameErr.Error(), "."))
	}
	if withdrawsOrders(text) {
		text = ""
	}
	return s.submit(live.Order{Seats: seats, Text: text})
}

func withdrawsOrders(text string) bool {
	return notation.Exact(text, []string{"none", "off", "clear", "withdraw", "cancel"}) >= 0
}

func (s *session) showOrders(seats []int) {
	for _, seat := range seats {
		orders := strings.ReplaceAll(strings.Join(s.fight.OrdersOf(seat), "; "), "-", " ")
		if orders == "" {
			orders = "none"
		}
		s.out.Line(screen.Plain, "%s's orders: %s.", s.position().Name(seat), orders)
	}
}

func (s *session) showOrderForms(orderly engine.Orderly) {
	s.out.Line(screen.Plain, "orders NAME ORDER answers for a fighter or a team until it is withdrawn:")
	table := new(screen.Table)
	for _, form := range orderly.OrderForms() {
		table.Add(screen.Plain, "  "+form.Text, form.Note)
	}
	table.Add(screen.Plain, "  none", "withdraw them all")
	s.out.Table(table)
}

// digested joins each run of moves that nobody was asked about into a short telling,
// if people have answered any of them ahead of time.
func digested(p engine.Position, updates []live.Update) []live.Update {
	digester, ok := p.(engine.Digester)
	hurried := slices.ContainsFunc(updates, func(u live.Update) bool {
		played, _ := u.(live.Played)
		return played.AnsweredAhead
	})
	if !ok || !hurried {
		return updates
	}
	var shown []live.Update
	var events []engine.Event
	flush := func() {
		if len(events) > 0 {
			shown = append(shown, live.Played{Events: digester.Digest(events)})
		}
		events = nil
	}
	for _, update := range updates {
		played, _ := update.(live.Played)
		wrote, isWrote := update.(live.Wrote)
		switch {
		case played.Automatic && len(played.Said) == 0:
			events = append(events, played.Events...)
		case !isWrote || wrote.StartsVariation:
			flush()
			shown = append(shown, update)
		}
	}
	flush()
	return shown
}
