package lua51

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// rewriter turns a syntax tree into an equivalent one that gopher-lua compiles correctly. It also records the names
// that the source uses.
type rewriter struct {
	sites  sites
	uses   uses
	locals []string
	// parameters has, at the index of each local, its record if it is a parameter, and else nil.
	parameters []*Parameter
	// origins has, at the index of each local, where its value came from, or nil.
	origins []*origin
	// tested lists the names whose existence is tested by the current expression, or by an earlier "if" in an enclosing
	// function.
	tested []string
	scope  functionScope

	nodes, functions           int // seen so far
	chain, elseifs, tableDepth int // around the current node
}

func newRewriter() *rewriter {
	return &rewriter{scope: newFunctionScope(0), uses: uses{stringCalls: map[string][]StringCall{}, numberCalls: map[string][]StringCall{}, guarded: map[Use]bool{}}}
}

// chunk rewrites statements, and leaves their locals in scope.
func (r *rewriter) chunk(statements []ast.Stmt) []ast.Stmt {
	for i, statement := range statements {
		statements[i] = r.statement(statement)
	}
	return statements
}

// block rewrites statements in a scope that starts with the given locals.
func (r *rewriter) block(line int, statements []ast.Stmt, locals ...string) []ast.Stmt {
	outer := len(r.locals)
	r.declare(line, locals...)
	r.chunk(statements)
	r.locals = r.locals[:outer]
	return statements
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	r.nodes++
	switch s := statement.(type) {
	case *ast.AssignStmt:
		if len(s.Lhs) > 1 || len(s.Rhs) > 1 {
			return r.multipleAssignment(s)
		}
		return r.assign(r.target(s.Lhs[0]), r.expression(s.Rhs[0]))
	case *ast.LocalAssignStmt:
		r.localAssignment(s)
	case *ast.FuncCallStmt:
		s.Expr = r.expression(s.Expr)
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
	case *ast.DoBlockStmt:
		r.block(s.Line(), s.Stmts)
	case *ast.IfStmt:
		r.conditional(s)
	case *ast.BreakStmt:
		r.scope.breaks++
	default:
		return r.loop(s)
	}
	return statement
}

func (r *rewriter) conditional(s *ast.IfStmt) {
	r.countBranch(s.Line())
	if r.elseifs > maxElseifs {
		refuse(s.Line(), "more than the limit of %d 'elseif' in a row; look the case up in a table", maxElseifs)
	}
	r.noteTests(s.Condition) // kept for the rest of the function, since the "if" may return early
	r.noteResult(s.Condition, Tested, "")
	s.Condition = r.expression(s.Condition)
	r.block(s.Line(), s.Then)
	r.elseifs++
	r.block(s.Line(), s.Else)
	r.elseifs--
}

// scratch builds a do-block of temporary variables and the statements that use them.
type scratch struct {
	line       int
	statements []ast.Stmt
	used       int
}

// hold assigns values to count new temporaries and returns them. Their names are not valid Lua, so they can't clash
// with a script's.
func (s *scratch) hold(count int, values ...ast.Expr) []ast.Expr {
	local := at(s.line, &ast.LocalAssignStmt{Exprs: values})
	held := make([]ast.Expr, count)
	for i := range held {
		s.used++
		local.Names = append(local.Names, "("+strconv.Itoa(s.used)+")")
		held[i] = at(s.line, &ast.IdentExpr{Value: local.Names[i]})
	}
	s.statements = append(s.statements, local)
	return held
}

func (s *scratch) then(last ...ast.Stmt) ast.Stmt {
	return at(s.line, &ast.DoBlockStmt{Stmts: append(s.statements, last...)})
}

// target is the left side of an assignment: a name, or an object and a key.
type target struct {
	name        *ast.IdentExpr
	object, key ast.Expr
	site        site
}

func (r *rewriter) target(left ast.Expr) target {
	if name, ok := left.(*ast.IdentExpr); ok {
		r.noteVariable(&r.uses.globalWrites, name)
		if from := r.originOf(name); from != nil {
			from.reassigned = true
		}
		return target{name: name}
	}
	field := left.(*ast.AttrGetExpr)
	r.noteField(field, true)
	known := site{line: field.Line(), operands: [2]variable{r.describe(field.Object)}}
	return target{object: r.expression(field.Object), key: r.expression(field.Key), site: known}
}

func (r *rewriter) assign(to target, value ast.Expr) ast.Stmt {
	if to.name == nil {
		return r.assignField(to, value)
	}
	// Use a temporary, because gopher-lua compiles "r = r and f()" to write r before it has finished reading it
	// (gopher-lua #490).
	if _, logical := value.(*ast.LogicalOpExpr); logical {
		s := scratch{line: to.name.Line()}
		held := s.hold(1, value)
		return s.then(assignment(to.name, held[0]))
	}
	// Drop the parentheses, because gopher-lua compiles "a = (f())" and "a = (...)" to overwrite the locals declared
	// after a.
	return assignment(to.name, truncated(value, false))
}

