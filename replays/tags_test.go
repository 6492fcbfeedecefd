package replays

import "testing"

func TestSeatTagsComeFromTheGames(t *testing.T) {
	if got := TagKey("p2"); got != "P2" {
		t.Errorf("got the key %q, want P2", got)
	}
	if len(knownTags) > maxKnownTags {
		t.Errorf("there are %d known tags: raise maxKnownTags", len(knownTags))
	}
}
