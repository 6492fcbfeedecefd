package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// The further helpers of a revocable chunk, through which its functions tell the journal what only the source shows.
const (
	variableHelper = "(variable)"
	tableHelper    = "(table)"
	appendHelper   = "(append)"
)

// journals reports whether the code being rewritten may run under a journal. The top level of a chunk never does.
func (r *rewriter) journals() bool { return r.revocable && r.inFunction }

// isAppend reports whether a key has the form of #list + 1.
func isAppend(key ast.Expr) bool {
	sum, ok := key.(*ast.ArithmeticOpExpr)
	if !ok || sum.Operator != "+" {
		return false
	}
	one, isNumber := sum.Rhs.(*ast.NumberExpr)
	return isLength(sum.Lhs) && isNumber && one.Value == "1"
}

// isLength reports whether an expression of a revocable chunk was #value before it was rewritten.
func isLength(expr ast.Expr) bool {
	call, ok := expr.(*ast.FuncCallExpr)
	if !ok {
		return false
	}
	helper, ok := call.Func.(*ast.IdentExpr)
	return ok && helper.Value == lengthHelper
}

// caller returns the Lua function that has called a helper. It is nil if a library function has.
func caller(L *lua.LState) *lua.LFunction {
	frame, ok := L.GetStack(1)
	if !ok {
		return nil
	}
	value, _ := L.GetInfo("f", frame, lua.LNil) // It fails only on an unknown letter.
	if function, ok := value.(*lua.LFunction); ok && !function.IsG {
		return function
	}
	return nil
}

// noteVariable is given a value and the name of the upvalue or global that is about to get it. It returns the value.
func (lib helperLibrary) noteVariable(L *lua.LState) int {
	const callInstructions = 3 // given back, since the script did not write the call
	value := L.Get(1)
	name := L.CheckString(2)
	function := caller(L)
	if function == nil {
		return 0
	}
	lib.vm.refund(callInstructions)
	if lib.vm.journal == nil {
		return Return(L, value)
	}
	if i := slices.Index(function.Proto.DbgUpvalues, name); i >= 0 {
		lib.vm.journal.writing(upvalue{function.Upvalues[i]}, value)
	} else if table, handler := lib.vm.destination(L, function.Env, L.Get(2)); handler == nil {
		lib.vm.journal.storing(table, L.Get(2), value)
	}
	return Return(L, value)
}

// noteTable is given the result of a table constructor, and returns it.
func (lib helperLibrary) noteTable(L *lua.LState) int {
	const callInstructions = 2
	table := L.CheckTable(1)
	if caller(L) != nil {
		lib.vm.refund(callInstructions)
	}
	lib.vm.journal.made(table)
	return Return(L, table)
}

// assignLast does what list[#list + 1] = value does, which the journal takes as table.insert.
func (lib helperLibrary) assignLast(L *lua.LState) int { return lib.assignWith(L, lib.vm.storeLast) }
