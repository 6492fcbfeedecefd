package report

import "testing"

func TestANearCertaintyIsNotRoundedToOne(t *testing.T) {
	for decimals, want := range []string{">99%", ">99.9%", ">99.99%"} {
		if got := percent(0.999999, decimals); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
