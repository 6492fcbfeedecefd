// Package report shows the results of analysis, as text on a screen and as JSON or CSV.
// The command line and the prompt share it.
package report

import (
	"encoding/json"
	"io"
)

// JSON writes a value on one line.
func JSON[Value any](w io.Writer, value Value) error { return json.NewEncoder(w).Encode(value) }
