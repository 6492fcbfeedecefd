package party

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
)

// This file makes a record from a party and a scenario, in three steps. The party's last fight is put away (cleared).
// If the past is not wanted, the survivors are moved to a new record (condensed). Then the scenario is set up around
// them (meet).

// An Entry is a record in which a party is about to play a scenario.
type Entry struct {
	Record    *replays.Record
	Remarks   []string
	IsEarlier bool // it has the party as that entered its last fight

	last  *replays.Node
	point replays.Point
	gone  []string // those whom the campaign has lost
}

func newEntry(r *replays.Record) *Entry {
	return &Entry{Record: r, last: r.Root.End(), point: r.At(r.Root.End())}
}

// Continue returns the party's campaign with a scenario as its next fight. Die rolls any fallout that is owed.
// It uses up the party's Record.
func (p *Party) Continue(s *Scenario, die func(sides int) int) (*Entry, error) {
	e, team, err := p.cleared(s, die)
	if err != nil {
		return nil, err
	}
	if rules := s.Record.Tag("Rules"); rules != e.Record.Tag("Rules") {
		if e.Record.HasMoves() {
			e.Remarks = append(e.Remarks, "These house rules are not those of the party's last fight, so a new record begins. "+
				"Everyone keeps what they carry, but scripts forget.")
		}
		everyone := func(engine.Fate) bool { return true }
		if e, err = e.condensed(s, everyone, allDefinitions); err != nil {
			return nil, err
		}
		e.Record.SetTag("Dice", p.Record.Tag("Dice"))
	}
	return e, e.meet(s, p.Name, team)
}

// Enter returns a record with only the party as it stands and a scenario, to be simulated.
// Old foes who are among metEarlier, in earlier stages of a simulated campaign, come as the scenario has them.
// If anyone in it owes a roll, all come as they entered the last fight, so that no imagined die decides anything.
func (p *Party) Enter(s *Scenario, metEarlier ...string) (*Entry, error) {
	last := p.Record.Root.End()
	team, err := TeamOf(p.Record, p.Record.Final())
	if err != nil {
		return nil, err
	}
	isNeeded := func(f engine.Fate) bool {
		isMetAgain := notation.Exact(f.Name, s.Foes(team)) >= 0
		return f.Team == team || isMetAgain && notation.Exact(f.Name, metEarlier) < 0
	}
	owed := slices.DeleteFunc(p.Owed(), func(roll OwedRoll) bool { return !isNeeded(roll.Fate) })
	if len(owed) > 0 {
		last = endOfSetUp(p.Record, last)
	}
	own := *p
	own.Record = p.Record.Setup(last)
	e, team, err := own.cleared(s, nil)
	if err != nil {
		return nil, err
	}
	if e, err = e.condensed(s, isNeeded, neededDefinitions); err != nil {
		return nil, err
	}
	if len(owed) > 0 {
		e.IsEarlier = true
		e.Remarks = append(e.Remarks, fmt.Sprintf("This is %s as it entered its last fight, which has yet to settle %s.",
			p.Name, owedInWords(owed)))
	}
	return e, e.meet(s, p.Name, team)
}

// cleared returns the party's record with its last fight put away.
// Without a die, the rolls that are owed are of no account, and nothing is said of them.
func (p *Party) cleared(s *Scenario, die func(sides int) int) (e *Entry, team string, err error) {
	if game := s.Record.Game; game != p.Record.Game {
		return nil, "", fmt.Errorf("the party %s is for %s, and this is %s", p.Name, p.Record.Game.Name, game.Name)
	}
	e = newEntry(p.Record)
	if team, err = TeamOf(p.Record, e.point.Position); err != nil {
		return nil, "", err
	}
	isBegun := IsBegun(p.Record, e.last)
	if isBegun && !engine.IsOver(e.point.Position) {
		e.Remarks = append(e.Remarks, fmt.Sprintf("The last fight of %s was left unfinished, and ends as it stood.", p.Name))
	}
	roll := func(_ engine.Position, step engine.Step) (faces []int, _ error) {
		for range step.Count {
			faces = append(faces, die(step.Sides))
		}
		return faces, nil
	}
	for _, clause := range Clearing(e.point.Position, isBegun) {
		hand := &engine.Hand{Roll: roll, Log: new(engine.Log)}
		if die == nil {
			hand.Roll = engine.LowestFaces
		}
		if err := e.play(hand, clause); err != nil {
			return nil, "", err
		}
		for _, event := range hand.Log.Events {
			if len(event.Dice) > 0 && die != nil {
				e.Remarks = append(e.Remarks, event.Text)
			}
		}
	}
	e.gone = Gone(e.Record, e.last)
	return e, team, nil
}

// IsBegun reports whether a fighter has made a move in the fight that holds a line.
func IsBegun(r *replays.Record, line *replays.Node) bool {
	return r.At(line).Actions > r.At(line.FightStart()).Actions
}

