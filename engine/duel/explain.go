package duel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// statement returns a card's definition but for its abilities. It leaves a meeting with a card that was added later
// to that card's statement, so that the statements can be read in order.
func (d *catalog) statement(c card) notation.Clause {
	own := &d.cards[c]
	list := func(key string, cards []card) notation.Arg {
		cards = slices.DeleteFunc(cards, func(other card) bool { return other > c && other >= standard.size })
		if len(cards) == 0 {
			return notation.Set(key, "none")
		}
		return notation.Set(key, strings.Join(d.codesOf(cards), ","))
	}
	step := func(key string, steps int) notation.Arg {
		if steps == 0 {
			return engine.IntSetting(key, 0)
		}
		return notation.Set(key, fmt.Sprintf("%+d", steps))
	}
	statement := notation.Say("define", notation.Name(cardSort), notation.Name(own.code), notation.Name(own.typeName()),
		notation.Set("name", own.name), list("weak", d.weakTo(c)), list("beats", d.beats(c)),
		step("own", own.own), step("other", own.other),
		engine.IntSetting("needs", own.needs), notation.Set("tie", tieRules[own.tie]))
	if own.bonus != 0 {
		statement.Add(define.Signed("bonus", own.bonus))
	}
	if own.uses > 0 {
		statement.Add(engine.IntSetting("uses", own.uses))
	}
	if own.costs > 0 {
		statement.Add(engine.IntSetting("costs", own.costs))
	}
	return statement
}

func (c *design) typeName() string {
	if c.attack {
		return "attack"
	}
	return "defense"
}

// isDodge reports whether the published game's words for the Dodge suit a defense.
func (c *design) isDodge() bool { return c.needs > 0 && c.name == "Dodge" }

// verb says what a card does when it succeeds.
func (c *design) verb() string {
	switch {
	case c.attack:
		return "connects"
	case c.isDodge():
		return "dodges"
	case c.needs > 0:
		return "defends with " + c.name
	}
	return "blocks"
}

// meaning explains all of a card.
func (d *catalog) meaning(c card) string {
	text := d.legend(c)
	if beaten := d.namesOf(d.beats(c)); beaten != nil {
		text += " Weak to it: " + notation.And(beaten) + "."
	}
	if own := &d.cards[c]; own.tie == own.usualTie() && own.needs == 0 {
		text += " " + own.tieInWords()
	}
	return text
}

// legend explains a card to someone who has not read the rules.
func (d *catalog) legend(c card) string {
	own := &d.cards[c]
	steps := own.stepsInWords()
	andSteps := ", and " + steps
	if strings.Contains(steps, " and ") {
		andSteps = ", " + steps
	}
	var text string
	switch {
	case own.attack && own.needs > 0:
		text = fmt.Sprintf("An attack that connects on %d or more", own.needs) + andSteps
	case own.attack:
		text = "An attack that " + steps
	case own.isDodge():
		text = fmt.Sprintf("Escapes any attack on %d or more", own.needs) + andSteps
	case own.needs > 0:
		text = fmt.Sprintf("Stops any attack on %d or more", own.needs) + andSteps
	default:
		text = "Stops an attack" + andSteps
	}
	if weak := d.namesOf(d.weakTo(c)); weak != nil {
		text += "; weak to " + notation.And(weak)
	}
	for _, extra := range own.extrasInWords() {
		text += "; " + extra
	}
	if own.tie != own.usualTie() {
		return text + ". " + own.tieInWords()
	}
	return text + "."
}

// extrasInWords words what no built-in card has.
func (c *design) extrasInWords() (extras []string) {
	if c.bonus != 0 {
		extras = append(extras, fmt.Sprintf("%+d to its roll", c.bonus))
	}
	if c.uses > 0 {
		extras = append(extras, notation.Plural(c.uses, "use")+" in a fight")
	}
	if c.costs > 0 {
		extras = append(extras, fmt.Sprintf("costs %d charge", c.costs))
	}
	if c.abilities != nil {
		extras = append(extras, "with "+notation.And(c.abilities))
	}
	return extras
}

func (c *design) tieInWords() string {
	return [...]string{
		tieBoth:   "On equal rolls, two such attacks both connect.",
		tieReroll: "Equal rolls are rolled again, unless one card is weak.",
		tieWin:    "It wins on equal rolls, unless it is weak.",
		tieLose:   "It loses on equal rolls.",
	}[c.tie]
}

func (c *design) stepsInWords() string {
	switch {
	case c.own == 0 && c.other == 0:
		return "changes neither die"
	case c.own == c.other:
		return stepInWords(c.own, "both dice")
	case c.other == 0:
		return stepInWords(c.own, "your die")
	case c.own == 0:
		return stepInWords(c.other, "their die")
	}
	return stepInWords(c.own, "your die") + " and " + stepInWords(c.other, "theirs")
}

func stepInWords(steps int, die string) string {
	times := [maxStep + 1]string{2: " twice", 3: " three times", 4: " four times", 5: " five times"}
	if steps < 0 {
		return "shrinks " + die + times[-steps]
	}
	return "grows " + die + times[steps]
}

// effectInWords says briefly what a card does, for the list of moves.
func (d *catalog) effectInWords(c card) string {
	own := &d.cards[c]
	var steps []string
	if own.own != 0 {
		steps = append(steps, fmt.Sprintf("own die %+d", own.own))
	}
	if own.other != 0 {
		steps = append(steps, fmt.Sprintf("theirs %+d", own.other))
	}
	if steps == nil {
		steps = []string{"no steps"}
	}
	isPublished := c < standard.size && own.attack == standard.cards[c].attack && own.tie == standard.cards[c].tie
	if !isPublished {
		steps = slices.Insert(steps, 0, own.typeName())
	}
	text := own.name + ": " + strings.Join(steps, ", ")
	if own.needs > 0 {
		text += fmt.Sprintf("; needs %d or more", own.needs)
	}
	if weak := d.codesOf(d.weakTo(c)); weak != nil {
		text += "; weak to " + notation.And(weak)
	}
	if !isPublished && own.tie != own.usualTie() {
		text += [...]string{tieReroll: "; rolls a tie again", tieWin: "; wins a tie", tieLose: "; loses a tie"}[own.tie]
	}
	for _, extra := range own.extrasInWords() {
		text += "; " + extra
	}
	return text
}

// rerollsInWords says when a round has a second roll.
func (d *catalog) rerollsInWords() string {
	if d.equals(standard) {
		return "only equal Throws are rolled again"
	}
	return "the roll before them settled the round"
}

func (d *catalog) cardList() string {
	var list []string
	for _, c := range d.cards[:d.size] {
		if c.name == c.code {
			list = append(list, c.code)
		} else {
			list = append(list, c.code+" ("+c.name+")")
		}
	}
	return notation.Or(list)
}
