package screen

import (
	"strings"
	"testing"
)

func TestMarkdown(t *testing.T) {
	t.Setenv("COLUMNS", "30")
	cases := []struct{ name, markdown, want string }{
		{"heading", "## Dice\n\nRoll\nthem.", "Dice\nRoll them.\n\n"},
		{"inline", "**a** *b* [`c`](d.md)![e](f.png) \\* `*\\*`", "a b `c` * `*\\*`\n\n"},
		{"code", "```sh\na  *b*\n\nc\n```", "  a  *b*\n  \n  c\n\n"},
		{"lists", "3. a\n   b\n   - c\n4. d", "3. a b\n   - c\n4. d\n\n"},
		{"table", "| A | B |\n|---|---|\n| `x` | `y\\|z` |", "A  B\nx  `y|z`\n\n"},
		{"wide table", "| Name | Reach | Cost |\n|-|-|-|\n| Jab | near | 1 |", "Jab\n  Reach: near; Cost: 1\n\n"},
	}
	for _, c := range cases {
		var got strings.Builder
		s := New(&got)
		s.Markdown(c.markdown)
		s.Flush()
		if got.String() != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got.String(), c.want)
		}
	}
}
