package duel

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/notation"
)

func TestCardKeys(t *testing.T) {
	const super = "define ability focus on=block charge=+1\ndefine card BL abilities=focus\ndefine card SP uses=0 costs=1\n"
	enginetest.Run(t, Game(), "define card SP attack own=1 bonus=+2 uses=1", []enginetest.Case{
		{Name: "a bonus compares", Lines: "SP (3) vs FS (4)", Want: "P1.die=10 P1.uses_left={SP:0} P2.uses_left={SP:1}", Told: "5 (rolls 3, plus 2)"},
		{Name: "a bonus knocks down", Lines: "SP (8) vs FS (4)", Want: "winner=P1"},
		{Name: "a bonus meets needs", Lines: "define card DG bonus=+1\nFS (8) vs DG (2)", Want: "P1.die=6"},
		{Name: "a bonus on a second roll", Lines: "SP (2) (3) vs TH (4) (4)", Want: "P1.die=10"},
		{Name: "used up", Lines: "SP (3) vs FS (4)", Then: "SP (3) vs FS (4)", Because: "P1 has used up SP"},
		{Name: "uses come back", Lines: "SP (8) vs FS (4)\nfight", Want: "P1.uses_left={SP:1}"},
		{Name: "uncharged", Lines: super, Then: "SP (3) vs FS (4)", Because: "SP costs 1 charge, and P1 has 0"},
		{Name: "charge stops", Lines: super + "BL (8) vs FS (1,1)\nBL (8) vs FS (1,1)", Want: "P1.charge=1 P2.charge=0"},
		{Name: "charge is spent", Lines: super + "gm set P1 charge=1\nSP (1) vs FS (8)", Want: "P1.charge=0"},
	})
}

func TestDecks(t *testing.T) {
	const setup = "define card SP attack uses=1\ndefine deck boxer cards=FS,heavy,BL,SP"
	var thirty strings.Builder
	for i := 7; i <= maxCards; i++ {
		fmt.Fprintf(&thirty, "define card C%d attack\n", i)
	}
	enginetest.Run(t, Game(), setup, []enginetest.Case{
		{Name: "dealt", Lines: "deck P1 boxer\nBL vs DG", Want: "P1.deck=boxer", Then: "DG vs BL", Because: "not in P1's deck"},
		{Name: "it stays", Lines: "deck P1 boxer\ngm end P1\nfight", Want: "P1.deck=boxer P2.deck=absent"},
		{Name: "none", Lines: "deck P1 boxer\ndeck P1 none\nDG vs BL", Want: "P1.deck=absent"},
		{Name: "revised", Lines: "deck P1 boxer\ndefine deck boxer cards=DG\nDG vs BL", Want: "P1.last=DG"},
		{Name: "too late", Lines: "BL vs BL", Then: "deck P1 boxer", Because: "has begun"},
		{Name: "misspelt", Then: "deck P1 boxr", Because: "boxer"},
		{Name: "no free card", Then: "define deck bomb cards=SP", Because: "no uses= and no costs="},
		{Name: "no free card left", Lines: "define deck one cards=FS", Then: "define card FS uses=1", Because: "deck one needs"},
		{Name: "thirty cards", Lines: thirty.String(), Then: "define card XX attack", Because: "at most 30"},
		{Name: "the thirtieth plays", Lines: thirty.String() + "define deck last cards=C30\ndeck P2 last\nFS (1) vs C30 (2)",
			Want: "P2.last=C30"},
		{Name: "eleven in a deck", Lines: thirty.String(), Then: "define deck big cards=FS,HS,DG,TH,BL,SP,C7,C8,C9,C10,C11",
			Because: "at most 10"},
		{Name: "for decks only", Lines: "define card XX attack uses=9", Told: "for decks only", Then: "XX vs FS",
			Because: "needs a deck"},
		{Name: "too large", Lines: "define card XX attack uses=9\ndefine deck big cards=FS,XX\ndeck P1 big", Then: "deck P2 big",
			Because: "more than 64"},
		{Name: "cards of those names", Lines: "define card deck defense\ndefine card goal defense\ndeck vs goal\ngoal P1 rounds=2",
			Want: "P1.last=DECK P2.last=GOAL"},
		{Name: "players of those names", Lines: "gm set P1 name=deck\ngm set P2 name=goal\ndeck P1 boxer\ngoal DG vs deck BL",
			Want: "P1.last=BL P1.deck=boxer"},
	})
}

