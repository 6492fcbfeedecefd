package repl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/scripts"
)

// A cast is who plays the fighters.
type cast struct {
	roles      []scripts.Role
	unseated   []notation.Arg           // scripts that the record names, and that are not bundled
	seatedAt   map[*scripts.Script]int  // the depth in the record; absent for the start
	players    map[string]*seatedPlayer // by fighter; nil after a jump
	rehearsing bool
	handedOver string // the fighter whose script has failed at this decision
	told       telling

	seatNames []string // the fighters for whom seats was worked out
	seats     []*scripts.Role
}

type seatedPlayer struct {
	engine.Player
	script *scripts.Script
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
		return role.Script != nil && p.Name(seat) != s.handedOver
	}
	return p.Automatic(seat)
}

// facesScript reports whether any of the seats that are due plays itself.
func (s *session) facesScript() bool {
	return slices.ContainsFunc(engine.Waiting(s.live), func(seat int) bool { return s.playsItself(s.live, seat) })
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
	s.seatNames, s.transcribing, s.handedOver = nil, false, ""
	s.record.SetTag("NPC", scripts.Tag(s.roles))
	return nil
}

// warnOfEmptyRoles names the roles that were given during set-up to nobody who came.
func (s *session) warnOfEmptyRoles() {
	for _, role := range s.roles {
		if _, err := engine.SeatsOf(s.live, role.Name); err != nil {
			s.aside().Line(screen.Harm, "A script has nobody to play: %v", err)
		}
	}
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
	if s.scripted > 0 && !scripts.IsPerson(script) && notation.Exact(script, scripts.Names("")) < 0 {
		return errors.New("a script seats a file with bout.npc")
	}
	role, err := scripts.ParseRole("_=" + pathOf(script))
	if err == nil {
		err = s.Seat(name, role.Script)
	}
	if err != nil {
		return err
	}
	if name = s.roles[len(s.roles)-1].Name; role.Script == nil {
		s.out.Line(screen.Plain, "A person plays %s.", name)
	} else {
		s.out.Line(screen.Plain, "The script %s plays %s.%s", role.Script.Label(), name, s.howToAnswer())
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
