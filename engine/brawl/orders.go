package brawl

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// The canonical words of standing orders.
const (
	neverBlock      = "never-block"
	blockFrom       = "block-from-" // and the least damage
	keepLastClarity = "keep-last-clarity"
	neverBoost      = "never-boost"
	neverKeep       = "never-keep"
	alwaysKeep      = "always-keep"
)

// orderSpellings holds the ways to say each order that has no number, without the words in orderFillers.
var orderSpellings = map[string][]string{
	neverBlock:      {"never block", "block never", "block nothing", "take all", "take everything", "always take"},
	blockFrom + "1": {"always block", "block always", "block all", "block everything", "block"},
	keepLastClarity: {
		"keep last clarity", "keep last", "keep clarity", "keep one clarity", "keep 1 clarity",
		"never spend last clarity", "never spend last", "never use last clarity",
	},
	neverBoost: {"never boost", "boost never", "always land"},
	neverKeep:  {"never keep", "never keep meter", "keep never", "keep nothing", "never meter", "always refill"},
	alwaysKeep: {"always keep", "always keep meter", "keep always", "keep meter", "keep all"},
}

var (
	orderFillers  = []string{"the", "a", "my", "his", "her", "their", "die", "dice", "damage", "only", "do"}
	orderSynonyms = map[string]string{
		"no": "never", "not": "never", "don't": "never", "dont": "never", "save": "keep", "hold": "keep",
		"blocks": "block", "blocking": "block", "boosts": "boost", "boosting": "boost", "keeps": "keep",
	}
	blockFromSpelling = regexp.MustCompile(
		`^block (from |at |at least |on |>= ?|over |above |> ?)?(\d+)(\+| or more| up)?$`)
)

var orderForms = []engine.Option{
	{Text: "never block", Note: "takes every strike as it comes"},
	{Text: "block from 3", Note: "blocks, a die at a time, while 3 damage or more is coming"},
	{Text: "keep the last Clarity die", Note: "no order spends it, and nobody is asked about it alone"},
	{Text: "never boost", Note: "lands every hit, unless it could Kick or shift"},
	{Text: "never keep the Meter", Note: "lets the Meter go at each refill"},
	{Text: "always keep the Meter", Note: "keeps all of it, unless that would leave no Fury"},
}

func addOrder(p engine.Position, seat int, orders []string, text string) ([]string, error) {
	s := stateOf(p)
	if f := &s.fighters[seat]; !f.isHero() {
		return nil, fmt.Errorf("%s is a goon, and only heroes take standing orders", f.name)
	}
	order, err := readOrder(text)
	if err != nil {
		return nil, err
	}
	kept := slices.DeleteFunc(slices.Clone(orders), func(old string) bool { return subjectOf(old) == subjectOf(order) })
	return append(kept, order), nil
}

// readOrder returns the canonical word for an order.
func readOrder(text string) (string, error) {
	plain := plainOrder(text)
	for order, spellings := range orderSpellings {
		if slices.Contains(spellings, plain) {
			return order, nil
		}
	}
	parts := blockFromSpelling.FindStringSubmatch(plain)
	if parts == nil {
		var forms []string
		for _, form := range orderForms {
			forms = append(forms, strconv.Quote(form.Text))
		}
		return "", fmt.Errorf("there is no order %q; want %s", text, notation.Or(forms))
	}
	least, err := strconv.Atoi(parts[2])
	if slices.Contains([]string{"over", "above", ">"}, strings.TrimSpace(parts[1])) {
		least++
	}
	if err != nil || least < 1 || least > maxHP {
		return "", fmt.Errorf("got %q, want a damage from 1 to %d to block from", text, maxHP)
	}
	return blockFrom + strconv.Itoa(least), nil
}

// plainOrder returns an order in lower case, with one word for each meaning and none that add nothing.
func plainOrder(text string) string {
	var words []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(notation.Fold(text), "-", " ")) {
		if synonym, ok := orderSynonyms[word]; ok {
			word = synonym
		}
		if !slices.Contains(orderFillers, word) {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

// subjectOf returns the same text for orders that contradict each other.
func subjectOf(order string) string {
	switch {
	case strings.HasPrefix(order, blockFrom):
		return neverBlock
	case order == alwaysKeep:
		return neverKeep
	}
	return order
}
