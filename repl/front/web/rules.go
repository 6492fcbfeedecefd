package web

import (
	"bytes"
	"html/template"
	"net/http"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/bout/bout/docs"
	"github.com/bout/bout/engine"
)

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
