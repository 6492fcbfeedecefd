package replays

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// A Resolved is what a name stands for, where either a game or a file will do.
type Resolved struct {
	Opened
	IsGame bool // the name is a game's, and the Record is a new, empty one of it
}

// Resolve returns an empty record if the name is a game's, and otherwise what Open returns.
// A game comes before a file of the same name.
func Resolve(name string, number int, stdin io.Reader) (Resolved, error) {
	return resolve(name, func() (Opened, error) { return Open(name, number, stdin) })
}

// ResolveBundled is Resolve for the games and the bundled records alone. It reads no file.
func ResolveBundled(name string) (Resolved, error) {
	return resolve(name, func() (Opened, error) { return Example(name) })
}

func resolve(name string, open func() (Opened, error)) (Resolved, error) {
	if game, err := games.Find(name); err == nil {
		return Resolved{Opened: Opened{Record: New(game)}, IsGame: true}, nil
	}
	opened, err := open()
	return Resolved{Opened: opened}, MentionGames(name, err)
}

// WithCast returns the record, or the bundled scenario for a game that cannot start without fighters.
func (r Resolved) WithCast() (*Record, error) {
	if !r.IsGame || r.Game.Scenario == "" {
		return r.Record, nil
	}
	scenario, err := Example(r.Game.Scenario)
	return scenario.Record, err
}

// MentionGames rewords the error for a missing file where a game's name would have done too.
// It returns any other error, and nil, as they are.
func MentionGames(name string, err error) error {
	if _, missing := errors.AsType[*NotFoundError](err); !missing {
		return err
	}
	advice := notation.Advice(name, slices.Concat(games.Names(), Examples()))
	return fmt.Errorf("there is no game, file or bundled example %q%s", name, advice)
}
