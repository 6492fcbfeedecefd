package repl_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/repl/command"
)

// askOf returns the ID of the question that a fighter was asked in the last reply.
func (b *bot) askOf(name string) string {
	b.t.Helper()
	for _, due := range b.last.Waiting {
		if due.Name == name {
			return due.Ask
		}
	}
	b.t.Fatalf("%s is not asked: %s", name, b.last.Text)
	return ""
}

func (b *bot) mustAnswer(side, ask, line string) {
	b.t.Helper()
	if r := b.answer(side, ask, line); !r.OK {
		b.t.Fatalf("%q as %s: %s", line, side, r.Error.Message)
	}
}

func (b *bot) isPast(side, ask, line string) {
	b.t.Helper()
	before := string(b.last.Position)
	if r := b.answer(side, ask, line); r.OK || !strings.Contains(r.Error.Message, "past") || string(r.Position) != before {
		b.t.Errorf("%q as %s gives %s, want it past", line, side, r.Text)
	}
}

func TestADoubleTapNeverPlaysTheNextRound(t *testing.T) {
	b := sit(t, seeded("duel"))
	defer b.leave()
	first, second := b.askOf("P1"), b.askOf("P2")
	b.mustAnswer("P1", first, "BL")
	b.isPast("P1", first, "BL")
	b.must(gm, "note A note voids nothing.")
	b.mustAnswer("P2", second, "BL")
	b.isPast("P2", second, "BL")
	b.isPast("P1", first, "BL")
	if r := b.answer("P2", b.askOf("P1"), "BL"); r.OK {
		t.Error("P2 answers P1's question")
	}
}

func TestAnAskIsNeverUsedAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fight.bout")
	b := sit(t, command.Options{Target: "duel", Seed: new(uint64), RecordTo: path}, "npc P2 random", "bl")
	played := b.askOf("P1")
	b.mustAnswer("P1", played, "BL")
	b.must(gm, "undo")
	b.isPast("P1", played, "BL")
	open := b.askOf("P1")
	b.leave()
	b = sit(t, command.Options{Target: path})
	defer b.leave()
	b.isPast("P1", played, "BL")
	b.isPast("P1", open, "BL")
}

func TestOneSeatsAnswerVoidsNoOthers(t *testing.T) {
	b := sit(t, seeded("street"), "define goon ogre hp=99 power=d4 strikes=all", "goon ogre")
	defer b.leave()
	guy, mason := b.askOf("Guy"), b.askOf("Mason")
	b.mustAnswer("Guy", guy, "wait")
	b.isPast("Guy", guy, "wait")
	b.mustAnswer("heroes", mason, "hit @Ogre1 1d6")
	b.must("Mason", "land")
	guy, mason = b.askOf("Guy"), b.askOf("Mason")
	b.mustAnswer("Guy", guy, "take")
	b.isPast("Guy", guy, "take")
	b.mustAnswer("Mason", mason, "block 1d4")
	b.isPast("Mason", mason, "block 1d4")
}

func TestASpectatorOnlyLooks(t *testing.T) {
	b := sit(t, seeded("hallway"), "note Secret.")
	defer b.leave()
	b.shows(spectator, "status", "Guy")
	if text := b.must(spectator, "log").Text; strings.Contains(text, "Secret") {
		t.Errorf("got %s", text)
	}
	for _, line := range []string{"Guy hit @Cutter1 1d6", "Guy resign", "end", "say Guy Hi", "roll", "orders Guy never block"} {
		b.refuses(spectator, line, "may only look")
	}
	b.refuses(spectator, "undo", "only the game master")
}

func TestASideSpeaksRollsAndGivesOrdersForItself(t *testing.T) {
	b := sit(t, seeded("street"))
	defer b.leave()
	b.shows("Guy", "say Bring it on!", `Guy: "Bring it on!"`)
	b.shows(spectator, "log", `Guy: "Bring it on!"`)
	b.refuses("Guy", "say Mason I give up", "cannot speak for Mason")
	b.refuses("Guy", "narrate Guy wins.", "only the game master")
	b.shows("Guy", "roll 2d6", "2d6")
	b.shows("Guy", "orders never block", "Guy's orders: never block.")
	b.refuses("Guy", "orders Mason never block", "Mason's")
	b.refuses("Guy", "orders heroes never block", "choice to make")
	if text := b.must("Mason", "orders").Text; strings.Contains(text, "Guy") {
		t.Errorf("Mason sees %s", text)
	}
}

