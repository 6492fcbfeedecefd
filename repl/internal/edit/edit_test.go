package edit_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

const (
	blocks = "P1 BL d8 vs P2 BL d8"
	dodge  = "P1 DG d8 vs P2 BL d8"
	dodges = "P1 DG d8 vs P2 DG d8"
	cast   = "[Game \"shonen\"]\nfighter Mei Jab=atk2\nfighter Oni Club=atk1\n# Cast.\n"
)

func open(t *testing.T, text string) *edit.Editor {
	t.Helper()
	record, err := replays.NewReader("test", strings.NewReader(text)).Pick(1)
	must(t, err)
	return edit.New(record, strings.Count(text, "\n"))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func clauses(t *testing.T, text string) []notation.Clause {
	t.Helper()
	line, err := notation.Parse(text)
	must(t, err)
	return line.Clauses
}

// write adds a whole line, and leaves the change open.
func write(t *testing.T, e *edit.Editor, line string) error {
	t.Helper()
	err := e.Write(edit.Move{Clauses: clauses(t, line)})
	e.Seal()
	return err
}

func play(t *testing.T, e *edit.Editor, line string) {
	t.Helper()
	must(t, write(t, e, line))
	e.Commit(line)
}

func text(t *testing.T, e *edit.Editor) string {
	t.Helper()
	written, err := e.Record().Bytes()
	must(t, err)
	return string(written)
}

// state returns the record, and the line and position at which the editor stands.
func state(t *testing.T, e *edit.Editor) string {
	t.Helper()
	return fmt.Sprintf("%sat %q, %v", text(t, e), e.Place().Line.Label(), e.Place().Point.Position.Key(nil))
}

func want(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s gives\n%s\nwant\n%s", what, got, want)
	}
}

// everyEdit returns an edit of each kind, for a duel of two moves or more.
func everyEdit(t *testing.T, e *edit.Editor) []func() error {
	first := func() *replays.Node { return e.Record().Root.Next() }
	return []func() error{
		func() error { return write(t, e, dodges) },
		func() error { return e.Note(first(), "A note.") },
		func() error { return e.Mark("!", 0) },
		func() error { return e.SetTag("Event", "Cup") },
		func() error { return e.AddRules("knockdown=12") },
		func() error {
			_, err := e.Correct(edit.Correction{Old: first(), Clauses: clauses(t, dodge), KeepOld: true})
			return err
		},
		func() error { return e.Promote(first().Alternatives()[0]) },
		func() error {
			e.Cut(first())
			return nil
		},
	}
}

func TestUndoAndRedoRetraceEveryEdit(t *testing.T) {
	e := open(t, blocks+"\n"+blocks)
	states := []string{state(t, e)}
	for i, do := range everyEdit(t, e) {
		must(t, do())
		e.Commit(fmt.Sprint(i))
		states = append(states, state(t, e))
		if states[i+1] == states[i] {
			t.Fatalf("edit %d changes nothing", i)
		}
	}
	for i := len(states) - 2; i >= 0; i-- {
		label, err := e.Undo()
		must(t, err)
		want(t, "undo", label+state(t, e), fmt.Sprint(i)+states[i])
	}
	if _, err := e.Undo(); !errors.Is(err, edit.ErrNoUndo) {
		t.Errorf("an undo too many gives %v", err)
	}
	for _, after := range states[1:] {
		_, err := e.Redo()
		must(t, err)
		want(t, "redo", state(t, e), after)
	}
}

func TestANewEditLeavesNothingToRedo(t *testing.T) {
	e := open(t, blocks)
	play(t, e, dodge)
	e.Undo()
	play(t, e, dodges)
	if _, err := e.Redo(); !errors.Is(err, edit.ErrNoRedo) {
		t.Errorf("got %v and\n%s", err, text(t, e))
	}
}

