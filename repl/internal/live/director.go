package live

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// A direction is the director's script, and how far it has followed the fight.
type direction struct {
	tag    string            // the value of the Director tag that script stands for
	held   []notation.Script // the record's scripts, when it was looked up
	script *scripts.Script
	given  *scripts.Script // by the user; it directs for as long as the tag names it

	director engine.Director        // nil after a jump
	heard    *replays.Node          // the last line that it has followed
	own      map[*replays.Node]bool // the lines that it wrote
	unseen   int                    // in a rehearsal, the lines that it has returned and that are still to come
}

// Direct seats a director, or none if the script is nil.
type Direct struct{ Script *scripts.Script }

func (in Direct) begin(f *Fight, j job) error {
	label := ""
	if in.Script != nil {
		label = in.Script.Label()
	}
	if err := f.editor.SetTag(directing.Tag, label); err != nil {
		return err
	}
	f.direction = direction{given: in.Script}
	f.start(j)
	return nil
}

// DirectorFailed is the failure of the director. The move stands, and nothing that it returned does.
type DirectorFailed struct{ Err error }

func (DirectorFailed) isUpdate() {}

// Director returns the script that directs the fight, or nil.
func (f *Fight) Director() *scripts.Script {
	d := &f.direction
	tag := f.Record().Tag(directing.Tag)
	held := f.Record().Scripts
	if tag == d.tag && slices.Equal(held, d.held) {
		return d.script
	}
	*d = direction{tag: tag, held: held, given: d.given}
	if d.given != nil && d.given.Label() == tag && !scripts.Holds(held, tag) {
		d.script = d.given
	} else if script, err := directing.Of(f.Record()); err == nil { // An error is shown when the record is opened.
		d.script = script
	}
	return d.script
}

// directs reports whether the director is to be asked during this job. A saved record has its lines already.
func (f *Fight) directs() bool {
	return f.Director() != nil && (!f.job.by.CopiesRecord || f.dice.Used)
}

// directorIsDue reports whether a move is complete that the director has not been asked about.
func (f *Fight) directorIsDue() bool {
	if !f.job.moved || !f.directs() || !f.Line().IsMove || engine.InMidMove(f.Position()) {
		return false
	}
	return f.direction.director == nil || f.direction.heard != f.Line()
}

// direct asks the director about the move that is complete, and records its lines.
func (f *Fight) direct() error {
	f.job.moved = false
	f.seal()
	line := f.Line()
	if f.followsOldLines(line) {
		return nil
	}
	d := &f.direction
	f.rehearseDirector(line.Parent)
	if f.isDirectorsLine(line) {
		return nil
	}
	d.heard = line
	cues, err := d.director.Direct(f.Match())
	if err != nil {
		return f.reportDirectorsFailure(err)
	}
	for _, cue := range cues {
		if err := f.keepCue(cue); err != nil {
			return err
		}
	}
	return nil
}

// followsOldLines reports whether play has come back to a line that the director's own lines follow already.
// If so it goes on after those, so that they are not written again as a variation.
func (f *Fight) followsOldLines(line *replays.Node) bool {
	if line.Next() == nil {
		return false
	}
	f.rehearseDirector(line.End())
	last := line
	for f.direction.own[last.Next()] {
		last = last.Next()
	}
	f.direction.director = nil
	if last == line {
		return false
	}
	f.editor.Go(last, false)
	f.follow()
	f.withdrawResult()
	return true
}

func (f *Fight) reportDirectorsFailure(failure error) error {
	f.job.run = nil
	if err := f.ctx.Err(); err != nil {
		return err
	}
	if !f.job.by.Attended {
		return &ScriptError{Err: failure, Seed: f.dice.Seed}
	}
	f.report(DirectorFailed{Err: failure})
	return nil
}

func (f *Fight) keepCue(cue engine.Cue) error {
	if len(cue.Clauses) == 0 {
		// A move that is asked about again, as after a resume, has its narration already.
		isRecorded := func(text string) bool { return slices.Contains(f.Line().Comments, text) }
		return f.narrate(slices.DeleteFunc(cue.Comments, isRecorded))
	}
	wasOver := engine.IsOver(f.Position())
	after := f.Position().CopyTo(nil)
	var log engine.Log
	cue.Perform(after, &log)
	if err := f.editor.Write(edit.Move{Clauses: cue.Clauses, Position: after}); err != nil {
		return err
	}
	f.job.ended = engine.IsOver(after) && (f.job.ended || !wasOver)
	f.stepForward()
	f.withdrawResult()
	f.report(Played{Events: log.Events})
	f.seal()
	f.direction.heard = f.Line()
	f.direction.own[f.Line()] = true
	return f.narrate(cue.Comments)
}

