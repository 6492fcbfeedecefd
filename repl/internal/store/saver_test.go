package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/replays"
)

const (
	scenario = "[Game \"duel\"]\n[Format \"3\"]\n"
	fight    = scenario + "\n1. P1 BL d8 vs P2 BL d8\n"
	move     = "P1 DG d8 vs P2 DG d8"
	theirs   = "# Somebody else's work.\n"
)

// A sitting is a record that was read from a file of its own, with an empty data folder.
type sitting struct {
	*store.Saver
	t      *testing.T
	editor *edit.Editor
	opened replays.Opened
	path   string
	home   string
}

func read(t *testing.T, text string) *sitting {
	s := &sitting{t: t, path: filepath.Join(t.TempDir(), "f.bout"), home: filepath.Join(t.TempDir(), "home")}
	s.put(s.path, text)
	var err error
	s.opened, err = replays.Open(s.path, 1, nil)
	s.must(err)
	s.editor = edit.New(s.opened.Record, s.opened.Lines)
	s.Saver = store.New(s.editor, store.Home{Folder: s.home})
	return s
}

func (s *sitting) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sitting) put(path, text string) { s.must(os.WriteFile(path, []byte(text), 0o600)) }

func (s *sitting) play() {
	line, err := notation.Parse(move)
	s.must(err)
	s.must(s.editor.Write(edit.Move{Clauses: line.Clauses}))
	s.editor.Seal()
}

func (s *sitting) save() store.Outcome {
	s.t.Helper()
	outcome, err := s.Save()
	s.must(err)
	return outcome
}

func (s *sitting) contents(path string) string {
	s.t.Helper()
	text, err := os.ReadFile(path)
	s.must(err)
	return string(text)
}

func (s *sitting) wantText(path, want string) {
	s.t.Helper()
	if got := s.contents(path); got != want {
		s.t.Errorf("%s holds\n%s\nwant\n%s", path, got, want)
	}
}

// wantPlayed checks how many of the sitting's moves a file has.
func (s *sitting) wantPlayed(path string, moves int) {
	s.t.Helper()
	if got := s.contents(path); strings.Count(got, move) != moves {
		s.t.Errorf("%s holds\n%s\nwant %d new moves", path, got, moves)
	}
}

func TestANewFightGetsAFileWithItsFirstMove(t *testing.T) {
	s := read(t, scenario)
	s.must(s.editor.SetTag("Event", "Cup"))
	if outcome := s.save(); outcome.NewPath != "" || s.Path() != "" {
		t.Errorf("a fight with no move is saved in %q", s.Path())
	}
	s.play()
	path := s.save().NewPath
	if filepath.Dir(path) != s.home || !strings.Contains(s.contents(path), `[Result "*"]`) {
		t.Errorf("%s holds\n%s", path, s.contents(path))
	}
	s.play()
	if outcome := s.save(); outcome != (store.Outcome{}) || s.Unsaved() {
		t.Errorf("the second save gives %+v", outcome)
	}
	s.wantPlayed(path, 2)
}

func TestAResumedFightChangesOnlyByItsMoves(t *testing.T) {
	const typed = "bl vs bl\n"
	s := read(t, typed)
	s.Resume(s.opened, store.Opening{})
	s.save()
	s.wantText(s.path, typed)
	s.play()
	s.save()
	s.wantText(s.path, fight+"2. "+move+"\n")
}

func TestAScenarioTakesNotesButItsMovesGoToANewFile(t *testing.T) {
	s := read(t, scenario)
	s.Resume(s.opened, store.Opening{ToStudy: true})
	s.must(s.editor.Note(s.opened.Root, "A note."))
	s.save()
	s.play()
	s.wantPlayed(s.save().NewPath, 1)
	s.wantText(s.path, scenario+"\n# A note.\n")
}

func TestAnothersWorkIsNeverOverwritten(t *testing.T) {
	s := read(t, fight)
	s.Resume(s.opened, store.Opening{})
	taken := strings.TrimSuffix(s.path, ".bout") + "-copy.bout"
	s.put(s.path, theirs)
	s.put(taken, theirs)
	s.play()
	if _, err := s.SaveAs(taken); err == nil {
		t.Error("SaveAs takes a file that holds something")
	}
	outcome := s.save()
	if outcome.LeftPath != s.path || filepath.Base(outcome.NewPath) != "f-copy-2.bout" {
		t.Errorf("got %+v", outcome)
	}
	s.play()
	s.save()
	s.wantPlayed(outcome.NewPath, 2)
	s.wantText(s.path, theirs)
	s.wantText(taken, theirs)
}

func TestAFailedSaveIsTriedAgain(t *testing.T) {
	s := read(t, scenario)
	s.put(s.home, "a file where the folder should be")
	s.play()
	if _, err := s.Save(); err == nil || !s.Unsaved() || s.Path() != "" {
		t.Errorf("got %v; unsaved: %v, in %q", err, s.Unsaved(), s.Path())
	}
	s.must(os.Remove(s.home))
	s.wantPlayed(s.save().NewPath, 1)
}

func TestRescueUsesTheDataFolder(t *testing.T) {
	s := read(t, fight)
	s.Resume(s.opened, store.Opening{})
	folder := filepath.Dir(s.path)
	s.must(os.RemoveAll(folder))
	s.put(folder, "a file where the folder was")
	s.play()
	if _, err := s.Save(); err == nil {
		t.Fatal("the save does not fail")
	}
	path, err := s.Rescue()
	if err != nil || filepath.Dir(path) != s.home || s.Unsaved() {
		t.Fatalf("got %q and %v; unsaved: %v", path, err, s.Unsaved())
	}
	s.wantPlayed(path, 1)
}

func TestSavingThatIsOffStartsWithSaveAs(t *testing.T) {
	s := read(t, scenario)
	s.Saver = store.New(s.editor, store.Home{Folder: s.home, Off: true})
	s.play()
	if s.save(); s.Path() != "" {
		t.Errorf("it is saved in %s", s.Path())
	}
	path := filepath.Join(t.TempDir(), "kept.bout")
	_, err := s.SaveAs(path)
	s.must(err)
	s.play()
	s.save()
	s.wantPlayed(path, 2)
}
