package repl_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/replays"
)

var sittings = flag.String("sittings", "40", "how many sittings the tests of random sittings try")

// In these lines NAME stands for any fighter, TEAM for any team, and N for a small number.
var (
	mastering = []string{
		"undo", "undo", "redo", "fix N remove", "fix N N", "fix N N N", "fix N =7", "fix before N gm remove NAME",
		"fix after N gm set NAME hp=N", "dice manual", "dice manual NAME", "dice auto", "roll", "N", "N N", "",
		"orders NAME never block", "orders NAME block from N", "orders NAME never defend", "orders NAME none", "take all",
		"match 3", "match 1", "match off", "fight", "rematch", "gm end", "gm end NAME", "gm remove NAME", "NAME resign",
		"npc NAME random", "npc TEAM default", "npc NAME human", "npc director off", "secret", "play", "delete",
		"gm set NAME name=Zed", "gm set NAME name=TEAM", "gm set NAME hp=N", "goon cutter", "fighter Zed Poke=atk2",
		"note so", "mark !?", "say NAME Hi", "tag Event N", "tag Rules combos=roll", "new duel Ann Ann", "coach on",
	}
	playing = []string{
		"take all", "resign", "end", "refill", "keep (1,2,3)", "NAME sit-out", "NAME rebuild blaze", "NAME leave",
		"gm remove NAME", "undo", "hit @NAME 1d6; land", "hit @NAME 1d6 (6)", "hs N", "NAME take", "check dn=N move",
		"log", "status", "moves", "fight", "grab", "fallout", "say Hi", "say NAME Hi", "roll", "roll 2d6", "N", "N N",
		"orders never block", "orders NAME never defend", "orders none", "rematch",
	}
	scenarios = []string{"duel", "rivals", "showdown", "hallway", "kingpin", "waves", "street"}
)

// fill puts names from the last reply, and numbers, into a line.
func fill(t *rapid.T, b *bot, line string) string {
	var position struct{ Fighters []struct{ Name, Team string } }
	json.Unmarshal(b.last.Position, &position)
	if len(position.Fighters) == 0 {
		return line
	}
	fighter := rapid.SampledFrom(position.Fighters).Draw(t, "fighter")
	line = strings.NewReplacer("NAME", notation.Quote(fighter.Name), "TEAM", notation.Quote(fighter.Team)).Replace(line)
	words := strings.Fields(line)
	for i, word := range words {
		if word == "N" || strings.HasSuffix(word, "=N") {
			words[i] = word[:len(word)-1] + fmt.Sprint(rapid.IntRange(1, 5).Draw(t, "number"))
		}
	}
	return strings.Join(words, " ")
}

// drawRequest returns an option that waits, or anything else that a game master or a player might send.
func drawRequest(t *rapid.T, b *bot) (side, line string, isOption bool) {
	kind := rapid.IntRange(0, 5).Draw(t, "kind")
	if kind < 2 || len(b.last.Waiting) == 0 {
		return gm, fill(t, b, rapid.SampledFrom(mastering).Draw(t, "line")), false
	}
	due := rapid.SampledFrom(b.last.Waiting).Draw(t, "due")
	switch {
	case kind == 2:
		return due.Name, fill(t, b, rapid.SampledFrom(playing).Draw(t, "line")), false
	case due.GM:
		return gm, "", false
	}
	return due.Name, rapid.SampledFrom(due.Options).Draw(t, "option"), true
}

func TestNoSittingLosesAnything(t *testing.T) {
	slow.Test(t)
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", *sittings)
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		path := filepath.Join(folder, "fight.bout")
		os.Remove(path)
		target := rapid.SampledFrom(scenarios).Draw(t, "scenario")
		b := sit(t, command.Options{Target: target, Seed: new(uint64(2)), RecordTo: path})
		defer b.leave()
		state := func() string { return fmt.Sprint(fileText(path), string(b.last.Position), b.last.Waiting) }
		for range 50 {
			side, line, isOption := drawRequest(t, b)
			t.Logf("as %q: %s", side, line)
			before := state()
			r := b.send(side, line)
			switch {
			case strings.Contains(r.Raw, "internal error"), isOption && !r.OK:
				t.Fatal(r.Text)
			case !r.OK && state() != before:
				t.Fatalf("the refusal %q changes\n%s\nto\n%s", r.Error.Message, before, state())
			}
			checkReopens(t, path, b.must(gm, "goto end"))
		}
	})
}

// checkReopens wants a file, if there is one yet, to open at the position of a reply.
func checkReopens(t *rapid.T, path string, r reply) {
	if fileText(path) == "" {
		return
	}
	opened, err := replays.Open(path, 1, nil)
	if err != nil {
		t.Fatalf("%v in\n%s", err, fileText(path))
	}
	saved, _ := json.Marshal(engine.Snapshot(opened.Game, opened.Final()))
	if string(saved) != string(r.Position) {
		t.Fatalf("the table stands at\n%s\nand the file at\n%s\n%s", r.Position, saved, fileText(path))
	}
}

func TestARefusedFixAtAQuestionKeepsEveryMove(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fight.bout")
	b := sit(t, command.Options{Target: "hallway", Dice: "manual", RecordTo: path},
		"Guy hit @Clubber1 2d6 (3,6); land", "grab pipe", "end")
	defer b.leave()
	before := fileText(path)
	b.refuses(gm, "fix 1 3 6", "says so already")
	if fileText(path) != before || !strings.Contains(before, "3. end") || b.last.Waiting[0].Asking != "dice" {
		t.Errorf("got %s with\n%s", b.last.Raw, fileText(path))
	}
}
