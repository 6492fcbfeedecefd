package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// This file plays the fights of a record as a match. All that is known of a match is in the record.

// Standing returns the series up to the place where the fight stands.
func (f *Fight) Standing() series.Series { return series.UpTo(f.Record(), f.Line()) }

// MatchGoesOn reports whether a fight of a match has ended, and another must follow.
func (f *Fight) MatchGoesOn() bool {
	if !engine.IsOver(f.Position()) || series.Length(f.Record()) == 0 || f.LookingBack() {
		return false
	}
	return !f.Standing().Over()
}

// SetMatch makes the record a best of so many fights, or with 0 no match.
type SetMatch engine.BestOf

func (in SetMatch) begin(f *Fight, j job) error {
	length := engine.BestOf(in)
	tag := ""
	if length > 0 {
		tag = strconv.Itoa(int(length))
	}
	if length > 0 && series.As(f.Record(), length).Later > 0 && length != series.Length(f.Record()) {
		return fmt.Errorf(`the fights so far count, and %s is past a best of %d: choose a longer match, or "new"`,
			series.As(f.Record(), 0).Score(), length)
	}
	if err := f.editor.SetTag(series.Tag, tag); err != nil {
		return err
	}
	f.call.report(MatchSet{Standing: f.Standing()})
	if f.job.blocked == nil {
		j.playsOn = true
		f.start(j)
	}
	return nil
}

// NextFight starts a match's next fight. What lasts for only one fight is set up again as it was.
type NextFight struct {
	Anyway bool // though no match goes on
}

func (in NextFight) begin(f *Fight, j job) error {
	if !f.MatchGoesOn() && !(in.Anyway && j.by.IsMaster() && engine.IsOver(f.Position())) {
		return errors.New("no fight of a match is due")
	}
	f.start(j)
	f.job.setUp = f.nextSetUp()
	return nil
}

// needsRespite reports whether the same fight could not be fought again as things stand.
// A match is fought with wounds, while anyone can.
func (f *Fight) needsRespite() bool {
	p := f.Position()
	for seat := range p.Seats() {
		if f.MatchGoesOn() && p.Standing(seat) && !p.Automatic(seat) {
			return false
		}
	}
	return p.Game().Respite != ""
}

func (f *Fight) nextSetUp() []engine.Cue {
	var clauses []notation.Clause
	if f.needsRespite() {
		clauses = append(clauses, notation.Say(f.Record().Game.Respite))
	}
	clauses = append(clauses, notation.Say(engine.NextFight))
	for _, n := range f.Standing().Last().Lines()[1:] {
		if n.IsMove {
			break
		}
		for _, c := range n.Clauses() {
			if slices.ContainsFunc(f.Record().Game.PerFight, c.Args[0].Is) {
				clauses = append(clauses, c)
			}
		}
	}
	return cuesOf(clauses)
}

// draftSetUp makes the next line of a fight's set-up the move in hand, or writes its comments. Scripts may play after the last.
func (f *Fight) draftSetUp() error {
	cue := f.job.setUp[0]
	f.job.setUp = f.job.setUp[1:]
	f.job.run = &run{}
	if len(cue.Clauses) > 0 {
		f.job.setUp = slices.Insert(slices.Clone(f.job.setUp), 0, engine.Cue{Comments: cue.Comments})
		f.job.draft = &draft{line: &Line{Line: notation.Line{Clauses: cue.Clauses}}, isVetted: true}
		return nil
	}
	for _, comment := range cue.Comments {
		if err := f.editor.CommentBelow(comment); err != nil {
			return err
		}
	}
	if said := replays.Narration(cue.Comments); len(said) > 0 {
		f.call.report(Played{Said: said})
	}
	return nil
}

// matchPlaysOn reports whether the job goes on to the next fight, as it does in a match that only scripts play.
// A saved record that is being read has its own.
func (f *Fight) matchPlaysOn() bool {
	if !f.job.playsOn || f.job.by.Mode == Record || f.call.ctx.Err() != nil || !engine.IsOver(f.Position()) {
		return false
	}
	for seat := range f.Position().Seats() {
		if !f.PlaysItself(seat) {
			return false
		}
	}
	return f.MatchGoesOn()
}
