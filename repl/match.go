package repl

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// A match plays the fights of a session's record as a series. All that it knows is in the record.
type match struct{ *session }

// standing returns the series up to the place where the fight stands.
func (m match) standing() series.Series { return series.UpTo(m.record(), m.fight.Line()) }

// matchCommand makes the record a best of N, or with "off" no match. Alone it says how the match stands.
func matchCommand(s *session, args string) error {
	m := match{s}
	switch {
	case args == "" && m.standing().BestOf == 0:
		return errors.New(`this is no match: "match 3" plays a best of three`)
	case args == "":
		m.showLength()
		return nil
	case notation.Same(args, "off"):
		if err := m.setLength(""); err != nil {
			return err
		}
		m.out.Line(screen.Plain, "This is no match now. Its fights stay.")
		return nil
	}
	length, err := engine.ParseBestOf(args)
	if err != nil {
		return err
	}
	if played := series.Of(m.record()); !played.Fits(length) {
		return fmt.Errorf(`the fights so far count, and %s is past a best of %d: choose a longer match, or "new"`,
			played.Score(), length)
	}
	if err := m.setLength(strconv.Itoa(int(length))); err != nil {
		return err
	}
	m.showLength()
	m.asked = ""
	return m.playOn()
}

func (m match) setLength(value string) error {
	return m.edit(func(e *edit.Editor) error { return e.SetTag(series.Tag, value) })
}

func (m match) showLength() {
	now := m.standing()
	m.out.Line(screen.Plain, "Best of %d: the first to win %s takes it, and a draw does not count.",
		now.BestOf, notation.Plural(now.BestOf.Needed(), "fight"))
	if len(now.Fights) > 1 || now.Last().Over() {
		m.out.Indented("", screen.Plain, now.Verdict())
	}
}

// goesOn reports whether a fight of a match has ended, and another must follow.
func (m match) goesOn() bool {
	if !engine.IsOver(m.position()) || series.Length(m.record()) == 0 || m.fight.LookingBack() {
		return false
	}
	return !m.standing().Over()
}

// announce gives the score, if the updates have ended a fight of a series.
func (m match) announce(updates []live.Update) {
	ends := func(update live.Update) bool {
		played, _ := update.(live.Played)
		return slices.ContainsFunc(played.Events, func(e engine.Event) bool { return e.Kind == "over" })
	}
	if !engine.IsOver(m.position()) || !slices.ContainsFunc(updates, ends) {
		return
	}
	if !m.onTerminal && series.Length(m.record()) == 0 {
		return // To count a long piped campaign after each of its fights would be slow.
	}
	if now := m.standing(); now.Scored() {
		m.out.Indented("  ", screen.Climax, now.Verdict())
	}
}

// playOn starts the next fight of a match that only scripts play. A saved record that is being read has its own.
func (m match) playOn() error {
	isCopy := m.client.ReadsAhead && m.reading != nil && m.reading.wasSaved
	if isCopy || m.client.Side != "" || m.ctx.Err() != nil || !m.goesOn() {
		return nil
	}
	for seat := range m.position().Seats() {
		if !m.fight.PlaysItself(seat) {
			return nil
		}
	}
	return m.nextFight()
}

// nextFight starts the match's next fight. Goons and props are gone after a fight, so the same ones are set up again.
func (m match) nextFight() error {
	now := m.standing()
	clauses := []notation.Clause{notation.Say("fight")}
	for _, n := range now.Last().Lines()[1:] {
		if n.IsMove {
			break
		}
		for _, c := range n.Clauses() {
			if c.Args[0].Is("goon") || c.Args[0].Is("prop") {
				clauses = append(clauses, c)
			}
		}
	}
	for _, c := range clauses {
		if err := m.read(replays.Origin{Text: notation.Print(c)}); err != nil {
			return err
		}
	}
	return m.resume()
}

// question returns what to ask after a fight of a match, or "" where the game's own question will do.
func (m match) question() string {
	if !engine.IsOver(m.position()) || series.Length(m.record()) == 0 {
		return ""
	}
	now := m.standing()
	switch {
	case now.BestOf == 0:
		return ""
	case now.Over():
		return `The match is over: "new" starts another record.`
	case m.onTerminal:
		return fmt.Sprintf("Enter starts fight %d.", len(now.Fights)+1)
	}
	return fmt.Sprintf(`"rematch" starts fight %d.`, len(now.Fights)+1)
}

// inPrompt returns the text for the prompt's brackets with the score, if there is one.
func (m match) inPrompt(summary string) string {
	now := m.standing()
	if !now.Scored() {
		return summary
	}
	if now.BestOf > 0 && now.Over() {
		summary = "match over"
	}
	return now.Score() + ", " + summary
}
