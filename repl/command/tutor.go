package command

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays/review"
)

// What the tutor may spend on one line, in seconds of one ordinary core.
const (
	tutorWork      = 0.3
	tutorSolveWork = 0.3
	tutorLearning  = 0.6 // once for a fight
)

// A tutor warns of a bad move before it is played, and so before the script's answer or any die is known.
type tutor struct {
	isOn  bool
	judge review.Judge
}

// worst returns the costliest mistake among some choices. Its mark is empty if none is one.
func (t *tutor) worst(call *Call, intents []table.Intent) (review.Verdict, error) {
	if len(intents) == 0 {
		return review.Verdict{}, nil
	}
	setting, err := settingFor(call)
	if err != nil {
		return review.Verdict{}, err
	}
	t.judge.Learning = expert.Options{Work: tutorLearning}
	var worst review.Verdict
	for _, intent := range intents {
		t.judge.Work = tutorWork / float64(len(intents))
		t.judge.SolveWork = tutorSolveWork
		v, err := t.judge.Weigh(call.Ctx, setting, intent.Position, intent.Actions)
		if err != nil {
			return review.Verdict{}, err
		}
		if v.Mark != "" && v.Loss > worst.Loss {
			worst = v
			worst.Advice = t.judge.Advice(intent.Position, intent.Position.Actor(intent.Actions[0]), v)
		}
	}
	return worst, nil
}

func tutorCommand(call *Call) error {
	switch strings.ToLower(call.Args) {
	case "on":
		call.tutor.isOn = true
	case "off":
		call.tutor.isOn = false
	case "":
	default:
		return fmt.Errorf("got %q, want tutor on or tutor off", call.Args)
	}
	switch {
	case !call.tutor.isOn:
		call.Out.Line(screen.Plain, `The tutor is off. "tutor on" has it warn of bad moves against a script.`)
	case call.Fight().HasScript():
		call.Out.Line(screen.Plain, "The tutor is on. It warns of a bad move before the dice fall.")
	default:
		call.Out.Line(screen.Plain, `The tutor is on, but speaks only in play against a script: "vs cpu" seats one.`)
	}
	return nil
}

// submitMove submits a person's move, unless they take it back at the tutor's warning.
// Only someone who is typing is asked. For any other the warning is shown and the move stands.
func submitMove(call *Call, in table.Input) error {
	if !call.tutor.isOn || call.isScript() || inVariation(call) || !call.Fight().HasScript() {
		return call.Do(in)
	}
	intents, hasFaces := call.Fight().Intents(in)
	v, err := call.tutor.worst(call, intents)
	if review.IsBeyondCoach(err) {
		call.Out.Line(screen.Quiet, "The tutor is silent: %v.", err)
		return call.Do(in)
	}
	if err != nil {
		return err
	}
	if v.Mark == "" {
		return call.Do(in)
	}
	warning := fmt.Sprintf("Tutor: %s%s gives up %s points of winning chance.",
		v.Played, v.Mark, review.Points(v.Loss, v.Margin))
	if call.Confirm == nil || call.Who.ReadsAhead() || call.inMacro || hasFaces {
		call.Out.Indented("", screen.Harm, warning+" "+v.Advice.WithMove(v.Better))
		return call.Do(in)
	}
	call.Out.Indented("", screen.Harm, warning)
	takesBack, err := call.Confirm("Take it back? [Y/n] ")
	if err != nil {
		return err
	}
	if takesBack {
		call.Out.Line(screen.Quiet, `Taken back, and nothing was played. "hint" shows the best choices.`)
		return nil
	}
	call.Out.Indented("", screen.Quiet, "It stands. Next time: "+v.Advice.WithMove(v.Better))
	return call.Do(in)
}
