package live

import (
	"errors"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
)

// ordersTag holds the standing orders, as NAME=ORDER,ORDER for each fighter that has any.
const ordersTag = "Orders"

// ErrNoOrders is the error in a game whose windows cannot be answered ahead.
var ErrNoOrders = errors.New(`this game has no standing orders; ` +
	`"npc NAME SCRIPT" hands all of a fighter's choices to a script`)

// An orderBook reads and writes the Orders tag.
type orderBook struct {
	editor *edit.Editor
	tag    string         // as it was last read
	parsed []notation.Arg // from that
}

// entries returns the tag's NAME=ORDERS pairs. Whatever else it holds has no effect.
func (b *orderBook) entries() []notation.Arg {
	if tag := b.editor.Record().Tag(ordersTag); tag != b.tag {
		b.tag = tag
		b.parsed = nil
		line, err := notation.Parse(tag)
		if err == nil && len(line.Clauses) == 1 {
			b.parsed = line.Clauses[0].Args
		}
	}
	return b.parsed
}

// of returns a fighter's standing orders.
func (b *orderBook) of(fighter string) []string {
	for _, entry := range b.entries() {
		if entry.Kind == notation.Pair && notation.Same(entry.Text, fighter) {
			return strings.Split(entry.Value, ",")
		}
	}
	return nil
}

// write puts an Order into the tag.
func (b *orderBook) write(order Order) error {
	p := b.editor.Place().Position
	orderly, ok := p.(engine.Orderly)
	if !ok {
		return ErrNoOrders
	}
	entries := slices.Clone(b.entries())
	for _, seat := range order.Seats {
		name := p.Name(seat)
		entries = slices.DeleteFunc(entries, func(entry notation.Arg) bool { return notation.Same(entry.Text, name) })
		if order.Text == "" {
			continue
		}
		orders, err := orderly.AddOrder(seat, b.of(name), order.Text)
		if err != nil {
			return errors.New(err.Error()) // Its place is not within any line.
		}
		if len(orders) > 0 {
			entries = append(entries, notation.Set(name, strings.Join(orders, ",")))
		}
	}
	words := make([]string, len(entries))
	for i, entry := range entries {
		words[i] = entry.String()
	}
	b.editor.BeginChange()
	return b.editor.SetTag(ordersTag, strings.Join(words, " "))
}

// answer returns the whole choice that a seat's orders make at a position, or nil if they leave it open.
func (b *orderBook) answer(from engine.Position, seat int) []engine.Action {
	orders := b.of(from.Name(seat))
	if _, ok := from.(engine.Orderly); !ok || orders == nil {
		return nil
	}
	p := from.CopyTo(nil)
	var choice []engine.Action
	for {
		a, ok := p.(engine.Orderly).Obey(seat, orders)
		if !ok {
			return nil
		}
		choice = append(choice, a)
		if p.Apply(a, nil).Need != engine.Partial {
			return choice
		}
	}
}

// OrdersOf returns a seat's standing orders.
func (f *Fight) OrdersOf(seat int) []string { return f.orders.of(f.Position().Name(seat)) }

// Order gives some seats a standing order, or withdraws all of theirs if Text is empty.
type Order struct {
	Seats []int
	Text  string
}

func (in Order) begin(f *Fight, j job) error {
	if err := f.orders.write(in); err != nil {
		return err
	}
	f.call.report(Ordered{Seats: in.Seats})
	if f.job.blocked == nil {
		if !f.LookingBack() && f.Line().IsMove {
			j.run = &run{}
		}
		f.start(j)
	}
	return nil
}

// answerAhead returns the whole choice that a person has made ahead of time for a seat that is due, or nil.
func (f *Fight) answerAhead(seat int) []engine.Action {
	p := f.Position()
	if f.PlaysItself(seat) {
		return nil
	}
	if f.job.waiver.covers(p, seat) {
		closer, _ := p.Closer(seat)
		return []engine.Action{closer}
	}
	return f.orders.answer(p, seat)
}
