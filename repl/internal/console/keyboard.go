package console

import (
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/chzyer/readline"
)

// How long the input may pause before what has come so far is taken to be all.
const (
	keyPause    = 5 * time.Millisecond   // within a line; a Windows console gives a paste key by key
	linePause   = 30 * time.Millisecond  // after a whole line that came at once
	pastePause  = 250 * time.Millisecond // after several
	escapePause = 500 * time.Millisecond // within an escape sequence, as in bash
	markedPause = 3 * time.Second        // within a bracketed paste
)

// closeMenu is Ctrl-G, which leaves readline's menu of completions. An open menu would swallow Enter and Ctrl-C.
const closeMenu = string(rune(readline.CharBell))

// A chunk is what one read of the terminal gave.
type chunk struct {
	text  string
	early bool // it came while no prompt was open
}

// A keyboard turns the terminal's bytes into keys that readline knows, and sets pastes aside.
type keyboard struct {
	chunks    chan chunk
	ended     chan struct{} // closed when no more input is wanted or will come
	end       func()
	prompting atomic.Bool

	pending string // received, and not yet decoded
	early   bool   // it began to come while no prompt was open
	afterCR bool   // the last key was a CR, so an LF would be the same Enter
	keys    string // decoded, and not yet given out
	paste   string // the paste for which the last Enter stands, with LF for line ends
}

func newKeyboard() *keyboard {
	k := &keyboard{chunks: make(chan chunk, 256), ended: make(chan struct{})}
	k.end = sync.OnceFunc(func() { close(k.ended) })
	return k
}

// listen reads the terminal all the time, to tell what is typed ahead from what comes at a prompt.
func (k *keyboard) listen(in io.Reader) {
	defer close(k.chunks)
	buf := make([]byte, 4096)
	for {
		n, err := in.Read(buf)
		c := chunk{text: string(buf[:n]), early: !k.prompting.Load()}
		if err == io.EOF && c.early { // That is how Ctrl-D comes while a command runs.
			c.text += string(rune(readline.CharDelete))
		} else if err != nil {
			return
		}
		select {
		case k.chunks <- c:
		case <-k.ended:
			return
		}
	}
}

func (k *keyboard) hasEnded() bool {
	select {
	case <-k.ended:
		return true
	default:
		return false
	}
}

// receive waits for a chunk. A nil timeout never comes.
func (k *keyboard) receive(timeout <-chan time.Time) (chunk, bool) {
	select {
	case c, open := <-k.chunks:
		if !open {
			k.end()
		}
		return c, open
	case <-k.ended:
	case <-timeout:
	}
	return chunk{}, false
}

// more adds to what is pending, and reports whether anything came in time.
func (k *keyboard) more(pause time.Duration) bool {
	c, ok := k.receive(time.After(pause))
	k.pending += c.text
	return ok
}

// Read gives readline one key, so that it holds nothing that is meant for a later prompt.
func (k *keyboard) Read(buf []byte) (int, error) {
	return utf8.EncodeRune(buf, k.next()), nil
}

// next waits for a key. After the end of the input it is Ctrl-C, since readline would run a half-typed line at io.EOF.
func (k *keyboard) next() rune {
	for k.keys == "" {
		k.keys = k.decode()
	}
	key, size := utf8.DecodeRuneInString(k.keys)
	k.keys = k.keys[size:]
	return key
}

// decode takes some of the input, and returns the keys for it, which may be none.
func (k *keyboard) decode() string {
	const interrupt = closeMenu + string(rune(readline.CharInterrupt))
	if k.hasEnded() {
		return interrupt
	}
	if k.pending == "" {
		c, _ := k.receive(nil)
		k.pending = c.text
		k.early = c.early
		return ""
	}
	first := k.pending[0]
	endsCRLF := k.afterCR && first == '\n' && !k.early
	k.afterCR = false
	switch {
	case first == readline.CharEsc:
		return k.decodeEscape()
	case first == 0 || endsCRLF: // Readline takes Ctrl-Space for the end of the input.
		k.take(1)
		return ""
	case first == readline.CharInterrupt:
		k.take(1)
		return interrupt
	case isCommandKey(rune(first)):
		return k.take(1)
	}
	return k.decodeText()
}

func (k *keyboard) take(size int) string {
	text := k.pending[:size]
	k.pending = k.pending[size:]
	return text
}

func (k *keyboard) decodeEscape() string {
	key, size := decodeEscape(k.pending)
	if size == 0 {
		if !k.more(escapePause) {
			k.pending = ""
		}
		return ""
	}
	if k.take(size) == pasteStart {
		return k.decodeMarked()
	}
	if key == noKey {
		return ""
	}
	return string(key)
}

// decodeMarked takes a bracketed paste.
func (k *keyboard) decodeMarked() string {
	var pasted strings.Builder
	for !strings.Contains(k.pending, pasteEnd) {
		pasted.WriteString(k.take(max(0, len(k.pending)-len(pasteEnd))))
		if !k.more(markedPause) {
			break
		}
	}
	last, rest, _ := strings.Cut(k.pending, pasteEnd)
	k.pending = rest
	text := pasted.String() + last
	switch {
	case !strings.ContainsAny(text, "\r\n"):
		return asText(text)
	case strings.TrimSpace(text) != "" && !hasSeveralLines(text):
		return closeMenu + asText(text) + "\r"
	}
	return k.setAside(text)
}

// decodeText takes a line or less that was typed, or else several lines that came at once.
func (k *keyboard) decodeText() string {
	text := plainPrefix(k.pending)
	for text == k.pending && !hasSeveralLines(text) && k.more(pauseAfter(text)) {
		text = plainPrefix(k.pending)
	}
	if hasSeveralLines(text) && (!k.early || looksLikeRecord(text)) {
		return k.decodeUnmarked()
	}
	end := strings.IndexAny(text, "\r\n")
	if end < 0 {
		return k.take(len(text))
	}
	line := k.take(end)
	k.afterCR = k.take(1) == "\r"
	return strings.ReplaceAll(line, "\t", " ") + "\r" // A tab that comes with its line end was pasted.
}

func pauseAfter(text string) time.Duration {
	lastRune, _ := utf8.DecodeLastRuneInString(text)
	switch {
	case lastRune == utf8.RuneError: // The rest of a character is on its way.
		return escapePause
	case strings.ContainsAny(text, "\r\n") && strings.TrimSpace(text) != "":
		return linePause
	}
	return keyPause
}

// decodeUnmarked takes a paste that has no brackets. It lasts until the input pauses.
func (k *keyboard) decodeUnmarked() string {
	var pasted strings.Builder
	for {
		pasted.WriteString(k.take(len(k.pending)))
		if !k.more(pastePause) {
			break
		}
	}
	k.pending = pasted.String()
	lastLine := strings.LastIndexAny(k.pending, "\r\n")
	text := k.take(lastLine + len(plainPrefix(k.pending[lastLine:]))) // An editing key at the end was pressed.
	k.afterCR = strings.HasSuffix(text, "\r")
	return k.setAside(text)
}

// setAside keeps a paste, and returns the keys that end the line being edited.
func (k *keyboard) setAside(text string) string {
	k.paste = lineEnds.Replace(text)
	return closeMenu + "\r"
}

func (k *keyboard) takePaste() string {
	paste := k.paste
	k.paste = ""
	return paste
}
