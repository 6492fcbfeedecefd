package repl

import (
	"io"
	"slices"
	"testing"
)

func TestTabOffersDefinedCards(t *testing.T) {
	s := sitting(t, "duel", io.Discard, "define card XX attack")
	for _, typed := range []string{"", "P1 ", "hs vs "} {
		if _, offered := s.complete(typed); !slices.Contains(offered, "XX ") {
			t.Errorf("after %q, Tab offers %s", typed, offered)
		}
	}
}
