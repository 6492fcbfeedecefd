package coach

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/reason"
)

// InWords returns the best choice of a counsel in words, with what sets it apart from the runner-up.
func (c Counsel) InWords(p engine.Position, seat int) reason.Advice {
	if len(c.Choices) == 0 {
		return reason.Advice{}
	}
	var runnerUp Advice
	if len(c.Choices) > 1 {
		runnerUp = c.Choices[1]
	}
	advice := reason.Between(p, seat, c.Choices[0].Text, runnerUp.Text, nil)
	if runnerUp.Often > 0 && c.Exact {
		advice.Reason = "the best mix plays it most, but vary your cards, or you can be read"
	}
	return advice
}
