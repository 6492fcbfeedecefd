package repl

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
	"pgregory.net/rapid"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/driver"
	"github.com/bout/bout/repl/front/pipe"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

func TestMain(m *testing.M) {
	home, _ := os.MkdirTemp("", "bout")
	defer os.RemoveAll(home)
	os.Setenv("BOUT_HOME", home)
	os.Setenv("XDG_CONFIG_HOME", home)
	os.Setenv("XDG_CACHE_HOME", home)
	os.Setenv("COLUMNS", "60")
	expert.Effort = 0.002
	m.Run()
}

// A session is a prompt under test.
type session struct {
	*command.Call
	driver *driver.Driver
}

func open(options command.Options, out io.Writer) *session {
	options.Seed = new(uint64)
	opened, lua := newSession(options, out)
	return &session{Call: unattended(opened, out), driver: lua}
}

// sitting returns a session that is as on a terminal of 60 columns, and records nothing.
func sitting(t rapid.TB, target string, out io.Writer, lines ...string) *session {
	s := open(command.Options{Target: target, NoRecord: true, OnTerminal: true}, io.Discard)
	s.Who.Mode = table.Program
	s.showOn(out)
	if err := command.Start(s.Call, nil); err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		if err := s.execute(line); err != nil {
			t.Fatal(line, ": ", err)
		}
		command.ShowQuestion(s.Call)
	}
	s.Flush()
	return s
}

func (s *session) showOn(out io.Writer) {
	s.Out = screen.New(out)
	s.Aside = s.Out
}

// execute performs a line. It fails if that leaves a question to answer.
func (s *session) execute(line string) error {
	if err := command.Execute(s.Call, replays.Origin{Text: line}); err != nil {
		return err
	}
	return command.Settle(s.Call, func(table.Request) error { return errors.New("the input ends") })
}

func (s *session) ask(name string) (move string, said []string, err error) {
	return command.Propose(s.Call, name)
}