func (f *Fight) narrate(comments []string) error {
	if len(comments) == 0 {
		return nil
	}
	return f.speak(Played{Said: comments})
}

// withdrawResult keeps a victory from being announced if the fight goes on after all.
func (f *Fight) withdrawResult() {
	if engine.IsOver(f.Position()) {
		return
	}
	f.job.ended = false
	for i, update := range slices.Backward(f.updates) {
		if played, ok := update.(Played); ok && len(played.Events) > 0 {
			played.Events = engine.WithoutResult(played.Events)
			f.updates[i] = played
			return
		}
	}
}

// rehearseDirector makes the director's globals what they were after a line, by asking it silently about the
// moves up to there that it has not followed.
func (f *Fight) rehearseDirector(to *replays.Node) {
	d := &f.direction
	var ahead []*replays.Node
	from := to
	for from.Parent != nil && !from.StartsFight() && (d.director == nil || from != d.heard) {
		ahead = append(ahead, from)
		from = from.Parent
	}
	if d.director == nil || from != d.heard {
		d.director = directing.New(&f.minds.host, d.script, f.Position(), nil)
		d.director.Start()
		d.own = map[*replays.Node]bool{}
	}
	d.heard = to
	d.unseen = 0
	if len(ahead) == 0 {
		return
	}
	f.minds.rehearsing = true
	defer func() { f.minds.rehearsing = false }()
	point := f.Record().At(from)
	for _, line := range slices.Backward(ahead) {
		point.Play(line, nil) // Every line was verified as it entered the tree.
		if f.isDirectorsLine(line) || !line.IsMove || engine.InMidMove(point.Position) {
			continue
		}
		m := f.matchAt(&edit.Step{Position: point.Position.CopyTo(nil), Actions: point.Actions, Past: f.past(line)})
		cues, _ := d.director.Direct(m) // A failure was shown when the move was made.
		d.unseen = max(0, len(cues)-1)
	}
}

// isDirectorsLine reports whether the next line of a rehearsal is one of those that the director has just returned.
// Their text is not compared, since a correction may have changed it.
func (f *Fight) isDirectorsLine(line *replays.Node) bool {
	d := &f.direction
	isRuling := !line.IsMove || line.Clauses()[0].Args[0].Is("gm")
	if d.unseen == 0 || !isRuling {
		d.unseen = 0
		return false
	}
	d.unseen--
	d.own[line] = true
	d.heard = deeper(d.heard, line)
	return true
}

func deeper(a, b *replays.Node) *replays.Node {
	if a.Depth() > b.Depth() {
		return a
	}
	return b
}

// directorsLines returns the lines on the way to the fight's place that the director wrote.
func (f *Fight) directorsLines() map[*replays.Node]bool {
	if f.Director() == nil {
		return nil
	}
	f.rehearseDirector(f.Line())
	return f.direction.own
}

// passesDirector reports whether a person's line would close the open window without a word, and so
// start the next move before the director has seen the end of this one.
func (f *Fight) passesDirector(clauses []notation.Clause) bool {
	if !f.directs() || f.job.by.Side != "" || len(clauses) == 0 {
		return false
	}
	if _, open := f.Closer(); !open {
		return false
	}
	seat, err := engine.FindSeat(f.Position(), clauses[0].Args[0])
	if err == nil && f.PlaysItself(seat) {
		return false
	}
	passes := false
	implied := false
	h := engine.DryHand()
	h.Speaker = f.Speaker()
	h.TableDice = f.dice.Manual
	h.Watch = func(p engine.Position, _ engine.Action) {
		passes = passes || implied && h.Moves == 1 && !engine.InMidMove(p)
		implied = h.Moves == 0
	}
	after := f.Position().CopyTo(nil)
	h.Play(after, clauses) // An error is reported when the line is played in earnest.
	return passes || implied && engine.IsOver(after)
}
