package table

import (
	"context"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/practice"
	"github.com/bout/bout/scripts"
)

// A tutorCache keeps what the expert has learned of the fight at a table.
type tutorCache struct {
	options expert.Options
	tutor   *practice.Tutor // nil until the expert is first asked
	setUp   []string        // the rules and the lines that it was made for
}

// Skill returns what the expert knows at a position of the table's fight. See scripts.Tutor.
func (t *Table) Skill(ctx context.Context, p engine.Position, pupil *scripts.Script) (scripts.Skill, error) {
	return t.fight.skill(ctx, p, pupil)
}

func (f *Fight) skill(ctx context.Context, p engine.Position, pupil *scripts.Script) (scripts.Skill, error) {
	return f.tutors.tutorOf(f.Record(), f.Line(), f.Roles(), f.Director()).Skill(ctx, p, pupil)
}

// tutorOf returns the tutor of the fight that holds a line. It is a new one if the set-up or a script has changed.
func (c *tutorCache) tutorOf(
	r *replays.Record, line *replays.Node, roles []scripts.Role, director *scripts.Script,
) *practice.Tutor {
	start := practice.Opening(r, line)
	setUp := []string{r.Tag("Rules")}
	for n := start; n.Parent != nil && !n.StartsFight(); n = n.Parent {
		setUp = append(setUp, n.Text)
	}
	old := c.tutor
	isSame := old != nil && old.Record == r && old.Start == start && old.Director == director
	if !isSame || !slices.Equal(old.Roles, roles) || !slices.Equal(c.setUp, setUp) {
		fight := practice.Fight{Record: r, Start: start, Roles: roles, Director: director}
		c.tutor = &practice.Tutor{Fight: fight, Options: c.options}
		c.setUp = setUp
	}
	return c.tutor
}