// play adds a line.
func (e *Entry) play(hand *engine.Hand, clauses ...notation.Clause) error {
	hand.Writing = true
	if err := e.point.Play(&replays.Node{Text: notation.Print(clauses...)}, hand); err != nil {
		return fmt.Errorf("%s: %v", notation.Print(clauses...), err) // Not wrapped: its column is in no line of the user's.
	}
	e.last = e.last.Append(notation.Print(hand.Written...), hand.Moves > 0)
	return nil
}

// A definitionSet says which definitions a condensed record keeps.
type definitionSet int

const (
	neededDefinitions definitionSet = iota // by its fighters
	allDefinitions
)

// condensed returns an entry with some of the fighters and without the past, under a scenario's house rules.
func (e *Entry) condensed(s *Scenario, keeps func(engine.Fate) bool, definitions definitionSet) (*Entry, error) {
	r := replays.New(e.Record.Game)
	r.Scripts = e.Record.Scripts
	r.SetTag("Rules", s.Record.Tag("Rules"))
	kept := slices.DeleteFunc(r.Game.Fates(e.point.Position), func(f engine.Fate) bool { return !keeps(f) })
	var roles []notation.Arg
	for _, pair := range e.Record.NPCs() {
		isGiven := func(f engine.Fate) bool { return scriptOf([]notation.Arg{pair}, e.point.Position, f, "") != "" }
		if slices.ContainsFunc(kept, isGiven) {
			roles = append(roles, pair)
		}
	}
	r.SetTag("NPC", tagOf(roles))
	fresh := newEntry(r)
	fresh.Remarks = e.Remarks
	fresh.gone = e.gone
	statements, err := Carried(e.point.Position, keeps)
	if err != nil {
		return nil, err
	}
	isOnlyTheParty := !e.Record.HasMoves() && len(engine.Sides(e.point.Position)) == 1
	if isOnlyTheParty { // Its own lines are kept, since they may have rulings too.
		statements = clausesOf(e.last, func(notation.Clause) bool { return true })
	} else if definitions == allDefinitions {
		statements = slices.Concat(clausesOf(e.last, engine.IsDefinition), slices.DeleteFunc(statements, engine.IsDefinition))
	}
	for _, clause := range statements {
		if err := fresh.play(new(engine.Hand), clause); err != nil {
			return nil, err
		}
	}
	return fresh, nil
}

func clausesOf(last *replays.Node, keeps func(notation.Clause) bool) (kept []notation.Clause) {
	for _, n := range last.Path() {
		for _, clause := range n.Clauses() {
			if keeps(clause) {
				kept = append(kept, clause)
			}
		}
	}
	return kept
}

// Carried returns the statements that bring some of a position's fighters into a new record, as they would go on.
func Carried(p engine.Position, keeps func(engine.Fate) bool) ([]notation.Clause, error) {
	statements, err := p.Game().Party(p, engine.NoSide)
	fates := p.Game().Fates(p)
	return slices.DeleteFunc(statements, func(c notation.Clause) bool {
		subject := c.Args[1]
		if engine.IsRuling(c) {
			subject = c.Args[subjectIndex]
		}
		isLeftOut := func(f engine.Fate) bool { return subject.Is(f.Name) && !keeps(f) }
		return !engine.IsDefinition(c) && slices.ContainsFunc(fates, isLeftOut)
	}), err
}

// meet sets a scenario up at the end of the record, and gives the record the scenario's header.
func (e *Entry) meet(s *Scenario, name, team string) error {
	r := e.Record
	m, err := s.Meet(e.point.Position, team)
	if err != nil {
		return err
	}
	m.RemarkOnNamesakes(e.gone)
	e.Remarks = append(e.Remarks, m.Remarks...)
	staging := m.Stage(r, e.last)
	notes := r.Root
	if e.last.FightStart().Parent != nil {
		notes = e.last
		m.Title()
		keepTitleAsScene(r.Root, r.Tag("Event"))
	}
	for _, comment := range m.Cues[0].Comments {
		notes.CommentBelow(comment)
	}
	for _, cue := range m.Cues[1:] {
		if err := e.play(new(engine.Hand), cue.Clauses...); err != nil {
			return err
		}
		for _, comment := range cue.Comments {
			e.last.CommentBelow(comment)
		}
	}
	takeHeader(r, s, staging)
	r.SetTag(Tag, name)
	r.SetTag(TeamTag, team)
	for _, tag := range staging.Tags {
		r.SetTag(tag.Key, tag.Value)
	}
	return nil
}

// takeHeader gives a record a scenario's scripts, roles, title and length, and any other of its tags that it lacks.
func takeHeader(r *replays.Record, s *Scenario, staging Staging) {
	r.Scripts = notation.WithScripts(r.Scripts, staging.Scripts...)
	for _, key := range []string{"Event", "BestOf"} {
		r.SetTag(key, s.Record.Tag(key))
	}
	for _, tag := range s.Record.Tags {
		if !slices.Contains([]string{"Seed", replays.ScriptSeedTag, directing.PastTag}, tag.Key) {
			r.SetTag(tag.Key, cmp.Or(r.Tag(tag.Key), tag.Value))
		}
	}
	r.SetTag("NPC", staging.Roles)
	r.SetTag("Result", "")
	r.SetTag("Date", "")
}
