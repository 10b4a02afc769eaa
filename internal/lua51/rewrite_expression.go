package lua51

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

const (
	// listedLiterals is how many different literals of a function are given to the compiler, which finds each by linear
	// search. link inserts the rest afterwards.
	listedLiterals = 256
	// These two limits save registers: each operand of a call takes one, and so does each enclosing table that is
	// wrapped in a call to newTableOperator.
	concatOperands    = 64
	meteredTableDepth = 16
)

func (r *rewriter) expressions(list []ast.Expr) []ast.Expr {
	for i, value := range list {
		list[i] = r.expression(value)
	}
	return list
}

func (r *rewriter) expression(value ast.Expr) ast.Expr {
	r.nodes++
	if r.chain > maxChain {
		refuse(value.Line(), "an expression chains more than the limit of %d operations; split it over several statements", maxChain)
	}
	r.chain++
	value = r.node(value)
	r.chain--
	return value
}

func (r *rewriter) node(value ast.Expr) ast.Expr {
	line := value.Line()
	switch e := value.(type) {
	case *ast.IdentExpr:
		r.noteVariable(&r.uses.globalReads, e)
	case *ast.StringExpr:
		if !r.listsLiteral(e.Value) {
			return r.sites.constant(line, lua.LString(e.Value))
		}
	case *ast.NumberExpr:
		number, _ := parseNumber(e.Value)
		if !r.listsLiteral(e.Value) {
			return r.sites.constant(line, lua.LNumber(number))
		}
		// Normalise the number, because the compiler reads 010 as octal and 1e999 as NaN.
		e.Value = strconv.FormatFloat(number, 'g', -1, 64)
	case *ast.AttrGetExpr:
		r.noteField(e, false)
		return r.sites.mark(e, r.operands(line, &e.Object, &e.Key))
	case *ast.FuncCallExpr:
		return r.call(e)
	case *ast.LogicalOpExpr:
		r.countBranch(line)
		tested := len(r.tested)
		r.noteTests(e)
		r.noteFallback(e)
		if e.Operator == "and" {
			r.noteResult(e.Lhs, Tested, "")
		}
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
		r.tested = r.tested[:tested]
	case *ast.RelationalOpExpr:
		r.countBranch(line)
		if e.Operator == "==" || e.Operator == "~=" {
			r.noteComparison(e.Lhs, e.Rhs)
			r.noteComparison(e.Rhs, e.Lhs)
		}
		known := r.operands(line, &e.Lhs, &e.Rhs)
		if e.Operator[0] == '>' { // compiled as "<" or "<=" with the operands swapped
			slices.Reverse(known.operands[:])
		}
		return r.sites.mark(e, known)
	case *ast.ArithmeticOpExpr:
		known := r.operands(line, &e.Lhs, &e.Rhs)
		if e.Operator == "%" {
			known.more = slices.Clone(known.operands[:])
			return r.operate(moduloOperator, known, e.Lhs, truncated(e.Rhs, true))
		}
		return r.sites.mark(e, known)
	case *ast.UnaryMinusOpExpr:
		return r.sites.mark(e, r.operands(line, &e.Expr))
	case *ast.UnaryNotOpExpr:
		r.noteResult(e.Expr, Tested, "")
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryLenOpExpr:
		known := site{line: line, more: []variable{r.describe(e.Expr)}}
		return r.operate(lengthOperator, known, truncated(r.expression(e.Expr), true))
	case *ast.StringConcatOpExpr:
		return r.concatenation(e)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.FunctionExpr:
		return r.function(e)
	}
	return value
}

func (r *rewriter) listsLiteral(text string) bool {
	if len(r.scope.literals) < listedLiterals {
		r.scope.literals[text] = true
	}
	return r.scope.literals[text]
}

// operands rewrites a node's operands, and returns their names.
func (r *rewriter) operands(line int, operands ...*ast.Expr) site {
	known := site{line: line}
	for i, operand := range operands {
		known.operands[i] = r.describe(*operand)
		*operand = r.expression(*operand)
	}
	return known
}

// operate builds a call to one of the operators in operators.go.
func (r *rewriter) operate(operator *lua.LFunction, known site, operands ...ast.Expr) ast.Expr {
	call := &ast.FuncCallExpr{Func: r.sites.constant(known.line, operator), Args: operands, AdjustRet: true}
	return r.sites.mark(call, known)
}

