package sandbox

import (
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// This file refuses source that gopher-lua would misread or take too long over. The checks panic with a line and
// a message, as the rewriter does.

var (
	quotedString = regexp.MustCompile(`(?s)^(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')`)
	escape       = regexp.MustCompile(`(?s)\\(?:(\d{3})|.)`)
)

// checkEscapes refuses an escape such as \256, of which gopher-lua would keep the low byte.
func checkEscapes(source string, tokens []ast.Token) {
	offset := offsetsIn(source)
	for _, token := range tokens {
		if token.Type != parse.TString {
			continue
		}
		for _, found := range escape.FindAllStringSubmatch(quotedString.FindString(source[offset(token):]), -1) {
			if digits := found[1]; digits > "255" {
				panic(fmt.Sprintf(`%d: escape sequence too large near "\%s"`, token.Pos.Line, digits))
			}
		}
	}
}

// checkConstants bounds the compiler's time. For each name or constant it searches through the different ones before.
func checkConstants(tokens []ast.Token) {
	const mostComparisons = 400_000_000 // as for 28,000 constants that all differ
	places := map[string]int{}
	comparisons := 0
	for _, token := range tokens {
		if token.Type != parse.TIdent && token.Type != parse.TString && token.Type != parse.TNumber {
			continue
		}
		if places[token.Str] == 0 {
			places[token.Str] = len(places) + 1
		}
		comparisons += places[token.Str]
		if comparisons > mostComparisons {
			panic(fmt.Sprintf("%d: too many different names and constants for one script: move some to a module",
				token.Pos.Line))
		}
	}
}

// maxLocals is Lua 5.1's limit for a function. In gopher-lua it includes the values of unfinished expressions.
const maxLocals = 200

// A crowding is the first place at which the top level of a chunk has its most locals.
type crowding struct{ locals, line int }

// countLocals refuses more locals than Lua allows, and notes where the top level is most crowded.
func (r *rewriter) countLocals(place ast.Stmt) {
	if len(r.scope) > maxLocals {
		panic(fmt.Sprintf("%d: a function has more than %d local variables", place.Line(), maxLocals))
	}
	if !r.inFunction && (len(r.scope) > r.crowded.locals || r.crowded.line == 0) {
		r.crowded = crowding{locals: len(r.scope), line: place.Line()}
	}
}

// compileError places an error of the compiler, which gives line 0 for those about the top level as a whole.
func (r *rewriter) compileError(name string, err *lua.CompileError) error {
	line := r.realLine(err.Line)
	if line == 0 {
		line = r.crowded.line
	}
	message := err.Message
	if strings.Contains(message, "too many local variables") {
		message = fmt.Sprintf("too many local variables: with the values that its expressions work on, "+
			"a function has room for %d; keep some in a table", maxLocals)
	}
	return fmt.Errorf("%s:%d: %s", name, line, message)
}
