package notation

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file takes off what mail, chat and forums put round a line. Text in
// quotes and comments is left alone, since a saved record may hold anything there.

const (
	gap        = `[\s\p{Zs}\x{200B}\x{FEFF}]`
	forumNames = `(?:code|quote|pre|tt|b|i|u|em|strong|blockquote|noparse|spoiler|list)`
	openingTag = `(?i:\[` + forumNames + `(?:=[^\]]*)?\]|<` + forumNames + `>)`
	closingTag = `(?i:\[/` + forumNames + `\]|</` + forumNames + `>|<br ?/?>)`
	emphasis   = "(?:\\*+|`+|_+|" + openingTag + "|" + closingTag + ")"
	fence      = "(?:```+|~~~+)"
)

var (
	// A quote sign, a list's bullet, or a joiner with nothing to join.
	linePrefix = regexp.MustCompile(`^(?:` + gap + `+|[>•◦▪\x{200C}\x{200D}]|&gt;|\[\*\]|` +
		`[-–—*+](?:` + gap + `|$))`)
	// An underscore can begin a name, so it counts only before a move number.
	opener = regexp.MustCompile("^(?:(\\*+|`+|~~~+|" + openingTag + "|" + closingTag + ")|" +
		`(_+)(?i:round)? *\d+_*[.):])`)
	markedLabel = regexp.MustCompile(`^(?i:round)?` + gap + `*\d+(` + emphasis + `*)[.):](` + emphasis + `*)` +
		"(?:" + gap + "+((?:\\*+|`+|" + openingTag + ")+))?")
	colourCode  = regexp.MustCompile(`^\x1b\[[\d;]*m`)
	emphasisRun = regexp.MustCompile(emphasis)
	blockEnd    = regexp.MustCompile(`(?:(?:` + fence + `|` + closingTag + `)` + gap + `*)+$`)
	beforeProse = regexp.MustCompile("([*`]+)" + gap + "+[-–—]")
	fenceWord   = regexp.MustCompile(`^(` + gap + `*[\w+-]+)` + gap + `*(?:#|$)|^(bout)` + gap)
)

// languages are the words that may follow a code fence. Any other word there
// is read, because "rest" or "take" alone is a statement.
var languages = strings.Fields(`bout text txt plain plaintext none nohighlight raw code output markdown md pgn chess
	ini toml conf cfg yaml yml json xml html css diff fix console terminal shell sh bash zsh powershell
	go lua c cpp c++ cs java js javascript ts python py ruby rust sql`)

// isInvisible reports whether a character only steers layout, as a direction mark or a soft hyphen does.
// The joiners are letters' own in some scripts, and the zero-width spaces count as spaces.
func isInvisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) && !isNameRune(r) && plain(r) == r
}

// An unmarked is a line from which markup is being cut.
type unmarked struct {
	text    string
	origins []int  // for each byte of text, and for its end, the offset in the line as written
	open    []byte // the first character of each emphasis or tag that is not closed yet
	block   bool   // a code fence or a forum's tag was cut
}

// Unmark returns a line without the quote signs, bullets, emphasis, fences and invisible marks that Parse passes over.
func Unmark(text string) string { return strings.TrimSpace(unmark(text).text) }

func unmark(text string) *unmarked {
	u := withoutInvisibles(text)
	u.cutStart()
	u.cutRoundLabel()
	u.cutEnd()
	return u
}

func withoutInvisibles(text string) *unmarked {
	kept := make([]byte, 0, len(text))
	origins := make([]int, 0, len(text)+1)
	for s := (scanner{text: text}); s.at < len(text); {
		if text[s.at] == '\x1b' {
			if code := colourCode.FindString(text[s.at:]); code != "" {
				s.at += len(code)
				continue
			}
		}
		start := s.at
		r := s.skipPiece()
		if isInvisible(r) {
			continue
		}
		kept = append(kept, text[start:s.at]...)
		for at := start; at < s.at; at++ {
			origins = append(origins, at)
		}
	}
	return &unmarked{text: string(kept), origins: append(origins, len(text))}
}

