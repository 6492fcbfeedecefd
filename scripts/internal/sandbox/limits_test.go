package sandbox

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

// numbered returns a line for each number from 1 up, in which %[1]d stands for it.
func numbered(line string, count int) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, line+"\n", i+1)
	}
	return lines.String()
}

func TestSourceAtItsLimits(t *testing.T) {
	slow.Test(t)
	const local = "local v%[1]d = %[1]d"
	for _, c := range []struct{ source, want string }{
		{numbered(local, 190) + "local t = {} t.x = v1 .. v190 print(t.x)", "1190\n"},
		{numbered(local, 197) + "print(v197)", "197\n"},
		{numbered(local, 200) + "print(v200)", "test.lua:200: too many local variables"},
		{numbered(local, 300), "test.lua:201: a function has more than 200 local variables"},
		{"\nlocal function f()\n" + numbered(local, 200) + "print(v1) end", "test.lua:2: too many local variables"},
		{"print(" + strings.Repeat("1, ", 300) + "1)", "test.lua:1: too many local variables"},
		{"\nprint('a\\256')", `test.lua:2: escape sequence too large near "\256"`},
		{`print(#"\255\\256\0256", [[\999]]) -- "\999"`, "7\t\\999\n"},
		{"local t = {}\n" + numbered("function t.f%[1]d(x) return x + %[1]d end", 5000) + "print(t.f5000(1))", "5001\n"},
		{numbered("x=%d", 40000), "too many different names and constants"},
	} {
		for kind, compile := range compilers {
			got, err := runWith(compile, New(), c.source)
			if got != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
				t.Errorf("%.60q as a %s gives %q, %v; want %q", c.source, kind, got, err, c.want)
			}
		}
	}
}
