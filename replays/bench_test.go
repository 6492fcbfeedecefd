package replays

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
)

// duels returns random duels as the simulator saves them.
func duels(n int) []byte {
	var file bytes.Buffer
	m := engine.Match{Game: games.Default()}
	for seed := range uint64(n) {
		r := New(m.Game)
		r.SetTag("Seed", fmt.Sprint(engine.Stream(seed).At(0)))
		m.Reset(r.Start().Position, seed, 0, 0)
		m.Play([]engine.Player{engine.Random{}, engine.Random{}})
		r.Transcribe(&m)
		text, _ := r.Bytes()
		file.Write(append(text, '\n'))
	}
	return file.Bytes()
}

func BenchmarkCheck(b *testing.B) {
	file := duels(20_000)
	b.Run("bout", func(b *testing.B) {
		b.SetBytes(int64(len(file)))
		for b.Loop() {
			reader := NewReader("duels", bytes.NewReader(file))
			for err := reader.Check(); err != io.EOF; err = reader.Check() {
				if err != nil {
					b.Fatal(err)
				}
			}
		}
	})
	// The chess file is the openings that Debian ships with pgn-extract, repeated to the same size.
	b.Run("pgn-extract", func(b *testing.B) {
		openings, err := os.ReadFile("/usr/share/pgn-extract/eco.pgn")
		if err != nil {
			b.Skip("Debian's pgn-extract is not installed")
		}
		openings = openings[bytes.Index(openings, []byte("[ECO")):]
		chess, path := bytes.Repeat(openings, len(file)/len(openings)+1), filepath.Join(b.TempDir(), "chess.pgn")
		os.WriteFile(path, chess, 0o600)
		b.SetBytes(int64(len(chess)))
		for b.Loop() {
			if err := exec.Command("/usr/games/pgn-extract", "-r", "-s", path).Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkLongRecord opens a record, steps back through a hundred moves, and saves it.
func BenchmarkLongRecord(b *testing.B) {
	for _, moves := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "long.bout")
			os.WriteFile(path, []byte(strings.Repeat("P1 TH d8 (3) vs P2 BL d8 (8,4)\nP1 BL d6 (6) vs P2 FS d10 (1,9)\n", moves/2)), 0o600)
			for b.Loop() {
				opened, err := Open(path, 1, nil)
				if err != nil {
					b.Fatal(err)
				}
				for n := opened.Root.End(); n.Number > moves-100; n = n.Parent {
					opened.At(n)
				}
				if err := opened.File.Save(opened.Record); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkGrowth formats records that are large in one way. Ten times the size should take ten times as long.
func BenchmarkGrowth(b *testing.B) {
	const move = "DG vs BL\n"
	shapes := map[string]func(n int) string{
		"tags":       func(n int) string { return strings.Repeat("[Venue \"home\"]\n", n) + strings.Repeat(move, n) },
		"comments":   func(n int) string { return move + "\n" + strings.Repeat("# a note\n", n) },
		"paragraphs": func(n int) string { return move + strings.Repeat("\n# a note\n", n) },
		"variations": func(n int) string { return move + strings.Repeat("(\n"+move+")\n", n) },
		"prose":      func(n int) string { return "DG vs BL - " + strings.Repeat("(a “", n/2) },
		"quoted":     func(n int) string { return strings.Repeat("> *", n) + move },
	}
	for name, shape := range shapes {
		for _, n := range []int{2_000, 20_000} {
			text := shape(n)
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					if err := Format(io.Discard, name, strings.NewReader(text)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
