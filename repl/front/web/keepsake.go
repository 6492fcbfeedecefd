package web

import (
	"bytes"
	"context"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/replays/library"
)

// This file sends what a guest can read or take home. All of it is made from the public record.

// A keepsake is the last replay that was made, since everyone opens it at once when a fight ends.
type keepsake struct {
	sync.Mutex
	of   Souvenir
	page []byte
}

// A Souvenir is a record as its players may have it.
type Souvenir struct {
	Name      string // for its file; it holds nothing that a user wrote
	Text      string
	HasReview bool // its replay may say how to play
}

// SouvenirOf returns what players may have of a record, up to a line.
// The review is left out of a directed one, since it would have to do without the director.
func SouvenirOf(record *replays.Record, last *replays.Node, mayBeCoached bool) (Souvenir, error) {
	public, _ := record.Public(last)
	public.SetTag("Result", "*")
	public.UpdateResult()
	text, err := public.Bytes()
	director, directorErr := foresight.Source{Record: record}.Director()
	hasReview := mayBeCoached && engine.IsOver(public.Final()) && director == nil && directorErr == nil && record.Tag(directing.PastTag) == ""
	name := strings.TrimPrefix(library.Date(record.Tag("Date"))+"-"+record.Game.Name, "-")
	return Souvenir{Name: name, Text: string(text), HasReview: hasReview}, err
}

// Replay returns the souvenir as a page. Its review waits its turn among the analyses.
func (s Souvenir) Replay(ctx context.Context, turns *command.Turns) ([]byte, error) {
	record, err := replays.NewReader("record", strings.NewReader(s.Text)).Pick(1)
	if err != nil {
		return nil, err
	}
	done, err := turns.Take(ctx)
	if err != nil {
		return nil, Refuse(http.StatusServiceUnavailable, "%v", err)
	}
	defer done()
	var page bytes.Buffer
	err = export.Write(ctx, &page, record, "html", export.Options{NoReview: !s.HasReview, Workers: turns.Workers()})
	return page.Bytes(), err
}

// Send answers with the souvenir as a file to save.
func (s Souvenir) Send(w http.ResponseWriter) error {
	w.Header().Set("Content-Disposition", `attachment; filename="`+s.Name+replays.Extension+`"`)
	return Write(w, "text/plain; charset=utf-8", []byte(s.Text))
}

func (r *Room) souvenir(ctx context.Context) (souvenir Souvenir, err error) {
	err = r.Hold(ctx, func() error {
		t := r.session.Table
		fight := t.SeenBy(master)
		souvenir, err = SouvenirOf(fight.Record(), fight.Line(), t.MayBeCoached(spectator) && fight.Director() == nil)
		return err
	})
	return souvenir, err
}

func sendRecord(w http.ResponseWriter, request *http.Request, r *Room, _ *Guest) error {
	souvenir, err := r.souvenir(request.Context())
	if err != nil {
		return err
	}
	return souvenir.Send(w)
}

func showReplay(w http.ResponseWriter, request *http.Request, r *Room, _ *Guest) error {
	souvenir, err := r.souvenir(request.Context())
	if err != nil {
		return err
	}
	page, err := r.keepsake.replay(request.Context(), souvenir, r.session.Turns)
	if err != nil {
		return err
	}
	return Write(w, HTML, page)
}

func (k *keepsake) replay(ctx context.Context, souvenir Souvenir, turns *command.Turns) ([]byte, error) {
	k.Lock()
	defer k.Unlock()
	if k.of != souvenir {
		page, err := souvenir.Replay(ctx, turns)
		if err != nil {
			return nil, err
		}
		k.of = souvenir
		k.page = page
	}
	return k.page, nil
}

var rulesTemplate = template.Must(template.New("rules").Parse(`
{{- range .Legend}}{{if not .Word}}<p>{{.Meaning}}</p>{{end}}{{end}}
{{- with .HouseRules}}<p>House rules: {{.}}.</p>{{end}}
<dl>
{{- range .Legend}}{{if .Word}}<dt>{{.Word}}</dt><dd>{{.Meaning}}</dd>{{end}}{{end}}
{{- range .Definitions}}{{if not .BuiltIn}}<dt>{{.Name}}</dt><dd>{{.Meaning}}</dd>{{end}}{{end -}}
</dl>
<details><summary>The rules in full</summary>{{.Manual}}</details>`))

// showRules answers with a piece of HTML: the game's words, the record's own, and the manual's page.
func showRules(w http.ResponseWriter, request *http.Request, r *Room, _ *Guest) error {
	var rules struct {
		Legend      []engine.Term
		HouseRules  string
		Definitions []engine.Definition
		Manual      template.HTML
	}
	var game string
	err := r.Hold(request.Context(), func() error {
		seen := r.session.Table.SeenBy(spectator)
		game = seen.Record().Game.Name
		rules.Legend = seen.Position().Legend()
		rules.HouseRules = seen.Record().Tag("Rules")
		rules.Definitions = seen.Position().Definitions()
		return nil
	})
	if err != nil {
		return err
	}
	var manual, page bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.Table)).Convert([]byte(docs.Page(game)), &manual); err != nil {
		return err
	}
	rules.Manual = template.HTML(manual.String())
	if err := rulesTemplate.Execute(&page, rules); err != nil {
		return err
	}
	return Write(w, HTML, page.Bytes())
}
