package export

import (
	"cmp"
	"encoding/json"
	"io"
	"strconv"

	"github.com/bout/bout/engine"
)

// A jsonWriter writes the bytes of a json.Encoder that indents by two spaces, a piece at a time.
// The encoder holds the whole text, and scans it again at each level of nested objects.
type jsonWriter struct {
	to      io.Writer
	text    []byte // not yet written
	oneLine bool   // no indentation and no line breaks
	depth   int
	empty   bool  // the innermost open list or object has nothing in it yet
	err     error // the first failure
}

func (w *jsonWriter) flush() {
	if w.err == nil {
		_, w.err = w.to.Write(w.text)
	}
	w.text = w.text[:0]
}

func (w *jsonWriter) open(bracket byte) {
	w.text = append(w.text, bracket)
	w.depth++
	w.empty = true
}

func (w *jsonWriter) close(bracket byte) {
	w.depth--
	if !w.empty {
		w.newLine()
	}
	w.text = append(w.text, bracket)
	w.empty = false
}

func (w *jsonWriter) newLine() {
	if w.oneLine {
		return
	}
	w.text = append(w.text, '\n')
	for range w.depth {
		w.text = append(w.text, ' ', ' ')
	}
}

// item starts the next member of the open list or object.
func (w *jsonWriter) item() {
	if !w.empty {
		w.text = append(w.text, ',')
	}
	w.empty = false
	w.newLine()
}

func (w *jsonWriter) key(key string) {
	w.item()
	w.quote(key)
	w.text = append(w.text, ':')
	if !w.oneLine {
		w.text = append(w.text, ' ')
	}
}

func (w *jsonWriter) field(key string, value engine.Value) {
	w.key(key)
	w.value(value)
}

func (w *jsonWriter) value(value engine.Value) {
	switch value := value.(type) {
	case engine.Int:
		w.text = strconv.AppendInt(w.text, int64(value), 10)
	case engine.Bool:
		w.text = strconv.AppendBool(w.text, bool(value))
	case engine.Text:
		w.quote(string(value))
	case engine.List:
		w.list(value)
	case engine.Object:
		w.open('{')
		for _, field := range value {
			w.field(field.Key, field.Value)
		}
		w.close('}')
	default:
		w.marshal(value)
	}
}

func (w *jsonWriter) list(list engine.List) {
	if list == nil {
		w.marshal(nil)
		return
	}
	w.open('[')
	for _, value := range list {
		w.item()
		w.value(value)
	}
	w.close(']')
}

// quote writes plain ASCII itself, and leaves whatever may need an escape to the library.
func (w *jsonWriter) quote(text string) {
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			w.marshal(engine.Text(text))
			return
		}
	}
	w.text = append(w.text, '"')
	w.text = append(w.text, text...)
	w.text = append(w.text, '"')
}

func (w *jsonWriter) marshal(value engine.Value) {
	text, err := json.Marshal(value)
	w.text = append(w.text, text...)
	w.err = cmp.Or(w.err, err)
}
