package brawl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (vw viewer) board() engine.Board {
	party := engine.Group{Title: "heroes"}
	for seat := range vw.s.fighters {
		if vw.s.fighters[seat].isHero() {
			party.Pieces = append(party.Pieces, vw.heroPiece(seat))
		}
	}
	board := engine.Board{Groups: []engine.Group{party, {Title: "goons", Pieces: vw.crowdPieces()}}}
	board.Groups = slices.DeleteFunc(board.Groups, func(g engine.Group) bool { return g.Pieces == nil })
	var field []string
	items := vw.lying()
	slices.Sort(items)
	for _, item := range slices.Compact(slices.Clone(items)) {
		same := slices.DeleteFunc(slices.Clone(items), func(other string) bool { return other != item })
		field = append(field, several(item, len(same)))
	}
	for _, prop := range vw.s.props {
		if prop.hp > 0 {
			field = append(field, fmt.Sprintf("%s (%d HP)", prop.name, prop.hp))
		}
	}
	if field != nil {
		board.Notes = append(board.Notes, "On the field: "+strings.Join(field, ", ")+".")
	}
	if len(vw.s.bench) > 0 {
		board.Notes = append(board.Notes, "Sitting out: "+vw.benchInWords()+".")
	}
	question := vw.s.Question()
	if vw.s.phase == heroesTurn && vw.s.Next().Need == engine.Choice && vw.s.fighters[vw.s.due()].hasFury() {
		// The full question goes on to list the goons, which the board has just done.
		question = vw.s.dueInWords() + " to act."
	}
	if !vw.s.betweenFights() {
		question = fmt.Sprintf("Round %d. %s", vw.s.round, question)
	}
	board.Notes = append(board.Notes, question)
	return board
}

func (vw viewer) benchInWords() string {
	var words []string
	for _, f := range vw.s.bench {
		words = append(words, fmt.Sprintf("%s (%d/%d HP)", f.name, f.hp, f.fullHP()))
	}
	return strings.Join(words, ", ")
}

func several(thing string, n int) string {
	if n == 1 {
		return thing
	}
	return fmt.Sprintf("%s x%d", thing, n)
}

func hpCell(f *fighter) engine.Cell {
	text := fmt.Sprintf("%d/%d", f.hp, f.fullHP())
	return engine.Cell{Label: "HP", Text: text, Value: f.hp, Max: max(f.hp, f.fullHP())}
}

func unrolled(n, sides int) []engine.Die { return slices.Repeat([]engine.Die{{Sides: sides}}, n) }

func (vw viewer) heroPiece(seat int) engine.Piece {
	f := &vw.s.fighters[seat]
	piece := engine.Piece{
		Name:   f.name,
		Out:    !f.standing(),
		Active: vw.s.mayChoose(seat),
		Detail: f.class.name,
		Cells: []engine.Cell{
			hpCell(f),
			{Label: "Fury", Text: poolInWords(f), Dice: append(unrolled(f.fury, 6), unrolled(f.rageDice, 4)...)},
			{Label: "Clarity", Text: fmt.Sprintf("%dd4", f.clarity), Dice: unrolled(f.clarity, 4)},
		},
	}
	if !vw.s.noMeter {
		cell := engine.Cell{Label: "Meter", Text: strings.ReplaceAll(f.meter.setting(), ",", " ")}
		for _, face := range f.meter.faces() {
			cell.Dice = append(cell.Dice, engine.Die{Sides: 6, Face: face})
		}
		piece.Cells = append(piece.Cells, cell)
	}
	if f.rage {
		piece.Badges = append(piece.Badges, "RAGE")
	}
	if f.stunned && f.standing() {
		piece.Badges = append(piece.Badges, "stunned")
	}
	if f.weapon != none {
		piece.Badges = append(piece.Badges,
			fmt.Sprintf("%s (%s)", vw.s.weapons[f.weapon].name, notation.Plural(f.uses, "use")))
	}
	for _, c := range vw.s.combos {
		if f.standing() && vw.s.phase != finished && vw.s.mayCombo(f, c) {
			piece.Badges = append(piece.Badges, c.name+" ready")
		}
	}
	return piece
}

// A goonSet is goons whose names differ only in their numbers.
type goonSet []*fighter

// goonSets sorts the goons into sets of equal likeness, the fallen last.
func (s *state) goonSets(likenessOf func(*fighter) likeness) (sets []goonSet) {
	places := map[likeness]int{}
	for i := range s.fighters {
		f := &s.fighters[i]
		if f.isHero() {
			continue
		}
		like := likenessOf(f)
		if _, seen := places[like]; !seen {
			places[like] = len(sets)
			sets = append(sets, nil)
		}
		sets[places[like]] = append(sets[places[like]], f)
	}
	slices.SortStableFunc(sets, func(a, b goonSet) int { return min(b[0].hp, 1) - min(a[0].hp, 1) })
	return sets
}

// name names the goons together, as in "Puncher1-3,7".
func (set goonSet) name() string {
	var numbers []int
	for _, f := range set {
		if f.number > 0 {
			numbers = append(numbers, f.number)
		}
	}
	return set[0].stem() + spans(numbers)
}

func (set goonSet) piece() engine.Piece {
	f := set[0]
	hp := hpCell(f)
	if slices.ContainsFunc(set, func(other *fighter) bool { return other.hp != f.hp }) {
		var each []string
		for _, goon := range set {
			each = append(each, strconv.Itoa(goon.hp))
		}
		hp = engine.Cell{Label: hp.Label, Text: fmt.Sprintf("%s of %d", strings.Join(each, ","), f.fullHP())}
	}
	piece := engine.Piece{
		Name: set.name(), Count: len(set), Out: !f.standing(), Badges: f.traits(),
		Cells: []engine.Cell{hp, {Label: "Power", Text: f.kind.power()}},
	}
	if !notation.Same(f.stem(), f.kind.name) {
		piece.Detail = f.kind.name
	}
	return piece
}

// mostCrowdRows is how many rows of goons leave room for four heroes and the notes on a screen of 24 lines.
const mostCrowdRows = 8

// crowdPieces returns one piece for each set of goons that are alike, the fallen last.
// If that makes too many, goons of a kind share a piece however hurt they are.
func (vw viewer) crowdPieces() (pieces []engine.Piece) {
	sets := vw.s.goonSets((*fighter).likeness)
	if len(sets) > mostCrowdRows {
		sets = vw.s.goonSets(func(f *fighter) likeness {
			return likeness{stem: f.stem(), kind: f.kind, hp: min(f.hp, 1)}
		})
	}
	for _, set := range sets {
		pieces = append(pieces, set.piece())
	}
	return pieces
}

func (f *fighter) traits() []string {
	if f.dead {
		return []string{"dead"}
	} else if !f.standing() {
		return nil
	}
	if f.stunned {
		return append(f.kind.traits(), "stunned")
	}
	return f.kind.traits()
}

func (g *goonKind) traits() (traits []string) {
	if g.armor > 0 {
		traits = append(traits, fmt.Sprintf("armor %d", g.armor))
	}
	if g.resilient {
		traits = append(traits, "resilient")
	}
	if g.all {
		traits = append(traits, "strikes all")
	}
	return append(traits, g.kit.names()...)
}

// spans writes rising numbers with their runs as ranges, as in "1-3,7".
func spans(numbers []int) string {
	var spans []string
	for i := 0; i < len(numbers); i++ {
		from := i
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		span := strconv.Itoa(numbers[from])
		if i > from {
			span += "-" + strconv.Itoa(numbers[i])
		}
		spans = append(spans, span)
	}
	return strings.Join(spans, ",")
}
