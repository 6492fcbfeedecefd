package scripts

import "github.com/bout/bout/engine"

// Decider says what made a player's last choice: a hook, with its place, or a fallback.
// It is "" for a player that is built in.
func Decider(player engine.Player) string {
	p, ok := player.(*policy)
	switch {
	case !ok || p.hooks == nil:
		return ""
	case p.decidingHook != "":
		return "the hook " + p.decidingHook + ", at " + p.place(p.decidingHook)
	case leavesToExpert(p.hooks):
		return "the fallback, expert, as no hook gave an answer"
	}
	return "the default player, as no hook gave an answer"
}

// noteDecider keeps the hook that began a choice, or "" for the fallback.
func (p *policy) noteDecider(hook string) {
	if p.match.Position.Next().Need != engine.Partial {
		p.decidingHook = hook
	}
}
