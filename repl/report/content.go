package report

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// Definitions shows statements to copy, each under a comment that says what it means.
func Definitions(s *screen.Screen, definitions []engine.Definition) {
	for _, d := range definitions {
		s.Comment(d.Name + ": " + d.Meaning)
		s.Verbatim(screen.Plain, notation.Print(d.Statement))
	}
}

// Meanings shows what each definition means.
func Meanings(s *screen.Screen, definitions []engine.Definition) {
	table := new(screen.Table)
	for _, d := range definitions {
		table.Add(screen.Plain, "  "+d.Sort+" "+d.Name, d.Meaning)
	}
	s.Table(table)
}
