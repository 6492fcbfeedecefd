package engine

// Secrets are the hidden choices of a Position in which two seats answer each Secret step, one after the other,
// and neither may see the other's choice until both are made.
type Secrets interface {
	// FaceDown returns the secret choice that waits for the other seat's, if there is one.
	FaceDown() (Action, bool)
	// Withhold leaves the position as the other seat sees it once the first choice is made:
	// that seat is due, and the choice is absent, whether or not it had been applied.
	Withhold(first Action) (due int)
	// Reveal applies a withheld choice and the other seat's.
	Reveal(first, second Action) Step
}

// SeenBy returns a position as a seat may see it. That is p itself when nothing is hidden from the seat,
// and otherwise a copy without the secret choices that other seats have made and not yet shown.
// Seat -1 is an onlooker, who sees none of them. The same seat is due in the copy as in p.
func SeenBy(p Position, seat int) Position {
	secretsOf := p.Game().Secrets
	if secretsOf == nil {
		return p
	}
	waiting, ok := secretsOf(p).FaceDown()
	if !ok || p.Actor(waiting) == seat {
		return p
	}
	seen := p.CopyTo(nil)
	secretsOf(seen).Withhold(waiting)
	return seen
}

// playSecret plays both choices of a Secret step, or the second if the first was made before Play began.
func (m *Match) playSecret(secrets Secrets, players []Player, seat int) (Step, error) {
	if first, waits := secrets.FaceDown(); waits {
		return m.answerWaiting(secrets, players, first)
	}
	first, err := players[seat].Choose(m, seat)
	if err != nil {
		return Step{}, &Forfeit{Seat: seat, Err: err}
	}
	return m.answerSecret(secrets, players, first)
}

// answerWaiting completes a Secret step whose first choice is in the position already.
func (m *Match) answerWaiting(secrets Secrets, players []Player, first Action) (Step, error) {
	if len(m.Trail) > 0 {
		last := len(m.Trail) - 1
		m.Trail[last] = 0
		m.Trail = m.Trail[:last]
		return m.answerSecret(secrets, players, first)
	}
	// The choice was made before the start, so the offset counts it already and it stays off the trail.
	seat := secrets.Withhold(first)
	second, err := players[seat].Choose(m, seat)
	m.Position.Apply(first, nil)
	if err != nil {
		return Step{}, &Forfeit{Seat: seat, Err: err}
	}
	return m.Apply(second), nil
}

// answerSecret asks for the second choice of a Secret step while the first is in neither
// the position nor the trail, and then plays both.
func (m *Match) answerSecret(secrets Secrets, players []Player, first Action) (Step, error) {
	seat := secrets.Withhold(first)
	said := len(m.Said)
	m.offset++ // Chance counts the withheld choice.
	second, err := players[seat].Choose(m, seat)
	m.offset--
	for i := said; i < len(m.Said); i++ {
		m.Said[i].Index++ // The withheld choice goes before the one that was spoken with.
	}
	if err != nil {
		m.Apply(first)
		return Step{}, &Forfeit{Seat: seat, Err: err}
	}
	m.Trail = append(m.Trail, first, second)
	return secrets.Reveal(first, second), nil
}
