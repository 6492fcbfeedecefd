package live

import (
	"errors"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file holds the ways in which people answer windows ahead of time: standing orders, and "take all".

// ordersTag holds the standing orders, as NAME=ORDER,ORDER for each fighter that has any.
const ordersTag = "Orders"

// ErrNoOrders is the error in a game whose windows cannot be answered ahead.
var ErrNoOrders = errors.New(`this game has no standing orders; "npc NAME SCRIPT" hands all of a fighter's choices to a script`)

// An orderBook is the Orders tag, read.
type orderBook struct {
	tag     string
	entries []notation.Arg
}

// orderEntries returns the tag's NAME=ORDERS pairs. Whatever else it holds has no effect.
func (f *Fight) orderEntries() []notation.Arg {
	if tag := f.Record().Tag(ordersTag); tag != f.orders.tag {
		f.orders = orderBook{tag: tag}
		line, err := notation.Parse(tag)
		if err == nil && len(line.Clauses) == 1 {
			f.orders.entries = line.Clauses[0].Args
		}
	}
	return f.orders.entries
}

// OrdersOf returns a seat's standing orders.
func (f *Fight) OrdersOf(seat int) []string {
	for _, entry := range f.orderEntries() {
		if entry.Kind == notation.Pair && notation.Same(entry.Text, f.Position().Name(seat)) {
			return strings.Split(entry.Value, ",")
		}
	}
	return nil
}

// Order gives some seats a standing order, or withdraws all of theirs if Text is empty.
type Order struct {
	Seats []int
	Text  string
}

func (in Order) begin(f *Fight, j job) error {
	p := f.Position()
	orderly, ok := p.(engine.Orderly)
	if !ok {
		return ErrNoOrders
	}
	entries := slices.Clone(f.orderEntries())
	for _, seat := range in.Seats {
		entries = slices.DeleteFunc(entries, func(entry notation.Arg) bool { return notation.Same(entry.Text, p.Name(seat)) })
		if in.Text == "" {
			continue
		}
		orders, err := orderly.AddOrder(seat, f.OrdersOf(seat), in.Text)
		if err != nil {
			return errors.New(err.Error()) // Its place is not within any line.
		}
		if len(orders) > 0 {
			entries = append(entries, notation.Set(p.Name(seat), strings.Join(orders, ",")))
		}
	}
	words := make([]string, len(entries))
	for i, entry := range entries {
		words[i] = entry.String()
	}
	f.editor.BeginChange()
	if err := f.editor.SetTag(ordersTag, strings.Join(words, " ")); err != nil {
		return err
	}
	f.report(Ordered{Seats: in.Seats})
	if f.job.blocked == nil {
		if !f.LookingBack() && f.Line().IsMove {
			j.run = &run{}
		}
		f.start(j)
	}
	return nil
}

// A waiver lets every window of one kind close for some seats, until a person has something else to decide.
type waiver struct {
	word  string // that closes them
	seats []int
}

// waiverOf reads a line such as "take all" or "Guy take all". It returns nil for any other line.
func (f *Fight) waiverOf(by Client, line Line) *waiver {
	p := f.Position()
	if len(line.Clauses) != 1 || line.HasComment || !p.Next().Need.IsChoice() {
		return nil
	}
	args := line.Clauses[0].Args
	if len(args) < 2 || len(args) > 3 || !args[len(args)-1].Is("all") {
		return nil
	}
	if _, err := f.Try(line.Clauses); err == nil || errors.Is(err, engine.ErrDry) {
		return nil // Something is called "all".
	}
	w := &waiver{word: args[len(args)-2].Text}
	for seat := range p.Seats() {
		w.seats = append(w.seats, seat)
	}
	if len(args) == 3 {
		w.keepOnly(engine.SeatsOf(p, args[0].Text))
	}
	if by.Side != "" {
		w.keepOnly(f.seatsOf(by))
	}
	if !slices.ContainsFunc(f.People(), func(seat int) bool { return w.covers(p, seat) }) {
		return nil
	}
	return w
}

// keepOnly narrows the waiver to the seats that a name was found to mean, which are none after an error.
func (w *waiver) keepOnly(seats []int, err error) {
	w.seats = slices.DeleteFunc(w.seats, func(seat int) bool { return err != nil || !slices.Contains(seats, seat) })
}

// covers reports whether the waiver, which may be nil, closes the window that a seat is due in.
func (w *waiver) covers(p engine.Position, seat int) bool {
	if w == nil || !slices.Contains(w.seats, seat) {
		return false
	}
	closer, inWindow := p.Closer(seat)
	return inWindow && notation.Same(p.Label(closer), w.word)
}

func (f *Fight) beginWaiver(w *waiver, j job) error {
	if j.by.Side != "" {
		if err := f.admitSide(); err != nil {
			return err
		}
	}
	j.waiver = w
	j.run = &run{}
	f.start(j)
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
	orders := f.OrdersOf(seat)
	if _, ok := p.(engine.Orderly); !ok || orders == nil {
		return nil
	}
	var choice []engine.Action
	for p = p.CopyTo(nil); ; {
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
