package repl

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func BenchmarkCompleteInACrowd(b *testing.B) {
	for _, fighters := range []int{25, 250} {
		var lines []string
		for i := range fighters {
			lines = append(lines, fmt.Sprintf("fighter F%d team=t%d Jab=atk2 Comet=atk4 Guard=def3", i, i%2))
		}
		s := sitting(b, "shonen", io.Discard, lines...)
		b.Run(fmt.Sprint(fighters), func(b *testing.B) {
			for b.Loop() {
				s.complete("")
				s.complete("F7 Jab ")
			}
		})
	}
}

func TestTabCompletesTheKeysOfADefinition(t *testing.T) {
	s := sitting(t, "brawl", io.Discard, "define status poisoned rounds=2", "hero Guy dragon", "goon puncher x2")
	for text, want := range map[string]string{
		"define sta":                    "status ",
		"define ability fang on=hit on": "on=|once ",
		"define ability fang on=b":      "on=block ",
		"define ability fang inflict=p": "inflict=poisoned ",
		"define goon ogre hp=9 a":       "armor=|abilities=",
		"goal heroes ":                  "fell=|protect=|rounds=",
		"goal heroes fell=Puncher1,Pun": "fell=Puncher1,Puncher1 |fell=Puncher1,Puncher2 ",
		"gm status Guy p":               "poisoned ",
	} {
		if _, got := s.complete(text); strings.Join(got, "|") != want {
			t.Errorf("%q completes to %q, want %q", text, got, want)
		}
	}
}
