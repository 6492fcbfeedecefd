package live

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// minds are the scripts at work. What each remembers follows from the steps on the way to the fight's
// place, and from nothing else: after any jump, it is made to fit those steps again.
type minds struct {
	host       scripts.Host
	players    map[mind]engine.Player // those that are started afresh after a jump
	driven     map[mind]engine.Player // a driver's own functions, which cannot be
	stored     []stored               // by those, in order
	rehearsing bool
	teller     teller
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

// stepAt returns the decision that a seat faces at p, which is the fight's position or one just after it.
func (f *Fight) stepAt(p engine.Position, seat, actions int) *edit.Step {
	return &edit.Step{
		Fighter:  p.Name(seat),
		Seat:     seat,
		Script:   f.ScriptOf(seat),
		Fight:    f.fightStart(),
		Position: engine.SeenBy(p, seat).CopyTo(nil),
		Actions:  actions,
		Past:     f.past(f.Line()),
	}
}

func (f *Fight) fightStart() *replays.Node {
	if f.moment.fightStart == nil {
		f.moment.fightStart = f.Line().FightStart()
	}
	return f.moment.fightStart
}

// ask returns the actions of one choice, from the step's script or else from the default player.
func (f *Fight) ask(d *draft, step *edit.Step) ([]engine.Action, error) {
	player := f.playerFor(step)
	_, remembers := player.(engine.Starter)
	isDecision := !step.IsEnd && !step.Position.Forced(step.Seat)
	if remembers || isDecision {
		d.steps = append(d.steps, step)
	}
	d.remembered = d.remembered || remembers
	m := f.matchAt(step)
	reported := len(f.updates)
	choice, err := f.consult(player, m, step)
	if isDecision && err == nil {
		step.Answer = answerOf(player, choice, f.updates[reported:])
	}
	for _, speech := range m.Said {
		if f.maySpeak(step.Seat) {
			d.said = append(d.said, speech.Text)
		}
	}
	return choice, err
}

// consult puts a step to a player. It notes how to take back what a driver's hook stores.
func (f *Fight) consult(player engine.Player, m *engine.Match, step *edit.Step) (choice []engine.Action, err error) {
	revoke := scripts.Revocably(player, func() {
		if !step.IsEnd {
			choice, err = wholeChoice(player, m, step.Seat)
		} else if finisher, ok := player.(engine.Finisher); ok {
			err = finisher.Finish(m, step.Seat)
		}
	})
	if revoke != nil {
		f.minds.stored = append(f.minds.stored, stored{step: step, revoke: revoke})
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

func (f *Fight) matchAt(step *edit.Step) *engine.Match {
	m := &engine.Match{Game: f.Record().Game, Context: f.ctx, Past: step.Past}
	m.Reset(step.Position, f.dice.Seed, step.Actions, 0)
	return m
}

// Match returns a match of its own at the fight's position, for a driver to look at.
func (f *Fight) Match() *engine.Match {
	return f.matchAt(&edit.Step{Position: f.Position(), Actions: f.editor.Place().Point.Actions, Past: f.past(f.Line())})
}

// playerFor returns the player who is to take a step, with the memory that it should have by then.
func (f *Fight) playerFor(step *edit.Step) engine.Player {
	if step.Script == nil {
		return engine.Default{}
	}
	if spansRecord(step.Script) {
		f.recollect(step)
	}
	player, isBlank := f.startedPlayer(step)
	if isBlank && !step.Script.HasMemory() {
		f.rehearse(player, f.earlierSteps(step))
	}
	return player
}

// startedPlayer returns the player of a step's mind. IsBlank reports that it can remember, and has only now started.
func (f *Fight) startedPlayer(step *edit.Step) (player engine.Player, isBlank bool) {
	known := &f.minds.players
	if step.Script.Driven() {
		known = &f.minds.driven
	}
	if player := (*known)[mindOf(step)]; player != nil {
		return player, false
	}
	if *known == nil {
		*known = map[mind]engine.Player{}
	}
	player = f.minds.host.Player(step.Script, step.Position)
	(*known)[mindOf(step)] = player
	starter, remembers := player.(engine.Starter)
	if remembers {
		starter.Start()
	}
	return player, remembers
}

// forget is called when scripts know of moves that are not on the way to the fight's place.
func (f *Fight) forget() {
	f.minds.players = nil
	f.minds.recollected = nil
	if len(f.minds.driven) == 0 {
		return
	}
	steps := f.drivenSteps()
	same := 0
	for same < min(len(steps), len(f.minds.stored)) && f.minds.stored[same].step == steps[same] {
		same++
	}
	for _, s := range slices.Backward(f.minds.stored[same:]) {
		s.revoke()
	}
	f.minds.stored = f.minds.stored[:same]
	for _, step := range steps[same:] {
		f.rehearse(f.playerFor(step), slices.Values([]*edit.Step{step}))
	}
}

// drivenSteps returns the steps of a driver's own functions on the way to the move in hand.
func (f *Fight) drivenSteps() []*edit.Step {
	var steps []*edit.Step
	for _, n := range f.Line().Path() {
		asked, _ := f.editor.Steps(n)
		steps = append(steps, asked...)
	}
	steps = append(steps, f.editor.Place().Steps...)
	if f.job.draft != nil {
		steps = append(steps, f.job.draft.steps...)
	}
	return slices.DeleteFunc(steps, func(step *edit.Step) bool { return !step.Script.Driven() })
}
