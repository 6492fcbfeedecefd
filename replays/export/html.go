package export

import (
	"cmp"
	"context"
	"embed"
	"html/template"
	"io"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/board"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

//go:embed page
var pageFiles embed.FS

// The page's style and script are the board's and these files, joined in this order.
var (
	styleFiles  = []string{"page.css", "list.css", "chart.css", "stage.css"}
	scriptFiles = []string{"film.js", "story.js", "chart.js", "player.js", "controls.js"}
)

// A page is a record as a document that can be read with scripts off. Its script turns that into a player.
type page struct {
	Title     string
	Game      string
	Score     string // "" for a single fight
	Series    string // who has won it or leads it; "" for a single fight
	Tags      []notation.Tag
	Held      []notation.Script
	Legend    []engine.Term
	Marks     []engine.Term
	Fights    []*pageFight
	Standings []standing // of a campaign
	Film      *film
	Style     template.CSS
	Script    template.JS
}

// A pageFight is one fight of the main line.
type pageFight struct {
	Heading string // "" for a record's only fight
	Cast    []string
	Frames  []*frame
	Result  string
	Chart   *chart // nil without a review
}

func writeHTML(ctx context.Context, w io.Writer, r *replays.Record, report *review.Report, options Options) error {
	film, err := makeFilm(ctx, r, options)
	if err != nil {
		return err
	}
	played := series.Of(r)
	p := page{
		Title:  r.Title(),
		Game:   r.Game.Title,
		Score:  played.Score(),
		Series: played.Verdict(),
		Tags:   byline(r),
		Held:   r.Scripts,
		Legend: r.Final().Legend(),
		Marks:  marks,
		Fights: pageFights(r, film),
		Film:   film,
		Style:  template.CSS(board.Style() + board.Join(pageFiles, styleFiles...)),
		Script: template.JS(board.Script() + board.Join(pageFiles, scriptFiles...)),
	}
	if played.IsCampaign {
		p.Title = titleOf(r)
		p.Standings = standingsOf(r, chaptersOf(r))
	}
	if report != nil {
		for _, fight := range report.Fights {
			reviewed := p.Fights[film.frameOf[fight.LastLine()].Fight]
			reviewed.Chart = drawChart(fight, film, reviewed.Frames)
		}
	}
	err = template.Must(template.ParseFS(pageFiles, "page/page.html")).Execute(w, p)
	return cmp.Or(ctx.Err(), err)
}

func pageFights(r *replays.Record, film *film) []*pageFight {
	chapters := chaptersOf(r)
	var fights []*pageFight
	for _, c := range chapters {
		fight := &pageFight{Cast: castInWords(c.end), Result: verdict(c.end)}
		if needHeadings(chapters) {
			fight.Heading = c.title()
		}
		fights = append(fights, fight)
	}
	for _, f := range film.lineFrom(film.Frames[0]) {
		fights[f.Fight].Frames = append(fights[f.Fight].Frames, f)
	}
	return fights
}
