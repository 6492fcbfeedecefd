package duel

import (
	"reflect"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A card is a place in the catalog. Cards are added at the end and never removed, so a place keeps its meaning.
type card uint8

const (
	maxCards      = 30
	noCard   card = maxCards
)

// A design is what a card is and does.
type design struct {
	code, name string
	short      string // the name's first word, or all of it where that word has another meaning
	attack     bool
	weakTo     [maxCards]bool
	own, other int // the steps that the dice take when it succeeds
	needs      int // the roll from which it succeeds whatever the other rolled; 0 if the higher roll succeeds
	tie        tieRule
	bonus      int      // added to its roll
	uses       int      // how often a seat can play it in a fight; 0 for no limit
	costs      int      // the charge that it needs and spends
	abilities  []string // held in a round in which it is played
}

// isFree reports whether the card can be played in every round.
func (c *design) isFree() bool { return c.uses == 0 && c.costs == 0 }

// A tieRule is what a card asks for when the rolls are equal. See breakTie.
type tieRule uint8

const (
	tieBoth tieRule = iota
	tieReroll
	tieWin
	tieLose
)

var tieRules = []string{tieBoth: "both", tieReroll: "reroll", tieWin: "win", tieLose: "lose"}

// A catalog is all the cards that are defined. It never changes once a state has it.
type catalog struct {
	cards []design
	size  card
	key   string // equal for catalogs that play alike
}

// builtIn defines the published game's cards. Each names only those above it.
const builtIn = `define card FS attack name="Fast Strike" own=+1 tie=both
define card HS attack name="Heavy Strike" weak=FS own=+2 other=-1 tie=both
define card DG defense name=Dodge own=-1 other=-1 needs=3
define card TH attack name=Throw weak=FS,HS other=-1 tie=reroll
define card BL defense name=Block weak=TH beats=FS,HS own=+1 other=-1 tie=win`

// playingCards stand for the built-in cards at a table, in the same order.
var playingCards = [...]struct{ rank, name string }{
	{"2", "two"}, {"A", "ace"}, {"J", "jack"}, {"Q", "queen"}, {"K", "king"},
}

var standard = standardCatalog()

func standardCatalog() *catalog {
	d := new(catalog)
	for text := range strings.SplitSeq(builtIn, "\n") {
		line, err := notation.Parse(text)
		if err == nil {
			d, _, err = d.with(&engine.Args{Rest: line.Clauses[0].Args[2:]}, nil)
		}
		if err != nil {
			panic(err) // The text is a constant.
		}
	}
	return d
}

// equals reports whether two catalogs define every card alike.
func (d *catalog) equals(other *catalog) bool { return reflect.DeepEqual(d, other) }

// rank returns the playing card that stands for a card, or "" for one that a record added.
func (c card) rank() string {
	if int(c) >= len(playingCards) {
		return ""
	}
	return playingCards[c].rank
}

// findCode returns the card with exactly this code, or noCard.
func (d *catalog) findCode(word string) card {
	for c := range d.size {
		code := d.cards[c].code
		// Scripts look a card up in every round, and the first letter is quicker to compare than the whole.
		if len(word) == len(code) && word[0] == code[0] && word == code {
			return c
		}
	}
	return noCard
}

// findCard returns the card that a word means, or noCard.
func (d *catalog) findCard(word string) card {
	if c := d.findCode(word); c != noCard {
		return c
	}
	for c := range d.size {
		if d.isCalled(c, word) || notation.Same(d.cards[c].short, word) {
			return c
		}
	}
	return noCard
}

// isCalled reports whether a word is a card's code, its whole name or its playing card.
func (d *catalog) isCalled(c card, word string) bool {
	if notation.Same(d.cards[c].code, word) || notation.Same(d.cards[c].name, word) {
		return true
	}
	return c.rank() != "" && (notation.Same(c.rank(), word) || notation.Same(playingCards[c].name, word))
}

// calledBy returns a card other than except that is called by a word, or noCard.
func (d *catalog) calledBy(word string, except card) card {
	for c := range d.size {
		if c != except && d.isCalled(c, word) {
			return c
		}
	}
	return noCard
}

// derive fills in what follows from the definitions: the short names and the key.
func (d *catalog) derive() {
	var key []byte
	var shorts []string
	for c := range d.size {
		own := &d.cards[c]
		own.short, _, _ = strings.Cut(own.name, " ")
		isTaken := d.calledBy(own.short, c) != noCard || notation.Exact(own.short, shorts) >= 0
		if isTaken || notation.CheckName(notation.Name(own.short), takenWords) != nil {
			own.short = own.name
		}
		shorts = append(shorts, own.short)

		weakBits := 0
		for against, isWeak := range own.weakTo {
			weakBits |= oneIf(isWeak) << against
		}
		key = engine.AppendKey(key, oneIf(own.attack), weakBits, own.own, own.other, own.needs, int(own.tie))
		key = engine.AppendKey(key, own.bonus, own.uses, own.costs)
	}
	d.key = string(key)
}

// weakTo returns the cards against which c rolls two dice.
func (d *catalog) weakTo(c card) []card {
	return slices.DeleteFunc(d.all(), func(other card) bool { return !d.cards[c].weakTo[other] })
}

// beats returns the cards that are weak to c.
func (d *catalog) beats(c card) []card {
	return slices.DeleteFunc(d.all(), func(other card) bool { return !d.cards[other].weakTo[c] })
}

func (d *catalog) all() []card {
	var all []card
	for c := range d.size {
		all = append(all, c)
	}
	return all
}

func (d *catalog) codes() []string { return d.codesOf(d.all()) }

func (d *catalog) codesOf(cards []card) []string {
	var codes []string
	for _, c := range cards {
		codes = append(codes, d.cards[c].code)
	}
	return codes
}

func (d *catalog) namesOf(cards []card) []string {
	var names []string
	for _, c := range cards {
		names = append(names, d.cards[c].name)
	}
	return names
}

// figures names what a simulation measures: how often each card is played.
func (d *catalog) figures() []string {
	var figures []string
	for c := range d.size {
		figures = append(figures, d.cards[c].name+" played")
	}
	return figures
}
