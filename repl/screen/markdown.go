package screen

import (
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Markdown prints a page of the manual, or a part of one.
func (s *Screen) Markdown(markdown string) {
	p := page{screen: s, source: []byte(markdown)}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	document := parser.Parse(text.NewReader(p.source))
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		p.block("", block)
		if block.Kind() != ast.KindHeading {
			s.Blank()
		}
	}
}

// A page draws the tree of a Markdown text.
type page struct {
	screen *Screen
	source []byte // which the tree's nodes point into
}

// block draws a block with lead before its first line, and its other lines indented as far.
func (p page) block(lead string, node ast.Node) {
	switch node := node.(type) {
	case *ast.Heading:
		p.screen.Indented(lead, Strong, p.inline(node))
	case *ast.Paragraph, *ast.TextBlock:
		p.paragraph(lead, node)
	case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
		for line := range strings.Lines(string(node.Lines().Value(p.source))) {
			p.screen.Verbatim(Ask, lead+"  "+strings.TrimSuffix(line, "\n"))
			lead = blanked(lead)
		}
	case *ast.List:
		p.list(lead, node)
	case *extensionast.Table:
		p.table(node)
	default:
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			p.block(lead, child)
			lead = blanked(lead)
		}
	}
}

// blanked returns as many spaces as a lead is long.
func blanked(lead string) string { return strings.Repeat(" ", len(lead)) }

// paragraph draws running text. Where the screen does not wrap, text outside lists keeps the source's line breaks.
func (p page) paragraph(lead string, node ast.Node) {
	words := p.inline(node)
	if p.screen.Width() > 0 || lead != "" {
		words = strings.ReplaceAll(words, "\n", " ")
	}
	p.screen.Indented(lead, Plain, words)
}

func (p page) list(lead string, list *ast.List) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		marker := "- "
		if list.IsOrdered() {
			marker = fmt.Sprintf("%d. ", number)
		}
		p.block(lead+marker, item)
		lead = blanked(lead)
		number++
	}
}

// inline returns the text within a node, without emphasis, images and the addresses of links.
// Code keeps its backticks, which tell what to type from the words about it.
func (p page) inline(parent ast.Node) string {
	var words strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			words.WriteString(p.textOf(node))
		case *ast.CodeSpan:
			words.WriteString("`" + p.inline(node) + "`")
		case *ast.AutoLink:
			words.Write(node.Label(p.source))
		case *ast.RawHTML:
			words.Write(node.Segments.Value(p.source))
		case *ast.Image:
		default:
			words.WriteString(p.inline(node))
		}
	}
	return words.String()
}

func (p page) textOf(node *ast.Text) string {
	value := node.Value(p.source)
	if !node.IsRaw() {
		value = util.UnescapePunctuations(value)
	}
	if node.SoftLineBreak() || node.HardLineBreak() {
		return string(value) + "\n"
	}
	return string(value)
}

// table draws a table, or where that would not fit, a short entry for each row.
func (p page) table(node *extensionast.Table) {
	header := p.cells(node.FirstChild())
	table := new(Table)
	table.Add(Quiet, header...)
	for row := node.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
		table.Add(Plain, p.cells(row)...)
	}
	if p.fits(table, len(header)) {
		p.screen.Table(table)
		return
	}
	for _, row := range table.rows[1:] {
		p.entry(header, row.cells)
	}
}

// cells returns the texts of a row. The first stands apart already, so it needs no backticks.
func (p page) cells(row ast.Node) (cells []string) {
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		cells = append(cells, p.inline(cell))
	}
	cells[0] = strings.ReplaceAll(cells[0], "`", "")
	return cells
}

// fits reports whether a table's last column has room. Of two columns, the second can also go below the first.
func (p page) fits(table *Table, columns int) bool {
	width := p.screen.Width()
	room := width - table.leadWidth()
	return width == 0 || room >= leastRoom || columns == 2 && room > 0
}

// entry draws a row as its first cell, and below that the others with their headings.
func (p page) entry(header, cells []string) {
	var facts []string
	for i := 1; i < len(cells); i++ {
		if cells[i] != "" {
			facts = append(facts, header[i]+": "+cells[i])
		}
	}
	p.screen.Indented("", Strong, cells[0])
	p.screen.Indented("  ", Plain, strings.Join(facts, "; "))
}
