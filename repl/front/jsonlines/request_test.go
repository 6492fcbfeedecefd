package jsonlines

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestAnOverlongLineIsOneBadRequest(t *testing.T) {
	request := func(size int) string { return `{"id": 1, "line": "` + strings.Repeat("x", size) + "\"}\r\n" }
	r := NewReader(strings.NewReader(request(70_000) + request(3_000_000) + request(2) + `{"line": "last"}`))
	for _, want := range []string{"limit of 64 KiB", "limit of 512 KiB"} {
		_, err := r.Next()
		if bad, ok := errors.AsType[*BadRequest](err); !ok || !strings.Contains(bad.Cause, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, want := range []string{"xx", "last"} {
		if got, err := r.Next(); err != nil || got.Line != want {
			t.Errorf("got %q and %v, want %q", got.Line, err, want)
		}
	}
	if _, err := r.Next(); err != io.EOF {
		t.Errorf("got %v at the end", err)
	}
}