// moves returns the record without its tags.
func moves(t rapid.TB, r *replays.Record) string {
	text, err := (&replays.Record{Game: r.Game, Root: r.Root}).Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func legalLine(t *rapid.T, s *session) string {
	waiting := engine.Waiting(s.Position())
	if engine.IsOver(s.Position()) || waiting == nil {
		return rapid.SampledFrom([]string{"fight", "back"}).Draw(t, "after")
	}
	line := func(seat int) string {
		return notation.Quote(s.Position().Name(seat)) + " " + s.Position().Label(rapid.SampledFrom(s.Position().Legal(seat, nil)).Draw(t, "move"))
	}
	if s.Position().Next().Need == engine.Secret {
		return line(0) + " vs " + line(1)
	}
	return line(rapid.SampledFrom(waiting).Draw(t, "seat"))
}

func TestASavedFilePipedInPlaysTheSameFight(t *testing.T) {
	slow.Test(t)
	cases, _ := filepath.Glob("../replays/testdata/*/*.bout")
	for _, name := range append(cases, replays.Examples()...) {
		in, _ := replays.OpenInput(name, nil)
		s := open(command.Options{NoRecord: true}, io.Discard)
		err := follow(pipe.New(s.Call, name, in))
		in.Close()
		last, _ := replays.Open(name, 1, nil)
		for number := 2; last.More; number++ {
			last, _ = replays.Open(name, number, nil)
		}
		if err != nil || moves(t, s.Record()) != moves(t, last.Record) {
			t.Errorf("%s gives %v and\n%s", name, err, moves(t, s.Record()))
		}
	}
}

func TestCompletion(t *testing.T) {
	for _, c := range []struct{ target, before, typed, want string }{
		{"duel", "", "p1 h", "HS"},
		{"duel", "", "P1 HS d8 ", "vs"},
		{"duel", "", "P2 HS d8 vs P", "P1"},
		{"duel", "npc P2 random", "", "P1 FS HS DG TH BL"},
		{"duel", "", "un", "undo"},
		{"duel", "", "npc P2 tu", "turtle"},
		{"duel", "", "new duel double", "double-ko=draw double-ko=continue"},
		{"duel", "macro jab fs vs bl", "ja", "jab"},
		{"rivals", "Kaito Jab (1,1)", "Kaito ", "Comet Bind pass"},
		{"hallway", "Guy hit @Puncher1 1d6 (6); Guy land", "hit @p", "@Puncher2 @Puncher3 @Puncher4"},
		{"hallway", "gm set Guy fury=2", "hit @Clubber2 ", "1d6 2d6"},
		{"hallway", "hit @cutter 1d6 (1)", "Guy ", "boost land"},
		{"hallway", "gm give Guy pipe", "hit @Puncher1 2d6 ", "pipe"},
		{"hallway", "gm give Guy pipe", "hit @Puncher1 @pu", "@Puncher2 @Puncher3 @Puncher4"},
		{"hallway", "hit @Puncher1 2d6 (2,4)", "kick @Puncher1 1 @Pu", "@Puncher2 @Puncher3 @Puncher4"},
		{"hallway", "gm end", "check dn=7 move ", "smooth groove prove fury clarity"},
		{"shonen", "fighter A Jab=atk4; fighter B Jab=atk4\nA Jab (=21)", "escalate ", "x2 x3"},
		{"brawl", "", "he", "hero help"},
	} {
		_, got := sitting(t, c.target, io.Discard, strings.FieldsFunc(c.before, func(r rune) bool { return r == '\n' })...).complete(c.typed)
		if strings.TrimSpace(strings.Join(got, "")) != c.want {
			t.Errorf("%q completes to %q, want %s", c.typed, got, c.want)
		}
	}
}

func TestEverythingFitsSixtyColumns(t *testing.T) {
	var out bytes.Buffer
	sitting(t, "duel", &out, "hs vs fs", "status", "moves", "hint", "odds", "odds 4d6kh3", "review", "help", "help all", "rules", "list")
	sitting(t, "showdown", &out, "Kaito Comet @Emperor", "status", "moves", "rules", "rules fields", "rules fallout")
	sitting(t, "street", &out, "hero 孫悟空と仲間たち dragon", `hero "A name that goes on for a very long time" brick`, "gm set Guy meter=1,2,3,4,5,6,6,6 rage=true rage_dice=4",
		"gm give Guy pipe", "status", "moves Guy", "Guy hit @Cutter1 2d6 (2,2)", "rules", "rules classes", "rules items", "rules combos")
	for line := range strings.Lines(out.String()) {
		if runewidth.StringWidth(strings.TrimSuffix(line, "\n")) > 60 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestUndoRestoresAScriptsMemory(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cycle.lua")
	os.WriteFile(path, []byte(`n = 0 function choose(me, fight) n = n + 1 return ({"DG", "BL", "BL", "DG"})[n] end`), 0o600)
	s := sitting(t, "duel", io.Discard, "npc P2 "+path, "bl", "bl", "bl", "undo", "undo", "bl")
	s.execute("bl d20")
	s.execute("bl (3)")
	if s.execute("bl"); !strings.HasSuffix(moves(t, s.Record()), "P2 DG d8\n2. P1 BL d8 vs P2 BL d8\n3. P1 BL d8 vs P2 BL d8\n") {
		t.Errorf("got\n%s", moves(t, s.Record()))
	}
}

func TestTheManualCoversThePrompt(t *testing.T) {
	for _, name := range sitting(t, "duel", io.Discard).Names() {
		if !strings.Contains(docs.Page("prompt"), "`"+name) {
			t.Errorf("docs/prompt.md lacks the command %s", name)
		}
	}
	for _, name := range games.Names() {
		game, _ := games.Find(name)
		if i := slices.IndexFunc(game.HouseRules, func(rule engine.HouseRule) bool { return !strings.Contains(docs.Page(name), "`"+rule.Key+"=") }); i >= 0 {
			t.Errorf("docs/%s.md lacks the house rule %s", name, game.HouseRules[i].Key)
		}
	}
}

func (s *session) complete(text string) (string, []string) { return command.Complete(s.Call, text) }
