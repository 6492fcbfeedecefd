package repl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A cast is who plays the fighters.
type cast struct {
	roles      []scripts.Role
	unseated   []notation.Arg           // scripts that the record names, and that are not bundled
	seatedAt   map[*scripts.Script]int  // the depth in the record; absent for the start
	players    map[string]*seatedPlayer // by fighter; nil after a jump
	rehearsing bool
	told       telling

	seatNames []string // the fighters for whom seats was worked out
	seats     []*scripts.Role
}

type seatedPlayer struct {
	engine.Player
	script *scripts.Script
}

// A telling is the history of the fight up to a line, kept so that it need not be worked out for each move.
type telling struct {
	node   *replays.Node
	text   string
	point  replays.Point
	events []engine.Event
}

func (s *session) roleOf(p engine.Position, seat int) *scripts.Role {
	if len(s.roles) == 0 {
		return nil
	}
	if len(s.seatNames) != p.Seats() || s.seatNames[seat] != p.Name(seat) {
		s.seatNames, s.seats = engine.Names(p), scripts.Cast(p, s.roles)
	}
	return s.seats[seat]
}

// playsItself reports whether a script or the game makes a seat's choices.
func (s *session) playsItself(p engine.Position, seat int) bool {
	if role := s.roleOf(p, seat); role != nil {
		return role.Script != nil
	}
	return p.Automatic(seat)
}

func (s *session) scriptOf(p engine.Position, seat int) *scripts.Script {
	if role := s.roleOf(p, seat); role != nil {
		return role.Script
	}
	return nil
}

// playerOf returns the player of a seat: its script's, or the default.
func (s *session) playerOf(p engine.Position, seat int) engine.Player {
	script := s.scriptOf(p, seat)
	if script == nil {
		return engine.Default{}
	}
	if known := s.players[p.Name(seat)]; known != nil && known.script == script {
		return known.Player
	}
	player := s.host.Player(script, p)
	if starter, ok := player.(engine.Starter); ok {
		starter.Start()
		s.rehearse(player, p.Name(seat), s.seatedAt[script])
	}
	if s.players == nil {
		s.players = map[string]*seatedPlayer{}
	}
	s.players[p.Name(seat)] = &seatedPlayer{player, script}
	return player
}

// rehearse takes a script through its earlier decisions in this fight, so that
// after an undo or a resume its globals are as they were at this point.
func (s *session) rehearse(player engine.Player, name string, depth int) {
	s.rehearsing = true
	defer func() { s.rehearsing = false }()
	path := s.at.Path()
	path = path[min(len(path), max(depth, s.at.FightStart().Depth())):]
	if len(path) == 0 {
		return
	}
	point := s.record.At(path[0].Parent)
	var m *engine.Match
	failed := false
	h := &engine.Hand{}
	h.Watch = func(p engine.Position, a engine.Action) {
		if need := p.Next().Need; need.IsChoice() && need != engine.Partial && !failed && p.Name(p.Actor(a)) == name {
			_, err := player.Choose(m, p.Actor(a))
			failed = err != nil
		}
		m.Apply(a)
	}
	for _, n := range path {
		if m = s.matchAt(cursor{n.Parent, point, point.Position}); strings.HasPrefix(n.Text, "gm ") || !n.IsMove || len(n.Clauses()) > 1 && s.setsUp(n) {
			point.Play(n, nil) // The match knows only actions, so it could not follow this line.
		} else {
			point.Play(n, h)
		}
	}
}

func (s *session) setsUp(n *replays.Node) bool {
	return slices.ContainsFunc(n.Clauses(), func(c notation.Clause) bool {
		return c.Args[0].Is("gm") || slices.Contains(s.record.Game.TableWords, c.Args[0].Text)
	})
}

// matchAt returns a match of its own for scripts to look at.
func (s *session) matchAt(c cursor) *engine.Match {
	record := s.record
	m := &engine.Match{Game: record.Game, Context: s.ctx}
	frozen := *c.at // The line may be extended before anyone asks.
	m.Past = func() []engine.Event { return s.history(record, c.at, &frozen) }
	m.Reset(c.live.CopyTo(nil), s.seed, c.point.Actions, c.point.Rolls)
	return m
}

