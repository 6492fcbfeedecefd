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
	sameHelper   = "(same)"
	numberHelper = "(number)"
	lengthHelper = "(length)"
	moduloHelper = "(modulo)"
	spreadHelper = "(spread)"
)

// leftOut are the standard globals that a script does not get, or only as standIns.
var leftOut = []string{
	"io", "debug", "dofile", "loadfile", "load", "loadstring",
	"getfenv", "setfenv", "collectgarbage", "gcinfo", "newproxy",
}

// A rewriter sends whatever can take unbounded time or memory in one
// instruction through a metered helper, mends what gopher-lua
// would miscompile, and notes the names of operands for errors.
type rewriter struct {
	usage
	revocable  bool // functions tell the journal of their stores
	depth      int
	inFunction bool
	scope      []string   // the locals of the innermost function that are in scope
	enclosing  [][]string // the same for each function around it
	metatables bool       // the code may meet a table with a metatable
	gotoAlias  string     // see hideGoto
	helpers    []string   // those that the code calls
	crowded    crowding
	sites      []site
	names      map[lineSpan]string // of functions, for tracebacks
	spans      map[lineSpan]int    // how many functions have each
	functions  int                 // how many have been rewritten
	breaks     int                 // how many have been rewritten in the loops that are still open
}

// chunk rewrites a whole script. It declares only the helpers that it calls, since each takes the room of a local.
func (r *rewriter) chunk(block []ast.Stmt) []ast.Stmt {
	r.block(block)
	if len(r.helpers) == 0 {
		return block
	}
	helpers := &ast.LocalAssignStmt{Names: r.helpers, Exprs: []ast.Expr{&ast.Comma3Expr{}}}
	return append([]ast.Stmt{helpers}, block...)
}

