package scripts

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
)

var casts = map[string]string{
	"shonen": "fighter A team=a Jab=atk2 Comet=atk4 Guard=def3; fighter B team=b Club=atk6 Hide=def4 Roar=hin2; fighter C team=b limit=1 Poke=atk3",
	"brawl":  "hero A dragon; hero B besties; goon puncher x9; goon clubber x4; goon cutter x3; goon shotgunner x6; prop crate x2; prop bike",
}

// A bench is a fight with one script at hand, and all that it prints.
type bench struct {
	engine.Match
	start   engine.Position
	host    Host
	script  *Script
	printed []string
}

func benchOf(t *testing.T, name, lines, source string) *bench {
	t.Helper()
	b := &bench{}
	b.Game, _ = games.Find(name)
	b.start = b.Game.Start(nil, func(string) string { return "" })
	line, _ := notation.Parse(strings.Trim(casts[name]+"; "+lines, "; "))
	if err := new(engine.Hand).Play(b.start, line.Clauses); err != nil {
		t.Fatal(err)
	}
	var err error
	if b.script, err = Find(source); err != nil {
		b.script, err = ReadFrom("test.lua", strings.NewReader(source))
	}
	if err != nil {
		t.Fatal(err)
	}
	b.host.Print = func(_, text string) { b.printed = append(b.printed, text) }
	b.Reset(b.start, 1, 0, 0)
	return b
}

// choose asks the script for the decision that is due, and returns it as text.
func (b *bench) choose() (string, error) {
	if err := b.script.Check(b.Game); err != nil {
		return "", err
	}
	a, err := b.host.Player(b.script, b.Position).Choose(&b.Match, b.Position.Next().Seat)
	if err != nil {
		return "", err
	}
	return b.Position.Label(a), nil
}

func (b *bench) everyone() (players []engine.Player) {
	for range b.start.Seats() {
		players = append(players, b.host.Player(b.script, b.start))
	}
	return players
}

func (b *bench) fight(t *testing.T, players []engine.Player, seed uint64) {
	t.Helper()
	b.Reset(b.start, seed, 0, 0)
	engine.Start(players, true)
	if err := b.Play(players); err != nil {
		t.Fatal(err)
	}
}

const dump = `local function dump(v)
  if type(v) ~= "table" then return tostring(v) end
  local parts = {}
  for key, item in pairs(v) do parts[#parts + 1] = key .. "=" .. dump(item) end
  return "{" .. table.concat(parts, " ") .. "}"
end
`

func TestAScriptCannotSeeTheOtherCard(t *testing.T) {
	var views []string
	for card := range 5 {
		b := benchOf(t, "duel", "", dump+`function event(me, fight, e) print(dump(e)) end function choose(me, fight) print(dump(me), dump(fight), math.random()) end`)
		b.Apply(b.Legal(0)[4])
		b.Apply(b.Legal(1)[2])
		b.Apply(b.Legal(0)[card])
		if _, err := b.choose(); err != nil {
			t.Fatal(err)
		}
		views = append(views, strings.Join(b.printed, "\n"))
	}
	if len(slices.Compact(views)) != 1 || !strings.Contains(views[0], "last=BL") {
		t.Errorf("the views are\n%s", strings.Join(views, "\n\n"))
	}
}

