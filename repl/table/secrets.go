package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
)

// A secret is a choice that nobody else may see yet. It is never applied to the fight's position,
// nor written, until every seat has made one.
type secret struct {
	seat   int
	action engine.Action
}

// SecretRound plays a round in which the fight asks for each person's choice, unseen.
type SecretRound struct{}

func (SecretRound) begin(f *Fight, j job) error {
	if f.Position().Next().Need != engine.Secret {
		return errors.New("nothing is chosen in secret now")
	}
	if _, blocked := f.Blocked(); blocked {
		return errors.New("the choices of this round have been asked for already")
	}
	j.draft = &draft{secretRound: true}
	f.start(j)
	return nil
}

// playSecretRound asks the people first, so that no script is asked about a round that they then drop.
func (at *attempt) playSecretRound() error {
	f := at.fight
	people := f.People()
	scripted := slices.DeleteFunc(engine.Waiting(at.position), func(seat int) bool { return !f.PlaysItself(seat) })
	for _, seat := range slices.Concat(people, scripted) {
		a, err := at.secretFor(seat)
		if err != nil {
			return err
		}
		at.hand.Do(a)
	}
	return at.hand.Finish()
}

// secretFor returns a secret choice that a line leaves out: one that waits, or a script's.
func (at *attempt) secretFor(seat int) (engine.Action, error) {
	if given, ok := at.nextAnswer(); ok {
		return given.secret.action, nil
	}
	chosen, err := at.obtainSecret(seat)
	if err != nil {
		return 0, err
	}
	at.remember(answer{secret: &secret{seat: seat, action: chosen}})
	return chosen, nil
}

func (at *attempt) obtainSecret(seat int) (engine.Action, error) {
	f := at.fight
	if chosen, ok := at.recordedSecret(seat); ok {
		return chosen, nil
	}
	chosen, wasSealed := f.moment.unseal(seat)
	if wasSealed {
		return chosen, nil
	}
	name := f.Position().Name(seat)
	request := requestOf(Secret, f.Position(), seat)
	if !f.PlaysItself(seat) && at.draft.secretRound {
		return 0, f.block(request)
	}
	if !f.PlaysItself(seat) {
		return 0, fmt.Errorf(`want "vs" and %[1]s's %[2]s too. For a script to play it: npc %[1]s random. `+
			`For two people to enter their %[2]ss unseen: secret`, name, SecretName(f.Record().Game))
	}
	f.dice.useSeed(at.draft)
	actions := f.actionsSoFar()
	if at.hand.Actions >= at.position.Seats() || engine.IsOver(f.Position()) { // It is not the line's first round.
		actions += at.hand.Actions
	}
	choice, failure := f.ask(at.draft, f.stepAt(at.position, seat, actions))
	if failure == nil {
		return choice[0], nil
	}
	if err := f.reportSeatFailure(seat, failure); err != nil {
		return 0, err
	}
	return 0, f.block(request)
}

// takeSecret reads the answer to a question for a secret choice.
func (f *Fight) takeSecret(seat int, text string) error {
	actions, err := engine.Interpret(f.Position(), seat, text)
	if err != nil {
		// To repeat the slip would give it away.
		return fmt.Errorf("that is not one of the %ss", SecretName(f.Record().Game))
	}
	f.moment.seal(secret{seat: seat, action: actions[0]})
	return nil
}

// SecretName returns a game's word for a choice that is made unseen.
func SecretName(game *engine.Game) string { return cmp.Or(game.SecretName, "choice") }

func (m *moment) seal(s secret) {
	m.sealed = append(slices.Clip(m.sealed), s)
	fighter := engine.ID(m.place.Position, s.seat)
	m.asks = slices.DeleteFunc(slices.Clone(m.asks), func(open openAsk) bool { return open.fighter == fighter })
	m.sealedAt = m.place.Line
	m.parked = nil
}

// voidSecrets drops the secret choices that were made for a position which has since changed.
func (f *Fight) voidSecrets() {
	if len(f.moment.sealed)+len(f.moment.parked) > 0 {
		f.call.report(Voided{What: "The " + SecretName(f.Record().Game) + " that was waiting"})
	}
	f.moment.sealed = nil
	f.moment.parked = nil
}

// unseal takes out the secret choice that waits for a seat, if one does.
func (m *moment) unseal(seat int) (engine.Action, bool) {
	sealed := m.sealed
	i := slices.IndexFunc(sealed, func(s secret) bool { return s.seat == seat })
	if i < 0 {
		return 0, false
	}
	m.sealed = slices.Concat(sealed[:i], sealed[i+1:]) // A savepoint shares the old slice.
	return sealed[i].action, true
}

// revealIfAllChosen plays the round once every person has a secret choice waiting.
func (f *Fight) revealIfAllChosen() {
	if !slices.ContainsFunc(f.People(), func(seat int) bool { return !f.hasChosen(seat) }) {
		f.job.draft = &draft{secretRound: true}
	}
}

// hasChosen reports whether a seat has a secret choice waiting.
func (f *Fight) hasChosen(seat int) bool {
	if slices.ContainsFunc(f.moment.sealed, func(s secret) bool { return s.seat == seat }) {
		return true
	}
	given := func(a answer) bool { return a.secret != nil && a.secret.seat == seat }
	return f.job.draft != nil && slices.ContainsFunc(f.job.draft.answers, given)
}

// collectsSecrets reports whether the draft, which may be nil, is blocked until each person has chosen.
func (d *draft) collectsSecrets(blocked Request) bool {
	return d != nil && d.secretRound && blocked.Need == Secret
}
