package console

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/mattn/go-runewidth"
)

// readlineErase starts the write with which readline erases the line before it draws it again.
const readlineErase = "\x1b[J\x1b[2K"

// A view draws the line being edited, because readline miscounts the rows and columns of wide characters.
// It is readline's Painter and its output: it replaces the writes that erase and draw the line, and passes on menus.
type view struct {
	out   io.Writer
	dumb  bool // the terminal knows no escape sequences
	width func() int

	lock     sync.Mutex
	prompt   Prompt
	line     []rune
	cursor   int   // an index in line
	painted  bool  // the next write is readline's drawing of the line
	at       place // of the terminal's cursor
	isDrawn  bool  // the prompt is on the screen, and its line has not ended
	isStale  bool  // see Entry
	wasStale bool  // of the line that ended last

	// These are for a dumb terminal.
	shown  []rune // the prompt and the line, as they are on the screen
	behind int    // columns from the cursor to the end of shown
}

// A place is a cell of the screen, counted from the start of the prompt.
type place struct{ row, column int }

// after returns the place that follows text. A wide character that does not fit in a row starts the next.
func (p place) after(text string, width int) place {
	for _, r := range text {
		cells := runewidth.RuneWidth(r)
		if p.column+cells > width {
			p = place{row: p.row + 1}
		}
		p.column += cells
	}
	return p
}

func (v *view) setPrompt(prompt Prompt) {
	v.lock.Lock()
	defer v.lock.Unlock()
	v.prompt = prompt
}

func (v *view) cursorIndex() int {
	v.lock.Lock()
	defer v.lock.Unlock()
	return v.cursor
}

// Paint implements readline.Painter.
func (v *view) Paint(line []rune, cursor int) []rune {
	v.lock.Lock()
	defer v.lock.Unlock()
	v.line = slices.Clone(line)
	v.cursor = cursor
	v.painted = true
	if slices.Contains(line, '\n') {
		v.wasStale = v.isStale
	}
	v.isStale = v.isStale && len(line) > 0
	return nil
}

func (v *view) Write(text []byte) (int, error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	var output string
	if v.painted {
		v.isDrawn = !slices.Contains(v.line, '\n')
	}
	switch {
	case v.painted && v.dumb:
		output = v.drawPlainly()
	case v.painted:
		output = v.draw()
	case v.dumb:
	case bytes.HasPrefix(text, []byte(readlineErase)):
		output = v.erase()
		v.isDrawn = false
	case bytes.HasSuffix(text, []byte("C")) && bytes.Contains(text, []byte("\x1b[J")): // a menu, or a search
		output = string(text) + "\r" + move(v.at.column, cursorRight)
	default:
		output = string(text)
	}
	v.painted = false
	_, err := io.WriteString(v.out, output)
	return len(text), err
}

// erase returns what takes the prompt and the line off the screen.
func (v *view) erase() string {
	if v.dumb {
		v.shown = nil
		v.behind = 0
		return "\n"
	}
	output := move(v.at.row, cursorUp) + "\r\x1b[J"
	v.at = place{}
	return output
}

// interject lets show print above the line being edited, and draws that again after the prompt that show returns.
func (v *view) interject(show func() (prompt Prompt, outdates bool)) Prompt {
	v.lock.Lock()
	defer v.lock.Unlock()
	if v.isDrawn {
		io.WriteString(v.out, v.erase())
	}
	prompt, outdates := show()
	v.prompt = prompt
	v.isStale = v.isStale || outdates && len(v.line) > 0 && (v.isDrawn || v.line[len(v.line)-1] != '\n')
	if v.isDrawn && v.dumb {
		io.WriteString(v.out, v.drawPlainly())
	} else if v.isDrawn {
		io.WriteString(v.out, v.draw())
	}
	return prompt
}

// showAlone draws a prompt that has no line to show. With isOpen false, it ends that row.
func (v *view) showAlone(prompt Prompt, isOpen bool) {
	v.lock.Lock()
	defer v.lock.Unlock()
	v.line = nil
	v.cursor = 0
	v.at = place{}
	v.shown = nil
	v.isDrawn = isOpen
	if isOpen {
		io.WriteString(v.out, prompt.Painted)
	} else {
		io.WriteString(v.out, "\n")
	}
}

// takeStale reports whether the line that has ended was stale.
func (v *view) takeStale() bool {
	v.lock.Lock()
	defer v.lock.Unlock()
	was := v.wasStale
	v.wasStale = false
	v.isStale = false
	return was
}

// The last bytes of the sequences that move the cursor.
const (
	cursorUp    = 'A'
	cursorRight = 'C'
)

func move(count int, direction byte) string {
	if count <= 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[%d%c", count, direction)
}

// draw returns the prompt and the line, and the moves to the cursor.
func (v *view) draw() string {
	line := strings.ReplaceAll(string(v.line), "\t", " ")
	output := v.prompt.Painted + line
	if strings.HasSuffix(line, "\n") {
		v.at = place{}
		return output
	}
	width := v.width()
	start := place{}.after(v.prompt.Text, width)
	end := start.after(line, width)
	if end.column == width { // A terminal wraps only when the next character comes.
		output += " \b"
		end = place{row: end.row + 1}
	}
	v.at = end
	if v.cursor >= len(v.line) {
		return output
	}
	runes := []rune(line)
	v.at = start.after(string(runes[:v.cursor]), width)
	if v.at.column+max(1, runewidth.RuneWidth(runes[v.cursor])) > width {
		v.at = place{row: v.at.row + 1}
	}
	return output + move(end.row-v.at.row, cursorUp) + "\r" + move(v.at.column, cursorRight)
}

// drawPlainly returns what turns the line on the screen into the new one, with only text and backspaces.
func (v *view) drawPlainly() string {
	columns := func(text []rune) int { return runewidth.StringWidth(string(text)) }
	wanted := append([]rune(v.prompt.Text), v.line...)
	same := 0
	for same < min(len(wanted), len(v.shown)) && wanted[same] == v.shown[same] {
		same++
	}
	for same > 0 && columns(v.shown[same:]) < v.behind { // Writing is the only way to move right.
		same--
	}
	surplus := max(0, columns(v.shown)-columns(wanted))
	output := strings.Repeat("\b", columns(v.shown[same:])-v.behind) + string(wanted[same:])
	if strings.HasSuffix(output, "\n") {
		v.shown = nil
		v.behind = 0
		return output
	}
	v.shown = wanted
	v.behind = columns(v.line[min(v.cursor, len(v.line)):])
	return output + strings.Repeat(" ", surplus) + strings.Repeat("\b", surplus+v.behind)
}
