package sandbox

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// A site is an operation that can fail, with the names of its operands for the error: "local 'x'", or "" for none.
//
// The compiler keeps nothing of a node but its line. So the rewriter puts the number of a site, negated, in place
// of the line, and placeSites moves the names to the compiled function. They cost nothing until there is an error.
type site struct {
	line     int
	operands []string
}

// mark makes a node a site.
func (r *rewriter) mark(node ast.Expr, operands ...string) ast.Expr {
	r.sites = append(r.sites, site{r.realLine(node.Line()), operands})
	node.SetLine(-len(r.sites))
	return node
}

func (r *rewriter) realLine(line int) int {
	if line < 0 {
		return r.sites[-line-1].line
	}
	return line
}

// describe names an operand as Lua 5.1 does. It must not have been rewritten yet.
func (r *rewriter) describe(expr ast.Expr) string {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		r.restore(&e.Value)
		if slices.Contains(r.scope, e.Value) {
			return fmt.Sprintf("local '%s'", e.Value)
		}
		for _, scope := range r.enclosing {
			if slices.Contains(scope, e.Value) {
				return fmt.Sprintf("upvalue '%s'", e.Value)
			}
		}
		return fmt.Sprintf("global '%s'", e.Value)
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			r.restore(&key.Value)
			return fmt.Sprintf("field '%s'", key.Value)
		}
		return "field '?'"
	}
	return ""
}

// placeSites gives a function its real lines back. It files the names of operands
// among those of calls, under the complement of the address, where gopher-lua does not look.
func (r *rewriter) placeSites(proto *lua.FunctionProto) {
	for pc, line := range proto.DbgSourcePositions {
		if line >= 0 {
			continue
		}
		site := r.sites[-line-1]
		proto.DbgSourcePositions[pc] = site.line
		for _, name := range site.operands {
			proto.DbgCalls = append(proto.DbgCalls, lua.DbgCall{Name: name, Pc: ^pc})
		}
	}
}

// A frame is a Lua function in mid-instruction.
type frame struct {
	state *lua.LState
	debug *lua.Debug
	proto *lua.FunctionProto
	pc    int
}

// frameAt returns the function at a level of the stack, if it is written in Lua.
func frameAt(L *lua.LState, level int) (frame, bool) {
	debug, ok := L.GetStack(level)
	if !ok {
		return frame{}, false
	}
	value, _ := L.GetInfo("f", debug, lua.LNil) // It fails only on an unknown letter.
	function, ok := value.(*lua.LFunction)
	if !ok || function.IsG {
		return frame{}, false
	}
	next := activationOf(debug).next()
	return frame{L, debug, function.Proto, next - 1}, next > 0
}

// operandName returns the name of an operand of the current instruction, counting from 0.
func (f frame) operandName(operand int) string {
	if f.proto == nil {
		return ""
	}
	first := slices.IndexFunc(f.proto.DbgCalls, func(c lua.DbgCall) bool { return c.Pc == ^f.pc })
	if first < 0 || first+operand >= len(f.proto.DbgCalls) || f.proto.DbgCalls[first+operand].Pc != ^f.pc {
		return ""
	}
	return f.proto.DbgCalls[first+operand].Name
}

// value returns the register or the constant that an instruction refers to.
func (f frame) value(reference int) lua.LValue {
	const firstConstant = 256
	if reference >= firstConstant {
		return f.proto.Constants[reference-firstConstant]
	}
	_, value := f.state.GetLocal(f.debug, reference+1)
	if value == nil {
		return lua.LNil
	}
	return value
}
