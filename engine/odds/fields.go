package odds

import (
	"math/big"
	"slices"

	"github.com/bout/bout/engine"
)

// Fields returns the odds of a move for programs, with each chance as show gives it.
// "outcomes" are those of the first of its "forecasts", so there must be a table.
func Fields(tables []Table, show func(p *big.Rat) engine.Value) engine.Object {
	var forecasts engine.List
	for _, t := range tables {
		var outcomes engine.List
		for _, row := range t.Rows {
			fields := append(engine.Object{engine.F("p", show(row.P))}, row.Fields...)
			outcomes = append(outcomes, append(fields, engine.F("label", engine.Text(row.Label))))
		}
		forecast := engine.Object{engine.F("move", engine.Text(t.Title)), engine.F("outcomes", outcomes)}
		forecasts = append(forecasts, forecast)
	}
	return append(slices.Clone(forecasts[0].(engine.Object)), engine.F("forecasts", forecasts))
}
