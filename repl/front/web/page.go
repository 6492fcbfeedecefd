package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/bout/bout/replays/board"
)

// HTML is the content type of a page.
const HTML = "text/html; charset=utf-8"

//go:embed page
var pageFiles embed.FS

var (
	tableStyles  = []string{"table.css", "dock.css", "overlay.css"}
	tableScripts = []string{
		"reply.js", "link.js", "stage.js", "story.js", "draft.js", "slots.js",
		"question.js", "move.js", "ending.js", "dock.js",
		"panels.js", "seats.js", "menu.js", "sound.js", "overlay.js", "main.js",
	}
	tablePage = NewPage(pageFiles, "table.html", tableStyles, tableScripts)
)

// A Page is one file of HTML with its style and its script inside, so that it comes in one request.
type Page struct {
	build func() (text []byte, policy string)
}

// NewPage joins files from the folder "page" to the board's, and to what all of a site's pages share.
func NewPage(files fs.FS, document string, styles, scripts []string) Page {
	return Page{build: sync.OnceValues(func() ([]byte, string) {
		style := board.Style() + board.Join(pageFiles, "site.css") + board.Join(files, styles...)
		script := board.Script() + board.Join(pageFiles, "site.js") + board.Join(files, scripts...)
		fill := strings.NewReplacer(
			"<style></style>", "<style>"+style+"</style>", "<script></script>", "<script>"+script+"</script>")
		policy := strings.Join([]string{
			"default-src 'none'", "connect-src 'self' ws: wss:", "img-src data:", "base-uri 'none'", "form-action 'none'",
			"frame-ancestors 'none'", "style-src " + hashSource(style), "script-src " + hashSource(script),
		}, "; ")
		return []byte(fill.Replace(board.Join(files, document))), policy
	})}
}

// hashSource returns the source with which a Content-Security-Policy allows exactly one text.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// Serve answers with the page. It is the same for everyone, and changes nothing.
func (p Page) Serve(w http.ResponseWriter, _ *http.Request) error {
	text, policy := p.build()
	w.Header().Set("Content-Security-Policy", policy)
	return Write(w, HTML, text)
}
