package scripts

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

// looking returns a bench whose script runs some Lua at each decision.
func looking(t *testing.T, game, body string) *bench {
	t.Helper()
	return benchOf(t, game, "", dump+"function choose(me, fight) "+body+" end")
}

// output returns what the script prints at the decision that is due.
func (b *bench) output(t *testing.T) string {
	t.Helper()
	b.printed = nil
	if _, err := b.choose(); err != nil {
		t.Fatal(err)
	}
	return strings.Join(b.printed, "\n")
}

func TestLookingAheadShowsTheSameWhicheverCardWaits(t *testing.T) {
	b := looking(t, "duel", `print(dump(fight.rules), dump(fight:rate()))
		for _, card in ipairs(fight.options) do
			local copy = fight:after(card)
			print(dump(fight:odds(card)), dump(copy), dump(copy.me))
			if not copy.over then
				assert(copy.round == 2 and copy.due == copy.me and copy.me.name == me.name and copy.me.last == card)
				print(dump(copy:rate()), dump(copy:after("BL")))
			end
		end
		print(math.random())`)
	for _, withheld := range []bool{false, true} {
		var views []string
		for card := range 5 {
			b.Reset(b.start, 7, 0, 0)
			first := b.Legal(0)[card]
			if !withheld {
				b.Apply(first)
				views = append(views, b.output(t))
				continue
			}
			b.printed = nil
			err := b.Play([]engine.Player{&oneMove{action: first}, b.host.Player(b.script, b.start)})
			if err != nil && !errors.Is(err, errNoMoreMoves) {
				t.Fatal(err)
			}
			views = append(views, strings.Join(b.printed, "\n"))
		}
		if len(slices.Compact(views)) != 1 || !strings.Contains(views[0], "outcomes") {
			t.Errorf("withheld %v: the views differ or are empty: %.300q", withheld, views)
		}
	}
}

var errNoMoreMoves = errors.New("no more moves")

// A oneMove plays an action, and then fails.
type oneMove struct {
	action engine.Action
	played bool
}

func (o *oneMove) Choose(*engine.Match, int) (engine.Action, error) {
	if o.played {
		return 0, errNoMoreMoves
	}
	o.played = true
	return o.action, nil
}

func TestCopiesHaveDiceOfTheirOwn(t *testing.T) {
	b := looking(t, "shonen", `for i = 1, 20 do
		local copy = fight
		for step = 1, 6 do copy = copy:after(copy.default) end
		print(dump(copy.history))
	end`)
	first := b.output(t)
	if b.output(t) != first {
		t.Error("the same seed gave other copies")
	}
	copies := strings.Split(first, "\n")
	slices.Sort(copies)
	if distinct := len(slices.Compact(copies)); distinct < 15 {
		t.Errorf("only %d of 20 copies differ", distinct)
	}
	b.Reset(b.start, 2, 0, 0)
	if b.output(t) == first {
		t.Error("another seed gave the same copies")
	}
}

func TestLookingAheadNeitherChangesNorForetellsTheFight(t *testing.T) {
	const fights = 60
	b := looking(t, "brawl", `if #fight.history > 0 and fight.history[#fight.history].kind ~= "join" then return end
		local history = fight:after("hit @Shotgunner1 1d6").history
		for _, e in ipairs(history) do if e.kind == "hit" then print(e.faces[1]) end end
		return "hit @Shotgunner1 1d6"`)
	foretold := 0
	for seed := range uint64(fights) {
		b.Reset(b.start, seed, 0, 0)
		dice, _ := engine.Streams(seed)
		before := b.Position.Key(nil)
		face := b.output(t)
		if len(face) != 1 || !slices.Equal(before, b.Position.Key(nil)) {
			t.Fatalf("got the face %q, or a changed position", face)
		}
		if face == fmt.Sprint(dice.Die(6)) {
			foretold++
		}
	}
	if foretold > fights/3 {
		t.Errorf("the copy had the real die in %d of %d fights", foretold, fights)
	}
}

func TestCopiesChainToTheEndAndKeepTheirViewpoint(t *testing.T) {
	for _, game := range games.Names() {
		looking(t, game, `local copy, before = fight, #fight.history
			while not copy.over do
				assert(copy.due and #copy.options > 0 and copy.me.name == me.name)
				for _, foe in ipairs(copy.foes) do assert(fight.game == "duel" or foe.team ~= me.team) end
				copy = copy:after(copy.expert)
			end
			assert(copy.due == nil and #copy.history > before and #fight.history == before and not fight.over)`).output(t)
	}
}

func TestAReusedOrKeptSceneLooksAheadAsAFreshOne(t *testing.T) {
	const look = `print(fight:after(fight.default).round, #fight:after(fight.default).history)`
	var outputs []string
	for _, body := range []string{look, "kept = fight; " + look} {
		b := benchOf(t, "duel", "", "function choose(me, fight) "+body+" end")
		players := b.everyone()
		for seed := range uint64(5) {
			b.fight(t, players, seed)
		}
		outputs = append(outputs, strings.Join(b.printed, "\n"))
	}
	if outputs[0] != outputs[1] {
		t.Errorf("a script that keeps nothing sees\n%s\nand one that keeps its scene\n%s", outputs[0], outputs[1])
	}
	b := looking(t, "duel", `first = first or fight
		local copy = first:after("BL")
		assert(copy.round <= 2 and #copy.history < 8)`)
	for seed := range uint64(5) {
		b.fight(t, b.everyone(), seed)
	}
}

