package export

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// markup matches whatever could start formatting, a tag, a link, or at the start of a line a block.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<&#|~$]|^[-+=>]|^\\d+[.)]( |$)|://|www\\.")

func escape(text string) string {
	return markup.ReplaceAllStringFunc(notation.Safe(strings.TrimSpace(text)), func(found string) string {
		i := max(0, strings.IndexAny(found, ".)"))
		return found[:i] + `\` + found[i:]
	})
}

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

func writeMarkdown(w io.Writer, r *replays.Record) error {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n\n*%s*", escape(r.Title()), escape(r.Game.Title))
	for _, tag := range byline(r) {
		fmt.Fprintf(&out, " · %s: %s", escape(tag.Key), escape(tag.Value))
	}
	out.WriteString("\n\n")
	for _, comment := range r.Root.Comments {
		fmt.Fprintf(&out, "%s\n\n", escape(comment))
	}
	err := r.Walk(func(v replays.Visit) {
		n, indent := v.Node, strings.Repeat("  ", v.Level)
		out.WriteString(indent + "- ")
		if n.Parent.Next() != n {
			out.WriteString("*Instead:* ")
		}
		if n.IsMove {
			fmt.Fprintf(&out, "**%d.** ", n.Number)
		}
		if out.WriteString(code(n.Text)); n.IsMove {
			out.WriteString(" " + escape(strings.Join(told(v.Story()), " ")))
		}
		out.WriteString("\n")
		for _, comment := range n.Notes() {
			fmt.Fprintf(&out, "%s  > %s\n", indent, escape(comment))
		}
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s\n**%s**\n", out.String(), escape(outcome(r)))
	return err
}
