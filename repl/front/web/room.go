package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"

	"golang.org/x/time/rate"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/jsonlines"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// The two ways in which a room looks at its table. Every guest sees what a spectator does.
var (
	master    = table.Client{}
	spectator = table.Client{Watches: true}
)

// A Room shares a session's table with guests. It is the session's command.Audience.
//
// A request that changes anything holds the session while it runs. After each change the session calls Refresh, which
// saves the side file, copies how the table stands into the hall, and wakes the sockets. A request that only looks
// reads the hall.
type Room struct {
	session *command.Session
	base    string
	log     *slog.Logger
	club    Club // nil where there is a game master
	joins   *rate.Limiter

	// These belong to whoever holds the session.
	sideFile sideFileWriter
	heard    []table.Update // since the last Refresh
	failure  error          // of the last Refresh

	lastReplay replayCache
	hall       hall
}

// A Club stands in for the game master, where tables are left running.
type Club interface {
	// NameOf returns the name that goes with a token's hash, or "".
	NameOf(hash string) string
	// Register gives a name to a token's hash, unless it is someone else's.
	Register(hash, name string) error
	// Home returns the data folder, which keeps the side files.
	Home() string
	// Changed is told that a table's Summary may have changed.
	Changed(Summary)
}

// A state is how the table stands, as a guest is sent it.
type state struct {
	jsonlines.State
	Story  []beat      `json:"story"`
	Orders []orderForm `json:"order_forms"`
}

type orderForm struct {
	Text string `json:"text"`
	Note string `json:"note"`
}

// NewRoom shares the table of a session, which the caller holds. If its record has been shared before, the links, the
// seats and all that was unwritten come back.
func NewRoom(call *command.Call, site *Site, club Club) (*Room, error) {
	r, err := newRoom(call, site, club, nil)
	if err == nil {
		r.standInForScripts(call)
	}
	return r, err
}

// newRoom is NewRoom. Club may be nil, and so may last, which is the company that the session has had before.
func newRoom(call *command.Call, site *Site, club Club, last *SideFile) (*Room, error) {
	r := &Room{session: call.Session, base: site.Base(), log: site.Log, club: club, joins: NewLimiter()}
	r.sideFile = sideFileWriter{home: call.Folder(), port: site.Port()}
	if club != nil {
		r.sideFile.home = club.Home()
	}
	r.hall.Company = newCompany()
	r.hall.sockets = map[*socket]bool{}
	call.Table.Admit(spectator)
	side, err := ReadSideFile(r.sideFile.home, call.Table)
	if err != nil {
		call.Aside.Error(err)
	}
	if last != nil {
		r.hall.Company = last.Company
	} else if side != nil {
		r.hall.Company = side.Company
		r.sideFile.held = side.Unwritten
		call.Table.KeepInSource()
	}
	if err := r.resume(call); err != nil {
		return nil, err
	}
	call.Audience = r
	return r, nil
}

// resume brings the table back to where it stood, beyond its record.
func (r *Room) resume(call *command.Call) error {
	if _, isBlocked := call.Fight().Blocked(); isBlocked {
		return nil
	}
	attended := *call
	attended.Who = master
	if len(r.sideFile.held.Inputs) == 0 && r.club == nil {
		return nil // Scripts wait for the game master, as they did.
	}
	err := command.Perform(&attended, command.ScriptsMoves, command.Resume)
	call.Table.Restore(call.Ctx, r.sideFile.held)
	return err
}

// Hear implements command.Audience.
func (r *Room) Hear(public []table.Update) { r.heard = append(r.heard, public...) }

// Refresh implements command.Audience. It saves the side file, and only then tells the guests.
// On a server they are not told of what could not be saved, since that is about to be taken back.
func (r *Room) Refresh() error {
	failedBefore := r.failure != nil
	r.failure = r.save()
	if r.failure == nil || r.club == nil {
		r.publish()
	} else if !failedBefore {
		r.log.Error("a table cannot be saved", "cause", r.failure)
	}
	isReported := failedBefore || r.session.Table.Unsaved() // The session itself reports a record that is not saved.
	if r.failure == nil || isReported {
		return nil
	}
	return fmt.Errorf("the links and the seats would not outlast a crash: %w", r.failure)
}

