package main

import (
	"errors"
	"go/build"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
)

func TestMain(m *testing.M) {
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	if os.Getenv("BOUT_FULL_EFFORT") == "" {
		expert.Effort = 0.002
	}
	testscript.Main(m, map[string]func(){"bout": main})
}

func TestTranscripts(t *testing.T) {
	slow.Test(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("BOUT_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "config"))
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, "cache"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "status N bout ..." wants that exit status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
					status = exit.ExitCode()
				}
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("got the status %d", status)
				}
			},
		},
	})
}

// bout returns the program, to be run in a folder that is also its home.
func bout(folder string, args ...string) *exec.Cmd {
	c := exec.Command("bout", args...)
	c.Dir, c.Env = folder, append(os.Environ(), "BOUT_HOME="+filepath.Join(folder, "home"), "XDG_CONFIG_HOME="+folder, "XDG_CACHE_HOME="+filepath.Join(folder, "cache"), "TERM=xterm", "NO_COLOR=", "COLUMNS=")
	return c
}

const module = "github.com/bout/bout/"

func eachPackage(t *testing.T, visit func(path string, p *build.Package)) {
	filepath.WalkDir("../..", func(dir string, entry fs.DirEntry, _ error) error {
		if name := entry.Name(); entry.IsDir() && (name == "testdata" || name == ".git") {
			return fs.SkipDir
		}
		if p, err := build.ImportDir(dir, 0); err == nil {
			visit(strings.TrimPrefix(filepath.ToSlash(dir), "../../"), p)
		}
		return nil
	})
}

func TestImportsPointOneWay(t *testing.T) {
	order := []string{"cmd", "repl", "replays", "scripts", "engine", "notation", "docs", "internal"}
	level := func(path string) int { return slices.Index(order, strings.Split(path, "/")[0]) }
	isGame := func(path string) bool { return slices.Contains(games.Names(), strings.TrimPrefix(path, "engine/")) }
	packages := 0
	eachPackage(t, func(path string, p *build.Package) {
		if packages++; p.Doc == "" || level(path) < 0 {
			t.Errorf("%s has no doc comment, or no place in the layout", path)
		}
		for _, imported := range p.Imports {
			if imported, ours := strings.CutPrefix(imported, module); ours && (level(imported) < level(path) || isGame(imported) && path != "engine/games") {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	})
	if packages < 15 {
		t.Errorf("found only %d packages", packages)
	}
}

func TestNoCodeSwitchesOnAGame(t *testing.T) {
	slow.Test(t)
	named := regexp.MustCompile(`"(` + strings.Join(games.Names(), "|") + `)"`)
	eachPackage(t, func(path string, p *build.Package) {
		for _, file := range p.GoFiles {
			source, _ := os.ReadFile(filepath.Join(p.Dir, file))
			if name := named.Find(source); name != nil && !slices.Contains(games.Names(), p.Name) {
				t.Errorf("%s/%s names the game %s", path, file, name)
			}
		}
	})
	asserted, others := assertionsOnPositions(t)
	if others == 0 {
		t.Error("found no type assertion at all")
	}
	inGames := 0
	for _, at := range asserted {
		if slices.Contains(games.Names(), filepath.Base(filepath.Dir(at.Filename))) {
			inGames++
		} else {
			t.Errorf("%s asks for the type of a position: declare what is needed in engine.Game", at)
		}
	}
	if inGames == 0 {
		t.Error("found none of the games' own assertions")
	}
}
