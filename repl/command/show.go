package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

const enterOpens = "Move first, or press Enter to let the computer."

// scriptMayOpen reports whether a script waits to see if a person will act first.
func scriptMayOpen(fight *table.Fight) bool {
	return fight.Position().Next().Need == engine.Opening && fight.FacesScript() && !fight.LookingBack()
}

// askQuestion says who must do what, unless it has just been said.
func askQuestion(call *Call) {
	p := call.Position()
	step := p.Next()
	question := cmp.Or(matchQuestion(call), p.Question())
	if call.Fight().Browsing() || question == call.asked || step.Need == engine.Secret {
		return
	}
	call.asked = question
	redrawBoard(call)
	seat := call.Fight().Speaker()
	_, inWindow := call.Fight().Closer()
	switch {
	case step.Need == engine.Over && call.options.OnTerminal:
		showAftermath(call, question)
	case call.options.OnTerminal && scriptMayOpen(call.Fight()):
		call.Out.Line(screen.Ask, "%s %s", question, enterOpens)
	case step.Need == engine.Setup && !call.options.OnTerminal:
	case inWindow:
		call.Out.Indented("", screen.Ask, question)
		ShowAnswers(call, seat)
		offerOrders(call, seat)
	case step.Need == engine.Choice && p.Asking() != p.Game().UsualAsking:
		call.Out.Indented("", screen.Ask, question)
		offerOrders(call, seat)
	default:
		call.Out.Indented("", screen.Ask, question)
	}
	if only := onlyAnswer(call); only != "" && !inWindow && call.options.OnTerminal {
		call.Out.Line(screen.Ask, "  Enter: %s", only)
	}
}

// showAftermath names the turning point of a fight, and what to type next.
func showAftermath(call *Call, nextStep string) {
	nextStep = cmp.Or(ladderStep(call), nextStep)
	turning := ""
	if call.isAtTerminal() {
		public, _ := call.Record().Public(call.Fight().Line())
		turning = report.TurningPoint(call.Ctx, public)
	}
	if turning == "" {
		call.Out.Indented("", screen.Ask, `"review" tells skill from luck. `+nextStep)
		return
	}
	call.Out.Indented("", screen.Ask, turning+` "review" tells more. `+nextStep)
}

func showStatus(call *Call) error {
	ShowBoard(call)
	if engine.IsOver(call.Position()) {
		call.Out.Indented("", screen.Climax, engine.Verdict(call.Position()))
	}
	report.Series(call.Out, call.Fight().Standing())
	var settings []string
	if rules := call.Record().Tag("Rules"); rules != "" {
		settings = append(settings, "House rules: "+rules+".")
	}
	if len(call.Fight().Roles()) > 0 {
		settings = append(settings, castInWords(call.Fight()))
	}
	if settings != nil {
		call.Out.Indented("", screen.Quiet, strings.Join(settings, " "))
	}
	if call.options.OnTerminal && scriptMayOpen(call.Fight()) {
		call.Out.Line(screen.Ask, enterOpens)
	}
	if _, inWindow := call.Fight().Closer(); !inWindow {
		call.asked = call.Position().Question()
	}
	return nil
}

func showLine(call *Call, n *replays.Node) {
	point := call.Record().At(n.Parent)
	telling := point.Tell(n)
	call.Out.Events("   ", telling.Leftover)
	report.Move(call.Out, "", n, telling.Events)
}

// logCommand shows the last lines, or all.
func logCommand(call *Call) error {
	last, err := countOf(call.Args, 0)
	if err != nil {
		return err
	}
	path := call.Fight().Line().Path()
	if last > 0 {
		path = path[max(0, len(path)-last):]
	}
	if len(path) == 0 {
		call.Out.Line(screen.Plain, "No moves yet.")
	}
	if last == 0 {
		report.Comments(call.Out, "", call.Record().Root.Comments)
	}
	for _, n := range path {
		call.Out.Indented("", screen.Plain, n.Label())
		report.Comments(call.Out, "   ", n.Notes())
	}
	return nil
}

// Prompt shows the position, and while browsing the place in the record.
func Prompt(call *Call) string {
	text := call.Position().Summary()
	if engine.IsOver(call.Position()) {
		text = "fight over"
	}
	if call.Audience != nil && call.Audience.Awaited() != "" {
		text = "waiting for " + call.Audience.Awaited()
	}
	text = withScore(call, text)
	if call.Fight().LookingBack() {
		text = fmt.Sprintf("%d/%d %s", call.Fight().Line().Number, call.Fight().Line().End().Number, text)
	}
	if call.Fight().Line().Branch() != nil {
		text = "var " + text
	}
	const frame = 4                      // the columns of "[] >"
	room := call.Out.Width()*2/3 - frame // The last third is left for typing.
	return "[" + screen.Truncate(text, room) + "] > "
}

// QuestionOf words what the fight is blocked on, to stand before the answer.
func QuestionOf(call *Call, request table.Request) string {
	if request.Need == table.Faces {
		return facesQuestion(call, request)
	}
	options := strings.Join(call.Fight().Options(request.Seat), " ")
	name := call.Position().Alias(request.Seat)
	return fmt.Sprintf("%s's %s (%s): ", name, table.SecretName(call.Record().Game), options)
}

// ShowQuestion says who must do what, except to a script and within a saved record that is being read.
func ShowQuestion(call *Call) {
	if !transcribing(call) && !call.isScript() {
		askQuestion(call)
	}
}

// ShowDropped says that the move in hand has been given up at its question.
func ShowDropped(call *Call) {
	fight := call.Fight()
	if call.Position().Next().Need != engine.Choice || !fight.PlaysItself(fight.Speaker()) {
		call.Out.Line(screen.Quiet, "That move is dropped.")
		return
	}
	call.Out.Line(screen.Quiet, "That roll is dropped. Enter asks for it again.")
	call.asked = call.Position().Question() // It is a script's, and not for the person to answer.
}
