package report

import "testing"

func TestIsDice(t *testing.T) {
	for _, text := range []string{"d%", "2d%", "4dF", "dF", "3d6!", "2x2d6", "d 6", "2d6 for the door", "[[2d6]]"} {
		if !IsDice(text) {
			t.Errorf("%q is taken for a move", text)
		}
	}
	for _, text := range []string{"dg vs bl", "d8 HS vs d6 FS", "Df Jab", "hit @cutter 2d6"} {
		if IsDice(text) {
			t.Errorf("%q is taken for dice", text)
		}
	}
}