// assignField rewrites an assignment to a table field. A computed key could grow the table without limit, so it goes
// through storeOperator, which charges for it.
func (r *rewriter) assignField(to target, value ast.Expr) ast.Stmt {
	_, named := to.key.(*ast.StringExpr)
	// Other kinds of object also use storeOperator: gopher-lua mistakes a constant, as in ("s").x = 1, for a register.
	switch to.object.(type) {
	case *ast.IdentExpr, *ast.AttrGetExpr, *ast.FuncCallExpr:
		if named {
			return assignment(r.sites.mark(&ast.AttrGetExpr{Object: to.object, Key: to.key}, to.site), value)
		}
	}
	to.site.more = []variable{to.site.operands[0]}
	return at(to.site.line, &ast.FuncCallStmt{Expr: r.operate(storeOperator, to.site, to.object, to.key, truncated(value, true))})
}

// multipleAssignment evaluates every value into a temporary before assigning any. Without that, gopher-lua gets "a, b =
// b, a" wrong (gopher-lua #440).
func (r *rewriter) multipleAssignment(statement *ast.AssignStmt) ast.Stmt {
	if len(statement.Lhs) > maxLocals {
		refuse(statement.Line(), "more than the limit of %d variables in one assignment; split it", maxLocals)
	}
	s := scratch{line: statement.Line()}
	targets := make([]target, len(statement.Lhs))
	for i, left := range statement.Lhs {
		targets[i] = r.target(left)
		if targets[i].name != nil {
			continue
		}
		targets[i].object = s.hold(1, targets[i].object)[0]
		if !isLiteral(targets[i].key) {
			targets[i].key = s.hold(1, targets[i].key)[0]
		}
	}
	values := s.hold(len(targets), r.expressions(statement.Rhs)...)
	for i, to := range slices.Backward(targets) {
		s.statements = append(s.statements, r.assign(to, values[i]))
	}
	return s.then()
}

func (r *rewriter) loop(loop ast.Stmt) ast.Stmt {
	line := loop.Line()
	r.countBranch(line)
	nodes, functions, breaks := r.nodes, r.functions, r.scope.breaks
	switch s := loop.(type) {
	case *ast.WhileStmt:
		r.whileLoop(s)
	case *ast.RepeatStmt:
		outer := len(r.locals)
		s.Stmts = padded(line, r.chunk(s.Stmts))
		s.Condition = r.expression(s.Condition)
		r.locals = r.locals[:outer]
	case *ast.NumberForStmt:
		s.Init, s.Limit = r.bound("initial value", s.Init), r.bound("limit", s.Limit)
		if s.Step != nil {
			s.Step = r.bound("step", s.Step)
		}
		r.block(line, s.Stmts, s.Name)
	case *ast.GenericForStmt:
		// Evaluate the list into temporaries first. Otherwise "for k in f do" passes stale registers to f, and a call
		// in the list can overwrite the value before it.
		header := scratch{line: line}
		s.Exprs = header.hold(3, r.expressions(s.Exprs)...)
		s.Stmts = padded(line, r.block(line, s.Stmts, s.Names...))
		loop = header.then(s)
	}
	if r.nodes-nodes > maxLoopNodes {
		refuse(line, "this loop is longer than the limit of %d expressions and statements; move some out of it", maxLoopNodes)
	}
	if r.functions > functions && r.scope.breaks > breaks {
		return closingUpvalues(loop)
	}
	return loop
}

func (r *rewriter) whileLoop(s *ast.WhileStmt) {
	line := s.Line()
	s.Condition = r.expression(s.Condition)
	r.block(line, s.Stmts)
	if !startsWithLiteral(s.Condition) {
		return
	}
	// The condition could compile to a jump or to nothing, so move it into the body, after the padding.
	if _, endless := s.Condition.(*ast.TrueExpr); !endless {
		exit := &ast.IfStmt{Condition: at(line, &ast.UnaryNotOpExpr{Expr: s.Condition}), Then: []ast.Stmt{at(line, &ast.BreakStmt{})}}
		s.Condition, s.Stmts = at(line, &ast.TrueExpr{}), slices.Insert(s.Stmts, 0, ast.Stmt(at(line, exit)))
	}
	s.Stmts = padded(line, s.Stmts)
}

// padded puts a harmless statement at the start of a loop's body. If the body starts with a jump, as "if false then"
// and "break" do, gopher-lua miscompiles the jump back to it (gopher-lua #540).
func padded(line int, body []ast.Stmt) []ast.Stmt {
	s := scratch{line: line}
	s.hold(1)
	return slices.Insert(body, 0, s.then())
}

// closingUpvalues works around gopher-lua's "break", which doesn't close the upvalues of the blocks that it leaves. It
// wraps the loop in a block whose local is captured by a function that is never created. Leaving that block then closes
// every upvalue inside it.
func closingUpvalues(loop ast.Stmt) ast.Stmt {
	s := scratch{line: loop.Line()}
	held := s.hold(1)
	captor := &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: []ast.Stmt{&ast.ReturnStmt{Exprs: held}}}
	return s.then(&ast.IfStmt{Condition: held[0], Then: []ast.Stmt{assignment(held[0], captor)}}, loop)
}

// bound rewrites the start, limit or step of a numeric for loop so that it accepts a numeric string, which gopher-lua
// rejects.
func (r *rewriter) bound(role string, value ast.Expr) ast.Expr {
	line := value.Line()
	switch value.(type) {
	case *ast.NumberExpr, *ast.UnaryLenOpExpr, *ast.UnaryMinusOpExpr, *ast.ArithmeticOpExpr:
		return r.expression(value)
	}
	known := site{line: line, more: []variable{r.describe(value)}}
	return r.operate(boundOperator, known, r.expression(value), r.sites.constant(line, lua.LString(role)))
}
