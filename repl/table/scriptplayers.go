package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// scriptPlayers are the scripts that play fighters. A step is one decision that is put to one of them.
//
// What a script remembers follows from the steps on the way to the fight's place, and from a driver's seeds. After a jump
// it is started afresh and rehearsed: taken through those steps again, silently. A driver's own functions cannot be
// started afresh, so what they stored at the other steps is taken back.
type scriptPlayers struct {
	editor *edit.Editor
	env    *scriptEnv
	cast   *cast
	job    *job // for the steps of the move in hand, which the editor does not have yet

	started map[playerKey]engine.Player // those that are started afresh after a jump
	driven  map[playerKey]engine.Player // a driver's own functions, which cannot be
	stored  []stored                    // by those, in order
	// memorySeats holds the seats for which me.memory and me.shared were rebuilt; nil after a jump.
	memorySeats []edit.Seat
	seedings    []seeding
}

// A playerKey stands for one script playing one fighter through one fight.
type playerKey struct {
	script  *scripts.Script
	fighter string
	fight   *replays.Node
}

func keyOf(step *edit.Step) playerKey {
	return playerKey{script: step.Script, fighter: step.Fighter, fight: step.Fight}
}

// stored is what a driver's hook stored at a step, and the way to take it back.
type stored struct {
	step   *edit.Step
	revoke func()
}

// ask returns the actions of one choice, from the step's script or else from the default player, and what
// the script said. It notes the step in the draft.
func (sp *scriptPlayers) ask(d *draft, step *edit.Step) (choice []engine.Action, said []string, err error) {
	player := sp.playerFor(step)
	_, remembers := player.(engine.Starter)
	isDecision := !step.IsEnd && !step.Position.Forced(step.Seat)
	if remembers || isDecision {
		d.steps = append(d.steps, step)
	}
	d.remembered = d.remembered || remembers
	m := sp.env.matchAt(step)
	reported := len(sp.env.call.updates)
	choice, err = sp.consult(player, m, step)
	if isDecision && err == nil {
		step.Answer = answerOf(player, choice, sp.env.call.updates[reported:])
	}
	for _, speech := range m.Said {
		said = append(said, speech.Text)
	}
	return choice, said, err
}

// consult puts a step to a player. It notes how to take back what a driver's hook stores.
func (sp *scriptPlayers) consult(player engine.Player, m *engine.Match, step *edit.Step) (choice []engine.Action, err error) {
	revoke := scripts.Revocably(player, func() {
		if !step.IsEnd {
			choice, err = wholeChoice(player, m, step.Seat)
		} else if finisher, ok := player.(engine.Finisher); ok {
			err = finisher.Finish(m, step.Seat)
		}
	})
	if revoke != nil {
		sp.stored = append(sp.stored, stored{step: step, revoke: revoke})
	}
	return choice, err
}

// wholeChoice asks until a choice of several actions is complete.
func wholeChoice(player engine.Player, m *engine.Match, seat int) (choice []engine.Action, err error) {
	p := m.Position.CopyTo(nil)
	for {
		a, err := player.Choose(m, seat)
		if err != nil {
			return nil, err
		}
		choice = append(choice, a)
		if p.Apply(a, nil).Need != engine.Partial {
			return choice, nil
		}
		m.Apply(a)
	}
}

// playerFor returns the player who is to take a step, with the memory that it should have by then.
func (sp *scriptPlayers) playerFor(step *edit.Step) engine.Player {
	if step.Script == nil {
		return engine.Default{}
	}
	if spansRecord(step.Script) {
		sp.rebuildMemory(step.IsEnd)
	}
	player, isBlank := sp.startedPlayer(step)
	if isBlank && !step.Script.HasMemory() {
		sp.rehearse(player, sp.earlierSteps(step))
	}
	return player
}

// startedPlayer returns the player who takes a step. IsBlank reports that it can remember, and has only now started.
func (sp *scriptPlayers) startedPlayer(step *edit.Step) (player engine.Player, isBlank bool) {
	known := &sp.started
	if step.Script.Driven() {
		known = &sp.driven
	}
	if player := (*known)[keyOf(step)]; player != nil {
		return player, false
	}
	if *known == nil {
		*known = map[playerKey]engine.Player{}
	}
	player = sp.env.host.Player(step.Script, step.Position)
	(*known)[keyOf(step)] = player
	starter, remembers := player.(engine.Starter)
	if remembers {
		starter.Start(true)
	}
	return player, remembers
}

// forget is called when scripts know of moves that are not on the way to the fight's place.
func (sp *scriptPlayers) forget() {
	sp.started = nil
	sp.memorySeats = nil
	if len(sp.driven) == 0 {
		return
	}
	steps := sp.drivenSteps()
	same := 0
	for same < min(len(steps), len(sp.stored)) && sp.stored[same].step == steps[same] {
		same++
	}
	for _, s := range slices.Backward(sp.stored[same:]) {
		s.revoke()
	}
	sp.stored = sp.stored[:same]
	for _, step := range steps[same:] {
		sp.rehearse(sp.playerFor(step), slices.Values([]*edit.Step{step}))
	}
}

// drivenSteps returns the steps of a driver's own functions on the way to the move in hand.
func (sp *scriptPlayers) drivenSteps() []*edit.Step {
	var steps []*edit.Step
	for _, n := range sp.editor.Place().Line.Path() {
		asked, _ := sp.editor.Steps(n)
		steps = append(steps, asked...)
	}
	steps = append(steps, sp.editor.Place().Steps...)
	if sp.job.draft != nil {
		steps = append(steps, sp.job.draft.steps...)
	}
	return slices.DeleteFunc(steps, func(step *edit.Step) bool { return !step.Script.Driven() })
}
