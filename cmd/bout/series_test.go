package main

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
)

func TestMatchesFollowTheBinomialFormula(t *testing.T) {
	s := stage{t: t, folder: t.TempDir()}
	share := func(flags string) float64 {
		var result struct{ Wins struct{ P1, P2 float64 } }
		out := s.run("", "sim duel --npc P1=random --npc P2=default -n 20000 --seed 1 --json "+flags)
		if err := json.Unmarshal([]byte(out), &result); err != nil {
			t.Fatal(err)
		}
		return result.Wins.P1 / (result.Wins.P1 + result.Wins.P2)
	}
	p := share("")
	if got, want := share("--best-of 3"), p*p*(3-2*p); math.Abs(got-want) > 0.015 {
		t.Errorf("a share of %.3f in fights gives %.3f in matches, want %.3f", p, got, want)
	}
}

func TestMemoryLastsThroughAMatchWithAnyWorkers(t *testing.T) {
	s := stage{t: t, folder: t.TempDir()}
	s.write("count.lua", `function start(me) me.memory.n = (me.memory.n or 0) + 1; say("fight " .. me.memory.n) end`)
	const command = "sim duel --npc P1=count.lua --best-of 3 -n 30 --seed 1 "
	s.run("", command+"--workers 1 --save one.bout")
	s.run("", command+"--workers 4 --save four.bout")
	saved := s.read("one.bout")
	if saved != s.read("four.bout") {
		t.Error("the matches depend on the number of workers")
	}
	s.wantCount(saved, "fight 1", 30)
	s.wantCount(saved, "fight 2", 30)
	s.wantCount(saved, `[BestOf "3"]`, 30)
	s.run("", "check one.bout")
}

func TestATournamentSavesEveryFight(t *testing.T) {
	for _, c := range []struct{ name, arguments, script, tag string }{
		{"always failing", "duel", `function choose() error("no") end`, `[P1 "bad.lua"]`},
		{"in matches", "duel --best-of 3", `function choose() error("no") end`, `[P1 "bad.lua"]`},
		{"failing at the end", "duel", `function event(me, fight, e) assert(e.kind ~= "over") end`, `[P2 "bad.lua"]`},
		{"of teams", "hallway", `function choose() error("no") end`, `[Entrants "heroes=bad.lua goons=random"]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := stage{t: t, folder: t.TempDir()}
			s.write("bad.lua", c.script)
			out, err := s.try("", "tournament "+c.arguments+" bad.lua random -n 6 --seed 1 --save all.bout")
			if err == nil || !strings.Contains(out, "bad.lua forfeits") {
				t.Fatalf("want forfeits, got %v and\n%s", err, out)
			}
			s.wantCount(s.read("all.bout"), "[Game ", 12)
			s.wantCount(s.read("all.bout"), c.tag, 6)
			s.run("", "check all.bout")
		})
	}
}

func TestEveryViewNamesTheWinnerOfTheSeries(t *testing.T) {
	s := stage{t: t, folder: t.TempDir()}
	s.write("a.bout", "[P1 \"Ann\"]\n[P2 \"Bob\"]\nP1 HS d8 (4,1) vs P2 FS d8 (7)\n"+
		"P2 resign\nfight\nP2 resign\nfight\nP1 resign\n")
	views := []string{"replay", "review", "export --to md", "export --to md --story", "export --to html"}
	for _, command := range views {
		if out := s.run("", command+" a.bout"); !strings.Contains(out, "The series goes to Ann: Ann 2-1 Bob.") {
			t.Errorf("%s gives\n%s", command, out)
		}
	}
	s.wantCount(s.run("", "export a.bout --to json"), `"Ann 2-1 Bob"`, 1)
}

func TestASideResignsOnlyForItself(t *testing.T) {
	s := stage{t: t, folder: t.TempDir()}
	requests := `{"as":"P1","line":"P2 resign"}
{"as":"P1","line":"resign P2"}
{"as":"P2","line":"HS"}
{"as":"P1","line":"resign"}
`
	out := s.run(requests, "play duel --json --no-record")
	s.wantCount(out, `"message":"P1 may resign only for itself"`, 2)
	s.wantCount(out, `"moves":["1. P1 resign"]`, 1)
}
