package repl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// ordersCommand lists, gives or withdraws standing orders. With no name, they are for everyone whom people play.
func ordersCommand(s *session, args string) error {
	p := s.position()
	orderly, ok := p.(engine.Orderly)
	if !ok {
		return table.ErrNoOrders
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
		seats = everyone
		nameErr = nil
	}
	if args == "" || nameErr == nil && text == "" {
		s.view().showOrders(slices.DeleteFunc(everyone, func(seat int) bool { return s.fight.OrdersOf(seat) == nil }))
		s.view().showOrderForms(orderly)
		return nil
	}
	if len(everyone) == 0 {
		return errors.New("there is nobody to give orders to")
	}
	if _, err := orderly.AddOrder(everyone[0], nil, args); err == nil || withdrawsOrders(args) {
		// The whole line is an order, with no name before it.
		seats = everyone
		text = args
		nameErr = nil
	}
	if nameErr != nil {
		return fmt.Errorf(`%v. "orders" lists the forms of an order`, strings.TrimSuffix(nameErr.Error(), "."))
	}
	if withdrawsOrders(text) {
		text = ""
	}
	return s.submit(table.Order{Seats: seats, Text: text})
}

func withdrawsOrders(text string) bool {
	return notation.Exact(text, []string{"none", "off", "clear", "withdraw", "cancel"}) >= 0
}

func (v view) showOrders(seats []int) {
	for _, seat := range seats {
		orders := strings.ReplaceAll(strings.Join(v.fight.OrdersOf(seat), "; "), "-", " ")
		if orders == "" {
			orders = "none"
		}
		v.out.Line(screen.Plain, "%s's orders: %s.", v.fight.Position().Name(seat), orders)
	}
}

func (v view) showOrderForms(orderly engine.Orderly) {
	v.out.Line(screen.Plain, "orders NAME ORDER answers for a fighter or a team until it is withdrawn:")
	rows := new(screen.Table)
	for _, form := range orderly.OrderForms() {
		rows.Add(screen.Plain, "  "+form.Text, form.Note)
	}
	rows.Add(screen.Plain, "  none", "withdraw them all")
	v.out.Table(rows)
}
