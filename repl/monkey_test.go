package repl

import (
	"context"
	"flag"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/review"
)

// Each is tried in any game at any moment, with NAME for any fighter.
var meddling = strings.Split(`gm remove NAME|gm end|gm end NAME|gm set NAME out=false|gm set NAME out=true|gm set NAME hp=1|gm set NAME hp=0|gm give NAME pipe|`+
	`gm set NAME fury=0|gm set NAME clarity=1|gm set NAME rage=true rage_dice=2|gm set NAME meter=1,2,3,4|gm set NAME meter=none|gm set NAME die=20|`+
	`gm set NAME escalations=5|gm set NAME endurance=0 debt=3|gm set NAME toughness=1|fighter Imp Poke=atk2|fighter Pal team=heroes Wall=def1|NAME leave|NAME pay|`+
	`hero Zed besties|goon cutter|prop crate|rest|fight|end|refill|NAME check dn=3 move clarity 2d4|NAME grab|NAME keep|kick|land|take|`+
	`npc NAME random|npc NAME human|npc NAME spread|npc NAME careful|npc NAME rival|npc NAME reader|||play|undo|back|(|)|status|moves|odds|lua #fight.details, fight.default, me`, "|")

var meddlings = flag.String("meddlings", "40", "how many sittings TestAnyMeddlingLeavesASoundRecord tries")

func TestAnyMeddlingLeavesASoundRecord(t *testing.T) {
	slow.Test(t)
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", *meddlings)
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.SampledFrom([]string{"duel", "shonen", "brawl", "rivals", "showdown ally-defense=on", "hallway", "kingpin"}).Draw(t, "start")
		s := sitting(t, "", io.Discard, "new "+start)
		s.Observe = func(update table.Update) {
			if failure, ok := update.(table.HandedOver); ok {
				t.Fatal(failure.Err)
			}
		}
		for range 40 {
			line := rapid.SampledFrom(meddling).Draw(t, "line")
			if rapid.Bool().Draw(t, "plays") {
				line = legalLine(t, s)
			} else if s.Position().Seats() > 0 {
				line = strings.ReplaceAll(line, "NAME", notation.Quote(rapid.SampledFrom(engine.Names(s.Position())).Draw(t, "name")))
			}
			t.Log(line)
			if err := s.execute(line); err != nil && strings.Contains(err.Error(), "internal") {
				t.Fatal(err)
			}
			command.ShowQuestion(s.Call)
			command.Prompt(s.Call)
			s.complete("")
			if step := s.Position().Next(); step.Need.IsChoice() && len(s.Position().Legal(step.Seat, nil)) == 0 {
				t.Fatalf("%s is due, and has no choice", s.Position().Name(step.Seat))
			}
		}
		text := moves(t, s.Record())
		if _, err := replays.NewReader("", strings.NewReader(`[Rules "`+s.Record().Tag("Rules")+"\"]\n"+text)).Pick(1); err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		for _, format := range export.Formats {
			if err := export.Write(context.Background(), io.Discard, s.Record(), format, export.Options{NoReview: true}); err != nil {
				t.Fatal(err)
			}
		}
		// A review that is stopped at once has still cut the fight into its moments.
		stopped, stop := context.WithCancel(context.Background())
		stop()
		review.Of(stopped, coach.Coach{}, s.Record())
	})
}