func TestDecisions(t *testing.T) {
	const hurt = "A Comet @B (6,6,1,1); B take"
	for _, c := range []struct{ game, lines, source, want string }{
		{"duel", "", `function choose() return "heavy strike" end`, "HS"},
		{"duel", "", `function choose(me, fight) return fight.details[3] end`, "DG"},
		{"duel", "", `function choose(me, fight) me.die = 20; fight.options[1] = "x"; return me.die == 20 and "TH" end`, "TH"},
		{"duel", "", `function choose(me, fight) table.sort(fight.options); return #me == 0 and me == fight.fighters[1] and fight.options[1] end`, "BL"},
		{"duel", "", `function choose() return odds("2d6 >= 7") == 21/36 and odds("2d6").outcomes[1].value == 2 and odds("d4").mean == 2.5 and "BL" end`, "BL"},
		{"duel", "", `function choose() return "XX" end`, `test.lua:1: choose returned "XX" for P1, which is not legal`},
		{"duel", "", `function choose() return "HS (8)" end`, "cannot name the faces"},
		{"duel", "", `function choose() return "P2 HS" end`, "not legal"},
		{"duel", "", `function choose() return "HS vs DG" end`, "The legal choices are FS, HS, DG, TH and BL"},
		{"duel", "", `function choose() return 3 end`, "choose returned 3, want one of fight.options"},
		{"duel", "", "function choose(me)\nreturn me.dei end", `test.lua:2: a fighter has no field "dei"; did you mean die?`},
		{"duel", "", `function choose(me, fight) return fight.option[1] end`, "did you mean options?"},
		{"duel", "", "\nfunction chose() end", "test.lua:2: nothing calls chose, and it is no hook; did you mean choose?"},
		{"duel", "", "function on_event() end", "did you mean event?"},
		{"duel", "", "local function choose() end", "the hook choose is local"},
		{"duel", "", "mook", "mook plays shonen, not duel"},
		{"shonen", hurt, `function escalate(me, fight) return fight.hurts == 2 and fight.incoming.damage == 14 and #fight.allies == 1 and fight.fallout_next.one == 0.5 end`, "escalate"},
		{"shonen", hurt, `function escalate() return false end function choose() return "escalate" end`, "succumb"},
		{"shonen", hurt, `function escalate() end function choose() return "succumb" end`, "succumb"},
		{"shonen", hurt, `function escalate() return 1 end`, "want true, false or nil"},
		{"shonen", "", `function choose() return "Jab @B (6,6)" end`, "cannot name the faces"},
		{"shonen", "", `function choose() return "gm end a" end`, "not legal"},
		{"shonen", "", `function choose() return "pass @B; B pass @A" end`, "not legal"},
		{"brawl", "", `function choose() return "hit @Puncher7 2d6" end`, "hit @Puncher7 2d6"},
		{"brawl", "", `function choose(me, fight) return fight.foes[1].rage == nil and me.armor == nil and "end" end`, "end"},
		{"brawl", "", `function choose() return "goon puncher x9" end`, "not legal"},
		{"brawl", "", `function choose() return "B wait" end`, "not legal"},
		{"shonen", hurt, "mook", "succumb"},
		{"shonen", hurt, "protector", "escalate"},
		{"shonen", "gm remove C; " + hurt, "protector", "succumb"},
		{"shonen", "gm set B escalations=1; " + hurt, "rival", "succumb"},
		{"shonen", "gm set B escalations=1; gm set A escalations=2; A Comet @B (6,6,1,1,1,1); B take", "rival", "escalate"},
		{"shonen", "gm set B escalations=2; " + hurt, "survivor", "escalate"},
		{"shonen", "gm set B escalations=3; " + hurt, "survivor", "succumb"},
		{"shonen", "gm set B escalations=5; " + hurt, "final-boss", "escalate"},
		{"brawl", "gm set B hp=2 clarity=0; end", "weakest", "strike @B 1d3"},
	} {
		got, err := benchOf(t, c.game, c.lines, c.source).choose()
		if err == nil && got != c.want || err != nil && (len(c.want) < 9 || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s\ngot  %s %v\nwant %s", c.source, got, err, c.want)
		}
	}
}

func TestAnUnknownFieldIsNilWithOneWarning(t *testing.T) {
	b := benchOf(t, "duel", "", `function choose(me) for i = 1, 3 do assert(me.stamina == nil) end end`)
	if _, err := b.choose(); err != nil || len(b.printed) != 1 || !strings.Contains(b.printed[0], `line 1: a fighter has no field "stamina"`) {
		t.Errorf("got %v, %q", err, b.printed)
	}
}

// Scenes and globals are reused where a script cannot tell. Each of these could.
func TestWhatAScriptKeepsStaysAsItWas(t *testing.T) {
	for _, keep := range []string{
		"kept = fight", "box[1] = fight", "table.insert(box, 1, fight)", "rawset(box, 1, fight)", "up = fight", "setmetatable(box, {__index = {fight}})",
		"local function set() up = fight end set()", "do local up end up = fight",
	} {
		b := benchOf(t, "duel", "", `local box, up = {}, nil
			function choose(me, fight)
				local first = kept or up or box[1]
				assert((first == nil) == (fight.round == 1), "a global outlived its fight")
				if first then assert(first.round == 1 and first.fighters[1].die == 8 and #first.options == 5) else `+keep+` end
			end`)
		players := b.everyone()
		for seed := range uint64(3) {
			b.fight(t, players, seed)
		}
	}
	b := benchOf(t, "duel", "", `local lucky = math.random(1e9) function start() print(lucky) end
		function choose(me, fight) assert(#fight.options == 5 and getmetatable(fight) == nil and fight.game) if fight.round % 3 == 0 then table.remove(fight.options) end end`)
	players := b.everyone()
	b.fight(t, players, 1)
	if b.fight(t, players, 2); len(slices.Compact(slices.Sorted(slices.Values(b.printed)))) != 4 {
		t.Errorf("two fighters in two fights drew %v", b.printed)
	}
}

