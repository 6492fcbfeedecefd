package party

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// This file keeps each scenario's title in a campaign, as the scene of its fight.

// keepTitleAsScene makes a record's title the scene of its first fight, unless that has one, before another title replaces it.
func keepTitleAsScene(root *replays.Node, title string) {
	for n := root; n != nil && !n.IsMove; n = n.Next() {
		if slices.ContainsFunc(n.Comments, isScene) {
			return
		}
	}
	scene := narration.Passage{Kind: narration.Scene, Text: title}.Comment()
	hasScene := func(n *replays.Node) bool { return slices.Contains(n.Comments, scene) }
	titlesLaterFight := slices.ContainsFunc(root.End().Path(), hasScene)
	if title != "" && !titlesLaterFight {
		root.Comments = slices.Insert(root.Comments, 0, scene)
	}
}

func isScene(comment string) bool { return narration.Read(comment).Kind == narration.Scene }

// Title makes the scenario's title the scene of its fight, unless it has one.
func (m *Meeting) Title() {
	title := m.scenario.Record.Tag("Event")
	hasScene := func(cue engine.Cue) bool { return slices.ContainsFunc(cue.Comments, isScene) }
	if title != "" && !slices.ContainsFunc(m.Cues, hasScene) {
		scene := narration.Passage{Kind: narration.Scene, Text: title}
		m.Cues[0].Comments = slices.Insert(m.Cues[0].Comments, 0, scene.Comment())
	}
}
