package brawl

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// The state holds the rules. This file hands the rest of the engine's interfaces to the types that read,
// write, show and play it. Each is a small value that is made for one call, so none allocates.

func (s *state) Perform(statement []notation.Clause, h *engine.Hand) error {
	return reader{s, h}.perform(statement)
}

func (s *state) Write(line []notation.Clause, a engine.Action) []notation.Clause {
	return writer{s}.write(line, a)
}

func (s *state) Label(a engine.Action) string {
	return writer{s}.label(a)
}

func (s *state) Describe(a engine.Action) engine.Option {
	return writer{s}.describe(a)
}

func (s *state) Definitions() []engine.Definition {
	return writer{s}.definitions()
}

func (s *state) Asking() string {
	return prompter{s}.asking()
}

func (s *state) Question() string {
	return prompter{s}.question()
}

func (s *state) Default(seat int, chance uint64) engine.Action {
	return defaultPlayer{s}.choose(seat, chance)
}

func (s *state) Set(seat int, arg notation.Arg) (written notation.Arg, err error) {
	return referee{s}.set(seat, arg)
}

func (s *state) Give(seat int, item notation.Arg) (string, error) {
	return referee{s}.give(seat, item)
}
