// Package lobbytest calls a lobby and its tables, for tests and benchmarks.
package lobbytest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
)

// A Reply holds what tests read of any answer.
type Reply struct {
	Status int    `json:"-"` // 0 if there was no answer
	Body   string `json:"-"`

	OK                     bool
	Error                  struct{ Message string }
	Token, ID, Join, Watch string
	Moves                  []string
	Waiting                []struct {
		Name, Ask string
		Options   []string
	}
	View struct{ Need string }
	You  struct {
		Seats []string
		Owns  struct{ Join string }
	}

	Tables []struct {
		ID, Result string
		IsDue      bool `json:"your_turn"`
	}
	Scenarios []struct{ Name string }
	Fights    []struct{ ID, Players string }
	Games     []struct {
		Standings []struct {
			Name         string
			Wins, Losses int
		}
	}
}

// A Body holds the keys of any request.
type Body struct {
	Secret   string `json:"secret,omitempty"`
	Name     string `json:"name,omitempty"`
	Scenario string `json:"scenario,omitempty"`
	Seat     string `json:"seat,omitempty"`
	Opponent string `json:"opponent,omitempty"`
	BestOf   int    `json:"best_of,omitempty"`
	As       string `json:"as,omitempty"`
	Line     string `json:"line,omitempty"`
}

// A Client calls one server, as the holder of a token.
type Client struct {
	Base, Token string
	HTTP        *http.Client
}

// Follow returns a client for a lobby's link, and the link's secret.
func Follow(link string) (c Client, secret string) {
	base, secret, _ := strings.Cut(link, "/#")
	return Client{Base: base, HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}}}, secret
}

// SecretOf returns the secret of a table's link.
func SecretOf(link string) string { return link[strings.Index(link, "#")+1:] }

// As returns the client with another token.
func (c Client) As(token string) Client {
	c.Token = token
	return c
}

// Get reads a path.
func (c Client) Get(path string) Reply { return c.Send(http.MethodGet, path, nil) }

// Post sends a body to a path.
func (c Client) Post(path string, body Body) Reply {
	text, _ := json.Marshal(body)
	return c.Send(http.MethodPost, path, text)
}

// Play sends a line to a table.
func (c Client) Play(table, line string) Reply { return c.Post("/t/"+table+"/play", Body{Line: line}) }

// Send makes any request.
func (c Client) Send(method, path string, body []byte) (r Reply) {
	request, _ := http.NewRequest(method, c.Base+path, bytes.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+c.Token)
	response, err := c.HTTP.Do(request)
	if err != nil {
		return Reply{Body: err.Error()}
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	json.Unmarshal(text, &r)
	r.Status = response.StatusCode
	r.Body = string(text)
	return r
}
