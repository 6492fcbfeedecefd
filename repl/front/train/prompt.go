package train

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/internal/console"
	"github.com/bout/bout/repl/internal/training"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// This file sets a trainer's problems and takes the answers.

const trainingHelp = `Type a move, or "moves" for a list of them, "status", "skip" or "quit".`

var trainingCommands = []string{"moves", "status", "skip", "help", "quit"}

// An answerReader returns the next line, or command.ErrQuit when there are no more.
type answerReader func(prompt string) (string, error)

// sit runs the sitting, on a terminal or on piped input.
func (t *trainer) sit() error {
	streams := t.streams
	if !screen.IsTerminal(streams.In) || !screen.IsTerminal(streams.Out) {
		return t.setProblems(context.Background(), t.pipedAnswers(streams.In))
	}
	keyboard, err := console.Open(console.Options{
		In:          streams.In,
		Dumb:        os.Getenv("TERM") == "dumb",
		HistoryFile: console.HistoryFile(),
		Complete:    t.complete,
	})
	if err != nil {
		return err
	}
	ctx, finish := console.WatchEndSignals(keyboard.End)
	defer finish()
	defer keyboard.Close()
	t.onTerminal = true
	return t.setProblems(ctx, t.typedAnswers(keyboard))
}

func (t *trainer) pipedAnswers(in io.Reader) answerReader {
	lines := bufio.NewScanner(in)
	return func(prompt string) (string, error) {
		if lines.Scan() {
			t.out.Verbatim(screen.Plain, prompt+lines.Text())
			return lines.Text(), nil
		}
		if err := lines.Err(); err != nil {
			return "", fmt.Errorf("cannot read an answer: %w", err)
		}
		return "", command.ErrQuit
	}
}

// typedAnswers takes only the first line of a paste, since the others would answer positions unseen.
func (t *trainer) typedAnswers(keyboard *console.Console) answerReader {
	return func(text string) (string, error) {
		prompt := console.Prompt{Text: t.out.Paint(screen.Plain, text), Painted: t.out.Paint(screen.Strong, text)}
		entry, err := keyboard.Read(prompt)
		if err != nil {
			return "", command.ErrQuit
		}
		line, _, _ := strings.Cut(entry.Text, "\n")
		if entry.Pasted {
			t.out.Verbatim(screen.Quiet, line)
		}
		if strings.TrimSpace(line) != "" {
			keyboard.Remember(line)
		}
		return line, nil
	}
}

