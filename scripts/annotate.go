package scripts

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/notation"
)

// annotation returns the Lua function for a command of the prompt. Direct gives the table values, so that nothing
// in them is read as the prompt's syntax. It reports false for a form that only the prompt can answer.
func (d *Driver) annotation(command string, direct func(Table, []string) (bool, error)) lua.LGFunction {
	return func(L *lua.LState) int {
		args := make([]string, L.GetTop())
		for i := range args {
			args[i] = d.text(L, i+1)
		}
		return d.do(L, func() error {
			if done, err := direct(d.table, args); done {
				return err
			}
			return d.table.Play(strings.Join(append([]string{command}, args...), " "))
		})
	}
}

func addNote(table Table, args []string) (done bool, err error) {
	if len(args) == 0 {
		return false, nil
	}
	return true, table.Note(strings.Join(args, " "))
}

// setMark takes a mark and a fighter in either order, in one argument or in several.
func setMark(table Table, args []string) (done bool, err error) {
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
	return true, table.Mark(unquoted(strings.Join(name, " ")), mark)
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

func setTag(table Table, args []string) (done bool, err error) {
	if len(args) < 2 {
		return false, nil
	}
	return true, table.Tag(args[0], tagValue(strings.Join(args[1:], " ")))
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
