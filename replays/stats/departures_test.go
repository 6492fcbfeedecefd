package stats

import "testing"

func TestOnlyClearDeparturesAreNamed(t *testing.T) {
	h := Habits{Cards: []string{"Strike", "Block", "Dodge"}, Dice: []Habit{
		{Rounds: 20, Played: []int{13, 7, 0}, Best: []float64{0.5, 0.5, 0}}, // chance
		{Rounds: 20, Played: []int{1, 0, 19}, Best: []float64{0, 0, 1}},     // one slip
		{Rounds: 5, Played: []int{5, 0, 0}, Best: []float64{0, 0, 1}},       // too few
		{Rounds: 10, Played: []int{6, 4, 0}, Best: []float64{0, 0, 1}},
	}}
	got := h.Departures()
	if len(got) != 1 || got[0].Rounds != 10 || got[0].Card != 2 {
		t.Errorf("got %+v, want only the Dodge that was left out in 10 rounds", got)
	}
}
