package lobby

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/bout/bout/internal/poll"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/repl/front/lobby/lobbytest"
)

func TestNobodyGetsInWithoutTheLinkOrTakesAName(t *testing.T) {
	c := serve(t)
	ann := c.member("Ann")
	for _, refused := range []struct {
		what   string
		reply  reply
		status int
	}{
		{"no secret", c.stranger.Post("/enter", body{Name: "Bob"}), http.StatusForbidden},
		{"a name in use", c.stranger.Post("/enter", body{Secret: c.secret, Name: " ann "}), http.StatusConflict},
		{"a script's name", c.stranger.Post("/enter", body{Secret: c.secret, Name: "Expert"}), http.StatusConflict},
		{"the lobby", c.stranger.Get("/lobby"), http.StatusUnauthorized},
		{"a table", c.stranger.Post("/tables", body{Secret: "x", Scenario: "duel"}), http.StatusForbidden},
		{"a path", ann.Post("/tables", body{Scenario: "../duel.bout"}), http.StatusNotFound},
		{"a fight with moves", ann.Post("/tables", body{Scenario: "first-duel"}), http.StatusNotFound},
		{"a file as opponent", ann.Post("/tables", body{Scenario: "duel", Opponent: "./x.lua"}), http.StatusBadRequest},
		{"no such seat", ann.Post("/tables", body{Scenario: "duel", Seat: "P3"}), http.StatusBadRequest},
		{"an even match", ann.Post("/tables", body{Scenario: "duel", BestOf: 4}), http.StatusBadRequest},
	} {
		want(t, refused.what, refused.reply.Status, refused.status)
	}
	files, _ := os.ReadDir(c.options.Folder)
	want(t, "files left by refusals", len(files), 0)
	want(t, "a personal link", c.stranger.Post("/enter", body{Secret: ann.Token}).Token, ann.Token)
	if _, err := Open(c.options); err == nil {
		t.Error("a second server shares the folder")
	}

	c.options.Reissue = true
	c.restart()
	want(t, "the old link", c.stranger.Post("/enter", body{Secret: c.secret, Name: "Bob"}).Status, http.StatusForbidden)
	c.must(ann.Get("/lobby"))
}

func TestAFriendWithATablesLinkHasOnlyTheirOwnTables(t *testing.T) {
	c := serve(t)
	c.member("Ann")
	table := c.must(c.stranger.Post("/tables", body{Secret: c.secret, Scenario: "duel"}))
	claim := body{Secret: lobbytest.SecretOf(table.Join), Seat: "P2", Name: "Ann"}
	want(t, "a member's name", c.stranger.Post("/t/"+table.ID+"/join", claim).Status, http.StatusConflict)
	claim.Name = "Bob"
	bob := c.stranger.As(c.must(c.stranger.Post("/t/"+table.ID+"/join", claim)).Token)
	want(t, "his tables", len(c.lobbyOf(bob).Tables), 1)
	want(t, "his scenarios", len(c.lobbyOf(bob).Scenarios), 0)
	want(t, "his own table", bob.Post("/tables", body{Scenario: "duel"}).Status, http.StatusForbidden)
	c.must(bob.Post("/enter", body{Secret: c.secret}))
	c.must(bob.Post("/tables", body{Scenario: "duel"}))
}

func TestADuelGoesOnAcrossRestarts(t *testing.T) {
	c := serve(t)
	ann, bob := c.member("Ann"), c.member("Bob")
	id := c.duel(ann, bob)
	other := c.duel(ann, bob)
	c.must(ann.Play(other, "TH"))
	c.restart()
	tables := c.lobbyOf(ann).Tables
	want(t, "Ann's tables", fmt.Sprint(tables), fmt.Sprintf("[{%s  true} {%s  false}]", id, other))
	want(t, "the card shows", regexp.MustCompile(`\bTH\b`).MatchString(c.record(other)+bob.Get("/t/"+other+"/record").Body), false)
	wantIn(t, fmt.Sprint(c.must(bob.Play(other, "BL")).Moves), "P1 TH")

	c.must(ann.Play(id, "BL"))
	c.must(bob.Play(id, "BL"))
	c.must(ann.Play(id, "undo"))
	c.restart()
	wantIn(t, c.record(id), "1. P1 BL")
	c.must(bob.Play(id, "undo"))
	want(t, "the move stands", strings.Contains(c.record(id), "P1 BL"), false)

	c.must(ann.Play(id, "BL"))
	c.must(bob.Play(id, "DG"))
	c.must(bob.Play(id, "resign"))
	overview := c.lobbyOf(bob)
	want(t, "the standings", fmt.Sprint(overview.Games[0].Standings), "[{Ann 1 0} {Bob 0 1}]")
	want(t, "the finished fight", overview.Fights[0].Players, "Ann vs Bob")
	wantIn(t, c.must(bob.Get("/fights/"+overview.Fights[0].ID+"/replay")).Body, "Chance to win")
	c.stop()
	for _, secret := range []string{c.secret, ann.Token, bob.Token, id} {
		want(t, "a secret in the log", strings.Contains(c.log.String(), secret), false)
	}
	wantIn(t, c.log.String(), "a fight has ended")
}

