package console

import (
	"strings"
	"testing"
)

func TestTheViewErasesEveryRowOfAWideLine(t *testing.T) {
	for _, c := range []struct {
		line   string
		cursor int
		want   place
	}{
		{"日本語", 3, place{0, 8}},
		{"日本語日", 4, place{1, 0}},
		{"a日本語日", 5, place{1, 2}},
		{"a日本語日", 4, place{1, 0}},
		{"a日本語日", 1, place{0, 3}},
		{strings.Repeat("🥊", 10), 10, place{2, 2}},
	} {
		var out strings.Builder
		v := &view{out: &out, width: func() int { return 10 }, prompt: Prompt{Text: "> ", Painted: "> "}}
		v.Paint([]rune(c.line), c.cursor)
		v.Write(nil)
		if v.at != c.want {
			t.Errorf("%q at %d: the cursor is at %v, want %v", c.line, c.cursor, v.at, c.want)
		}
		out.Reset()
		v.Write([]byte(readlineErase))
		if want := move(c.want.row, 'A') + "\r\x1b[J"; out.String() != want {
			t.Errorf("%q is erased with %q, want %q", c.line, out.String(), want)
		}
	}
}
