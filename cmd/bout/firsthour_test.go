//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestADuelEndsWithItsTurningPoint(t *testing.T) {
	term, _ := atPrompt(t)
	term.press("hs (1,1) vs fs (6)\r", "P2 connects", ready)
	term.press("hs (1,1) vs fs (10)\r", "Victory for P2", "The turning point: P1 Heavy 1 vs P2 Fast 10.", `"review"`, `"fight"`, ready)
	term.leave()
}

func TestTheBoardComesBackAfterATurnover(t *testing.T) {
	term, _ := atPrompt(t)
	term.press("new shonen\r", "Press Enter", ready)
	term.press("\r", "toughness", ready)
	term.press("npc Oni off\r", "A person plays", ready)
	term.press("Kaito Jab (1,1)\r", "may defend", ready)
	term.press("take\r", "cost to beat", ready)
	if drawn := strings.Count(term.text(), "escalations"); drawn != 1 {
		t.Errorf("the board is drawn %d times before a turnover:\n%s", drawn, term.text())
	}
	term.press("pass\r", "Turnover", "escalations", "Oni has the initiative", ready)
	term.press("Oni pass; gm set Oni endurance=0; Kaito Comet (6,6,6,6)\r", "hurts", ready)
	term.press("succumb\r", "Victory for heroes", `"review" tells`, ready)
	term.leave()
}
