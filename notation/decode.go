package notation

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoded returns r as UTF-8, without its byte-order mark. Bytes that are not UTF-8 pass through unchanged, so that
// whoever reads lines can refuse them with their place.
func Decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, &lineByLine{Transformer: unicode.BOMOverride(transform.Nop)})
}

// lineByLine keeps BOMOverride from waiting for three bytes where the first line of a pipe has fewer.
type lineByLine struct {
	transform.Transformer
	started bool
}

func (t *lineByLine) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	isShortLine := !t.started && len(src) < len("\uFEFF") && bytes.ContainsAny(src, "\r\n")
	written, read, err = t.Transformer.Transform(dst, src, atEOF || isShortLine)
	t.started = t.started || read > 0
	return written, read, err
}

// Decode returns the text of a whole file, with "\n" for every line end. It refuses what is not UTF-8 and has no
// byte-order mark that says what it is. The name is for that error.
func Decode(name string, data []byte) (string, error) {
	decoded, err := io.ReadAll(Decoded(bytes.NewReader(data)))
	if err != nil {
		return "", err
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	for i, line := range strings.Split(text, "\n") {
		if err := checkUTF8(name, i+1, line); err != nil {
			return "", err
		}
	}
	return text, nil
}

const notUTF8 = `this is not UTF-8. Convert the file with "bout fmt -w --encoding NAME FILE", ` +
	`where NAME is what it was saved in, such as windows-1252 or windows-1251`

// IsNotUTF8 reports whether err refuses a line for its encoding.
func IsNotUTF8(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Msg == notUTF8
}

// checkUTF8 returns an error that points at the first bad byte of a line, if it has one.
func checkUTF8(name string, number int, line string) error {
	if utf8.ValidString(line) {
		return nil
	}
	shown := strings.ToValidUTF8(line, "?")
	at := 0
	for line[at] == shown[at] {
		at++
	}
	return Locate(Errorf(Invalid, at, notUTF8), name, number, shown)
}
