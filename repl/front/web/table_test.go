package web_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/internal/testhome"
	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
)

// This file hosts tables for the tests, with a game master who speaks JSON.

func TestMain(m *testing.M) {
	expert.Effort = 0.002
	testhome.Run(m)
}

type reply struct {
	OK      bool
	Error   struct{ Message string }
	Token   string
	Text    string
	Moves   []string
	Host    struct{ Join, Watch string }
	Waiting []struct{ Name, Ask, Asking string }
	View    struct{ Need, Title string }
	Table   struct{ Proposal *struct{ Text string } }
	You     struct{ Seats []string }

	status int
	body   string
}

func (r reply) askOf(name string) string {
	for _, entry := range r.Waiting {
		if entry.Name == name {
			return entry.Ask
		}
	}
	return ""
}

func (r reply) due() string {
	var names []string
	for _, entry := range r.Waiting {
		names = append(names, entry.Name+" "+entry.Asking)
	}
	return strings.Join(names, ", ")
}

type hosted struct {
	t           *testing.T
	path        string // of the record
	url         string // of the table
	join, watch string // the secrets
	requests    *json.Encoder
	replies     *json.Decoder
	close       func()
}

// host shares a new record.
func host(t *testing.T, text string) *hosted {
	t.Helper()
	scenario := filepath.Join(t.TempDir(), "scenario.bout")
	if err := os.WriteFile(scenario, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "fight.bout")
	return open(t, path, command.Options{Target: scenario, RecordTo: path, Seed: new(uint64(4))})
}

func open(t *testing.T, path string, options command.Options) *hosted {
	t.Helper()
	options.JSON = true
	options.Host = "127.0.0.1:0"
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	ended := make(chan error, 1)
	go func() {
		ended <- repl.Run(options, screen.Streams{In: in, Out: out, Err: io.Discard})
		out.Close()
	}()
	h := &hosted{t: t, path: path, requests: json.NewEncoder(requests), replies: json.NewDecoder(replies)}
	h.close = sync.OnceFunc(func() {
		requests.Close()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(h.close)
	var first reply
	if err := h.replies.Decode(&first); err != nil || !first.OK {
		t.Fatal(err, first.Error)
	}
	h.url, h.join, _ = strings.Cut(first.Host.Join, "#")
	_, h.watch, _ = strings.Cut(first.Host.Watch, "#")
	return h
}

// crash leaves the files as they are now, and hosts the record again.
func (h *hosted) crash() *hosted {
	h.t.Helper()
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("BOUT_HOME"), "hosting", "*"))
	files := map[string][]byte{}
	for _, path := range append(paths, h.path) {
		files[path], _ = os.ReadFile(path)
	}
	h.close()
	for path, content := range files {
		os.WriteFile(path, content, 0o600)
	}
	http.DefaultClient.CloseIdleConnections()
	again := open(h.t, h.path, command.Options{Target: h.path})
	if again.url != h.url || again.join != h.join || again.watch != h.watch {
		h.t.Fatalf("the link was %s#%s, and is %s#%s", h.url, h.join, again.url, again.join)
	}
	return again
}

// master has the game master type a line.
func (h *hosted) master(line string) (r reply) {
	h.t.Helper()
	h.requests.Encode(map[string]string{"line": line})
	if err := h.replies.Decode(&r); err != nil || !r.OK {
		h.t.Fatalf("%s: %v %s", line, err, r.Error.Message)
	}
	return r
}

type fields map[string]string

// call sends a GET, or with a body a POST.
func (h *hosted) call(path, token string, body fields, headers ...string) (r reply) {
	h.t.Helper()
	method := http.MethodGet
	var text []byte
	if body != nil {
		method = http.MethodPost
		text, _ = json.Marshal(body)
	}
	request, _ := http.NewRequest(method, h.url+path, bytes.NewReader(text))
	request.Header.Set("Authorization", "Bearer "+token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		h.t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ = io.ReadAll(response.Body)
	json.Unmarshal(text, &r)
	r.status = response.StatusCode
	r.body = string(text)
	return r
}

func (h *hosted) sit(seat string) (token string) {
	h.t.Helper()
	r := h.call("/join", "", fields{"secret": h.join, "seat": seat})
	if r.Token == "" {
		h.t.Fatalf("%s: %s", seat, r.body)
	}
	return r.Token
}

func (h *hosted) spectate() (token string) {
	return h.call("/join", "", fields{"secret": h.watch}).Token
}

func (h *hosted) view(token string) reply { return h.call("/view", token, nil) }

func (h *hosted) play(token, line string) reply {
	h.t.Helper()
	r := h.call("/play", token, fields{"line": line})
	if !r.OK {
		h.t.Fatalf("%s: %s", line, r.Error.Message)
	}
	return r
}

func (h *hosted) record() string {
	text, _ := os.ReadFile(h.path)
	return string(text)
}

// listen opens a socket. Each call of next waits for a view.
func (h *hosted) listen(token string) (next func() (reply, error)) {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	h.t.Cleanup(cancel)
	conn, _, err := websocket.Dial(ctx, h.url+"/live", &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}})
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { conn.CloseNow() })
	conn.SetReadLimit(-1)
	return func() (r reply, err error) {
		_, text, err := conn.Read(ctx)
		json.Unmarshal(text, &r)
		return r, err
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantIn(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("want %q in:\n%s", part, text)
	}
}
