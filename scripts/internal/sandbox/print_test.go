package sandbox

import (
	"strings"
	"testing"
)

func TestPrintShowsContents(t *testing.T) {
	for source, want := range map[string]string{
		`print({a = 1}, "x", {})`:                   "{a = 1}\tx\t{}",
		`print({1, "two", [5] = {b = {c = true}}})`: `{1, "two", [5] = {b = {c = true}}}`,
		`local t = {} t.me = t t[t] = 1 print(t)`:   "{me = <cycle>, [<cycle>] = 1}",
		`local t = {1} print({t, t})`:               "{{1}, {1}}",
		`print({{{{{{1}}}}}})`:                      "{{{{{{...}}}}}}",
		`print(tostring({a = 1}))`:                  "table: 00000001",
		`local p = setmetatable({}, {__tostring = function() return "P" end}) print(p, {p})`: "P\t{P}",
	} {
		if got, err := run(New(), source); got != want+"\n" {
			t.Errorf("%s prints %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestPrintIsBounded(t *testing.T) {
	got, err := run(New(), `local t = ("x"):rep(1e6)
		for depth = 1, 9 do
			local wider = {}
			for i = 1, 1000 do wider[i] = t end
			t = wider
			print(t)
		end`)
	if err != nil || len(got) > 9*mostInAll*210 || strings.Count(got, "...}\n") != 9 {
		t.Errorf("got %d bytes, %v", len(got), err)
	}
}
