package shonen

import (
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// unkeyed gives the count of a squad.
func unkeyed(word string, setting notation.Arg) (notation.Arg, bool) {
	count, isCount := define.AsCount(setting)
	return count, isCount && word == "fighter"
}
