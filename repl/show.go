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
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

func truncate(text string, width int) string {
	return runewidth.Truncate(notation.Safe(text), max(width, 8), "…")
}

// showQuestion says who must do what, unless it has just been said.
func (s *session) showQuestion() {
	p := s.position()
	step := p.Next()
	question := cmp.Or(match{s}.question(), p.Question())
	if s.fight.Browsing() || s.transcribing() || question == s.asked || step.Need == engine.Secret || s.client.IsScript {
		return
	}
	s.asked = question
	seat := s.fight.Speaker()
	closer, inWindow := s.fight.Closer()
	switch {
	case step.Need == engine.Over && s.onTerminal:
		s.out.Line(screen.Ask, `%s "review" tells skill from luck, and "replay" steps through it.`, question)
	case step.Need == engine.Opening && s.onTerminal && len(s.fight.Roles()) > 0:
		s.out.Line(screen.Ask, "%s Enter lets a script open.", question)
	case step.Need == engine.Setup && !s.onTerminal:
	case inWindow:
		s.out.Indented("", screen.Ask, question)
		s.showAnswers(seat, closer)
	default:
		s.out.Indented("", screen.Ask, question)
	}
}

// showAnswers lists the answers that matter in a window. "moves" has them all.
func (s *session) showAnswers(seat int, closer engine.Action) {
	var answers []string
	for _, a := range s.position().Legal(seat, nil) {
		option := s.position().Describe(a)
		if !s.position().Advisable(seat, a) {
			continue
		} else if a == closer && s.onTerminal {
			option.Text = "Enter: " + option.Text
		} else if option.Note != "" {
			option.Text = withNote(option)
		}
		answers = append(answers, option.Text)
	}
	s.out.Indented("  ", screen.Ask, strings.Join(answers, " | "))
}

func withNote(option engine.Option) string { return option.Text + " (" + option.Note + ")" }

// showChoices lists a seat's choices. Where several fighters may act, each starts with the name, as it must be typed.
func (s *session) showChoices(seat int) {
	p := s.position()
	lead := "  "
	if len(engine.Waiting(p)) > 1 && p.Next().Need != engine.Secret {
		lead += notation.Quote(p.Name(seat)) + " "
	}
	table := new(screen.Table)
	for _, option := range s.choices(seat) {
		table.Add(screen.Plain, lead+option.Text, option.Note)
	}
	for _, option := range p.Refused(seat) {
		table.Add(screen.Quiet, lead+option.Text, "not now: "+option.Note)
	}
	s.out.Table(table)
}

func (s *session) moves(name string) error {
	p := s.position()
	seats := engine.Waiting(p)
	if people := s.fight.People(); len(people) > 0 && !engine.IsOver(p) {
		seats = people
	}
	if name != "" {
		seat, err := s.seatFor(name)
		if err != nil {
			return err
		}
		seats = []int{seat}
	}
	s.asked = p.Question()
	s.out.Indented("", screen.Ask, s.asked)
	var shown []engine.Option
	var notes []string
	for _, seat := range seats {
		options := s.choices(seat)
		sameText := func(a, b engine.Option) bool { return a.Text == b.Text }
		mayRepeat := p.Next().Need == engine.Secret || p.Automatic(seat)
		if mayRepeat && shown != nil && slices.EqualFunc(options, shown, sameText) {
			continue
		}
		if shown != nil {
			s.out.Blank()
		}
		shown = options
		s.showChoices(seat)
		for _, option := range options {
			notes = append(notes, option.Note)
		}
	}
	report.Meanings(s.out, namedIn(strings.Join(notes, " "), ownOf(engine.DefinitionsOf(p))))
	return nil
}

func (s *session) status() error {
	s.showBoard()
	if engine.IsOver(s.position()) {
		s.out.Indented("", screen.Climax, engine.Verdict(s.position()))
	}
	report.Series(s.out, match{s}.standing())
	var settings []string
	if rules := s.record().Tag("Rules"); rules != "" {
		settings = append(settings, "House rules: "+rules+".")
	}
	if len(s.fight.Roles()) > 0 {
		settings = append(settings, "Seated: "+scripts.Tag(s.fight.Roles())+".")
	}
	if settings != nil {
		s.out.Indented("", screen.Quiet, strings.Join(settings, " "))
	}
	if _, inWindow := s.fight.Closer(); !inWindow {
		s.asked = s.position().Question()
	}
	return nil
}

func (s *session) showLine(n *replays.Node) {
	point := s.record().At(n.Parent)
	telling := point.Tell(n)
	s.out.Events("   ", telling.Leftover)
	report.Move(s.out, "", n, telling.Events)
}

// log shows the last lines, or with 0 all.
func (s *session) log(last int) error {
	path := s.fight.Line().Path()
	if last > 0 {
		path = path[max(0, len(path)-last):]
	}
	if len(path) == 0 {
		s.out.Line(screen.Plain, "No moves yet.")
	}
	if last == 0 {
		report.Comments(s.out, "", s.record().Root.Comments)
	}
	for _, n := range path {
		s.out.Indented("", screen.Plain, n.Label())
		report.Comments(s.out, "   ", n.Notes())
	}
	return nil
}

// prompt shows the position, and while browsing the place in the record.
func (s *session) prompt() string {
	text := s.position().Summary()
	if engine.IsOver(s.position()) {
		text = "fight over"
	}
	text = match{s}.inPrompt(text)
	if s.fight.LookingBack() {
		text = fmt.Sprintf("%d/%d %s", s.fight.Line().Number, s.fight.Line().End().Number, text)
	}
	if s.fight.Line().Branch() != nil {
		text = "var " + text
	}
	return "[" + truncate(text, s.out.Width()*2/3-4) + "] > "
}
