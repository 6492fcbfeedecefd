package export

import (
	"cmp"
	"context"

	"github.com/bout/bout/replays"
)

// walk visits every line of a record and reports its progress. It visits no more once ctx has ended.
func walk(ctx context.Context, r *replays.Record, options Options, visit func(replays.Visit)) error {
	done := 0
	total := countLines(r.Root.Next())
	err := r.Walk(func(v replays.Visit) {
		if ctx.Err() != nil {
			return
		}
		visit(v)
		done++
		if options.LinesWritten != nil {
			options.LinesWritten(done, total)
		}
	})
	return cmp.Or(err, ctx.Err())
}

// countLines counts n and the lines after it, with their variations.
func countLines(n *replays.Node) (count int) {
	for ; n != nil; n = n.Next() {
		count++
		for _, other := range n.Alternatives() {
			count += countLines(other)
		}
	}
	return count
}
