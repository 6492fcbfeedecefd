package odds

import (
	"context"
	"reflect"
	"strings"
	"testing"
)

func TestSpellings(t *testing.T) {
	for text, plain := range map[string]string{
		"4d6k3": "4d6kh3", "4d6dl1": "4d6kh3", "4d6d1": "4d6kh3", "4D6 DL": "4d6kh3", "4d6dh1": "4d6kl3",
		"d%": "d100", "2d%+1": "2d100+1", "2 d 6 + 1": "2d6+1",
		"2d6x2": "2d6*2", "2d6 × 2": "2d6*2", "2*2d6": "2d6*2", "2xd6": "d6*2",
		"(d6+1)*2*3": "d6*6+6", "d6+2*3": "d6+6",
		"2d6 for the door": "2d6", "2d6+3 damage": "2d6+3", "2d6 kick": "2d6", "d6 for the keep": "d6",
		"d20 dexterity": "d20", "d6 xp": "d6", "d6>=4 to hit room 3": "d6>=4", "d6 # +1 next time": "d6",
	} {
		got, err := Parse(text)
		want, _ := Parse(plain)
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %+v (%v), want %+v", text, got, err, want)
		}
	}
}

func TestOtherRollersFormsAreRefused(t *testing.T) {
	for _, text := range []string{
		"4dF", "dF", "3d6!", "3d6!>5", "2d6r1", "2d6ro<2", "2d6 r1", "2d6 reroll ones",
		"4d6 drop lowest", "d6/2", "2d6x",
		"d20 with advantage", "2d6 plus 3", "2d6 d8", "2d6 and 1d4", "2d6 fire + 3", "2d6 for the door +1", "2 dice",
	} {
		_, err := Parse(text)
		if err == nil || !strings.Contains(err.Error(), whatDiceCanHave) {
			t.Errorf("%s gives %v, want the list of what dice can have", text, err)
		}
	}
	for text, want := range map[string]string{
		"d6*d6": "only be multiplied by a number", "d6*0": "from 1 up", "6x4d6": "several rolls",
		"d6*1000*1001": "limit of 1000000",
		"2d6dl2":       "cannot drop 2 of 2 dice", "d6*999999+d6": "more values than the limit",
	} {
		e, err := Parse(text)
		if err == nil {
			_, err = e.Distribution()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}

func TestTotals(t *testing.T) {
	e, _ := Parse("3d6dl1*2+1 > 10-d4")
	left, right := e.Totals([][]int{{5, 1, 3}, {4}})
	if left != 17 || right != 6 {
		t.Errorf("got %d and %d, want 17 and 6", left, right)
	}
}

func TestSlowOddsReportProgressAndStop(t *testing.T) {
	for _, text := range []string{"1000d1000 > 5", "100d100kh50 > 5"} {
		ctx, cancel := context.WithCancel(context.Background())
		reports, ended := 0, false
		ctx = WithProgress(ctx, func(done, total int) {
			reports++
			ended = done == total
			cancel()
		})
		e, _ := Parse(text)
		_, err := e.Chance(ctx)
		if err != context.Canceled || !ended || reports > 3 {
			t.Errorf("%s gives %v after %d reports, and the last ended it: %v", text, err, reports, ended)
		}
	}
}
