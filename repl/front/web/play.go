package web

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/jsonlines"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

func play(w http.ResponseWriter, httpRequest *http.Request, r *Room, g *Guest) error {
	body, err := ReadBody(w, httpRequest)
	if err != nil {
		return err
	}
	request, err := jsonlines.Parse(body)
	if err != nil {
		return Refuse(http.StatusBadRequest, "%v", err)
	}
	var reply []byte
	err = r.Hold(httpRequest.Context(), func() error {
		outcome, err := r.perform(g, request)
		outcome.ID = request.ID
		r.hall.Lock()
		defer r.hall.Unlock()
		reply = r.viewOf(g).reply(outcome)
		return err
	})
	if err != nil {
		return err
	}
	return Write(w, "application/json", reply)
}

// perform does a guest's request. The caller holds the session.
func (r *Room) perform(g *Guest, request jsonlines.Request) (jsonlines.Outcome, error) {
	h := &r.hall
	h.Lock()
	side, err := h.roster.sideFor(g, request)
	if h.GuestWith(g.Hash) != g { // They were sent away during the wait.
		err = ErrNoToken
	}
	h.Unlock()
	if err != nil {
		return jsonlines.Outcome{}, err
	}
	who := table.Client{Side: side, Watches: side == "", Ask: request.Who.Ask}
	if work := r.tableWord(g, who, request.Line); work != nil {
		return r.outcomeOf(work())
	}
	began := time.Now()
	var updates []table.Update
	var said []string
	outcome, _ := jsonlines.Do(context.Background(), r.session, who, func(call *command.Call) error {
		before := slices.Clone(r.session.Table.SeenBy(master).Noted().Comments)
		err := jsonlines.Perform(call, request.Line)
		updates = slices.Clone(r.heard)
		if now := r.session.Table.SeenBy(master).Noted().Comments; len(updates) == 0 && len(now) > len(before) {
			said = now[len(before):]
		}
		return err
	})
	if r.club != nil && r.failure != nil {
		return jsonlines.Outcome{}, r.revert()
	}
	if len(updates) == 0 {
		chargeFor(g.rate(), time.Since(began))
	}
	rolled := r.shareRoll(who, request, outcome)
	r.session.Interject(func(master *command.Call) {
		command.Announce(master, updates)
		report.Comments(master.Out, "  ", said)
		if rolled != "" {
			master.Out.Line(screen.Note, "%s", rolled)
		}
		r.standInForScripts(master)
	})
	return outcome, nil
}

// shareRoll tells the table of dice that are no part of the fight, since a roll that nobody sees proves nothing.
func (r *Room) shareRoll(who table.Client, request jsonlines.Request, outcome jsonlines.Outcome) (news string) {
	word, _, _ := strings.Cut(strings.TrimSpace(request.Line), " ")
	if !outcome.OK || !strings.EqualFold(word, "roll") || len(outcome.Events) > 0 || request.Who.Ask != "" {
		return ""
	}
	const longest = 200
	result, _, _ := strings.Cut(outcome.Text, "\n")
	news = who.Side + " rolls " + screen.Truncate(strings.TrimSpace(result), longest)
	r.hall.Lock()
	defer r.hall.Unlock()
	r.hall.notify(news)
	return news
}

// outcomeOf makes a reply of the result of one of the table's own words.
func (r *Room) outcomeOf(err error) (jsonlines.Outcome, error) {
	outcome := jsonlines.NewOutcome()
	if errors.Is(err, ErrNotSaved) {
		return outcome, err
	}
	if err != nil {
		outcome.Fail(err)
	}
	return outcome, nil
}

// tableWord returns the work of a line that is about the table and not the fight, or nil.
func (r *Room) tableWord(g *Guest, who table.Client, line string) func() error {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	rest = strings.TrimSpace(rest)
	isVote := (rest == "" || rest == "no") && who.Side != "" && who.Ask == ""
	switch {
	case isVote && (word == undoWord || word == rematchWord && !r.session.Table.SeenBy(master).MatchGoesOn()):
		return func() error { return r.vote(g, word, rest == "") }
	case g.IsOwner && word == "host":
		return func() error { return r.steward(rest) }
	}
	return nil
}

// revert takes the table back to what is saved, after a save has failed where no game master could help.
func (r *Room) revert() error {
	r.heard = nil
	r.session.Interject(func(master *command.Call) {
		if err := command.Reopen(master); err != nil {
			master.Aside.Error(err)
			r.Close()
			return
		}
		master.Table.Admit(spectator)
		r.resume(master)
		r.heard = nil
		r.publish()
	})
	return ErrNotSaved
}
