package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/web"
	"github.com/bout/bout/replays"
)

const (
	duel  = "[Game \"duel\"]\n"
	brawl = "[Game \"brawl\"]\nhero Guy dragon\nhero Mai brick\ngoon shotgunner x2\ngoon puncher x3\n"
)

func TestNobodyGetsInWithoutALink(t *testing.T) {
	h := host(t, duel)
	token := h.sit("P1")
	for _, path := range []string{"/view", "/live", "/rules", "/replay", "/record"} {
		want(t, path, h.call(path, h.join, nil).status, http.StatusUnauthorized)
	}
	want(t, "play", h.call("/play", "", fields{"line": "P2 TH"}).status, http.StatusUnauthorized)
	want(t, "no secret", h.call("/join", "", fields{"seat": "P2"}).status, http.StatusForbidden)
	want(t, "a taken seat", h.call("/join", "", fields{"secret": h.join, "seat": "P1"}).status, http.StatusConflict)
	want(t, "another name", h.call("/view", token, nil, "Host", "rebound.example").status, http.StatusForbidden)
	want(t, "another origin", h.call("/live", token, nil, "Origin", "http://other.example").status, http.StatusForbidden)

	watcher := h.call("/join", "", fields{"secret": h.watch, "seat": "P2"}).Token
	want(t, "a watcher's seats", len(h.view(watcher).You.Seats), 0)
	want(t, "a watcher's claim", h.call("/join", watcher, fields{"seat": "P2"}).status, http.StatusForbidden)
	want(t, "a watcher's move", h.call("/play", watcher, fields{"line": "P2 TH"}).OK, false)
	if page := h.call("", "", nil); page.status != http.StatusOK || strings.Contains(page.body, h.join) {
		t.Errorf("the page has the status %d, or the secret", page.status)
	}
}

func TestASeatDoesOnlyWhatItsSideMay(t *testing.T) {
	h := host(t, duel)
	token := h.sit("P1")
	before := h.record()
	file := filepath.Join(t.TempDir(), "out")
	for _, line := range []string{
		"P2 TH", "P1 HS vs P2 TH", "gm end P1", "lua print(1)", "save " + file, "export " + file + ".md", "open last",
		"source " + file, "npc P2 random", "host off", "quit", "P2 resign", "say P2 I give up", "list",
	} {
		want(t, line, h.call("/play", token, fields{"line": line}).OK, false)
	}
	want(t, "as another", h.call("/play", token, fields{"as": "P2", "line": "TH"}).status, http.StatusForbidden)
	want(t, "another's ask", h.call("/play", token, fields{"ask": h.view(token).askOf("P2"), "line": "TH"}).OK, false)
	want(t, "the record", h.record(), before)
	want(t, "due", h.view(token).due(), "P1 card, P2 card")
}

func TestTablesThatDifferInASecretLookTheSame(t *testing.T) {
	asks := regexp.MustCompile(`"ask":"\w+"`)
	seen := func(card, note string) (all string) {
		h := host(t, duel)
		first, second := h.sit("P1"), h.sit("P2")
		h.master("P1 BL vs P2 BL")
		h.master("note " + note)
		h.play(first, card)
		for _, token := range []string{second, h.spectate()} {
			for _, path := range []string{"/view", "/record", "/replay", "/rules"} {
				all += h.call(path, token, nil).body
			}
			for _, line := range []string{"log", "hint", "odds", "review", "status P1", "P1 HS", "nonsense"} {
				all += h.call("/play", token, fields{"line": line}).body
			}
		}
		return asks.ReplaceAllString(all, "")
	}
	if seen("HS", "he bluffs") != seen("DG", "he does not") {
		t.Error("the other side can tell them apart")
	}
}

