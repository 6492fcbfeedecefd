package directing

import (
	"strings"
	"testing"

	"github.com/bout/bout/replays"
)

func TestAnEarlierFightKeepsItsDirector(t *testing.T) {
	for _, director := range []string{"", "siege", "siege:name=Big Boss", `my "old" 3=waves.lua`} {
		r, err := replays.NewReader("record", strings.NewReader("P1 resign\nfight\nP1 resign\nfight\n")).Pick(1)
		if err != nil {
			t.Fatal(err)
		}
		lines := r.Root.End().Path()
		r.SetTag(Tag, director)
		r.SetTag(PastTag, PastAfter(r, lines[1], "second"))
		r.SetTag(Tag, "second")
		r.SetTag(PastTag, PastAfter(r, lines[3], "third"))
		first, _ := PastAt(r, lines[0])
		second, _ := PastAt(r, lines[2])
		if _, isPast := PastAt(r, lines[3]); first != director || second != "second" || isPast {
			t.Errorf("got %q and %q from the tag %s, want %q and second", first, second, r.Tag(PastTag), director)
		}
	}
}
