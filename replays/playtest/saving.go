package playtest

import (
	"fmt"
	"io"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// Saving makes a plan write each of its fights to w.
func (s *Setup) Saving(plan sim.Plan, w io.Writer) sim.Plan {
	if plan.BestOf > 0 {
		plan.Describe = func(entry sim.Entry) ([]byte, error) { return s.describe(entry, plan.BestOf, nil) }
	} else {
		plan.Write = func(m *engine.Match, index int) ([]byte, error) {
			text, err := s.Transcribe(m, plan.FightSeed(index)).Bytes()
			return append(text, '\n'), err
		}
	}
	plan.Save = func(text []byte) error {
		_, err := w.Write(text)
		return err
	}
	return plan
}

// describe returns the records of a fight or a match. Label, unless nil, adds tags to each.
//
// A match is one record if "fight" leads back to the set-up's position, which it does only at the start of a duel.
// Otherwise each fight is a record, with a Round tag such as "12.2" for the second fight of the twelfth match.
func (s *Setup) describe(entry sim.Entry, length engine.BestOf, label func(*replays.Record)) ([]byte, error) {
	joined := s.Record.Game.Scenario == "" && s.Record.Root.End().Number == 0 && s.director == nil
	var records []*replays.Record
	for i, fought := range entry.Fights {
		if i > 0 && joined {
			records[0].Root.End().Append(engine.NextFight, false)
		} else {
			records = append(records, s.blank(fought.Seed))
		}
		r := records[len(records)-1]
		if length > 0 && joined {
			r.SetTag(series.Tag, strconv.Itoa(int(length)))
		} else if length > 0 {
			r.SetTag("Round", fmt.Sprintf("%d.%d", entry.Index+1, i+1))
		}
		if label != nil && (i == 0 || !joined) {
			label(r)
		}
		if fought.Forfeit == nil {
			r.Transcribe(fought.Moves)
		} else {
			transcribeForfeit(r, fought)
		}
	}
	var all []byte
	for _, r := range records {
		text, err := r.Bytes()
		if err != nil {
			return nil, err
		}
		all = append(append(all, text...), '\n')
	}
	return all, nil
}

// transcribeForfeit writes the whole moves before a failure, and then the ruling that awards the fight.
// A script may fail as it hears that the fight is over. The last move is then left out, to leave a fight to award.
func transcribeForfeit(r *replays.Record, fought sim.Fought) {
	p := r.Final()
	loser := engine.SideAlias(p, p.Side(min(fought.Forfeit.Seat, p.Seats()-1)))
	ruling := notation.Act("gm", "end", notation.Name(p.SideName(fought.Winner)))
	whole := 0
	for i, a := range fought.Moves.Trail {
		p.Apply(a, nil)
		if !engine.InMidMove(p) && !engine.IsOver(p) {
			whole = i + 1
		}
	}
	r.Transcribe(&engine.Match{Trail: fought.Moves.Trail[:whole], Said: fought.Moves.Said})
	line := r.Root.End().Append(notation.Print(ruling), true)
	line.Comments = replays.CommentLines(fmt.Sprintf("%s forfeits: %v", loser, fought.Forfeit))
	r.UpdateResult()
}