func TestASideGivesItsOwnFaces(t *testing.T) {
	b := sit(t, seeded("street"), "dice manual Guy goons")
	defer b.leave()
	b.refuses("Mason", "hit @Cutter1 2d6 (6,6)", "faces")
	b.must("Guy", "hit @Cutter1 2d6")
	b.refuses("Mason", "6 6", "Guy's dice")
	b.mustAnswer("Guy", b.askOf("Guy"), "1 1")
	b.must("Guy", "land")
	b.refuses("Guy", "1 1", "game master's answer")
	b.must(gm, "3 3")
	b.shows("Guy", "block 1d4 (4)", "4")
	b.shows(gm, "log", "Guy hit @Cutter1 2d6 (1,1)")
}

func TestASideStartsAMatchsNextFightAndNoOther(t *testing.T) {
	b := sit(t, seeded("duel"), "gm end P1")
	defer b.leave()
	b.refuses("P2", "fight", "game master")
	b.refuses("P2", "rematch", "game master")
	b.must(gm, "match 3")
	b.shows("P2", "fight", "A new fight")
	b.refuses("P1", "fight", "the fight has begun")
	b.must("P2", "resign")
	b.refuses("P1", "fight", "game master")
}

func TestAMacroGoesOnAfterItsDice(t *testing.T) {
	b := sit(t, seeded("duel"), "dice manual", "macro twice fs vs fs | note Done.", "twice")
	defer b.leave()
	b.must(gm, "1")
	b.shows(gm, "2", "Done.")
	b.must(gm, "twice")
	b.must(gm, "undo")
	if text := b.must(gm, "bl vs bl").Text; strings.Contains(text, "Done.") {
		t.Errorf("a macro that was undone goes on: %s", text)
	}
}

func TestOnlyTheRollerIsDueWhileDiceAreAwaited(t *testing.T) {
	b := sit(t, seeded("street"), "dice manual")
	defer b.leave()
	r := b.must("Mason", "hit @Cutter1 2d6")
	var view struct {
		Need, Turn string
		Fighters   []struct {
			Name string
			Due  bool
		}
	}
	if err := json.Unmarshal(r.View, &view); err != nil {
		t.Fatal(err)
	}
	if view.Need != "roll" || view.Turn != "Mason" {
		t.Errorf("got the need %q and the turn %q, want Mason's roll", view.Need, view.Turn)
	}
	for _, fighter := range view.Fighters {
		if fighter.Due != (fighter.Name == "Mason") {
			t.Errorf("%s is due: %v", fighter.Name, fighter.Due)
		}
	}
	if team := r.Waiting[0].Team; team != "heroes" {
		t.Errorf("got the team %q, want heroes", team)
	}
}

func TestAQuestionThatMustWaitSaysForWhom(t *testing.T) {
	b := sit(t, seeded("street"), "dice manual Mason")
	defer b.leave()
	guy := b.askOf("Guy")
	for _, step := range []struct{ line, want string }{
		{"hit @Cutter1 2d6", "must wait: the table waits for Mason's dice"},
		{"1 1", "must wait: the table waits for Mason"},
	} {
		b.must("Mason", step.line)
		if r := b.answer("Guy", guy, "wait"); !strings.HasSuffix(r.Error.Message, step.want) {
			t.Errorf("after %q got %q, want %q", step.line, r.Error.Message, step.want)
		}
	}
	b.must("Mason", "land")
	b.must("Mason", "take")
	b.mustAnswer("Guy", guy, "wait")
}

func TestAwaitedDiceAreNamedByAlias(t *testing.T) {
	b := sit(t, seeded("duel"), "tag P1 Ann", "tag P2 Bob", "dice manual P2")
	defer b.leave()
	b.must("P1", "fs")
	b.must("P2", "fs")
	b.refuses("P1", "bl", "waits for Bob's dice")
}

func TestHelpListsOnlyWhatTheClientMayUse(t *testing.T) {
	b := sit(t, seeded("duel"))
	defer b.leave()
	for _, c := range []struct {
		who, command string
		isListed     bool
	}{
		{gm, "promote", true},
		{"P1", "promote", false},
		{"P1", "resign", true},
		{spectator, "resign", false},
	} {
		if text := b.must(c.who, "help").Text; strings.Contains(text, c.command) != c.isListed {
			t.Errorf("%q is shown %s, want %s listed: %v", c.who, text, c.command, c.isListed)
		}
	}
}
