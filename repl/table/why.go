package table

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/scripts"
)

// A Decision is a choice that a script or the default player has made, and how it came about.
type Decision struct {
	Fighter string
	Script  *scripts.Script // nil for the default player
	Round   int
	Asking  string
	Choice  string
	Options []string
	Decider string // see scripts.Decider
	Printed []string
}

// LastDecision returns the last that was made in this sitting, on the way to the fight's place, by the fighter
// with an ID or with "" by any. It looks only at moves that are played, so never at a secret choice that waits.
func (f *Fight) LastDecision(id string) (Decision, bool) {
	steps := f.editor.Place().Steps
	for n := f.Line(); n != nil; n = n.Parent {
		ofLine, _ := f.editor.Steps(n)
		for _, step := range slices.Backward(slices.Concat(ofLine, steps)) {
			if step.Answer != nil && (id == "" || step.Fighter == id) {
				return decisionOf(step), true
			}
		}
		steps = nil
	}
	return Decision{}, false
}

func decisionOf(step *edit.Step) Decision {
	p := step.Position
	var options []string
	for _, a := range p.Legal(step.Seat, nil) {
		options = append(options, p.Label(a))
	}
	return Decision{
		Fighter: step.Fighter,
		Script:  step.Script,
		Round:   p.Round(),
		Asking:  p.Asking(),
		Choice:  labelOf(p, step.Answer.Choice),
		Options: options,
		Decider: step.Answer.Decider,
		Printed: step.Answer.Printed,
	}
}

// labelOf returns a whole choice as a script would write it.
func labelOf(from engine.Position, choice []engine.Action) string {
	p := from.CopyTo(nil)
	var parts []string
	for _, a := range choice {
		parts = append(parts, p.Label(a))
		p.Apply(a, nil)
	}
	return strings.Join(parts, " ")
}

// answerOf describes the choice that a player has just made, given the updates that came meanwhile.
func answerOf(player engine.Player, choice []engine.Action, meanwhile []Update) *edit.Answer {
	answer := &edit.Answer{Choice: choice, Decider: scripts.Decider(player)}
	for _, update := range meanwhile {
		if printed, ok := update.(Printed); ok {
			answer.Printed = append(answer.Printed, printed.Text)
		}
	}
	return answer
}

// A Proposal is what a seat's player would do.
type Proposal struct {
	Choice  string
	Said    []string
	Printed []string
}

// Propose asks a seat's player for its choice, and then makes it forget that it was asked.
// What it printed is returned even if it fails.
func (t *Table) Propose(ctx context.Context, seat int) (Proposal, error) {
	f := t.fight
	p := f.Position()
	waiting := engine.Waiting(p)
	if !f.cast.playsItself(p, seat) {
		return Proposal{}, fmt.Errorf("no script plays %s", p.Name(seat))
	}
	if !p.Next().Need.IsChoice() || !slices.Contains(waiting, seat) {
		return Proposal{}, fmt.Errorf("%s has nothing to choose now", p.Name(seat))
	}
	actions := f.actionsSoFar()
	if p.Next().Need == engine.Secret && len(f.People()) == 0 {
		actions += slices.Index(waiting, seat) // as in draftChoice
	}
	f.call.begin(ctx)
	defer f.call.end()
	defer f.players.forget()
	step := f.stepAt(p, seat, actions)
	player := f.players.playerFor(step)
	m := f.env.matchAt(step)
	choice, err := f.players.consult(player, m, step)
	proposal := Proposal{
		Choice:  labelOf(step.Position, choice),
		Printed: answerOf(player, choice, f.call.updates).Printed,
	}
	for _, speech := range m.Said {
		proposal.Said = append(proposal.Said, speech.Text)
	}
	return proposal, err
}