func (r *rewriter) descend(node ast.PositionHolder) (ascend func()) {
	r.depth++
	if r.depth > maxDepth {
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

// truncate makes a call or ... give exactly one value.
func truncate(expr ast.Expr) {
	switch e := expr.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
}

func (r *rewriter) helper(place ast.PositionHolder, name string) ast.Expr {
	if !slices.Contains(r.helpers, name) {
		r.helpers = append(r.helpers, name)
	}
	return ident(place, name)
}

func (r *rewriter) call(place ast.PositionHolder, helper string, args ...ast.Expr) ast.Expr {
	truncate(args[len(args)-1])
	return at(place, &ast.FuncCallExpr{Func: r.helper(place, helper), Args: args, AdjustRet: true})
}

func (r *rewriter) block(block []ast.Stmt) {
	outer := r.scope
	r.stmts(block)
	r.scope = outer
}

func (r *rewriter) stmts(stmts []ast.Stmt) {
	for i, stmt := range stmts {
		stmts[i] = r.stmt(stmt)
	}
}

func (r *rewriter) stmt(stmt ast.Stmt) ast.Stmt {
	defer r.descend(stmt)()
	r.countLocals(stmt)
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.LocalAssignStmt:
		r.declaration(s)
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.WhileStmt:
		if _, endless := s.Condition.(*ast.TrueExpr); !endless {
			s.Condition = r.condition(s.Condition)
		}
		s.Stmts = r.loop(s, s.Stmts, nil)
	case *ast.RepeatStmt:
		s.Stmts = r.loop(s, s.Stmts, &s.Condition)
	case *ast.IfStmt:
		s.Condition = r.condition(s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.NumberForStmt:
		r.restore(&s.Name)
		s.Init = r.bound(s.Init)
		s.Limit = r.bound(s.Limit)
		s.Step = r.bound(s.Step)
		s.Stmts = r.loop(s, s.Stmts, nil, s.Name)
	case *ast.GenericForStmt:
		r.restoreAll(s.Names)
		r.exprs(s.Exprs)
		s.Stmts = r.loop(s, s.Stmts, nil, s.Names...)
		return mendIterator(s)
	case *ast.BreakStmt:
		r.breaks++
	case *ast.GotoStmt:
		return mendGoto(s)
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

func (r *rewriter) declaration(s *ast.LocalAssignStmt) {
	r.restoreAll(s.Names)
	if len(s.Exprs) == 1 && isFunction(s.Exprs[0]) {
		r.Locals[s.Names[0]] = s.Line()
		r.noteName(s.Exprs[0], s.Names[0])
	}
	if isLocalFunction(s) {
		r.scope = append(r.scope, s.Names...)
		r.exprs(s.Exprs)
		return
	}
	r.exprs(s.Exprs)
	r.scope = append(r.scope, s.Names...)
	r.countLocals(s)
	mendLocal(s)
}

func isFunction(expr ast.Expr) bool {
	_, is := expr.(*ast.FunctionExpr)
	return is
}

// assignment evaluates every table, key and value into temporaries before it stores any.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	tables := make([]string, len(s.Lhs)) // their names, for errors
	for i, target := range s.Lhs {
		switch t := target.(type) {
		case *ast.AttrGetExpr:
			tables[i] = r.describe(t.Object)
			t.Object = r.expr(t.Object)
			t.Key = r.expr(t.Key)
			if key, named := t.Key.(*ast.StringExpr); named && i < len(s.Rhs) {
				r.noteName(s.Rhs[i], key.Value)
			}
		case *ast.IdentExpr:
			r.restore(&t.Value)
			r.assigned[t.Value] = true
			r.Remembers = r.Remembers || r.inFunction && !slices.Contains(r.scope, t.Value)
			if isFunction(s.Rhs[0]) {
				r.Functions[t.Value] = s.Line()
			}
			if i < len(s.Rhs) {
				r.noteName(s.Rhs[i], t.Value)
			}
		}
	}
	r.exprs(s.Rhs)
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
		return r.store(s, s.Lhs[0], s.Rhs[0], tables[0])
	}
	temporaries := at(s, &ast.LocalAssignStmt{})
	temporary := func() ast.Expr {
		temporaries.Names = append(temporaries.Names, fmt.Sprintf("(%d)", len(temporaries.Names)))
		return ident(s, temporaries.Names[len(temporaries.Names)-1])
	}
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			temporaries.Exprs = append(temporaries.Exprs, field.Object, field.Key)
			field.Object = temporary()
			field.Key = temporary()
		}
	}
	temporaries.Exprs = append(temporaries.Exprs, s.Rhs...)
	var stores []ast.Stmt
	for i, target := range s.Lhs {
		stores = append(stores, r.store(s, target, temporary(), tables[i]))
	}
	slices.Reverse(stores) // As Lua 5.1 does.
	return at(s, &ast.DoBlockStmt{Stmts: append([]ast.Stmt{temporaries}, stores...)})
}

