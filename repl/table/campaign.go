package table

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/party"
)

// Meet makes a scenario the record's next fight, with a team in place of the scenario's first.
type Meet struct {
	Scenario *party.Scenario
	Team     string
	EndsLast bool // a last fight that is not over ends as it stands
}

// Met says what had to be renamed or left out in a Meet.
type Met struct{ Remarks []string }

func (Met) isUpdate() {}

func (in Meet) begin(f *Fight, j job) error {
	p := f.Position()
	isBegun := party.IsBegun(f.Record(), f.Line())
	if isBegun && !engine.IsOver(p) && !in.EndsLast {
		return errors.New(`this fight is not over: play it out, or stop it with "gm end draw"`)
	}
	if f.MatchGoesOn() && !in.EndsLast {
		return errors.New(`a match is going on: "match off" ends it`)
	}
	clearing := party.Clearing(p, isBegun)
	if err := in.check(p.CopyTo(nil), clearing); err != nil {
		return err
	}
	j.setUp = cuesOf(clearing)
	j.meeting = &in
	f.start(j)
	return nil
}

// check finds what does not fit, before anyone is asked for the dice of their fallout.
func (in Meet) check(p engine.Position, clearing []notation.Clause) error {
	if err := (&engine.Hand{Roll: engine.LowestFaces}).Play(p, clearing); err != nil {
		return notation.WithoutPlace(err)
	}
	_, err := in.Scenario.Meet(p, in.Team)
	return err
}

func cuesOf(statements []notation.Clause) (cues []engine.Cue) {
	for _, statement := range statements {
		cues = append(cues, engine.Cue{Clauses: []notation.Clause{statement}})
	}
	return cues
}

// stageMeeting brings in the scenario's scripts once the field is clear, and leaves its lines to be played.
func (f *Fight) stageMeeting() error {
	in := f.job.meeting
	f.job.meeting = nil
	f.endLine()
	m, err := in.Scenario.Meet(f.Position(), in.Team)
	if err != nil {
		return err
	}
	m.Title()
	m.RemarkOnNamesakes(party.Gone(f.Record(), f.Line()))
	staging := m.Stage(f.Record(), f.Line())
	err = errors.Join(f.editor.Hold(staging.Scripts...), f.editor.Recast(staging.Roles), f.editor.SetTag(party.TeamTag, in.Team))
	for _, tag := range staging.Tags {
		err = errors.Join(err, f.editor.SetTag(tag.Key, tag.Value))
	}
	f.follow()
	f.call.report(Met{Remarks: m.Remarks})
	f.job.setUp = m.Cues
	return err
}
