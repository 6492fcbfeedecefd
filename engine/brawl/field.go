package brawl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// A field is the fight as one seat faces it. Only rows of the level InData may read the seat.
type field struct {
	s    *state
	seat int
}

// fieldStats describes the fight as a whole. Its keys are those of a script's "fight".
var fieldStats = engine.Rows[field]{
	{Key: "incoming", Value: field.incomingValue},
	{Key: "hit", Value: field.hitValue},
	{Key: "ground", Value: func(f field) engine.Value { return engine.Texts(f.lying()) }},
	ability.GoalRow(func(f field) ability.Fight { return f.s }),
	{
		Key: "window", Level: engine.OnSheet,
		Has:  func(f field) bool { return f.s.phase != heroesTurn && f.s.Asking() != "" },
		Look: func(f field) engine.Look { return engine.Look{Text: f.s.Asking(), Brief: f.s.Asking() + "?"} },
	},
	{
		Key: "bench", Label: "Sitting out", Level: engine.OnBoard,
		Has:  func(f field) bool { return len(f.s.bench) > 0 },
		Look: field.benchLook,
	},
}

func (f field) incomingValue() engine.Value {
	if f.s.phase != blocking {
		return nil
	}
	return engine.Object{
		engine.F("kind", engine.Text("strike")),
		engine.F("from", engine.Text(f.s.Name(f.s.striker))),
		engine.F("target", engine.Text(f.s.Name(f.seat))),
		engine.F("damage", engine.Int(f.s.fighters[f.seat].incoming)),
	}
}

func (f field) hitValue() engine.Value {
	if f.s.phase != hitting {
		return nil
	}
	target := f.s.aimed[0].target
	return engine.Object{
		engine.F("target", engine.Text(f.s.targetName(target))),
		engine.F("damage", engine.Int(f.s.blow.damage)),
		engine.F("short", engine.Int(max(0, f.s.shortOf(target)))),
	}
}

func (f field) benchLook() engine.Look {
	var words []string
	for _, hero := range f.s.bench {
		words = append(words, fmt.Sprintf("%s (%d/%d HP)", hero.name, hero.hp, hero.fullHP()))
	}
	return engine.Look{Text: strings.Join(words, ", ")}
}

// lying names each item on the field.
func (f field) lying() (items []string) {
	for _, w := range f.s.ground {
		items = append(items, f.s.weapons[w].name)
	}
	for _, kind := range f.s.items {
		items = append(items, f.s.propKinds[kind].name)
	}
	return items
}

// things returns the items by name, and then the containers that are whole.
func (f field) things() (things []engine.Thing) {
	items := f.lying()
	slices.Sort(items)
	for i, item := range items {
		if i == 0 || item != items[i-1] {
			things = append(things, engine.Thing{Name: item})
		}
		things[len(things)-1].Count++
	}
	for _, prop := range f.s.props {
		if prop.hp > 0 {
			whole := f.s.propKinds[prop.kind].hp
			things = append(things, engine.Thing{Name: prop.name, Count: 1, HP: prop.hp, MaxHP: whole})
		}
	}
	return things
}

// comingBlow returns nil unless a hit or a strike has been rolled and has not landed.
func (f field) comingBlow() *engine.Blow {
	switch f.s.phase {
	case hitting:
		blow := &engine.Blow{From: f.s.Name(f.s.attacker), Move: "hit"}
		for _, p := range f.s.aimed {
			aim := engine.Aim{Name: f.s.targetName(p.target), Damage: f.s.blow.damage, Text: "would fall"}
			if short := f.s.shortOf(p.target); short > 0 {
				aim.Text = fmt.Sprintf("%d short", short)
			}
			blow.Targets = append(blow.Targets, aim)
		}
		return blow
	case blocking:
		blow := &engine.Blow{From: f.s.Name(f.s.striker), Move: "strike"}
		for _, p := range f.s.aimed {
			hero := &f.s.fighters[p.target]
			aim := engine.Aim{Name: hero.name, Damage: hero.incoming, Text: "would fall"}
			if hero.incoming < hero.hp {
				aim.Text = fmt.Sprintf("%d HP left", hero.hp-hero.incoming)
			}
			blow.Targets = append(blow.Targets, aim)
		}
		return blow
	}
	return nil
}
