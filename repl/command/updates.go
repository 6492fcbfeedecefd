package command

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Announce shows updates.
func Announce(call *Call, updates []table.Update) {
	for _, update := range digested(call.Position(), updates) {
		showUpdate(call, update)
	}
}

func showUpdate(call *Call, update table.Update) {
	switch u := update.(type) {
	case table.Played:
		if !engine.IsOver(call.Position()) { // Between fights, the same reminder need not follow every check.
			call.asked = ""
		}
		for _, text := range u.Said {
			call.Out.Indented("  ", screen.Note, text)
		}
		call.Out.Events("  ", u.Events)
		call.board.noteTurnover(u.Events)
	case table.Wrote:
		if u.StartsVariation {
			call.Out.Line(screen.Quiet,
				`This starts a variation. "lines" lists the others, and "promote" makes it the main line.`)
		}
		showNewcomers(call, u.Line)
	case table.Fixed:
		showFixed(call, u)
	case table.Carried:
		showCarried(call, u)
	case table.Suspended:
		call.Out.Line(screen.Note, "The correction is unfinished, with %s to take up. It goes on when this record is opened again.",
			notation.Plural(u.Waiting, "old line"))
	case table.Reopened:
		call.Out.Line(screen.Note, "A correction was left unfinished here, and now goes on.")
	case table.Met:
		showRemarks(call, u.Remarks)
	case table.Ordered:
		showOrders(call, u.Orders)
	case table.Printed:
		showPrinted(call, u)
	case table.HandedOver:
		showHandOver(call, u)
	case table.DirectorFailed:
		call.Aside.Error(u.Err)
		call.Out.Line(screen.Plain, `The director has failed, and the fight is intact. "play" goes on.`)
	case table.EmptyRole:
		call.Aside.Line(screen.Harm, "A script has nobody to play: %v", u.Err)
	case table.Overtaken:
		call.Out.Line(screen.Plain,
			`Your move "%s" was not played. Typing it counted as "%s", and more has happened since.`,
			u.Text, u.Closer)
	case table.Needless:
		call.Out.Line(screen.Plain, `There is nothing for "%s" to answer now.`, u.Text)
	case table.Stalled:
		call.Out.Line(screen.Plain, "Stopped unfinished in round %d: the scripts are getting nowhere.", u.Round)
	case table.Voided:
		call.Out.Line(screen.Note, "%s is withdrawn.", u.What)
	case table.Ended:
		announceScore(call, u.Line)
	case table.MatchSet:
		call.asked = ""
		showMatchLength(call, u.Standing)
	case table.Undone:
		call.asked = ""
		call.Out.Line(screen.Plain, "Undone: %s", u.Label)
	case table.Redone:
		call.asked = ""
		call.Out.Line(screen.Plain, "Redone: %s", u.Label)
	}
}

func showPrinted(call *Call, u table.Printed) {
	if u.Script == "" {
		call.Print(u.Text)
		return
	}
	call.Aside.Indented("", screen.Quiet, "["+u.Script+"] "+u.Text)
}

func showHandOver(call *Call, u table.HandedOver) {
	if u.Err != nil {
		call.Aside.Error(u.Err)
	}
	name := notation.Quote(u.Name)
	_, blocked := call.Fight().Blocked()
	switch {
	case u.Err == nil:
		call.Out.Line(screen.Plain, "The script that plays %s has failed, so the game master decides for it.", name)
	case !blocked && !call.Fight().PlaysItself(u.Seat):
		call.Out.Line(screen.Plain,
			"The fight is intact. Type this move for %s, or mend the script and reload it with: npc %s %s",
			name, name, u.Script.Name)
		showMoves(call, u.Seat)
	}
}

// showNewcomers tells of the fighters that a line has brought into a team which a script was playing before.
func showNewcomers(call *Call, line *replays.Node) {
	if len(call.Fight().Roles()) == 0 || line.Number == 0 || line.Parent == nil {
		return
	}
	word, _ := cutWord(line.Text)
	if line.IsMove && !slices.Contains(call.Record().Game.TableWords, word) {
		return
	}
	before := call.Record().At(line.Parent).Position
	p := call.Record().At(line).Position
	roles := call.Fight().Roles()
	joined := map[*scripts.Role][]string{}
	for seat, role := range scripts.Cast(p, roles) {
		_, wasThere := engine.SeatWithID(before, engine.ID(p, seat))
		if role != nil && role.Script != nil && role.Name != engine.ID(p, seat) && !wasThere {
			joined[role] = append(joined[role], p.Name(seat))
		}
	}
	for i, role := range roles {
		if names := joined[&roles[i]]; names != nil {
			call.Aside.Line(screen.Note, "The script %s plays %s, and so now %s. To take that back: npc %s %s",
				role.Script.Label(), role.Name, notation.And(names), notation.Quote(names[0]), scripts.Person)
		}
	}
}

// digested joins each run of moves that nobody was asked about into a short telling,
// if people have answered any of them ahead of time.
func digested(p engine.Position, updates []table.Update) []table.Update {
	digest := p.Game().Digest
	hurried := slices.ContainsFunc(updates, func(u table.Update) bool {
		played, _ := u.(table.Played)
		return played.AnsweredAhead
	})
	if digest == nil || !hurried {
		return updates
	}
	var shown []table.Update
	var events []engine.Event
	flush := func() {
		if len(events) > 0 {
			shown = append(shown, table.Played{Events: digest(p, events)})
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
