package repl_test

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
)

// A bot talks to a table in JSON lines, as any program would.
type bot struct {
	t        rapid.TB
	requests io.WriteCloser
	replies  *bufio.Reader
	ended    chan error
	last     reply
}

type reply struct {
	Raw      string `json:"-"` // without the IDs of its questions, which are random
	OK       bool
	Error    struct{ Message string }
	Moves    []string
	Text     string
	Position json.RawMessage
	View     json.RawMessage
	Waiting  []struct {
		Name, Team, Asking, Ask string
		Options                 []string
		GM                      bool
	}
}

var askIDs = regexp.MustCompile(`"ask":"\w+"`)

// These stand in place of a side.
const (
	gm        = ""
	spectator = "(spectator)"
)

func seeded(target string) command.Options {
	return command.Options{Target: target, Seed: new(uint64(1)), NoRecord: true}
}

// sit opens a table, and has its game master send some lines.
func sit(t rapid.TB, options command.Options, lines ...string) *bot {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	b := &bot{t: t, requests: requests, replies: bufio.NewReader(replies), ended: make(chan error, 1)}
	options.JSON = true
	go func() {
		b.ended <- repl.Run(options, screen.Streams{In: in, Out: out, Err: io.Discard})
		out.Close()
	}()
	if first := b.read(); !first.OK {
		t.Fatal(first.Error.Message)
	}
	for _, line := range lines {
		b.must(gm, line)
	}
	return b
}

func (b *bot) read() reply {
	text, err := b.replies.ReadString('\n')
	b.last = reply{Raw: askIDs.ReplaceAllString(text, `"ask":""`)}
	if err != nil || json.Unmarshal([]byte(text), &b.last) != nil {
		b.t.Fatalf("got the reply %q, %v", text, err)
	}
	return b.last
}

func (b *bot) send(side, line string) reply {
	return b.answer(side, "", line)
}

// answer sends a line for the question with an ID, or with "" for whatever is asked.
func (b *bot) answer(side, ask, line string) reply {
	request := struct {
		As    string `json:"as,omitempty"`
		Watch bool   `json:"watch,omitempty"`
		Ask   string `json:"ask,omitempty"`
		Line  string `json:"line"`
	}{As: side, Ask: ask, Line: line}
	if side == spectator {
		request.As = ""
		request.Watch = true
	}
	json.NewEncoder(b.requests).Encode(request)
	return b.read()
}

func (b *bot) must(side, line string) reply {
	b.t.Helper()
	r := b.send(side, line)
	if !r.OK {
		b.t.Fatalf("%q as %q: %s", line, side, r.Error.Message)
	}
	return r
}

// refuses wants an error that has some words in it.
func (b *bot) refuses(side, line, words string) {
	b.t.Helper()
	if r := b.send(side, line); r.OK || !strings.Contains(r.Error.Message, words) {
		b.t.Errorf("%q as %q gives %q, want a refusal with %q", line, side, r.Text, words)
	}
}

// shows wants a reply whose text has some words in it.
func (b *bot) shows(side, line, words string) {
	b.t.Helper()
	if text := strings.Join(strings.Fields(b.must(side, line).Text), " "); !strings.Contains(text, words) {
		b.t.Errorf("%q as %q shows %q, want %q", line, side, text, words)
	}
}

func (b *bot) leave() {
	b.requests.Close()
	if err := <-b.ended; err != nil {
		b.t.Fatal(err)
	}
}

func writeFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func fileText(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}
