// Package web is the front end for other devices: a table's page, and the requests that it makes.
// A seat's request is a side's request of package jsonlines. docs/hosting.md has the contract.
package web

import (
	"context"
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
		s.origins.AddTrustedOrigin(s.base.Scheme + "://" + s.base.Host) // It cannot fail, since parseBase has checked it.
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
		ConnState:         s.countConnection,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    2 * mostBodyBytes,
		ErrorLog:          log.New(io.Discard, "", 0), // A stranger's bad request must not write on the terminal.
	}
	return s, nil
}

func (s *Site) countConnection(_ net.Conn, state http.ConnState) {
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

// guarded turns a panic into an error, so that the client gets an answer and the log the cause.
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
	_, err := netip.ParseAddr(name)
	isAddress := err == nil
	return isAddress || strings.EqualFold(name, "localhost") || strings.EqualFold(name, s.base.Hostname())
}

// isOwnOrigin covers GET, and so sockets, which CrossOriginProtection lets pass.
func (s *Site) isOwnOrigin(r *http.Request) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	return err == nil && (strings.EqualFold(origin.Host, r.Host) || strings.EqualFold(origin.Host, s.base.Host))
}
