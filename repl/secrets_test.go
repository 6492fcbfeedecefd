package repl_test

import (
	"flag"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/repl/command"
	"pgregory.net/rapid"
)

// probes change nothing: they look, or are refused.
var probes = []string{
	"status", "status NAME", "moves", "moves NAME", "log", "log 2", "lines", "score", "rules", "rules foreman", "rules foremen",
	"rules goons", "rules classes", "rules abilities", "rules weapons", "rules combos", "rules puncher", "help", "help foreman",
	"odds 2d6", "odds goon foreman", "odds gm give NAME zzz", "odds hit @NAME 1d6 zzz", "zzz", "foreman", "NAME zzz", "quake",
	"NAME rebuild zzz", "NAME rebuild monk", "NAME rebuild Jab=atk2+keen", "grab zzz", "grab axe", "goon foreman", "hs 99",
	"hit @NAME 8d6; land; flurry @NAME (6,6,6,6)", "hit @NAME 1d6 zzz", "hit @NAME 1d6 axe", "Jab @NAME; zzz", "why", "npc",
}

// A secret is all that sets two tables apart.
type secret struct {
	name, target string
	one, other   []string // what the game master sends to each
}

var secrets = []secret{
	{"a note", "street", []string{"note The butler did it"}, nil},
	{"a mark", "rivals", []string{"Kaito Jab (1,1)", "mark ??"}, []string{"Kaito Jab (1,1)"}},
	{"a tag", "duel", []string{"tag Plan ambush"}, nil},
	{"a goon to come", "hallway", []string{"define goon foreman hp=150 power=d10"}, nil},
	{"a revision to come", "kingpin", []string{"define goon cutter hp=50"}, nil},
	{"a weapon to come", "hallway", []string{"define weapon axe die=d12 uses=2"}, nil},
	{"a class to come", "street", []string{"define class monk like=dragon", "define combo quake faces=6,6 damage=9 class=monk"}, nil},
	{"an ability to come", "hallway", []string{"define ability keen on=hit damage=+2", "define goon foreman hp=9 power=d4"}, nil},
	{"a shonen ability to come", "showdown", []string{"define ability keen on=attack damage=+2"}, nil},
	{"a role to come", "waves", []string{"npc Foreman1 random"}, nil},
	{
		"a variation", "hallway",
		[]string{"hit @Puncher1 1d6 (6); land", "back", "goon cutter x5", "goto main", "goto end"},
		[]string{"hit @Puncher1 1d6 (6); land"},
	},
}

func TestTablesThatDifferInASecretLookAlike(t *testing.T) {
	slow.Test(t)
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "1")
	for _, s := range secrets {
		t.Run(s.name, rapid.MakeCheck(func(t *rapid.T) {
			one := sit(t, seeded(s.target), s.one...)
			other := sit(t, seeded(s.target), s.other...)
			defer one.leave()
			defer other.leave()
			for range 4 {
				if len(one.last.Waiting) == 0 {
					return
				}
				due := rapid.SampledFrom(one.last.Waiting).Draw(t, "due")
				checkAlike(t, one, other, due.Name, probes...)
				checkAlike(t, one, other, spectator, "", "status", "log", "rules foreman", "moves")
				checkAlike(t, one, other, due.Name, rapid.SampledFrom(due.Options).Draw(t, "option"))
			}
		}))
	}
}

func checkAlike(t *rapid.T, one, other *bot, side string, lines ...string) {
	for _, line := range lines {
		line = fill(t, one, line)
		if got, want := one.send(side, line).Raw, other.send(side, line).Raw; got != want {
			t.Fatalf("%q as %s gives\n%s\nat one table, and at the other\n%s", line, side, got, want)
		}
	}
}

