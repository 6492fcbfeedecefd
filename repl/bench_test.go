package repl

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
)

// BenchmarkLongInput pipes each kind of line at two sizes. The time for a line should be about the same at both.
func BenchmarkLongInput(b *testing.B) {
	for _, c := range []struct{ name, first, line string }{
		{"moves", "", "bl vs bl # %d"},
		{"comments", "bl vs bl", "# %d"},
		{"notes", "bl vs bl", "note %d"},
		{"header", "", `[T%d "v"]`},
		{"tags", "bl vs bl", "tag T%d v"},
		{"macros", "", "macro m%d status"},
		{"reader", "npc P2 reader", "gm set P1 die=4; gm set P2 die=4; dg # %d"},
	} {
		for _, lines := range []int{1000, 10_000} {
			var input strings.Builder
			fmt.Fprintln(&input, c.first)
			for i := range lines {
				fmt.Fprintf(&input, c.line+"\n", i)
			}
			b.Run(fmt.Sprint(c.name, "/", lines), func(b *testing.B) {
				for b.Loop() {
					streams := screen.Streams{In: strings.NewReader(input.String()), Out: io.Discard, Err: io.Discard}
					if err := Run(command.Options{Seed: new(uint64)}, streams); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*lines), "µs/line")
			})
		}
	}
}
