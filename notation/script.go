package notation

import (
	"io"
	"regexp"
	"slices"
	"strings"
)

// A Script is Lua that a record holds, between a line "script NAME [[" and a line "]]".
type Script struct {
	Name   string
	Source string // the lines between the brackets, each with its "\n"
	Level  int    // the equals signs that its brackets were written with
	File   string // that it was read from; "" if there is none
	Line   int    // of the opening bracket in that file

	margin string // what stood before the opening line: an indent, or the quote signs of a mail
}

// MaxScriptBytes is the size of the longest script.
const MaxScriptBytes = 512 << 10

var (
	// No statement ends in "[[", so a fighter may still be called script.
	scriptOpening = regexp.MustCompile(`^([\s>]*)(?i:script)\s+([^#]*?)\s*\[(=*)\[\s*$`)
	scriptName    = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_-]*(\.[\pL\pM\pN_-]+)*$`)
)

// IsScriptName reports whether a record's script may have a name. One that ends in ".lua" always means a file.
func IsScriptName(name string) bool {
	return scriptName.MatchString(name) && !strings.HasSuffix(strings.ToLower(name), ".lua")
}

// ScriptIndex returns where the script with a name is, or -1.
func ScriptIndex(scripts []Script, name string) int {
	return slices.IndexFunc(scripts, func(s Script) bool { return Same(s.Name, name) })
}

// OpenScript returns the script that a line opens, still without its source, or nil for any other line.
func OpenScript(text string) *Script {
	if !strings.HasSuffix(strings.TrimRight(text, " \t"), "[") {
		return nil
	}
	found := scriptOpening.FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	return &Script{Name: found[2], Level: len(found[3]), margin: found[1]}
}

// ReadSource takes the lines after the opening one from next, up to and including the closing bracket.
// It does so even if the script is refused, so that no Lua is mistaken for notation.
func (s *Script) ReadSource(next func() (string, error)) error {
	var source strings.Builder
	closing := s.bracket("]")
	for {
		line, err := next()
		if err == io.EOF {
			return Errorf(Invalid, 0, "this script is never closed: want a line %q", closing)
		}
		if err != nil {
			return err
		}
		line = s.unquote(line)
		if strings.TrimRight(strings.TrimPrefix(line, s.margin), " \t") == closing {
			break
		}
		if source.Len() <= MaxScriptBytes {
			source.WriteString(line + "\n")
		}
	}
	s.Source = source.String()
	s.margin = ""
	return s.Check()
}

// unquote takes off a line the quote signs that the opening line had.
func (s *Script) unquote(line string) string {
	if !strings.Contains(s.margin, ">") {
		return line
	}
	if strings.TrimSpace(line) == strings.TrimSpace(s.margin) {
		return ""
	}
	return strings.TrimPrefix(line, s.margin)
}

// Check refuses a script that a record cannot hold.
func (s *Script) Check() error {
	if !IsScriptName(s.Name) {
		const want = `letters, digits, "-", "_" and ".", without ".lua"`
		return Errorf(Invalid, 0, "got %q, want a script's name: %s", s.Name, want)
	}
	if len(s.Source) > MaxScriptBytes {
		return Errorf(Invalid, 0, "the script %s is longer than the limit of %d KiB", s.Name, MaxScriptBytes>>10)
	}
	return nil
}

// Lines returns the script as a record writes it, at a level at which no line of the source closes it.
func (s Script) Lines() []string {
	var body []string
	if s.Source != "" {
		body = strings.Split(strings.TrimSuffix(s.Source, "\n"), "\n")
	}
	closes := func(line string) bool { return strings.TrimRight(line, " \t") == s.bracket("]") }
	for slices.ContainsFunc(body, closes) {
		s.Level++
	}
	return slices.Concat([]string{"script " + s.Name + " " + s.bracket("[")}, body, []string{s.bracket("]")})
}

func (s *Script) bracket(sign string) string { return sign + strings.Repeat("=", s.Level) + sign }

// WithScripts returns a new list in which each added script replaces any of its name.
func WithScripts(held []Script, added ...Script) []Script {
	held = slices.Clone(held)
	for _, script := range added {
		i := ScriptIndex(held, script.Name)
		if i < 0 {
			held = append(held, script)
		} else if held[i].Source != script.Source {
			held[i] = script
		}
	}
	return held
}
