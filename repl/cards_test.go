package repl

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestTabOffersDefinedCards(t *testing.T) {
	s := sitting(t, "duel", io.Discard, "define card XX attack")
	for _, typed := range []string{"", "P1 ", "hs vs "} {
		if offered := fmt.Sprint(moveCompleter{s.fight}.nextWords(strings.Fields(typed))); !strings.Contains(offered, "XX") {
			t.Errorf("after %q, Tab offers %s", typed, offered)
		}
	}
}
