package practice

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// A company runs the scripts of a scenario for one goroutine. Its host has no tutor, so a script that asks for the
// expert gets one that has not practised.
type company struct {
	host     scripts.Host
	roles    []scripts.Role
	cast     []*scripts.Role // of the start
	partners map[place]*partner
	failed   map[*scripts.Script]bool
	choices  int // since work was last called
}

// A place is a script in a seat. Newcomers' seats may have other scripts in other fights.
type place struct {
	seat   int
	script *scripts.Script
}

func newCompany(f Fight, start engine.Position) expert.Company {
	c := &company{
		host:     scripts.Host{KeepsLimits: f.KeepsLimits},
		roles:    f.Roles,
		cast:     scripts.Cast(start, f.Roles),
		partners: map[place]*partner{},
		failed:   map[*scripts.Script]bool{},
	}
	company := expert.Company{Player: c.player, Work: c.work}
	if f.Director != nil {
		company.Director = &lenientDirector{Director: directing.New(&c.host, f.Director, start, nil), host: &c.host}
	}
	return company
}

func (c *company) player(p engine.Position, seat int) engine.Player {
	cast := c.cast
	if seat >= len(cast) {
		cast = scripts.Cast(p, c.roles)
	}
	role := cast[seat]
	if role == nil || role.Script == nil || c.failed[role.Script] {
		return nil
	}
	at := place{seat, role.Script}
	if c.partners[at] == nil {
		c.partners[at] = &partner{company: c, script: role.Script, player: c.host.Player(role.Script, p)}
	}
	return c.partners[at]
}

func (c *company) work() float64 {
	const choiceWork = 200e-9 // with its dice, and besides any Lua
	work := c.host.Work() + float64(choiceWork*float64(c.choices))
	c.choices = 0
	return work
}

// A partner is a script's player. If the script fails, the default player finishes that fight for it.
type partner struct {
	company *company
	script  *scripts.Script
	player  engine.Player
}

func (p *partner) Start(firstOfMatch bool) { engine.Start([]engine.Player{p.player}, firstOfMatch) }

func (p *partner) Choose(m *engine.Match, seat int) (engine.Action, error) {
	p.company.choices++
	if !p.company.failed[p.script] {
		if a, err := p.player.Choose(m, seat); err == nil {
			return a, nil
		}
		p.company.failed[p.script] = true
	}
	return m.Position.Default(seat, m.Chance()), nil
}

// A lenientDirector falls silent for good once its script has failed.
type lenientDirector struct {
	engine.Director
	host      *scripts.Host
	hasFailed bool
}

func (d *lenientDirector) Start(firstOfMatch bool) {
	d.host.Forget() // Nothing else discards what the newcomers of the last fight kept.
	d.Director.Start(firstOfMatch)
}

func (d *lenientDirector) Direct(m *engine.Match) ([]engine.Cue, error) {
	if d.hasFailed {
		return nil, nil
	}
	cues, err := d.Director.Direct(m)
	if err != nil {
		d.hasFailed = true
		return nil, nil
	}
	return cues, nil
}
