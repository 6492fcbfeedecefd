package party

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/narration"
)

// A Meeting is a scenario as it is set up around a party. The scenario's statements are played one by one on the
// campaign's position. Those of the team that the party replaces are left out, and a foe who has been met before is
// recalled with their scars. Where names clash, the party's stay and the scenario's are changed.
type Meeting struct {
	Cues     []engine.Cue // the first has only comments
	Position engine.Position
	Remarks  []string // of what had to be renamed or left out

	scenario    *Scenario
	before      engine.Position
	known       []engine.Fate // of before
	team        string
	replaced    int               // the scenario's side that makes way, or engine.NoSide
	fighters    map[string]string // the names of the scenario's fighters who stay, by their folded old ones
	teams       map[string]string // the same for the teams that were renamed
	definitions map[string]string // and for the definitions
}

// Clearing returns the statements that end a fight and begin the next, or none if the field is clear already.
func Clearing(p engine.Position, isBegun bool) (statements []notation.Clause) {
	for seat := range p.Seats() {
		isBegun = isBegun || p.Automatic(seat)
	}
	if isBegun && !engine.IsOver(p) {
		statements = append(statements, notation.Act("gm", "end", notation.Name("draw")))
	}
	if isBegun || engine.IsOver(p) {
		statements = append(statements, notation.Say(engine.NextFight))
	}
	return statements
}

// Meet sets the scenario up on a clear field, with a team in place of its first. It leaves p as it is.
func (s *Scenario) Meet(p engine.Position, team string) (*Meeting, error) {
	if game := s.Record.Game; game.Name != p.Game().Name {
		return nil, fmt.Errorf("this party is for %s, and that scenario is for %s", p.Game().Name, game.Name)
	}
	m := &Meeting{
		Cues: []engine.Cue{{Comments: slices.Clone(s.Record.Root.Comments)}}, Position: p.CopyTo(nil),
		scenario: s, before: p, known: p.Game().Fates(p), team: team, replaced: s.firstTeam(team),
		fighters: map[string]string{}, teams: map[string]string{}, definitions: map[string]string{},
	}
	if !slices.ContainsFunc(m.known, m.isMember) {
		return nil, fmt.Errorf("nobody is left in team %s", team)
	}
	for _, side := range engine.Sides(s.final) {
		if name := s.final.SideName(side); side != m.replaced && notation.Same(name, team) {
			m.teams[notation.Fold(name)] = m.freeName(name)
			m.remark("The scenario's team %s is %s here, since that is the party's name.", name, m.freeName(name))
		}
	}
	if err := m.setUp(); err != nil {
		return nil, fmt.Errorf("the party does not fit this scenario: %w", err)
	}
	return m, nil
}

func (m *Meeting) isMember(f engine.Fate) bool { return notation.Same(f.Team, m.team) }

// oldFoe returns the name of one who has been met before, or "".
func (m *Meeting) oldFoe(name string) string {
	at := slices.IndexFunc(m.known, func(f engine.Fate) bool { return !m.isMember(f) && notation.Same(f.Name, name) })
	if at < 0 {
		return ""
	}
	return m.known[at].Name
}

func (m *Meeting) remark(format string, args ...any) {
	m.Remarks = append(m.Remarks, fmt.Sprintf(format, args...))
}

func (m *Meeting) setUp() error {
	wanted := m.scenario.Foes(m.team)
	for _, f := range m.known {
		if !m.isMember(f) && !f.SitsOut && notation.Exact(f.Name, wanted) < 0 {
			if err := m.play(m.Position.Game().Foes.Dismiss(f.Name)); err != nil {
				return err
			}
		}
	}
	for _, s := range m.scenario.statements {
		if err := m.add(s); err != nil {
			return err
		}
	}
	for _, name := range m.fighters {
		seats, err := engine.SeatsOf(m.Position, name)
		if err == nil && notation.Same(m.Position.SideName(m.Position.Side(seats[0])), m.team) {
			return fmt.Errorf("it would be on one team with %s", name)
		}
	}
	return nil
}

