package export

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"math"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

var (
	//go:embed page/page.html
	pageTemplate string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string
)

// A frame is one position of the page. Its JSON is what the page's script draws.
type frame struct {
	ID       string       `json:"id"`
	Label    string       `json:"label"`
	Parent   int          `json:"parent"` // indexes of frames; -1 for none
	Next     int          `json:"next"`
	Siblings []int        `json:"siblings,omitempty"` // the lines that start from the same position, this one included
	Board    engine.Board `json:"board"`
	Leftover []telling    `json:"leftover"`
	Told     []telling    `json:"told"`
	Notes    []string     `json:"notes"`
	Win      *float64     `json:"win,omitempty"` // the first side's chance
	Side     string       `json:"side,omitempty"`

	Node       *replays.Node `json:"-"`
	Variations [][]*frame    `json:"-"`
}

type telling struct {
	Text string `json:"text"`
	Tone string `json:"tone"`
}

var tones = [...]string{engine.Plain: "plain", engine.Quiet: "quiet", engine.Harm: "harm", engine.Gain: "gain", engine.Climax: "climax"}

func tellings(events []engine.Event) (lines []telling) {
	for _, event := range events {
		if event.Text != "" {
			lines = append(lines, telling{event.Text, tones[event.Tone]})
		}
	}
	return lines
}

type page struct {
	Title, Game, Outcome string
	Tags                 []notation.Tag
	Held                 []replays.EmbeddedScript
	Frames               []*frame
	Main                 []*frame
	Review               []string
	Style                template.CSS
	Script               template.JS
	// WriteFrames writes straight to the output when the template calls it, so that no more than one board is held.
	WriteFrames func() (template.JS, error)

	index    map[*replays.Node]int
	writeErr error // the first failure of writeFrames, without the wording that the template adds
}

func writeHTML(ctx context.Context, w io.Writer, r *replays.Record, report *review.Report, options Options) error {
	p := page{
		Title: r.Title(), Game: r.Game.Title, Outcome: outcome(r), Style: template.CSS(pageStyle), Script: template.JS(pageScript),
		Tags:   byline(r),
		Held:   r.Scripts,
		Frames: []*frame{{ID: "start", Label: "Start", Parent: -1, Next: -1, Board: r.Start().Position.Board(), Notes: r.Root.Comments, Node: r.Root}},
		index:  map[*replays.Node]int{r.Root: 0},
	}
	if err := walk(ctx, r, Options{}, p.addFrame); err != nil {
		return err
	}
	p.Main = p.sequence(r.Root.Next())
	if report != nil {
		p.addReview(report)
	}
	p.WriteFrames = func() (template.JS, error) { return "", p.writeFrames(ctx, w, r, options) }
	err := template.Must(template.New("page").Parse(pageTemplate)).Execute(w, p)
	return cmp.Or(ctx.Err(), p.writeErr, err)
}

// writeFrames writes the frames as JSON, with the board of each. The encoder escapes "<", so no text ends the script.
func (p *page) writeFrames(ctx context.Context, w io.Writer, r *replays.Record, options Options) error {
	var text bytes.Buffer
	write := func(separator byte, f frame) {
		text.Reset()
		text.WriteByte(separator)
		p.writeErr = cmp.Or(p.writeErr, json.NewEncoder(&text).Encode(f))
		if p.writeErr == nil {
			_, p.writeErr = w.Write(bytes.TrimSuffix(text.Bytes(), []byte("\n")))
		}
	}
	write('[', *p.Frames[0])
	err := walk(ctx, r, options, func(v replays.Visit) {
		f := *p.Frames[p.index[v.Node]]
		f.Board = v.After.Board()
		write(',', f)
	})
	if err == nil && p.writeErr == nil {
		_, p.writeErr = io.WriteString(w, "]")
	}
	return cmp.Or(err, p.writeErr)
}

func (p *page) addFrame(v replays.Visit) {
	n := v.Node
	f := &frame{ID: fmt.Sprintf("m%d", n.Number), Label: n.Label(), Parent: p.index[n.Parent], Next: -1, Notes: n.Notes(), Node: n}
	if v.Level > 0 {
		f.ID = fmt.Sprintf("v%d", len(p.Frames))
	} else if !n.IsMove {
		f.ID = fmt.Sprintf("s%d", n.Depth())
	}
	f.Leftover, f.Told = tellings(v.Leftover), tellings(v.Events)
	if p.index[n] = len(p.Frames); n.Parent.Next() == n {
		p.Frames[f.Parent].Next = len(p.Frames)
	}
	p.Frames = append(p.Frames, f)
}

func (p *page) sequence(n *replays.Node) (frames []*frame) {
	for ; n != nil; n = n.Next() {
		f := p.Frames[p.index[n]]
		if len(n.Alternatives()) > 0 {
			f.Siblings = []int{p.index[n]}
		}
		for _, other := range n.Alternatives() {
			f.Variations, f.Siblings = append(f.Variations, p.sequence(other)), append(f.Siblings, p.index[other])
		}
		frames = append(frames, f)
	}
	return frames
}

func (p *page) addReview(report *review.Report) {
	for i, fight := range report.Fights {
		first := fight.Sides[0]
		for _, point := range fight.Curve {
			win, f := point.Win[first.Name], p.Frames[p.index[point.Node]]
			f.Win, f.Side = &win, first.Alias
		}
		text := ""
		if len(report.Fights) > 1 {
			text = fmt.Sprintf("Fight %d. ", i+1)
		}
		for _, side := range fight.Sides {
			text += fmt.Sprintf("For %s, luck %+.0f points and mistakes %.0f. ", side.Alias, math.Round(100*side.Luck)+0, 100*side.GivenUp)
		}
		if fight.Turning != nil {
			text += fmt.Sprintf("The turning point is move %d. ", fight.Turning.Move)
		}
		if !fight.Exact {
			text += fmt.Sprintf("Chances are estimates, within %s points.", review.Points(fight.Error, 0))
		}
		p.Review = append(p.Review, text)
	}
}
