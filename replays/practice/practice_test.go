package practice

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

const smallBrawl = "[Game \"brawl\"]\nhero Guy dragon\ngoon puncher x2\n"

func fightOf(t *testing.T, text, goons string) Fight {
	t.Helper()
	r := parse(t, text)
	fight := Fight{Record: r, Start: r.Root.End()}
	if goons != "" {
		script, err := scripts.ReadFrom("bot.lua", strings.NewReader(goons))
		if err != nil {
			t.Fatal(err)
		}
		fight.Roles = []scripts.Role{{Name: "goons", Script: script}}
	}
	return fight
}

func TestTheTextTellsScenariosApart(t *testing.T) {
	const idle = "function choose() end"
	withParameter := fightOf(t, smallBrawl, idle)
	withParameter.Roles[0].Script, _ = withParameter.Roles[0].Script.WithParameters("bank=2")
	directed := fightOf(t, smallBrawl, "function direct() end")
	directed.Director = directed.Roles[0].Script
	seen := map[string]int{}
	for i, fight := range []Fight{
		fightOf(t, smallBrawl, ""),
		fightOf(t, smallBrawl+"goon cutter\n", ""),
		fightOf(t, smallBrawl, idle),
		fightOf(t, smallBrawl, "function direct() end"),
		withParameter,
		directed,
	} {
		text := fight.Scenario().Text
		if earlier, isSeen := seen[text]; isSeen {
			t.Errorf("fights %d and %d have the text %q", earlier, i, text)
		}
		seen[text] = i
	}
	seated := fightOf(t, smallBrawl, "")
	script, _ := scripts.Find("expert")
	seated.Roles = []scripts.Role{{Name: "Guy", Script: script}}
	if _, isSeen := seen[seated.Scenario().Text]; !isSeen {
		t.Error("a seat of the expert's is told from an empty one")
	}
}

func TestPracticeOutlivesItsScripts(t *testing.T) {
	for _, source := range []string{
		`function choose() error("no") end function direct() error("no") end`,
		`function choose() return "nonsense" end function direct() return "nonsense" end`,
		`function choose(me, fight) return fight.expert end function direct() end`,
	} {
		fight := fightOf(t, smallBrawl, source)
		fight.Director = fight.Roles[0].Script
		if _, err := expert.Learn(t.Context(), fight.Scenario(), expert.Options{Work: 0.01}); err != nil {
			t.Errorf("%s: %v", source, err)
		}
	}
}

func TestAnInterruptedTutorTriesAgain(t *testing.T) {
	tutor := &Tutor{Fight: fightOf(t, smallBrawl, ""), Options: expert.Options{Work: 0.01}}
	start := tutor.Record.Final()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := tutor.Skill(ctx, start, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the interruption", err)
	}
	if skill, err := tutor.Skill(t.Context(), start, nil); err != nil || skill.Learned == nil {
		t.Errorf("got %v and %v", skill, err)
	}
}

func TestTheOpeningComesAfterTheSetUp(t *testing.T) {
	r := parse(t, "[Game \"shonen\"]\nfighter Mei Jab=atk2\nfighter Oni Club=atk1\nMei pass\nOni pass\n")
	want := r.Root.Next().Next()
	for line := want; line != nil; line = line.Next() {
		if got := Opening(r, line); got != want {
			t.Errorf("after %q: got %q", line.Text, got.Text)
		}
	}
}

func parse(t *testing.T, text string) *replays.Record {
	t.Helper()
	r, err := replays.NewReader("test", strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return r
}
