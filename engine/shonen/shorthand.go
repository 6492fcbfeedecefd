package shonen

import (
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// Unkeyed implements engine.Shorthand: the count of a squad.
func (*state) Unkeyed(word string, setting notation.Arg) (notation.Arg, bool) {
	count, isCount := define.AsCount(setting)
	return count, isCount && word == "fighter"
}
