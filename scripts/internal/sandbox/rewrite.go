package sandbox

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// maxDepth bounds the syntax tree, because the compiler's time grows faster than its depth.
const maxDepth = 200

// The helpers that rewritten code calls. No script can spell their names.
const (
	concatHelper = "(concat)"
	storeHelper  = "(store)"
	keyHelper    = "(key)"
	needHelper   = "(need)"
)

// leftOut are the standard globals that a script does not get.
var leftOut = []string{
	"os", "io", "debug", "coroutine", "package", "require", "module", "dofile", "loadfile", "load", "loadstring",
	"getfenv", "setfenv", "collectgarbage", "gcinfo", "newproxy",
}

// A rewriter sends whatever can take unbounded time or memory in one
// instruction through a metered helper, and mends multiple assignment.
type rewriter struct {
	usage
	revocable  bool // functions tell the journal of their stores
	depth      int
	inFunction bool
	scope      []string // the locals of the innermost function that are certainly in scope
}

// helpers returns the names under which the chunk takes the VM's helpers.
func (r *rewriter) helpers() []string {
	names := []string{concatHelper, storeHelper, keyHelper, needHelper}
	if r.revocable {
		names = append(names, variableHelper, tableHelper, appendHelper)
	}
	return names
}

func (r *rewriter) chunk(block []ast.Stmt) []ast.Stmt {
	helpers := &ast.LocalAssignStmt{Names: r.helpers(), Exprs: []ast.Expr{&ast.Comma3Expr{}}}
	r.block(block)
	return append([]ast.Stmt{helpers}, block...)
}

func (r *rewriter) descend(node ast.PositionHolder) (ascend func()) {
	if r.depth++; r.depth > maxDepth {
		panic(fmt.Sprintf("%d: the code is nested deeper than the limit of %d", node.Line(), maxDepth))
	}
	return func() { r.depth-- }
}

// at gives a new node the place of the one that it stands for.
func at[Node ast.PositionHolder](place ast.PositionHolder, node Node) Node {
	node.SetLine(place.Line())
	node.SetLastLine(max(place.Line(), place.LastLine()))
	return node
}

func ident(place ast.PositionHolder, name string) ast.Expr {
	return at(place, &ast.IdentExpr{Value: name})
}

func call(place ast.PositionHolder, helper string, args ...ast.Expr) ast.Expr {
	switch last := args[len(args)-1].(type) {
	case *ast.FuncCallExpr:
		last.AdjustRet = true
	case *ast.Comma3Expr:
		last.AdjustRet = true
	}
	return at(place, &ast.FuncCallExpr{Func: ident(place, helper), Args: args, AdjustRet: true})
}

// block rewrites a block, in which a loop's variables are in scope.
func (r *rewriter) block(block []ast.Stmt, loopVariables ...string) {
	outer := r.scope
	r.scope = append(r.scope, loopVariables...)
	for i, stmt := range block {
		block[i] = r.stmt(stmt)
	}
	r.scope = outer
}

func (r *rewriter) stmt(stmt ast.Stmt) ast.Stmt {
	defer r.descend(stmt)()
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.LocalAssignStmt:
		if r.exprs(s.Exprs); len(s.Exprs) == 1 && isFunction(s.Exprs[0]) {
			r.Locals[s.Names[0]] = s.Line()
		}
		r.scope = append(r.scope, s.Names...)
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.WhileStmt:
		s.Condition = r.expr(s.Condition)
		r.block(s.Stmts)
	case *ast.RepeatStmt:
		s.Condition = r.expr(s.Condition)
		r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.expr(s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.NumberForStmt:
		s.Init, s.Limit, s.Step = r.expr(s.Init), r.expr(s.Limit), r.expr(s.Step)
		r.block(s.Stmts, s.Name)
	case *ast.GenericForStmt:
		r.exprs(s.Exprs)
		r.block(s.Stmts, s.Names...)
	case *ast.ReturnStmt:
		r.exprs(s.Exprs)
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			target = at(s, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: at(s, &ast.StringExpr{Value: s.Name.Method})})
			s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
		}
		return r.assignment(at(s, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{s.Func}}))
	}
	return stmt
}

func isFunction(expr ast.Expr) bool {
	_, is := expr.(*ast.FunctionExpr)
	return is
}

