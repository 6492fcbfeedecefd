package command

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// ordersCommand lists, gives or withdraws standing orders. With no name, they are for everyone whom people play.
func ordersCommand(call *Call) error {
	p := call.Position()
	orders := p.Game().Orders
	if orders == nil {
		return table.ErrNoOrders
	}
	everyone := call.Table.Commanded(call.Who)
	name, text := splitName(call.Args)
	seats, nameErr := engine.SeatsOf(p, strings.TrimRight(name, ":,"))
	if strings.EqualFold(name, "all") && nameErr != nil {
		seats = everyone
		nameErr = nil
	}
	if call.Args == "" || nameErr == nil && text == "" {
		showOrders(call, call.Table.Orders(call.Who))
		showOrderForms(call, orders.Forms)
		return nil
	}
	if len(everyone) == 0 {
		return errors.New("there is nobody to give orders to")
	}
	if _, err := orders.Add(p, everyone[0], nil, call.Args); err == nil || withdrawsOrders(call.Args) {
		// The whole line is an order, with no name before it.
		seats = everyone
		text = call.Args
		nameErr = nil
	}
	if nameErr != nil {
		return fmt.Errorf(`%v. "orders" lists the forms of an order`, strings.TrimSuffix(nameErr.Error(), "."))
	}
	if withdrawsOrders(text) {
		text = ""
	}
	return call.Do(table.Order{Seats: seats, Text: text})
}

func withdrawsOrders(text string) bool {
	return notation.Exact(text, []string{"none", "off", "clear", "withdraw", "cancel"}) >= 0
}

func showOrders(call *Call, all []table.Orders) {
	for _, orders := range all {
		words := strings.ReplaceAll(strings.Join(orders.Words, "; "), "-", " ")
		call.Out.Line(screen.Plain, "%s's orders: %s.", orders.Name, cmp.Or(words, "none"))
	}
}

func showOrderForms(call *Call, forms []engine.Option) {
	call.Out.Line(screen.Plain, "orders NAME ORDER answers for a fighter or a team until it is withdrawn:")
	rows := new(screen.Table)
	for _, form := range forms {
		rows.Add(screen.Plain, "  "+form.Text, form.Note)
	}
	rows.Add(screen.Plain, "  none", "withdraw them all")
	call.Out.Table(rows)
}
