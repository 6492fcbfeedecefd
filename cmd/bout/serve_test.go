//go:build linux

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sys/unix"

	"github.com/bout/bout/internal/poll"
	"github.com/bout/bout/repl/front/lobby/lobbytest"
)

// A server is "bout serve" in a process of its own.
type server struct {
	lobbytest.Client
	t       testing.TB
	command *exec.Cmd
	secret  string
}

func startServer(t testing.TB, folder string) *server {
	s := &server{t: t, command: bout(folder, "serve", "club")}
	out, _ := s.command.StdoutPipe()
	if err := s.command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.kill)
	link, err := bufio.NewReader(out).ReadString('\n')
	if err != nil || !strings.HasPrefix(link, "http://127.0.0.1:") {
		t.Fatalf("it prints %q: %v", link, err)
	}
	s.Client, s.secret = lobbytest.Follow(strings.TrimSpace(link))
	return s
}

func (s *server) kill() {
	s.command.Process.Kill()
	s.command.Wait()
}

// newTable starts a table, at the pace that the server allows.
func (s *server) newTable(order lobbytest.Body) lobbytest.Reply {
	order.Secret = s.secret
	var table lobbytest.Reply
	poll.Until(longestWait, func() bool {
		table = s.Post("/tables", order)
		return table.Status != http.StatusTooManyRequests
	})
	if table.Status != http.StatusOK {
		s.t.Fatal(table.Body)
	}
	return table
}

func TestAServerOutlastsAKillAndStopsAtATerm(t *testing.T) {
	folder := t.TempDir()
	s := startServer(t, folder)
	table := s.newTable(lobbytest.Body{Scenario: "duel", Seat: "P1"})
	second := s.Post("/t/"+table.ID+"/join", lobbytest.Body{Secret: lobbytest.SecretOf(table.Join), Seat: "P2", Name: "Bob"})
	s.As(table.Token).Play(table.ID, "TH")
	s.kill()
	s = startServer(t, folder)
	if got := s.As(second.Token).Play(table.ID, "BL"); !strings.Contains(fmt.Sprint(got.Moves), "P1 TH") {
		t.Fatal(got.Body)
	}
	if listed, _ := bout(folder, "list", "club").Output(); !strings.Contains(string(listed), "Bob") {
		t.Errorf("list shows\n%s", listed)
	}
	s.command.Process.Signal(syscall.SIGTERM)
	if err := s.command.Wait(); err != nil {
		t.Error(err)
	}
}

// limitFiles lets no file of the server grow past a size.
func (s *server) limitFiles(bytes uint64) {
	limit := unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}
	if err := unix.Prlimit(s.command.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil); err != nil {
		s.t.Fatal(err)
	}
}

func TestAFullDiskRefusesTheMoveAndLosesNothing(t *testing.T) {
	folder := t.TempDir()
	s := startServer(t, folder)
	table := s.newTable(lobbytest.Body{Scenario: "duel", Seat: "P1"})
	claim := lobbytest.Body{Secret: lobbytest.SecretOf(table.Join), Seat: "P2", Name: "Bob"}
	first, second := s.As(table.Token), s.As(s.Post("/t/"+table.ID+"/join", claim).Token)
	first.Play(table.ID, "TH")
	s.kill()
	s = startServer(t, folder)
	s.limitFiles(0)
	if view := second.Get("/t/" + table.ID + "/view"); len(view.Waiting) != 1 {
		t.Errorf("the table shows %s", view.Body)
	}
	for what, refusal := range map[string]lobbytest.Reply{
		"a card":    second.Play(table.ID, "BL"),
		"resigning": second.Play(table.ID, "resign"),
		"a script":  first.Play(table.ID, "host script P2"),
		"a table":   s.Post("/tables", lobbytest.Body{Secret: s.secret, Scenario: "duel"}),
		"a name":    s.Post("/enter", lobbytest.Body{Secret: s.secret, Name: "Cy"}),
	} {
		if refusal.Status != http.StatusInsufficientStorage || !strings.Contains(refusal.Error.Message, "disk is full") {
			t.Errorf("%s: %d %.200s", what, refusal.Status, refusal.Body)
		}
	}
	s.limitFiles(unix.RLIM_INFINITY)
	second.Play(table.ID, "DG")
	paths, _ := filepath.Glob(filepath.Join(folder, "club", "*"))
	if got := read(paths...); !regexp.MustCompile(`(?s)"Bob".*\n1\. P1 TH.*P2 DG`).MatchString(got) {
		t.Errorf("the folder has %v, with\n%s", paths, got)
	}
}

// BenchmarkServe has every table make a move a second, with five screens each, while replays are reviewed one after another.
// It reports the time from sending a move until the last of its screens has it, and the server's peak memory.
// Run it with -benchtime 1x.
func BenchmarkServe(b *testing.B) {
	b.Setenv("BOUT_FULL_EFFORT", "1")
	for _, load := range []struct {
		name       string
		live, idle int
		reviews    bool
	}{
		{"baseline", 5, 0, false},
		{"live", 200, 0, true},
		{"live+idle", 200, 2000, true},
	} {
		b.Run(load.name, func(b *testing.B) {
			folder := b.TempDir()
			playFights(b, folder)
			s := startServer(b, folder)
			for i := range load.idle {
				s.newTable(loadOrders[i%len(loadOrders)])
			}
			tables := make([]*loadedTable, load.live)
			for i := range tables {
				tables[i] = s.loadTable(loadOrders[i%len(loadOrders)])
			}
			const length = 30 * time.Second
			ctx, cancel := context.WithTimeout(context.Background(), length)
			defer cancel()
			var all sync.WaitGroup
			reviews := 0
			if load.reviews {
				reader := s.reader()
				all.Go(func() { reviews = readReviews(ctx, reader) })
			}
			for i, table := range tables {
				all.Go(func() { table.play(ctx, time.Second*time.Duration(i)/time.Duration(len(tables))) })
			}
			all.Wait()
			var delays []time.Duration
			for _, table := range tables {
				delays = append(delays, table.delays...)
			}
			slices.Sort(delays)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(delays))/length.Seconds(), "moves/s")
			b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(reviews), "reviews")
			b.ReportMetric(s.peakMegabytes(), "peak-MB")
		})
	}
}

