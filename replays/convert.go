package replays

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"github.com/bout/bout/notation"
)

// Convert copies text that was saved in an encoding to w as UTF-8. A file that is named as a record also gets the
// canonical form. Any other, such as a script, keeps its text.
func Convert(w io.Writer, name string, in io.Reader, savedIn encoding.Encoding) error {
	data, err := io.ReadAll(notation.Decoded(in))
	if err != nil {
		return Plain(err)
	}
	text, err := toUTF8(name, data, savedIn)
	if err != nil {
		return err
	}
	if HasExtension(name) {
		return Format(w, name, bytes.NewReader(text))
	}
	_, err = w.Write(text)
	return err
}

// ConvertFile rewrites a file as Convert does.
func ConvertFile(path string, savedIn encoding.Encoding) error {
	return reformFile(path, func(w io.Writer, in io.Reader) error { return Convert(w, path, in, savedIn) })
}

// toUTF8 leaves alone what is UTF-8 already, so that converting twice garbles nothing. Where every character is
// one byte, that holds for each line, since earlier releases saved a record as UTF-8 among others that were not.
func toUTF8(name string, data []byte, savedIn encoding.Encoding) ([]byte, error) {
	pieces := [][]byte{data}
	if _, oneByte := savedIn.(*charmap.Charmap); oneByte {
		pieces = slices.Collect(bytes.Lines(data))
	}
	var text []byte
	for _, piece := range pieces {
		if isConverted(piece) {
			text = append(text, piece...)
			continue
		}
		decoded, err := savedIn.NewDecoder().Bytes(piece)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		good, _, isBad := bytes.Cut(decoded, []byte(string(utf8.RuneError))) // A decoder puts that for a bad byte.
		text = append(text, good...)
		if isBad {
			line := 1 + bytes.Count(text, []byte("\n"))
			return nil, fmt.Errorf("%s:%d: this is not in that encoding: try another", name, line)
		}
	}
	return text, nil
}

// isConverted reports whether text is UTF-8. UTF-16 and ISO-2022-JP can look like ASCII with NULs or escapes in it.
func isConverted(text []byte) bool {
	isASCII := utf8.RuneCount(text) == len(text)
	return utf8.Valid(text) && !(isASCII && bytes.ContainsAny(text, "\x00\x1b"))
}
