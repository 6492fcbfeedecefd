package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

const (
	alley    = "[Game \"brawl\"]\nhero Guy dragon\ngoon puncher\n"
	twoWaves = `local wave = 0
function direct(fight)
  if fight.winner == "heroes" and wave < 2 then
    wave = wave + 1
    return "narrate Wave " .. wave .. "\ngoon clubber x" .. wave
  end
end`
)

// A stage is a folder with the scenario alley.bout and the director d.lua.
type stage struct {
	t      *testing.T
	folder string
}

func newStage(t *testing.T, director string) stage {
	s := stage{t: t, folder: t.TempDir()}
	s.write("alley.bout", alley)
	s.write("d.lua", director)
	return s
}

func (s stage) write(name, text string) {
	if err := os.WriteFile(filepath.Join(s.folder, name), []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

func (s stage) read(name string) string {
	text, err := os.ReadFile(filepath.Join(s.folder, name))
	if err != nil {
		s.t.Fatal(err)
	}
	return string(text)
}

func (s stage) try(input, command string) (string, error) {
	c := bout(s.folder, strings.Fields(command)...)
	c.Stdin = strings.NewReader(input)
	out, err := c.CombinedOutput()
	return string(out), err
}

func (s stage) run(input, command string) string {
	s.t.Helper()
	out, err := s.try(input, command)
	if err != nil {
		s.t.Fatalf("bout %s: %v\n%s", command, err, out)
	}
	return out
}

func (s stage) wantCount(text, part string, want int) {
	s.t.Helper()
	if got := strings.Count(text, part); got != want {
		s.t.Errorf("got %q %d times, want %d, in:\n%s", part, got, want, text)
	}
}

func TestEachWaveComesOnce(t *testing.T) {
	slow.Test(t)
	const rout = "gm remove goons\n"
	for name, sittings := range map[string][]string{
		"straight":         {rout + rout + rout},
		"undo and redo":    {rout + "undo\n" + rout + rout + "undo\nredo\n" + rout},
		"resume":           {rout, rout, rout},
		"undo of old move": {rout + rout, "undo\n" + rout + rout},
		"fix":              {"hit @Puncher1 2d6 (6,6)\nland\nfix 1 (5,5)\n" + rout + rout},
		"same move again":  {rout + "goto 0\n" + rout + rout + rout},
		"implied landing":  {"hit @Puncher1 2d6 (6,6)\nhit @Clubber1 2d6 (6,6)\nland\n" + rout},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, twoWaves)
			out := s.run(sittings[0], "play alley.bout --director d.lua --record r.bout")
			for _, input := range sittings[1:] {
				out += s.run(input, "play r.bout --director d.lua")
			}
			record := s.read("r.bout")
			s.wantCount(record, "gm resume", 2)
			s.wantCount(record, "Wave 1", 1)
			s.wantCount(record, "Wave 2", 1)
			s.wantCount(record, `[Result "heroes"]`, 1)
			s.wantCount(out, "Victory for", 1)
			s.wantCount(s.run("", "replay r.bout"), "Victory for", 1)
		})
	}
}

func TestASimulationIsDirectedAndItsNewcomersHaveScripts(t *testing.T) {
	s := newStage(t, "")
	s.write("g.lua", `function start(me) say("here") end function choose() end`)
	s.write("alley.bout", "[Game \"shonen\"]\nfighter A Jab=atk6\nfighter B team=foes toughness=1 limit=0 Jab=atk1\n")
	s.write("d.lua", `function direct(fight)
  if fight.over and not came then came = true return "fighter C team=foes Jab=atk4" end
end`)
	s.run("", "sim alley.bout --players default --director d.lua --npc foes=g.lua -n 5 --seed 1 --save all.bout")
	records := s.read("all.bout")
	s.wantCount(records, "gm resume; fighter C", 5)
	s.wantCount(records, `C: "here"`, 5)
	s.wantCount(s.run("", "check all.bout"), "ok, 5 records", 1)
}

func TestAPipedRecordIsNotDirectedAgain(t *testing.T) {
	s := newStage(t, twoWaves)
	s.run("", "sim alley.bout --director d.lua -n 1 --seed 1 --save one.bout")
	s.run(s.read("one.bout"), "play --director d.lua --record copy.bout")
	s.wantCount(s.read("copy.bout"), "gm resume", 2)
}

func TestADirectorsFailureIsAScriptsFailure(t *testing.T) {
	slow.Test(t)
	for body, want := range map[string]string{
		`return "goon dragon"`:             `goon dragon", which is not legal`,
		`return "fight"`:                   "a director gives only set-up",
		`return 5`:                         "want notation as text",
		`while true do end`:                "budget",
		`return string.rep("# la\n", 200)`: "budget of 100 lines",
	} {
		s := newStage(t, "function direct(fight) "+body+" end")
		for _, command := range []string{"play", "sim -n 1"} {
			out, err := s.try("gm set Guy hp=9\n", command+" alley.bout --director d.lua --seed 1")
			if err == nil || !strings.Contains(out, want) {
				t.Errorf("%s with %s gives %v, want %q in:\n%s", command, body, err, want, out)
			}
		}
	}
}

func TestTheBundledEncountersDirectThemselves(t *testing.T) {
	s := newStage(t, "")
	s.run("", "play waves --npc heroes=expert --seed 1 --record waves-1.bout")
	record := s.read("waves-1.bout")
	s.wantCount(record, ". gm resume", 2)
	s.wantCount(record, ". gm set Foreman1", 1)
	s.run(record, "play --record copy.bout")
	s.wantCount(s.read("copy.bout"), ". gm ", 3)

	s.run("", "sim holdout -n 1 --seed 1 --save held.bout")
	s.wantCount(s.read("held.bout"), "== Round 5 of 5 ==", 1)
	s.wantCount(s.read("held.bout"), ". gm end heroes", 1)
}

func TestAnEmbeddedDirectorGoesOnWithoutItsFile(t *testing.T) {
	s := newStage(t, twoWaves)
	s.run("gm remove goons\nembed\n", "play alley.bout --director d.lua --record r.bout")
	s.write("d.lua", "")
	s.wantCount(s.run("gm remove goons\n", "play r.bout"), "GM: Wave 2", 1)
}
