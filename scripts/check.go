package scripts

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Check refuses a script that cannot play a game: one for another game, or one with a misspelt hook.
func (s *Script) Check(game *engine.Game) error {
	if s.missing != nil {
		return s.missing
	}
	if s.Game != "" && s.Game != game.Name {
		return fmt.Errorf("%s plays %s, not %s; want %s, or a file",
			s.Name, s.Game, game.Name, strings.Join(Names(game.Name), ", "))
	}
	if s.chunk == nil {
		return nil
	}
	return s.checkSpelling(hookNames(game))
}

// CheckAlone finds what is wrong with a Lua file before any game is chosen: a misspelt hook, or an error in its
// top level. A driver is not run, since it would play and save fights.
func (s *Script) CheckAlone(games []*engine.Game) error {
	if s.chunk.Reads("bout") {
		return nil
	}
	hooks := []string{directHook}
	for _, game := range games {
		hooks = append(hooks, hookNames(game)...)
	}
	if err := s.checkSpelling(hooks); err != nil {
		return err
	}
	// The top level cannot see the fight, but say needs a fighter to speak for.
	noTags := func(string) string { return "" }
	match := &engine.Match{Position: games[0].Start(engine.Rules{}, noTags)}
	host := new(Host)
	player := host.Player(s, match.Position).(*policy)
	defer player.leave(player.enter(match, 0))
	_, err := s.run(host.vm, nil)
	return err
}

// checkSpelling refuses a function that seems meant as one of the hooks, but would never be called.
func (s *Script) checkSpelling(hooks []string) error {
	for _, hook := range hooks {
		if _, defined := s.chunk.Functions[hook]; defined {
			continue
		}
		if line, local := s.chunk.Locals[hook]; local && !s.chunk.Reads(hook) {
			return fmt.Errorf("%s:%d: the hook %s is local, so bout cannot call it: leave out \"local\"",
				s.Name, line, hook)
		}
		slip := ""
		first := 0
		for name, line := range s.chunk.Functions {
			if !s.chunk.Reads(name) && resembles(name, hook) && (slip == "" || line < first) {
				slip = name
				first = line
			}
		}
		if slip != "" {
			return fmt.Errorf("%s:%d: nothing calls %s, and it is no hook; did you mean %s?", s.Name, first, slip, hook)
		}
	}
	return nil
}

// resembles reports whether a name looks like a slip for a hook, as "chose" and "on_event" do.
func resembles(name, hook string) bool {
	bare := strings.TrimLeft(strings.TrimPrefix(strings.ToLower(name), "on"), "_")
	return notation.Closest(bare, []string{hook}) != ""
}

func hookNames(game *engine.Game) []string {
	names := []string{"start", "event", "choose"}
	for _, hook := range game.Hooks {
		names = append(names, hook.Name)
	}
	return names
}
