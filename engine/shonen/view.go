package shonen

import (
	"fmt"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Name(seat int) string     { return s.fighters[seat].name }
func (s *state) Alias(seat int) string    { return s.Name(seat) }
func (s *state) Origin(seat int) string   { return s.renames.Origin(s.Name(seat)) }
func (s *state) SideName(side int) string { return s.teams[side] }
func (s *state) Standing(seat int) bool   { return !s.fighters[seat].out }

func (s *state) Fighter(seat int) engine.Object   { return view{s}.fighter(seat) }
func (s *state) Situation(seat int) engine.Object { return view{s}.situation(seat) }
func (s *state) Question() string                 { return view{s}.question() }
func (s *state) Summary() string                  { return view{s}.summary() }
func (s *state) Board() engine.Board              { return view{s}.board() }

// Sheet implements engine.Sheeter.
func (s *state) Sheet(seat int) [][2]string {
	return view{s}.sheet(seat)
}

// A view puts a position into words, fields and pictures. It changes nothing.
type view struct{ *state }

func (v view) fighter(seat int) engine.Object {
	f := &v.fighters[seat]
	var limit engine.Value
	if f.limit != noLimit {
		limit = engine.Int(f.limit)
	}
	moves := make(engine.List, len(f.moves))
	for i := range moves {
		m := &f.moves[i]
		fields := engine.Object{
			engine.F("name", engine.Text(m.name)), engine.F("kind", engine.Text(moveKinds[m.kind].name)),
			engine.F("dice", engine.Int(v.dice(f, m))), engine.F("cost", engine.Int(v.cost(f, m))),
		}
		moves[i] = withAbilities(fields, m.abilities)
	}
	fields := engine.Object{
		engine.F("name", engine.Text(f.name)), engine.F("team", engine.Text(v.teams[f.side])),
		engine.F("toughness", engine.Int(f.toughness())), engine.F("endurance", engine.Int(f.endurance)),
		engine.F("escalations", engine.Int(f.held())), engine.F("escalated", engine.Int(f.fresh)),
		engine.F("debt", engine.Int(f.debt)), engine.F("out", engine.Bool(f.out)), engine.F("limit", limit),
		engine.F("dead", engine.Bool(f.dead())), engine.F("moves", moves),
	}
	return withAbilities(fields, f.abilities)
}

func (v view) situation(seat int) engine.Object {
	var incoming, holder engine.Value
	hurts := 0
	if b := &v.blow; v.phase == defending || v.phase == hurting {
		hurts = b.hurts
		if v.phase == defending && v.blowKind() == attack {
			hurts = v.effect(b.roll)
		}
		incoming = engine.Object{
			engine.F("kind", engine.Text(moveKinds[v.blowKind()].name)),
			engine.F("from", engine.Text(v.Name(b.actor))),
			engine.F("target", engine.Text(v.Name(b.target))),
			engine.F("move", engine.Text(v.blowMove().name)),
			engine.F("damage", engine.Int(b.damage())),
			engine.F("hurts", engine.Int(hurts)),
		}
	}
	if v.holder != nobody {
		holder = engine.Text(v.Name(v.holder))
	}
	held := v.fighters[seat].held()
	return engine.Object{
		engine.F("incoming", incoming), engine.F("hurts", engine.Int(hurts)),
		engine.F("initiative", holder), engine.F("combo", engine.Int(v.combo)),
		engine.F("fallout", v.oddsAt(held).fields()), engine.F("fallout_next", v.oddsAt(held+1).fields()),
	}
}

func (s *state) Asking() string {
	if !s.Next().Need.IsChoice() {
		return ""
	}
	return [...]string{initiative: "move", defending: "defense", hurting: "hurt"}[s.phase]
}

func (v view) question() string {
	step := v.Next()
	b := &v.blow
	switch {
	case step.Need == engine.Roll && v.rolling.kind == use:
		return v.rollingMoveInWords()
	case step.Need == engine.Roll:
		return v.Name(step.Seat) + "'s " + deedWords[v.rolling.kind]
	case step.Need == engine.Setup:
		return "A fight needs two teams: add a fighter, as in \"fighter Oni team=foes Club=atk6 Hide=def4\"."
	case step.Need == engine.Opening:
		return "Whoever acts first has the initiative."
	case step.Need == engine.Over:
		return v.aftermathInWords()
	case v.phase == defending:
		return fmt.Sprintf("%s may defend against %s's %s of %d (as it stands: %s).", v.Name(step.Seat),
			v.Name(b.actor), v.blowMove().name, b.roll, v.effectInWords(v.effect(b.roll)))
	case v.phase == hurting:
		return fmt.Sprintf("%s has %s to answer: escalate or succumb.", v.Name(b.target), v.effectInWords(b.hurts))
	case v.combo > 0:
		return fmt.Sprintf("%s has the initiative, and the cost to beat is %d.", v.Name(v.holder), v.combo)
	}
	return v.Name(v.holder) + " has the initiative."
}

func (v view) rollingMoveInWords() string {
	f := &v.fighters[v.rolling.actor]
	m := &f.moves[v.rolling.n]
	if m.kind == defense {
		return fmt.Sprintf("%s's %s against %s", f.name, m.name, v.Name(v.blow.actor))
	}
	return fmt.Sprintf("%s's %s at %s", f.name, m.name, v.Name(v.rolling.target))
}

func (v view) aftermathInWords() string {
	var owing []string
	for seat := range v.fighters {
		if v.Forced(seat) {
			owing = append(owing, v.Name(seat))
		}
	}
	if owing == nil {
		return "\"fight\" starts the next fight."
	}
	return fmt.Sprintf("Fallout is owed by %s. \"fight\" rolls it and starts the next fight.", notation.And(owing))
}

func (v view) summary() string {
	step := v.Next()
	switch {
	case step.Need == engine.Over:
		return "between fights"
	case step.Need == engine.Setup:
		return "set-up"
	case step.Need == engine.Opening:
		return "anyone opens"
	case v.phase == hurting:
		return fmt.Sprintf("%s, %s", v.Name(step.Seat), notation.Plural(v.blow.hurts, "hurt"))
	}
	f := &v.fighters[step.Seat]
	text := fmt.Sprintf("%s end %d", f.name, f.endurance)
	if f.debt > 0 {
		text += fmt.Sprintf(", debt %d", f.debt)
	}
	if v.phase == defending {
		return fmt.Sprintf("%s, facing %d", text, v.blow.roll)
	} else if v.combo > 0 {
		return fmt.Sprintf("%s, beat %d", text, v.combo)
	}
	return text
}

func (v view) board() engine.Board {
	var board engine.Board
	for _, side := range engine.Sides(v.state) {
		group := engine.Group{Title: v.teams[side]}
		for seat := range v.fighters {
			if v.Side(seat) == side {
				group.Pieces = append(group.Pieces, v.piece(seat))
			}
		}
		board.Groups = append(board.Groups, group)
	}
	board.Notes = []string{v.Question()}
	if v.phase == defending || v.phase == hurting {
		board.Notes = append(board.Notes, fmt.Sprintf("The cost to beat is %d.", v.combo))
	}
	if len(v.bench) > 0 {
		board.Notes = append(board.Notes, "Sitting out: "+notation.And(v.allNames()[len(v.fighters):])+".")
	}
	return board
}

func (v view) piece(seat int) engine.Piece {
	f := &v.fighters[seat]
	escalations := engine.Cell{Label: "escalations", Text: strconv.Itoa(f.held())}
	const mostDrawn = 12
	for range min(f.held(), mostDrawn) {
		escalations.Dice = append(escalations.Dice, engine.Die{Sides: 6})
	}
	active := seat == v.holder && v.phase != finished
	piece := engine.Piece{Name: f.name, Out: f.out, Active: active, Cells: []engine.Cell{
		{Label: "endurance", Text: strconv.Itoa(f.endurance)},
		{Label: "tough", Text: strconv.Itoa(f.toughness())},
		escalations,
		v.limitCell(f),
		{Label: "debt", Text: strconv.Itoa(f.debt)},
	}}
	if v.phase == finished {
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
func (v view) limitCell(f *fighter) engine.Cell {
	cell := engine.Cell{Label: "limit"}
	most := f.fresh + v.mostHeld - f.held()
	if f.limit != noLimit {
		most = min(most, f.limit)
	} else if v.mostHeld == maxEscalations {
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