// refreshNow has the session call Refresh, and draw the game master's prompt again. The caller holds the session.
func (r *Room) refreshNow() { r.session.Interject(func(*command.Call) {}) }

// save writes the side file. It fails if the record is not saved, since the two must agree.
func (r *Room) save() error {
	t := r.session.Table
	r.hall.Lock()
	if r.hall.Proposal.hasLapsed(t) {
		r.hall.Proposal = nil
	}
	company := encode(r.hall.Company)
	hasGuests := len(r.hall.Guests) > 0
	r.hall.Unlock()
	if t.Path() == "" && (hasGuests || r.session.HasNamedFile()) {
		t.Keep()
		command.Save(r.session)
	}
	if t.Unsaved() {
		return errors.New(cmp.Or(r.session.SaveFailure(), "the record is not saved"))
	}
	return r.sideFile.write(t, company)
}

// publish sends the guests how the table stands, if that has changed.
func (r *Room) publish() {
	t := r.session.Table
	now := state{State: jsonlines.StateOf(t, spectator), Story: storyOf(t), Orders: []orderForm{}}
	if orders := t.SeenBy(spectator).Record().Game.Orders; orders != nil {
		for _, form := range orders.Forms {
			now.Orders = append(now.Orders, orderForm{Text: form.Text, Note: form.Note})
		}
	}
	text := encode(now)
	news, isRevised := r.takeNews()
	people := rosterOf(t, now.Waiting)
	place := placeOf(t)

	h := &r.hall
	h.Lock()
	defer h.Unlock()
	if isRevised && place != h.place && r.club == nil {
		h.notify("The game master has taken a move back, or corrected one.")
	}
	h.place = place
	h.roster = people
	if !bytes.Equal(text, h.state) {
		h.state = text
		for s := range h.sockets {
			s.tell(news)
		}
	}
	h.publishSeating()
	if r.club != nil {
		r.club.Changed(SummaryOf(t, h.Company, t.Unwritten()))
	}
}

// takeNews returns what has been heard, as the outcome of a request would tell it.
func (r *Room) takeNews() (news jsonlines.Outcome, isRevised bool) {
	news = jsonlines.NewOutcome()
	for _, update := range r.heard {
		news.Observe(update)
		if _, revises := update.(table.Revised); revises {
			isRevised = true
		}
	}
	if len(r.heard) > 0 {
		var text strings.Builder
		out := screen.New(&text)
		command.Announce(&command.Call{Session: r.session, Who: spectator, Out: out, Aside: out}, r.heard)
		out.Flush()
		news.Text = text.String()
	}
	r.heard = nil
	return news, isRevised
}

// Links implements jsonlines.Host.
func (r *Room) Links() jsonlines.Links {
	r.hall.Lock()
	defer r.hall.Unlock()
	return r.links()
}

func (r *Room) links() jsonlines.Links {
	return jsonlines.Links{Join: r.link(r.hall.JoinSecret), Watch: r.link(r.hall.WatchSecret)}
}

func (r *Room) link(secret string) string { return r.base + "/t/" + r.hall.ID + "#" + secret }

// ID returns the table's part of its links.
func (r *Room) ID() string { return r.hall.ID }

// Hold does work with the session. The work is not cut short if the guest goes, so that none is left half done.
func (r *Room) Hold(ctx context.Context, work func() error) error {
	waiting, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	if r.session.Take(waiting) != nil {
		return errTooBusy
	}
	defer r.session.Release()
	if r.session.Audience != command.Audience(r) {
		return ErrNoTable
	}
	if r.club != nil {
		r.session.Table.ForgetUndo() // Otherwise a table would grow, and undo would differ once it had left memory.
	}
	return work()
}

// Close sends every guest away. The caller holds the session.
func (r *Room) Close() {
	r.session.Audience = nil
	r.hall.Lock()
	defer r.hall.Unlock()
	r.hall.isClosed = true
	r.hall.wakeAll()
}

// IsClosed reports whether the room has sent its guests away.
func (r *Room) IsClosed() bool {
	r.hall.Lock()
	defer r.hall.Unlock()
	return r.hall.isClosed
}

// Open lets guests see a table that has been read back, even if it cannot be saved now. The caller holds the session.
func (r *Room) Open() {
	r.refreshNow()
	if r.failure != nil {
		r.revert()
	}
}