func TestAbilities(t *testing.T) {
	holding := func(ability string) string {
		return "define ability trick " + ability + "\ndefine deck own cards=FS,HS,BL,DG,SP abilities=trick\ndeck P1 own\n"
	}
	const setup = "define card SP attack costs=3\ndefine ability venom on=play bonus=-1\n" +
		"define status poisoned rounds=2 abilities=venom"
	const hit = "FS (5) vs FS (1)\n"
	const idle = "BL vs BL\n"
	enginetest.Run(t, Game(), setup, []enginetest.Case{
		{Name: "hit", Lines: holding("on=hit other=-1") + hit, Want: "P1.die=10 P2.die=6", Told: "trick: shrinks the other die"},
		{Name: "block", Lines: holding("on=block own=+1") + "BL (8) vs FS (1,1)", Want: "P1.die=12"},
		{Name: "struck", Lines: holding("on=struck charge=+2") + "FS (1) vs FS (5)", Want: "P1.charge=2"},
		{Name: "a trade", Lines: holding("on=struck charge=+2") + "FS (5) vs FS (5)", Want: "P1.charge=2"},
		{Name: "stopped", Lines: holding("on=stopped own=+1") + "FS (1) vs DG (5)", Want: "P1.die=8 P2.die=6"},
		{Name: "turn", Lines: holding("on=turn charge=+1") + idle + hit, Want: "P1.charge=2"},
		{Name: "drain", Lines: holding("on=hit drain=2") + "gm set P2 charge=1\n" + hit, Want: "P2.charge=0"},
		{Name: "once", Lines: holding("on=turn once own=+1") + idle + idle, Want: "P1.die=10"},
		{Name: "once waits for a roll", Lines: holding("on=play once bonus=+5") + idle + hit, Want: "winner=P1"},
		{Name: "if", Lines: holding("on=hit if=evens charge=+1") + hit + "FS (4) vs FS (1)", Want: "P1.charge=1"},
		{Name: "after", Lines: holding("on=play after=Block bonus=+5") + idle + hit, Want: "winner=P1"},
		{Name: "not after", Lines: holding("on=play after=DG bonus=+5") + idle + hit, Want: "over=false"},
		{Name: "inflict", Lines: holding("on=hit inflict=poisoned") + hit + idle + "HS (1,1) vs FS (3)",
			Want: "P2.statuses=[]", Told: "P2 Fast 2 (rolls 3, minus 1)"},
		{Name: "gain", Lines: holding("on=hit gain=poisoned") + hit, Want: "P1.statuses=[{name:poisoned,rounds:2}]"},
		{Name: "cure", Lines: holding("on=hit cure=poisoned") + "gm status P1 poisoned\n" + hit, Want: "P1.statuses=[]"},
		{Name: "while", Lines: holding("on=turn while=poisoned charge=+1") + "gm status P1 poisoned\n" + idle + idle + idle,
			Want: "P1.charge=2"},
		{Name: "in use", Lines: idle, Then: "define ability venom bonus=-2", Because: "is using"},
		{Name: "a wrong event", Then: "define ability odd on=hit bonus=+1", Because: "bonus goes with on=play"},
	})
}

func TestStatusesAndGoals(t *testing.T) {
	const idle = "\nBL vs BL"
	enginetest.Run(t, Game(), "", []enginetest.Case{
		{Name: "a word runs out", Lines: "gm status P1 prone rounds=2" + idle + idle, Told: "P1 is no longer prone"},
		{Name: "a word stays", Lines: "gm status P1 prone\ngm end\nfight", Want: "P1.statuses=[{name:prone,rounds:null}]"},
		{Name: "off", Lines: "gm status P1 prone\ngm status P1 prone off", Want: "P1.statuses=[]"},
		{Name: "too long to solve", Lines: "define ability up on=turn own=+1\ndefine status big abilities=up",
			Then: "gm status P1 big rounds=100", Because: "too large to solve"},
		{Name: "holding out", Lines: "goal P2 rounds=2" + idle + idle, Want: "winner=P2", Told: "time is up"},
		{Name: "a knockdown first", Rules: "start=d10", Lines: "goal P2 rounds=1\nFS (10) vs FS (1)", Want: "winner=P1"},
		{Name: "a draw first", Rules: "rounds=1", Lines: "goal P2 rounds=2" + idle, Want: "over=true winner=null"},
		{Name: "for one fight", Lines: "goal P2 rounds=1" + idle + "\nfight" + idle, Want: "over=false goals=[]"},
		{Name: "nobody to fell", Then: "goal P1 fell=P2", Because: "rounds=N"},
	})
}

const characters = `define card JB attack
define ability chain on=play after=JB bonus=+2
define status hot rounds=1 abilities=chain
define ability warm on=hit once gain=hot charge=+1
define card FS abilities=warm
define card SP attack costs=1 uses=1 abilities=chain
define deck boxer cards=SP,FS,JB abilities=warm
define deck wall cards=BL`

func TestStatementsRebuildCharacters(t *testing.T) {
	want := enginetest.Play(t, Game(), "", characters).Position
	var statements []string
	for _, definition := range want.Definitions() {
		statements = append(statements, notation.Print(definition.Statement))
	}
	got := enginetest.Play(t, Game(), "", strings.Join(statements, "\n")).Position
	if !reflect.DeepEqual(got.Definitions(), want.Definitions()) || !bytes.Equal(got.Key(nil), want.Key(nil)) {
		t.Errorf("these define something else:\n%s", strings.Join(statements, "\n"))
	}
}

func TestWaitingCardShowsNowhere(t *testing.T) {
	start := enginetest.Play(t, Game(), "", characters+"\ndeck P2 wall\ndeck P1 boxer\ngm set P1 charge=1").Position
	var views []engine.View
	for _, a := range start.Legal(0, nil) {
		p := start.CopyTo(nil)
		p.Apply(a, nil)
		views = append(views, p.View())
		if !reflect.DeepEqual(p.View(), views[0]) || p.Question() != start.Question() {
			t.Errorf("%s shows before it is revealed", p.Label(a))
		}
	}
}

func TestMenuSaysWhyNot(t *testing.T) {
	menu := enginetest.Play(t, Game(), "", characters+"\ndeck P2 wall\ndeck P1 boxer").Position.Menu(0, engine.Lists{})
	if len(menu.Forms) != 2 || len(menu.Refused) != 1 || !strings.Contains(menu.Refused[0].Reason, "costs 1 charge") {
		t.Errorf("got %+v", menu)
	}
}
