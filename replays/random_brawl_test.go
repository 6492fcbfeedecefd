package replays

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/internal/slow"
)

const anyCondition = "evens odds pair run half"

const brawlAftereffects = " heal_allies=2 harm=1 harm=4 harm_all=2 summon=imp summon=puncher note=look gain=keen grant=keen cure=sick"

// brawlEvents lists the conditions and effects that each event takes. Those in forHeroes are not for goons.
var brawlEvents = map[string]struct{ conditions, effects, forHeroes string }{
	"always": {"", "", "fury_block fours shift wound_rage"},
	"attack": {"half", "", "damage=+2 damage=-3"},
	"hit":    {anyCondition, brawlAftereffects, "damage=+5 damage=-4 pierce split stun inflict=sick suffer=1 heal=1 fury=2 clarity=1"},
	"fell":   {anyCondition, "heal=3" + brawlAftereffects, "kill fury=9 clarity=9"},
	"strike": {anyCondition, "damage=+2 damage=-9 pierce stun inflict=sick heal=2" + brawlAftereffects, ""},
	"struck": {anyCondition, "damage=+2 damage=-2 payback payback=2 stun inflict=sick heal=1" + brawlAftereffects, "fury=1"},
	"turn":   {"half", "heal=2 suffer=3" + brawlAftereffects, "clarity=2"},
	"block":  {"half", "", "payback payback=3 stun inflict=sick fury=1" + brawlAftereffects},
	"down":   {"", "stun" + brawlAftereffects, ""},
}

func randomBrawlScenario(random *rand.Rand) string {
	lines := []string{
		`[Game "brawl"]`,
		fmt.Sprintf("[Rules %q]", oneOfWords(random, "combos=both combos=roll combos=meter drops=off")),
		"define goon imp hp=2 power=d2",
		"define goon pylon hp=14 power=0",
		"define status keen",
		"define status sick rounds=2",
	}
	abilities := func(events string, forHero bool) string {
		var names []string
		for range 1 + random.IntN(3) {
			name := fmt.Sprintf("gift%d", len(lines))
			on := oneOfWords(random, events)
			effects := brawlEvents[on].effects
			if forHero {
				effects += " " + brawlEvents[on].forHeroes
			}
			effect := oneOfWords(random, effects)
			if on != "always" {
				effect += " " + oneOfWords(random, "once=false once=false once while=keen")
			}
			lines = append(lines, fmt.Sprintf("define ability %s on=%s if=%s %s",
				name, on, oneOfWords(random, "none none none "+brawlEvents[on].conditions), effect))
			names = append(names, name)
		}
		return strings.Join(names, ",")
	}
	const classEvents = "always attack hit hit fell struck turn down block"
	const goonEvents = "fell strike struck turn down"
	setUp := []string{
		"define status keen abilities=" + abilities(classEvents+" strike", true),
		"define status sick abilities=" + abilities("turn struck strike", false),
		"define combo quake kind=2 targets=2 damage=" + oneOfWords(random, "0 3 2d4-1") + " abilities=" + abilities("fell hit", false),
		"define weapon rod like=pipe abilities=" + abilities("hit fell struck turn down", true),
		"define class adept hp=9 fury=4 clarity=2 abilities=" + abilities(classEvents, true),
		"define class adept rage=" + abilities(classEvents, true),
		"define goon brute like=clubber power=3d3 drops=rod abilities=" + abilities(goonEvents, false),
		"define goon sniper like=shotgunner power=d4 abilities=" + abilities(goonEvents, false),
		"define goon imp abilities=" + abilities("fell struck down", false),
		"define prop chest hp=3 drops=" + oneOfWords(random, "rod turkey none random"),
		"define prop cart die=d6",
		"hero Ada adept; goon brute x2; goon sniper; goon imp; goon pylon; prop chest; prop cart; prop bike; prop rod",
	}
	if random.IntN(2) == 0 {
		setUp = append(setUp, "hero Bo "+oneOfWords(random, "adept dragon besties blaze brick"))
	}
	goals := []string{
		"gm status Ada sick", "goal heroes fell=Pylon1,Imp1", "goal goons rounds=2", "goal heroes protect=Pylon1 rounds=3",
		"define class ward hp=9 fury=0 clarity=0; hero Kid ward; goal heroes protect=Kid",
	}
	setUp = append(setUp, goals[random.IntN(len(goals))])
	return strings.Join(append(lines, setUp...), "\n")
}

// An expertPlayer makes the choice of the game's expert, which must be one that can be typed.
type expertPlayer struct {
	t       *testing.T
	chooser *expert.Chooser
}

func (e expertPlayer) Choose(m *engine.Match, seat int) (engine.Action, error) {
	a := e.chooser.Choice(m.Position, seat, m.Chance())
	if _, err := engine.Interpret(m.Position, seat, m.Position.Label(a)); err != nil {
		e.t.Fatalf("the expert's %q is refused: %v", m.Position.Label(a), err)
	}
	return a, nil
}

func TestRandomBrawlAbilitiesReadBack(t *testing.T) {
	slow.Test(t)
	for seed := range uint64(60) {
		r := mustRead(t, randomBrawlScenario(rand.New(rand.NewPCG(seed, 0))))
		game := *r.Game
		game.Cap = 8 // Healers and summoners can hold out for ever.
		m := engine.Match{Game: &game}
		m.Reset(r.Final(), seed, 0, 0)
		player := []engine.Player{checking{t}, checking{t}, expertPlayer{t, expert.Novice(r.Game).NewChooser()}}[seed%3]
		m.Play(slices.Repeat([]engine.Player{player}, m.Position.Seats()))
		r.Transcribe(&m)
		text := mustWrite(t, r)
		read := mustRead(t, text)
		sameEnd := !engine.IsOver(m.Position) || bytes.Equal(read.Final().Key(nil), m.Position.Key(nil))
		if !sameEnd || mustWrite(t, read) != text {
			t.Fatalf("this fight reads back differently:\n%s", text)
		}
	}
}