func TestHooksHearEverythingOnce(t *testing.T) {
	b := benchOf(t, "shonen", "", `heard = 0
		function start(me) say("Here I come") end
		function event(me, fight, e) heard = heard + 1; if e.kind == "over" then print(heard == #fight.history, fight.winner == e.actor) end end`)
	b.fight(t, b.everyone(), 1)
	if strings.Join(b.printed, " ") != "true\ttrue true\ttrue true\ttrue" || len(b.Said) != 3 || b.Said[0].Text != `A: "Here I come"` {
		t.Errorf("got %q and %v", b.printed, b.Said)
	}
}

func TestTheFightsBudgetIsSharedAndRenewed(t *testing.T) {
	slow.Test(t)
	// The clock stands still under synctest, so the time budget cannot come first on a slow machine.
	synctest.Test(t, spendTheFightsBudgetTwice)
}

func spendTheFightsBudgetTwice(t *testing.T) {
	b := benchOf(t, "duel", "", `function choose() for i = 1, 100 do local s = ("x"):rep(4e6) end return "BL" end`)
	players := b.everyone()
	for range 2 {
		b.Reset(b.start, 1, 0, 0)
		engine.Start(players, true)
		if err := b.Play(players); err == nil || !strings.Contains(err.Error(), "40 million instructions for one fight") || len(b.Trail) != 6 {
			t.Errorf("got %v after %d actions", err, len(b.Trail))
		}
	}
}

func TestBundledScriptsPlayCleanlyAndRepeatably(t *testing.T) {
	for _, script := range Bundled() {
		if script.Source == "" {
			continue
		}
		b := benchOf(t, script.Game, "", script.Name)
		players := b.everyone()
		for seed := range uint64(8) {
			b.fight(t, players, seed)
		}
		warm := slices.Clone(b.Trail)
		fresh := benchOf(t, script.Game, "", script.Name)
		if fresh.fight(t, fresh.everyone(), 7); !slices.Equal(warm, fresh.Trail) || b.printed != nil || script.Check(b.Game) != nil {
			t.Errorf("%s depends on earlier fights, or prints %q", script.Name, b.printed)
		}
	}
}

func TestDuelScriptsKeepToTheirDeck(t *testing.T) {
	const setup = "define card SP attack; define deck odd cards=SP,DG; deck P1 odd"
	for _, script := range []string{"rushdown", "turtle", "reader", "student"} {
		b := benchOf(t, "duel", "", script)
		line, _ := notation.Parse(setup)
		if err := new(engine.Hand).Play(b.start, line.Clauses); err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(5) {
			b.fight(t, b.everyone(), seed)
		}
	}
}

func TestReaderLearnsAHabit(t *testing.T) {
	for _, habit := range []string{`"HS"`, `"FS"`, `"TH"`, `({"TH", "FS", "HS"})[fight.round % 3 + 1]`} {
		b, other := benchOf(t, "duel", "", "reader"), benchOf(t, "duel", "", "function choose(me, fight) return "+habit+" end")
		players, wins := []engine.Player{b.everyone()[0], other.everyone()[1]}, 0
		for seed := range uint64(200) {
			b.fight(t, players, seed)
			wins += engine.Bits(b.Position.Winner() == 0)
		}
		if wins < 110 {
			t.Errorf("reader wins %d of 200 against %s", wins, habit)
		}
	}
}

func TestTheDefinitionsNameEveryField(t *testing.T) {
	for _, game := range games.Names() {
		b := benchOf(t, game, "", `local seen = {}
			local function walk(v)
				for key, item in pairs(v) do
					if type(key) == "string" and not seen[key] then seen[key] = true; print(key) end
					if type(item) == "table" and (key ~= "history" or #item < 30) then walk(item) end
				end
			end
			function choose(me, fight) walk(fight) end`)
		b.fight(t, append(b.everyone()[:1], slices.Repeat([]engine.Player{engine.Default{}}, b.start.Seats()-1)...), 1)
		for _, key := range b.printed {
			if !strings.Contains(Definitions, "@field "+key+" ") {
				t.Errorf("bout.d.lua lacks the field %s of %s", key, game)
			}
		}
	}
	driver := &Driver{}
	driver.host.start()
	for _, function := range driver.api() {
		if !regexp.MustCompile(`function bout\.` + function.Name + `\(`).MatchString(Definitions) {
			t.Errorf("bout.d.lua lacks bout.%s", function.Name)
		}
	}
}
