package brawl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Board() engine.Board {
	party := engine.Group{Title: "heroes"}
	for seat := range s.fighters {
		if s.fighters[seat].isHero() {
			party.Pieces = append(party.Pieces, s.heroPiece(seat))
		}
	}
	board := engine.Board{Groups: []engine.Group{party, {Title: "goons", Pieces: s.crowdPieces()}}}
	board.Groups = slices.DeleteFunc(board.Groups, func(g engine.Group) bool { return g.Pieces == nil })
	var field []string
	items := s.lying()
	slices.Sort(items)
	for _, item := range slices.Compact(slices.Clone(items)) {
		field = append(field, several(item, len(slices.DeleteFunc(slices.Clone(items), func(other string) bool { return other != item }))))
	}
	for _, prop := range s.props {
		if prop.hp > 0 {
			field = append(field, fmt.Sprintf("%s (%d HP)", prop.name, prop.hp))
		}
	}
	if field != nil {
		board.Notes = append(board.Notes, "On the field: "+strings.Join(field, ", ")+".")
	}
	if s.betweenFights() {
		board.Notes = append(board.Notes, s.Question())
	} else {
		board.Notes = append(board.Notes, fmt.Sprintf("Round %d. %s", s.round, s.Question()))
	}
	return board
}

func several(thing string, n int) string {
	if n == 1 {
		return thing
	}
	return fmt.Sprintf("%s x%d", thing, n)
}

func hpCell(f *fighter) engine.Cell {
	return engine.Cell{Label: "HP", Text: fmt.Sprintf("%d/%d", f.hp, f.fullHP()), Value: f.hp, Max: max(f.hp, f.fullHP())}
}

func unrolled(n, sides int) []engine.Die { return slices.Repeat([]engine.Die{{Sides: sides}}, n) }

func (s *state) heroPiece(seat int) engine.Piece {
	f := &s.fighters[seat]
	piece := engine.Piece{Name: f.name, Out: !f.standing(), Active: s.mayChoose(seat), Detail: f.class.name, Cells: []engine.Cell{
		hpCell(f),
		{Label: "Fury", Text: poolInWords(f), Dice: append(unrolled(f.fury, 6), unrolled(f.rageDice, 4)...)},
		{Label: "Clarity", Text: fmt.Sprintf("%dd4", f.clarity), Dice: unrolled(f.clarity, 4)},
	}}
	if !s.noMeter {
		cell := engine.Cell{Label: "Meter", Text: strings.ReplaceAll(f.meter.setting(), ",", " ")}
		for _, face := range f.meter.faces() {
			cell.Dice = append(cell.Dice, engine.Die{Sides: 6, Face: face})
		}
		piece.Cells = append(piece.Cells, cell)
	}
	if f.rage {
		piece.Badges = append(piece.Badges, "RAGE")
	}
	if f.weapon != none {
		piece.Badges = append(piece.Badges, fmt.Sprintf("%s (%s)", s.weapons[f.weapon].name, notation.Plural(f.uses, "use")))
	}
	for _, c := range s.combos {
		if f.standing() && s.phase != finished && s.mayCombo(f, c) {
			piece.Badges = append(piece.Badges, c.name+" ready")
		}
	}
	return piece
}

// crowdPieces returns one piece for each set of goons that are alike, the fallen last.
func (s *state) crowdPieces() (pieces []engine.Piece) {
	type likeness struct {
		kind *goonKind
		hp   int
		dead bool
	}
	var firsts []*fighter
	numbers := map[likeness][]int{}
	for i := range s.fighters {
		if f := &s.fighters[i]; !f.isHero() {
			like := likeness{f.kind, f.hp, f.dead}
			if numbers[like] = append(numbers[like], f.number); len(numbers[like]) == 1 {
				firsts = append(firsts, f)
			}
		}
	}
	slices.SortStableFunc(firsts, func(a, b *fighter) int { return min(b.hp, 1) - min(a.hp, 1) })
	for _, f := range firsts {
		alike := numbers[likeness{f.kind, f.hp, f.dead}]
		pieces = append(pieces, engine.Piece{
			Name: crowdName(f.kind.name, alike), Count: len(alike), Out: !f.standing(), Badges: f.traits(),
			Cells: []engine.Cell{hpCell(f), {Label: "Power", Text: f.kind.power()}},
		})
	}
	return pieces
}

func (f *fighter) traits() []string {
	if f.dead {
		return []string{"dead"}
	} else if !f.standing() {
		return nil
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
	return traits
}

// crowdName names goons of one kind together, as in "Puncher1-3,7".
func crowdName(kind string, numbers []int) string { return title(kind) + spans(numbers) }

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
