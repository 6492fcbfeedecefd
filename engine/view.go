package engine

import (
	"strings"
)

// A View is a position as anyone may see it, and all that it takes to draw one with no rules.
// It never shows a choice that is still secret.
type View struct {
	Round    int       `json:"round"`
	Need     Need      `json:"need"`
	Turn     string    `json:"turn,omitempty"`    // who is asked first, or rolls; "" if it is nobody in particular
	Winner   string    `json:"winner,omitempty"`  // a side
	Caption  string    `json:"caption,omitempty"` // where the fight stands, in a few words for a spectator
	Status   string    `json:"status"`            // the same in a sentence or two for a player
	Fighters []Fighter `json:"fighters"`          // by seat
	Field    []Stat    `json:"field"`             // what is true of the fight as a whole
	Things   []Thing   `json:"things,omitempty"`
	Blow     *Blow     `json:"blow,omitempty"`
}

// A Fighter is one seat of a View.
type Fighter struct {
	Name     string `json:"name"`  // as moves write it
	Alias    string `json:"alias"` // as people say it
	Team     string `json:"team"`
	Out      bool   `json:"out"`
	Due      bool   `json:"due"`              // the fight waits for its choice
	Scripted bool   `json:"scripted"`         // a game leaves it false, since only a table knows
	Crowd    string `json:"crowd,omitempty"`  // its name without its number, if it may be grouped with its like
	Number   int    `json:"number,omitempty"` // within its crowd
	Minor    bool   `json:"minor,omitempty"`  // it is drawn small, among its crowd
	Stats    []Stat `json:"stats"`
}

// A Thing is something on the field that does not fight: items of one name, or a container.
type Thing struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	HP    int    `json:"hp,omitempty"` // of a container
	MaxHP int    `json:"max_hp,omitempty"`
}

// A Blow is an attack that has been rolled and is not yet settled.
type Blow struct {
	From    string `json:"from"`
	Move    string `json:"move"`
	Targets []Aim  `json:"targets"`
}

// An Aim is what a Blow does to one fighter or thing, as it stands.
type Aim struct {
	Name   string `json:"name"`
	Damage int    `json:"damage"`
	Text   string `json:"text"` // what comes of that, as in "two hurts"
}

// A Term is one entry of a legend.
type Term struct {
	Word    string // "" for a paragraph that stands alone
	Meaning string
}

// NewView returns what every game shows alike, with each seat's stats.
func NewView(p Position, stats func(seat int) []Stat) View {
	step := p.Next()
	view := View{Round: p.Round(), Need: step.Need, Winner: WinnerName(p), Fighters: make([]Fighter, p.Seats())}
	if step.Need != Secret && step.Need != Setup && step.Need != Over {
		view.Turn = p.Name(step.Seat)
	}
	for seat := range view.Fighters {
		view.Fighters[seat] = Fighter{
			Name:  p.Name(seat),
			Alias: p.Alias(seat),
			Team:  p.SideName(p.Side(seat)),
			Out:   !p.Standing(seat),
			Stats: stats(seat),
		}
	}
	return view
}

// MarshalText writes the need's name.
func (n Need) MarshalText() ([]byte, error) {
	names := [...]string{
		Choice: "choice", Secret: "secret", Opening: "opening", Partial: "choice",
		Roll: "roll", Setup: "setup", Over: "over",
	}
	return []byte(names[n]), nil
}

// Summary is the position in a few words, for a prompt: whoever must act, and then the field.
func (v View) Summary() string {
	switch v.Need {
	case Setup:
		return "set-up"
	case Over:
		return "between fights"
	}
	var parts []string
	for _, f := range v.Fighters {
		if f.Name == v.Turn || v.Need == Secret {
			parts = append(parts, strings.Join(append([]string{f.Alias}, briefs(f.Stats)...), " "))
		}
	}
	return strings.Join(append(parts, briefs(v.Field)...), " | ")
}

func briefs(stats []Stat) (words []string) {
	for _, stat := range stats {
		if stat.Brief != "" {
			words = append(words, stat.Brief)
		}
	}
	return words
}

// Teams returns the fighters of each side, in the order of their first seats.
func (v View) Teams() (teams [][]Fighter) {
	places := map[string]int{}
	for _, f := range v.Fighters {
		if _, seen := places[f.Team]; !seen {
			places[f.Team] = len(teams)
			teams = append(teams, nil)
		}
		teams[places[f.Team]] = append(teams[places[f.Team]], f)
	}
	return teams
}

// Sheet returns the rows of a character sheet, each a label and its text.
func (f Fighter) Sheet() (rows [][2]string) {
	for _, stat := range f.Stats {
		text := stat.Detail
		if text == "" {
			text = stat.Text
		}
		if stat.Label != "" && text != "" {
			rows = append(rows, [2]string{stat.Label, text})
		}
	}
	return rows
}
