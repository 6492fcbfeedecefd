package repl_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/repl/command"
)

func TestASideMayOnlyMakeItsOwnChoices(t *testing.T) {
	for _, c := range []struct{ target, side, line, words string }{
		{"street", "Guy", "Mason rebuild blaze", "only the game master"},
		{"street", "Guy", "Mason sit-out", "only the game master"},
		{"street", "Guy", "Guy rebuild brick", "only the game master"},
		{"street", "Guy", "Mason resign", "only for itself"},
		{"street", "Guy", "Mason hit @Cutter1 1d6", "Mason's choice"},
		{"street", "Guy", "hit @Cutter1 1d6 (6)", "faces"},
		{"showdown", "Kaito", "Mei leave", "only the game master"},
		{"showdown", "Kaito", "Kaito Jab @Emperor (=12)", "faces"},
		{"duel", "P1", "hs 99", "faces"},
		{"duel", "P1", "hs 4", "faces"},
		{"duel", "P1", "hint", "coach on"},
		{"duel", "P1", "review", "coach on"},
		{"duel", "P1", "coach on", "only the game master"},
		{"duel", "P1", "odds 100d200kh50", "limit"},
	} {
		b := sit(t, seeded(c.target))
		b.refuses(c.side, c.line, c.words)
		b.leave()
	}
}

func TestTheCoachServesOpponentsAtTheEnd(t *testing.T) {
	b := sit(t, seeded("duel"), "match 3", "hs vs fs", "gm end P1")
	defer b.leave()
	b.refuses("P2", "review", "coach on")
	b.must(gm, "fight")
	b.must(gm, "gm end P1")
	b.shows("P2", "review", "Exact")
}

func TestASideKeepsPartOfTheMeterBesideAnother(t *testing.T) {
	b := sit(t, seeded("street"), "gm set Guy meter=1,2,3,5", "gm set Mason meter=1,2", "gm remove Cutter1", "gm set heroes hp=999", "end")
	defer b.leave()
	for b.last.Waiting[0].Asking == "block" {
		b.must(gm, "take all")
	}
	b.shows("Guy", "keep (1,2,3)", "Guy keeps")
}

func TestNoFighterTakesATeamsName(t *testing.T) {
	b := sit(t, seeded("showdown"))
	defer b.leave()
	for _, line := range []string{
		"gm set Guard name=heroes", "gm set Kaito name=Heroes", "fighter heroes team=foes Poke=atk2", "gm set Guard team=Kaito",
	} {
		b.refuses(gm, line, "both a fighter and a team")
	}
	stored := "[Game \"shonen\"]\nfighter A team=heroes Jab=atk2\nfighter B team=foes Jab=atk2\ngm set B name=heroes\n"
	sit(t, seeded(writeFile(t, "old.bout", stored))).refuses("heroes", "Jab", "must rename")
}

const counter = `function choose(me)
  me.memory.n = (me.memory.n or 0) + 1
  turns = (turns or 0) + 1
  return "pass", "turn " .. me.memory.n .. " and " .. turns
end`

func TestAScriptAndItsMemoryFollowARename(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fight.bout")
	b := sit(t, command.Options{Target: "dojo", RecordTo: path}, "npc Ryo "+writeFile(t, "counter.lua", counter), "embed")
	b.shows(gm, "Aki pass", "turn 1 and 1")
	b.must(gm, "gm set Ryo name=Ryu")
	b.shows(gm, "Aki pass", "turn 2 and 2")
	b.leave()

	b = sit(t, command.Options{Target: path})
	defer b.leave()
	b.shows(gm, "Aki pass", "turn 3 and 3")
	b.must(gm, "fighter Ryo team=heroes Poke=atk2")
	b.shows(gm, "npc", "Seated: Ryu=counter npc")
	b.must("Ryo", "moves")
	b.must(gm, "npc Ryo random")
	b.shows(gm, "npc", "Seated: Ryu=counter Ryo=random npc")
}

func TestOrdersAndDiceFollowARename(t *testing.T) {
	b := sit(t, seeded("hallway"), "orders Guy never block", "dice manual Guy", "gm set Guy name=Bob", "hero Guy brick")
	defer b.leave()
	b.shows(gm, "orders", "Bob's orders: never block. orders NAME")
	if r := b.must(gm, "Guy hit @Puncher1 4d6"); r.Waiting[0].Asking == "dice" {
		t.Errorf("the newcomer is asked for dice: %s", r.Text)
	}
	if r := b.must(gm, "Bob hit @Puncher2 1d6"); r.Waiting[0].Asking != "dice" {
		t.Errorf("got %s", r.Raw)
	}
}

