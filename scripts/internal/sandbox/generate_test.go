package sandbox

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// prelude defines what every generated program may use. Of a table, show prints only what Lua specifies.
const prelude = `local function text(v)
  if type(v) == "table" then
    local parts = {}
    for i = 1, 160 do if v[i] ~= nil then parts[#parts + 1] = i .. "=" .. type(v[i]):sub(1, 2) end end
    return "{" .. table.concat(parts, ",") .. type(v.x) .. type(v.goto) .. "}"
  end
  if type(v) == "function" then return "function" end
  if v ~= v then return "nan" end
  if v == 0 then return "0" end
  return (tostring(v):sub(1, 200))
end
local function show(...)
  local parts = {}
  for i = 1, select("#", ...) do parts[i] = text((select(i, ...))) end
  print(table.concat(parts, " "))
end
local function id(...) return ... end
local function none() end
local function three() return 1, "2", 3 end
local function count(...) return select("#", ...) end
local kept = {}
local function keep(f) if #kept < 20 then kept[#kept + 1] = f end return f end
local T = {10, 20, x = 5, get = function(self, ...) return self.x, ... end}
a, b, c, goto = 1, 2, "3", 4
`

// A generator writes a small program that always ends, and whose output Lua 5.1 specifies.
// Its functions assign to outer variables only when a statement calls them, since operands have no set order.
type generator struct {
	*rand.Rand
	varargs bool // ... may be used
	inLoop  bool
}

func generate(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	program := prelude
	for range 4 {
		program += fmt.Sprintf("show(pcall(%s, %s))\n", g.function(3), g.list(0))
	}
	return program + "for i = 1, #kept do show(pcall(kept[i], i)) end\nshow(a, b, c, goto, T)\n"
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) name() string { return g.pick("a", "b", "c", "goto") }

func (g *generator) several(most int, one func() string) string {
	items := make([]string, 1+g.IntN(most))
	for i := range items {
		items[i] = one()
	}
	return strings.Join(items, ", ")
}

// fill replaces each placeholder of a template.
func (g *generator) fill(template string, depth int) string {
	parts := strings.Split(template, "$")
	for i, part := range parts[1:] {
		var text string
		switch part[0] {
		case 'v':
			text = g.name()
		case 'V':
			text = g.several(4, g.name)
		case 'e':
			text = g.expr(depth)
		case 'n':
			text = g.number(depth)
		case 'l':
			text = g.list(depth)
		case 'T':
			text = g.several(3, func() string { return g.pick(g.name(), g.name(), "T.x", "T[1]", "T.goto") })
		case 'b':
			text = g.block(depth)
		case 'L':
			inLoop := g.inLoop
			g.inLoop = true
			text = g.block(depth)
			g.inLoop = inLoop
		case 'f':
			text = g.function(depth)
		case 's':
			text = g.pick("1", "2", "3", `"1"`, `"03"`, `" 0x2 "`, `"2e0"`, "1.5", "id(2, 9)")
		}
		parts[i+1] = text + part[1:]
	}
	return strings.Join(parts, "")
}

func (g *generator) function(depth int) string {
	inner := &generator{Rand: g.Rand, varargs: g.IntN(2) == 0}
	parameters := g.pick("a", "a, b", "c, goto", "b, c, a", "self")
	if inner.varargs {
		parameters = g.pick("...", parameters+", ...")
	}
	return "function(" + parameters + ")\n" + inner.fill("$b\nreturn $l end", depth)
}

func (g *generator) block(depth int) string {
	var stmts []string
	for range 1 + g.IntN(4) {
		stmts = append(stmts, g.stmt(depth))
	}
	return strings.Join(stmts, ";\n") + ";"
}

