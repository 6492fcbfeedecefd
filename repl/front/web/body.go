package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/bout/bout/repl/front/jsonlines"
)

// This file reads the bodies of requests, and writes those of answers.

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
	decoder := json.NewDecoder(bytes.NewReader(body))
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
		w.Header().Set("Refresh", "3") // A browser then loads the page again by itself.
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
	text, _ := json.Marshal(object) // No type of this package can fail to marshal.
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