// play adds a statement. After an error the meeting is as it was.
func (m *Meeting) play(clause notation.Clause) error {
	after := m.Position.CopyTo(nil)
	hand := engine.Hand{Writing: true}
	if err := hand.Play(after, []notation.Clause{clause}); err != nil {
		return fmt.Errorf("%s: %v", notation.Print(clause), err) // Not wrapped: its column is in no line of the user's.
	}
	m.Position = after
	m.Cues = append(m.Cues, engine.Cue{Clauses: hand.Written})
	return nil
}

// add plays one of the scenario's statements, unless the party makes it needless.
func (m *Meeting) add(s statement) (err error) {
	lines := len(m.Cues)
	switch {
	case s.isGoal():
		err = m.setGoal(s)
	case m.setsUpReplaced(s): // The party takes its place.
	case s.isRuling() && m.rulesOnReplaced(s):
		m.remark("Left out, with the team that it is about: %s", notation.Print(s.Clause))
	case s.isDefinition():
		err = m.define(s)
	case len(s.joins) == 1 && m.oldFoe(s.joins[0]) != "":
		err = m.recall(s)
	default:
		err = m.bringOn(s)
	}
	last := &m.Cues[len(m.Cues)-1]
	for _, comment := range s.comments { // The notes of a line that is left out are dropped, but its narration stays.
		if len(m.Cues) > lines || narration.Read(comment).Kind != narration.Note {
			last.Comments = append(last.Comments, comment)
		}
	}
	return err
}

// setsUpReplaced reports whether a statement declares a member of the replaced team, or is such a member's own.
func (m *Meeting) setsUpReplaced(s statement) bool {
	p := m.scenario.final
	if m.replaced == engine.NoSide || s.isRuling() || s.isDefinition() {
		return false
	}
	return slices.ContainsFunc(p.Game().Fates(p), func(f engine.Fate) bool {
		declares := slices.Contains(s.joins, f.Name) || f.SitsOut && len(s.Args) > 1 && s.Args[1].Is(f.Name)
		return f.Team == p.SideName(m.replaced) && (declares || s.Args[0].Is(f.Name))
	})
}

// subjectIndex is the argument that says whom a ruling is about, as in "gm set Guy".
const subjectIndex = 2

func (m *Meeting) rulesOnReplaced(s statement) bool {
	if len(s.Args) <= subjectIndex {
		return false
	}
	seats, err := engine.SeatsOf(m.scenario.final, s.Args[subjectIndex].Text)
	return err == nil && m.scenario.final.Side(seats[0]) == m.replaced
}

func (m *Meeting) recall(s statement) error {
	name := m.oldFoe(s.joins[0])
	m.fighters[notation.Fold(name)] = name
	statements, err := m.Position.Game().Foes.Recall(m.Position, name, m.translate(s))
	for i := 0; err == nil && i < len(statements); i++ {
		err = m.play(statements[i])
	}
	return err
}

// bringOn plays any other statement, under another name if the party has taken its own.
func (m *Meeting) bringOn(s statement) error {
	before := engine.Names(m.Position)
	clause := m.translate(s)
	i := nameIndex(s)
	isTaken := i > 0 && len(s.joins) == 1 && nameOf(s.Args[i]) == s.joins[0] && m.partyIsCalled(s.joins[0])
	if isTaken {
		free := m.freeName(s.joins[0])
		clause.Args[i] = withName(s.Args[i], free)
		m.remark("The scenario's %s is %s here, since the party has one of that name.", s.joins[0], free)
	}
	if err := m.play(clause); err != nil {
		return err
	}
	joined := newNames(before, m.Position)
	for i := range min(len(joined), len(s.joins)) {
		m.fighters[notation.Fold(s.joins[i])] = joined[i]
	}
	return nil
}

func (m *Meeting) partyIsCalled(name string) bool {
	return notation.Same(name, m.team) ||
		slices.ContainsFunc(m.known, func(f engine.Fate) bool { return m.isMember(f) && notation.Same(f.Name, name) })
}
