package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// This file tells a call that only counts from one that may hold on to what it was given.
// After the first kind, the caller can use the same arguments again.

// keepHelper sees each value that a function assigns to a global or an upvalue.
const keepHelper = "(keep)"

// mostAltered bounds Call.altered, which is searched at each store.
const mostAltered = 16

// isScalar reports whether a value refers to no other.
func isScalar(value lua.LValue) bool {
	switch value.(type) {
	case lua.LNumber, lua.LString, lua.LBool, *lua.LNilType:
		return true
	}
	return false
}

// surelyScalar reports whether the source shows that an expression's value is a scalar.
func (r *rewriter) surelyScalar(expr ast.Expr) bool {
	switch e := expr.(type) {
	case ast.ConstExpr, *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
		return true
	case *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr:
		return !r.metatables
	case *ast.LogicalOpExpr:
		return r.surelyScalar(e.Lhs) && r.surelyScalar(e.Rhs)
	}
	return false
}

// keep returns a value that is about to be assigned to a variable which outlives the call.
func (lib helperLibrary) keep(L *lua.LState) int {
	lib.vm.refund(helperCall)
	if !isScalar(L.Get(1)) {
		lib.vm.Stored = true
	}
	return 1
}

// noteStore notes that a table is about to get a value.
func (vm *VM) noteStore(table *lua.LTable, key, value lua.LValue) {
	switch {
	case vm.Stored:
	case !isScalar(key) || !isScalar(value) || len(vm.altered) == mostAltered:
		vm.Stored = true
	case !slices.Contains(vm.altered, table):
		vm.altered = append(vm.altered, table)
	}
}

// Changed reports whether the call may have changed any table.
func (c *Call) Changed() bool { return c.Stored || len(c.altered) > 0 }

// Touched reports whether the call may have changed a table, or kept anything but scalars.
func (c *Call) Touched(table lua.LValue) bool {
	own, _ := table.(*lua.LTable)
	return c.Stored || slices.Contains(c.altered, own)
}

// ForgetStores starts the record of what the call has stored afresh.
func (vm *VM) ForgetStores() {
	vm.Stored = false
	clear(vm.altered)
	vm.altered = vm.altered[:0]
	vm.forgettings++
}