func TestOddsAreNumbersThatAddUp(t *testing.T) {
	for _, game := range games.Names() {
		got := looking(t, game, `for _, option in ipairs(fight.details) do
			local odds = fight:odds(option)
			if odds then
				local total = 0
				for _, outcome in ipairs(odds.outcomes) do total = total + outcome.p end
				assert(math.abs(total - 1) < 1e-9 and odds.forecasts[1].move == odds.move)
				print("rolled")
			end
		end`).output(t)
		if got == "" {
			t.Errorf("no move of %s has odds", game)
		}
	}
	got := looking(t, "duel", `print(#fight:odds("HS vs BL").forecasts)`).output(t)
	if got != "1" {
		t.Errorf("a whole round has %s forecasts", got)
	}
}

func TestRatingsAreTheCoachs(t *testing.T) {
	const show = `for _, r in ipairs(fight:rate()) do print(r.move, ("%.4f %.4f"):format(r.win, r.often)) end`
	b := looking(t, "duel", show)
	counsel, _ := coach.Coach{}.Hint(context.Background(), coach.Setting{}, b.Position, 0)
	var want []string
	for _, a := range counsel.Choices {
		want = append(want, fmt.Sprintf("%s\t%.4f %.4f", a.Text, a.Win, a.Often))
	}
	if got := b.output(t); got != strings.Join(want, "\n") {
		t.Errorf("got\n%s\nwant %q", got, want)
	}
	for _, game := range []string{"shonen", "brawl"} {
		b = looking(t, game, show+` return fight:rate()[1].move`)
		if first := b.output(t); first == "" || first != b.output(t) {
			t.Errorf("the ratings of %s are empty or do not repeat: %s", game, first)
		}
	}
}

func TestRulesHaveEveryHouseRuleInForce(t *testing.T) {
	for _, name := range games.Names() {
		game, _ := games.Find(name)
		for _, rule := range game.HouseRules {
			values := rule.Values
			if values == nil {
				values = []string{fmt.Sprint(rule.Min), fmt.Sprint(rule.Max)}
			}
			for _, value := range values {
				var host Host
				host.start()
				p := game.Start(engine.Rules{rule.Key: value}, func(string) string { return "" })
				got, _ := (&object{host: &host, fields: houseRules(p)}).Field(rule.Key)
				if got.String() != value {
					t.Errorf("%s with %s=%s shows %v", name, rule.Key, value, got)
				}
			}
		}
	}
	got := looking(t, "duel", `print(fight.rules.knockdown + 1, fight.rules["block-tie"], fight.rules.rounds)`).output(t)
	if got != "11\tblocker\tnil" {
		t.Errorf("the defaults are %q", got)
	}
}

func TestLookingAheadFailsClearly(t *testing.T) {
	for _, c := range []struct{ game, body, want string }{
		{"duel", `fight:after("XX")`, `fight:after: "XX" is not legal for P1`},
		{"shonen", `fight:odds("Nope")`, `fight:odds: "Nope" is not legal for A`},
		{"duel", `fight:after()`, "got nil, want a move"},
		{"duel", `fight:after("# x")`, "is not legal"},
		{"duel", `fight:odds(" ")`, "is not legal"},
		{"duel", `fight:after("gm end")`, "is not legal"},
		{"duel", `fight.after("HS")`, "with a colon"},
		{"duel", `while true do fight = fight:after("HS") end`, "the fight is over"},
	} {
		if _, err := looking(t, c.game, c.body).choose(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", c.body, err, c.want)
		}
	}
}

func TestLookingAheadIsPaidFor(t *testing.T) {
	const spendMost = "for i = 1, 19000 do local choice = fight.expert end "
	for _, call := range []string{"fight.after, fight, fight.default", "fight.odds, fight, fight.default", "fight.rate, fight"} {
		b := looking(t, "shonen", spendMost+"for i = 1, 2000 do pcall("+call+") end")
		_, err := b.choose()
		if err == nil || !strings.Contains(err.Error(), "past the budget of 10 million instructions") {
			t.Errorf("%s gives %v", call, err)
		}
	}
}

func TestLookingAheadCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	b := looking(t, "brawl", `print("now") fight:rate() print("too late")`)
	b.Context = ctx
	b.host.Print = func(_, text string) {
		b.printed = append(b.printed, text)
		cancel()
	}
	if _, err := b.choose(); err == nil || len(b.printed) != 1 {
		t.Errorf("got %v after %q", err, b.printed)
	}
}

func TestADriverGetsNewDiceForEachLookAtOnePosition(t *testing.T) {
	_, printed, err := evalDriver(`for i = 1, 12 do
		local history = fight:after("HS").history
		print(history[#history].text)
		bout.play("# nothing")
	end`)
	lines := slices.Compact(strings.Split(strings.TrimSpace(printed), "\n"))
	if err != nil || len(lines) < 4 {
		t.Errorf("got %q, %v", printed, err)
	}
}

func TestTheTacticianFindsSaferMovesWithinItsBudget(t *testing.T) {
	b := benchOf(t, "brawl", "", "tactician")
	b.start = b.Game.Start(nil, func(string) string { return "" })
	line, _ := notation.Parse("define goon ogre hp=9 power=2d8; hero A dragon; goon ogre x3; goon puncher x3; gm set A hp=4")
	if err := new(engine.Hand).Play(b.start, line.Clauses); err != nil {
		t.Fatal(err)
	}
	players := append(b.everyone()[:1], slices.Repeat([]engine.Player{engine.Default{}}, b.start.Seats()-1)...)
	for seed := range uint64(30) {
		b.fight(t, players, seed)
		if len(b.Said) > 0 {
			return
		}
	}
	t.Error("it never found a safer move")
}
