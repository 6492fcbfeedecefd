package define

import (
	"strconv"

	"github.com/bout/bout/notation"
)

// AsCount returns the xN that a setting count=N stands for.
func AsCount(setting notation.Arg) (count notation.Arg, found bool) {
	n, err := strconv.Atoi(setting.Value)
	return notation.Arg{Kind: notation.Count, N: n}, err == nil && notation.Same(setting.Text, "count")
}
