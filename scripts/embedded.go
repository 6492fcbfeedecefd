package scripts

import (
	"github.com/bout/bout/notation"
)

// Embedded resolves the value of a record's tag, parameters included, to one of the record's own scripts or else to
// a bundled one. It never opens a file. Held is the record's Scripts.
func Embedded(held []notation.Script, value string) (*Script, error) {
	for _, block := range held {
		if notation.Same(block.Name, value) {
			script := &Script{Name: block.Name, Source: block.Source}
			return script, script.compile()
		}
	}
	return Find(value)
}