// loadOrders are long matches, so that no table runs out of moves.
var loadOrders = []lobbytest.Body{
	{Scenario: "duel", Seat: "P1", BestOf: 99},
	{Scenario: "duel", Seat: "P1", BestOf: 99},
	{Scenario: "duel", Seat: "P1", BestOf: 99, Opponent: "reader"},
	{Scenario: "showdown", Seat: "heroes", BestOf: 99},
	{Scenario: "street", Seat: "heroes", BestOf: 99},
}

func (s *server) peakMegabytes() float64 {
	status := read("/proc", strconv.Itoa(s.command.Process.Pid), "status")
	kilobytes, _ := strconv.ParseFloat(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(status)[1], 64)
	return kilobytes / 1000
}

// playFights puts finished fights of each game into the folder that is served.
func playFights(b *testing.B, folder string) {
	os.Mkdir(filepath.Join(folder, "club"), 0o700)
	for _, scenario := range [][2]string{{"showdown", "heroes"}, {"street", "heroes"}, {"kingpin", "heroes"}, {"duel", "P1"}} {
		path := filepath.Join("club", scenario[0]+"-played.bout")
		c := bout(folder, "play", scenario[0], "--npc", scenario[1]+"=default", "--record", path, "--seed", "1")
		if scenario[0] == "duel" {
			c.Args = append(c.Args, "--npc", "P2=default")
		}
		if out, err := c.CombinedOutput(); err != nil {
			b.Fatal(err, string(out))
		}
	}
}

// reader returns a member who may read the finished fights.
func (s *server) reader() lobbytest.Client {
	member := s.As(s.Post("/enter", lobbytest.Body{Secret: s.secret, Name: "Ann"}).Token)
	if lobby := member.Get("/lobby"); lobby.Status != http.StatusOK {
		s.t.Fatal(lobby.Body)
	}
	return member
}

func readReviews(ctx context.Context, member lobbytest.Client) (done int) {
	for ctx.Err() == nil {
		for _, fight := range member.Get("/lobby").Fights {
			if ctx.Err() == nil && member.Get("/fights/"+fight.ID+"/replay").Status == http.StatusOK {
				done++
			}
		}
	}
	return done
}

type loadedTable struct {
	t       testing.TB
	id      string
	players map[string]lobbytest.Client // by fighter
	screens []chan time.Time            // when each was sent a view
	now     lobbytest.Reply
	delays  []time.Duration
}

func (s *server) loadTable(order lobbytest.Body) *loadedTable {
	const screens = 5
	started := s.newTable(order)
	table := &loadedTable{t: s.t, id: started.ID, players: map[string]lobbytest.Client{}}
	path := "/t/" + table.id
	tokens := []string{started.Token}
	if order.Scenario == "duel" && order.Opponent == "" {
		tokens = append(tokens, s.Post(path+"/join", lobbytest.Body{Secret: lobbytest.SecretOf(started.Join), Seat: "P2"}).Token)
	}
	for len(tokens) < screens {
		tokens = append(tokens, s.Post(path+"/join", lobbytest.Body{Secret: lobbytest.SecretOf(started.Watch)}).Token)
	}
	for _, token := range tokens {
		table.screens = append(table.screens, s.watch(path, token))
		table.now = s.As(token).Get(path + "/view")
		for _, seat := range table.now.You.Seats {
			table.players[seat] = s.As(token)
		}
	}
	return table
}

func (s *server) watch(path, token string) chan time.Time {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}}
	conn, _, err := websocket.Dial(context.Background(), s.Base+path+"/live", options)
	if err != nil {
		s.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	arrivals := make(chan time.Time, 100)
	go func() {
		for {
			_, view, err := conn.Reader(context.Background())
			if err != nil {
				return
			}
			io.Copy(io.Discard, view)
			arrivals <- time.Now()
		}
	}()
	return arrivals
}

func (table *loadedTable) play(ctx context.Context, offset time.Duration) {
	time.Sleep(offset) // The pacing is the load under test: the tables' moves are spread over each second.
	ticks := time.NewTicker(time.Second)
	defer ticks.Stop()
	for move := 0; ctx.Err() == nil; move++ {
		var next lobbytest.Body
		for seat := range table.players {
			next = lobbytest.Body{As: seat, Line: "fight"}
		}
		if len(table.now.Waiting) > 0 {
			due := table.now.Waiting[0]
			next = lobbytest.Body{As: due.Name, Line: due.Options[move*7%len(due.Options)]}
		}
		sent := time.Now()
		if table.now = table.players[next.As].Post("/t/"+table.id+"/play", next); !table.now.OK {
			table.t.Errorf("%v: %.200s", next, table.now.Body)
			return
		}
		table.delays = append(table.delays, table.lastArrival(sent).Sub(sent))
		<-ticks.C
	}
}

func (table *loadedTable) lastArrival(since time.Time) (last time.Time) {
	for _, screen := range table.screens {
		arrival := since
		for !arrival.After(since) {
			select {
			case arrival = <-screen:
			case <-time.After(10 * time.Second):
				table.t.Error("a screen was not sent the move")
				return time.Now()
			}
		}
		if arrival.After(last) {
			last = arrival
		}
	}
	return last
}
