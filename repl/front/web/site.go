// Package web is the front end for other devices: a table's page, and the requests that it makes.
// A seat's request is a side's request of package jsonlines. docs/hosting.md has the contract.
package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bout/bout/repl/front/jsonlines"
)

// A Site is an HTTP server that answers only under its own names.
type Site struct {
	Others []netip.Addr // the addresses that "lan" might have meant too
	Log    *slog.Logger // at first, one that discards

	base        *url.URL
	listener    net.Listener
	mux         *http.ServeMux
	server      *http.Server
	origins     *http.CrossOriginProtection
	closing     context.Context // ends when the site starts to close
	close       context.CancelFunc
	sockets     chan struct{} // holds a value for each open socket
	connections atomic.Int32
}

// Listen opens a site, which answers once it has been told to Serve.
func Listen(address Address) (*Site, error) {
	s := &Site{
		Log:     slog.New(slog.DiscardHandler),
		mux:     http.NewServeMux(),
		origins: http.NewCrossOriginProtection(),
		sockets: make(chan struct{}, mostSockets),
	}
	var err error
	if address.URL != "" {
		if s.base, err = parseBase(address.URL); err != nil {
			return nil, err
		}
		s.origins.AddTrustedOrigin(s.base.Scheme + "://" + s.base.Host) // It is well formed.
	}
	var host string
	if s.listener, host, s.Others, err = address.listen(); err != nil {
		return nil, err
	}
	if s.base == nil {
		s.base = &url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(s.Port()))}
	}
	s.closing, s.close = context.WithCancel(context.Background())
	s.server = &http.Server{
		Handler:           s,
		ReadHeaderTimeout: longestWrite,
		ConnState:         s.count,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    2 * mostBodyBytes,
		ErrorLog:          log.New(io.Discard, "", 0), // A stranger's bad request must not write on the terminal.
	}
	return s, nil
}

func (s *Site) count(_ net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		s.connections.Add(1)
	case http.StateClosed, http.StateHijacked:
		s.connections.Add(-1)
	}
}

// Base returns what every link starts with.
func (s *Site) Base() string { return s.base.String() }

// Port returns the port that the site listens on.
func (s *Site) Port() int { return s.listener.Addr().(*net.TCPAddr).Port }

// IsLocal reports whether only this machine can follow the links.
func (s *Site) IsLocal() bool {
	address, err := netip.ParseAddr(s.base.Hostname())
	return err == nil && address.IsLoopback() || s.base.Hostname() == "localhost"
}

// Serve starts to answer.
func (s *Site) Serve() { go s.server.Serve(s.listener) }

// Close ends every socket, and gives the requests that are under way a while to finish.
func (s *Site) Close(grace time.Duration) {
	s.close()
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	s.server.Shutdown(ctx)
	s.server.Close()
	s.listener.Close()
	s.awaitSockets()
}

// awaitSockets gives the sockets a moment to tell their pages that the table has closed, since the program may be
// about to end. They have all ended once it can take every socket's place.
func (s *Site) awaitSockets() {
	timeout := time.After(longestFarewell)
	for range mostSockets {
		select {
		case s.sockets <- struct{}{}:
		case <-timeout:
			return
		}
	}
}

// A Handler answers a request, or returns why it does not.
type Handler func(w http.ResponseWriter, r *http.Request) error

// Handle adds a route.
func (s *Site) Handle(pattern string, handler Handler) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		err := handler.guarded(w, r)
		if err == nil {
			return
		}
		if statusOf(err) == http.StatusInternalServerError && r.Context().Err() == nil {
			s.Log.Error("a request has failed", "route", pattern, "cause", err)
		}
		writeRefusal(w, r, err)
	})
}

func (handler Handler) guarded(w http.ResponseWriter, r *http.Request) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	return handler(w, r)
}

