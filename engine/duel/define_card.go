package duel

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

const (
	maxStep       = len(ladder) - 1
	maxBonus      = 10
	maxUses       = 9
	maxCharge     = 9
	maxNameWords  = 4
	maxNameLength = 30
)

var (
	codeForm = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]{1,11}$`)
	nameWord = regexp.MustCompile(`^\pL[\pL\pM\pN'-]*$`)
	// takenWords mean something else wherever a card's code or name can stand.
	takenWords = []string{"fight", "define", "card", "p1", "p2", "player", "none", "null", "attack", "defense"}
)

// with reads what follows "define card", given the names of the abilities.
// It returns the catalog with that card, and the statement in canonical form.
func (d *catalog) with(args *engine.Args, abilities []string) (*catalog, notation.Clause, error) {
	var none notation.Clause
	code, err := args.NewName("the card's code, such as XX", takenWords)
	if err != nil {
		return nil, none, err
	}
	if err := checkCodeIsOneWord(code, args.Rest); err != nil {
		return nil, none, err
	}
	edited := draft{catalog: *d, abilities: abilities}
	edited.cards = slices.Clone(d.cards)
	if err := edited.open(code); err != nil {
		return nil, none, err
	}
	settings, err := define.Read(args, edited.settings())
	if err != nil {
		return nil, none, err
	}
	if err := edited.finish(args.End); err != nil {
		return nil, none, err
	}
	written := notation.Say("define", notation.Name(cardSort), notation.Name(edited.design.code))
	written.Add(settings...)
	return &edited.catalog, written, nil
}

// checkCodeIsOneWord catches a card's name in the place of its code, as in "define card Spin Kick attack".
func checkCodeIsOneWord(code notation.Arg, rest []notation.Arg) error {
	blank := draft{design: new(design)}
	keys := define.Keys(blank.settings())
	words := strings.Fields(code.Text)
	for _, arg := range rest {
		if arg.Kind != notation.Word || notation.Exact(arg.Text, keys) >= 0 || notation.Closest(arg.Text, keys) != "" {
			break
		}
		words = append(words, arg.Text)
	}
	if len(words) < 2 {
		return nil
	}
	return notation.Errorf(notation.Invalid, code.At, "a card's code is one word, followed by settings (%s); "+
		"a name goes in name=, as in: define card XX attack name=%q",
		strings.Join(keys, ", "), strings.Join(words, " "))
}

// A draft is a copy of a catalog in which one statement is changing one card.
type draft struct {
	catalog
	abilities []string // those that are defined
	card      card
	design    *design // the card's, in this copy
	isNew     bool
	wasAttack bool
	typeGiven bool
	tieGiven  *notation.Arg // nil if the statement has no tie=
	selfWeak  bool          // weak= or beats= has named the card itself
}

// open finds the card with a code, or adds a blank one.
func (d *draft) open(word notation.Arg) error {
	code := strings.ToUpper(word.Text)
	d.card = d.findCode(code)
	d.isNew = d.card == noCard
	if d.isNew {
		if c := d.findCard(code); c != noCard {
			return engine.Illegal(word.At, "%q already means %s: to change that card, write define card %[2]s",
				word.Text, d.cards[c].code)
		}
		if !codeForm.MatchString(word.Text) {
			return notation.Unexpected(word,
				"a code of 2 to 12 letters and digits that starts with a letter, such as XX")
		}
		if d.size == maxCards {
			return engine.Illegal(word.At, "a record holds at most %d cards: that is the limit", maxCards)
		}
		d.card = d.size
		d.size++
		d.cards = append(d.cards, design{code: code, name: code})
	}
	d.design = &d.cards[d.card]
	d.wasAttack = d.design.attack
	return nil
}

func (d *draft) settings() []define.Setting {
	return []define.Setting{
		d.typeSetting("attack"),
		d.typeSetting("defense"),
		{Key: "name", Read: d.readName},
		d.cardsSetting("weak", func(cards []int) {
			for other := range d.size {
				d.setWeak(d.card, other, slices.Contains(cards, int(other)))
			}
		}),
		d.cardsSetting("beats", func(cards []int) {
			for other := range d.size {
				d.setWeak(other, d.card, slices.Contains(cards, int(other)))
			}
		}),
		define.Change("own", &d.design.own, maxStep),
		define.Change("other", &d.design.other, maxStep),
		define.Count("needs", &d.design.needs, 0, ladder[len(ladder)-1]),
		{Key: "tie", Read: d.readTie},
		define.Change("bonus", &d.design.bonus, maxBonus),
		define.Count("uses", &d.design.uses, 0, maxUses),
		define.Count("costs", &d.design.costs, 0, maxCharge),
		ability.ListSetting(&d.design.abilities, d.abilities),
	}
}

