// Package sandbox runs Lua 5.1 from a stranger: with no way out, within
// budgets of time and memory, and with gopher-lua's faults mended.
//
// Compile parses a script and rewrites its syntax tree (rewrite.go, mend.go), so that whatever could take unbounded
// time or memory calls a metered helper. A VM runs the result with a standard library of its own, and a meter counts
// the instructions (meter.go) and weighs what it keeps (memory.go).
// A journal can take back what a call has stored (journal.go).
package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/bout/bout/notation"
)

// MaxSource is the most bytes in a script, whether a file or a record holds it.
const MaxSource = notation.MaxScriptBytes

// A Chunk is a compiled script. Goroutines can share one.
type Chunk struct {
	proto   *lua.FunctionProto
	helpers []string // those of the VM that it takes
	usage
}

// usage is what the source does with names.
type usage struct {
	read     map[string]bool
	assigned map[string]bool
	exposed  map[string]bool // used otherwise than to read one of its fields
	// Remembers is whether any function assigns to a variable that outlives its call.
	Remembers bool
	// Functions holds the line of each function that is defined under a plain name, and Locals those that are local.
	Functions, Locals map[string]int
	// Requires holds the modules that it names, and ComputesRequire whether it may ask for others.
	Requires        []string
	ComputesRequire bool
	// Texts holds the strings of a source that may load modules, from which it may compute their names.
	Texts    []string
	standIns []string // those that it takes a field of
}

// Reads reports whether the source uses a name, other than to define it.
func (c *Chunk) Reads(name string) bool { return c.read[name] }

// MayDefine reports whether the source could give a value to a global.
func (c *Chunk) MayDefine(name string) bool { return c.assigned[name] || c.read["_G"] }

// TooLong returns the error for a script past MaxSource.
func TooLong(name string) error {
	return fmt.Errorf("%s: the script is longer than the limit of %d KiB", name, MaxSource>>10)
}

// Compile compiles Lua source. The name is for errors.
func Compile(name, source string) (*Chunk, error) { return compile(name, source, &rewriter{}) }

// CompileRevocable is Compile for source whose functions may run under VM.Revocably. They are a little slower.
func CompileRevocable(name, source string) (*Chunk, error) {
	return compile(name, source, &rewriter{revocable: true})
}

func compile(name, source string, r *rewriter) (chunk *Chunk, err error) {
	if len(source) > MaxSource {
		return nil, TooLong(name)
	}
	defer func() {
		if fault := recover(); fault != nil {
			chunk = nil
			err = fmt.Errorf("%s:%v", name, fault)
		}
	}()
	if strings.HasPrefix(source, "#!") {
		source = "--" + source
	}
	tokens := scan(source)
	checkEscapes(source, tokens)
	checkConstants(tokens)
	// A driver's chunks share their tables. A policy has only its own.
	r.metatables = r.metatables || r.revocable || mentions(tokens, "setmetatable", "require", "package", "module", "_G")
	source, r.gotoAlias = hideGoto(source, tokens)
	block, err := parse.Parse(strings.NewReader(source), name)
	if err != nil {
		return nil, r.syntaxError(name, source, err)
	}
	r.usage = usage{
		read: map[string]bool{}, assigned: map[string]bool{}, exposed: map[string]bool{},
		Functions: map[string]int{}, Locals: map[string]int{},
	}
	r.names = map[lineSpan]string{}
	r.spans = map[lineSpan]int{}
	proto, err := lua.Compile(r.chunk(block), name)
	if compileErr, ok := errors.AsType[*lua.CompileError](err); ok {
		return nil, r.compileError(name, compileErr)
	}
	if err != nil {
		return nil, err
	}
	r.finish(proto)
	takeHelpers(proto, len(r.helpers))
	r.noteRequires(tokens)
	r.noteStandIns(tokens)
	return &Chunk{proto: proto, helpers: r.helpers, usage: r.usage}, nil
}

// finish does to a compiled function, and to those within it, what cannot be done to the syntax tree.
func (r *rewriter) finish(proto *lua.FunctionProto) {
	mendBatches(proto)
	startTablesSmall(proto)
	r.placeSites(proto)
	r.fileName(proto)
	for _, inner := range proto.FunctionPrototypes {
		r.finish(inner)
	}
}

func (r *rewriter) syntaxError(name, source string, err error) error {
	e, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return fmt.Errorf("%s: %w", name, err)
	}
	if e.Pos.Line == parse.EOF {
		last := strings.Count(strings.TrimRight(source, "\n"), "\n") + 1
		return fmt.Errorf(`%s:%d: %s at the end of the script: is an "end", a bracket or a quote missing?`,
			name, last, e.Message)
	}
	r.restore(&e.Token)
	hint := ""
	if e.Token == "!" {
		hint = ` ("not equal" is ~= in Lua)`
	}
	return fmt.Errorf("%s:%d:%d: %s near %q%s",
		name, e.Pos.Line, e.Pos.Column, strings.ToLower(e.Message), e.Token, hint)
}

// takeHelpers makes the helpers parameters of the main function, which leaves its "..." to the script.
// The first instruction is the one that would have copied them from there.
func takeHelpers(proto *lua.FunctionProto, helpers int) {
	if helpers == 0 {
		return
	}
	proto.NumParameters = uint8(helpers)
	proto.Code[0] = uint32(lua.OP_NOP) << shiftOp
}

// A Compiler compiles Lua source. The name is for errors.
type Compiler func(name, source string) (*Chunk, error)

// ModuleCompiler returns the Compiler for source that shares its tables with other chunks.
func ModuleCompiler(revocable bool) Compiler {
	return func(name, source string) (*Chunk, error) {
		return compile(name, source, &rewriter{revocable: revocable, metatables: true})
	}
}

// Below compiles source that stands under a line of a longer file, and counts its lines as that file does.
func (compile Compiler) Below(line int, name, source string) (*Chunk, error) {
	chunk, err := compile(name, source)
	if err != nil {
		return nil, shiftError(err, name, line)
	}
	shiftLines(chunk.proto, line)
	for _, lines := range []map[string]int{chunk.Functions, chunk.Locals} {
		for function := range lines {
			lines[function] += line
		}
	}
	return chunk, nil
}

func shiftLines(proto *lua.FunctionProto, lines int) {
	if proto.LineDefined > 0 { // The main function has none.
		proto.LineDefined += lines
		proto.LastLineDefined += lines
	}
	for pc := range proto.DbgSourcePositions {
		proto.DbgSourcePositions[pc] += lines
	}
	for _, inner := range proto.FunctionPrototypes {
		shiftLines(inner, lines)
	}
}

var lineAfterName = regexp.MustCompile(`(?s)^:(\d+)(.*)`)

func shiftError(err error, name string, lines int) error {
	found := lineAfterName.FindStringSubmatch(err.Error()[min(len(name), len(err.Error())):])
	if found == nil {
		return err
	}
	line, badNumber := strconv.Atoi(found[1])
	if badNumber != nil {
		return errors.Join(err, badNumber)
	}
	return fmt.Errorf("%s:%d%s", name, line+lines, found[2])
}
