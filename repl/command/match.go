package command

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
)

// matchCommand makes the record a best of N, or with "off" no match. Alone it shows the score.
func matchCommand(call *Call) error {
	switch {
	case call.Args == "":
		showScore(call)
		return nil
	case !forScripts.admits(call.Who):
		return errors.New("only the game master may change the length of a match")
	case notation.Same(call.Args, "off"):
		return call.Do(table.SetMatch(0))
	}
	length, err := engine.ParseBestOf(call.Args)
	if err != nil {
		return err
	}
	return call.Do(table.SetMatch(length))
}
