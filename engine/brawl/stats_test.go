package brawl_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/brawl"
	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
)

func TestOneRowShowsAStatEverywhere(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("BOUT_HOME", folder)
	t.Setenv("XDG_CONFIG_HOME", folder)
	t.Chdir(folder)
	places := []struct {
		name       string
		from       engine.Level
		line, file string // what to type, or the format to export
		want       string
	}{
		{"JSON", engine.InData, "", "json", `"grit": ?777`},
		{"Lua", engine.InData, "lua print(fight.fighters[1].grit + 1)", "", `778`},
		{"the sheet", engine.OnSheet, "status Guy", "", `Grit +777`},
		{"the board", engine.OnBoard, "status", "", `Meter +Grit\n. Guy .* 777`},
		{"the page", engine.OnCard, "", "html", `"label":"Grit","level":"card","text":"777"`},
	}
	for level := engine.InData; level <= engine.OnCard; level++ {
		t.Run(fmt.Sprint("level ", level), func(t *testing.T) {
			brawl.AddGrit(t, level)
			for _, place := range places {
				line := place.line
				file := filepath.Join(t.TempDir(), "fight."+place.file)
				if place.file != "" {
					line = fmt.Sprintf("export %q", filepath.ToSlash(file))
				}
				got := afterPiping(t, "hero Guy dragon\ngoon puncher\ngm set Guy grit=770\ngm set Guy grit=+7\n"+line)
				if place.file != "" {
					written, err := os.ReadFile(file)
					if err != nil {
						t.Fatal(err)
					}
					got = string(written)
				}
				if shown := regexp.MustCompile(place.want).MatchString(got); shown != (level >= place.from) {
					t.Errorf("shown in %s is %t:\n%.2000s", place.name, shown, got)
				}
			}
		})
	}
}

func afterPiping(t *testing.T, lines string) string {
	var out strings.Builder
	streams := screen.Streams{In: strings.NewReader(lines + "\n"), Out: &out, Err: &out}
	if err := repl.Run(command.Options{Target: "brawl", NoRecord: true}, streams); err != nil {
		t.Fatalf("%v:\n%s", err, out.String())
	}
	return out.String()
}