// cardsSetting is a list of cards, each called anything that a round takes. It is written with their codes.
func (d *catalog) cardsSetting(key string, chosen func(cards []int)) define.Setting {
	setting := define.SomeOf(key, d.codes(), chosen)
	readCodes := setting.Read
	setting.Read = func(arg notation.Arg) (notation.Arg, error) {
		words := strings.Split(arg.Value, ",")
		for i, word := range words {
			word = strings.TrimSpace(word)
			c := d.findCard(word)
			if word != "" && c != noCard {
				words[i] = d.cards[c].code
			}
		}
		arg.Value = strings.Join(words, ",")
		return readCodes(arg)
	}
	return setting
}

// setWeak sets one weakness. A card's weakness to itself belongs to both weak= and beats=, and either can give it.
func (d *draft) setWeak(c, against card, isWeak bool) {
	if c == against {
		d.selfWeak = d.selfWeak || isWeak
		isWeak = d.selfWeak
	}
	d.cards[c].weakTo[against] = isWeak
}

func (d *draft) typeSetting(word string) define.Setting {
	return define.Setting{Key: word, Read: func(arg notation.Arg) (notation.Arg, error) {
		if arg.Kind != notation.Word {
			return arg, notation.Unexpected(arg, "attack or defense, without a value")
		}
		if d.typeGiven {
			return arg, notation.Errorf(notation.Ambiguous, arg.At, "a card is an attack or a defense, not both")
		}
		d.typeGiven = true
		d.design.attack = word == "attack"
		return notation.Name(word), nil
	}}
}

func (d *draft) readTie(arg notation.Arg) (notation.Arg, error) {
	d.tieGiven = &arg
	return define.OneOf("tie", tieRules, func(i int) { d.design.tie = tieRule(i) }).Read(arg)
}

// readName takes only a name that can be typed in a round without quotes.
func (d *draft) readName(arg notation.Arg) (notation.Arg, error) {
	words := strings.Fields(arg.Value)
	name := strings.Join(words, " ")
	if err := notation.CheckName(notation.Arg{Text: name, At: arg.At}, takenWords); err != nil {
		return arg, err
	}
	isOdd := func(word string) bool { return !nameWord.MatchString(word) }
	if len(words) > maxNameWords || utf8.RuneCountInString(name) > maxNameLength || slices.ContainsFunc(words, isOdd) {
		return arg, engine.Illegal(arg.At, "got %s, want a name of at most %d words and %d characters, "+
			"each word starting with a letter and without signs", arg, maxNameWords, maxNameLength)
	}
	if !readsAsName(name) {
		return arg, engine.Illegal(arg.At, "%q cannot be a name: part of it reads as a player, dice or \"vs\"", name)
	}
	if c := d.calledBy(name, d.card); c != noCard {
		return arg, engine.Illegal(arg.At, "%q already means %s: give this card a name of its own",
			name, d.cards[c].code)
	}
	d.design.name = name
	return notation.Set("name", name), nil
}

// readsAsName reports whether notation takes every word of a name as a plain word, and none as a seat.
func readsAsName(name string) bool {
	line, err := notation.Parse("P1 " + name)
	if err != nil || len(line.Clauses) != 1 {
		return false
	}
	return !slices.ContainsFunc(line.Clauses[0].Args[1:], func(word notation.Arg) bool {
		return word.Kind != notation.Word || word.Is("P1") || word.Is("P2")
	})
}

// finish checks the settings against each other, and gives a card of a new type that type's usual tie.
func (d *draft) finish(end int) error {
	if d.isNew && !d.typeGiven {
		return notation.Errorf(notation.Invalid, end, "%s is a new card, so say whether it is an attack or a defense; "+
			"the cards so far are %s", d.design.code, notation.And(d.codes()[:d.card]))
	}
	if d.tieGiven == nil && (d.isNew || d.design.attack != d.wasAttack) {
		d.design.tie = d.design.usualTie()
	}
	if d.tieGiven != nil && !d.design.attack && d.design.tie == tieBoth {
		return engine.Illegal(d.tieGiven.At, "tie cannot be \"both\" for a defense, which never connects; want %s",
			notation.Or(tieRules[tieReroll:]))
	}
	d.derive()
	return nil
}

func (c *design) usualTie() tieRule {
	if c.attack {
		return tieBoth
	}
	return tieWin
}
