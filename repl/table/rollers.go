package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Rollers says who rolls real dice. The zero value leaves them all to bout.
type Rollers struct {
	Manual bool
	Only   []string // the fighters and teams that do; none for everyone
}

// ParseRollers reads "auto", "manual", or "manual" with names.
func ParseRollers(text string) (Rollers, error) {
	usage := fmt.Errorf("got %q, want auto, manual, or manual with a fighter or a team", text)
	text = strings.TrimSpace(text)
	end := strings.IndexAny(text+" ", " \t=:")
	mode := strings.ToLower(text[:end])
	names := strings.TrimLeft(text[end:], " \t=:")
	if mode != "manual" && (mode != "auto" || names != "") {
		return Rollers{}, usage
	}
	r := Rollers{Manual: mode == "manual"}
	line, err := notation.Parse("manual " + strings.ReplaceAll(names, ",", " "))
	if err != nil || len(line.Clauses) != 1 {
		return Rollers{}, usage
	}
	for _, name := range line.Clauses[0].Args[1:] {
		if !name.IsName() {
			return Rollers{}, usage
		}
		r.Only = append(r.Only, name.Text)
	}
	return r, nil
}

// String returns what ParseRollers reads, which is also the value of the Dice tag.
func (r Rollers) String() string {
	if !r.Manual {
		return "auto"
	}
	words := []string{"manual"}
	for _, name := range r.Only {
		words = append(words, notation.Quote(name))
	}
	return strings.Join(words, " ")
}

// Includes reports whether a seat's dice are asked for.
func (r Rollers) Includes(p engine.Position, seat int) bool {
	names := func(name string) bool { return slices.Contains(engine.Holders(p, name), seat) }
	return r.Manual && (len(r.Only) == 0 || slices.ContainsFunc(r.Only, names))
}
