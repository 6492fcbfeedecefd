package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

func TestSkimAgreesWithRead(t *testing.T) {
	sources := []string{"../examples", "../testdata/format1", "../testdata/format2"}
	describe := func(item Item) string {
		fights := series.Of(item.Record)
		text := fmt.Sprint(item.Path, item.Number, fights.Score())
		for _, fight := range fights.Fights {
			text += fmt.Sprint(fight.Last.Number, fight.Last.Notes(), engine.Snapshot(item.Record.Game, fight.Final))
		}
		return text
	}
	var read, skimmed []string
	files, err := find(sources, nil)
	reading := scan[string]{read: (*replays.Reader).Read, digest: describe, batchSize: 8}
	err = errors.Join(err, reading.run(t.Context(), files, func(r result[string]) error {
		read = append(read, r.value)
		return r.err
	}))
	add := func(text string) { skimmed = append(skimmed, text) }
	err = errors.Join(err, Summarize(t.Context(), sources, describe, add, func(Item, error) {}))
	if err != nil || len(read) < len(replays.Examples()) || !slices.Equal(read, skimmed) {
		t.Errorf("%d records read and %d skimmed, which differ or are too few; error %v", len(read), len(skimmed), err)
	}
}

func TestPlayedKeepsOrderAndStops(t *testing.T) {
	folder := t.TempDir()
	for i := range 40 {
		text := strings.Repeat("[Game \"duel\"]\n\nDG vs BL\n\n", 3)
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%02d.bout", i)), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	enough := errors.New("enough")
	visited := 0
	visit := func(item Item) error {
		if filepath.Base(item.Path) != fmt.Sprintf("%02d.bout", visited/3) || item.Number != visited%3+1 {
			t.Errorf("visit %d is of record %d of %s", visited, item.Number, item.Path)
		}
		visited++
		if visited == 100 {
			return enough
		}
		return nil
	}
	visitor := Visitor{Visit: visit, Skip: func(_ string, err error) { t.Error(err) }}
	_, err := Played(t.Context(), []string{folder, filepath.Join(folder, "00.bout")}, Filter{}, visitor)
	if err != enough || visited != 100 {
		t.Errorf("got %v after %d visits, want to stop at 100", err, visited)
	}
}

func TestTodayAndYesterday(t *testing.T) {
	now := time.Date(2026, time.March, 1, 0, 30, 0, 0, time.UTC)
	for text, want := range map[string]string{"Today": "2026-03-01", "yesterday": "2026-02-28"} {
		if got := typedDate(text, now); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
	var f Filter
	if err := f.setDates("yesterday..today"); err != nil || f.Since >= f.Until {
		t.Errorf("yesterday..today: got %+v and the error %v", f, err)
	}
}

func TestDates(t *testing.T) {
	for _, c := range []struct {
		dates, tag string
		want       bool
	}{
		{"2026", "2026-12-31", true},
		{"2026-3", "2026.03.??", true},
		{"2026-03", "2026-04-01", false},
		{"..2026-03", "2026/3/31 20:00", true},
		{"2026-03-14..2026-03", "2026-03-14", true},
		{"2026-03-14..", "2026-03-13", false},
		{"..2026", "", false},
	} {
		var f Filter
		if err := f.setDates(c.dates); err != nil || f.matchesDate(c.tag) != c.want {
			t.Errorf("--date %s on %q: want %v, error %v", c.dates, c.tag, c.want, err)
		}
	}
}

func TestWaysToWriteADate(t *testing.T) {
	for want, texts := range map[string][]string{
		"2023-07-09": {"Sun Jul 09 2023", "Sun Jul  9 20:15:00 2023", "Sun Jul 9 20:15:00 CEST 2023", "9.7.2023",
			"Sunday, 9th of July 2023", "July 9, 2023 8:15 pm", "Sun, 09 Jul 2023 20:15:00 +0200", "20230709",
			"2023-07-09T20:15:00Z", "2023/7/9 evening", "09-JUL-2023"},
		"2026-03-14": {"14 March 2026", "14.03.2026", "14/03/2026", "3/14/2026", "2026 March 14"},
		"2026-08-01": {"1st August 2026", "August 1 2026", "Sat Aug 01 2026 10:00:00 GMT+0200"},
		"2026-03":    {"March 2026", "2026.03.??", "03/2026"},
		"2026":       {"2026", "2026.??.??"},
		"":           {"03/04/2024", "2026-13-45", "30 February 2026", "last Tuesday", "14.03.24", "????.??.??"},
	} {
		for _, text := range texts {
			if got := Date(text); got != want {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}
