package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

var master = Client{}

const (
	duel = `[Game "duel"]`
	pair = "[Game \"brawl\"]\nhero Guy dragon; hero Rein besties; goon cutter; goon puncher x2"
	team = "[Game \"shonen\"]\n[Rules \"ally-defense=on\"]\nfighter Kaito team=heroes Jab=atk2 Guard=def3\n" +
		"fighter Mei team=heroes Veil=def3\nfighter Oni team=foes Club=atk6 Hide=def4"
)

// A table is a fight under test.
type table struct {
	*Fight
	t *testing.T
}

func open(t *testing.T, record string) table {
	r, err := replays.NewReader("", strings.NewReader(record)).Pick(1)
	if err != nil {
		t.Fatal(err)
	}
	return table{newFight(edit.New(r, 0), Dice{Luck: Seeded(1)}), t}
}

func line(text string) Line {
	parsed, _ := notation.Parse(text)
	return Line{Line: parsed}
}

func (tb table) try(by Client, in Input) ([]Update, error) {
	return tb.submit(context.Background(), by, in, "")
}

func (tb table) do(by Client, in Input) []Update {
	tb.t.Helper()
	updates, err := tb.try(by, in)
	if err != nil {
		tb.t.Fatalf("%v: %v", in, err)
	}
	return updates
}

func (tb table) play(lines ...string) {
	tb.t.Helper()
	for _, text := range lines {
		tb.do(master, line(text))
	}
}

func (tb table) seat(name, source string) {
	tb.t.Helper()
	script, err := scripts.ReadFrom("test.lua", strings.NewReader(source))
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.do(master, Seat{Role: scripts.Role{Name: name, Script: script}, FromStart: true})
}

func (tb table) text() string {
	text, _ := tb.Record().Bytes()
	return string(text)
}

func (tb table) wantEnd(end string) {
	tb.t.Helper()
	if !strings.HasSuffix(tb.text(), end+"\n") {
		tb.t.Errorf("the record is\n%s\nwant it to end in\n%s", tb.text(), end)
	}
}

func (tb table) wantPending(names ...string) {
	tb.t.Helper()
	var got []string
	for _, request := range tb.Pending() {
		got = append(got, request.Name)
	}
	if !slices.Equal(got, names) {
		tb.t.Errorf("%v are due, want %v", got, names)
	}
}

// refuses wants an input to fail with some words, and to change nothing.
func (tb table) refuses(by Client, in Input, words string) {
	tb.t.Helper()
	state := func() string { return fmt.Sprint(tb.text(), tb.Position().Key(nil), tb.Pending()) }
	before := state()
	updates, err := tb.try(by, in)
	if err == nil || !strings.Contains(err.Error(), words) || state() != before || len(updates) > 0 {
		tb.t.Errorf("%v gives %v, %v and\n%s\nwant %q and no change", in, err, updates, state(), words)
	}
}

func TestAMoveWaitsForItsDice(t *testing.T) {
	tb := open(t, duel)
	tb.dice.Rollers = Rollers{Manual: true}
	tb.play("hs vs fs")
	if request, _ := tb.Blocked(); request.Need != Faces || request.Count != 2 || request.Sides != 8 || tb.Line().IsMove {
		t.Fatalf("got %+v after %q", request, tb.Line().Text)
	}
	tb.refuses(master, Answer("9 1"), "cannot show 9")
	tb.refuses(Client{Side: "P2"}, Answer("1 1"), "P1's")
	tb.do(master, Answer("4 8"))
	tb.wantPending("P2")
	tb.do(master, Answer("6"))
	tb.wantEnd("[Dice \"manual\"]\n\n1. P1 HS d8 (4,8) vs P2 FS d8 (6)")
}

func TestAMoveThatFailsAfterItsDiceIsDropped(t *testing.T) {
	tb := open(t, duel)
	tb.dice.Rollers = Rollers{Manual: true}
	tb.play("fs vs dg (1); xx")
	if _, err := tb.try(master, Answer("3")); err == nil || tb.Line().IsMove {
		t.Errorf("got %v", err)
	}
	tb.wantPending("P1", "P2")
}

