package repl

import (
	"fmt"
	"io"
	"testing"
)

func BenchmarkCompleteInACrowd(b *testing.B) {
	for _, fighters := range []int{25, 250} {
		var lines []string
		for i := range fighters {
			lines = append(lines, fmt.Sprintf("fighter F%d team=t%d Jab=atk2 Comet=atk4 Guard=def3", i, i%2))
		}
		s := sitting(b, "shonen", io.Discard, lines...)
		b.Run(fmt.Sprint(fighters), func(b *testing.B) {
			for b.Loop() {
				s.complete("")
				s.complete("F7 Jab ")
			}
		})
	}
}