func TestWhoeverStartsATableKeepsItGoing(t *testing.T) {
	c := serve(t)
	ann, bob := c.member("Ann"), c.member("Bob")
	id := c.duel(ann, bob)
	wantIn(t, c.record(id), `[P2 "Bob"]`)
	want(t, "Bob frees a seat", bob.Play(id, "host free P1").OK, false)
	want(t, "Bob cancels", bob.Send(http.MethodDelete, "/t/"+id, nil).Status, http.StatusForbidden)
	c.must(ann.Play(id, "BL"))
	c.must(ann.Play(id, "host script P2"))
	wantIn(t, c.record(id), "1. P1 BL")
	want(t, "the script plays as Bob", strings.Contains(c.record(id), "Bob"), false)
	want(t, "Bob looks", bob.Get("/t/"+id+"/view").Status, http.StatusUnauthorized)
	c.must(ann.Play(id, "host free P2"))
	link := c.must(ann.Get("/t/" + id + "/view")).You.Owns.Join
	c.must(c.member("Cy").Post("/t/"+id+"/join", body{Secret: lobbytest.SecretOf(link), Seat: "P2"}))
	wantIn(t, c.record(id), `[P2 "Cy"]`)
	c.must(ann.Play(id, "resign"))
	want(t, "Ann takes the winner's seat away", ann.Play(id, "host free P2").OK, false)
	want(t, "Ann cancels a fight", ann.Send(http.MethodDelete, "/t/"+id, nil).Status, http.StatusConflict)

	unplayed := c.duel(ann, bob)
	c.must(ann.Send(http.MethodDelete, "/t/"+unplayed, nil))
	want(t, "a cancelled table", ann.Get("/t/"+unplayed+"/view").Status, http.StatusNotFound)
	files, _ := os.ReadDir(c.options.Folder)
	want(t, "records", len(files), 1)
}

func TestEachScenarioCanBePlayedAloneAndAgainstAFriend(t *testing.T) {
	slow.Test(t)
	c := serve(t, "alley.bout", "[Game \"brawl\"]\n[Dice \"manual\"]\nhero Jo brick\ngoon cutter x9\n")
	ann := c.member("Ann")
	for _, s := range c.lobby.contents().scenarios() {
		opponent := "default"
		if s.Sides[1].IsScripted {
			opponent = ""
		}
		id := c.must(ann.Post("/tables", body{Scenario: s.Name, Seat: s.Sides[0].Name, Opponent: opponent, BestOf: 3})).ID
		now := c.must(ann.Get("/t/" + id + "/view"))
		for step := 0; step < 12 && now.View.Need != "over"; step++ {
			now = c.must(ann.Post("/t/"+id+"/play", body{As: now.Waiting[0].Name, Line: now.Waiting[0].Options[0]}))
		}
		wantIn(t, c.record(id), "\n1. ")
		want(t, s.Name+" has a stand-in", strings.Contains(now.Body, "takes over"), false)
	}
	id := c.must(ann.Post("/tables", body{Scenario: "dojo", Seat: "Ryo", Opponent: "human"})).ID
	wantIn(t, ann.Get("/t/"+id+"/view").Body, `"name":"Aki","alias":"Aki","team":"heroes","free":true`)
}

func TestAScriptThatNeverEndsStopsNoTable(t *testing.T) {
	c := serve(t, "spin.bout", "[Game \"duel\"]\n[NPC \"P2=spin\"]\nscript spin [[\nfunction choose() while true do end end\n]]\n")
	ann, bob := c.member("Ann"), c.member("Bob")
	id := c.duel(ann, bob)
	spun := make(chan reply)
	go func() { spun <- ann.Play(ann.Post("/tables", body{Scenario: "spin", Seat: "P1"}).ID, "BL") }()
	c.must(ann.Play(id, "BL"))
	c.must(bob.Play(id, "BL"))
	<-spun
	for _, table := range c.lobbyOf(ann).Tables {
		if table.ID != id {
			wantIn(t, ann.Get("/t/"+table.ID+"/view").Body, "the default player takes over")
			c.must(ann.Play(table.ID, "BL"))
			wantIn(t, c.record(table.ID), "1. P1 BL")
		}
	}
}

func TestAnIdleTableLeavesMemoryAndComesBack(t *testing.T) {
	c := serve(t)
	c.options.IdleTime = time.Nanosecond
	c.restart()
	ann, bob := c.member("Ann"), c.member("Bob")
	id := c.duel(ann, bob)
	c.must(ann.Play(id, "TH"))
	inMemory := func() int {
		c.lobby.rooms.lock.Lock()
		defer c.lobby.rooms.lock.Unlock()
		return len(c.lobby.rooms.byID)
	}
	if !poll.Until(time.Minute, func() bool { return inMemory() == 0 }) {
		t.Fatal("the table stays in memory")
	}
	wantIn(t, fmt.Sprint(c.must(bob.Play(id, "BL")).Moves), "P1 TH")
}

func TestAMemberStartsOnlySoManyTables(t *testing.T) {
	c := serve(t)
	ann := c.member("Ann")
	for range mostTablesEach {
		c.must(ann.Post("/tables", body{Scenario: "duel"}))
	}
	wantIn(t, ann.Post("/tables", body{Scenario: "duel"}).Error.Message, "50 tables")
}
