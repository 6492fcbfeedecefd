package export

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// markup matches whatever could start formatting, a tag, a link, or at the start of a line a block.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<&#|~$]|^[-+=>]|^\\d+[.)]( |$)|://|www\\.")

// escape keeps text as text. A backslash does not stop a mention, so a space of no width follows each @.
func escape(text string) string {
	escaped := markup.ReplaceAllStringFunc(notation.Safe(strings.TrimSpace(text)), func(found string) string {
		// The backslash goes before the sign: the dot or bracket of "1." and "www.", and otherwise the first.
		i := max(0, strings.IndexAny(found, ".)"))
		return found[:i] + `\` + found[i:]
	})
	return strings.ReplaceAll(escaped, "@", "@\u200b")
}

// code returns text as a code span that nothing in it can close.
func code(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + notation.Safe(text) + fence
}

func writeMarkdown(ctx context.Context, w io.Writer, r *replays.Record, options Options) error {
	out := new(bytes.Buffer)
	fmt.Fprintf(out, "# %s\n\n*%s*", escape(r.Title()), escape(r.Game.Title))
	for _, tag := range byline(r) {
		fmt.Fprintf(out, " · %s: %s", escape(tag.Key), escape(tag.Value))
	}
	out.WriteString("\n\n")
	outcome := overall(r)
	if outcome != "" {
		fmt.Fprintf(out, "%s\n\n", outcome)
	}
	all := chaptersOf(r)
	for _, note := range notesBesideHeadings(r.Root, all) {
		fmt.Fprintf(out, "%s\n\n", note)
	}
	chapters := all // from the one being written on
	if needHeadings(chapters) {
		fmt.Fprintf(out, "%s\n\n", chapters[0].heading())
	}
	err := walk(ctx, r, options, func(v replays.Visit) {
		if len(chapters) > 1 && v.Node == chapters[1].lines[0] {
			fmt.Fprintf(out, "\n%s\n\n%s\n\n", chapters[0].result(), chapters[1].heading())
			chapters = chapters[1:]
		}
		n := v.Node
		indent := strings.Repeat("  ", v.Level)
		out.WriteString(indent + "- ")
		if n.Parent.Next() != n {
			out.WriteString("*Instead:* ")
		}
		if n.IsMove {
			fmt.Fprintf(out, "**%d.** ", n.Number)
		}
		out.WriteString(code(n.Text))
		if n.IsMove {
			out.WriteString(" " + escape(strings.Join(eventTexts(v.Story()), " ")))
		}
		out.WriteString("\n")
		for i, note := range notesBesideHeadings(n, all) {
			if i > 0 {
				fmt.Fprintf(out, "%s  >\n", indent)
			}
			fmt.Fprintf(out, "%s  > %s\n", indent, note)
		}
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\n%s\n", chapters[0].result())
	if outcome != "" {
		fmt.Fprintf(out, "\n%s\n", outcome)
	}
	for _, script := range r.Scripts {
		fmt.Fprintf(out, "\n## Script %s\n\n%s", escape(script.Name), luaBlock(script.Source))
	}
	_, err = w.Write(out.Bytes())
	return err
}

// luaBlock returns source between fences that nothing in it can close.
func luaBlock(source string) string {
	fence := "```"
	for strings.Contains(source, fence) {
		fence += "`"
	}
	var lines strings.Builder
	for line := range strings.Lines(source) {
		line = strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    ")
		lines.WriteString(notation.Safe(line) + "\n")
	}
	return fence + "lua\n" + lines.String() + fence + "\n"
}
