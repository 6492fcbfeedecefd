package brawl

import (
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// Unkeyed implements engine.Shorthand: a hero's class, and the count of goons or props.
func (*state) Unkeyed(word string, setting notation.Arg) (notation.Arg, bool) {
	switch word {
	case "hero":
		return notation.Name(setting.Value), notation.Same(setting.Text, "class")
	case "goon", "prop":
		return define.AsCount(setting)
	}
	return notation.Arg{}, false
}
