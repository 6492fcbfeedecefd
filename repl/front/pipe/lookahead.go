package pipe

import (
	"io"
	"time"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/replays"
)

// A lookahead reads lines, and can look at one without taking it.
type lookahead struct {
	source *notation.Source
	ahead  []replays.Origin
	err    error             // what comes after those
	idle   func(wait func()) // is given each wait for more input
}

func newLookahead(name string, r io.Reader, idle func(wait func())) *lookahead {
	return &lookahead{source: notation.NewSource(name, r), idle: idle}
}

// next takes the next line, or returns io.EOF.
func (l *lookahead) next() (replays.Origin, error) {
	if len(l.ahead) == 0 && !l.fill() {
		return replays.Origin{}, l.err
	}
	line := l.ahead[0]
	l.ahead = l.ahead[1:]
	return line, nil
}

// nextStatement takes the next line that is more than a comment.
func (l *lookahead) nextStatement() (replays.Origin, error) {
	for {
		line, err := l.next()
		if err != nil || !command.IsBlank(line.Text) {
			return line, err
		}
	}
}

// peek looks at the line that is i after the next, if there is one.
func (l *lookahead) peek(i int) (string, bool) {
	for i >= len(l.ahead) {
		if !l.fill() {
			return "", false
		}
	}
	return l.ahead[i].Text, true
}

// all looks at the lines to come, one by one.
func (l *lookahead) all(yield func(string) bool) {
	for i := 0; ; i++ {
		text, isThere := l.peek(i)
		if !isThere || !yield(text) {
			return
		}
	}
}

// peekStatement looks at the next line that is more than a comment, if there is one.
func (l *lookahead) peekStatement() (string, bool) {
	for text := range l.all {
		if !command.IsBlank(text) {
			return text, true
		}
	}
	return "", false
}

// fill reads one more line ahead, and reports whether there was one.
func (l *lookahead) fill() bool {
	if l.err != nil {
		return false
	}
	var text string
	if l.source.Ready() {
		text, l.err = l.source.Next()
	} else {
		text, l.err = l.await()
	}
	if l.err != nil {
		return false
	}
	l.ahead = append(l.ahead, replays.Origin{File: l.source.Name, Line: l.source.Line, Text: text})
	return true
}

// await reads a line that may be slow to come. It calls idle unless the line comes at once.
func (l *lookahead) await() (text string, err error) {
	const atOnce = 2 * time.Millisecond
	arrived := make(chan struct{})
	go func() {
		text, err = l.source.Next()
		close(arrived)
	}()
	select {
	case <-arrived:
	case <-time.After(atOnce):
		l.idle(func() { <-arrived })
	}
	return text, err
}
