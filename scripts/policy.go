package scripts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// A policy is a Lua script playing one fighter.
type policy struct {
	host    *Host
	script  *Script
	account *sandbox.Account
	listens bool // it may have an event hook
	print   func(string)
	stopped func() error
	memory  memoryUse

	loaded      *sandbox.Variables // as the script's run left them, if its functions assign to any
	changesMore bool               // it has changed more than variables, so saving them would not help

	// These last for one fight.
	env             *sandbox.Env
	hooks           *lua.LTable
	viewer          viewer
	sceneReusable   bool            // the script cannot have kept or changed anything of its last scene
	begun           bool            // the script has been loaded, and its start hook has run
	globalsReusable bool            // once p.loaded is restored, the globals are as a new run would make them
	eventsHeard     int             // the events that the event hook has had
	queue           []engine.Action // the rest of a choice of several actions

	// These last for one decision.
	match     *engine.Match
	seat      int
	legal     []engine.Action
	linesSaid int
	results   []lua.LValue

	decidingHook string // of the last choice; "" for the fallback
}

// Start implements engine.Starter. Within a match it leaves me.memory and me.shared as they are.
func (p *policy) Start(firstOfMatch bool) {
	if firstOfMatch {
		p.memory.release()
		p.account.Start()
	}
	p.begun = false
	p.eventsHeard = 0
	p.queue = nil
	p.account.StartNext()
	p.viewer = viewer{host: p.host, last: p.viewer.last}
	if !p.globalsReusable {
		p.env = nil
		p.hooks = nil
	} else if p.loaded != nil {
		p.loaded.Restore()
	}
}

// Choose implements engine.Player.
func (p *policy) Choose(m *engine.Match, seat int) (engine.Action, error) {
	h := p.host
	h.interruption = nil
	a, err := p.decide(m, seat)
	err = cmp.Or(h.interruption, err)
	if err != nil || !h.KeepsLimits {
		return a, err
	}
	allowed := withinLimit(m, seat, a)
	if allowed != a {
		p.queue = nil
	}
	return allowed, nil
}

func (p *policy) decide(m *engine.Match, seat int) (a engine.Action, err error) {
	if len(p.queue) > 0 && m.Position.Next().Need == engine.Partial {
		a = p.queue[0]
		p.queue = p.queue[1:]
		return a, nil
	}
	if formality, ok := engine.Formality(m.Position, seat); ok {
		return formality, nil
	}
	p.legal = m.Position.Legal(seat, p.legal[:0])
	defer p.leave(p.enter(m, seat))
	me, fight, err := p.catchUp()
	if err != nil {
		return 0, err
	}
	for _, hook := range m.Game.Hooks {
		if hook.Asking != m.Position.Asking() {
			continue
		}
		answer, err := p.ask(hook.Name, me, fight)
		if yes, ok := answer.(lua.LBool); ok && bool(yes) {
			answer = lua.LString(hook.Yes)
		} else if ok {
			answer = lua.LString(hook.No)
		}
		if err != nil || answer != lua.LNil {
			p.noteDecider(hook.Name)
			return p.interpret(hook.Name, "true, false or nil", answer, err)
		}
	}
	answer, err := p.ask("choose", me, fight)
	if err == nil && lua.LVIsFalse(answer) {
		p.noteDecider("")
		return p.fallBack(m, seat), nil
	}
	p.noteDecider("choose")
	return p.interpret("choose", "one of fight.options, or nil", answer, err)
}

// fallBack makes a decision that the script has left open.
func (p *policy) fallBack(m *engine.Match, seat int) engine.Action {
	if leavesToExpert(p.hooks) {
		return p.viewer.expertChoice(engine.SeenBy(m.Position, seat), seat, m.Chance())
	}
	return m.Position.Default(seat, m.Chance())
}

// Finish implements engine.Finisher: the event hook hears how the fight ended.
func (p *policy) Finish(m *engine.Match, seat int) error {
	if !p.listens {
		return nil
	}
	p.legal = m.Position.Legal(seat, p.legal[:0])
	defer p.leave(p.enter(m, seat))
	_, _, err := p.catchUp()
	return err
}

// An outerCall is what a policy's decision interrupts, such as the driver whose move led to it.
type outerCall struct {
	call    sandbox.Suspended
	speaker *policy
}

// enter starts the budget of one decision, and returns what leave must go back to.
func (p *policy) enter(m *engine.Match, seat int) outerCall {
	h := p.host
	if p.env == nil {
		if p.script.driven != nil {
			p.env = p.script.driven.env
		} else {
			p.env = h.vm.NewEnv(p.script.Name, p.script.chunk)
		}
	}
	call := sandbox.Call{
		Env: p.env, Account: p.account, Keeper: p, Chance: m.Chance(), Print: p.print, Stopped: p.stopped,
	}
	outer := outerCall{call: h.vm.Begin(call), speaker: h.speaker}
	p.match = m
	p.seat = seat
	p.linesSaid = 0
	h.speaker = p
	return outer
}

// leave ends a decision, and notes whether the script's scene and globals can be used again.
func (p *policy) leave(outer outerCall) {
	vm := p.host.vm
	p.sceneReusable = p.script.chunk != nil && p.viewer.last != nil && !vm.Touched(p.viewer.last.options)
	if vm.Changed() {
		p.globalsReusable = false
		p.changesMore = true
	}
	p.host.calls++
	p.host.instructions += vm.Used()
	p.host.vm.End(outer.call)
	p.host.speaker = outer.speaker
}

