package scripts

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// folderOf returns a new folder with some files.
func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// runnerOf returns a function that runs source in a folder, always in the same driver, and returns what it prints.
func runnerOf(t *testing.T) func(folder, source string) string {
	var printed []string
	driver := NewDriver(newRecordingTable(), 1, context.Background, func(text string) { printed = append(printed, text) })
	return func(folder, source string) string {
		t.Helper()
		printed = nil
		script, err := ReadFrom("main.lua", strings.NewReader(source))
		if err == nil {
			err = driver.Run(script, folder, nil)
		}
		if err != nil {
			t.Errorf("%s: %v", source, err)
		}
		return strings.Join(printed, "\n")
	}
}

func TestRequireFindsFilesAsLuaDoes(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"lib/init.lua":    `return {name = ..., part = require(... .. ".part")}`,
		"lib/part.lua":    `return 5`,
		"vendor/deep.lua": `return "deep"`,
		"old.lua":         `module(..., package.seeall) function twice(n) return math.max(n * 2) end`,
		"writes.lua":      `io.write("no line end")`,
		"flagged.lua":     `return debug`,
		"plain":           ``,
	})
	for source, want := range map[string]string{
		`print(require "lib")`: `{name = "lib", part = 5}`,
		`package.path = "/etc/?.lua;../?.lua;vendor/?.lua" print(require "deep")`: "deep",
		`require "old" print(old.twice(2), twice)`:                                "4\tnil",
		`require "writes"`:                    "no line end",
		`print(require "flagged", debug, io)`: "true\tnil\tnil",
		`print((select(2, pcall(require, "plain")):match("module 'plain' not found")))`: "module 'plain' not found",
	} {
		if got := runnerOf(t)(folder, source); got != want {
			t.Errorf("%s prints %q, want %q", source, got, want)
		}
	}
}

func TestADriverGetsTheModulesOfEachFolder(t *testing.T) {
	run := runnerOf(t)
	for _, want := range []string{"first", "second"} {
		folder := folderOf(t, map[string]string{"util.lua": "return '" + want + "'"})
		if got := run(folder, `print(require "util")`); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The libraries are Debian's lua-penlight, lua-moses, lua-inspect, lua-dkjson and lua-argparse.
func TestInstalledLibrariesWork(t *testing.T) {
	const installed = "/usr/share/lua/5.1"
	for _, c := range []struct{ library, source, want string }{
		{"pl/List.lua", `require "pl" print(List{3, 1, 2}:sort(), pretty.write(tablex.keys{a = 1}, ""), types.type{})`, "{1,2,3}\t{\"a\"}\ttable"},
		{"pl/strict.lua", `require "pl.strict" x = 1 print(x, (pcall(function() return y end)))`, "1\tfalse"},
		{"moses.lua", `print(require("moses").map({1, 2}, function(n) return n * 2 end))`, "{2, 4}"},
		{"inspect.lua", `print(require("inspect")({1, 2}))`, "{ 1, 2 }"},
		{"dkjson.lua", `local json = require "dkjson" print(json.encode((json.decode('{"a":[1,2]}'))))`, `{"a":[1,2]}`},
		{"argparse.lua", `local p = require("argparse")("x") p:option("-n") print(p:parse({"-n", "5"}))`, `{n = "5"}`},
	} {
		t.Run(c.library, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join(installed, c.library))
			if err != nil {
				t.Skip(err)
			}
			// They are copied, because Debian installs links that lead out of the folder.
			files := map[string]string{c.library: string(text)}
			penlight, _ := filepath.Glob(filepath.Join(installed, "pl", "*.lua"))
			for _, path := range penlight {
				if text, err = os.ReadFile(path); err != nil {
					t.Fatal(err)
				}
				files["pl/"+filepath.Base(path)] = string(text)
			}
			if got := runnerOf(t)(folderOf(t, files), c.source); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAPackHoldsWhatAScriptMayRequireAndNoMore(t *testing.T) {
	files := map[string]string{
		"private.lua": ``, "ann.lua": ``, "bold.lua": ``, "duel_plan.lua": ``, "broken.lua": `x = = 1`,
		"moves/a.lua": ``, "moves/b/init.lua": `require "bold"`, "vendor/deep.lua": ``,
		"lib/init.lua": `local name = ... return function() return "private", require(name .. ".late") end`,
		"lib/late.lua": ``, "lib/unused.lua": ``,
		"loader.lua": `return function(name) return require(name) end`,
	}
	for source, want := range map[string]string{
		`say("hi") require(("DLOB"):reverse():lower())`:                             "bold",
		`local name = "private" function choose() require "bold" end`:               "bold",
		`function choose(me) require("moves." .. me.die) end`:                       "bold moves.a moves.b.init",
		`function choose(me) require(("moves/%s"):format(me.die)) end`:              "bold moves.a moves.b.init",
		`function choose(me, fight) require(fight.game .. "_plan") end`:             "duel_plan",
		`function choose(me) require(me.out and "broken" or me.die and "bold") end`: "bold",
		`function choose() require "lib" end`:                                       "lib.init lib.late",
		`function choose() require("loader")("bold") end`:                           "bold loader",
		`package.path = "vendor/?.lua" function choose() require "deep" end`:        "vendor.deep",
	} {
		files["p.lua"] = source
		if got := packed(t, files, "p.lua"); got != want {
			t.Errorf("%s packs %q, want %q", source, got, want)
		}
	}
	files["p.lua"] = `local options = ... function choose(me) require(options.style) require(me.name:lower()) end`
	if got := packed(t, files, "p.lua:style=bold", "Ann"); got != "ann bold" {
		t.Errorf("a parameter and a fighter's name pack %q", got)
	}
}

// packed returns the names of the modules in the Pack of one of some files.
func packed(t *testing.T, files map[string]string, name string, words ...string) string {
	script, err := Load(nil, filepath.Join(folderOf(t, files), name))
	if err != nil {
		t.Fatal(err)
	}
	pack, err := script.Pack(words...)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, module := range pack.Scripts[1:] {
		names = append(names, module.Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}
