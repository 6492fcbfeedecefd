package command

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
)

func oddsCommand(call *Call) error {
	ctx := report.OddsProgress(call.Ctx, call.progressOut())
	if call.Args != "" && report.IsDice(call.Args) {
		if !call.Who.IsMaster() && isMuchWork(call.Args) {
			return errPlayersWork
		}
		return report.Dice(ctx, call.Out, call.Args)
	}
	if !call.Who.IsMaster() {
		ctx = odds.WithMeter(ctx, playersMeter())
	}
	seat, err := seatFor(call, "")
	if err != nil {
		return err
	}
	tables, err := odds.Ask(ctx, odds.AtNamedDice(call.Position(), call.Args), seat, call.Args)
	report.Forecasts(call.Out, report.Aliased(call.Position(), tables))
	return err
}

// seatFor returns the seat that a command names. With no name, it is the one that the client should decide for next.
func seatFor(call *Call, name string) (int, error) {
	p := call.Position()
	if name != "" {
		return findSeat(p, name)
	}
	if call.Who.Side == "" {
		return call.Fight().Speaker(), nil
	}
	own, err := call.Fight().SeatsOf(call.Who.Side)
	if err != nil {
		return 0, err
	}
	due := slices.IndexFunc(own, func(seat int) bool { return len(p.Legal(seat, nil)) > 0 })
	return own[max(0, due)], nil
}

func hintCommand(call *Call) error { return coached(call, showHint) }

func showHint(call *Call) error {
	name, seed, err := cutSeed(call.Args)
	if err != nil {
		return err
	}
	p := call.Position()
	seat, err := seatFor(call, PathOf(name))
	if err != nil {
		return err
	}
	if !p.Next().Need.IsChoice() || len(p.Legal(seat, nil)) == 0 {
		return fmt.Errorf("there is nothing to advise on. %s", p.Question())
	}
	setting, err := settingFor(call)
	if err != nil {
		return err
	}
	progress := screen.NewProgress(call.progressOut(), "thinking")
	counsel, err := coachFor(call, seed, progress).Hint(call.Ctx, setting, p, seat)
	progress.Clear()
	if err == nil {
		report.Counsel(call.Out, p, seat, counsel)
	}
	return err
}
