package party

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/narration"
)

// This file makes new records from a party and a scenario.

// An Entry is such a record.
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
		if e, err = e.condensed(s, true, func(engine.Fate) bool { return true }); err != nil {
			return nil, err
		}
		e.Record.SetTag("Dice", p.Record.Tag("Dice"))
	}
	return e, e.meet(s, p.Name, team)
}

// Enter returns a record with only the party as it stands and a scenario, to be simulated.
// Old foes who are among the others come as the scenario has them.
// If anyone in it owes a roll, all come as they entered the last fight, so that no imagined die decides anything.
func (p *Party) Enter(s *Scenario, others ...string) (*Entry, error) {
	last := p.Record.Root.End()
	team, err := TeamOf(p.Record, p.Record.Final())
	if err != nil {
		return nil, err
	}
	isNeeded := func(f engine.Fate) bool {
		return f.Team == team || notation.Exact(f.Name, s.Foes(team)) >= 0 && notation.Exact(f.Name, others) < 0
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
	if e, err = e.condensed(s, false, isNeeded); err != nil {
		return nil, err
	}
	if len(owed) > 0 {
		e.IsEarlier = true
		e.Remarks = append(e.Remarks, fmt.Sprintf("This is %s as it entered its last fight, which has yet to settle %s.", p.Name, inWords(owed)))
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

// condensed returns an entry without the past, under a scenario's house rules. It has some of the fighters, and
// the definitions that those need, or else all.
func (e *Entry) condensed(s *Scenario, hasAllDefinitions bool, keeps func(engine.Fate) bool) (*Entry, error) {
	r := replays.New(e.Record.Game)
	r.Scripts = e.Record.Scripts
	r.SetTag("Rules", s.Record.Tag("Rules"))
	kept := slices.DeleteFunc(r.Game.Fates(e.point.Position), func(f engine.Fate) bool { return !keeps(f) })
	namesKept := func(pair notation.Arg) bool {
		isNamed := func(f engine.Fate) bool { return scriptOf([]notation.Arg{pair}, e.point.Position, f, "") != "" }
		return slices.ContainsFunc(kept, isNamed)
	}
	r.SetTag("NPC", tagOf(only(e.Record.NPCs(), namesKept, true)))
	fresh := newEntry(r)
	fresh.Remarks = e.Remarks
	fresh.gone = e.gone
	statements, err := Carried(e.point.Position, keeps)
	if err != nil {
		return nil, err
	}
	if !e.Record.HasMoves() && len(engine.Sides(e.point.Position)) == 1 { // Its own lines may have rulings too.
		statements = clausesOf(e.last, func(notation.Clause) bool { return true })
	} else if hasAllDefinitions {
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
		if c.Args[0].Is("gm") {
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
		entitle(r.Root, r.Tag("Event"))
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
	r.Scripts = notation.WithScripts(r.Scripts, staging.Scripts...)
	for _, key := range []string{"Event", "BestOf"} {
		r.SetTag(key, s.Record.Tag(key))
	}
	for _, tag := range s.Record.Tags {
		if !slices.Contains([]string{"Seed", replays.ScriptSeedTag, directing.PastTag}, tag.Key) {
			r.SetTag(tag.Key, cmp.Or(r.Tag(tag.Key), tag.Value))
		}
	}
	tags := []notation.Tag{
		{Key: "NPC", Value: staging.Roles},
		{Key: "Result"},
		{Key: "Date"},
		{Key: Tag, Value: name},
		{Key: TeamTag, Value: team},
	}
	for _, tag := range append(tags, staging.Tags...) {
		r.SetTag(tag.Key, tag.Value)
	}
	return nil
}

// entitle makes a record's title the scene of its first fight, unless that has one, before another title replaces it.
func entitle(root *replays.Node, title string) {
	for n := root; n != nil && !n.IsMove; n = n.Next() {
		if slices.ContainsFunc(n.Comments, isScene) {
			return
		}
	}
	scene := narration.Passage{Kind: narration.Scene, Text: title}.Comment()
	isLaterFights := slices.ContainsFunc(root.End().Path(), func(n *replays.Node) bool { return slices.Contains(n.Comments, scene) })
	if title != "" && !isLaterFights {
		root.Comments = slices.Insert(root.Comments, 0, scene)
	}
}

func isScene(comment string) bool { return narration.Read(comment).Kind == narration.Scene }

// Title makes the scenario's title the scene of its fight, unless it has one.
func (m *Meeting) Title() {
	title := m.scenario.Record.Tag("Event")
	hasScene := func(cue engine.Cue) bool { return slices.ContainsFunc(cue.Comments, isScene) }
	if title != "" && !slices.ContainsFunc(m.Cues, hasScene) {
		scene := narration.Passage{Kind: narration.Scene, Text: title}
		m.Cues[0].Comments = slices.Insert(m.Cues[0].Comments, 0, scene.Comment())
	}
}
