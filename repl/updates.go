package repl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// An announcer tells what has just happened in a fight.
type announcer struct {
	fight       *table.Fight
	view        view
	out, aside  *screen.Screen
	printForLua func(text string) // shows what the user's own Lua printed
}

func (a announcer) announce(updates []table.Update) {
	for _, update := range digested(a.fight.Position(), updates) {
		a.showUpdate(update)
	}
}

func (a announcer) showUpdate(update table.Update) {
	switch u := update.(type) {
	case table.Played:
		if !engine.IsOver(a.fight.Position()) { // Between fights, the same reminder need not follow every check.
			*a.view.asked = ""
		}
		for _, text := range u.Said {
			a.out.Indented("  ", screen.Note, text)
		}
		a.out.Events("  ", u.Events)
	case table.Wrote:
		if u.StartsVariation {
			a.out.Line(screen.Quiet,
				`This starts a variation. "lines" lists the others, and "promote" makes it the main line.`)
		}
		a.showNewcomers(u.Line)
	case table.Fixed:
		a.showFixed(u)
	case table.Ordered:
		a.view.showOrders(u.Seats)
	case table.Printed:
		a.showPrinted(u)
	case table.HandedOver:
		a.showHandOver(u)
	case table.DirectorFailed:
		a.aside.Error(u.Err)
		a.out.Line(screen.Plain, `The director has failed, and the fight is intact. "play" goes on.`)
	case table.EmptyRole:
		a.aside.Line(screen.Harm, "A script has nobody to play: %v", u.Err)
	case table.Overtaken:
		a.out.Line(screen.Plain,
			"Your move %q was not played. Typing it counted as %q, and more has happened since.",
			u.Text, u.Closer)
	case table.Needless:
		a.out.Line(screen.Plain, "There is nothing for %q to answer now.", u.Text)
	case table.Stalled:
		a.out.Line(screen.Plain, "Stopped unfinished in round %d: the scripts are getting nowhere.", u.Round)
	case table.Voided:
		a.out.Line(screen.Note, "%s is withdrawn.", u.What)
	case table.Ended:
		a.view.announceScore(u.Line)
	case table.MatchSet:
		*a.view.asked = ""
		a.view.showMatchLength(u.Standing)
	case table.Undone:
		*a.view.asked = ""
		a.out.Line(screen.Plain, "Undone: %s", u.Label)
	case table.Redone:
		*a.view.asked = ""
		a.out.Line(screen.Plain, "Redone: %s", u.Label)
	}
}

func (a announcer) showPrinted(u table.Printed) {
	if u.Script == "" {
		a.printForLua(u.Text)
		return
	}
	a.aside.Indented("", screen.Quiet, "["+u.Script+"] "+u.Text)
}

func (a announcer) showHandOver(u table.HandedOver) {
	if u.Err != nil {
		a.aside.Error(u.Err)
	}
	name := notation.Quote(u.Name)
	_, blocked := a.fight.Blocked()
	switch {
	case u.Err == nil:
		a.out.Line(screen.Plain, "The script that plays %s has failed, so the game master decides for it.", name)
	case !blocked && !a.fight.PlaysItself(u.Seat):
		a.out.Line(screen.Plain,
			"The fight is intact. Type this move for %s, or mend the script and reload it with: npc %s %s",
			name, name, u.Script.Name)
		a.view.showChoices(u.Seat)
	}
}

func (a announcer) showFixed(u table.Fixed) {
	const mostListed = 3
	*a.view.asked = ""
	switch {
	case u.Line == nil:
		a.out.Indented("", screen.Plain, "Taken out: "+u.Old.Label())
	case u.Inserted:
		a.out.Indented("", screen.Plain, "Put in: "+u.Line.Label())
	default:
		a.out.Indented("", screen.Plain, "Corrected: "+u.Line.Label())
		a.out.Indented("", screen.Quiet, "It was: "+u.Old.Label())
	}
	a.out.Events("  ", u.Events)
	if len(u.LeftOut) > 0 {
		u.LeftOut[0].Joined = false
		a.out.Indented("", screen.Plain, "Left out, since it no longer fits: "+notation.Print(u.LeftOut...))
	}
	if u.Kept > 0 {
		a.out.Line(screen.Plain, "Kept after it: %s.", notation.Plural(u.Kept, "move"))
	}
	for _, misfit := range u.Variations[:min(mostListed, len(u.Variations))] {
		a.out.Line(screen.Plain, "In a variation, %s no longer fits: %v", misfit.Line.Label(), misfit.Why)
	}
	if u.Stop != nil {
		a.out.Line(screen.Harm, "Of the old line, %s no longer fits: %v", u.Stop.Line.Label(), u.Stop.Why)
		a.out.Line(screen.Plain, "The fight stands just before it, to be played on.")
		if a.fight.FacesScript() {
			a.out.Line(screen.Plain, "A script is due, and Enter lets it move.")
		}
	}
	if u.KeptOld {
		a.out.Line(screen.Quiet,
			`The old line is kept whole as a variation: see "lines". "undo" takes the correction back.`)
	}
}

// showNewcomers tells of the fighters that a line has brought into a team which a script was playing before.
func (a announcer) showNewcomers(line *replays.Node) {
	if len(a.fight.Roles()) == 0 || line.Number == 0 || line.Parent == nil {
		return
	}
	word, _ := cutWord(line.Text)
	if line.IsMove && !slices.Contains(a.fight.Record().Game.TableWords, word) {
		return
	}
	before := a.fight.Record().At(line.Parent).Position
	p := a.fight.Record().At(line).Position
	roles := a.fight.Roles()
	joined := map[*scripts.Role][]string{}
	for seat, role := range scripts.Cast(p, roles) {
		_, wasThere := engine.SeatWithID(before, engine.ID(p, seat))
		if role != nil && role.Script != nil && role.Name != engine.ID(p, seat) && !wasThere {
			joined[role] = append(joined[role], p.Name(seat))
		}
	}
	for i, role := range roles {
		if names := joined[&roles[i]]; names != nil {
			a.aside.Line(screen.Note, "The script %s plays %s, and so now %s. To take that back: npc %s %s",
				role.Script.Label(), role.Name, notation.And(names), notation.Quote(names[0]), scripts.Person)
		}
	}
}

// digested joins each run of moves that nobody was asked about into a short telling,
// if people have answered any of them ahead of time.
func digested(p engine.Position, updates []table.Update) []table.Update {
	digester, ok := p.(engine.Digester)
	hurried := slices.ContainsFunc(updates, func(u table.Update) bool {
		played, _ := u.(table.Played)
		return played.AnsweredAhead
	})
	if !ok || !hurried {
		return updates
	}
	var shown []table.Update
	var events []engine.Event
	flush := func() {
		if len(events) > 0 {
			shown = append(shown, table.Played{Events: digester.Digest(events)})
		}
		events = nil
	}
	for _, update := range updates {
		played, _ := update.(table.Played)
		wrote, isWrote := update.(table.Wrote)
		switch {
		case played.Automatic && len(played.Said) == 0:
			events = append(events, played.Events...)
		case !isWrote || wrote.StartsVariation:
			flush()
			shown = append(shown, update)
		}
	}
	flush()
	return shown
}
