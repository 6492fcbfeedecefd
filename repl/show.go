package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A view shows a fight as it stands: its position, its choices and what it asks. It changes nothing in the fight.
type view struct {
	fight      *table.Fight
	out        *screen.Screen
	aside      *screen.Screen // for what is not a result
	onTerminal bool
	asked      *string // the last question shown, which is not repeated; "" lets any be shown
}

func truncate(text string, width int) string {
	const narrowest = 8
	return runewidth.Truncate(notation.Safe(text), max(width, narrowest), "…")
}

const enterOpens = "Enter lets a script open."

// scriptMayOpen reports whether a script waits to see if a person will act first.
func scriptMayOpen(fight *table.Fight) bool {
	return fight.Position().Next().Need == engine.Opening && fight.FacesScript() && !fight.LookingBack()
}

// showQuestion says who must do what, unless it has just been said.
func (v view) showQuestion() {
	p := v.fight.Position()
	step := p.Next()
	question := cmp.Or(v.matchQuestion(), p.Question())
	if v.fight.Browsing() || question == *v.asked || step.Need == engine.Secret {
		return
	}
	*v.asked = question
	seat := v.fight.Speaker()
	closer, inWindow := v.fight.Closer()
	switch {
	case step.Need == engine.Over && v.onTerminal:
		v.out.Line(screen.Ask, `%s "review" tells skill from luck, and "replay" steps through it.`, question)
	case v.onTerminal && scriptMayOpen(v.fight):
		v.out.Line(screen.Ask, "%s %s", question, enterOpens)
	case step.Need == engine.Setup && !v.onTerminal:
	case inWindow:
		v.out.Indented("", screen.Ask, question)
		v.showAnswers(seat, closer)
	default:
		v.out.Indented("", screen.Ask, question)
	}
}

// showAnswers lists the answers that matter in a window. "moves" has them all.
func (v view) showAnswers(seat int, closer engine.Action) {
	var answers []string
	for _, a := range v.fight.Position().Legal(seat, nil) {
		option := v.fight.Position().Describe(a)
		if !v.fight.Position().Advisable(seat, a) {
			continue
		}
		if a == closer && v.onTerminal {
			option.Text = "Enter: " + option.Text
		} else if option.Note != "" {
			option.Text = withNote(option)
		}
		answers = append(answers, option.Text)
	}
	v.out.Indented("  ", screen.Ask, strings.Join(answers, " | "))
}

func withNote(option engine.Option) string { return option.Text + " (" + option.Note + ")" }

// showChoices lists a seat's choices. Where several fighters may act, each starts with the name, as it must be typed.
func (v view) showChoices(seat int) {
	p := v.fight.Position()
	lead := "  "
	if len(engine.Waiting(p)) > 1 && p.Next().Need != engine.Secret {
		lead += notation.Quote(p.Name(seat)) + " "
	}
	rows := new(screen.Table)
	for _, option := range v.choices(seat) {
		rows.Add(screen.Plain, lead+option.Text, option.Note)
	}
	for _, option := range p.Refused(seat) {
		rows.Add(screen.Quiet, lead+option.Text, "not now: "+option.Note)
	}
	v.out.Table(rows)
}

func (v view) moves(name string) error {
	p := v.fight.Position()
	seats := engine.Waiting(p)
	if people := v.fight.People(); len(people) > 0 && !engine.IsOver(p) {
		seats = people
	}
	if name != "" {
		seat, err := findSeat(p, name)
		if err != nil {
			return err
		}
		seats = []int{seat}
	}
	*v.asked = p.Question()
	v.out.Indented("", screen.Ask, *v.asked)
	var shown []engine.Option
	var notes []string
	for _, seat := range seats {
		options := v.choices(seat)
		sameText := func(a, b engine.Option) bool { return a.Text == b.Text }
		mayRepeat := p.Next().Need == engine.Secret || p.Automatic(seat)
		if mayRepeat && shown != nil && slices.EqualFunc(options, shown, sameText) {
			continue
		}
		if shown != nil {
			v.out.Blank()
		}
		shown = options
		v.showChoices(seat)
		for _, option := range options {
			notes = append(notes, option.Note)
		}
	}
	report.Meanings(v.out, namedIn(strings.Join(notes, " "), ownOf(engine.DefinitionsOf(p))))
	return nil
}

func (v view) status() error {
	v.showBoard()
	if engine.IsOver(v.fight.Position()) {
		v.out.Indented("", screen.Climax, engine.Verdict(v.fight.Position()))
	}
	report.Series(v.out, v.fight.Standing())
	var settings []string
	if rules := v.fight.Record().Tag("Rules"); rules != "" {
		settings = append(settings, "House rules: "+rules+".")
	}
	if len(v.fight.Roles()) > 0 {
		settings = append(settings, "Seated: "+seatedTag(v.fight)+".")
	}
	if settings != nil {
		v.out.Indented("", screen.Quiet, strings.Join(settings, " "))
	}
	if v.onTerminal && scriptMayOpen(v.fight) {
		v.out.Line(screen.Ask, enterOpens)
	}
	if _, inWindow := v.fight.Closer(); !inWindow {
		*v.asked = v.fight.Position().Question()
	}
	return nil
}

func (v view) showLine(n *replays.Node) {
	point := v.fight.Record().At(n.Parent)
	telling := point.Tell(n)
	v.out.Events("   ", telling.Leftover)
	report.Move(v.out, "", n, telling.Events)
}

// log shows the last lines, or with 0 all.
func (v view) log(last int) error {
	path := v.fight.Line().Path()
	if last > 0 {
		path = path[max(0, len(path)-last):]
	}
	if len(path) == 0 {
		v.out.Line(screen.Plain, "No moves yet.")
	}
	if last == 0 {
		report.Comments(v.out, "", v.fight.Record().Root.Comments)
	}
	for _, n := range path {
		v.out.Indented("", screen.Plain, n.Label())
		report.Comments(v.out, "   ", n.Notes())
	}
	return nil
}

// prompt shows the position, and while browsing the place in the record.
func (v view) prompt() string {
	text := v.fight.Position().Summary()
	if engine.IsOver(v.fight.Position()) {
		text = "fight over"
	}
	text = v.withScore(text)
	if v.fight.LookingBack() {
		text = fmt.Sprintf("%d/%d %s", v.fight.Line().Number, v.fight.Line().End().Number, text)
	}
	if v.fight.Line().Branch() != nil {
		text = "var " + text
	}
	const frame = 4                   // the columns of "[] >"
	room := v.out.Width()*2/3 - frame // The last third is left for typing.
	return "[" + truncate(text, room) + "] > "
}

// questionOf words what the fight is blocked on, to stand before the answer.
func (v view) questionOf(request table.Request) string {
	if request.Need == table.Faces {
		return v.facesQuestion(request)
	}
	options := strings.Join(v.fight.Options(request.Seat), " ")
	name := v.fight.Position().Alias(request.Seat)
	return fmt.Sprintf("%s's %s (%s): ", name, table.SecretName(v.fight.Record().Game), options)
}
