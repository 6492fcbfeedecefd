package command

import (
	"errors"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/scripts"
)

// This file holds what a front end needs to read lines as a file's reader would.

// StartParagraph ends the record if the line that is about to be read, after a blank one, is the heading of the next.
// Peek looks at the line that is i after it.
func StartParagraph(call *Call, text string, peek func(i int) (string, bool)) error {
	line, err := notation.Parse(text)
	if err == nil && builderOf(call).HeadsNext(&line, peek) {
		return readNextRecord(call)
	}
	return nil
}

// Supplies reports whether the next line, if there is one, gives the move that would otherwise be made unasked.
func Supplies(call *Call, next string, hasNext bool) bool {
	if !hasNext {
		return transcribing(call)
	}
	if _, _, isCommand := commandOf(call, next); isCommand {
		return false
	}
	line, err := notation.Parse(next)
	if err != nil || line.Kind != notation.Statements {
		return transcribing(call) || inVariation(call)
	}
	explicit, err := call.Fight().Try(line.Clauses)
	if explicit && !engine.IsRuling(line.Clauses[0]) {
		return true
	}
	return transcribing(call) && (err == nil || errors.Is(err, engine.ErrDry))
}

// EndLines applies what was waiting for a line that will not come now.
func EndLines(call *Call) error {
	if err := settleHeader(call); err != nil {
		return suggestCommand(call, err, "")
	}
	return applyWaiting(call)
}

// StartPaste reports whether pasted text is a record of its own.
// Its title and comments are then no part of the open one.
func StartPaste(call *Call, text string) (isRecord bool) {
	isRecord = startsWithHeader(call, text)
	if isRecord && call.Record().Root.Next() != nil {
		followWithRecord(call)
	}
	return isRecord
}

// AbandonReading forgets the header and the variations that were being read.
func AbandonReading(call *Call) { call.reading = nil }

// IsBlank reports whether a line is no more than a comment.
func IsBlank(text string) bool {
	if strings.TrimSpace(text) == "" {
		return true
	}
	line, err := notation.Parse(text)
	return err == nil && (line.Kind == notation.Blank || line.Kind == notation.Fence)
}

// SeatFromTag seats the bundled scripts that the NPC tag names, as opening the record's file would.
func SeatFromTag(call *Call) error {
	roles, _, _ := scripts.RolesOf(call.Record().Scripts, call.Record().NPCs(), call.Record().Game)
	for _, role := range roles {
		sameName := func(r scripts.Role) bool { return notation.Same(r.Name, role.Name) }
		isSeated := slices.ContainsFunc(call.Fight().Roles(), sameName)
		isAbsent := engine.Holders(call.Position(), role.Name) == nil
		if isSeated || isAbsent && call.Position().Next().Need != engine.Setup {
			continue
		}
		role.Name = engine.NameNow(call.Position(), role.Name)
		if err := call.Do(table.Seat{Role: role, FromStart: true}); err != nil {
			return err
		}
		if !engine.IsOver(call.Position()) {
			showSeated(call, role.Name)
		}
	}
	if !engine.IsOver(call.Position()) {
		showIdleTags(call)
	}
	return nil
}

// startsWithHeader reports whether text has a tag with nothing above it but comments and a title.
func startsWithHeader(call *Call, text string) bool {
	hasTitle := false
	for textLine := range strings.SplitSeq(text, "\n") {
		if IsBlank(textLine) {
			continue
		}
		line, err := notation.Parse(textLine)
		if err == nil && line.Kind == notation.TagLine {
			return true
		}
		_, _, isCommand := commandOf(call, textLine)
		if hasTitle || isCommand || err == nil && isPlayable(call, line) {
			return false
		}
		hasTitle = true
	}
	return false
}
