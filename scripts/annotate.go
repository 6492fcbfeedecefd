package scripts

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/notation"
)

// An Annotator is a Table that takes notes, marks and tags as values, so that nothing in them is read as
// the prompt's syntax. Any other Table gets them as commands, through Play.
type Annotator interface {
	// Note adds a comment to the current move. The text may be empty.
	Note(text string) error
	// Mark puts one of ! ? !! ?? !? ?! on the current move, or with "none" takes marks off.
	// Fighter is a name or the number of a clause, and "" when the script gave neither.
	Mark(fighter, mark string) error
	// Tag sets a tag, or removes it if the value is empty. The key has not been checked.
	Tag(key, value string) error
}

// annotation returns the Lua function for a command of the prompt. An Annotator gets the call through direct,
// which reports false for a form that only the prompt can answer.
func (d *Driver) annotation(command string, direct func(Annotator, []string) (bool, error)) lua.LGFunction {
	return func(L *lua.LState) int {
		args := make([]string, L.GetTop())
		for i := range args {
			args[i] = d.text(L, i+1)
		}
		return d.do(L, func() error {
			if annotator, ok := d.table.(Annotator); ok {
				done, err := direct(annotator, args)
				if done {
					return err
				}
			}
			return d.table.Play(strings.Join(append([]string{command}, args...), " "))
		})
	}
}

func addNote(annotator Annotator, args []string) (done bool, err error) {
	if len(args) == 0 {
		return false, nil
	}
	return true, annotator.Note(strings.Join(args, " "))
}

// setMark takes a mark and a fighter in either order, in one argument or in several.
func setMark(annotator Annotator, args []string) (done bool, err error) {
	mark := ""
	var name []string
	for word := range strings.FieldsSeq(strings.Join(args, " ")) {
		switch {
		case notation.IsGlyph(word) && notation.IsGlyph(mark) && word != mark:
			return true, fmt.Errorf("got the marks %s and %s, want one", mark, word)
		case notation.IsGlyph(word):
			mark = word
		case notation.Exact(word, []string{"none", "remove"}) < 0:
			name = append(name, word)
		case mark == "":
			mark = "none"
		}
	}
	if mark == "" {
		return false, nil // The prompt's error lists the marks.
	}
	return true, annotator.Mark(unquoted(strings.Join(name, " ")), mark)
}

// unquoted returns a name without the quotes that the prompt allows around it.
func unquoted(name string) string {
	for _, quote := range []string{`"`, `'`} {
		if len(name) >= 2 && strings.HasPrefix(name, quote) && strings.HasSuffix(name, quote) {
			return name[1 : len(name)-1]
		}
	}
	return name
}

func setTag(annotator Annotator, args []string) (done bool, err error) {
	if len(args) < 2 {
		return false, nil
	}
	return true, annotator.Tag(args[0], tagValue(strings.Join(args[1:], " ")))
}

// tagValue returns text as it is, unless the whole of it is one quoted string as a record writes it.
// Scripts quote a value as they would at the prompt, where "" removes the tag.
func tagValue(text string) string {
	quoted := strings.TrimSpace(text)
	if !strings.HasPrefix(quoted, `"`) || !strings.HasSuffix(quoted, `"`) {
		return text
	}
	line, err := notation.Parse("[Tag " + quoted + "]")
	if err != nil || line.HasComment {
		return text
	}
	return line.Tag.Value
}