func (g *generator) stmt(depth int) string {
	if g.inLoop && g.IntN(6) == 0 {
		return g.fill(g.pick(
			"do break end", "if $e then break end",
			"do local $v = $e; keep(function() return a, b, c end); if $e then break end end",
		), 1)
	}
	if depth == 0 || g.IntN(2) == 0 {
		return g.fill(g.pick(
			"local $V = $l", "local $V", "local $v = $e", "$v = $e", "$v = $e", "$v = $n", "$T = $l", "T.x = $e",
			"show($l)", "show(a, b, c, goto)", "keep(function(...) $v = $n; return a, b, c end)",
		), g.IntN(4))
	}
	return g.fill(g.pick(
		"do $b end", "if $e then $b end", "if $e then $b elseif $e then $b else $b end",
		"for $v = $s, $s do $L end", "for $v = $s, $s, -$s do $L end", "for $v = $s, 3, $s do $L end",
		"for $V in ipairs({$l}) do $L end", "for $V in next, {$n} do $L end", "for $V in id(ipairs)({5, 6}) do $L end",
		`for $V in ("x y"):gmatch("%a") do $L end`, "for $V in id(next), id({7}), none() do $L end",
		"do local n = 0; while n < 2 and ($e) do n = n + 1; $L end end",
		"do local n = 0; while true do if n > 1 then break end; n = n + 1; $L end end",
		"do local n = 0; repeat n = n + 1; $L until $e or n > 1 end", "repeat $L until true", "while false do $L end",
		"local $v = $f", "local function $v() return type(a), type(b) end", "show(pcall($f, $l))",
		"local a = function() return type(a) end; show(a())", "do local f = keep($f); f($l); f() end",
	), depth-1)
}

func (g *generator) list(depth int) string {
	return g.several(3, func() string { return g.expr(depth) })
}

// number returns an expression that is most likely a number, or a string that holds one.
func (g *generator) number(depth int) string {
	if depth == 0 {
		return g.fill(g.pick("1", "2", "7", "0.5", "0010", "0x10", `"010"`, `" 5 "`, "(tonumber($v) or 3)"), 0)
	}
	return g.fill(g.pick(
		"$n + $n", "($n - $n)", "$n * $n", "($n) / 4", "($n) % 3", "($n) % -2", "(- $n)", "count($l)", "#{$n, $n}",
		"math.floor($n)", "math.max($n, $n)", "math.abs($n)", "($e and $n or $n)", "#type($e or nil)",
		"#setmetatable({1}, {__len = three})",
	), depth-1)
}

func (g *generator) expr(depth int) string {
	if g.varargs && g.IntN(8) == 0 {
		return g.pick("...", "(...)", `select("#", ...)`)
	}
	if depth == 0 {
		return g.fill(g.pick("$v", "$v", "$v", "$n", "nil", "true", "false", `"s"`, "T.x", "T.y", "three()", "none()"), 0)
	}
	switch g.IntN(60) {
	case 0: // These may well fail, which compares the errors.
		return g.fill(g.pick("$v + 1", "2 * T.y", "(- $v)", "$v.x.y", "T:go()", "T.y()", "$v % T.x", "#T.y", "(1 < $v)",
			`#("x" .. $v .. T.y)`, "missing()", "assert($v, 'boom')"), 0)
	case 1, 2, 3, 4:
		return g.constructor(depth - 1)
	}
	return g.fill(g.pick(
		"$e and $e", "$e or $e", "($e and $e)", "($e or $e)", "not $e", "($e)", "($e) == ($e)", "($e) ~= $v",
		"($n + 0 < $n + 0)", "($n + 0 >= 2)", "$n", "id($l)", "(id($l))", "T:get($l)", "T[$e or 1]",
		`(text($e) .. 1 .. "z")`, "select(2, 0, $l)", "(function(...) return $v, ... end)($l)", "unpack({$n, $n})",
	), depth-1)
}

// constructor favours the sizes around a batch of 50 items.
func (g *generator) constructor(depth int) string {
	sizes := []int{0, 1, 2, 3, 49, 50, 51, 99, 100, 101, 150}
	var fields []string
	for i := range sizes[g.IntN(len(sizes))] {
		fields = append(fields, fmt.Sprint(i))
		if g.IntN(40) == 0 {
			fields = append(fields, g.fill("x = $e", 0))
		}
	}
	for range g.IntN(3) {
		fields = append(fields, g.fill(g.pick("$e", "x = $e", "goto = $e", "[159] = $e", "x = {}", "three()"), depth))
	}
	return "{" + strings.Join(fields, ", ") + "}"
}
