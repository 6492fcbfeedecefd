package odds

import (
	"context"
	"math/big"

	"github.com/bout/bout/engine"
)

// MeanRank returns the mean rank of the outcomes of a forecast about a choice.
func MeanRank(ctx context.Context, p engine.Position, a engine.Action, forecast engine.Forecast) (float64, error) {
	after := p.CopyTo(nil)
	after.Apply(a, nil)
	w := walk{Forecast: forecast}
	if err := w.run(ctx, after); err != nil {
		return 0, err
	}
	sum := new(big.Rat)
	for _, row := range w.rows() {
		sum.Add(sum, row.P.Mul(row.P, big.NewRat(int64(row.Rank), 1)))
	}
	mean, _ := sum.Float64() // The nearest will do.
	return mean, nil
}
