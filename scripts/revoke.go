package scripts

import "github.com/bout/bout/engine"

// Driven reports whether a script is made of a driver's own functions. Its memory is then the driver's,
// so it cannot be restarted and taken through a fight again: see Revocably.
func (s *Script) Driven() bool { return s != nil && s.driven != nil }

// Revocably runs ask, which calls the player's Choose or Finish. For a player of a Driven script it returns
// a function that takes back what the hooks stored meanwhile, and the player's own progress through the fight.
// A variable or a field to which the driver has since given another value keeps that value.
// Several such functions must be called latest first. For any other player the result is nil.
func Revocably(player engine.Player, ask func()) (revoke func()) {
	p, ok := player.(*policy)
	if !ok || !p.script.Driven() {
		ask()
		return nil
	}
	before := *p
	revokeStores := p.host.vm.Revocably(ask)
	return func() {
		revokeStores()
		p.env = before.env
		p.hooks = before.hooks
		p.begun = before.begun
		p.eventsHeard = before.eventsHeard
		p.queue = before.queue
		p.viewer = before.viewer
		p.viewer.dropUntold()
	}
}

// dropUntold shortens the history to the events that the viewer has counted.
func (v *viewer) dropUntold() {
	if v.history == nil {
		return
	}
	for last := v.history.Len(); last > v.told; last-- {
		v.history.Remove(last)
	}
}
