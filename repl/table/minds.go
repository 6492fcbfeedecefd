package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// minds are the players' scripts at work. What each remembers follows from the steps on the way to the fight's
// place, and from nothing else: after any jump, it is made to fit those steps again.
type minds struct {
	editor *edit.Editor
	stage  *stage
	cast   *cast
	job    *job // for the steps of the move in hand, which the editor does not have yet

	players map[mind]engine.Player // those that are started afresh after a jump
	driven  map[mind]engine.Player // a driver's own functions, which cannot be
	stored  []stored               // by those, in order
	// recollected holds the seats for which me.memory and me.shared were rebuilt; nil after a jump.
	recollected []edit.Seat
}

// A mind is one script playing one fighter through one fight.
type mind struct {
	script  *scripts.Script
	fighter string
	fight   *replays.Node
}

func mindOf(step *edit.Step) mind {
	return mind{script: step.Script, fighter: step.Fighter, fight: step.Fight}
}

// stored is what a driver's hook stored at a step, and the way to take it back.
type stored struct {
	step   *edit.Step
	revoke func()
}

// ask returns the actions of one choice, from the step's script or else from the default player, and what
// the script said. It notes the step in the draft.
func (ms *minds) ask(d *draft, step *edit.Step) (choice []engine.Action, said []string, err error) {
	player := ms.playerFor(step)
	_, remembers := player.(engine.Starter)
	isDecision := !step.IsEnd && !step.Position.Forced(step.Seat)
	if remembers || isDecision {
		d.steps = append(d.steps, step)
	}
	d.remembered = d.remembered || remembers
	m := ms.stage.matchAt(step)
	reported := len(ms.stage.call.updates)
	choice, err = ms.consult(player, m, step)
	if isDecision && err == nil {
		step.Answer = answerOf(player, choice, ms.stage.call.updates[reported:])
	}
	for _, speech := range m.Said {
		said = append(said, speech.Text)
	}
	return choice, said, err
}

// consult puts a step to a player. It notes how to take back what a driver's hook stores.
func (ms *minds) consult(player engine.Player, m *engine.Match, step *edit.Step) (choice []engine.Action, err error) {
	revoke := scripts.Revocably(player, func() {
		if !step.IsEnd {
			choice, err = wholeChoice(player, m, step.Seat)
		} else if finisher, ok := player.(engine.Finisher); ok {
			err = finisher.Finish(m, step.Seat)
		}
	})
	if revoke != nil {
		ms.stored = append(ms.stored, stored{step: step, revoke: revoke})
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
func (ms *minds) playerFor(step *edit.Step) engine.Player {
	if step.Script == nil {
		return engine.Default{}
	}
	if spansRecord(step.Script) {
		ms.recollect(step)
	}
	player, isBlank := ms.startedPlayer(step)
	if isBlank && !step.Script.HasMemory() {
		ms.rehearse(player, ms.earlierSteps(step))
	}
	return player
}

// startedPlayer returns the player of a step's mind. IsBlank reports that it can remember, and has only now started.
func (ms *minds) startedPlayer(step *edit.Step) (player engine.Player, isBlank bool) {
	known := &ms.players
	if step.Script.Driven() {
		known = &ms.driven
	}
	if player := (*known)[mindOf(step)]; player != nil {
		return player, false
	}
	if *known == nil {
		*known = map[mind]engine.Player{}
	}
	player = ms.stage.host.Player(step.Script, step.Position)
	(*known)[mindOf(step)] = player
	starter, remembers := player.(engine.Starter)
	if remembers {
		starter.Start(true)
	}
	return player, remembers
}

// forget is called when scripts know of moves that are not on the way to the fight's place.
func (ms *minds) forget() {
	ms.players = nil
	ms.recollected = nil
	if len(ms.driven) == 0 {
		return
	}
	steps := ms.drivenSteps()
	same := 0
	for same < min(len(steps), len(ms.stored)) && ms.stored[same].step == steps[same] {
		same++
	}
	for _, s := range slices.Backward(ms.stored[same:]) {
		s.revoke()
	}
	ms.stored = ms.stored[:same]
	for _, step := range steps[same:] {
		ms.rehearse(ms.playerFor(step), slices.Values([]*edit.Step{step}))
	}
}

// drivenSteps returns the steps of a driver's own functions on the way to the move in hand.
func (ms *minds) drivenSteps() []*edit.Step {
	var steps []*edit.Step
	for _, n := range ms.editor.Place().Line.Path() {
		asked, _ := ms.editor.Steps(n)
		steps = append(steps, asked...)
	}
	steps = append(steps, ms.editor.Place().Steps...)
	if ms.job.draft != nil {
		steps = append(steps, ms.job.draft.steps...)
	}
	return slices.DeleteFunc(steps, func(step *edit.Step) bool { return !step.Script.Driven() })
}
