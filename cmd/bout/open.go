package main

import (
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/party"
)

// This file turns arguments into records.

// open reads the record that --game names, or the first.
func (a *app) open(name string, f *flags) (replays.Opened, error) {
	opened, err := replays.Open(name, f.recordNumber(), a.In)
	if err == nil {
		a.noteMoreRecords(name, opened, f)
	}
	return opened, err
}

// noteMoreRecords says so if the first of several records was taken for want of --game.
func (a *app) noteMoreRecords(name string, opened replays.Opened, f *flags) {
	if opened.More && !f.game.given {
		a.errs.Line(screen.Quiet, "%s holds more records, and this is the first. --game N picks another.", name)
	}
}

// openSetup returns the record that a game's name or a file stands for, under --party.
func (a *app) openSetup(name string, f *flags) (*replays.Record, error) {
	found, err := a.resolve(name, f)
	if err != nil {
		return nil, err
	}
	scenario, err := found.WithCast()
	if err != nil || f.party == "" {
		return scenario, err
	}
	p, err := party.Open(f.party)
	if err != nil {
		return nil, err
	}
	return a.enter(p, scenario)
}

// enter returns a scenario with a party in it. The others are as for party.Party.Enter.
func (a *app) enter(p *party.Party, r *replays.Record, others ...string) (*replays.Record, error) {
	scenario, err := party.ReadScenario(r)
	if err != nil {
		return nil, err
	}
	entry, err := p.Enter(scenario, others...)
	if err != nil {
		return nil, err
	}
	for _, remark := range entry.Remarks {
		a.errs.Line(screen.Quiet, "%s", remark)
	}
	return entry.Record, nil
}

// resolve is open for a name that may also be a game's.
func (a *app) resolve(name string, f *flags) (replays.Resolved, error) {
	found, err := replays.Resolve(name, f.recordNumber(), a.In)
	if err == nil {
		a.noteMoreRecords(name, found.Opened, f)
	}
	return found, err
}

// setupAt returns a copy of a record as far as --at, under the house rules of --rule.
func (f *flags) setupAt(r *replays.Record) (*replays.Record, error) {
	at, err := f.node(r)
	if err != nil {
		return nil, err
	}
	setup := r.Setup(at)
	return setup, setup.AddRules(f.houseRules())
}

// eachFile does work on every file, and goes on after a bad one.
func (a *app) eachFile(work func(*replays.Input) error) func(names []string) error {
	return func(names []string) (failure error) {
		for _, name := range library.Expand(names) {
			in, err := replays.OpenInput(name, a.In)
			if err == nil {
				err = work(in)
				in.Close()
			}
			if err != nil && err != errReported {
				a.errs.Error(err)
			}
			a.errs.Flush()
			writeErr := a.out.Flush()
			if err != nil || writeErr != nil {
				failure = errReported
			}
		}
		return failure
	}
}
