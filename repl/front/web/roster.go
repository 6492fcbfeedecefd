package web

import (
	"net/http"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/front/jsonlines"
	"github.com/bout/bout/repl/table"
)

// A roster is the fighters that people play, as they stood at the last change.
type roster []seat

// A seat is one of them.
type seat struct {
	id     string // its engine.ID
	name   string
	alias  string
	team   string
	ask    string // the ID of its open question, or ""
	orders []string
}

func rosterOf(t *table.Table, waiting []jsonlines.Waiting) (people roster) {
	fight := t.SeenBy(master)
	p := fight.Position()
	orders := t.Orders(master)
	for i := range p.Seats() {
		if fight.IsNPC(i) {
			continue
		}
		s := seat{id: engine.ID(p, i), name: p.Name(i), alias: p.Alias(i), team: p.SideName(p.Side(i))}
		if at := slices.IndexFunc(waiting, func(w jsonlines.Waiting) bool { return w.Name == s.name }); at >= 0 {
			s.ask = waiting[at].Ask
		}
		if at := slices.IndexFunc(orders, func(o table.Orders) bool { return o.Name == s.name }); at >= 0 {
			s.orders = orders[at].Words
		}
		people = append(people, s)
	}
	return people
}

func (r roster) filter(keep func(seat) bool) roster {
	return slices.DeleteFunc(slices.Clone(r), func(s seat) bool { return !keep(s) })
}

// of returns a guest's seats.
func (r roster) of(g *Guest) roster {
	return r.filter(func(s seat) bool { return slices.Contains(g.Fighters, s.id) })
}

func (r roster) team(name string) roster {
	return r.filter(func(s seat) bool { return notation.Same(s.team, name) })
}

// named returns the seat of a fighter, or those of a team.
func (r roster) named(name string) (roster, error) {
	found := r.filter(func(s seat) bool { return notation.Same(s.name, name) })
	if len(found) == 0 {
		found = r.filter(func(s seat) bool { return notation.Same(s.alias, name) })
	}
	if len(found) == 0 {
		found = r.team(name)
	}
	if len(found) == 0 {
		return nil, Refuse(http.StatusBadRequest, "there is no seat %.40q for a person%s", name, notation.Advice(name, r.names()))
	}
	return found, nil
}

func (r roster) names() []string {
	names := []string{}
	for _, s := range r {
		names = append(names, s.name)
	}
	return names
}

func (r roster) ids() (ids []string) {
	for _, s := range r {
		ids = append(ids, s.id)
	}
	return ids
}

// sideFor returns the side as which a guest sends a request, or "" if they have no seat. It is always one of their own,
// whatever the request says. A guest who plays a whole team sends as that team, unless they name one of its fighters.
func (r roster) sideFor(g *Guest, request jsonlines.Request) (string, error) {
	own := r.of(g)
	if len(own) == 0 {
		return "", nil
	}
	team := own[0].team
	hasTeam := len(own) > 1 && slices.Equal(own.names(), r.team(team).names())
	if as := request.Who.Side; as != "" {
		if hasTeam && notation.Same(as, team) {
			return team, nil
		}
		named, err := own.named(as)
		if err != nil || len(named) > 1 {
			return "", Refuse(http.StatusForbidden, "%.40q is not your seat", as)
		}
		return named[0].name, nil
	}
	if hasTeam {
		return team, nil
	}
	firstWord, _, _ := strings.Cut(strings.TrimSpace(request.Line), " ")
	likeliestFirst := slices.Concat(
		own.filter(func(s seat) bool { return s.ask != "" && s.ask == request.Who.Ask }),
		own.filter(func(s seat) bool { return notation.Same(s.name, firstWord) }),
		own.filter(func(s seat) bool { return s.ask != "" }),
		own)
	return likeliestFirst[0].name, nil
}
