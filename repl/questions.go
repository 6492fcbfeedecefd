package repl

import (
	"errors"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// This file holds the questions that a terminal asks in the middle of a command.

// answer asks for what the fight is blocked on. After a wrong answer it is asked for again.
func (t *terminal) answer(request table.Request) error {
	s := t.session
	hidden := request.Need == table.Secret && !s.fight.PlaysItself(request.Seat)
	text, err := t.ask(s.view().questionOf(request), hidden)
	if err != nil {
		return err
	}
	if hidden {
		err = s.send(table.Answer(strings.TrimSpace(text)))
	} else {
		err = s.answer(text)
	}
	if _, blocked := s.fight.Blocked(); err == nil || !blocked || errors.Is(err, errQuit) {
		return err
	}
	s.out.Error(err)
	t.dropUnread()
	return nil
}

// agreesToCopy shows what is wrong with a file, and asks whether to go on from its last good line.
func (t *terminal) agreesToCopy(damage error) bool {
	t.session.out.Error(damage)
	text, err := t.ask("Leave the file as it is, and go on in a copy from its last good line? [Y/n] ", false)
	text = strings.ToLower(strings.TrimSpace(text))
	return err == nil && (text == "" || strings.HasPrefix(text, "y"))
}

// ask returns one answer: the next line of a paste, or else what is typed.
func (t *terminal) ask(question string, hidden bool) (string, error) {
	out := t.session.out
	if t.unread.secret && !hidden {
		t.dropUnread()
	}
	const answerWidth = 16
	if runewidth.StringWidth(question)+answerWidth > out.Width() { // A prompt and its answer must fit on one line.
		cut := max(0, strings.LastIndex(question, ", "))
		out.Indented("", screen.Strong, question[:cut])
		question = strings.TrimPrefix(question[cut:], ", ")
	}
	read := t.console.Read
	if hidden {
		read = t.console.ReadUnseen
	}
	t.asking.Store(true)
	defer t.asking.Store(false)
	for {
		if text, ok := t.unread.takeAnswer(); ok {
			t.unread.secret = hidden
			if !hidden {
				out.Verbatim(screen.Quiet, question+text)
			}
			return text, nil
		}
		t.session.commit()
		entry, err := read(t.promptOf(question))
		if err != nil {
			return "", errDropped
		}
		if !entry.Pasted {
			return entry.Text, nil
		}
		t.unread = unreadPaste{text: entry.Text}
	}
}
