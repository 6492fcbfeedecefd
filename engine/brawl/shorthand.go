package brawl

import (
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// unkeyed gives a hero's class, and the count of goons or props.
func unkeyed(word string, setting notation.Arg) (notation.Arg, bool) {
	switch word {
	case "hero":
		return notation.Name(setting.Value), notation.Same(setting.Text, "class")
	case "goon", "prop":
		return define.AsCount(setting)
	}
	return notation.Arg{}, false
}
