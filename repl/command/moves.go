package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// This file shows a seat's forms as text. Each row is a move as it is typed, and its note says how it can be varied.

func movesCommand(call *Call) error {
	p := call.Position()
	seats := engine.Movers(p)
	if people := call.Fight().People(); len(people) > 0 && !engine.IsOver(p) {
		seats = people
	}
	if name := PathOf(call.Args); name != "" {
		seat, err := findSeat(p, name)
		if err != nil {
			return err
		}
		seats = []int{seat}
	}
	call.asked = p.Question()
	call.Out.Indented("", screen.Ask, call.asked)
	showMoves(call, seats...)
	return nil
}

// showMoves lists the moves of some seats, and explains the abilities that bear on them.
func showMoves(call *Call, seats ...int) {
	p := call.Position()
	withName := needsName(p) || haveUnlikeChoices(p, seats)
	lists := engine.Lists{}
	var shown []engine.Example
	var abilities []engine.Gloss
	for _, seat := range seats {
		menu := p.Menu(seat, lists)
		var moves []engine.Example
		for _, form := range menu.Forms {
			moves = append(moves, rowsOf(form)...)
			abilities = append(abilities, form.Abilities...)
		}
		mayRepeat := p.Next().Need == engine.Secret || p.Automatic(seat)
		if mayRepeat && slices.Equal(moves, shown) {
			continue
		}
		if shown != nil {
			call.Out.Blank()
		}
		shown = moves
		lead := "  "
		if withName {
			lead += notation.Quote(p.Name(seat)) + " "
		}
		rows := new(screen.Table)
		for _, move := range moves {
			rows.Add(screen.Plain, lead+move.Line, move.Note)
		}
		for _, refusal := range menu.Refused {
			rows.Add(screen.Quiet, lead+refusal.Verb, "not now: "+refusal.Reason)
		}
		call.Out.Table(rows)
	}
	showAbilities(call, abilities)
}

// needsName reports whether several fighters may act, so that a move must start with a name.
func needsName(p engine.Position) bool {
	return p.Next().Need != engine.Secret && len(engine.Movers(p)) != 1
}

// haveUnlikeChoices reports whether seats that choose at once have different choices.
func haveUnlikeChoices(p engine.Position, seats []int) bool {
	isAlike := func(a, b engine.Action) bool { return p.Label(a) == p.Label(b) }
	return p.Next().Need == engine.Secret && slices.ContainsFunc(seats, func(seat int) bool {
		return !slices.EqualFunc(p.Legal(seat, nil), p.Legal(seats[0], nil), isAlike)
	})
}

func showAbilities(call *Call, abilities []engine.Gloss) {
	rows := new(screen.Table)
	for i, ability := range abilities {
		if slices.Index(abilities, ability) == i {
			rows.Add(screen.Plain, "  ability "+ability.Name, ability.Meaning)
		}
	}
	call.Out.Table(rows)
}

// rowsOf returns a form's examples, or else its plainest move with all that could be changed in it.
func rowsOf(form engine.Form) []engine.Example {
	if form.Examples != nil {
		rows := slices.Clone(form.Examples)
		last := &rows[len(rows)-1]
		last.Note = joinNotes(last.Note, form.Note, form.Warning)
		return rows
	}
	line, picks := form.Plainest()
	notes := []string{form.Note, form.Warning}
	for _, pick := range picks {
		notes = append(notes, noteOf(pick))
	}
	var targets []string // They come last, since they may be many.
	for _, slot := range form.Slots {
		if slot.Kind == engine.TargetSlot {
			targets = append(targets, variationsOf(slot)...)
		} else {
			notes = append(notes, variationsOf(slot)...)
		}
	}
	return []engine.Example{{Line: line, Note: joinNotes(append(notes, targets...)...)}}
}

func joinNotes(notes ...string) string {
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "; ")
}

func noteOf(c engine.Candidate) string {
	if c.Needs > 0 {
		return joinNotes(fmt.Sprintf("needs %d", c.Needs), c.Note, c.Warning)
	}
	return joinNotes(c.Note, c.Warning)
}

func withNote(text, note string) string {
	if note == "" {
		return text
	}
	return text + " (" + note + ")"
}

// variationsOf says how else a slot can be filled than in the plainest way.
func variationsOf(slot engine.Slot) (notes []string) {
	all := slot.Candidates()
	others := slices.DeleteFunc(slices.Clone(all[min(slot.Min, len(all)):]), func(c engine.Candidate) bool {
		return c.Like != ""
	})
	lead := "or "
	if slot.Min == 0 {
		lead = "may add "
	}
	switch {
	case len(others) == 0:
	case slot.Kind == engine.AmountSlot:
		most := others[len(others)-1]
		if slot.Min > 0 {
			lead = "up to "
		} else if len(others) > 1 {
			lead += "up to "
		}
		notes = append(notes, lead+withNote(most.Text, most.Warning))
	default:
		usual := ""
		if slot.Min > 0 {
			usual = noteOf(all[0])
		}
		var groups []string
		for _, group := range groupByNote(others) {
			groups = append(groups, textsOf(group, usual))
		}
		notes = append(notes, lead+strings.Join(groups, " or "))
	}
	if slot.Max > 1 {
		notes = append(notes, "up to "+notation.Plural(slot.Max, slot.Label))
	}
	return notes
}

// groupByNote gathers the candidates that have the same note, in the order of the first of each.
func groupByNote(candidates []engine.Candidate) (groups [][]engine.Candidate) {
	places := map[string]int{}
	for _, c := range candidates {
		at, seen := places[noteOf(c)]
		if !seen {
			at = len(groups)
			places[noteOf(c)] = at
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], c)
	}
	return groups
}

// textsOf lists candidates that have one note, and gives that unless it is the usual one.
func textsOf(group []engine.Candidate, usual string) string {
	var texts []string
	for _, c := range group {
		texts = append(texts, c.Text)
	}
	if note := noteOf(group[0]); note != usual {
		return withNote(strings.Join(texts, ", "), note)
	}
	return strings.Join(texts, ", ")
}

// answersOf returns the answers of a form that matter in a window, with only their notes and warnings.
func answersOf(form engine.Form) []engine.Example {
	if form.Examples != nil {
		return form.Examples
	}
	line, picks := form.Plainest()
	notes := []string{form.Note, form.Warning}
	for _, pick := range picks {
		notes = append(notes, pick.Warning)
	}
	return []engine.Example{{Line: line, Note: joinNotes(notes...)}}
}

// ShowAnswers lists the answers that matter in a seat's window. "moves" has them all.
func ShowAnswers(call *Call, seat int) {
	var answers []string
	for _, form := range call.Position().Menu(seat, engine.Lists{}).Forms {
		if form.Closes && call.options.OnTerminal {
			answers = append(answers, "Enter: "+form.Verb)
			continue
		}
		for _, answer := range answersOf(form) {
			answers = append(answers, withNote(answer.Line, answer.Note))
		}
	}
	if verb, found := rollingForm(call); found && call.options.OnTerminal {
		answers = slices.Insert(answers, max(0, len(answers)-1), "the faces alone: "+verb)
	}
	call.Out.Indented("  ", screen.Ask, strings.Join(answers, " | "))
}