// ServeHTTP refuses what a page of another site asks for, and passes the rest on.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("X-Frame-Options", "DENY")
	switch {
	case s.connections.Load() > mostConnections:
		w.Header().Set("Connection", "close")
		writeRefusal(w, r, Refuse(http.StatusServiceUnavailable, "the server has its limit of %d connections", mostConnections))
	case !s.isOwnName(r.Host):
		writeRefusal(w, r, Refuse(http.StatusForbidden, "this site does not go by that name: start it with --url"))
	case !s.isOwnOrigin(r) || s.origins.Check(r) != nil:
		writeRefusal(w, r, Refuse(http.StatusForbidden, "a page of another site may not ask for this"))
	case s.base.Path != "" && r.URL.Path == s.base.Path:
		http.Redirect(w, r, s.base.Path+"/", http.StatusFound)
	case s.base.Path != "" && strings.HasPrefix(r.URL.Path, s.base.Path+"/"): // A proxy may leave the prefix on.
		http.StripPrefix(s.base.Path, s.mux).ServeHTTP(w, r)
	default:
		s.mux.ServeHTTP(w, r)
	}
}

// isOwnName is false for a name that someone else may have pointed at this machine, as DNS rebinding does.
func (s *Site) isOwnName(hostAndPort string) bool {
	name := (&url.URL{Host: hostAndPort}).Hostname()
	_, notAnAddress := netip.ParseAddr(name)
	return notAnAddress == nil || strings.EqualFold(name, "localhost") || strings.EqualFold(name, s.base.Hostname())
}

// isOwnOrigin covers GET, and so sockets, which CrossOriginProtection lets pass.
func (s *Site) isOwnOrigin(r *http.Request) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	return err == nil && (strings.EqualFold(origin.Host, r.Host) || strings.EqualFold(origin.Host, s.base.Host))
}

// ReadBody returns a request's body, unless it is too long or too slow.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	control := http.NewResponseController(w)
	control.SetReadDeadline(time.Now().Add(longestWrite))
	tooLong := Refuse(http.StatusRequestEntityTooLarge, "this request is longer than the limit of %d KiB", mostBodyBytes>>10)
	if r.ContentLength > mostBodyBytes {
		return nil, tooLong
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, mostBodyBytes))
	if _, isTooLong := errors.AsType[*http.MaxBytesError](err); isTooLong {
		return nil, tooLong
	} else if err != nil {
		return nil, Refuse(http.StatusRequestTimeout, "this request did not arrive whole")
	}
	return body, control.SetReadDeadline(time.Time{})
}

// ReadJSON reads a request's body as an object.
func ReadJSON[T any](w http.ResponseWriter, r *http.Request) (object T, err error) {
	body, err := ReadBody(w, r)
	if err != nil {
		return object, err
	}
	decoder := json.NewDecoder(strings.NewReader(string(body)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&object); err != nil {
		return object, Refuse(http.StatusBadRequest, "this request cannot be read: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return object, nil
}

// WriteJSON answers with an object.
func WriteJSON[T any](w http.ResponseWriter, object T) error {
	return Write(w, "application/json", encode(object))
}

// Write answers with a body. A client that does not take it has gone, which is no error.
func Write(w http.ResponseWriter, contentType string, body []byte) error {
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestWrite))
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Write(body)
	return nil
}

func writeRefusal(w http.ResponseWriter, r *http.Request, err error) {
	type refusal struct {
		OK    bool            `json:"ok"`
		Error jsonlines.Error `json:"error"`
	}
	status := statusOf(err)
	if status == http.StatusInternalServerError {
		err = errors.New("the server has failed at that") // The cause may name a file.
	}
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
		w.Header().Set("Refresh", "3")
	}
	if strings.HasPrefix(r.Header.Get("Accept"), "text/html") { // A person has followed a link.
		http.Error(w, err.Error(), status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	w.Write(encode(refusal{Error: jsonlines.Error{Message: err.Error()}}))
}

func encode[T any](object T) []byte {
	text, _ := json.Marshal(object) // All that is sent can be.
	return text
}

// merge joins JSON objects, none of them empty, into one.
func merge(objects ...[]byte) []byte {
	size := 1
	for _, object := range objects {
		size += len(object)
	}
	merged := append(make([]byte, 0, size), '{')
	for _, object := range objects {
		merged = append(append(merged, object[1:len(object)-1]...), ',')
	}
	merged[len(merged)-1] = '}'
	return merged
}
