package export

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

func read(t testing.TB, text string) *replays.Record {
	t.Helper()
	r, err := replays.NewReader("", strings.NewReader(text)).Pick(1)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestJSONWriterMatchesTheLibrary(t *testing.T) {
	value := engine.List{
		nil, engine.List(nil), engine.List{}, engine.Object(nil), engine.Int(-3), engine.Float(1e-9), engine.Bool(true),
		engine.Object{engine.F("Zoë <&>", engine.List{engine.Text("\"\\\n\x7f\u2028\xff"), engine.Text("plain")})},
	}
	want, _ := json.MarshalIndent(value, "", "  ")
	var w jsonWriter
	w.value(value)
	if !bytes.Equal(w.text, want) {
		t.Errorf("got\n%s\nwant\n%s", w.text, want)
	}
}

type exportedMove struct {
	Comments   []string
	Variations [][]exportedMove
}

func outline(moves []exportedMove) (text string) {
	for _, move := range moves {
		text += strings.Join(move.Comments, "")
		for _, variation := range move.Variations {
			text += "(" + outline(variation) + ")"
		}
	}
	return text
}

func TestJSONNestsVariations(t *testing.T) {
	for _, shape := range []string{"a", "a(b)", "a(b)(c)d", "a(bc(de(f)))(g)h(i)", "ab(cd(e)(f)g)", "a(bc(d))e"} {
		text := ""
		for _, c := range shape {
			if c != '(' && c != ')' {
				text += "P1 DG vs P2 BL # "
			}
			text += string(c) + "\n"
		}
		var out bytes.Buffer
		if err := Write(context.Background(), &out, read(t, text), "json", Options{}); err != nil {
			t.Fatal(err)
		}
		var record struct{ Moves []exportedMove }
		err := json.Unmarshal(out.Bytes(), &record)
		if got := outline(record.Moves); err != nil || got != shape {
			t.Errorf("got %s (%v), want %s", got, err, shape)
		}
	}
}

func crowd(fighters int) string {
	text := "[Game \"shonen\"]\n"
	for i := range fighters {
		text += fmt.Sprintf("fighter F%d team=t%d Jab=atk2 Guard=def3\n", i, i%2)
	}
	return text
}

func TestExportsStopWhenInterrupted(t *testing.T) {
	for _, format := range Formats {
		ctx, cancel := context.WithCancel(context.Background())
		lines := 0
		options := Options{NoReview: true, LinesWritten: func(done, _ int) {
			lines = done
			cancel()
		}}
		err := Write(ctx, io.Discard, read(t, crowd(5)), format, options)
		if err != context.Canceled || lines != 1 {
			t.Errorf("%s gives %v after %d lines, want it stopped after 1", format, err, lines)
		}
	}
}

func BenchmarkJSON(b *testing.B) {
	for _, fighters := range []int{25, 250} {
		r := read(b, crowd(fighters))
		b.Run(fmt.Sprint(fighters), func(b *testing.B) {
			for b.Loop() {
				Write(context.Background(), io.Discard, r, "json", Options{})
			}
		})
	}
}

func TestOnlyAFinishedFightShowsItsSeed(t *testing.T) {
	const start = "[Seed \"7\"]\nBL vs BL\n"
	if tags := byline(read(t, start)); len(tags) != 0 {
		t.Errorf("an unfinished fight shows %v", tags)
	}
	if tags := byline(read(t, start+"gm end P1\n")); len(tags) != 1 {
		t.Errorf("a finished fight shows %v, want its seed", tags)
	}
}