func TestCardsAtTheSameMomentBothCountAndADoubleTapDoesNot(t *testing.T) {
	h := host(t, duel)
	tokens := map[string]string{"P1": h.sit("P1"), "P2": h.sit("P2")}
	next := h.listen(h.spectate())
	view, _ := next()
	var taps sync.WaitGroup
	for name, token := range tokens {
		for range 2 {
			taps.Go(func() { h.call("/play", token, fields{"ask": view.askOf(name), "line": "BL"}) })
		}
	}
	taps.Wait()
	want(t, "rounds", strings.Count(h.record(), " vs "), 1)
	want(t, "due", h.view(tokens["P1"]).due(), "P1 card, P2 card")
	for len(view.Moves) == 0 {
		var err error
		if view, err = next(); err != nil {
			t.Fatal(err)
		}
	}
	wantIn(t, view.Text, "Block")
}

func TestAFreedSeatsTokenAndSocketAreDead(t *testing.T) {
	h := host(t, duel)
	token := h.sit("P1")
	next := h.listen(token)
	next()
	link := regexp.MustCompile(`#(\w+)`).FindStringSubmatch(h.master("host reissue P1").Text)[1]
	want(t, "the old token", h.view(token).status, http.StatusUnauthorized)
	if _, err := next(); err == nil {
		t.Error("the old socket still gets views")
	}
	h.master("host lock")
	h.call("", "", nil) // as a chat does for its preview
	h.play(h.call("/join", "", fields{"secret": link}).Token, "HS")
	want(t, "at a locked table", h.call("/join", "", fields{"secret": h.join, "seat": "P2"}).status, http.StatusForbidden)
	h.master("host unlock")
	h.master("host keep P2")
	want(t, "a kept seat", h.call("/join", "", fields{"secret": h.join, "seat": "P2"}).status, http.StatusConflict)
	h.master("host reissue")
	want(t, "the old link", h.call("/join", "", fields{"secret": h.watch}).status, http.StatusForbidden)
}

func TestTheGameMasterAnswersForAnyoneOrSeatsAScript(t *testing.T) {
	h := host(t, duel)
	first, second := h.sit("P1"), h.sit("P2")
	h.master("P1 BL")
	want(t, "due", h.view(first).due(), "P2 card")
	wantIn(t, h.play(second, "BL").Moves[0], "P1 BL")
	h.master("npc P2 random")
	want(t, "seats of the replaced", len(h.view(second).You.Seats), 0)
	want(t, "rounds played", len(h.play(first, "BL").Moves), 1)
}

func TestACrashKeepsLinksSeatsAndAWaitingCard(t *testing.T) {
	h := host(t, duel)
	first, second := h.sit("P1"), h.sit("P2")
	h.play(first, "HS")
	want(t, "the card is in the record", regexp.MustCompile(`\bHS\b`).MatchString(h.record()), false)
	side := web.PrivatePath(os.Getenv("BOUT_HOME"), h.path)
	text, _ := os.ReadFile(side)
	want(t, "a token is in the side file", strings.Contains(string(text), first), false)
	if info, err := os.Stat(side); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Error(info, err)
	}
	h = h.crash()
	want(t, "due", h.view(first).due(), "P2 card")
	h.play(second, "DG")
	wantIn(t, h.record(), "P1 HS")
	want(t, "due after another", h.crash().view(first).due(), "P1 card, P2 card")
}

func TestACrashKeepsAPassAndAMoveThatWaitsForItsDice(t *testing.T) {
	h := host(t, brawl)
	guy, mai := h.sit("Guy"), h.sit("Mai")
	h.master("dice manual heroes")
	want(t, "due", h.play(guy, "hit @Puncher1 2d6").due(), "Guy dice")
	h = h.crash()
	h.play(guy, "5 6")
	wantIn(t, h.record(), "2d6 (5,6)")
	h.master("end")
	for h.view(guy).due() != "Guy block, Mai block" {
		h.master("")
	}
	h.play(mai, "take")
	want(t, "due", h.crash().view(guy).due(), "Guy block")
}

func TestOneDevicePlaysSeveralFighters(t *testing.T) {
	h := host(t, brawl)
	token := h.sit("Guy")
	h.call("/join", token, fields{"secret": h.join, "seat": "Mai"})
	want(t, "by ask", h.call("/play", token, fields{"ask": h.view(token).askOf("Mai"), "line": "wait"}).due(), "Guy action")
	h.play(token, "end")
	want(t, "seats", len(h.call("/leave", token, fields{"seat": "Guy"}).You.Seats), 1)
	h.sit("Guy")
}