func (r *rewriter) call(call *ast.FuncCallExpr) ast.Expr {
	var known site
	if call.Func != nil {
		known = r.operands(call.Line(), &call.Func)
	} else {
		r.noteMethod(call)
		known = r.operands(call.Line(), &call.Receiver)
		known.operands = [2]variable{{"method", call.Method}, known.operands[0]}
	}
	r.expressions(call.Args)
	return r.sites.mark(call, known)
}

func (r *rewriter) concatenation(chain *ast.StringConcatOpExpr) ast.Expr {
	line := chain.Line()
	var operands []ast.Expr
	var names []variable
	for rest := ast.Expr(chain); rest != nil; {
		operand := rest
		if link, ok := rest.(*ast.StringConcatOpExpr); ok {
			operand, rest = link.Lhs, link.Rhs
		} else {
			rest = nil
		}
		if len(operands) > maxChain {
			refuse(line, "an expression chains more than the limit of %d operations; use table.concat", maxChain)
		}
		names = append(names, r.describe(operand))
		operands = append(operands, truncated(r.expression(operand), true))
	}
	for len(operands) > concatOperands {
		head := r.operate(concatOperator, site{line: line, more: names[:concatOperands]}, operands[:concatOperands]...)
		operands = append([]ast.Expr{head}, operands[concatOperands:]...)
		names = append([]variable{{}}, names[concatOperands:]...)
	}
	return r.operate(concatOperator, site{line: line, more: names}, operands...)
}

// table rewrites a table constructor. It gives explicit keys to the items from the 50th on, because the compiler stores
// items in batches of 50 and loses its place between batches.
func (r *rewriter) table(table *ast.TableExpr) ast.Expr {
	line := table.Line()
	r.tableDepth++
	items := 0
	var tail ast.Expr
	for i, field := range table.Fields {
		if field.Key != nil {
			// Cut the value to one result, or a call in the last field would add its other results to the list.
			field.Key, field.Value = r.expression(field.Key), truncated(r.expression(field.Value), true)
			continue
		}
		items++
		last := i == len(table.Fields)-1
		field.Value = r.expression(field.Value)
		if !last {
			truncated(field.Value, true) // it may become the last item without a key
		}
		switch {
		case items < lua.FieldsPerFlush:
		case last:
			tail, table.Fields = field.Value, table.Fields[:i]
		default:
			field.Key = r.sites.constant(line, lua.LNumber(items))
		}
	}
	r.tableDepth--
	switch {
	case tail != nil:
		return r.operate(newTableOperator, site{line: line}, table, r.sites.constant(line, lua.LNumber(items)), tail)
	case r.tableDepth < meteredTableDepth:
		return r.operate(newTableOperator, site{line: line}, table)
	}
	return table
}

// function rewrites a function expression, and wraps it in a call that charges for the closure. The call also stops the
// compiler from treating "local f = function" as "local function f".
func (r *rewriter) function(function *ast.FunctionExpr) ast.Expr {
	line := function.Line()
	r.functions++
	if r.functions > maxFunctions {
		refuse(line, "more than the limit of %d functions in one file; split it", maxFunctions)
	}
	outer, tested := r.scope, len(r.tested)
	r.scope = newFunctionScope(len(r.locals))
	r.declareParameters(function)
	r.chunk(function.Stmts)
	r.locals, r.scope, r.tested = r.locals[:r.scope.firstLocal], outer, r.tested[:tested]
	return r.operate(newClosureOperator, site{line: line}, function)
}

func isLiteral(value ast.Expr) bool {
	_, literal := value.(ast.ConstExpr)
	return literal
}

// startsWithLiteral reports whether a literal is evaluated first in a rewritten expression.
func startsWithLiteral(value ast.Expr) bool {
	for {
		switch e := value.(type) {
		case *ast.LogicalOpExpr:
			value = e.Lhs
		case *ast.RelationalOpExpr:
			value = e.Lhs
		case *ast.ArithmeticOpExpr:
			value = e.Lhs
		case *ast.UnaryNotOpExpr:
			value = e.Expr
		case *ast.UnaryMinusOpExpr:
			value = e.Expr
		case *ast.AttrGetExpr:
			value = e.Object
		case *ast.FuncCallExpr:
			value = e.Func
			if value == nil {
				value = e.Receiver
			}
		default:
			return isLiteral(value)
		}
	}
}