// history returns the events of the fight up to a line, as the line was when frozen.
func (s *session) history(record *replays.Record, n, frozen *replays.Node) []engine.Event {
	if n.Parent == nil || frozen.StartsFight() {
		return nil
	}
	const nearby = 200
	var ahead []*replays.Node
	at := n.Parent
	for ; at != s.told.node && at.Parent != nil && len(ahead) < nearby && !at.StartsFight(); at = at.Parent {
		ahead = append(ahead, at)
	}
	if at != s.told.node || at.Text != s.told.text {
		s.told = telling{point: record.At(at), events: record.History(at)}
	}
	for _, line := range slices.Backward(ahead) {
		s.told.events = append(s.told.events, s.told.point.Tell(line).All()...)
	}
	s.told.node, s.told.text = n.Parent, n.Parent.Text
	point := s.told.point.Copy()
	return slices.Concat(s.told.events, point.Tell(frozen).All())
}

// seat gives a role. A name that is not in the fight is allowed only while fighters may still be typed.
func (s *session) seat(role scripts.Role) error {
	if role.Script != nil {
		if err := role.Script.Check(s.record.Game); err != nil {
			return err
		}
	}
	seats, err := engine.SeatsOf(s.live, role.Name)
	if err != nil && s.live.Next().Need != engine.Setup {
		return err
	} else if err == nil {
		role.Name = s.canonicalName(role.Name, seats)
	}
	s.roles = append(slices.DeleteFunc(slices.Clone(s.roles), func(old scripts.Role) bool { return notation.Same(old.Name, role.Name) }), role)
	s.seatNames, s.transcribing = nil, false
	s.record.SetTag("NPC", scripts.Tag(s.roles))
	return nil
}

func (s *session) canonicalName(name string, seats []int) string {
	if side := s.live.SideName(s.live.Side(seats[0])); notation.Same(name, side) {
		return side
	}
	return s.live.Name(seats[0])
}

func (s *session) npc(args string) error {
	if args == "" {
		s.showCast()
		return nil
	}
	name, script := splitName(args)
	if script == "" {
		return fmt.Errorf("want npc NAME SCRIPT, where the script is a file, %s", notation.Or(append(scripts.Names(s.record.Game.Name), scripts.Person)))
	}
	if _, err := scripts.Find(script); err != nil && s.scripted > 0 && !scripts.IsPerson(script) {
		return errors.New("a script seats a file with bout.npc")
	}
	role, err := scripts.ParseRole("_=" + pathOf(script))
	if role.Name = name; err == nil {
		err = s.Seat(name, role.Script)
	}
	if err != nil {
		return err
	}
	if name = s.roles[len(s.roles)-1].Name; role.Script == nil {
		s.out.Line(screen.Plain, "A person plays %s.", name)
	} else {
		s.out.Line(screen.Plain, "%s is played by %s.%s", name, role.Script.Label(), s.howToAnswer())
	}
	if s.browsing {
		return nil
	}
	return s.advance(false)
}

func (s *session) howToAnswer() string {
	if p := s.live; p.Next().Need == engine.Secret && !s.playsItself(p, s.speaker()) {
		return " Type your card alone, such as " + p.Label(p.Legal(s.speaker(), nil)[0]) + "."
	}
	return ""
}

// splitName splits off a first word or a quoted name, before a space or an equals sign.
func splitName(args string) (name, rest string) {
	end := strings.IndexAny(args+" ", " \t=")
	if name = args[:end]; strings.HasPrefix(args, `"`) && strings.Count(args, `"`) > 1 {
		end = strings.Index(args[1:], `"`) + 2
		name = args[1 : end-1]
	}
	return name, strings.TrimLeft(args[end:], " \t=")
}

func (s *session) showCast() {
	if len(s.roles) > 0 {
		s.out.Line(screen.Plain, "Seated: %s", scripts.Tag(s.roles))
	}
	s.out.Line(screen.Plain, "npc NAME SCRIPT seats a file or one of these, and npc NAME %s takes the seat back:", scripts.Person)
	table := new(screen.Table)
	for _, script := range scripts.Bundled() {
		if script.Check(s.record.Game) == nil {
			table.Add(screen.Plain, "  "+script.Name, script.Summary)
		}
	}
	s.out.Table(table)
}
