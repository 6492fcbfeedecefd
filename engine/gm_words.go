package engine

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
)

// This file tells the game master's rulings in words.

// rulingInWords tells a ruling, as in "sets Guy's hp to 5".
func rulingInWords(ruling notation.Clause) string {
	var names, settings []string
	for _, arg := range ruling.Args[2:] {
		if arg.Kind == notation.Pair {
			settings = append(settings, arg.Text+" to "+arg.Value)
		} else {
			names = append(names, cmp.Or(arg.Text, arg.String()))
		}
	}
	last := len(names) - 1
	switch verb := ruling.Args[1].Text; {
	case verb == "set" && last == 0 && !strings.HasSuffix(names[0], "s"):
		return "sets " + names[0] + "'s " + notation.And(settings)
	case verb == "set":
		return "sets " + notation.And(settings) + " for " + notation.And(names)
	case verb == "give":
		return "gives the " + names[last] + " to " + notation.And(names[:last])
	case verb == "status":
		return statusInWords(ruling.Args[2:])
	case verb == "remove":
		return "takes " + notation.And(names) + " out of the fight"
	}
	return "ends the fight"
}

// statusInWords tells the arguments of "gm status": some names, a status, and its settings.
func statusInWords(args []notation.Arg) string {
	last := args[len(args)-1]
	hasSetting := last.Kind == notation.Pair || last.Is("off")
	if hasSetting {
		args = args[:len(args)-1]
	}
	var names []string
	for _, arg := range args[:len(args)-1] {
		names = append(names, cmp.Or(arg.Text, arg.String()))
	}
	text := "declares " + notation.And(names) + " "
	if last.Is("off") {
		text += "no longer "
	}
	text += args[len(args)-1].Text
	if rounds, _ := strconv.Atoi(last.Value); rounds > 0 {
		text += " for " + notation.Plural(rounds, "round")
	}
	return text
}
