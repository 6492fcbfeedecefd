package screen

import (
	"regexp"
	"strings"
)

var (
	inlineMarkup = regexp.MustCompile("!\\[[^\\]]*\\]\\([^)]*\\)|\\[([^\\]`]*)\\]\\([^)]*\\)|\\*\\*([^*]*)\\*\\*|(`[^`]*`)")
	listItem     = regexp.MustCompile(`^(- |\d+\. )`)
)

// unmark keeps the backticks round code, which tell what to type from the words about it.
func unmark(text string) string { return inlineMarkup.ReplaceAllString(text, "$1$2$3") }

// Markdown prints a page of the manual. It knows only the few forms that the manual uses.
func (s *Screen) Markdown(text string) {
	for i, part := range strings.Split(text, "```") {
		if i%2 == 1 {
			_, code, _ := strings.Cut(part, "\n")
			for line := range strings.Lines(code) {
				s.Verbatim(Ask, "  "+strings.TrimSuffix(line, "\n"))
			}
			s.Blank()
			continue
		}
		for block := range strings.SplitSeq(part, "\n\n") {
			if block = strings.TrimSpace(block); block != "" {
				s.block(block)
			}
		}
	}
}

func (s *Screen) block(block string) {
	switch {
	case block[0] == '#':
		s.Indented("", Strong, unmark(strings.TrimLeft(block, "# ")))
		return
	case block[0] == '|':
		s.markdownTable(strings.Split(block, "\n"))
	case listItem.MatchString(block):
		for item := range strings.SplitSeq(strings.ReplaceAll(block, "\n ", " "), "\n") {
			lead := listItem.FindString(item)
			s.Indented(lead, Plain, unmark(strings.Join(strings.Fields(item[len(lead):]), " ")))
		}
	default:
		s.paragraph(unmark(block))
	}
	s.Blank()
}

func (s *Screen) paragraph(text string) {
	if s.Width() > 0 {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	s.Indented("", Plain, text)
}

// markdownTable prints a table, or where that would not fit, a short entry for each row.
func (s *Screen) markdownTable(lines []string) {
	table := new(Table)
	for i, line := range lines {
		cells := strings.Split(strings.Trim(line, "|"), "|")
		for j := range cells {
			if cells[j] = unmark(strings.TrimSpace(cells[j])); j == 0 {
				cells[j] = strings.ReplaceAll(cells[j], "`", "")
			}
		}
		if i == 0 {
			table.Add(Quiet, cells...)
		} else if i > 1 {
			table.Add(Plain, cells...)
		}
	}
	if s.Width() == 0 || len(table.rows[0].cells) == 2 && table.leadWidth() < s.Width() || table.leadWidth()+20 <= s.Width() {
		s.Table(table)
		return
	}
	for _, r := range table.rows[1:] {
		var facts []string
		for i, cell := range r.cells[1:] {
			if cell != "" {
				facts = append(facts, table.rows[0].cells[i+1]+": "+cell)
			}
		}
		s.Indented("", Strong, r.cells[0])
		s.Indented("  ", Plain, strings.Join(facts, "; "))
	}
}