func TestAnswersJoinTheirLineAcrossQuestions(t *testing.T) {
	tb := open(t, pair)
	tb.seat("Guy", `function choose(me, fight) return fight.asking == "block" and me.clarity == 4 and "block 1d4" or "take" end`)
	tb.do(master, Seat{Role: scripts.Role{Name: "goons"}})
	tb.dice.Rollers = Rollers{Manual: true}
	tb.play("end", "Puncher1 strike @Guy (3)")
	updates := tb.do(master, Answer("1"))
	tb.wantEnd("2. Puncher1 strike @Guy 1d3 (3) vs Guy block 1d4 (1); Guy take")
	if wrote, ok := updates[len(updates)-1].(Wrote); !ok || wrote.Line != tb.Line() {
		t.Errorf("got %v", updates)
	}
	tb.do(master, Undo{})
	tb.wantEnd("1. end")
}

func TestAFailedLineLeavesTheWindowOpen(t *testing.T) {
	tb := open(t, pair)
	tb.play("Guy hit @Cutter1 1d6 (1)")
	tb.refuses(Client{Mode: Pipe}, line("Rein hit @Puncher1 9d6"), "not 9")
}

func TestAnOverlongCommentTakesItsMoveWithIt(t *testing.T) {
	long := line("bl vs bl")
	long.Comment = strings.Repeat("x", notation.MaxLineBytes)
	long.HasComment = true
	open(t, duel).refuses(master, long, "64 KiB")
}

func TestCardsComeInEitherOrder(t *testing.T) {
	for _, order := range [][]string{{"P1", "P2"}, {"P2", "P1"}} {
		tb := open(t, duel)
		cards := map[string]string{"P1": "bl", "P2": "P2 dodge"}
		key := tb.Position().Key(nil)
		if updates := tb.do(Client{Side: order[0]}, line(cards[order[0]])); len(updates) > 0 || !slices.Equal(key, tb.Position().Key(nil)) {
			t.Errorf("the first card shows in %v, or in the position", updates)
		}
		tb.wantPending(order[1])
		tb.refuses(Client{Side: order[0]}, line("th"), "chosen already")
		tb.refuses(Client{Side: order[1]}, line("xx"), "no card")
		tb.do(Client{Side: order[1]}, line(cards[order[1]]))
		tb.wantEnd("1. P1 BL d8 vs P2 DG d8")
	}
}

func TestUndoWithdrawsACardThatWaits(t *testing.T) {
	tb := open(t, duel)
	tb.play("bl vs bl")
	tb.do(Client{Side: "P1"}, line("th"))
	tb.do(master, Undo{})
	tb.wantPending("P1", "P2")
	tb.wantEnd("1. P1 BL d8 vs P2 BL d8")
}

func TestASideMakesOnlyItsOwnChoices(t *testing.T) {
	for _, c := range []struct{ record, before, side, line, want string }{
		{duel, "", "P1", "P2 th", "P2's choice"},
		{duel, "", "P1", "th vs bl", "own choice"},
		{duel, "", "P1", "fs (8)", "faces"},
		{duel, "", "P1", "gm end P1", "game master"},
		{duel, "", "P1", "th # ha", "game master"},
		{duel, "", "P", "th", "could be"},
		{duel, "gm end", "P1", "fight", "game master"},
		{team, "", "Oni", "Club @Kaito (6,6,6,6,6,6)", "faces"},
		{team, "", "On", "Club @Kaito", "did you mean Oni"},
		{team, "", "Oni", "Kaito Jab", "Kaito's choice"},
		{team, "", "Oni", "fighter Imp team=foes Poke=atk1", "game master"},
		{team, "", "Oni", "leave", "game master"},
		{team, "Oni Club @Kaito", "Oni", "pass @Mei", "Kaito's choice"},
		{team, "Oni Club @Kaito", "Oni", "Kaito take", "Kaito's choice"},
		{team, "Oni Club @Kaito (1,1,1,1,1,1)", "Kaito", "Kaito Jab", "Mei may still answer"},
		{pair, "", "Rein", "Guy hit @Cutter1 1d6", "Guy's choice"},
		{pair, "", "Rein", "hit @Cutter1 1d6; gm remove Cutter1", "game master"},
		{pair, "", "Rein", "end", "whole table"},
		{pair, "", "Guy", "Guy end", "whole table"},
		{pair, "", "goons", "end", "a script plays"},
		{pair, "Guy hit @Cutter1 1d6 (1)", "Rein", "hit @Puncher1 1d6", "Guy's choice"},
	} {
		tb := open(t, c.record)
		if c.before != "" {
			tb.play(c.before)
		}
		tb.refuses(Client{Side: c.side}, line(c.line), c.want)
	}
	open(t, duel).refuses(Client{Side: "P1"}, Undo{}, "game master")
}