func (r *rewriter) store(place ast.Stmt, target, value ast.Expr, tableName string) ast.Stmt {
	switch t := target.(type) {
	case *ast.AttrGetExpr:
		helper := storeHelper
		if r.journals() && isAppend(t.Key) {
			helper = appendHelper
		}
		return at(place, &ast.FuncCallStmt{Expr: r.mark(r.call(place, helper, t.Object, t.Key, value), tableName)})
	case *ast.IdentExpr:
		if slices.Contains(r.scope, t.Value) {
			return assignLocal(place, target, value)
		}
		if r.journals() {
			value = r.call(place, variableHelper, value, at(place, &ast.StringExpr{Value: t.Value}))
		} else if r.inFunction && !r.surelyScalar(value) {
			value = r.call(place, keepHelper, value)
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
		r.restore(&e.Value)
		r.read[e.Value] = true
		r.exposed[e.Value] = true
	case *ast.StringExpr:
		r.restore(&e.Value)
	case *ast.NumberExpr:
		mendNumber(e)
	case *ast.Comma3Expr:
		if r.inFunction && !e.AdjustRet {
			return at(e, &ast.FuncCallExpr{Func: r.helper(e, spreadHelper), Args: []ast.Expr{e}})
		}
	case *ast.AttrGetExpr:
		object := r.describe(e.Object)
		e.Object = r.subject(e.Object)
		e.Key = r.expr(e.Key)
		return r.mark(e, object)
	case *ast.FuncCallExpr:
		return r.functionCall(e)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			field.Key = r.expr(field.Key)
			field.Value = r.expr(field.Value)
			if _, named := field.Key.(*ast.StringExpr); field.Key != nil && !named {
				field.Key = r.call(field.Key, keyHelper, field.Key)
			}
		}
		mendConstructor(e)
		if r.journals() {
			return r.call(e, tableHelper, e)
		}
	case *ast.StringConcatOpExpr:
		return r.concatenation(e)
	case *ast.LogicalOpExpr:
		e.Lhs = r.condition(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs = r.expr(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
	case *ast.ArithmeticOpExpr:
		operands := []string{r.describe(e.Lhs), r.describe(e.Rhs)}
		e.Lhs = r.expr(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
		if e.Operator == "%" {
			expr = r.call(e, moduloHelper, e.Lhs, e.Rhs)
		}
		return r.mark(expr, operands...)
	case *ast.UnaryMinusOpExpr:
		operand := r.describe(e.Expr)
		e.Expr = r.expr(e.Expr)
		return r.mark(e, operand)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		operand := r.describe(e.Expr)
		e.Expr = r.expr(e.Expr)
		if r.metatables {
			expr = r.call(e, lengthHelper, e.Expr)
		}
		return r.mark(expr, operand)
	case *ast.FunctionExpr:
		r.function(e)
	}
	return expr
}

func (r *rewriter) function(e *ast.FunctionExpr) {
	r.functions++
	r.spans[lineSpan{e.Line(), e.LastLine()}]++
	r.restoreAll(e.ParList.Names)
	r.enclosing = append(r.enclosing, r.scope)
	r.inFunction = true
	r.scope = slices.Clone(e.ParList.Names)
	if e.ParList.HasVargs {
		r.scope = append(r.scope, "arg") // Lua 5.1 declares it.
	}
	r.block(e.Stmts)
	last := len(r.enclosing) - 1
	r.scope = r.enclosing[last]
	r.enclosing = r.enclosing[:last]
	r.inFunction = last > 0
}

// functionCall rewrites a call, whose operands are the receiver of a method and the function.
func (r *rewriter) functionCall(e *ast.FuncCallExpr) ast.Expr {
	r.restore(&e.Method)
	receiver := r.describe(e.Receiver)
	function := r.describe(e.Func)
	if e.Receiver != nil {
		function = fmt.Sprintf("method '%s'", e.Method)
	}
	e.Func = r.subject(e.Func)
	e.Receiver = r.expr(e.Receiver)
	r.exprs(e.Args)
	return r.mark(e, receiver, function)
}

// subject rewrites what is indexed or called. A global that is left out stays
// nil, and using it says why.
func (r *rewriter) subject(expr ast.Expr) ast.Expr {
	if missing := leftOutField(expr); missing != "" {
		name := at(expr, &ast.StringExpr{Value: missing})
		return r.call(name, needHelper, r.expr(expr), name)
	}
	name, ok := expr.(*ast.IdentExpr)
	if !ok {
		return r.expr(expr)
	}
	r.read[name.Value] = true
	if slices.Contains(leftOut, name.Value) {
		return r.call(expr, needHelper, expr, at(expr, &ast.StringExpr{Value: name.Value}))
	}
	return expr
}

func (r *rewriter) concatenation(e *ast.StringConcatOpExpr) ast.Expr {
	const mostAtOnce = 16 // Each takes a register.
	var pieces []ast.Expr
	var rest ast.Expr = e
	for next, ok := e, true; ok && len(pieces) < mostAtOnce; next, ok = rest.(*ast.StringConcatOpExpr) {
		pieces = append(pieces, next.Lhs)
		rest = next.Rhs
	}
	pieces = append(pieces, rest)
	operands := make([]string, len(pieces))
	for i, piece := range pieces {
		operands[i] = r.describe(piece)
	}
	r.exprs(pieces)
	return r.mark(r.call(e, concatHelper, pieces...), operands...)
}