func TestAFightersOwnScriptOutranksTheTeams(t *testing.T) {
	b := sit(t, seeded("showdown"), "npc Emperor final-boss")
	defer b.leave()
	b.shows(gm, "npc foes mook", "Emperor keeps the script final-boss")
	b.shows(gm, "status Emperor", "final-boss")
	b.shows(gm, "status Guard", "mook")
}

func TestAFileThatIsNotSeatedAgainLeavesItsFighterToTheGameMaster(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fight.bout")
	script := writeFile(t, "blocker.lua", `function choose() return "BL" end`)
	sit(t, command.Options{Target: "duel", RecordTo: path}, "npc P2 "+script, "bl").leave()
	b := sit(t, command.Options{Target: path})
	defer b.leave()
	if waiting := b.last.Waiting; waiting[0].GM || !waiting[1].GM {
		t.Errorf("got %+v", waiting)
	}
	b.refuses("P2", "TH", "a script plays P2")
	b.must(gm, "P2 DG")
	if moves := b.must("P1", "BL").Moves; len(moves) != 1 || !strings.Contains(moves[0], "P2 DG") {
		t.Errorf("got %q", moves)
	}
}

func TestNobodyWaitsWhileTheGameMasterLooksBack(t *testing.T) {
	b := sit(t, seeded("duel"), "bl vs bl", "back")
	defer b.leave()
	if len(b.last.Waiting) > 0 || len(b.must(gm, "next").Waiting) != 2 {
		t.Errorf("got %s", b.last.Raw)
	}
}

func TestAnOrderStopsBeforeAFinishingBlow(t *testing.T) {
	for _, order := range []string{"block from 3", "never block"} {
		b := sit(t, seeded("hallway"), "gm set Guy hp=2", "dice manual goons", "orders Guy "+order, "end")
		if r := b.must(gm, "2"); len(r.Waiting) != 1 || r.Waiting[0].Asking != "block" {
			t.Errorf("under %q, got %s", order, r.Text)
		}
		b.leave()
	}
	b := sit(t, seeded("street"), "gm set heroes hp=9", "end")
	defer b.leave()
	if r := b.must(gm, "take all"); strings.Contains(string(r.Position), `"out":true`) {
		t.Errorf("got %s", r.Text)
	}
}

func TestARulingIsCheckedAsAWhole(t *testing.T) {
	b := sit(t, seeded("showdown"))
	defer b.leave()
	b.shows(gm, "gm set Emperor escalated=4 escalations=4", "escalations to 4 and escalated to 4")
	b.refuses(gm, "gm set Emperor escalated=5 escalations=4", "0 to 4")
}

func TestOneUndoTakesBackAMatchOfScripts(t *testing.T) {
	b := sit(t, seeded("duel"), "npc P1 rushdown", "npc P2 random")
	defer b.leave()
	before := b.must(gm, "log").Text + b.must(gm, "tag").Text
	b.shows(gm, "match 3", "The match is over")
	b.must(gm, "undo")
	if after := b.must(gm, "log").Text + b.must(gm, "tag").Text; after != before {
		t.Errorf("got\n%s", after)
	}
}

func TestARenamedVillainReturnsWithTheScript(t *testing.T) {
	b := sit(t, seeded("hallway"), "goon clubber name=Rat", "npc Rat weakest", "gm set Rat name=King", "gm end heroes",
		"fight", "goon clubber name=Rat", "goon clubber name=King")
	defer b.leave()
	b.shows(gm, "status King", "script weakest")
	if text := b.must(gm, "status Rat").Text; strings.Contains(text, "weakest") {
		t.Errorf("the newcomer has the script: %s", text)
	}
}

func TestNothingThatWaitsIsDroppedInSilence(t *testing.T) {
	b := sit(t, seeded("duel"), "bl vs bl")
	defer b.leave()
	b.must("P1", "HS")
	b.must(gm, "back")
	b.must(gm, "goto end")
	b.refuses("P1", "TH", "chosen already")
	b.shows(gm, "gm set P2 die=10", "The card that was waiting is withdrawn.")
	b.must("P1", "TH")
	b.shows(gm, "fix 1 dg vs dg", "The card that was waiting is withdrawn.")

	b = sit(t, seeded("hallway"), "dice manual", "hit @Cutter1 2d6")
	b.refuses(gm, "gm set Guy hp=30", "after these dice")
	b.shows(gm, "fix hero Guy brick", "The move that was waiting for dice is withdrawn.")
}
