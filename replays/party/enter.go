package party

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// Enter returns a new record: the scenario with the party in place of its first team.
// The remarks say what had to be renamed or left out.
func (p *Party) Enter(scenario *replays.Record) (r *replays.Record, remarks []string, err error) {
	if scenario.Game.Name != p.Record.Game.Name {
		return nil, nil, fmt.Errorf("the party %s is for %s, and this is %s",
			p.Name, p.Record.Game.Name, scenario.Game.Name)
	}
	theirs, err := statementsOf(scenario)
	if err != nil {
		return nil, nil, fmt.Errorf("a party can only enter a scenario, and this record is none: %w", err)
	}
	ours, err := statementsOf(p.Record)
	if err != nil {
		return nil, nil, err
	}
	m := newMerger(scenario, p.Record.Final(), ours, theirs)
	if err := m.merge(); err != nil {
		return nil, nil, fmt.Errorf("the party %s does not fit this scenario: %w", p.Name, err)
	}
	m.record.SetTag("NPC", m.roles(scenario.NPCs()))
	m.record.SetTag("Result", "")
	m.record.SetTag("Party", p.Name)
	return m.record, m.remarks, nil
}

// A merger writes a party's statements and a scenario's into one record. Where names clash, the party's stay.
type merger struct {
	*draft
	scenario, party engine.Position   // as each is set up alone
	ours, theirs    []statement       // the party's and the scenario's
	replaced        int               // the scenario's side that makes way, or engine.NoSide
	team            string            // what the party's team is called in the new record
	fighters        map[string]string // the new names of the scenario's fighters who stay, by their folded old ones
	definitions     map[string]string // the same for the definitions that were renamed
	remarks         []string
}

func newMerger(scenario *replays.Record, party engine.Position, ours, theirs []statement) *merger {
	empty := scenario.Setup(scenario.Root)
	empty.Root.Comments = slices.Clone(scenario.Root.Comments)
	m := &merger{
		draft:       newDraft(empty),
		scenario:    scenario.Final(),
		party:       party,
		ours:        ours,
		theirs:      theirs,
		team:        party.SideName(party.Side(0)),
		fighters:    map[string]string{},
		definitions: map[string]string{},
	}
	m.replaced = firstTeam(m.scenario, m.team)
	for _, side := range engine.Sides(m.scenario) {
		if side != m.replaced && notation.Same(m.scenario.SideName(side), m.team) {
			m.team = m.freeName(m.team)
			m.remark("The party's team is %s here, since its name is the foes'.", m.team)
		}
	}
	return m
}

// firstTeam returns the first side that people would play. A scenario's only side is the foes,
// unless it is called what the party's team is.
func firstTeam(scenario engine.Position, team string) int {
	if sides := engine.Sides(scenario); len(sides) == 1 && !notation.Same(scenario.SideName(sides[0]), team) {
		return engine.NoSide
	}
	for seat := range scenario.Seats() {
		if !scenario.Automatic(seat) {
			return scenario.Side(seat)
		}
	}
	return engine.NoSide
}

func (m *merger) remark(format string, args ...any) {
	m.remarks = append(m.remarks, fmt.Sprintf(format, args...))
}

// merge writes both set-ups and then the rulings, so that move 0 has everyone in it.
func (m *merger) merge() error {
	ourSetUp, ourRulings := splitAtRuling(m.ours)
	theirSetUp, theirRulings := splitAtRuling(m.theirs)
	steps := []struct {
		statements []statement
		add        func(statement) error
	}{{ourSetUp, m.addOurs}, {theirSetUp, m.addTheirs}, {ourRulings, m.addOurs}, {theirRulings, m.addTheirs}}
	for _, step := range steps {
		for _, s := range step.statements {
			if err := step.add(s); err != nil {
				return err
			}
		}
	}
	return m.checkApart()
}

func splitAtRuling(statements []statement) (before, from []statement) {
	i := slices.IndexFunc(statements, statement.isRuling)
	if i < 0 {
		return statements, nil
	}
	return statements[:i], statements[i:]
}

// checkApart refuses a record in which the party has ended up on the side of its foes.
func (m *merger) checkApart() error {
	p := m.point.Position
	foes := slices.Collect(maps.Values(m.fighters))
	for seat := range p.Seats() {
		if slices.Contains(foes, p.Name(seat)) && p.Side(seat) == p.Side(0) {
			return fmt.Errorf("it would be on one team with %s", p.Name(seat))
		}
	}
	return nil
}

// addOurs writes one of the party's statements, with the team's new name if it has one.
func (m *merger) addOurs(s statement) error {
	clause := s.Clause
	clause.Args = slices.Clone(clause.Args)
	if m.team == m.party.SideName(m.party.Side(0)) {
		return m.play(clause)
	}
	if i := slices.IndexFunc(clause.Args, isTeam); i >= 0 {
		clause.Args[i].Value = m.team
	} else if len(s.joins) > 0 {
		clause.Add(notation.Set("team", m.team))
	}
	return m.play(clause)
}

func isTeam(arg notation.Arg) bool { return arg.Kind == notation.Pair && arg.Text == "team" }

// addTheirs writes one of the scenario's statements, unless the party makes it needless.
func (m *merger) addTheirs(s statement) error {
	clause := m.translate(s)
	switch {
	case m.setsUpReplaced(s): // The party takes its place.
	case s.isRuling() && m.rulesOnReplaced(s):
		m.remark("Left out, with the team that it is about: %s", notation.Print(s.Clause))
	case s.isDefinition() && m.partyHas(clause): // It is written already.
	default:
		return m.keep(s, clause)
	}
	for _, comment := range s.comments { // The notes of a line that is left out are dropped, but its narration stays.
		if narration.Read(comment).Kind != narration.Note {
			m.last.CommentBelow(comment)
		}
	}
	return nil
}

