package sandbox

import (
	"fmt"
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// This file steers gopher-lua's compiler round the forms that it gets wrong.

// maxItems is the most list items in one constructor. Past it gopher-lua loses count of them.
const maxItems = 511 * 50

// mendLocal keeps "local f = function" from being compiled as "local function f", whose body sees the new f.
// The parser gives a last line only to the second form, and the compiler confuses them only if there is one value.
func mendLocal(s *ast.LocalAssignStmt) {
	if len(s.Exprs) == 1 && isFunction(s.Exprs[0]) && !isLocalFunction(s) {
		s.Exprs = append(s.Exprs, at(s, &ast.NilExpr{}))
	}
}

func isLocalFunction(s *ast.LocalAssignStmt) bool { return s.LastLine() != 0 }

// assignLocal returns an assignment to a local. For some values the compiler works in the variable's own
// register, which spoils it or its neighbours, so those go through a temporary.
func assignLocal(place ast.Stmt, target, value ast.Expr) ast.Stmt {
	direct := true
	switch v := value.(type) {
	case *ast.LogicalOpExpr:
		direct = false
	case *ast.FuncCallExpr:
		v.AdjustRet = false // The assignment takes one result anyway, and then uses a free register.
	case *ast.Comma3Expr:
		v.AdjustRet = false
	}
	if direct {
		return at(place, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
	}
	const temporary = "(value)"
	return at(place, &ast.DoBlockStmt{Stmts: []ast.Stmt{
		at(place, &ast.LocalAssignStmt{Names: []string{temporary}, Exprs: []ast.Expr{value}}),
		at(place, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{ident(place, temporary)}}),
	}})
}

// mendIterator works out the three values of a generic for beforehand. The compiler
// counts them by the loop's variables, and is right only for a plain call such as pairs(t).
func mendIterator(s *ast.GenericForStmt) ast.Stmt {
	if only, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && len(s.Exprs) == 1 && !only.AdjustRet {
		if _, plain := only.Func.(*ast.IdentExpr); plain {
			return s
		}
	}
	values := at(s, &ast.LocalAssignStmt{Names: []string{"(iterator)", "(state)", "(control)"}, Exprs: s.Exprs})
	s.Exprs = nil
	for _, name := range values.Names {
		s.Exprs = append(s.Exprs, ident(s, name))
	}
	return at(s, &ast.DoBlockStmt{Stmts: []ast.Stmt{values, s}})
}

// loop rewrites the body of a loop, and mends two faults. A break closes the variables that functions have
// captured only if one belongs to the body's outermost block, and a jump back to another jump goes astray.
func (r *rewriter) loop(place ast.Stmt, body []ast.Stmt, until *ast.Expr, variables ...string) []ast.Stmt {
	functions := r.functions
	breaks := r.breaks
	outer := r.scope
	r.scope = append(r.scope, variables...)
	r.stmts(body)
	if until != nil {
		*until = r.condition(*until)
	}
	r.scope = outer
	mustClose := r.functions > functions && r.breaks > breaks
	r.breaks = breaks
	switch {
	case mustClose:
		return append(capturedLocal(place), body...)
	case len(body) > 0 && mayStartWithJump(body[0]):
		return slices.Insert(body, 0, ast.Stmt(at(place, &ast.LocalAssignStmt{Names: []string{"(padding)"}})))
	}
	return body
}

func mayStartWithJump(stmt ast.Stmt) bool {
	switch s := stmt.(type) {
	case *ast.DoBlockStmt:
		return len(s.Stmts) == 0 || mayStartWithJump(s.Stmts[0])
	case *ast.BreakStmt, *ast.WhileStmt, *ast.RepeatStmt, *ast.LabelStmt:
		return true
	}
	return false
}

// capturedLocal returns statements that make the compiler close a block's variables when a jump leaves it:
// a local, and a function that captures it and is never made.
func capturedLocal(place ast.Stmt) []ast.Stmt {
	const name = "(captured)"
	captor := at(place, &ast.FunctionExpr{
		ParList: &ast.ParList{},
		Stmts:   []ast.Stmt{at(place, &ast.ReturnStmt{Exprs: []ast.Expr{ident(place, name)}})},
	})
	return []ast.Stmt{
		at(place, &ast.LocalAssignStmt{Names: []string{name}}),
		at(place, &ast.IfStmt{
			Condition: at(place, &ast.FalseExpr{}),
			Then:      []ast.Stmt{at(place, &ast.ReturnStmt{Exprs: []ast.Expr{captor}})},
		}),
	}
}

// mendGoto keeps a goto from closing variables that stay in scope, as it does from a block with none captured.
func mendGoto(s *ast.GotoStmt) ast.Stmt {
	return at(s, &ast.DoBlockStmt{Stmts: append(capturedLocal(s), s)})
}

// condition rewrites an expression whose truth is tested. A constant would become a bare jump, so it is disguised.
func (r *rewriter) condition(expr ast.Expr) ast.Expr {
	expr = r.expr(expr)
	inner := &expr
	for {
		switch e := (*inner).(type) {
		case *ast.UnaryNotOpExpr:
			inner = &e.Expr
			continue
		case *ast.NilExpr, *ast.FalseExpr, *ast.TrueExpr, *ast.NumberExpr, *ast.StringExpr:
			*inner = r.call(e, sameHelper, e)
		}
		return expr
	}
}

// bound rewrites the start, limit or step of a numeric for, which may be a string that holds a number.
func (r *rewriter) bound(expr ast.Expr) ast.Expr {
	expr = r.expr(expr)
	switch expr.(type) {
	case nil, *ast.NumberExpr, *ast.UnaryLenOpExpr:
		return expr
	}
	return r.call(expr, numberHelper, expr)
}

// mendNumber respells a number, because the compiler reads it as Go would: 0010 as octal, and 1e999 as no number.
func mendNumber(e *ast.NumberExpr) {
	n, ok := readNumber(e.Value)
	if !ok {
		panic(fmt.Sprintf("%d: malformed number near %q", e.Line(), e.Value))
	}
	e.Value = strconv.FormatFloat(n, 'g', -1, 64)
}

// mendConstructor keeps the results of a last keyed field out of the list.
func mendConstructor(e *ast.TableExpr) {
	items := 0
	for _, field := range e.Fields {
		if field.Key == nil {
			items++
		} else {
			truncate(field.Value)
		}
	}
	if items > maxItems {
		panic(fmt.Sprintf("%d: a table constructor has more than the limit of %d items", e.Line(), maxItems))
	}
}

// mendBatches corrects the instructions that store a constructor's items, 50 at a time. After a full batch the
// compiler stores that batch again for each keyed field, and puts the results of a last call in its place.
func mendBatches(proto *lua.FunctionProto) {
	stored := map[int]int{} // the last batch of the table in each register
	for pc, word := range proto.Code {
		code := instruction(word)
		switch {
		case code.op() == lua.OP_NEWTABLE:
			stored[code.a()] = 0
		case code.op() != lua.OP_SETLIST:
		case code.c() != stored[code.a()]:
			stored[code.a()] = code.c()
		case code.b() == 0:
			proto.Code[pc] += 1 << shiftC
		default:
			proto.Code[pc] = uint32(lua.OP_NOP) << shiftOp
		}
	}
}

// startTablesSmall asks for room for one field in each table that is made without any.
// At its first field gopher-lua would otherwise make room for 32, which takes 2 KiB that a Scale cannot see.
func startTablesSmall(proto *lua.FunctionProto) {
	for pc, word := range proto.Code {
		if code := instruction(word); code.op() == lua.OP_NEWTABLE && code.c() == 0 {
			proto.Code[pc] += 1 << shiftC
		}
	}
}

// An instruction is one word of gopher-lua's compiled code.
type instruction uint32

const (
	shiftOp = 26
	shiftA  = 18
	shiftC  = 9
)

func (i instruction) op() int { return int(i >> shiftOp) }
func (i instruction) a() int  { return int(i>>shiftA) & 0xff }
func (i instruction) b() int  { return int(i) & 0x1ff }
func (i instruction) c() int  { return int(i>>shiftC) & 0x1ff }