// catchUp runs the script if this fight has not yet, and tells it what has happened since it last ran.
func (p *policy) catchUp() (me, fight lua.LValue, err error) {
	if p.sceneReusable {
		me, fight = p.viewer.again(p.match, p.seat, p.legal)
	} else {
		me, fight = p.viewer.scene(p.match, p.seat)
	}
	if !p.begun {
		if err = p.load(); err == nil {
			_, err = p.ask("start", me, fight)
		}
		p.begun = err == nil
		if err != nil {
			return me, fight, err
		}
	}
	if !p.listens || p.hooks.RawGetString("event") == lua.LNil {
		return me, fight, nil
	}
	for events := p.match.History(); err == nil && p.eventsHeard < len(events); p.eventsHeard++ {
		p.host.instructions += eventInstructions
		_, err = p.ask("event", me, fight, p.host.value("an event", events[p.eventsHeard].Fields()))
	}
	return me, fight, err
}

// load runs the script to define its hooks, unless those of the last fight still serve.
func (p *policy) load() error {
	if p.script.driven != nil {
		p.hooks = p.script.driven.hooks
	}
	if p.hooks != nil {
		return nil
	}
	vm := p.host.vm
	if _, err := p.script.run(vm, p.results[:0]); err != nil {
		p.env = nil
		return err
	}
	hooks := hookNames(p.match.Game)
	if !slices.ContainsFunc(append(hooks, directHook), p.script.chunk.MayDefine) && !leavesToExpert(p.env.Globals) {
		p.host.warn(fmt.Sprintf("it defines none of %s, which are the hooks of %s, so the default player decides everything",
			notation.And(hooks), p.match.Game.Name))
	}
	p.hooks = p.env.Globals
	p.globalsReusable = !vm.Drew && p.linesSaid == 0 && vm.Used() < cheapLoad
	if p.globalsReusable && p.script.chunk.Remembers {
		p.loaded = nil
		if !p.changesMore {
			p.loaded = p.env.SaveVariables(p.script.chunk)
		}
		p.globalsReusable = p.loaded != nil
	}
	vm.ForgetStores()
	return nil
}

// cheapLoad is the most instructions of a script's first run that may be saved in later fights.
// The budget would otherwise depend on which fights a worker had played before.
const cheapLoad = 1000

// ask calls a hook if the script has it. A second result is said aloud.
func (p *policy) ask(name string, args ...lua.LValue) (answer lua.LValue, err error) {
	hook := p.hooks.RawGetString(name)
	if hook == lua.LNil {
		return lua.LNil, nil
	}
	if hook.Type() != lua.LTFunction {
		p.host.warn(fmt.Sprintf("%s is a %s and not a function, so it is not called as a hook", name, hook.Type()))
		return lua.LNil, nil
	}
	if p.results, err = p.host.vm.Invoke(hook, p.results[:0], args...); err != nil || len(p.results) == 0 {
		return lua.LNil, err
	}
	if len(p.results) > 1 && p.results[1].Type() == lua.LTString {
		if err := p.say(p.results[1].String()); err != nil {
			return lua.LNil, fmt.Errorf("%s: %w", p.script.Name, err)
		}
	} else if len(p.results) > 1 && lua.LVAsBool(p.results[1]) {
		p.host.warn(fmt.Sprintf("the second result of %s is not text, so it is not said", name))
	}
	return p.results[0], nil
}

func (p *policy) say(text string) error {
	const mostBytes, mostLines = 1000, 20
	p.linesSaid += 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
	if len(text) > mostBytes || p.linesSaid > mostLines {
		return fmt.Errorf("past the budget for dialogue of %d lines of %d bytes in one decision", mostLines, mostBytes)
	}
	m := p.match
	line := fmt.Sprintf(`%s: "%s"`, m.Position.Alias(p.seat), text)
	m.Said = append(m.Said, engine.Speech{Index: len(m.Trail), Text: line})
	return nil
}

// interpret turns a hook's answer into an action.
func (p *policy) interpret(hook, want string, answer lua.LValue, err error) (engine.Action, error) {
	if err != nil {
		return 0, err
	}
	if view, ok := sandbox.ViewOf(answer); ok {
		fields := view.Fields()
		if text, isOption := fields.Field("text"); isOption {
			answer = text
		} else if move, isRating := fields.Field("move"); isRating && slices.Contains(fields.Keys(), "win") {
			answer = move
		}
	}
	position := engine.SeenBy(p.match.Position, p.seat)
	legal := p.legal
	text, ok := answer.(lua.LString)
	if !ok {
		return 0, fmt.Errorf("%s: %s returned %.80s, want %s", p.place(hook), hook, p.host.vm.Show(answer, 1), want)
	}
	for _, a := range legal {
		if position.Label(a) == string(text) {
			return a, nil
		}
	}
	actions, err := engine.Interpret(position, p.seat, string(text))
	if err != nil {
		labels := make([]string, len(legal))
		for i, a := range legal {
			labels[i] = position.Label(a)
		}
		return 0, fmt.Errorf("%s: %s returned %.80q for %s, which is not legal: %.300s\nThe legal choices are %s",
			p.place(hook), hook, string(text), position.Name(p.seat), err.Error(), notation.And(labels))
	}
	p.queue = actions[1:]
	return actions[0], nil
}

// place names the script and the line on which a hook begins.
func (p *policy) place(hook string) string {
	if function, ok := p.hooks.RawGetString(hook).(*lua.LFunction); ok && function.Proto != nil {
		return fmt.Sprintf("%s:%d", function.Proto.SourceName, function.Proto.LineDefined)
	}
	return p.script.Name
}
