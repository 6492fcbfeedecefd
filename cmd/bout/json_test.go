package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

const (
	simKeys      = "fights wins draws unfinished mean_rounds seed intervals lengths figures players exact casual"
	shareKeys    = "fights wins unfinished share low high"
	positionKeys = "game over winner round asking fighters"
	tallyKeys    = "fights wins losses draws"
)

// keysAt lists the keys of the objects that a path, such as "fights.sides", leads to. Lists are passed through.
type keysAt map[string]string

// documentedKeys has the keys that the manual promises to programs, by a call that prints them.
var documentedKeys = map[string]keysAt{
	"odds 2d6 --json":      {"": "outcomes mean", "outcomes": "value p"},
	"odds 2d6>7 --json":    {"": "p"},
	"odds HS vs BL --json": {"": "forecasts", "outcomes": "p label over winner dice"},

	"odds --from rivals Comet --json":                 {"outcomes": "hurts"},
	"odds --from rivals Bind --json":                  {"outcomes": "debt"},
	"odds --from fallout.bout fallout --json":         {"outcomes": "band"},
	"odds --from hallway hit @cutter --json":          {"outcomes": "knockouts"},
	"odds --from struck.bout Cutter1 strike --json":   {"outcomes": "damage out"},
	"odds --from hallway Guy check dn=7 prove --json": {"outcomes": "success complication"},

	"solve first-duel --json": {
		"":       "exploitability rounds unfinished",
		"states": "dice win mix",
		"cards":  "card share loss verdict",
	},
	"sim duel -n 4 --json":                       {"": simKeys},
	"sim duel -n 4 --vary knockdown=8,10 --json": {"variants": simKeys + " variant stalls difference"},
	"sim duel -n 20 --seed 1 --vary knockdown=8..10 --target 50 --json": {
		"":      "vary target side verdict trend nearest fights seed players",
		"tried": "value " + shareKeys,
	},
	"sim small.bout -n 2 --builds Mei --players expert --json": {
		"":        "fighter side builds finished fights seed players",
		"ranking": "place build statement present difference " + shareKeys,
	},
	"tournament duel turtle rushdown -n 2 --json": {
		"":          "seed",
		"standings": "script wins losses draws score elo margin unfinished forfeits error against",
	},
	"hint duel --json": {"": "fighter exact past_limit unit basis", "choices": "move win margin often cost"},
	"review first-duel --json": {
		"":       "exact",
		"fights": "sides decisions rolls curve turning_point error exact basis",
	},
	"list --json": {"": "saved examples scenarios scripts"},
	"stats match.bout --player Ann --json": {
		"":                   "fights unfinished",
		"players":            "name " + tallyKeys,
		"games":              "game fights",
		"games.standings":    "name rating error matches matches_won " + tallyKeys,
		"games.head_to_head": "player opponent " + tallyKeys,
		"games.player":       "name form habits",
	},
	"export match.bout --to json": {
		"":                 "game tags result comments",
		"position":         positionKeys,
		"moves":            "number text comments events position",
		"moves.variations": "text intro",
		"scripts":          "name source",
		"series":           "score fights draws best_of over leader winner",
		"series.sides":     "side name wins",
	},
	"export match.bout --all --to json": {"": "record"},

	"replay first-duel --json": {"": positionKeys, "fighters": "name die last"},
	"replay rivals --json": {
		"fighters":       "name team toughness endurance escalations escalated debt out limit dead",
		"fighters.moves": "name kind dice cost",
	},
	"replay vampire --json": {"fighters": "abilities"},
	"replay hive --json": {
		"fighters": "name team hp max_hp out dead kind power armor resilient strikes_all " +
			"class fury rage_dice clarity rage meter weapon uses skills abilities stunned",
	},
	"play duel --dice manual --no-record --json": {
		"":             "id ok moves text",
		"error":        "message column",
		"events":       "kind actor target move amount faces text",
		"position":     positionKeys,
		"waiting":      "name team asking options gm",
		"waiting.dice": "count sides for",
	},
}

// requests is the standard input of every call.
const requests = `{"id": 1, "line": "DG vs BL"}
{"line": "P1 XX"}
{"line": "HS vs BL"}
`

var keyRecords = map[string]string{
	"match.bout": `[Game "duel"]
[P1 "Ann"]
[P2 "Bob"]
[BestOf "3"]
script idle [[
]]
DG vs BL
(
# Or:
BL vs BL
)
P2 resign
fight
P2 resign
`,
	"small.bout":   "[Game \"shonen\"]\nfighter Mei Jab=atk2\nfighter Oni Club=atk1\n",
	"fallout.bout": "[Game \"shonen\"]\nfighter Mei Jab=atk2\nfighter Oni Club=atk1\nMei escalate; gm end\n",
	"struck.bout":  "[Game \"brawl\"]\nhero Guy dragon; goon cutter\nend\n",
}

func TestDocumentedJSONKeysExist(t *testing.T) {
	slow.Test(t)
	folder := t.TempDir()
	for name, text := range keyRecords {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for call, documented := range documentedKeys {
		t.Run(call, func(t *testing.T) {
			found := map[string]bool{}
			for decoder := json.NewDecoder(bytes.NewReader(outputOf(t, folder, call))); decoder.More(); {
				var value any
				if err := decoder.Decode(&value); err != nil {
					t.Fatal(err)
				}
				collectPaths(found, "", value)
			}
			for path, keys := range documented {
				for key := range strings.FieldsSeq(keys) {
					if !found[joinPath(path, key)] {
						t.Errorf("%s is missing", joinPath(path, key))
					}
				}
			}
		})
	}
}

func TestCSVColumnsKeepTheirPlaces(t *testing.T) {
	const actions = "move,variation,actor,action,mark,targets,dice,faces,notation,outcome,comment"
	for call, columns := range map[string]string{
		"export first-duel --to csv":       actions,
		"export first-duel --all --to csv": "record," + actions,
		"sim duel -n 2 --csv":              "variant,measure,of,fights,value,low,high",
	} {
		heading, _, _ := strings.Cut(string(outputOf(t, t.TempDir(), call)), "\n")
		got, want := strings.Split(strings.TrimSpace(heading), ","), strings.Split(columns, ",")
		if len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
			t.Errorf("%s has the columns %q, want %q first", call, got, want)
		}
	}
}

func outputOf(t *testing.T, folder, call string) []byte {
	t.Helper()
	command := bout(folder, strings.Fields(call)...)
	command.Stdin = strings.NewReader(requests)
	var stderr strings.Builder
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("bout %s: %v\n%s", call, err, &stderr)
	}
	return output
}

func collectPaths(found map[string]bool, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			found[joinPath(path, key)] = true
			collectPaths(found, joinPath(path, key), field)
		}
	case []any:
		for _, entry := range value {
			collectPaths(found, path, entry)
		}
	}
}

func joinPath(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }
