package web

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
)

// A Host shares a prompt's table. The zero Host shares none yet.
type Host struct {
	URL string // the public base of the links, where that is not the address

	site *Site
	room *Room
	last *SideFile // of the room that was closed last
}

// Command returns the command with which the game master shares the table, and says who may sit where.
func (h *Host) Command() command.Command {
	return command.Command{
		Name: "host", Form: "[lan|ADDRESS]", Group: command.Mastering, Run: h.run,
		Summary: "let other devices play and watch, or see who has come; then also " +
			"links, lock, unlock, free NAME, keep NAME, reissue [NAME] and off",
	}
}

func (h *Host) run(call *command.Call) error {
	verb, name, _ := strings.Cut(call.Args, " ")
	verb = strings.ToLower(verb)
	name = strings.Trim(name, ` "`)
	isVerb := slices.Contains([]string{"links", "lock", "unlock", "free", "keep", "reissue", "off"}, verb)
	switch {
	case h.room == nil && isVerb:
		return errors.New(`the table is not shared: "host lan" lets phones in`)
	case h.room != nil && call.Args == "":
		h.room.showCompany(call.Out)
		return nil
	case !isVerb:
		return h.start(call, call.Args)
	case verb == "off":
		h.Close()
		call.Out.Line(screen.Plain, `The table is no longer shared. "host" brings its links and its seats back.`)
		return nil
	case verb == "links":
		h.showLinks(call)
		return nil
	case verb == "reissue" && name == "":
		h.room.renewLinks()
		call.Out.Line(screen.Plain, "The old links are void. Whoever has a seat keeps it.")
		h.showLinks(call)
		return nil
	case verb == "lock" || verb == "unlock":
		h.room.setLock(call, verb == "lock")
		return nil
	}
	return h.room.reseat(call, verb, name)
}

// start reads "[ADDRESS] [--url URL]".
func (h *Host) start(call *command.Call, args string) error {
	address, url, hasURL := strings.Cut(args, "--url")
	if hasURL {
		h.URL = strings.TrimLeft(url, " =")
	}
	return h.Start(call, strings.TrimSpace(address))
}

// Start shares the table at an address. One that is shared already moves there.
func (h *Host) Start(call *command.Call, addressText string) error {
	if _, _, err := splitAddress(addressText); err != nil {
		return err
	}
	address := Address{Text: addressText, URL: h.URL}
	if h.site != nil {
		address.Port = h.site.Port()
		h.Close()
	} else if h.last != nil {
		address.Port = h.last.Port
	} else if side, _ := ReadSideFile(call.Folder(), call.Table); side != nil {
		address.Port = side.Port
	}
	site, err := Listen(address)
	if err != nil {
		return err
	}
	room, err := newRoom(call, site, nil, h.last)
	if err != nil {
		site.Close(0)
		return err
	}
	site.HandleTables(func(id string) (*Room, func(), error) {
		if id != room.ID() {
			return nil, nil, ErrNoTable
		}
		return room, func() {}, nil
	})
	h.site = site
	h.room = room
	call.Flush()
	site.Serve()
	h.showLinks(call)
	return nil
}

// Close stops sharing. The caller holds the session.
func (h *Host) Close() {
	if h.room == nil {
		return
	}
	h.room.Close()
	h.site.Close(0)
	h.last = h.room.parting()
	h.room = nil
	h.site = nil
}

func (h *Host) showLinks(call *command.Call) {
	links := h.room.Links()
	if !h.site.IsLocal() {
		call.Out.QR(links.Join)
	}
	call.Out.Verbatim(screen.Strong, "To play:  "+links.Join)
	call.Out.Verbatim(screen.Plain, "To watch: "+links.Watch)
	if h.site.IsLocal() {
		call.Out.Line(screen.Quiet, `Only this machine can open those. "host lan" lets phones in.`)
	}
	for _, other := range h.site.Others {
		call.Out.Line(screen.Quiet, "If phones cannot reach that, try: host %s:%d", other, h.site.Port())
	}
	call.Out.Line(screen.Quiet, `"host" shows who has come, and "host keep NAME" holds a fighter back for you.`)
}

// parting returns what it takes to share the table again in this sitting.
func (r *Room) parting() *SideFile {
	r.hall.Lock()
	defer r.hall.Unlock()
	side := &SideFile{Company: r.hall.Company, Sitting: Sitting{Port: r.keeper.port}}
	side.Guests = nil
	for _, g := range r.hall.Guests { // The old room's sockets still count on theirs.
		side.Guests = append(side.Guests, &Guest{Hash: g.Hash, Name: g.Name, Fighters: g.Fighters, MayJoin: g.MayJoin})
	}
	return side
}

func (r *Room) showCompany(out *screen.Screen) {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	rows := new(screen.Table)
	for _, s := range h.roster {
		player, presence, due := "free", "", ""
		if holder := h.HolderOf(s.id); holder != nil {
			player = cmp.Or(holder.Name, "a guest")
			presence = "connected"
			if holder.sockets == 0 {
				presence = "away"
			}
		} else if !h.isFree(s) {
			player = "you"
		}
		if s.ask != "" {
			due = "the table waits"
		}
		rows.Add(screen.Plain, "  "+s.name, player, presence, due)
	}
	out.Table(rows)
	watching := 0
	for _, g := range h.Guests {
		if g.sockets > 0 && len(h.roster.of(g)) == 0 {
			watching++
		}
	}
	out.Line(screen.Plain, "%d watching.", watching)
	if h.IsLocked {
		out.Line(screen.Plain, `The table is locked. "host unlock" lets others in again.`)
	}
	out.Line(screen.Quiet, `"host links" shows the links again, and "help host" what else you can do.`)
}

func (r *Room) setLock(call *command.Call, isLocked bool) {
	r.hall.Lock()
	defer r.hall.Unlock()
	r.hall.IsLocked = isLocked
	if isLocked {
		call.Out.Line(screen.Plain, "The table is locked: nobody else can come, or take a seat.")
	} else {
		call.Out.Line(screen.Plain, "The table is open.")
	}
}

// renewLinks makes new links, and sends away whoever came by the old ones and has no seat.
func (r *Room) renewLinks() {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	h.JoinSecret = rand.Text()
	h.WatchSecret = rand.Text()
	h.Guests = slices.DeleteFunc(h.Guests, func(g *Guest) bool { return len(g.Fighters) == 0 })
}

// reseat takes seats from whoever has them. They are then free, kept for the game master, or reissued as a link.
func (r *Room) reseat(call *command.Call, verb, name string) error {
	h := &r.hall
	h.Lock()
	defer h.Unlock()
	if name == "" {
		return fmt.Errorf("want host %s NAME, with a fighter or a team", verb)
	}
	seats, err := h.roster.named(name)
	if err != nil {
		return err
	}
	token := rand.Text()
	successor := &Guest{Hash: Hash(token), MayJoin: true}
	for _, s := range seats {
		if holder := h.HolderOf(s.id); holder != nil {
			successor.Name = holder.Name
		}
		successor.Fighters = append(successor.Fighters, s.id)
		h.free(s.id)
	}
	names := notation.And(seats.names())
	switch verb {
	case "free":
		call.Out.Line(screen.Plain, "The seat of %s is free.", names)
	case "keep":
		h.Kept = append(h.Kept, successor.Fighters...)
		call.Out.Line(screen.Plain, `You play %s, until "host free" offers the seat again.`, names)
	default:
		if err := h.admit(successor); err != nil {
			return err
		}
		call.Out.QR(r.link(token))
		call.Out.Verbatim(screen.Strong, "To play "+names+": "+r.link(token))
	}
	return nil
}
