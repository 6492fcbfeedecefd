package table

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/party"
)

// This file carries a fight on after a correction. It plays what is newly called for, drops what can no longer happen,
// and takes up the other old lines. Where a person must decide, it waits, through as many inputs as that takes.

// A carry is how far that has come. It is a value, so that a savepoint keeps it.
type carry struct {
	Carried
	lines      []amend.OldLine // still to be taken up
	label      string          // of the correction, for undo
	old        *replays.Node   // where the old line leaves the new
	oldEnd     engine.Position
	isSettling bool // a new move has been made, whose window no old line may close
	hasPaused  bool
	losesMore  bool // the old line has something that the new one lacks
}

// Carried says what became of the moves after a correction.
type Carried struct {
	TakenUp  int
	Dropped  []*replays.Node
	Altered  []*replays.Node // taken up with other dice, or without their last answers
	Recalled []*replays.Node // declared a foe who is now alive, and so returns
	Waiting  int             // the moves that wait for a person; 0 at the end
	Asks     bool            // they wait for the answer to a question
	GoesOn   bool            // they wait for the end of a fight that was over
	Changes  []Change        // at the end
	KeepsOld bool            // at the end: the old line stays as a variation
}

// A Change is how a fighter ends up otherwise than before.
type Change struct{ Name, Was, Is string }

func (Carried) isUpdate() {}

func (f *Fight) isCarrying() bool { return f.moment.carry.old != nil }

// beginCarry is called when a correction has stopped at a line. Last is the end of the old line of play.
func (f *Fight) beginCarry(old, last *replays.Node, outcome edit.Outcome) {
	lines := amend.OldLines(f.Record(), outcome.Stop.Line, last)
	f.moment.carry = carry{
		Carried: Carried{TakenUp: outcome.Kept}, lines: lines, label: f.job.label, old: old,
		oldEnd:    f.Record().At(last).Position,
		losesMore: outcome.LosesMore || slices.ContainsFunc(lines, func(l amend.OldLine) bool { return len(l.Alternatives()) > 0 }),
	}
}

// carryOn takes one step.
func (f *Fight) carryOn() error {
	c := &f.moment.carry
	p := f.Position()
	isReopened := len(c.lines) > 0 && engine.Resumes(c.lines[0].Clauses())
	if f.job.ended && !isReopened { // Scripts must hear of it before the next fight is taken up.
		return f.endFight()
	}
	if engine.IsOver(p) || len(c.lines) > 0 && c.lines[0].IsSequel && endsByItself(p) {
		if err := f.closeStory(); err != nil {
			return err
		}
	}
	if len(c.lines) == 0 {
		err := f.dropEchoes()
		f.endCarry()
		return err
	}
	c.isSettling = c.isSettling && engine.InMidMove(p)
	next := c.lines[0]
	if c.isSettling {
		return f.playWhatIsCalledFor()
	}
	refitted, misfit := next.Refit(p)
	if misfit != nil && !next.IsMove && f.Line().FightStart().Parent != nil {
		if statements, ok := party.Recalled(f.Record(), p, next.Clauses()); ok {
			return f.replaceOldLine(statements)
		}
	}
	switch {
	case misfit == nil:
		f.job.draft = &draft{fix: (*Fix)(&refitted), isCarried: true}
	case f.isCalledFor(next):
		c.isSettling = true
		return f.playWhatIsCalledFor()
	default:
		return f.dropOldLine()
	}
	return nil
}

// playWhatIsCalledFor makes the next move that nobody types, or else waits for a person.
func (f *Fight) playWhatIsCalledFor() error {
	c := &f.moment.carry
	f.job.run = &run{hasLeave: true}
	if err := f.job.run.draftNext(f); err != nil || f.job.draft != nil {
		return err
	}
	f.job.run = nil
	f.job.awaitsPerson = true
	if !c.hasPaused {
		c.hasPaused = true
		f.call.report(Carried{Waiting: len(c.lines), Asks: f.AwaitsAnswer(), GoesOn: c.lines[0].IsSequel})
	}
	return nil
}

// AwaitsAnswer reports whether a correction waits for an answer, which will be a part of it for undo.
// A move that a person is free to choose is a step of its own.
func (f *Fight) AwaitsAnswer() bool {
	p := f.Position()
	return f.isCarrying() && p.Asking() != p.Game().UsualAsking
}

// parkCarry is called at the end of a job. The carry goes on whenever play comes back to this line.
func (f *Fight) parkCarry() {
	if f.isCarrying() {
		f.parkedCarries[f.Line()] = f.moment.carry
	}
}

// isCalledFor reports whether an old line that is not legal now waits for something that must happen first.
func (f *Fight) isCalledFor(next amend.OldLine) bool {
	const (
		mostSteps  = 300
		linesAhead = 6
	)
	p := f.Position().CopyTo(nil)
	if next.IsSequel || next.IsAnswer {
		return next.IsSequel && p.Next().Need.IsChoice() && !endsByItself(p)
	}
	usual := p.Game().UsualAsking
	lastRound := -1
	for range mostSteps {
		step := p.Next()
		if !step.Need.IsChoice() || lastRound >= 0 && p.Round() > lastRound {
			return false
		}
		if p.Asking() == usual && lastRound < 0 { // Someone is free to act. If they did so later, this line has lost its place.
			later := f.moment.carry.lines[1:min(linesAhead, len(f.moment.carry.lines))]
			if slices.ContainsFunc(later, func(l amend.OldLine) bool { return l.Asking == usual && fits(l, p) }) {
				return false
			}
			lastRound = p.Round()
		}
		playGently(p, step.Seat)
		if fits(next, p) {
			return true
		}
	}
	return false
}