func TestAClosingWordSpeaksForItsSideOnly(t *testing.T) {
	tb := open(t, team)
	tb.play("Oni Club @Kaito (1,1,1,1,1,1)")
	tb.wantPending("Kaito", "Mei")
	tb.do(Client{Side: "Kaito"}, line("take"))
	tb.wantPending("Mei")
	if updates := tb.do(master, Undo{}); updates[0] != (Undone{Label: "Kaito take"}) {
		t.Errorf("got %v", updates)
	}
	tb.wantPending("Kaito", "Mei")
	tb.do(Client{Side: "heroes"}, line("take"))
	tb.wantPending("Oni")
}

func TestOnlyTheLastHeroDueEndsTheTurn(t *testing.T) {
	tb := open(t, pair)
	if slices.Contains(tb.Options(1), "end") {
		t.Error("Rein is offered the end of Guy's turn")
	}
	tb.do(Client{Side: "Guy"}, line("wait"))
	if !slices.Contains(tb.Options(1), "end") {
		t.Error("Rein, who is the last, is not offered the end")
	}
	tb.do(Client{Side: "Rein"}, line("end"))
	if !strings.Contains(tb.text(), "2. end") {
		t.Errorf("the record is\n%s", tb.text())
	}
}

func TestASideNeedNotNameItsFighter(t *testing.T) {
	tb := open(t, pair)
	tb.do(Client{Side: "Rein"}, line("hit @cutter 2d6"))
	if !strings.HasPrefix(tb.Line().Text, "Rein hit @Cutter1 2d6 (") {
		t.Errorf("got %s", tb.Line().Text)
	}
}

func TestAFailedScriptGoesToWhoeverIsThere(t *testing.T) {
	tb := open(t, team)
	tb.seat("Oni", `function choose() error("boom") end`)
	updates := tb.do(master, line("Kaito Jab (1,1)"))
	if !slices.ContainsFunc(updates, func(u Update) bool { _, ok := u.(HandedOver); return ok }) {
		t.Errorf("got %v", updates)
	}
	tb.wantPending("Oni")
	tb.do(master, Undo{})
	_, err := tb.try(Client{Mode: Pipe}, line("Kaito Jab (1,1)"))
	if _, ok := errors.AsType[*ScriptError](err); !ok {
		t.Errorf("got %v", err)
	}
	tb.wantEnd("1. Kaito Jab @Oni 2d6 (1,1)")
}

// A fight that is saved and opened again before each of a person's moves goes as one that is not.
func TestScriptsRememberAcrossAResume(t *testing.T) {
	const counter = `n = 0 function choose(me, fight) n = n + 1 say(me.name .. n)
		if fight.asking == "keep" or fight.asking == "defense" and n % 2 == 0 then return fight.options[#fight.options] end end`
	const wandering = `n = 0 function choose(me, fight) n = n + math.random(9) say(n) return "BL" end`
	for _, c := range []struct{ record, person, scripted, source string }{
		{duel, "P1", "P2", wandering},
		{team + "\ngm set Kaito toughness=20; gm set Mei toughness=20", "Oni", "heroes", counter},
		{pair + "; goon puncher x18; hero Zed brick; gm set Guy hp=14", "Zed", "Guy Rein", counter},
	} {
		seated := func(record string) table {
			tb := open(t, record)
			for name := range strings.FieldsSeq(c.scripted) {
				tb.seat(name, c.source)
			}
			tb.do(master, PlayOn{})
			return tb
		}
		steady, resumed := seated(c.record), seated(c.record)
		for i := 0; i < 25 && len(steady.Pending()) > 0; i++ {
			p := steady.Position()
			choice := line(p.Label(p.Default(steady.Speaker(), uint64(i)<<59)))
			if p.Next().Need.IsChoice() && resumed.editor.Place().Steps == nil { // Unwritten choices are asked for again.
				resumed = seated(resumed.text())
			}
			steady.do(Client{Side: c.person}, choice)
			resumed.do(Client{Side: c.person}, choice)
		}
		if steady.text() != resumed.text() || steady.Line().Number < 8 {
			t.Errorf("with resumes, got\n%s\nwant\n%s", resumed.text(), steady.text())
		}
	}
}
