package shonen

import (
	"fmt"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Name(seat int) string     { return s.fighters[seat].name }
func (s *state) Alias(seat int) string    { return s.Name(seat) }
func (s *state) SideName(side int) string { return s.teams[side] }
func (s *state) Standing(seat int) bool   { return !s.fighters[seat].out }

func (s *state) Fighter(seat int) engine.Object {
	f := &s.fighters[seat]
	var limit engine.Value
	if f.limit != noLimit {
		limit = engine.Int(f.limit)
	}
	moves := make(engine.List, len(f.moves))
	for i := range moves {
		m := &f.moves[i]
		fields := engine.Object{
			engine.F("name", engine.Text(m.name)), engine.F("kind", engine.Text(moveKinds[m.kind].name)),
			engine.F("dice", engine.Int(s.dice(f, m))), engine.F("cost", engine.Int(s.cost(f, m))),
		}
		moves[i] = withAbilities(fields, m.abilities)
	}
	fields := engine.Object{
		engine.F("name", engine.Text(f.name)), engine.F("team", engine.Text(s.teams[f.side])),
		engine.F("toughness", engine.Int(f.toughness())), engine.F("endurance", engine.Int(f.endurance)),
		engine.F("escalations", engine.Int(f.held())), engine.F("escalated", engine.Int(f.fresh)),
		engine.F("debt", engine.Int(f.debt)), engine.F("out", engine.Bool(f.out)), engine.F("limit", limit),
		engine.F("dead", engine.Bool(f.dead())), engine.F("moves", moves),
	}
	return withAbilities(fields, f.abilities)
}

func (s *state) Situation(seat int) engine.Object {
	var incoming, holder engine.Value
	hurts := 0
	if b := &s.blow; s.phase == defending || s.phase == hurting {
		hurts = b.hurts
		if s.phase == defending && s.blowKind() == attack {
			hurts = s.effect(b.roll)
		}
		incoming = engine.Object{
			engine.F("kind", engine.Text(moveKinds[s.blowKind()].name)),
			engine.F("from", engine.Text(s.Name(b.actor))),
			engine.F("target", engine.Text(s.Name(b.target))),
			engine.F("move", engine.Text(s.blowMove().name)),
			engine.F("damage", engine.Int(b.damage())),
			engine.F("hurts", engine.Int(hurts)),
		}
	}
	if s.holder != nobody {
		holder = engine.Text(s.Name(s.holder))
	}
	held := s.fighters[seat].held()
	return engine.Object{
		engine.F("incoming", incoming), engine.F("hurts", engine.Int(hurts)),
		engine.F("initiative", holder), engine.F("combo", engine.Int(s.combo)),
		engine.F("fallout", s.oddsAt(held).fields()), engine.F("fallout_next", s.oddsAt(held+1).fields()),
	}
}

func (s *state) Asking() string {
	if !s.Next().Need.IsChoice() {
		return ""
	}
	return [...]string{initiative: "move", defending: "defense", hurting: "hurt"}[s.phase]
}

func (s *state) Question() string {
	step := s.Next()
	b := &s.blow
	switch {
	case step.Need == engine.Roll && s.rolling.kind == use:
		return s.rollingMoveInWords()
	case step.Need == engine.Roll:
		return s.Name(step.Seat) + "'s " + deedWords[s.rolling.kind]
	case step.Need == engine.Setup:
		return "A fight needs two teams: add a fighter, as in \"fighter Oni team=foes Club=atk6 Hide=def4\"."
	case step.Need == engine.Opening:
		return "Whoever acts first has the initiative."
	case step.Need == engine.Over:
		return s.aftermathInWords()
	case s.phase == defending:
		return fmt.Sprintf("%s may defend against %s's %s of %d (as it stands: %s).", s.Name(step.Seat),
			s.Name(b.actor), s.blowMove().name, b.roll, s.effectInWords(s.effect(b.roll)))
	case s.phase == hurting:
		return fmt.Sprintf("%s has %s to answer: escalate or succumb.", s.Name(b.target), s.effectInWords(b.hurts))
	case s.combo > 0:
		return fmt.Sprintf("%s has the initiative, and the cost to beat is %d.", s.Name(s.holder), s.combo)
	}
	return s.Name(s.holder) + " has the initiative."
}

func (s *state) rollingMoveInWords() string {
	f := &s.fighters[s.rolling.actor]
	m := &f.moves[s.rolling.n]
	if m.kind == defense {
		return fmt.Sprintf("%s's %s against %s", f.name, m.name, s.Name(s.blow.actor))
	}
	return fmt.Sprintf("%s's %s at %s", f.name, m.name, s.Name(s.rolling.target))
}

func (s *state) aftermathInWords() string {
	var owing []string
	for seat := range s.fighters {
		if s.Forced(seat) {
			owing = append(owing, s.Name(seat))
		}
	}
	if owing == nil {
		return "\"fight\" starts the next fight."
	}
	return fmt.Sprintf("Fallout is owed by %s. \"fight\" rolls it and starts the next fight.", notation.And(owing))
}

func (s *state) Summary() string {
	step := s.Next()
	switch {
	case step.Need == engine.Over:
		return "between fights"
	case step.Need == engine.Setup:
		return "set-up"
	case step.Need == engine.Opening:
		return "anyone opens"
	case s.phase == hurting:
		return fmt.Sprintf("%s, %s", s.Name(step.Seat), notation.Plural(s.blow.hurts, "hurt"))
	}
	f := &s.fighters[step.Seat]
	text := fmt.Sprintf("%s end %d", f.name, f.endurance)
	if f.debt > 0 {
		text += fmt.Sprintf(", debt %d", f.debt)
	}
	if s.phase == defending {
		return fmt.Sprintf("%s, facing %d", text, s.blow.roll)
	} else if s.combo > 0 {
		return fmt.Sprintf("%s, beat %d", text, s.combo)
	}
	return text
}

func (s *state) Board() engine.Board {
	var board engine.Board
	for _, side := range engine.Sides(s) {
		group := engine.Group{Title: s.teams[side]}
		for seat := range s.fighters {
			if s.Side(seat) == side {
				group.Pieces = append(group.Pieces, s.piece(seat))
			}
		}
		board.Groups = append(board.Groups, group)
	}
	board.Notes = []string{s.Question()}
	if s.phase == defending || s.phase == hurting {
		board.Notes = append(board.Notes, fmt.Sprintf("The cost to beat is %d.", s.combo))
	}
	if len(s.bench) > 0 {
		board.Notes = append(board.Notes, "Sitting out: "+notation.And(s.allNames()[len(s.fighters):])+".")
	}
	return board
}

func (s *state) piece(seat int) engine.Piece {
	f := &s.fighters[seat]
	escalations := engine.Cell{Label: "escalations", Text: strconv.Itoa(f.held())}
	const mostDrawn = 12
	for range min(f.held(), mostDrawn) {
		escalations.Dice = append(escalations.Dice, engine.Die{Sides: 6})
	}
	piece := engine.Piece{Name: f.name, Out: f.out, Active: seat == s.holder && s.phase != finished, Cells: []engine.Cell{
		{Label: "endurance", Text: strconv.Itoa(f.endurance)},
		{Label: "tough", Text: strconv.Itoa(f.toughness())},
		escalations,
		s.limitCell(f),
		{Label: "debt", Text: strconv.Itoa(f.debt)},
	}}
	if s.phase == finished {
		piece.Detail = f.carriesInWords()
	} else if piece.Active {
		piece.Badges = append(piece.Badges, "initiative")
	}
	if f.hollow > 0 {
		piece.Badges = append(piece.Badges, fmt.Sprintf("%d add nothing", f.hollow))
	}
	piece.Badges = append(piece.Badges, abilityNames(f.abilities)...)
	return piece
}

// limitCell shows how near a fighter is to falling: this fight's escalations against the most that they will take.
func (s *state) limitCell(f *fighter) engine.Cell {
	cell := engine.Cell{Label: "limit"}
	most := f.fresh + s.mostHeld - f.held()
	if f.limit != noLimit {
		most = min(most, f.limit)
	} else if s.mostHeld == maxEscalations {
		return cell
	}
	cell.Text = fmt.Sprintf("%d of %d", f.fresh, most)
	if most > 0 {
		cell.Value = min(f.fresh, most)
		cell.Max = most
	}
	return cell
}

func (f *fighter) carriesInWords() string {
	if f.sitsOut && !f.leaves && !f.dead() {
		return "will sit out; " + f.falloutInWords()
	}
	return f.falloutInWords()
}

func (f *fighter) falloutInWords() string {
	kind, owes := f.owes()
	switch {
	case f.leaves:
		return "leaves"
	case f.dead():
		return "dead"
	case f.newcomer:
		return "joins the next fight"
	case owes && kind == fallout:
		return fmt.Sprintf("owes %dd6 of fallout", f.held())
	case f.scar > 0:
		return fmt.Sprintf("scarred: starts the next fight with toughness %d", f.base)
	case bandOf(f.fallout) == 0:
		return "carries nothing"
	}
	return bands[bandOf(f.fallout)].text
}
