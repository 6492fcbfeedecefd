package coach

import (
	"testing"

	"github.com/bout/bout/internal/slow"
)

func TestADeckThatIsOnlyNearlySolvedIsNotCalledExact(t *testing.T) {
	slow.Test(t)
	const deck = "define card Q0 attack own=1 other=3 weak=TH,DG,FS; define card Q1 attack own=0 other=-3; " +
		"define card Q2 defense own=-2 other=-3 needs=5 tie=win; define card Q3 attack own=-2 other=-3 weak=DG,Q0 needs=1"
	counsel, err := Coach{}.Hint(t.Context(), Setting{}, after(t, "duel", "", deck), 0)
	if err != nil || counsel.Exact {
		t.Errorf("got %q and %v, want an approximation", counsel.Basis, err)
	}
}
