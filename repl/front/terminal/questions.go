package terminal

import (
	"errors"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file holds the questions that a terminal asks in the middle of a command.

// answer asks for what the fight is blocked on. After a wrong answer it is asked for again.
func (t *terminal) answer(call *command.Call, request table.Request) error {
	hidden := request.Need == table.Secret && !call.Fight().PlaysItself(request.Seat)
	text, err := t.ask(command.QuestionOf(call, request), hidden)
	if err != nil {
		return err
	}
	if now, _ := call.Fight().Blocked(); now != request {
		call.Out.Error(errOvertaken)
		return nil
	}
	if hidden {
		err = command.Answer(call, strings.TrimSpace(text))
	} else {
		err = command.Execute(call, replays.Origin{Text: text})
	}
	if _, blocked := call.Fight().Blocked(); err == nil || !blocked || errors.Is(err, command.ErrQuit) {
		return err
	}
	call.Out.Error(err)
	t.dropUnread()
	return nil
}

// confirm asks until it gets yes or no. Enter is yes.
func (t *terminal) confirm(question string) (bool, error) {
	for {
		before := t.call.Fight().Line()
		text, err := t.ask(question, false)
		if err != nil || t.call.Fight().Line() != before { // Another has moved meanwhile.
			return false, err
		}
		switch strings.ToLower(strings.TrimSpace(text)) {
		case "", "y", "yes", "undo":
			return true, nil
		case "n", "no":
			return false, nil
		case "quit", "exit":
			return false, command.ErrQuit
		}
		t.call.Out.Line(screen.Quiet, "Answer y or n.")
	}
}

// answerWidth is the columns that are left for an answer, which must fit on one line with its prompt.
const answerWidth = 16

func (t *terminal) fits(question string) bool {
	return runewidth.StringWidth(question)+answerWidth <= t.call.Out.Width()
}

// ask returns one answer: the next line of a paste, or else what is typed.
func (t *terminal) ask(question string, hidden bool) (string, error) {
	out := t.call.Out
	if t.unread.secret && !hidden {
		t.dropUnread()
	}
	if !t.fits(question) {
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
		t.call.Flush()
		entry, err := t.read(read, question)
		if err != nil {
			return "", command.ErrDropped
		}
		if !entry.Pasted {
			return entry.Text, nil
		}
		t.unread = unreadPaste{text: entry.Text}
	}
}
