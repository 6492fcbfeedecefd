// Package scripts lets Lua play fighters and drive fights, and holds the bundled scripts.
package scripts

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

//go:embed bots
var bots embed.FS

// Definitions describes the Lua API to editors that use LuaLS.
//
//go:embed bout.d.lua
var Definitions string

// A Script is a way to play fighters. Goroutines can share one that was loaded.
type Script struct {
	Name       string // a bundled name, or the path as it was given
	Game       string // the game that a bundled script is for; "" for any
	Summary    string // of a bundled script
	Source     string // empty for one that is built in
	Bundled    bool
	IsEmbedded bool // a record holds it

	parameters []parameter
	modules    *modules // nil for one that has no source
	asked      string   // what Load was given
	missing    error    // see ParseEarlyRole

	chunk  *sandbox.Chunk
	native func(engine.Position) engine.Player
	driven *driven

	namesMemory bool
}

// Bundled returns the scripts that come with bout.
func Bundled() []*Script {
	strongest := func(p engine.Position) engine.Player {
		if _, ok := p.(engine.Solvable); ok {
			return new(solve.Player)
		}
		return new(search.Searcher)
	}
	all := []*Script{
		{
			Name:    "default",
			Summary: "The game's own plain play, which a script falls back on.",
			native:  func(engine.Position) engine.Player { return engine.Default{} },
		},
		{
			Name:    "random",
			Summary: "Any legal choice, with equal chance.",
			native:  func(engine.Position) engine.Player { return engine.Random{} },
		},
		{Name: "optimal", Summary: "The solved strategy, or search where there is no solution.", native: strongest},
		{Name: "search", Summary: "Plays each choice out many times and takes the best.", native: strongest},
		{Name: expertName, Summary: "Plays to win, and is quick enough for long simulations.", native: newExpert},
	}
	files, _ := fs.Glob(bots, "bots/*/*.lua") // The folder is compiled in.
	for _, file := range files {
		source, _ := bots.ReadFile(file)
		summary, _, _ := strings.Cut(strings.TrimPrefix(string(source), "-- "), "\n")
		all = append(all, &Script{
			Name:    strings.TrimSuffix(path.Base(file), ".lua"),
			Game:    path.Base(path.Dir(file)),
			Summary: summary,
			Source:  string(source),
		})
	}
	for _, script := range all {
		script.Bundled = true
	}
	return all
}

// Names returns the bundled scripts that can play a game; with "", all of them.
func Names(game string) (names []string) {
	for _, script := range Bundled() {
		if game == "" || script.Game == "" || script.Game == game {
			names = append(names, script.Name)
		}
	}
	return names
}

// Find returns a bundled script, with any parameters after its name.
func Find(name string) (*Script, error) {
	name, parameters := cutParameters(name)
	script, err := findBundled(name)
	if err != nil {
		return nil, err
	}
	return script.WithParameters(parameters)
}

func findBundled(name string) (*Script, error) {
	names := Names("")
	i := notation.Exact(name, names)
	if i < 0 {
		return nil, &missingError{name, notation.Advice(strings.TrimSuffix(name, ".lua"), names)}
	}
	script := Bundled()[i]
	if script.native != nil {
		return script, nil
	}
	return script, script.compile()
}

// Load returns the script with a bundled name, or at a path. Parameters may follow, as in bot.lua:bank=2,style=wild,
// unless all of that is the name of a file.
func Load(text string) (*Script, error) {
	name, parameters := cutParameters(text)
	if parameters != "" && (exists(text) || exists(text+".lua")) {
		name = text
		parameters = ""
	}
	script, err := load(name)
	if err != nil {
		return script, err
	}
	script.asked = text
	return script.WithParameters(parameters)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// load returns the script with a bundled name, or at a path.
// A name that was bundled after the first release gives way to a file, because users may have had such files.
func load(name string) (*Script, error) {
	script, notBundled := findBundled(name)
	if notBundled == nil && script.givesWayToFile() {
		for _, path := range []string{name, name + ".lua"} {
			info, err := os.Stat(path)
			if err == nil && !info.IsDir() {
				return Read(path)
			}
		}
	}
	if notBundled == nil {
		return script, nil
	}
	for _, path := range []string{name, name + ".lua"} {
		if script, err := Read(path); !errors.Is(err, fs.ErrNotExist) {
			return script, err
		}
	}
	return nil, notBundled
}

// Read returns the script in a file.
func Read(path string) (*Script, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	defer file.Close()
	script, err := ReadFrom(path, file)
	if err != nil {
		return script, err
	}
	script.modules.folder = filepath.Dir(path)
	return script, nil
}

// ReadFrom returns the script that r holds, in whatever encoding it was saved.
func ReadFrom(name string, r io.Reader) (*Script, error) {
	source, err := readSource(name, r)
	if err != nil {
		return nil, err
	}
	script := &Script{Name: name, Source: source}
	return script, script.compile()
}

func readSource(name string, r io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(r, sandbox.MaxSource+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, cmp.Or(errors.Unwrap(err), err))
	} else if len(text) > sandbox.MaxSource {
		return "", sandbox.TooLong(name)
	}
	var lines []string
	source := notation.NewSource(name, bytes.NewReader(text))
	for {
		line, err := source.Next()
		if err == io.EOF {
			break
		} else if err != nil {
			return "", err
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n"), nil
}

func (s *Script) compile() (err error) {
	s.modules = new(modules)
	s.namesMemory = namesMemory.MatchString(s.Source)
	s.chunk, err = sandbox.Compile(s.Name, s.Source)
	return err
}

// Check refuses a script that cannot play a game: one for another game, or one with a misspelt hook.
func (s *Script) Check(game *engine.Game) error {
	if s.missing != nil {
		return s.missing
	}
	if s.Game != "" && s.Game != game.Name {
		return fmt.Errorf("%s plays %s, not %s; want %s, or a file",
			s.Name, s.Game, game.Name, strings.Join(Names(game.Name), ", "))
	}
	if s.chunk == nil {
		return nil
	}
	hooks := hookNames(game)
	for _, hook := range hooks {
		if _, defined := s.chunk.Functions[hook]; defined {
			continue
		}
		if line, local := s.chunk.Locals[hook]; local && !s.chunk.Reads(hook) {
			return fmt.Errorf("%s:%d: the hook %s is local, so bout cannot call it: leave out \"local\"",
				s.Name, line, hook)
		}
		slip, first := "", 0
		for name, line := range s.chunk.Functions {
			if !s.chunk.Reads(name) && resembles(name, hook) && (slip == "" || line < first) {
				slip = name
				first = line
			}
		}
		if slip != "" {
			return fmt.Errorf("%s:%d: nothing calls %s, and it is no hook; did you mean %s?", s.Name, first, slip, hook)
		}
	}
	return nil
}

func resembles(name, hook string) bool {
	bare := strings.TrimLeft(strings.TrimPrefix(strings.ToLower(name), "on"), "_")
	return notation.Closest(bare, []string{hook}) != ""
}

func hookNames(game *engine.Game) []string {
	names := []string{"start", "event", "choose"}
	for _, hook := range game.Hooks {
		names = append(names, hook.Name)
	}
	return names
}
