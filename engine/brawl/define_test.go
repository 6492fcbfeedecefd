package brawl

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/enginetest"
)

func TestTheLimitOnDefinitionsIsForEachSort(t *testing.T) {
	table := enginetest.Play(t, Game(), "", "")
	builtIn := table.Position.(*state).content
	for _, sort := range []struct {
		line    string
		builtIn int
	}{
		{"define goon g%dx hp=1 power=d4", len(builtIn.goons)},
		{"define weapon w%dx die=d6", len(builtIn.weapons)},
		{"define class k%dx hp=9 fury=2 clarity=1", len(builtIn.classes)},
		{"define combo c%dx run=3 damage=2", len(builtIn.combos)},
	} {
		for i := sort.builtIn; i < ability.MostDefined; i++ {
			if err := table.Try(fmt.Sprintf(sort.line, i)); err != nil {
				t.Fatal(err)
			}
		}
		err := table.Try(fmt.Sprintf(sort.line, ability.MostDefined))
		if err == nil || !strings.Contains(err.Error(), "at most 250 definitions of one sort") {
			t.Errorf("%q past the limit gives %v", sort.line, err)
		}
	}
}

func TestDefinitionsThatStoredRecordsMayHold(t *testing.T) {
	for line, opens := range map[string]bool{
		"define class monk like=dragon hp=+12 fury=3 clarity=3": true,
		"define class monk like=dragon hp=+12":                  false,
		"define class monk hp=9 fury=3 clarity=0 rage=none":     true,
		"define goon imp hp=2 power=d4 drops=none":              true,
		"define combo jab run=2 damage=1 class=none":            true,
	} {
		if _, err := perform(play(t, ""), prompt(0, false), line); (err == nil) != opens {
			t.Errorf("%q gives %v", line, err)
		}
	}
}
