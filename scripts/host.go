package scripts

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// A Host makes players out of scripts, for one goroutine. The zero Host discards what they print.
type Host struct {
	Print func(script, text string)
	// Tutor readies the expert. Without one, it plays as it does before any practice.
	Tutor Tutor
	// Foresight, unless nil, lets the host's scripts foresee a director when they rate their choices.
	Foresight Foresight
	// KeepsLimits has the default player choose wherever a script would go past its fighter's limit.
	KeepsLimits bool

	vm       *sandbox.VM
	accounts map[*Script]*sandbox.Account
	speaker  *policy // the one whose hook is running
	memories memories
	warned   map[string]bool
	chances  map[string]chance
	oracles  coach.Oracles
	oracle   engine.Oracle         // the last that a script needed
	methods  map[string]lua.LValue // of "fight", made when they are first read

	isDirecting  bool // the script that is running is the director
	expertise    expertise
	interruption error // of the learning that the decision in hand asked for

	calls, instructions int // since Work was last called
}

// Player returns a player for one fighter of a fight that is like p.
func (h *Host) Player(s *Script, p engine.Position) engine.Player {
	if s.native != nil {
		return s.native(h, p)
	}
	recall := h.newMemoryUse() // A driver's host outlasts the record.
	if s.driven != nil {
		h = s.driven.host
	}
	h.start()
	if h.accounts[s] == nil {
		h.accounts[s] = new(sandbox.Account)
	}
	player := &policy{
		host:    h,
		viewer:  viewer{host: h},
		script:  s,
		account: h.accounts[s],
		listens: s.chunk == nil || s.chunk.MayDefine("event"),
		memory:  recall,
	}
	player.print = func(text string) { h.print(s.Name, text) }
	player.stopped = func() error { return player.match.Stopped() }
	return player
}

func (h *Host) start() {
	if h.vm != nil {
		return
	}
	h.vm = sandbox.New()
	h.accounts = map[*Script]*sandbox.Account{}
	h.warned = map[string]bool{}
	h.chances = map[string]chance{}
	h.vm.Provide("say", h.vm.NewFunction(h.say))
	h.vm.Provide("odds", h.vm.NewFunction(h.odds))
}

func (h *Host) print(script, text string) {
	if h.Print != nil {
		h.Print(script, text)
	}
}

// warn prints a hint, once.
func (h *Host) warn(text string) {
	const mostWarnings = 20
	if !h.warned[text] && len(h.warned) < mostWarnings && h.vm.Print != nil {
		h.warned[text] = true
		h.vm.Print(text)
	}
}

// warnAt is warn with the line of the Lua that has called a function.
func (h *Host) warnAt(L *lua.LState, text string) {
	place := strings.TrimSuffix(L.Where(1), ":")
	if colon := strings.LastIndexByte(place, ':'); colon >= 0 {
		text = "line " + place[colon+1:] + ": " + text
	}
	h.warn(text)
}

// warnOfExtras warns if a function has been given values past those that it uses. Lua allows that, so it is no error.
func (h *Host) warnOfExtras(L *lua.LState, function string, most int) {
	for arg := most + 1; arg <= L.GetTop(); arg++ {
		if L.Get(arg) != lua.LNil {
			h.warnAt(L, fmt.Sprintf("%s has no use for argument %d, and ignores it", function, arg))
			return
		}
	}
}

func (h *Host) say(L *lua.LState) int {
	h.warnOfExtras(L, "say", 1)
	if h.speaker == nil {
		L.RaiseError("only a policy can say something; bout.note writes a comment")
	}
	if err := h.speaker.say(h.vm.String(L, 1)); err != nil {
		L.RaiseError("%v", err)
	}
	return 0
}

// A chance is the odds of a dice expression.
type chance struct {
	value engine.Value
	cost  int
}

func (h *Host) odds(L *lua.LState) int {
	const workPerInstruction = 10
	const mostKept, widestKept, longestKept = 256, 1000, 100 // expressions, values of one, and bytes of one
	h.warnOfExtras(L, "odds", 1)
	text := h.vm.String(L, 1)
	known, ok := h.chances[text]
	h.vm.Charge(L, len(text))
	if ok {
		// It is charged again, so that what another fight asked cannot change this one.
		h.vm.Charge(L, known.cost)
		return sandbox.Return(L, h.plain(known.value))
	}
	expression, err := odds.Parse(text)
	var d *odds.Distribution
	if err == nil {
		d, err = expression.Distribution()
	}
	if err != nil {
		L.RaiseError("odds: %v", err)
	}
	known.cost = int(d.Work / workPerInstruction)
	h.vm.Charge(L, known.cost)
	known.value = chanceOf(expression, d)
	if len(h.chances) < mostKept && d.Max-d.Min < widestKept && len(text) < longestKept {
		h.chances[text] = known
	}
	return sandbox.Return(L, h.plain(known.value))
}

func chanceOf(expression *odds.Expression, d *odds.Distribution) engine.Value {
	ctx := context.Background() // The work has been paid for, so it is short.
	ratio := func(r *big.Rat) engine.Value {
		f, _ := r.Float64()
		return engine.Float(f)
	}
	if expression.Comparison != "" {
		p, _ := expression.Chance(ctx)
		return ratio(p)
	}
	var outcomes engine.List
	for value, ways := range d.Ways(ctx) {
		outcomes = append(outcomes, engine.Object{
			engine.F("value", engine.Int(value)),
			engine.F("p", engine.Float(odds.Ratio(ways, d.Total))),
		})
	}
	return engine.Object{
		engine.F("mean", ratio(d.Mean(ctx))),
		engine.F("min", engine.Int(d.Min)),
		engine.F("max", engine.Int(d.Max)),
		engine.F("outcomes", outcomes),
	}
}
