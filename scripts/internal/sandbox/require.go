package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// Modules are what a script can require. Find gives the same chunk for the same module every time.
type Modules interface {
	Find(name string) (*Chunk, error)
}

// The instructions that require is charged. They are the same whether or not another fight has read the module.
const (
	requireCost = 20
	missingCost = 20_000 // each such call looks in the folder again
)

// moduleLoader is the function require. What it has loaded is kept in each Env.
type moduleLoader struct{ vm *VM }

// require runs a module once in the globals of its caller, and returns its value.
func (lib moduleLoader) require(L *lua.LState) int {
	name := lib.vm.String(L, 1)
	env := lib.vm.Env
	if env.Modules == nil {
		L.RaiseError("require is not available: scripts run in a sandbox")
	}
	lib.vm.Charge(L, requireCost+len(name))
	chunk, err := env.Modules.Find(name)
	if err != nil {
		lib.vm.Charge(L, missingCost)
		L.RaiseError("require %.80q: %v", name, err)
	}
	value, begun := env.loaded[chunk]
	if begun && value == nil {
		L.RaiseError("require %q: the module requires itself, directly or through others", name)
	}
	if !begun {
		value = lib.runModule(L, chunk, name)
	}
	return Return(L, value)
}

func (lib moduleLoader) runModule(L *lua.LState, chunk *Chunk, name string) lua.LValue {
	env := lib.vm.Env
	lib.vm.Charge(L, len(chunk.proto.Code))
	if env.loaded == nil {
		env.loaded = map[*Chunk]lua.LValue{}
	}
	env.loaded[chunk] = nil
	defer func() {
		if env.loaded[chunk] == nil { // It failed, and may be tried again.
			delete(env.loaded, chunk)
		}
	}()
	L.Push(&lua.LFunction{Env: env.Globals, Proto: chunk.proto})
	L.Call(Return(L, lib.vm.argumentsFor(chunk, lua.LString(name))...), 1)
	value := L.Get(-1)
	if value == lua.LNil {
		value = lua.LTrue
	}
	env.loaded[chunk] = value
	return value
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

// noteRequires notes the modules that the source names. If it can load any, they may read, define and keep anything.
func (u *usage) noteRequires(tokens []ast.Token) {
	if !u.read["require"] {
		return
	}
	u.read["_G"] = true
	u.Remembers = true
	for i, token := range tokens {
		if token.Type != parse.TIdent || token.Str != "require" {
			continue
		}
		rest := tokens[i+1:]
		if len(rest) > 0 && (rest[0].Type == '(' || rest[0].Type == ',') { // The comma is that of a pcall.
			rest = rest[1:]
		}
		isWhole := len(rest) == 1 || len(rest) > 1 && rest[1].Type != parse.T2Comma
		if isWhole && rest[0].Type == parse.TString {
			u.Requires = append(u.Requires, rest[0].Str)
		} else {
			u.ComputesRequire = true
		}
	}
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
