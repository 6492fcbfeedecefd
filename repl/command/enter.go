package command

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// enter does what an empty line does: whatever plainly comes next.
func enter(call *Call) error {
	p := call.Position()
	need := p.Next().Need
	seat := call.Fight().Speaker()
	_, inWindow := call.Fight().Closer()
	switch {
	case call.Fight().LookingBack():
		return stepForward(call, 1)
	case call.Fight().MatchGoesOn():
		return call.Do(table.NextFight{})
	case need == engine.Setup && p.Seats() == 0 && call.Fight().Line().Parent == nil:
		return castCommand(call)
	case need == engine.Opening && call.Fight().FacesScript():
		return call.Do(table.PlayOn{Opening: true})
	case need == engine.Opening:
		return movesCommand(call)
	case !need.IsChoice():
		call.asked = ""
		return nil
	case call.Fight().PlaysItself(seat) || p.Forced(seat):
		return call.Do(table.PlayOn{})
	case need == engine.Secret && call.Audience != nil:
		showSecretsAwaited(call)
		return nil
	case need == engine.Secret && !call.Fight().FacesScript():
		return secretCommand(call)
	case inWindow:
		return submitMove(call, table.CloseWindow{})
	case onlyAnswer(call) != "":
		return readLine(call, replays.Origin{Text: notation.Quote(p.Name(seat)) + " " + onlyAnswer(call)})
	}
	verbs := p.Menu(seat, engine.Lists{}).Verbs()
	call.Out.Indented("", screen.Quiet, `Type a move: `+notation.Or(verbs)+`. "moves" explains them, and Tab completes.`)
	return nil
}
