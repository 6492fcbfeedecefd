package report

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/bout/bout/notation"
)

// RefuseRepeats makes it an error to give a flag a value that would drop an earlier one.
// A flag whose usage has "; repeat" in it takes many values, but only one for each KEY of KEY=VALUE.
func RefuseRepeats(set *pflag.FlagSet) {
	set.VisitAll(func(flag *pflag.Flag) {
		if flag.DefValue == "[]" { // Help leaves out an empty list only while the value is pflag's own.
			flag.DefValue = ""
		}
		if flag.Value.Type() != "bool" {
			repeatable := strings.Contains(flag.Usage, "; repeat")
			flag.Value = &onceEach{Value: flag.Value, repeatable: repeatable, given: map[string]string{}}
		}
	})
}

// onceEach is the value of a flag that remembers what it was given.
type onceEach struct {
	pflag.Value
	repeatable bool
	given      map[string]string // by key
}

func (v *onceEach) Set(text string) error {
	key := ""
	if v.repeatable {
		key, _, _ = strings.Cut(notation.Fold(text), "=")
	}
	if earlier, ok := v.given[key]; ok && earlier != text {
		return fmt.Errorf("it is given as %q too: leave one of them out", earlier)
	}
	v.given[key] = text
	return v.Value.Set(text)
}
