// Package console reads lines and pastes from a person's terminal. It is the only package that knows readline.
package console

import (
	"errors"
	"io"
	"os"
	"runtime"
	"sync"
	"unicode"

	"github.com/chzyer/readline"
)

// The errors of a read, beside io.EOF for Ctrl-D.
var (
	ErrInterrupted = errors.New("interrupted") // by Ctrl-C
	ErrEnded       = errors.New("the terminal is closed")
)

// Options are the settings of a Console.
type Options struct {
	In          io.Reader
	Dumb        bool   // write no escape sequences
	HistoryFile string // empty for none
	// Complete returns the word before the cursor, and the words that it may become.
	Complete func(beforeCursor string) (word string, candidates []string)
}

// A Prompt stands before the line.
type Prompt struct {
	Text    string
	Painted string // the same, with its colours
}

// An Entry is what a person gave at a prompt.
type Entry struct {
	Text   string
	Pasted bool // Text is whole lines that were pasted, after whatever had been typed; LF separates them
	Stale  bool // it was begun before an interjection that outdated it
}

// A Console is a terminal with line editing.
type Console struct {
	editor   *readline.Instance
	keyboard *keyboard
	view     *view

	modeLock sync.Mutex
	mode     readline.RawMode
	isRaw    bool
}

// Open starts to read the terminal.
func Open(options Options) (*Console, error) {
	c := &Console{
		keyboard: newKeyboard(),
		view:     &view{out: readline.Stdout, dumb: options.Dumb, width: screenWidth},
	}
	keys := &editing{view: c.view, suspend: c.suspend}
	editor, err := readline.NewEx(&readline.Config{
		Stdin:                  io.NopCloser(c.keyboard),
		Stdout:                 c.view,
		Painter:                c.view,
		Listener:               keys,
		FuncFilterInputRune:    keys.filter,
		AutoComplete:           completer{complete: options.Complete, noMenu: options.Dumb},
		HistoryFile:            options.HistoryFile,
		HistoryLimit:           1000,
		HistorySearchFold:      true,
		DisableAutoSaveHistory: true,
		InterruptPrompt:        "^C",
		EOFPrompt:              "\n",
		FuncGetWidth:           menuWidth,
		FuncMakeRaw:            func() error { return c.setRaw(true) },
		FuncExitRaw:            func() error { return c.setRaw(false) },
	})
	if err != nil {
		return nil, err
	}
	c.editor = editor
	in := options.In
	if in == os.Stdin {
		in = readline.Stdin // On Windows it translates the console's keys.
	}
	go c.keyboard.listen(in)
	return c, nil
}

func screenWidth() int {
	const usual = 80
	if width := readline.GetScreenWidth(); width > 0 {
		return width
	}
	return usual
}

// The sequences that have a terminal mark the start and the end of a paste, and stop doing so.
const (
	bracketedPasteOn  = "\x1b[?2004h"
	bracketedPasteOff = "\x1b[?2004l"
)

// setRaw switches raw mode and bracketed paste together, so that neither is on unless a prompt is open.
func (c *Console) setRaw(raw bool) error {
	c.modeLock.Lock()
	defer c.modeLock.Unlock()
	if raw == c.isRaw {
		return nil
	}
	c.isRaw = raw
	c.keyboard.prompting.Store(raw)
	if raw {
		err := c.mode.Enter()
		c.setMode(bracketedPasteOn)
		return err
	}
	c.setMode(bracketedPasteOff)
	return c.mode.Exit()
}

// suspend gives the terminal to the shell until that resumes the program. With no such shell it does nothing.
func (c *Console) suspend() {
	if !canSuspend() {
		return
	}
	c.editor.Clean()
	c.setRaw(false)
	stopJob()
	c.setRaw(true)
}

// setMode writes a sequence that sets a mode. Readline's writer for Windows would show it as text.
func (c *Console) setMode(sequence string) {
	if !c.view.dumb && runtime.GOOS != "windows" {
		io.WriteString(c.view.out, sequence)
	}
}

// Read lets a person edit a line.
func (c *Console) Read(prompt Prompt) (Entry, error) {
	if c.keyboard.hasEnded() {
		return Entry{}, ErrEnded
	}
	c.view.setPrompt(prompt)
	c.editor.SetPrompt(prompt.Painted)
	text, err := c.editor.Readline()
	if err == readline.ErrInterrupt {
		err = ErrInterrupted
	}
	return c.entry(text, err)
}

// ReadUnseen shows nothing of what is typed, not even how long it is.
// It goes round readline, which would keep the text for the arrow keys and Ctrl-Y.
func (c *Console) ReadUnseen(prompt Prompt) (Entry, error) {
	if err := c.setRaw(true); err != nil {
		return Entry{}, err
	}
	defer c.setRaw(false)
	c.view.showAlone(prompt, true)
	defer c.view.showAlone(prompt, false)
	var line []rune
	for {
		switch key := c.keyboard.next(); {
		case key == readline.CharEnter:
			return c.entry(string(line), nil)
		case key == readline.CharInterrupt:
			return c.entry("", ErrInterrupted)
		case key == readline.CharDelete && len(line) == 0:
			return c.entry("", io.EOF)
		case key == readline.CharBackspace || key == readline.CharCtrlH:
			line = line[:max(0, len(line)-1)]
		case key == readline.CharCtrlU || key == readline.CharCtrlW:
			line = nil
		case unicode.IsGraphic(key):
			line = append(line, key)
		}
	}
}

func (c *Console) entry(typed string, err error) (Entry, error) {
	if c.keyboard.hasEnded() {
		return Entry{}, ErrEnded
	}
	paste := c.keyboard.takePaste()
	return Entry{Text: typed + paste, Pasted: paste != "", Stale: c.view.takeStale()}, err
}

// Interject lets show print without spoiling the line being typed. Show returns the prompt from then on, and whether
// what has been typed so far was meant for a question that is past. Any goroutine may call it.
func (c *Console) Interject(show func() (prompt Prompt, outdates bool)) {
	c.editor.SetPrompt(c.view.interject(show).Painted)
}

// Remember adds a line to the history.
func (c *Console) Remember(line string) {
	c.editor.SaveHistory(line) // A history that cannot be written is no reason to stop.
}

// End makes the open read, and every later one, return ErrEnded. Any goroutine may call it.
func (c *Console) End() { c.keyboard.end() }

// Close gives the terminal back as it was.
func (c *Console) Close() {
	c.End()
	c.editor.Close()
	if path := c.editor.Config.HistoryFile; path != "" {
		os.Chmod(path, 0o600) // Readline makes a new file when it trims the old.
	}
}
