package table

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

// ofSeat returns a fighter's standing orders.
func (b *orderBook) ofSeat(p engine.Position, seat int) []string {
	for _, entry := range slices.Backward(b.entries()) {
		if isFor(entry, p, seat) {
			return strings.Split(entry.Value, ",")
		}
	}
	return nil
}

// isFor reports whether an entry of the tag names one fighter: by its ID, or by a name that is nobody's ID.
func isFor(entry notation.Arg, p engine.Position, seat int) bool {
	if entry.Kind != notation.Pair {
		return false
	}
	return notation.Same(entry.Text, engine.ID(p, seat)) ||
		notation.Same(entry.Text, p.Name(seat)) && slices.Contains(engine.Holders(p, entry.Text), seat)
}

// write puts an Order into the tag.
func (b *orderBook) write(order Order) error {
	p := b.editor.Place().Position
	if p.Game().Orders == nil {
		return ErrNoOrders
	}
	entries := slices.Clone(b.entries())
	for _, seat := range order.Seats {
		entries = slices.DeleteFunc(entries, func(entry notation.Arg) bool { return isFor(entry, p, seat) })
		if order.Text == "" {
			continue
		}
		orders, err := p.Game().Orders.Add(p, seat, b.ofSeat(p, seat), order.Text)
		if err != nil {
			return notation.WithoutPlace(err)
		}
		if len(orders) > 0 {
			entries = append(entries, notation.Set(engine.ID(p, seat), strings.Join(orders, ",")))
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
	orders := b.ofSeat(from, seat)
	if from.Game().Orders == nil || orders == nil {
		return nil
	}
	p := from.CopyTo(nil)
	var choice []engine.Action
	for {
		a, ok := p.Game().Orders.Obey(p, seat, orders)
		if !ok {
			return nil
		}
		choice = append(choice, a)
		if p.Apply(a, nil).Need != engine.Partial {
			return choice
		}
	}
}

// Orders are one fighter's standing orders.
type Orders struct {
	Name  string
	Words []string
}

func (f *Fight) ordersOf(seats []int) (all []Orders) {
	p := f.Position()
	for _, seat := range seats {
		all = append(all, Orders{Name: p.Name(seat), Words: f.orders.ofSeat(p, seat)})
	}
	return all
}

// Commanded returns the seats to which a client's orders go if it names none: its own, or all that people play.
func (t *Table) Commanded(who Client) (seats []int) {
	if !who.IsMaster() {
		seats, _ = t.fight.seatsOf(who) // A spectator has none.
		return seats
	}
	for seat := range t.fight.Position().Seats() {
		if !t.fight.PlaysItself(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Orders returns the standing orders in force that a client may know of.
func (t *Table) Orders(who Client) []Orders {
	return slices.DeleteFunc(t.fight.ordersOf(t.Commanded(who)), func(o Orders) bool { return o.Words == nil })
}

// Order gives some seats a standing order, or withdraws all of theirs if Text is empty.
type Order struct {
	Seats []int
	Text  string
}

func (in Order) begin(f *Fight, j job) error {
	if err := f.orders.write(in); err != nil {
		return err
	}
	f.call.report(Ordered{Orders: f.ordersOf(in.Seats)})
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
	closer, inWindow := p.Closer(seat)
	choice := f.orders.answer(p, seat)
	if f.job.waiver.covers(p, seat) {
		choice = []engine.Action{closer}
		if f.job.waiver.rolls == f.editor.Place().Point.Rolls {
			return choice // The person saw this blow.
		}
	}
	if inWindow && len(choice) == 1 && choice[0] == closer && !p.Forced(seat) && fallsIfUnanswered(p, seat) {
		return nil
	}
	return choice
}

// fallsIfUnanswered reports whether a fighter is put out if everyone lets the open window close.
func fallsIfUnanswered(from engine.Position, seat int) bool {
	p := from.CopyTo(nil)
	window := p.Asking()
	for step := p.Next(); step.Need == engine.Choice && p.Standing(seat); {
		a, inWindow := p.Closer(step.Seat)
		switch {
		case inWindow && p.Asking() == window:
		case step.Seat == seat && len(p.Legal(seat, nil)) == 1:
			a = p.Legal(seat, nil)[0]
		default:
			return false
		}
		step = p.Apply(a, nil)
	}
	return !p.Standing(seat)
}
