package shonen

import (
	"fmt"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A subject is the fighter whom a row describes.
type subject struct {
	*fighter
	s    *state
	seat int
}

func (s *state) subject(seat int) subject { return subject{&s.fighters[seat], s, seat} }

// fighterStats describes a fighter, for JSON, Lua, sheets, boards, pages and the prompt.
var fighterStats = engine.Rows[subject]{
	{Key: "name", Value: func(f subject) engine.Value { return engine.Text(f.name) }},
	{
		Key: "team", Label: "team", Level: engine.OnSheet,
		Value: func(f subject) engine.Value { return engine.Text(f.s.teams[f.side]) },
	},
	{
		Key: "toughness", Label: "toughness", Level: engine.OnCard,
		Value: func(f subject) engine.Value { return engine.Int(f.toughness()) },
		Look:  subject.toughnessLook,
	},
	{
		Key: "endurance", Label: "endurance", Level: engine.OnCard,
		Value: func(f subject) engine.Value { return engine.Int(f.endurance) },
		Look:  subject.enduranceLook,
		Set: func(f subject, to notation.Arg) (notation.Arg, error) {
			return engine.SetInt(&f.endurance, to, 0, maxNumber)
		},
	},
	{
		Key: "escalations", Label: "escalations", Level: engine.OnCard, Shape: engine.Pool,
		Value: func(f subject) engine.Value { return engine.Int(f.held()) },
		Look:  subject.escalationsLook,
	},
	{
		Key: "escalated", Label: "limit", Level: engine.OnBoard, Shape: engine.Gauge,
		Value: func(f subject) engine.Value { return engine.Int(f.fresh) },
		Look:  subject.limitLook,
		Set: func(f subject, to notation.Arg) (notation.Arg, error) {
			return engine.SetInt(&f.fresh, to, 0, f.held())
		},
	},
	{Key: "life", Level: engine.OnSheet, Shape: engine.Life, Look: subject.lifeLook},
	{
		Key: "initiative", Level: engine.OnBoard, Shape: engine.Badge,
		Has:  func(f subject) bool { return f.seat == f.s.holder && f.s.phase != finished },
		Look: func(subject) engine.Look { return engine.Look{Text: "initiative"} },
	},
	{
		Key: "hurts", Label: "to answer", Level: engine.OnCard, Shape: engine.Badge,
		Has:  func(f subject) bool { return f.unanswered() > 0 },
		Look: func(f subject) engine.Look { return engine.Look{Text: notation.Plural(f.unanswered(), "hurt")} },
	},
	{
		Key: "debt", Label: "debt", Level: engine.OnCard, Shape: engine.Badge,
		Value: func(f subject) engine.Value { return engine.Int(f.debt) },
		Look:  subject.debtLook,
		Set: func(f subject, to notation.Arg) (notation.Arg, error) {
			return engine.SetInt(&f.debt, to, 0, maxNumber)
		},
	},
	{
		Key: "hollow", Level: engine.OnBoard, Shape: engine.Badge,
		Has:  func(f subject) bool { return f.hollow > 0 },
		Look: func(f subject) engine.Look { return engine.Look{Text: fmt.Sprintf("%d add nothing", f.hollow)} },
	},
	{
		Key: "scarred", Level: engine.OnCard, Shape: engine.Badge,
		Has:  func(f subject) bool { return f.scar > 0 && !f.dead() },
		Look: func(subject) engine.Look { return engine.Look{Text: "scarred"} },
	},
	{
		Key: "out", Label: "state", Level: engine.OnSheet,
		Value: func(f subject) engine.Value { return engine.Bool(f.out) },
		Look:  subject.outLook,
	},
	{Key: "limit", Value: subject.limitValue},
	{Key: "dead", Value: func(f subject) engine.Value { return engine.Bool(f.dead()) }},
	{Key: "build", Label: "build", Level: engine.OnSheet, Look: subject.buildLook},
	{Key: "moves", Level: engine.OnSheet, Value: subject.movesValue, Each: subject.eachMove},
	{
		Key: abilitiesKey, Level: engine.OnCard, Shape: engine.Badge,
		Value: func(f subject) engine.Value { return abilitiesValue(f.abilities) },
		Each:  subject.eachAbility,
	},
	ability.StatusRow(func(f subject) (ability.Fight, *ability.Marks) { return f.s, f.marks }),
	{
		Key: "aftermath", Label: "after the fight", Level: engine.OnBoard, Shape: engine.Note,
		Has:  func(f subject) bool { return f.s.phase == finished },
		Look: func(f subject) engine.Look { return engine.Look{Text: f.carriesInWords()} },
	},
}

func (f subject) toughnessLook() engine.Look {
	look := engine.Look{Text: strconv.Itoa(f.toughness())}
	if f.boosts > 0 {
		look.Detail = fmt.Sprintf("%d (%d, and %d from escalations)", f.toughness(), f.base, f.boosts)
	}
	return look
}

func (f subject) enduranceLook() engine.Look {
	look := engine.Look{Text: strconv.Itoa(f.endurance)}
	look.Brief = "endurance " + look.Text
	if f.s.enduranceCap {
		look.Max = f.toughness()
	}
	return look
}

func (f subject) escalationsLook() engine.Look {
	look := engine.Look{Text: strconv.Itoa(f.held()), Dice: engine.Unrolled(f.held(), 6)}
	if f.s.mostHeld < maxEscalations {
		look.Max = f.s.mostHeld
	}
	if f.hollow > 0 {
		look.Detail = fmt.Sprintf("%d (%d from this fight, %d that add nothing)", f.held(), f.fresh, f.hollow)
	} else if f.held() > 0 {
		look.Detail = fmt.Sprintf("%d (%d from this fight)", f.held(), f.fresh)
	}
	return look
}

// limitLook shows this fight's escalations against the most that a fighter will take.
func (f subject) limitLook() engine.Look {
	most, limited := f.mostEscalations()
	if !limited {
		return engine.Look{}
	}
	look := engine.Look{Text: fmt.Sprintf("%d of %d", f.fresh, most), Max: most}
	if f.limit != noLimit {
		look.Detail = notation.Plural(f.limit, "escalation") + " in a fight"
	}
	return look
}

func (f subject) limitValue() engine.Value {
	if f.limit == noLimit {
		return nil
	}
	return engine.Int(f.limit)
}

func (f subject) debtLook() engine.Look {
	look := engine.Look{Detail: strconv.Itoa(f.debt)}
	if f.debt > 0 && !f.out {
		look.Text = "debt " + look.Detail
		look.Brief = look.Text
	}
	return look
}

func (f subject) outLook() engine.Look {
	if !f.out || f.s.phase == finished {
		return engine.Look{}
	}
	return engine.Look{Text: "out of the fight"}
}

func (f subject) buildLook() engine.Look {
	built := builtDice(f.moves)
	text := fmt.Sprintf("%d of %d dice", built, f.budget)
	return engine.Look{Value: engine.Int(built), Max: int(f.budget), Text: text}
}

func (f subject) movesValue() engine.Value {
	moves := make(engine.List, len(f.moves))
	for i := range moves {
		moves[i] = f.moveValue(&f.moves[i])
	}
	return moves
}

func (f subject) moveValue(m *move) engine.Value {
	return engine.Object{
		engine.F("name", engine.Text(m.name)),
		engine.F("kind", engine.Text(moveKinds[m.kind].name)),
		engine.F("dice", engine.Int(f.s.dice(f.fighter, m))),
		engine.F("cost", engine.Int(f.s.cost(f.fighter, m))),
		engine.F(abilitiesKey, abilitiesValue(m.abilities)),
	}
}

func (f subject) eachMove() (stats []engine.Stat) {
	for i := range f.moves {
		m := &f.moves[i]
		kind := moveKinds[m.kind].name
		text := fmt.Sprintf("%s, %dd6, costs %d", kind, f.s.dice(f.fighter, m), f.s.cost(f.fighter, m))
		if len(m.abilities) > 0 {
			text += ", with " + notation.And(ability.Names(m.abilities))
		}
		stats = append(stats, engine.Stat{Label: m.name, Look: engine.Look{Value: f.moveValue(m), Text: text}})
	}
	return stats
}

func abilitiesValue(abilities []*ability.Ability) engine.Value {
	if len(abilities) == 0 {
		return ability.EmptyList
	}
	return engine.Texts(ability.Names(abilities))
}

// eachAbility gives a badge to a fighter's own abilities, which come first, and only a row to the others.
func (f subject) eachAbility() (stats []engine.Stat) {
	for i, a := range f.s.allAbilities(f.fighter) {
		look := engine.Look{Detail: meaningOf(a)}
		if i < len(f.abilities) {
			look.Text = a.Name
		}
		if f.marks.HasSpent(a.Name) {
			look.Detail += " Used in this fight."
		}
		stats = append(stats, engine.Stat{Label: a.Name, Look: look})
	}
	return stats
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
		return fmt.Sprintf("starts the next fight with toughness %d", f.base)
	case bandOf(f.fallout) == 0:
		return "carries nothing"
	}
	return bands[bandOf(f.fallout)].text
}

func builtDice(moves []move) (dice int) {
	for _, m := range moves {
		dice += m.dice
	}
	return dice
}
