package sandbox

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// scan returns the tokens of source up to its first error, which the parser will report.
func scan(source string) []ast.Token {
	scanner := parse.NewScanner(strings.NewReader(source), "")
	lexer := new(parse.Lexer)
	var tokens []ast.Token
	for {
		token, err := scanner.Scan(lexer)
		if err != nil || token.Type == parse.EOF {
			return tokens
		}
		tokens = append(tokens, token)
	}
}

// mentions reports whether any token is one of the words.
func mentions(tokens []ast.Token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(token ast.Token) bool { return slices.Contains(words, token.Str) })
}

var lineEnd = regexp.MustCompile(`\r\n|\n\r|\n|\r`)

// offsetsIn returns a function that tells at which byte of source a token starts.
func offsetsIn(source string) func(ast.Token) int {
	lineStarts := []int{0}
	for _, end := range lineEnd.FindAllStringIndex(source, -1) {
		lineStarts = append(lineStarts, end[1])
	}
	return func(token ast.Token) int { return lineStarts[token.Pos.Line-1] + token.Pos.Column - 1 }
}

// hideGoto replaces goto with an alias wherever it is an ordinary name, as it always is in Lua 5.1.
// Before the name of a label it stays a statement, which gopher-lua takes from Lua 5.2.
func hideGoto(source string, tokens []ast.Token) (hidden, alias string) {
	const keyword = "goto"
	labels := map[string]bool{}
	taken := map[string]bool{}
	for i, token := range tokens {
		taken[token.Str] = true
		if i > 0 && i+1 < len(tokens) && tokens[i-1].Type == parse.T2Colon && tokens[i+1].Type == parse.T2Colon {
			labels[token.Str] = true
		}
	}
	// The alias is as long as the keyword, so that columns stay right. checkConstants leaves some free.
	for n := 0; alias == "" || taken[alias]; n++ {
		alias = fmt.Sprintf("%c%03x", 'G'+n>>12, n&0xfff)
	}
	offset := offsetsIn(source)
	text := []byte(source)
	for i, token := range tokens {
		if token.Type != parse.TGoto {
			continue
		}
		isField := i > 0 && tokens[i-1].Type == '.'
		beforeLabel := i+1 < len(tokens) && tokens[i+1].Type == parse.TIdent && labels[tokens[i+1].Str]
		if isField || !beforeLabel {
			start := offset(token)
			copy(text[start:start+len(keyword)], alias)
		}
	}
	return string(text), alias
}

// restore undoes hideGoto in one name.
func (r *rewriter) restore(name *string) {
	if *name == r.gotoAlias {
		*name = "goto"
	}
}

func (r *rewriter) restoreAll(names []string) {
	for i := range names {
		r.restore(&names[i])
	}
}