// setsUpReplaced reports whether a statement declares a member of the replaced team, or is such a member's own.
func (m *merger) setsUpReplaced(s statement) bool {
	if m.replaced == engine.NoSide || s.isRuling() || s.isDefinition() {
		return false
	}
	for seat := range m.scenario.Seats() {
		name := m.scenario.Name(seat)
		if m.scenario.Side(seat) == m.replaced && (slices.Contains(s.joins, name) || s.Args[0].Is(name)) {
			return true
		}
	}
	// Those who sit out have no seat, and only the game can name them.
	partyOf := m.scenario.Game().Party
	if partyOf == nil {
		return false
	}
	members, _ := partyOf(m.scenario, m.replaced) // It has none if it cannot name them.
	return slices.ContainsFunc(members, func(member notation.Clause) bool {
		name := member.Args[1].Text
		declares := len(s.Args) > 1 && s.Args[0].Is(member.Args[0].Text) && s.Args[1].Is(name)
		return declares || s.Args[0].Is(name)
	})
}

// keep writes one of the scenario's statements, under another name if the party has taken its own.
func (m *merger) keep(s statement, clause notation.Clause) error {
	before := engine.Names(m.point.Position)
	err := errTaken
	if !s.isDefinition() || !m.partyDefines(clause) { // To play it would revise the party's.
		err = m.play(clause)
	}
	if i := nameIndex(s); err != nil && i > 0 && notation.Exact(nameOf(s.Args[i]), namesIn(m.ours)) >= 0 {
		old := nameOf(s.Args[i])
		free := m.freeName(old)
		clause.Args[i] = withName(s.Args[i], free)
		if s.isDefinition() {
			m.definitions[notation.Fold(old)] = free
		}
		m.remark("The scenario's %s is %s here, since the party has one of that name.", old, free)
		err = m.play(clause)
	}
	if err != nil {
		return err
	}
	joined := newNames(before, m.point.Position)
	for i := range min(len(joined), len(s.joins)) {
		m.fighters[notation.Fold(s.joins[i])] = joined[i]
	}
	m.last.Comments = slices.Clone(s.comments)
	return nil
}

var errTaken = errors.New("the party has a definition of that name")

// partyDefines reports whether the party has a definition of the same sort and name.
func (m *merger) partyDefines(definition notation.Clause) bool {
	return slices.ContainsFunc(m.ours, func(s statement) bool {
		return s.isDefinition() && s.Args[1].Is(definition.Args[1].Text) && s.Args[2].Is(definition.Args[2].Text)
	})
}

func (m *merger) partyHas(clause notation.Clause) bool {
	text := notation.Print(clause)
	return slices.ContainsFunc(m.ours, func(s statement) bool { return notation.Same(notation.Print(s.Clause), text) })
}

// subjectIndex is the argument that says whom a ruling is about, as in "gm set Guy".
const subjectIndex = 2

func (m *merger) rulesOnReplaced(s statement) bool {
	if len(s.Args) <= subjectIndex {
		return false
	}
	seats, err := engine.SeatsOf(m.scenario, s.Args[subjectIndex].Text)
	return err == nil && m.scenario.Side(seats[0]) == m.replaced
}

// translate returns one of the scenario's statements with the names that its subjects have now.
func (m *merger) translate(s statement) notation.Clause {
	clause := s.Clause
	clause.Args = slices.Clone(clause.Args)
	for i := 1; i < len(clause.Args); i++ {
		arg := &clause.Args[i]
		switch {
		case i == 1 && (s.isRuling() || s.isDefinition()), isTeam(*arg): // A keyword or a team is not renamed.
		case i == subjectIndex && s.isRuling():
			arg.Text = renamed(m.fighters, arg.Text)
		case arg.Kind == notation.Pair:
			arg.Value = renamedInList(m.definitions, arg.Value)
		case arg.Kind == notation.Word:
			arg.Text = renamed(m.definitions, arg.Text)
		}
	}
	return clause
}

func renamed(names map[string]string, name string) string {
	return cmp.Or(names[notation.Fold(name)], name)
}

var listItem = regexp.MustCompile(`[^,+]+`)

// renamedInList renames a value, or else each name in one such as leech,keen or atk2+leech.
func renamedInList(names map[string]string, value string) string {
	if whole := renamed(names, value); whole != value {
		return whole
	}
	return listItem.ReplaceAllStringFunc(value, func(name string) string { return renamed(names, name) })
}

// roles returns the scenario's NPC tag for the new record. A script for the whole of the replaced team
// plays the party, and one for a replaced fighter is left out.
func (m *merger) roles(pairs []notation.Arg) string {
	var words []string
	for _, pair := range pairs {
		seats, err := engine.SeatsOf(m.scenario, pair.Text)
		if err == nil {
			side := m.scenario.Side(seats[0])
			isFighter := notation.Exact(pair.Text, engine.Names(m.scenario)) >= 0
			namesTeam := !isFighter && notation.Same(pair.Text, m.scenario.SideName(side))
			switch {
			case side == m.replaced && namesTeam:
				pair.Text = m.team
			case side == m.replaced:
				continue
			case !namesTeam:
				pair.Text = renamed(m.fighters, m.scenario.Name(seats[0]))
			}
		}
		words = append(words, pair.String())
	}
	return strings.Join(words, " ")
}
