package web

import (
	"errors"
	"slices"
	"strings"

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
		return h.startFromArgs(call, call.Args)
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

// startFromArgs reads "[ADDRESS] [--url URL]".
func (h *Host) startFromArgs(call *command.Call, args string) error {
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
	address := Address{Text: addressText, URL: h.URL, Port: h.lastPort(call)}
	h.Close()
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

// lastPort returns the port at which the table was shared last, or 0.
func (h *Host) lastPort(call *command.Call) int {
	if h.site != nil {
		return h.site.Port()
	}
	if h.last != nil {
		return h.last.Port
	}
	if side, _ := ReadSideFile(call.Folder(), call.Table); side != nil { // newRoom reports a damaged one.
		return side.Port
	}
	return 0
}

// Close stops sharing. The caller holds the session.
func (h *Host) Close() {
	if h.room == nil {
		return
	}
	h.room.Close()
	h.site.Close(0)
	h.last = h.room.sideFileToReopen()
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

// sideFileToReopen returns what it takes to share the table again in this sitting.
func (r *Room) sideFileToReopen() *SideFile {
	r.hall.Lock()
	defer r.hall.Unlock()
	side := &SideFile{Company: r.hall.Company, Sitting: Sitting{Port: r.sideFile.port}}
	side.Guests = nil
	for _, g := range r.hall.Guests { // They are copied, since this room's sockets still change the old ones as they end.
		side.Guests = append(side.Guests, &Guest{Hash: g.Hash, Name: g.Name, Fighters: g.Fighters, MayJoin: g.MayJoin})
	}
	return side
}
