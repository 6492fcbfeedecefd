package replays

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// handwritten returns a record with moves, as a person might lay it out after another.
func handwritten(random *rand.Rand, number int) string {
	tags := []string{fmt.Sprintf("[Event \"Café %d\"]\n", number)}
	for _, tag := range []string{"[game \"duel\"]\n", "[Rules \"start=d12\"]\n", "[Result \"*\"]\n"} {
		if random.IntN(2) == 0 {
			tags = append(tags, tag)
		}
	}
	random.Shuffle(len(tags), func(i, j int) { tags[i], tags[j] = tags[j], tags[i] })
	heading := pick(random, "", "\n", "\n\n", "```\n", fmt.Sprintf("\n# Fight %d\n", number), "\n#a\n#b\n")
	intro := pick(random, "", "\n", "\n# intro\n", "# intro\n\n")
	moves := strings.Repeat(pick(random, "dg  VS bl\n", "1) BL v BL # calm\n"), 1+random.IntN(2))
	return heading + strings.Join(tags, "") + intro + moves + pick(random, "", "# last\n", "\n# last\n\n")
}

func readAll(t *testing.T, text string) (canonical []string) {
	t.Helper()
	reader := NewReader("many", strings.NewReader(text))
	for {
		record, err := reader.Read()
		if err == io.EOF {
			return canonical
		}
		if err != nil {
			t.Fatalf("%v\nin %q", err, text)
		}
		canonical = append(canonical, mustWrite(t, record))
	}
}

func editAtRandom(random *rand.Rand, r *Record) {
	end := r.Root.End()
	switch random.IntN(5) {
	case 0, 1:
		r.Root.Children = nil
	case 2:
		end.Comments = append(end.Comments, "née", "two")
	case 3:
		r.SetTag("Event", pick(random, "", "new"))
	case 4:
		end.Append(bothBlock(r), true)
	}
}

// bothBlock returns a move that is legal anywhere in a handwritten record.
func bothBlock(r *Record) string {
	if r.Tag("Rules") != "" {
		return "P1 BL d12 vs P2 BL d12"
	}
	return "P1 BL d8 vs P2 BL d8"
}

func TestAnEditLeavesEveryOtherRecord(t *testing.T) {
	slow.Test(t)
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 1))
		order := pick(random, unicode.LittleEndian, unicode.BigEndian)
		wide := unicode.UTF16(order, unicode.IgnoreBOM)
		saving := pick[encoding.Encoding](random, encoding.Nop, wide)
		var parts []string
		var want []string
		for number := range 2 + random.IntN(4) {
			text := handwritten(random, number)
			want = append(want, mustWrite(t, mustRead(t, text)))
			text = strings.ReplaceAll(text, "\n", pick(random, "\n", "\r\n"))
			if seed%5 == 0 {
				text = strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace(text)
			}
			parts = append(parts, text)
		}
		saved, _ := saving.NewEncoder().String("\uFEFF" + strings.Join(parts, ""))
		path := fileWith(t, saved)
		for range 2 {
			edited := random.IntN(len(parts))
			parts[edited] = ""
			opened := mustOpen(t, path, edited+1)
			for range 2 {
				editAtRandom(random, opened.Record)
				if err := opened.File.Save(opened.Record); err != nil {
					t.Fatal(err)
				}
				want[edited] = mustWrite(t, opened.Record)
				checkFile(t, seed, contents(path), parts, want)
			}
		}
		if err := FormatFile(path); err != nil {
			t.Fatal(err)
		}
		checkFile(t, seed, contents(path), nil, want)
	}
}

func checkFile(t *testing.T, seed uint64, text string, untouched, want []string) {
	t.Helper()
	if got := readAll(t, text); !slices.Equal(got, want) {
		t.Fatalf("seed %d: %q reads as\n%q, want\n%q", seed, text, got, want)
	}
	for _, part := range untouched {
		if !strings.Contains(text, part) {
			t.Fatalf("seed %d: %q has lost %q", seed, text, part)
		}
	}
}

func TestWhatBelongsToWhichRecord(t *testing.T) {
	const top = "[Game \"duel\"]\n[Format \"3\"]\n"
	const move = "1. P1 DG d8 vs P2 BL d8\n"
	for text, want := range map[string][]string{
		move + "\n# final\n" + top:          {top + "\n" + move, top + "\n# final\n"},
		top + "\n# mine\n\n" + top:          {top + "\n# mine\n", top},
		top + "\n[Event \"B\"]\n" + top:     {top, top + "[Event \"B\"]\n"},
		top + "[end]\n[Event \"B\"]\n":      {top, top + "[Event \"B\"]\n"},
		top + "\n# mine\n[Event \"A\"]\n":   {top + "[Event \"A\"]\n\n# mine\n"},
		"> **Ours**\n>\n> Round 1: dg v bl": {top + "\n# Ours\n" + move},
	} {
		if got := readAll(t, text); !slices.Equal(got, want) {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}
