package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/playtest"
)

// This file holds what the reports of a search and of a ranking share.

func studyHeading(s *screen.Screen, r Simulation, subject string, fights int, length engine.BestOf) {
	text := fmt.Sprintf("%s (%s): %s, %s, seed %d",
		r.Record.Title(), r.Record.Game.Name, subject, howMany(fights, length), r.Seed)
	if length > 0 {
		text += fmt.Sprintf(", best of %d", length)
	}
	if r.Shared != "" {
		text += ", " + r.Shared
	}
	s.Indented("", screen.Strong, text)
	showPlayers(s, r)
}

func studyFields(r Simulation, side string, fights int) engine.Object {
	return engine.Object{
		engine.F("side", engine.Text(side)),
		engine.F("fights", engine.Int(fights)),
		seedField(r.Seed),
		engine.F("players", r.playerFields()),
	}
}

// remarks joins notes on a share, and adds one if many of its fights were left unfinished.
func remarks(share playtest.Share, notes []string) string {
	unfinished := float64(share.Unfinished) / float64(max(1, share.Fights))
	if unfinished >= halfPoint {
		notes = append(notes, percent(unfinished, 1)+" unfinished")
	}
	return strings.Join(notes, "; ")
}

func shareFields(share playtest.Share) engine.Object {
	low, high := sim.Interval(share.Wins, share.Fights)
	return engine.Object{
		engine.F("fights", engine.Int(share.Fights)),
		engine.F("wins", engine.Int(share.Wins)),
		engine.F("unfinished", engine.Int(share.Unfinished)),
		engine.F("share", engine.Float(share.Value())),
		engine.F("low", engine.Float(low)),
		engine.F("high", engine.Float(high)),
	}
}

// shareCells returns the fights, the share and the ends of its interval, for CSV.
func shareCells(share playtest.Share) []string {
	low, high := sim.Interval(share.Wins, share.Fights)
	cells := []string{strconv.Itoa(share.Fights)}
	for _, number := range []float64{share.Value(), low, high} {
		cells = append(cells, csvNumber(number))
	}
	return cells
}
