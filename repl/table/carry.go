package table

import (
	"cmp"
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/party"
)

// This file carries a fight on after a correction.
//
// A correction changes one line, and the editor plays the later lines again for as long as they are legal. From the
// first that is not, they wait in a carry, as "old lines". Each step of carryOn does one of three things with the next:
//
//   - It takes the line up, if some of it can be played now. Its dice stand wherever they still apply.
//   - It first plays what the correction has newly called for, if the line will fit after that. A goon who now
//     survives a hit, say, must strike back before the next hero moves.
//   - It drops the line.
//
// If what is called for is a person's choice, the carry waits, through as many inputs as that takes.

// A carry is the old lines that still wait after a correction. It is a value, so that a savepoint keeps it.
type carry struct {
	report Carried         // so far
	lines  []amend.OldLine // still to be taken up
	label  string          // of the correction, for undo
	old    *replays.Node   // the line that was corrected, with which the old line of play starts
	oldEnd engine.Position // where the old line of play ended

	isInNewMove bool // a move that was newly called for is under way, and no old line may answer it
	hasToldWait bool // the client has been told that the next old line waits for a person
	keepsOld    bool // the old line of play has something that the new one lacks, and so stays as a variation
}

func (f *Fight) isCarrying() bool { return f.moment.carry.old != nil }

// carryIsDue reports whether the job is to take a carry's next step. A saved record that is being read has its own lines.
func (f *Fight) carryIsDue() bool {
	return f.isCarrying() && !f.job.awaitsPerson && f.job.queued == nil && f.job.by.Mode != Record
}

// beginCarry is called when a correction of the line old has stopped at a later one. Last is the end of the old line of play.
func (f *Fight) beginCarry(old, last *replays.Node, outcome edit.Outcome) {
	lines := amend.OldLines(f.Record(), outcome.Stop.Line, last)
	hasVariations := slices.ContainsFunc(lines, func(l amend.OldLine) bool { return len(l.Alternatives()) > 0 })
	f.moment.carry = carry{
		report:   Carried{TakenUp: outcome.Kept},
		lines:    lines,
		label:    f.job.label,
		old:      old,
		oldEnd:   f.Record().At(last).Position,
		keepsOld: outcome.LosesMore || hasVariations,
	}
}

// nextResumes reports whether the next old line is a ruling that lets a fight go on after its end.
func (c *carry) nextResumes() bool { return len(c.lines) > 0 && engine.Resumes(c.lines[0].Clauses()) }

// nextIsSequel reports whether the next old line came after the end of the fight.
func (c *carry) nextIsSequel() bool { return len(c.lines) > 0 && c.lines[0].IsSequel }

// carryOn takes one step.
func (f *Fight) carryOn() error {
	c := &f.moment.carry
	p := f.Position()
	if f.job.ended && !c.nextResumes() { // Scripts must hear of the end before the next fight is taken up.
		return f.endFight()
	}
	if engine.IsOver(p) || c.nextIsSequel() && endsByItself(p) {
		if err := f.closeStory(); err != nil {
			return err
		}
	}
	if len(c.lines) == 0 {
		return f.endCarry()
	}
	if c.isInNewMove && engine.InMidMove(p) {
		return f.playWhatIsCalledFor()
	}
	c.isInNewMove = false
	return f.tryOldLine()
}

// tryOldLine makes the next old line the move in hand, or else replaces it, puts it off or drops it.
func (f *Fight) tryOldLine() error {
	c := &f.moment.carry
	p := f.Position()
	next := c.lines[0]
	if refitted, err := next.Refit(p); err == nil {
		f.job.draft = &draft{fix: (*Fix)(&refitted), isCarried: true} // Playing it leads to takeUp.
		return nil
	}
	isLaterFight := f.Line().FightStart().Parent != nil
	if isLaterFight && !next.IsMove { // It may declare a foe who has now survived an earlier fight.
		if statements, ok := party.Recalled(f.Record(), p, next.Clauses()); ok {
			return f.replaceOldLine(statements)
		}
	}
	if fitsLater(p, next, c.lines[1:]) {
		c.isInNewMove = true
		return f.playWhatIsCalledFor()
	}
	return f.dropOldLine()
}

// playWhatIsCalledFor makes the next move that nobody types, or else waits for a person.
func (f *Fight) playWhatIsCalledFor() error {
	c := &f.moment.carry
	f.job.run = &run{hasLeave: true}
	if err := f.job.run.draftNext(f); err != nil {
		return err
	}
	if f.job.draft != nil {
		return nil
	}
	f.job.run = nil
	f.job.awaitsPerson = true
	if !c.hasToldWait {
		c.hasToldWait = true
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

// replaceOldLine puts other statements in place of the next old line.
func (f *Fight) replaceOldLine(statements []notation.Clause) error {
	c := &f.moment.carry
	old := c.lines[0]
	var lines []amend.OldLine
	for _, statement := range statements {
		lines = append(lines, amend.OldLine{Node: &replays.Node{Text: notation.Print(statement)}})
	}
	c.lines = slices.Concat(lines, c.lines[1:])
	c.report.Recalled = append(slices.Clip(c.report.Recalled), old.Node)
	c.keepsOld = true
	return f.keepStoryOf(old.Node)
}

// dropOldLine leaves a line out.
func (f *Fight) dropOldLine() error {
	c := &f.moment.carry
	line := c.lines[0]
	c.lines = c.lines[1:]
	c.report.Dropped = append(slices.Clip(c.report.Dropped), line.Node)
	c.keepsOld = true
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

// takeUp writes an old line that has been played again. LeftOut is the end of it that no longer fits.
func (c correction) takeUp(at *attempt, leftOut []notation.Clause) error {
	f := c.fight
	old := c.fix.Old
	f.endLine()
	move := edit.Move{Clauses: at.hand.Written, Position: at.position}
	if err := errors.Join(f.dice.tag(f.editor, c.draft), f.editor.Write(move)); err != nil {
		return err
	}
	if len(at.hand.Written) > 0 {
		f.editor.Seal() // Unlike endLine, this reports nothing: the carry is summed up at its end.
		f.editor.Inherit(old)
	}
	f.dice.Luck.reach(f.actionsSoFar())
	f.job.draft = nil
	f.job.run = nil
	f.moment.fightStart = nil
	f.stepForward()
	f.resetScripts() // They were not asked about this line.

	carry := &f.moment.carry
	carry.lines = carry.lines[1:]
	carry.hasToldWait = false
	if old.IsMove {
		carry.report.TakenUp++
	}
	hasOtherDice := len(c.draft.answers) > 0 || amend.HasRolls(leftOut)
	if hasOtherDice {
		carry.report.Altered = append(slices.Clip(carry.report.Altered), f.Line())
		carry.keepsOld = true
	}
	return nil
}

// endCarry reports what has come of the correction, and lets play go on.
func (f *Fight) endCarry() error {
	err := f.dropEchoes()
	c := f.moment.carry
	f.moment.carry = carry{}
	f.endLine()
	if !c.keepsOld {
		f.editor.Prune(c.old)
	}
	c.report.KeepsOld = c.keepsOld
	c.report.Changes = changesBetween(c.oldEnd, f.Position())
	f.call.report(c.report)
	f.job.label = cmp.Or(c.label, f.job.label)
	f.job.moved = true
	f.job.run = &run{}
	return err
}

// commitWaitingCarry makes one step for undo of a correction that waits for an answer, before something else is done.
func (f *Fight) commitWaitingCarry() {
	if f.AwaitsAnswer() {
		f.dropDraft()
		f.endLine()
		f.commit(f.moment.carry.label)
		f.job = job{}
	}
}