func (t *trainer) setProblems(ctx context.Context, read answerReader) error {
	t.out.Line(screen.Quiet, trainingHelp)
	for p := t.sitting.Current(); p != nil; p = t.sitting.Current() {
		t.showProblem(p)
		err := t.ask(ctx, p, read)
		if errors.Is(err, command.ErrQuit) {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *trainer) showProblem(p *training.Problem) {
	t.view = command.Showing(p.Position.Game(), p.Position, t.out, t.onTerminal)
	title := fmt.Sprintf("Position %d of %d", t.sitting.Answered()+t.sitting.Skipped+1, t.sitting.Size)
	if t.sitting.IsRetry() {
		title = "Once more"
	}
	t.out.Blank()
	t.out.Line(screen.Strong, "%s: move %d of %s", title, p.Move, filepath.Base(p.Source))
	for _, line := range p.LeadUp {
		t.out.Indented("  ", screen.Quiet, line)
	}
	command.ShowBoard(t.view)
	if p.Position.Next().Need == engine.Secret {
		options := strings.Join(t.view.Fight().Options(p.Seat), " ")
		t.out.Line(screen.Ask, "Which %s for %s? %s", table.SecretName(p.Position.Game()), p.Position.Alias(p.Seat), options)
		return
	}
	t.out.Line(screen.Ask, "What should %s do?", p.Position.Alias(p.Seat))
	if _, inWindow := p.Position.Closer(p.Seat); inWindow {
		command.ShowAnswers(t.view, p.Seat)
	}
}

// ask reads lines until the problem is answered or skipped.
func (t *trainer) ask(ctx context.Context, p *training.Problem, read answerReader) error {
	prompt := "[" + screen.Truncate(p.Position.Alias(p.Seat), 24) + "] > "
	for {
		t.errs.Flush()
		if err := t.out.Flush(); err != nil {
			return err
		}
		text, err := read(prompt)
		if err != nil {
			return err
		}
		done, err := t.perform(ctx, p, strings.TrimSpace(text))
		switch {
		case errors.Is(err, command.ErrQuit), errors.Is(err, context.Canceled):
			return command.ErrQuit
		case err != nil:
			t.out.Error(command.Locate(err, replays.Origin{Text: strings.TrimSpace(text)}))
		case done:
			return nil
		}
	}
}

// perform takes one line. A move comes before a command of the same name.
func (t *trainer) perform(ctx context.Context, p *training.Problem, text string) (done bool, err error) {
	if closer, inWindow := p.Position.Closer(p.Seat); inWindow && text == "" {
		return true, t.grade(ctx, p, []engine.Action{closer})
	}
	answer, notAMove := engine.Interpret(p.Position, p.Seat, command.WithoutNote(t.view.Fight(), text))
	if notAMove == nil {
		err := t.grade(ctx, p, answer)
		return err == nil, err
	}
	word, _, _ := strings.Cut(strings.ToLower(text), " ")
	switch word {
	case "moves":
		return false, command.Execute(t.view, replays.Origin{Text: "/moves " + notation.Quote(p.Position.Name(p.Seat))})
	case "status":
		return false, command.Execute(t.view, replays.Origin{Text: "/" + text})
	case "skip":
		t.sitting.Skip()
		return true, nil
	case "quit", "exit":
		return false, command.ErrQuit
	case "", "help", "?", "hint":
		t.out.Line(screen.Quiet, trainingHelp)
		return false, nil
	}
	return false, notAMove
}

func (t *trainer) grade(ctx context.Context, p *training.Problem, answer []engine.Action) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	v, err := p.Weigh(ctx, &t.judge, answer)
	if err != nil {
		return err
	}
	if v.InCharacter {
		return fmt.Errorf("%s is a choice of character, which the coach does not grade: try another", v.Played)
	}
	grade := training.GradeOf(v)
	t.showVerdict(p, v)
	if !t.sitting.IsRetry() {
		t.note(p, grade)
	}
	t.sitting.Answer(grade)
	return nil
}

func (t *trainer) showVerdict(p *training.Problem, v review.Verdict) {
	command.ShowGrade(t.out, v)
	if v.Mix != nil {
		t.out.Line(screen.Plain, "The best mix is %s.", mixInWords(v.Mix))
	}
	advice := t.judge.Advice(p.Position, p.Seat, p.Mistake)
	t.out.Indented("", screen.Plain, advice.WithMove(p.Mistake.Better))
	then := fmt.Sprintf("In the fight, %s played %s and gave up %s points.",
		p.Position.Alias(p.Seat), p.Mistake.Played, review.Points(p.Mistake.Loss, p.Mistake.Margin))
	if p.Times > 1 {
		then += fmt.Sprintf(" The recorded fights have %d mistakes in this position.", p.Times)
	}
	t.out.Indented("", screen.Quiet, then)
}

func mixInWords(mix []coach.Advice) string {
	var parts []string
	for _, advice := range mix {
		parts = append(parts, fmt.Sprintf("%s %.1f%%", advice.Text, 100*advice.Often))
	}
	return notation.And(parts)
}

// complete offers the next word of a move for the problem's fighter, and the trainer's commands.
func (t *trainer) complete(text string) (word string, candidates []string) {
	return command.CompleteFor(t.view, t.sitting.Current().Seat, trainingCommands, text)
}