func TestNothingTellsAWaitingCardAScriptOrTheComingDice(t *testing.T) {
	slow.Test(t)
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "1")
	analysis := []string{"hint", "hint P2", "odds", "review"}
	rapid.Check(t, func(t *rapid.T) {
		one, other := sit(t, seeded("duel"), "coach on"), sit(t, seeded("duel"), "coach on")
		one.must("P2", "TH")
		other.must("P2", "BL")
		checkAlike(t, one, other, "P1", append(analysis, probes...)...)

		one, other = sit(t, seeded("duel"), "npc P2 turtle"), sit(t, seeded("duel"), "npc P2 rushdown")
		checkAlike(t, one, other, "P1", append(analysis, probes...)...)

		for target, side := range map[string]string{"street": "Guy", "showdown": "Kaito"} {
			one, other = sit(t, command.Options{Target: target, NoRecord: true}), sit(t, seeded(target))
			checkAlike(t, one, other, side, probes...)
		}
	})
}

func TestASideSeesNarrationAndWhatIsInPlay(t *testing.T) {
	b := sit(t, seeded("waves"), "narrate Rain falls.", "define weapon axe die=d12 uses=2")
	defer b.leave()
	b.shows("Lin", "log", "Rain falls.")
	b.refuses("Lin", "rules axe", "say nothing")
	b.must(gm, "goon foreman")
	b.must(gm, "gm give Lin axe")
	b.shows("Lin", "rules foreman", "150")
	b.shows("Lin", "rules axe", "d12")
}

func TestARefusalUsesNoDie(t *testing.T) {
	probed, left := sit(t, seeded("hallway")), sit(t, seeded("hallway"))
	probed.refuses("Guy", "hit @Puncher1 8d6; land; flurry @Puncher2 (6,6,6,6)", "ends at its first roll")
	if got, want := probed.must("Guy", "hit @Cutter1 8d6").Raw, left.must("Guy", "hit @Cutter1 8d6").Raw; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

var faces = regexp.MustCompile(`\([\d,]+\)`)

func TestDiceThatASideHasSeenAreSpent(t *testing.T) {
	rolls := func(side string) (first, second string) {
		b := sit(t, seeded("hallway"))
		defer b.leave()
		first = faces.FindString(b.must(side, "Guy hit @Cutter1 8d6").Moves[0])
		b.must(gm, "undo")
		return first, faces.FindString(b.must(side, "Guy hit @Cutter1 8d6").Moves[0])
	}
	if first, second := rolls("Guy"); first == second {
		t.Errorf("a side meets %s again", first)
	}
	if first, second := rolls(gm); first != second {
		t.Errorf("at one keyboard, %s becomes %s", first, second)
	}
}

func TestARecordDoesNotTellItsDice(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fight.bout")
	sit(t, command.Options{Target: "hallway", RecordTo: path}, "gm set Puncher1 hp=1", "hit @Puncher1 1d6; land").leave()
	text := fileText(path)
	if strings.Contains(text, "[Seed") {
		t.Fatalf("got\n%s", text)
	}
	seen := map[string]bool{}
	for range 3 {
		b := sit(t, command.Options{Target: path, NoRecord: true})
		if seed := regexp.MustCompile(`ScriptSeed "(.*)"`).FindStringSubmatch(text)[1]; strings.Contains(b.last.Raw, seed) {
			t.Errorf("the first reply has the scripts' seed: %s", b.last.Text)
		}
		seen[faces.FindString(b.must(gm, "hit @Cutter1 7d6").Moves[0])] = true
		b.leave()
	}
	if len(seen) == 1 {
		t.Errorf("every copy of the record rolls %v", seen)
	}
}

func TestNoExportHasTheSeedOfAMatchThatGoesOn(t *testing.T) {
	options := command.Options{Target: "duel", Seed: new(uint64(987654321)), NoRecord: true}
	b := sit(t, options, "match 3", "hs vs fs", "gm end P1")
	defer b.leave()
	for _, format := range []string{"json", "md", "html", "csv"} {
		path := filepath.Join(t.TempDir(), "fight."+format)
		b.must(gm, "export "+path)
		if strings.Contains(fileText(path), "987654321") {
			t.Errorf("the %s export has the seed", format)
		}
	}
}