func TestATakeBackIsTheGameMastersAndBringsFreshDice(t *testing.T) {
	h := host(t, brawl)
	guy := h.sit("Guy")
	rolled := h.play(guy, "hit @Shotgunner1 8d6").Moves[0]
	wantIn(t, h.play(guy, "undo").Table.Proposal.Text, "take the last move back")
	wantIn(t, h.record(), "8d6")
	h.master("undo")
	want(t, "the request is open", h.view(guy).Table.Proposal != nil, false)
	want(t, "the same dice", h.play(guy, "hit @Shotgunner1 8d6").Moves[0] == rolled, false)
}

func TestARematchTakesEveryPlayer(t *testing.T) {
	for _, cast := range []struct{ text, first, second string }{
		{duel, "P1", "P2"},
		{brawl, "Guy", "Mai"},
		{"[Game \"shonen\"]\nfighter Mei Jab=atk2\nfighter Oni Club=atk1\n", "Mei", "Oni"},
	} {
		h := host(t, cast.text)
		first, second := h.sit(cast.first), h.sit(cast.second)
		if h.play(first, "resign").View.Need != "over" {
			h.play(second, "resign")
		}
		want(t, "after one asks", h.play(first, "fight").View.Need, "over")
		want(t, "it has begun after both", len(h.play(second, "fight").Waiting) > 0, true)
		record, err := replays.NewReader("download", strings.NewReader(h.call("/record", first, nil).body)).Pick(1)
		if err != nil || record.Root.End().Number == 0 {
			t.Error("the download is no record of it:", err)
		}
	}
}

func TestLimitsAreRefusedAndNamesStayText(t *testing.T) {
	h := host(t, duel)
	token := h.sit("P1")
	want(t, "a long line", h.call("/play", token, fields{"line": strings.Repeat("x", 9000)}).status, http.StatusRequestEntityTooLarge)
	for _, name := range []string{strings.Repeat("n", 25), "\x1b[2JAnn", "Ann\u202e"} {
		want(t, name, h.call("/join", "", fields{"secret": h.join, "seat": "P2", "name": name}).status, http.StatusBadRequest)
	}
	h.call("/join", "", fields{"secret": h.join, "seat": "P2", "name": "Bo"})
	want(t, "the title", h.view(token).View.Title, "P1 vs Bo")
	h.call("/play", token, fields{"line": "say \x1b[2Jboo"})
	want(t, "an escape is shown", strings.Contains(h.master("log").Text, "\x1b"), false)
	for sent := 0; h.view(token).status != http.StatusTooManyRequests; sent++ {
		if sent > 5000 {
			t.Fatal("no request is too many")
		}
	}
	want(t, "another guest", h.view(h.spectate()).status, http.StatusOK)
}

func TestAClientThatDoesNotReadDelaysNobody(t *testing.T) {
	slow.Test(t)
	h := host(t, brawl+"goon puncher x200\n")
	h.listen(h.spectate())
	next := h.listen(h.sit("Guy"))
	go func() {
		for i := range 100 { // They are more than a socket's buffers hold.
			h.master("narrate " + strings.Repeat("rain ", i+1))
		}
		h.master("gm end heroes")
	}()
	for view, err := next(); view.View.Need != "over"; view, err = next() {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheLinksGoOnWithTheNextRecordAndBehindAProxy(t *testing.T) {
	h := host(t, duel)
	token := h.sit("P1")
	h.master("new duel")
	h.master("host off")
	http.DefaultClient.CloseIdleConnections()
	h.master("host")
	want(t, "seats", strings.Join(h.view(token).You.Seats, " "), "P1")

	proxied := open(t, "", command.Options{NoRecord: true, URL: "https://example.org/bout/"})
	wantIn(t, proxied.url, "https://example.org/bout/t/")
}

func TestARematchOfALostBrawlCanBePlayed(t *testing.T) {
	h := host(t, brawl)
	guy := h.sit("Guy")
	h.master("gm set Guy hp=0; gm set Mai hp=0")
	wantIn(t, h.play(guy, "fight").due(), "Guy action")
}