// endsByItself reports whether a fight ends once its open window closes.
func endsByItself(from engine.Position) bool {
	p := from.CopyTo(nil)
	for engine.InMidMove(p) {
		playGently(p, p.Next().Seat)
	}
	return engine.IsOver(p)
}

func fits(line amend.OldLine, p engine.Position) bool {
	_, err := line.Refit(p)
	return err == nil
}

// playGently makes the choice that changes least, with the lowest dice: it lets a window go, or gives the turn away.
func playGently(p engine.Position, seat int) {
	choice, isOpen := p.Closer(seat)
	if !isOpen {
		choice = p.Default(seat, 0)
		for _, a := range p.Legal(seat, nil) {
			after := p.CopyTo(nil)
			step := after.Apply(a, nil)
			if step.Need.IsChoice() && after.Standing(seat) && (step.Seat != seat || after.Asking() != p.Asking()) {
				choice = a
			}
		}
	}
	for step := p.Apply(choice, nil); step.Need == engine.Roll || step.Need == engine.Partial; {
		if step.Need == engine.Roll {
			step = p.Apply(1, nil)
		} else {
			step = p.Apply(p.Default(step.Seat, 0), nil)
		}
	}
}

// replaceOldLine puts other statements in place of the next old line.
func (f *Fight) replaceOldLine(statements []notation.Clause) error {
	c := &f.moment.carry
	old := c.lines[0]
	var lines []amend.OldLine
	for _, statement := range statements {
		lines = append(lines, amend.OldLine{Node: &replays.Node{Text: notation.Print(statement)}})
	}
	c.lines = slices.Concat(lines, c.lines[1:])
	c.Recalled = append(slices.Clip(c.Recalled), old.Node)
	c.losesMore = true
	return f.keepStoryOf(old.Node)
}

// dropOldLine leaves a line out.
func (f *Fight) dropOldLine() error {
	c := &f.moment.carry
	line := c.lines[0]
	c.lines = c.lines[1:]
	c.Dropped = append(slices.Clip(c.Dropped), line.Node)
	c.losesMore = true
	return f.keepStoryOf(line.Node)
}

// keepStoryOf gives the current line an old one's narration and private notes, which outlast its move.
func (f *Fight) keepStoryOf(old *replays.Node) error {
	for _, comment := range old.Notes() {
		if passage := narration.Read(comment); passage.Kind == narration.Note && !passage.IsPrivate {
			continue
		}
		if err := f.editor.Comment(comment); err != nil {
			return err
		}
	}
	return nil
}

// takeUp writes an old line that has been played again.
func (c correction) takeUp(t *turn, leftOut []notation.Clause) error {
	f := c.fight
	old := c.fix.Old
	f.seal()
	move := edit.Move{Clauses: t.hand.Written, Position: t.position}
	if err := errors.Join(f.dice.tag(f.editor, c.draft), f.editor.Write(move)); err != nil {
		return err
	}
	if len(t.hand.Written) > 0 {
		f.editor.Seal()
		f.editor.Inherit(old)
	}
	f.dice.Luck.reached = max(f.dice.Luck.reached, f.editor.Place().Point.Actions)
	f.job.draft = nil
	f.job.run = nil
	f.moment.fightStart = nil
	f.stepForward()
	f.resetScripts()
	carried := &f.moment.carry
	carried.lines = carried.lines[1:]
	carried.hasPaused = false
	if old.IsMove {
		carried.TakenUp++
	}
	if len(c.draft.answers) > 0 || amend.HasRolls(leftOut) {
		carried.Altered = append(slices.Clip(carried.Altered), f.Line())
		carried.losesMore = true
	}
	return nil
}

func (f *Fight) endCarry() {
	c := f.moment.carry
	f.moment.carry = carry{}
	f.seal()
	c.KeepsOld = c.losesMore
	if !c.KeepsOld {
		f.editor.Prune(c.old)
	}
	c.Changes = changesBetween(c.oldEnd, f.Position())
	f.call.report(c.Carried)
	f.job.label = cmp.Or(c.label, f.job.label)
	f.job.moved = true
	f.job.run = &run{}
}

// changesBetween compares the life of those who are in both of two positions.
func changesBetween(was, is engine.Position) (changes []Change) {
	before, after := was.View().Fighters, is.View().Fighters
	for seat, fighter := range after {
		old, wasThere := engine.SeatWithID(was, engine.ID(is, seat))
		if wasThere && lifeOf(before[old]) != lifeOf(fighter) {
			changes = append(changes, Change{Name: is.Alias(seat), Was: lifeOf(before[old]), Is: lifeOf(fighter)})
		}
	}
	return changes
}

func lifeOf(fighter engine.Fighter) string {
	if fighter.Out {
		return "out"
	}
	for _, stat := range fighter.Stats {
		if stat.Shape == engine.Life {
			return strings.TrimSpace(stat.Text + " " + stat.Label)
		}
	}
	return "standing"
}

// settleUndo makes one step for undo of a correction that waits for an answer, before something else is done.
func (f *Fight) settleUndo() {
	if f.AwaitsAnswer() {
		f.dropDraft()
		f.seal()
		f.commit(f.moment.carry.label)
		f.job = job{}
	}
}