// skipPiece passes over a quotation, a comment or one character, and returns the first character.
func (s *scanner) skipPiece() rune {
	r, size := s.peek()
	switch r {
	case '"':
		s.quoted() // One that is never closed runs to the end, and the parser reports it.
	case '#':
		s.at = len(s.text)
	default:
		s.at += size
	}
	return r
}

func (u *unmarked) cut(from, to int) {
	if from == 0 {
		u.text = u.text[to:]
		u.origins = u.origins[to:]
		return
	}
	u.text = u.text[:from] + u.text[to:]
	u.origins = slices.Delete(u.origins, from, to)
}

// cutEmphasis cuts marks, and notes which of them are left open.
func (u *unmarked) cutEmphasis(from, to int) {
	for _, run := range emphasisRun.FindAllString(u.text[from:to], -1) {
		i := slices.Index(u.open, run[0])
		isTag := run[0] == '[' || run[0] == '<'
		closes := !isTag && i >= 0 || isTag && run[1] == '/'
		if closes && i >= 0 {
			u.open = slices.Delete(u.open, i, i+1)
		} else if !closes && i < 0 {
			u.open = append(u.open, run[0])
		}
	}
	u.cut(from, to)
}

func (u *unmarked) cutStart() {
	for {
		if prefix := linePrefix.FindString(u.text); prefix != "" {
			u.cut(0, len(prefix))
			continue
		}
		found := opener.FindStringSubmatch(u.text)
		if found == nil {
			return
		}
		mark := found[1] + found[2]
		isFence := strings.HasPrefix(mark, "```") || mark[0] == '~'
		u.block = u.block || isFence || mark[0] == '[' || mark[0] == '<'
		u.cutEmphasis(0, len(mark))
		if isFence {
			u.cutLanguage()
		}
	}
}

func (u *unmarked) cutLanguage() {
	found := fenceWord.FindStringSubmatch(u.text)
	if found == nil {
		return
	}
	word := found[1] + found[2]
	if slices.Contains(languages, strings.ToLower(strings.TrimSpace(word))) {
		u.cut(0, len(word))
	}
}

// cutRoundLabel cuts the marks within and after "Round 1:" or "1.".
func (u *unmarked) cutRoundLabel() {
	groups := markedLabel.FindStringSubmatchIndex(u.text)
	for i := len(groups) - 2; i >= 2; i -= 2 {
		if groups[i] < groups[i+1] {
			u.cutEmphasis(groups[i], groups[i+1])
		}
	}
}

// cutEnd cuts the marks that close the statements, and those after a comment that this line opened.
func (u *unmarked) cutEnd() {
	if len(u.open) > 0 {
		if found := beforeProse.FindStringSubmatchIndex(u.text[:u.commentStart()]); found != nil {
			u.cutEmphasis(found[2], found[3])
		}
	}
	u.cutClosers(u.commentStart())
	if len(u.open) > 0 {
		u.cutClosers(len(u.text))
	}
}

// cutClosers cuts the closing marks that stand just before an offset.
func (u *unmarked) cutClosers(end int) {
	if found := blockEnd.FindStringIndex(u.text[:end]); found != nil {
		u.cutEmphasis(found[0], end)
		end = found[0]
	}
	before := strings.TrimRightFunc(u.text[:end], unicode.IsSpace)
	rest := strings.TrimRightFunc(before, func(r rune) bool {
		return strings.ContainsRune("*`_", r) && slices.Contains(u.open, byte(r))
	})
	u.cutEmphasis(len(rest), len(before))
}

// commentStart returns the offset of the comment, or else of the end.
func (u *unmarked) commentStart() int {
	for s := (scanner{text: u.text}); s.at < len(s.text); {
		start := s.at
		if s.skipPiece() == '#' {
			return start
		}
	}
	return len(u.text)
}

// relocate turns the offsets in what was parsed from u.text into offsets in the line as written.
func (u *unmarked) relocate(line *Line, err error) {
	if e, ok := errors.AsType[*Error](err); ok {
		e.At = u.origins[e.At]
	}
	for i := range line.Clauses {
		clause := &line.Clauses[i]
		if clause.End > 0 {
			clause.End = u.origins[clause.End-1] + 1
		}
		for j := range clause.Args {
			clause.Args[j].At = u.origins[clause.Args[j].At]
		}
	}
}
