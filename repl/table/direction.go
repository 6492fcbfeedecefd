package table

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
//
// A director keeps state in its globals. After a jump it is started afresh and rehearsed: asked again, silently, about
// each move of the fight so far. The record does not mark the director's lines, so a rehearsal counts those that the
// director returns, and takes as many of the rulings that follow to be its own.
type direction struct {
	editor *edit.Editor
	env    *scriptEnv

	tag    string            // the value of the Director tag that script stands for
	held   []notation.Script // the record's scripts, when it was looked up
	script *scripts.Script
	given  *scripts.Script // by the user; it directs for as long as the tag names it

	director engine.Director        // nil after a jump
	heard    *replays.Node          // the last line that it has followed
	own      map[*replays.Node]bool // the lines that it wrote
	unseen   int                    // in a rehearsal, the lines that it has returned and that are still to come
}

// reset starts afresh, with the script that the user has given, or nil.
func (d *direction) reset(given *scripts.Script) {
	*d = direction{editor: d.editor, env: d.env, given: given}
}

// forget makes the next rehearsal start the director afresh.
func (d *direction) forget() { d.director = nil }

// lookUp returns the script that directs the fight, or nil.
func (d *direction) lookUp() *scripts.Script {
	tag := d.editor.Record().Tag(directing.Tag)
	held := d.editor.Record().Scripts
	if tag == d.tag && slices.Equal(held, d.held) {
		return d.script
	}
	d.reset(d.given)
	d.tag = tag
	d.held = held
	if d.given != nil && d.given.Label() == tag && !scripts.Holds(held, tag) {
		d.script = d.given
	} else if script, err := directing.Of(d.editor.Record()); err == nil {
		d.script = script // An error is shown when the record is opened.
	}
	return d.script
}

// hasHeard reports whether a line is the last that the director has followed.
func (d *direction) hasHeard(line *replays.Node) bool { return d.director != nil && d.heard == line }

// cuesAfter asks the director about the fight's last line, unless that is one of its own.
func (d *direction) cuesAfter(line *replays.Node) ([]engine.Cue, error) {
	d.rehearse(line.Parent)
	if d.claims(line) {
		return nil, nil
	}
	d.heard = line
	return d.director.Direct(d.env.matchNow())
}

// wrote notes a line that has just been recorded for the director.
func (d *direction) wrote(line *replays.Node) {
	d.heard = line
	d.own[line] = true
}

// lastOwnAfter returns the last of the director's lines that follow a line in the record, or else that line.
func (d *direction) lastOwnAfter(line *replays.Node) *replays.Node {
	if line.Next() == nil {
		return line
	}
	d.rehearse(line.End())
	for d.own[line.Next()] {
		line = line.Next()
	}
	d.forget()
	return line
}

// rehearse makes the director's globals what they were after a line, by asking it silently about the
// moves up to there that it has not followed.
func (d *direction) rehearse(to *replays.Node) {
	var ahead []*replays.Node
	from := to
	for from.Parent != nil && !from.StartsFight() && (d.director == nil || from != d.heard) {
		ahead = append(ahead, from)
		from = from.Parent
	}
	if d.director == nil || from != d.heard {
		d.director = directing.New(&d.env.host, d.script, d.editor.Place().Position, nil)
		d.director.Start(true)
		d.own = map[*replays.Node]bool{}
	}
	d.heard = to
	d.unseen = 0
	if len(ahead) == 0 {
		return
	}
	d.env.rehearsing = true
	defer func() { d.env.rehearsing = false }()
	point := d.editor.Record().At(from)
	for _, line := range slices.Backward(ahead) {
		point.Play(line, nil) // Every line was verified as it entered the tree.
		if d.claims(line) || !line.IsMove || engine.InMidMove(point.Position) {
			continue
		}
		m := d.env.matchAfter(line, point.Position.CopyTo(nil), point.Actions)
		cues, _ := d.director.Direct(m) // A failure was shown when the move was made.
		d.unseen = max(0, len(cues)-1)
	}
}

// claims reports whether the next line of a rehearsal is one of those that the director has just returned.
// Their text is not compared, since a correction may have changed it.
func (d *direction) claims(line *replays.Node) bool {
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

// ownLines returns the lines on the way to the fight's place that the director wrote.
func (d *direction) ownLines() map[*replays.Node]bool {
	if d.lookUp() == nil {
		return nil
	}
	d.rehearse(d.editor.Place().Line)
	return d.own
}
