//go:build unix

package main

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// post sends a table a request, and returns its token or its error.
func post(t *testing.T, url, token, body string) (newToken, refusal string) {
	t.Helper()
	request, _ := http.NewRequest(http.MethodPost, url, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+token)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var reply struct {
		Token string
		Error struct{ Message string }
	}
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		t.Fatal(err)
	}
	return reply.Token, reply.Error.Message
}

// A phone is a seat at a terminal's table.
type phone struct {
	t          *testing.T
	url, token string
}

func sitDown(term *terminal, t *testing.T, seat string) phone {
	link := regexp.MustCompile(`To play: +(\S+)#(\w+)`).FindStringSubmatch(term.text())
	token, refusal := post(t, link[1]+"/join", "", `{"secret": "`+link[2]+`", "seat": "`+seat+`"}`)
	if refusal != "" {
		t.Fatal(refusal)
	}
	return phone{t, link[1], token}
}

func (p phone) play(line string) {
	p.t.Helper()
	if _, refusal := post(p.t, p.url+"/play", p.token, `{"line": "`+line+`"}`); refusal != "" {
		p.t.Fatalf("%s: %s", line, refusal)
	}
}

func TestOthersMovesDoNotSpoilTheLineBeingTyped(t *testing.T) {
	folder := t.TempDir()
	term := onTerminal(t, bout(folder, "play", "street", "--host", "127.0.0.1:0", "--dice", "manual", "--record", "f.bout"))
	term.press("", "To watch", "> ")
	guy := sitDown(term, t, "Guy")
	term.press("note half a li", "half a li")
	guy.play("hit @Puncher1 2d6")
	term.press("", "Guy's hit", "note half a li")
	term.press("ne\r", "# half a line", "2d6: ")

	term.press("1 1", "1 1")
	guy.play("6 5")
	term.press("", "knocked out", "1 1")
	term.press("\r", "the question changed", "> ")
	term.leave()
	if got := read(folder, "f.bout"); !strings.Contains(got, "half a line") || !strings.Contains(got, "(6,5)") {
		t.Errorf("the record is\n%s", got)
	}
}

func TestAWaitingCardOutlastsAKill(t *testing.T) {
	folder := t.TempDir()
	term := onTerminal(t, bout(folder, "--host", "127.0.0.1:0", "--record", "f.bout"))
	term.press("", "To watch", "> ")
	first := sitDown(term, t, "P1")
	second := sitDown(term, t, "P2")
	first.play("BL")
	second.play("BL")
	first.play("TH")
	term.command.Process.Kill()
	term.command.Wait()
	if regexp.MustCompile(`\bTH\b`).MatchString(read(folder, "f.bout")) { // The random ScriptSeed may have those letters.
		t.Errorf("the record gives the card away:\n%s", read(folder, "f.bout"))
	}
	term = onTerminal(t, bout(folder, "play", "f.bout", "--host", "127.0.0.1:0"))
	term.press("", "To watch", "> ")
	second.play("DG")
	term.press("", "P1 Throw", "P2 Dodge", "> ")
	term.leave()
}
