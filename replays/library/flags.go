package library

import (
	"github.com/spf13/pflag"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// AddFlags defines the flags that fill in the filter, which are the same in a shell and at the prompt.
func (f *Filter) AddFlags(set *pflag.FlagSet) {
	set.Func("player", "only the fights of the player with this `NAME`; repeat it for those who met", f.addPlayer)
	set.StringVar(&f.Event, "event", "", "only the fights whose Event tag has this `TEXT`")
	set.Func("of", "only the fights of this `GAME`: "+notation.Or(games.Names()), f.setGame)
	set.Func("game", "the same as --of", f.setGame)
	set.Lookup("game").Hidden = true
	set.Func("date", "only the fights of a `DATE`: 2026-03-14, 2026-03, 2026, today, yesterday or FROM..TO", f.setDates)
	set.StringVar(&f.Text, "notes", "", "only the fights whose notes have all these `WORDS`")
}

func (f *Filter) addPlayer(name string) error {
	if f.Player == "" {
		f.Player = name
	} else if name != "" {
		f.With = append(f.With, name)
	}
	return nil
}

func (f *Filter) setGame(name string) error {
	game, err := games.Find(name)
	if err != nil {
		return err
	}
	f.Game = game.Name
	return nil
}
