// Package screen draws text, tables and positions for a terminal or a pipe.
// Everything that it prints is made safe, so no file can send escape sequences through it.
package screen

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/fatih/color"
	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Style is a colour by its meaning. Nothing is told by colour alone.
type Style uint8

// The styles. The first are the engine's tones.
const (
	Plain  = Style(engine.Plain)
	Quiet  = Style(engine.Quiet)
	Harm   = Style(engine.Harm)
	Gain   = Style(engine.Gain)
	Climax = Style(engine.Climax)
	Strong = Style(iota)
	Ask
	Note
)

// Only the basic colours, which every terminal has.
var attributes = [...][]color.Attribute{
	Quiet:  {color.Faint},
	Harm:   {color.FgRed},
	Gain:   {color.FgGreen},
	Climax: {color.Bold, color.FgYellow},
	Strong: {color.Bold},
	Ask:    {color.FgCyan},
	Note:   {color.FgMagenta},
}

// Widths, in columns.
const (
	narrowest   = 20
	widest      = 110 // Longer lines are hard to read.
	widestChart = 100
	usual       = 80 // where the width is unknown
)

// A Screen collects output until Flush, so that a move can be saved before it is shown.
type Screen struct {
	out      io.Writer
	terminal *os.File // nil for anything else
	palette  [len(attributes)]*color.Color
	text     bytes.Buffer
	width    int   // 0 if lines do not wrap, or a terminal is yet to be measured
	err      error // the first that writing met
}

// IsTerminal reports whether a reader or writer is a terminal.
func IsTerminal[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// isDumb reports whether the terminal is one that knows no escape sequences.
func isDumb() bool { return os.Getenv("TERM") == "dumb" }

// New returns a Screen. Anything but a terminal gets no colour, and its lines wrap only if COLUMNS is set.
func New(out io.Writer) *Screen {
	s := &Screen{out: out}
	if !IsTerminal(out) {
		if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && columns > 0 {
			s.width = max(columns, narrowest)
		}
		return s
	}
	s.terminal = out.(*os.File)
	if s.terminal == os.Stdout {
		s.out = color.Output // It translates for old Windows consoles.
	}
	for style, attrs := range attributes {
		if attrs != nil && os.Getenv("NO_COLOR") == "" && !isDumb() {
			s.palette[style] = color.New(attrs...)
			s.palette[style].EnableColor()
		}
	}
	return s
}

// Width returns the columns at which lines wrap, or 0 if they do not.
func (s *Screen) Width() int {
	if s.terminal != nil && s.width == 0 {
		s.width, _, _ = term.GetSize(int(s.terminal.Fd()))
		if s.width == 0 {
			s.width = usual
		}
		s.width = min(max(s.width, narrowest), widest)
	}
	return s.width
}

// Room returns the columns that a chart may fill.
func (s *Screen) Room() int {
	if s.Width() == 0 {
		return usual
	}
	return min(s.Width(), widestChart)
}

// Paint returns text made safe and coloured.
func (s *Screen) Paint(style Style, text string) string {
	text = notation.Safe(text)
	if s.palette[style] == nil || text == "" {
		return text
	}
	return s.palette[style].Sprint(text)
}

// Line prints a paragraph.
func (s *Screen) Line(style Style, format string, args ...any) {
	s.Indented("", style, fmt.Sprintf(format, args...))
}

// Indented prints a paragraph after a lead, and indents its other lines as far.
func (s *Screen) Indented(lead string, style Style, text string) {
	hang := strings.Repeat(" ", runewidth.StringWidth(lead))
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, line := range wrap(paragraph, s.Width()-len(hang)) {
			s.text.WriteString(strings.TrimRight(s.Paint(style, lead+line), " ") + "\n")
			lead = hang
		}
	}
}

// Comment prints a paragraph as comment lines of the notation.
func (s *Screen) Comment(text string) {
	const lead = "# "
	for _, line := range wrap(text, s.Room()-len(lead)) {
		s.Verbatim(Quiet, lead+line)
	}
}

// Verbatim prints text without wrapping it.
func (s *Screen) Verbatim(style Style, text string) { s.text.WriteString(s.Paint(style, text) + "\n") }

// Blank prints an empty line.
func (s *Screen) Blank() { s.text.WriteByte('\n') }

// Error prints an error. The lines that show its place are not wrapped.
func (s *Screen) Error(err error) {
	for i, line := range strings.Split(err.Error(), "\n") {
		switch {
		case strings.HasPrefix(line, "  "):
			s.Verbatim(Plain, line)
		case i == 0:
			s.Indented("", Harm, line)
		default:
			s.Indented("", Plain, line)
		}
	}
}

// Events tells what happened.
func (s *Screen) Events(indent string, events []engine.Event) {
	for _, event := range events {
		if event.Text != "" {
			s.Indented(indent, Style(event.Tone), event.Text)
		}
	}
}

// Pending returns the bytes that wait for Flush.
func (s *Screen) Pending() int { return s.text.Len() }

// Flush writes what has been printed. The first error sticks.
func (s *Screen) Flush() error {
	if s.err == nil && s.text.Len() > 0 {
		_, s.err = s.out.Write(s.text.Bytes())
	}
	s.text.Reset()
	if s.terminal != nil {
		s.width = 0 // The window may be resized.
	}
	return s.err
}

// wrap breaks text at spaces, and within a word only if it is too long for any line.
func wrap(text string, width int) (lines []string) {
	const leastWidth = 10 // Below it, wrapping helps nobody.
	if width < leastWidth || len(text) <= width {
		return []string{text}
	}
	var start, space int      // the offsets of the line in hand and of the last space
	var used, usedAtSpace int // the columns of that line so far, and up to and with that space
	for i, r := range text {
		if r == ' ' {
			space = i
			usedAtSpace = used + 1
		}
		used += runewidth.RuneWidth(r)
		if used <= width {
			continue
		}
		if space > start {
			lines = append(lines, text[start:space])
			start = space + 1
			used -= usedAtSpace
		} else {
			lines = append(lines, text[start:i])
			start = i
			used = runewidth.RuneWidth(r)
		}
	}
	return append(lines, text[start:])
}

// Guard returns a writer that keeps control characters from reaching a
// terminal. Files and pipes get the bytes as they are.
func Guard(out io.Writer) io.Writer {
	if IsTerminal(out) {
		return guard{out}
	}
	return out
}

type guard struct{ out io.Writer }

func (g guard) Write(text []byte) (int, error) {
	_, err := io.WriteString(g.out, notation.Safe(string(text)))
	return len(text), err
}

// Truncate cuts text to a width, and makes it safe to show.
func Truncate(text string, width int) string {
	const narrowest = 8
	return runewidth.Truncate(notation.Safe(text), max(width, narrowest), "…")
}

// Streams are the program's standard streams.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}
