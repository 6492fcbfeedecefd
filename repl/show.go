package repl

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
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
	p := s.live
	step, question := p.Next(), p.Question()
	if s.browsing || s.transcribing || question == s.asked || step.Need == engine.Secret || s.scripted > 0 {
		return
	}
	s.asked = question
	seat := s.speaker()
	closer, inWindow := engine.Action(0), false
	if step.Need.IsChoice() {
		closer, inWindow = p.Closer(seat)
	}
	switch {
	case step.Need == engine.Over && s.interactive:
		s.out.Line(screen.Ask, `%s "review" tells skill from luck, and "replay" steps through it.`, question)
	case step.Need == engine.Opening && s.interactive && len(s.roles) > 0:
		s.out.Line(screen.Ask, "%s Enter lets a script open.", question)
	case step.Need == engine.Setup && !s.interactive:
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
	for _, a := range s.live.Legal(seat, nil) {
		option := s.live.Describe(a)
		if !s.live.Advisable(seat, a) {
			continue
		} else if a == closer && s.interactive {
			option.Text = "Enter: " + option.Text
		} else if option.Note != "" {
			option.Text += " (" + option.Note + ")"
		}
		answers = append(answers, option.Text)
	}
	s.out.Indented("  ", screen.Ask, strings.Join(answers, " | "))
}

// options describes a seat's choices, with those that differ only in the number of dice as one.
func (s *session) options(seat int) (options []engine.Option) {
	type likeness struct{ words, note string }
	first, firstDice := map[likeness]int{}, map[likeness]string{}
	for _, a := range s.live.Legal(seat, nil) {
		option := s.live.Describe(a)
		words := strings.Split(option.Text, " ")
		i := slices.IndexFunc(words, isDice)
		if i < 0 {
			options = append(options, option)
			continue
		}
		if i+1 < len(words) && isDice(words[i+1]) {
			i++
		}
		like := likeness{strings.Join(slices.Concat(words[:i], []string{words[i][strings.IndexByte(words[i], 'd'):]}, words[i+1:]), " "), option.Note}
		if at, seen := first[like]; seen {
			words[i] = firstDice[like] + ".." + words[i]
			options[at].Text = strings.Join(words, " ")
		} else {
			first[like], firstDice[like] = len(options), words[i]
			options = append(options, option)
		}
	}
	return options
}

func isDice(word string) bool {
	count, sides, found := strings.Cut(strings.ToLower(word), "d")
	_, err := strconv.Atoi(count + sides)
	return found && sides != "" && err == nil
}

func (s *session) showChoices(seat int) {
	table := new(screen.Table)
	for _, option := range s.options(seat) {
		table.Add(screen.Plain, "  "+option.Text, option.Note)
	}
	for _, option := range s.live.Refused(seat) {
		table.Add(screen.Quiet, "  "+option.Text, "not now: "+option.Note)
	}
	s.out.Table(table)
}

func (s *session) moves(name string) error {
	p := s.live
	seats := engine.Waiting(p)
	if people := slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return s.playsItself(p, seat) }); len(people) > 0 && !engine.IsOver(p) {
		seats = people
	}
	if name != "" {
		seat, err := engine.FindSeat(p, notation.Name(pathOf(name)))
		if err != nil {
			return errors.New(err.Error())
		}
		seats = []int{seat}
	}
	s.asked = p.Question()
	s.out.Indented("", screen.Ask, s.asked)
	var shown []engine.Option
	for _, seat := range seats {
		options := s.options(seat)
		if shown != nil && slices.EqualFunc(options, shown, func(a, b engine.Option) bool { return a.Text == b.Text }) {
			continue
		}
		if shown = options; len(seats) > 1 && p.Next().Need != engine.Secret {
			s.out.Line(screen.Strong, "%s", notation.Quote(p.Name(seat)))
		}
		s.showChoices(seat)
	}
	return nil
}

func (s *session) status(string) error {
	s.out.Board(s.live.Board())
	if engine.IsOver(s.live) {
		s.out.Indented("", screen.Climax, engine.Verdict(s.live))
	}
	var settings []string
	if rules := s.record.Tag("Rules"); rules != "" {
		settings = append(settings, "House rules: "+rules+".")
	}
	if len(s.roles) > 0 {
		settings = append(settings, "Seated: "+scripts.Tag(s.roles)+".")
	}
	if settings != nil {
		s.out.Indented("", screen.Quiet, strings.Join(settings, " "))
	}
	if _, inWindow := s.live.Closer(s.speaker()); !inWindow {
		s.asked = s.live.Question()
	}
	return nil
}

func (s *session) showLine(n *replays.Node) {
	point := s.record.At(n.Parent)
	telling := point.Tell(n)
	s.out.Events("   ", telling.Leftover)
	report.Move(s.out, "", n, telling.Events)
}

func (s *session) log(args string) error {
	path := s.at.Path()
	if args != "" {
		last, err := count(args)
		if err != nil {
			return err
		}
		path = path[max(0, len(path)-last):]
	}
	if len(path) == 0 {
		s.out.Line(screen.Plain, "No moves yet.")
	}
	if args == "" {
		report.Comments(s.out, "", s.record.Root.Comments)
	}
	for _, n := range path {
		s.out.Indented("", screen.Plain, n.Label())
		report.Comments(s.out, "   ", n.Notes())
	}
	return nil
}

// prompt shows the position, and while browsing the place in the record.
func (s *session) prompt() string {
	text := s.live.Summary()
	if engine.IsOver(s.live) {
		text = "fight over"
	}
	if s.browsing || s.at.Next() != nil {
		text = fmt.Sprintf("%d/%d %s", s.at.Number, s.at.End().Number, text)
	}
	if s.at.Branch() != nil {
		text = "var " + text
	}
	return "[" + truncate(text, s.out.Width()*2/3-4) + "] > "
}
