package jsonlines

import (
	"maps"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/table"
)

// Between is what a fighter may do between fights, when nothing waits for them.
type Between struct {
	Name string `json:"name"`
	Team string `json:"team"`
	engine.Menu
}

// addForms adds the lists that forms share, and the forms of those who are not due.
func (s *State) addForms(snapshot table.Snapshot, p engine.Position) {
	s.Lists = engine.Lists{}
	maps.Copy(s.Lists, snapshot.Lists)
	s.Between = []Between{}
	for _, free := range snapshot.Freedoms {
		team := p.SideName(p.Side(free.Seat))
		s.Between = append(s.Between, Between{Name: free.Name, Team: team, Menu: withoutNulls(free.Menu)})
	}
}

// withoutNulls returns a menu whose lists JSON writes as lists, even if they are empty.
func withoutNulls(menu engine.Menu) engine.Menu {
	return engine.Menu{
		Forms:   append([]engine.Form{}, menu.Forms...),
		Refused: append([]engine.Refusal{}, menu.Refused...),
	}
}
