package command

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
)

// matchCommand makes the record a best of N, or with "off" no match. Alone it says how the match stands.
func matchCommand(call *Call) error {
	switch {
	case call.Args == "" && call.Fight().Standing().BestOf == 0:
		return errors.New(`this is no match: "match 3" plays a best of three`)
	case call.Args == "":
		showMatchLength(call, call.Fight().Standing())
		return nil
	case notation.Same(call.Args, "off"):
		return call.Do(table.SetMatch(0))
	}
	length, err := engine.ParseBestOf(call.Args)
	if err != nil {
		return err
	}
	return call.Do(table.SetMatch(length))
}