// assignment evaluates every table, key and value into temporaries before it stores any.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			field.Object, field.Key = r.expr(field.Object), r.expr(field.Key)
		} else if name, ok := target.(*ast.IdentExpr); ok {
			r.assigned[name.Value] = true
			if r.Remembers = r.Remembers || r.inFunction && !slices.Contains(r.scope, name.Value); isFunction(s.Rhs[0]) {
				r.Functions[name.Value] = s.Line()
			}
		}
	}
	if r.exprs(s.Rhs); len(s.Lhs) == 1 && len(s.Rhs) == 1 {
		return r.store(s, s.Lhs[0], s.Rhs[0])
	}
	temporaries := at(s, &ast.LocalAssignStmt{})
	temporary := func() ast.Expr {
		temporaries.Names = append(temporaries.Names, fmt.Sprintf("(%d)", len(temporaries.Names)))
		return ident(s, temporaries.Names[len(temporaries.Names)-1])
	}
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			temporaries.Exprs = append(temporaries.Exprs, field.Object, field.Key)
			field.Object, field.Key = temporary(), temporary()
		}
	}
	temporaries.Exprs = append(temporaries.Exprs, s.Rhs...)
	var stores []ast.Stmt
	for _, target := range s.Lhs {
		stores = append(stores, r.store(s, target, temporary()))
	}
	slices.Reverse(stores) // As Lua 5.1 does.
	return at(s, &ast.DoBlockStmt{Stmts: append([]ast.Stmt{temporaries}, stores...)})
}

func (r *rewriter) store(place ast.Stmt, target, value ast.Expr) ast.Stmt {
	switch t := target.(type) {
	case *ast.AttrGetExpr:
		helper := storeHelper
		if r.journals() && isAppend(t.Key) {
			helper = appendHelper
		}
		return at(place, &ast.FuncCallStmt{Expr: call(place, helper, t.Object, t.Key, value)})
	case *ast.IdentExpr:
		if r.journals() && !slices.Contains(r.scope, t.Value) {
			value = call(place, variableHelper, value, at(place, &ast.StringExpr{Value: t.Value}))
		}
	}
	return at(place, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}

func (r *rewriter) exprs(exprs []ast.Expr) {
	for i, expr := range exprs {
		exprs[i] = r.expr(expr)
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	if expr == nil {
		return nil
	}
	defer r.descend(expr)()
	switch e := expr.(type) {
	case *ast.IdentExpr:
		r.read[e.Value], r.exposed[e.Value] = true, true
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.subject(e.Object), r.expr(e.Key)
	case *ast.FuncCallExpr:
		e.Func, e.Receiver = r.subject(e.Func), r.expr(e.Receiver)
		r.exprs(e.Args)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			field.Key, field.Value = r.expr(field.Key), r.expr(field.Value)
			if _, named := field.Key.(*ast.StringExpr); field.Key != nil && !named {
				field.Key = call(field.Key, keyHelper, field.Key)
			}
		}
		if r.journals() {
			return call(e, tableHelper, e)
		}
	case *ast.StringConcatOpExpr:
		return r.concatenation(e)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.ArithmeticOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.FunctionExpr:
		inFunction, scope := r.inFunction, r.scope
		r.inFunction, r.scope = true, slices.Clone(e.ParList.Names)
		r.block(e.Stmts)
		r.inFunction, r.scope = inFunction, scope
	}
	return expr
}

// subject rewrites what is indexed or called. A global that is left out stays
// nil, and using it says why.
func (r *rewriter) subject(expr ast.Expr) ast.Expr {
	name, ok := expr.(*ast.IdentExpr)
	if !ok {
		return r.expr(expr)
	}
	if r.read[name.Value] = true; slices.Contains(leftOut, name.Value) {
		return call(expr, needHelper, expr, at(expr, &ast.StringExpr{Value: name.Value}))
	}
	return expr
}

func (r *rewriter) concatenation(e *ast.StringConcatOpExpr) ast.Expr {
	const mostAtOnce = 16 // Each takes a register.
	var pieces []ast.Expr
	var rest ast.Expr = e
	for next, ok := e, true; ok && len(pieces) < mostAtOnce; next, ok = rest.(*ast.StringConcatOpExpr) {
		pieces, rest = append(pieces, next.Lhs), next.Rhs
	}
	pieces = append(pieces, rest)
	r.exprs(pieces)
	return call(e, concatHelper, pieces...)
}
