// Package report shows the results of analysis, as text on a screen and as JSON or CSV.
// The command line and the prompt share it.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"
)

// JSON writes a value on one line.
func JSON[Value any](w io.Writer, value Value) error { return json.NewEncoder(w).Encode(value) }

// percent never rounds a possible thing to 0%, nor an unsure one to 100%.
func percent(share float64, decimals int) string {
	text := fmt.Sprintf("%.*f%%", decimals, 100*share)
	switch {
	case share > 0 && text == fmt.Sprintf("%.*f%%", decimals, 0.0):
		return fmt.Sprintf("<0.%0*d%%", decimals, 1)
	case share < 1 && text == fmt.Sprintf("%.*f%%", decimals, 100.0):
		return fmt.Sprintf(">99.%.*s%%", decimals, "9999")
	}
	return text
}

func float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}
