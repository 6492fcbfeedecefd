package duel

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

const cardSort = "card"

var sorts = []string{cardSort, deckWord, ability.AbilitySort, ability.StatusSort}

// isDefinition reports whether a statement starts with "define", and that is not a player's name.
func (r reader) isDefinition(statement []notation.Clause) bool {
	args := statement[0].Args
	if !args[0].Is("define") {
		return false
	}
	_, notAPlayer := engine.FindSeat(r.state, args[0])
	return notAPlayer != nil || len(args) > 1 && args[1].Is(cardSort) || engine.IsDefinition(statement[0])
}

// A reading is what one definition has done to the set-up.
type reading struct {
	statement notation.Clause // in canonical form
	name      string          // as it is narrated
	meaning   string
	disturbs  bool // it changes something that a fight may be using
}

// define adds a definition or changes one. A fight is played with one set of cards, so that it has one solution.
func (r reader) define(args *engine.Args) error {
	word, _ := args.Take(notation.Word)
	sort, err := define.Sort(args, sorts)
	if err != nil {
		return err
	}
	r.ownShared()
	var read reading
	switch sorts[sort] {
	case cardSort:
		read, err = r.defineCard(args)
	case deckWord:
		read, err = r.defineDeck(args)
	default:
		read, err = r.defineInBook(sorts[sort], args)
	}
	if err != nil {
		return err
	}
	if read.disturbs && r.isUnderWay() {
		return engine.Illegal(word.At, "this fight is using the deck: define %s before its first round "+
			`("fix before 1 define %s ..."), or after it is over`,
			engine.Definition{Sort: sorts[sort]}.SortInPlural(), sorts[sort])
	}
	if err := r.rearrange(word.At); err != nil {
		return err
	}
	r.hand.Declare(read.statement)
	event := engine.Event{Kind: "define", Move: read.statement.Args[2].Text, Tone: engine.Quiet}
	if sorts[sort] == cardSort && r.isLeftOut(r.findCode(event.Move)) {
		read.meaning += " It is for decks only: " + openHandLimit + "."
	}
	r.hand.Log.Tell(event, "%s: %s", read.name, read.meaning)
	return nil
}

// isUnderWay reports whether a card of this fight has been played, and the fight is not over.
func (s *state) isUnderWay() bool {
	_, faceDown := s.FaceDown()
	return s.next.Need != engine.Over && (s.round > 0 || faceDown)
}

func (r reader) defineCard(args *engine.Args) (reading, error) {
	changed, statement, err := r.with(args, ability.Names(r.book.Abilities))
	if err != nil {
		return reading{}, err
	}
	disturbs := !changed.equals(&r.catalog)
	r.catalog = *changed
	c := r.findCode(statement.Args[2].Text)
	return reading{statement: statement, name: r.cards[c].name, meaning: r.cardMeaning(c), disturbs: disturbs}, nil
}

func (r reader) defineInBook(sort string, args *engine.Args) (reading, error) {
	name, err := args.NewName("a name for the "+sort, nil)
	if err != nil {
		return reading{}, err
	}
	args.Rest = r.withCodeAfter(args.Rest)
	entry, err := language.Define(r.book, sort, name, args, r.codes())
	if err != nil {
		return reading{}, err
	}
	r.book = entry.Book
	return reading{statement: entry.Statement, name: entry.Name.Text, meaning: entry.Meaning, disturbs: entry.Revises}, nil
}

// withCodeAfter lets after= take a card by any name that a round takes.
func (d *catalog) withCodeAfter(settings []notation.Arg) []notation.Arg {
	settings = slices.Clone(settings)
	for i, setting := range settings {
		if setting.Kind != notation.Pair || !notation.Same(setting.Text, "after") || setting.Value == "" {
			continue
		}
		if c := d.findCard(setting.Value); c != noCard {
			settings[i].Value = d.cards[c].code
		}
	}
	return settings
}
