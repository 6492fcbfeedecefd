package jsonlines

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
)

// maxRequestBytes leaves room for a line of the greatest length with every character escaped.
const maxRequestBytes = 8 * notation.MaxLineBytes

// A Request is one line from a program.
type Request struct {
	ID   json.RawMessage // given back as it came; nil if there is none
	Who  table.Client
	Line string
}

// A BadRequest is a line that is no request. The lines after it can still be read.
type BadRequest struct{ Cause string }

func (e *BadRequest) Error() string { return e.Cause }

func badRequest(format string, args ...any) error {
	return &BadRequest{Cause: fmt.Sprintf(format, args...)}
}

// A Reader reads requests, one to a line.
type Reader struct{ in *bufio.Reader }

// NewReader returns a Reader of in.
func NewReader(in io.Reader) *Reader {
	return &Reader{in: bufio.NewReaderSize(notation.Decoded(in), maxRequestBytes)}
}

// Next returns the next request, or io.EOF. With a *BadRequest, it has the id if that could be read.
func (r *Reader) Next() (Request, error) {
	text, tooLong, err := r.in.ReadLine()
	if err != nil {
		return Request{}, err
	}
	if !tooLong {
		return Parse(text)
	}
	for tooLong && err == nil {
		_, tooLong, err = r.in.ReadLine()
	}
	return Request{}, badRequest("this request is longer than the limit of %d KiB", maxRequestBytes>>10)
}

// Parse reads one request. Its error is a *BadRequest.
func Parse(text []byte) (request Request, err error) {
	if !utf8.Valid(text) {
		return request, badRequest("this request is not UTF-8")
	}
	var fields map[string]json.RawMessage
	err = json.Unmarshal(text, &fields)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return request, badRequest("this is not JSON: %v, at byte %d", syntax, syntax.Offset)
	}
	if err != nil || fields == nil {
		return request, badRequest(`want an object, such as {"id": 7, "as": "P2", "line": "TH"}`)
	}
	request.ID = fields["id"]
	// A slip for "as" must not make the sender the game master.
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains([]string{"id", "as", "watch", "ask", "line"}, key) {
			return request, badRequest(
				`a request has no key %.40q; want "line", and if need be "id", "as", "watch" and "ask"`, key)
		}
	}
	request.Who, err = clientOf(fields)
	if err != nil {
		return request, err
	}
	var line *string
	if _, given := fields["line"]; !given && request.Who.Watches {
		return request, nil
	}
	if json.Unmarshal(fields["line"], &line) != nil || line == nil {
		return request, badRequest(`want "line" to be text: a move or a command`)
	}
	request.Line = strings.TrimRight(*line, "\r\n")
	switch {
	case strings.ContainsAny(request.Line, "\r\n"):
		return request, badRequest("want one line in each request")
	case len(request.Line) > notation.MaxLineBytes:
		return request, badRequest("this line is longer than the limit of %d KiB", notation.MaxLineBytes>>10)
	}
	return request, nil
}

func clientOf(fields map[string]json.RawMessage) (who table.Client, err error) {
	if as, given := fields["as"]; given && (json.Unmarshal(as, &who.Side) != nil || who.Side == "") {
		return who, badRequest(`want "as" to name a fighter or a team; the game master leaves it out`)
	}
	if ask, given := fields["ask"]; given && (json.Unmarshal(ask, &who.Ask) != nil || who.Ask == "") {
		return who, badRequest(`want "ask" to be that of an entry of "waiting"`)
	}
	watch, given := fields["watch"]
	if given && (json.Unmarshal(watch, &who.Watches) != nil || string(watch) == "null") {
		return who, badRequest(`want "watch" to be true or false`)
	}
	if who.Watches && who.Side != "" {
		return who, badRequest(`a spectator plays nobody: want "watch" or "as", and not both`)
	}
	return who, nil
}
