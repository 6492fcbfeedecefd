package report

import (
	"strings"
	"testing"

	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/stats"
)

func TestAWideTableIsSplitByColumns(t *testing.T) {
	rows := [][]string{
		{"", "heroes win", "95% interval", "rounds", "escalations", "against the first"},
		{"Oni.npc=rival", "80.00%", "65.24 to 89.50", "3.80", "1.73", ""},
		{"Oni.npc=survivor", "70.00%", "54.57 to 81.93", "4.60", "2.67", "-10.0 ± 18.5: within the noise"},
	}
	for columns, want := range map[string]string{
		"80": `
                  heroes win    95% interval  rounds  escalations
Oni.npc=rival         80.00%  65.24 to 89.50    3.80         1.73
Oni.npc=survivor      70.00%  54.57 to 81.93    4.60         2.67

                  against the first
Oni.npc=survivor  -10.0 ± 18.5: within the noise
`,
		"60": `
                  heroes win    95% interval  rounds
Oni.npc=rival         80.00%  65.24 to 89.50    3.80
Oni.npc=survivor      70.00%  54.57 to 81.93    4.60

                  escalations  against the first
Oni.npc=rival            1.73
Oni.npc=survivor         2.67  -10.0 ± 18.5: within the
                               noise
`,
	} {
		t.Setenv("COLUMNS", columns)
		var out strings.Builder
		s := screen.New(&out)
		showWideTable(s, rows)
		s.Flush()
		if "\n"+out.String() != want {
			t.Errorf("at %s columns got\n%s\nwant%s", columns, &out, want)
		}
	}
}

func TestStatsWritesAMarginAsOtherReportsDo(t *testing.T) {
	if got := pointsText(stats.Estimate{Value: 0.034, Error: 0.012}); got != "3.4 ± 1.2 points" {
		t.Errorf("got %q", got)
	}
}