func TestRevertTakesBackCommitsUndosAndRedos(t *testing.T) {
	e := open(t, blocks+"\n"+blocks)
	opened := state(t, e)
	play(t, e, dodge)
	play(t, e, dodges)
	furthest := state(t, e)
	e.Undo()
	before, revision := state(t, e), e.Revision()

	savepoint := e.Savepoint()
	e.Undo()
	e.Redo()
	e.Redo()
	for _, do := range everyEdit(t, e) {
		must(t, do())
		e.Commit("dropped")
	}
	e.Undo()
	e.Stamp("Date", "2001-02-03")
	e.Revert(savepoint)

	want(t, "revert", state(t, e), before)
	if e.Revision() != revision || e.IsDamaged() {
		t.Errorf("got the revision %d, want %d; damaged: %v", e.Revision(), revision, e.IsDamaged())
	}
	e.Redo()
	want(t, "redo after revert", state(t, e), furthest)
	e.Undo()
	e.Undo()
	want(t, "undo after revert", state(t, e), opened)
}

func TestARevertedRevisionIsNotUsedAgain(t *testing.T) {
	e := open(t, blocks)
	savepoint := e.Savepoint()
	play(t, e, dodge)
	dropped := e.Revision()
	e.Revert(savepoint)
	play(t, e, dodges)
	if e.Revision() == dropped {
		t.Error("two records have one revision, so the second would pass for saved")
	}
}

func TestAMoveInThePastIsAVariationUnlessTheRecordHasIt(t *testing.T) {
	e := open(t, blocks+"\n"+dodge)
	for _, line := range []string{dodge, dodges, dodges} {
		e.Go(e.Record().Root.Next(), true)
		play(t, e, line)
	}
	want(t, "playing from move 1", text(t, e), text(t, open(t, blocks+"\n"+dodge+"\n(\n"+dodges+"\n)")))
}

func TestCorrectionsLoseNothing(t *testing.T) {
	const (
		first  = "gm set Mei endurance=1"
		other  = "gm set Mei endurance=2"
		later  = "Oni Club @Mei 1d6 (1) # Later.\n"
		before = first + " # Mine.\n" + later
	)
	for name, c := range map[string]struct {
		line   string
		insert bool
		want   string
		stops  bool
	}{
		"replace":  {line: other, want: other + " # Mine.\n" + later},
		"insert":   {line: other, insert: true, want: other + "\n" + before},
		"take out": {want: "# Mine.\n" + later},
		"a misfit": {line: "gm remove Oni", want: "gm remove Oni # Mine.\n(\n" + before + ")", stops: true},
	} {
		e := open(t, cast+before)
		old := e.Record().Root.End().Parent
		outcome, err := e.Correct(edit.Correction{Old: old, Insert: c.insert, Clauses: clauses(t, c.line)})
		must(t, err)
		want(t, name, state(t, e), state(t, open(t, cast+c.want)))
		if (outcome.Stop != nil) != c.stops || outcome.KeptOld != c.stops {
			t.Errorf("%s gives %+v", name, outcome)
		}
	}
}

func TestRefusedEditsRevertWhole(t *testing.T) {
	long := strings.Repeat("x", notation.MaxLineBytes)
	for cause, do := range map[string]func(*edit.Editor) error{
		"does not read back": func(e *edit.Editor) error { return write(t, e, "P1 BL d20 vs P2 BL d8") },
		"would not replay":   func(e *edit.Editor) error { return e.AddRules("start=d6") },
		"limit of 64 KiB":    func(e *edit.Editor) error { return e.Comment(long) },
		"64 KiB":             func(e *edit.Editor) error { return e.SetTag("Event", long) },
		"limit of 200000 lines": func(e *edit.Editor) error {
			return e.Comment(strings.Repeat("x\n", notation.MaxRecordLines))
		},
		"nested deeper": func(e *edit.Editor) (err error) {
			for depth := 0; depth <= notation.MaxDepth && err == nil; depth++ {
				fork := e.Place().Line
				must(t, write(t, e, blocks))
				e.Go(fork, true)
				err = write(t, e, dodge)
			}
			return err
		},
	} {
		e := open(t, blocks)
		before := state(t, e)
		savepoint := e.Savepoint()
		if err := do(e); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		e.Revert(savepoint)
		want(t, cause, state(t, e), before)
	}
}
