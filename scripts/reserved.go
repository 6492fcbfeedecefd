package scripts

import "slices"

// reservedNames are the bundled scripts of the first release, which go before a file of the same name.
var reservedNames = []string{
	"default", "random", "optimal", "search",
	"careful", "reckless", "spread", "weakest",
	"reader", "rushdown", "turtle",
	"final-boss", "mook", "protector", "rival", "survivor",
}

// givesWayToFile reports whether a bundled script came later, so that a user may have had a file of its name first.
func (s *Script) givesWayToFile() bool { return !slices.Contains(reservedNames, s.Name) }
