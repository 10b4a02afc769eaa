package lua51

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Precedence, from loosest to tightest.
const (
	notAnOperator = iota
	orLevel
	andLevel
	comparisonLevel
	concatLevel
	sumLevel
	productLevel
	unaryLevel
	powerLevel
)

func (t token) precedence() int {
	if t.kind != fixedToken {
		return notAnOperator
	}
	switch t.text {
	case "or":
		return orLevel
	case "and":
		return andLevel
	case "<", ">", "<=", ">=", "==", "~=":
		return comparisonLevel
	case "..":
		return concatLevel
	case "+", "-":
		return sumLevel
	case "*", "/", "%":
		return productLevel
	case "^":
		return powerLevel
	}
	return notAnOperator
}

func (p *parser) expressions() []ast.Expr {
	list := []ast.Expr{p.expression()}
	for p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() ast.Expr { return p.tighterThan(notAnOperator) }

// nested calls tighterThan, counting the expression towards the nesting limit.
func (p *parser) nested(level int) ast.Expr {
	p.descend()
	inner := p.tighterThan(level)
	p.depth--
	return inner
}

// tighterThan reads an expression up to the first operator at or below level.
func (p *parser) tighterThan(level int) ast.Expr {
	left := p.unary()
	for p.token.precedence() > level {
		operator := p.advance()
		switch own := operator.precedence(); own {
		case orLevel, andLevel:
			left = &ast.LogicalOpExpr{Operator: operator.text, Lhs: left, Rhs: p.tighterThan(own)}
		case comparisonLevel:
			left = &ast.RelationalOpExpr{Operator: operator.text, Lhs: left, Rhs: p.tighterThan(own)}
		case concatLevel:
			left = p.concatenation(left)
		case powerLevel:
			left = &ast.ArithmeticOpExpr{Operator: operator.text, Lhs: left, Rhs: p.nested(unaryLevel)}
		default:
			left = &ast.ArithmeticOpExpr{Operator: operator.text, Lhs: left, Rhs: p.tighterThan(own)}
		}
		left.SetLine(operator.line)
	}
	return left
}

// concatenation parses a chain of "..", which groups to the right. It uses a loop, so that a long chain doesn't hit the
// nesting limit.
func (p *parser) concatenation(first ast.Expr) ast.Expr {
	operands := []ast.Expr{first}
	last := p.tighterThan(concatLevel)
	for p.accept("..") {
		operands = append(operands, last)
		last = p.tighterThan(concatLevel)
	}
	for _, operand := range slices.Backward(operands) {
		last = at(operand.Line(), &ast.StringConcatOpExpr{Lhs: operand, Rhs: last})
	}
	return last
}

func (p *parser) unary() ast.Expr {
	first := p.token
	var value ast.Expr
	switch {
	case first.kind == nameToken || first.is("("):
		return p.suffixed()
	case first.kind == stringToken:
		value = p.text(p.advance().text)
	case first.kind == numberToken:
		if _, ok := parseNumber(first.text); !ok {
			refuse(first.line, "malformed number %s; write one like 3, 0.5, 1e6 or 0xFF, with a space before any '..'", first)
		}
		value = &ast.NumberExpr{Value: p.advance().text}
	case first.is("{"):
		value = p.table()
	case p.accept("not"):
		value = &ast.UnaryNotOpExpr{Expr: p.nested(unaryLevel)}
	case p.accept("-"):
		value = &ast.UnaryMinusOpExpr{Expr: p.nested(unaryLevel)}
	case p.accept("#"):
		value = &ast.UnaryLenOpExpr{Expr: p.nested(unaryLevel)}
	case p.accept("nil"):
		value = &ast.NilExpr{}
	case p.accept("true"):
		value = &ast.TrueExpr{}
	case p.accept("false"):
		value = &ast.FalseExpr{}
	case p.accept("function"):
		value = p.function(first, nil)
	case p.accept("..."):
		if !p.varargs {
			refuse(first.line, "'...' is outside a function that takes it; add '...' to the parameters, or write '..' to join strings")
		}
		value = &ast.Comma3Expr{}
	default:
		p.failExpecting("a value")
	}
	return at(first.line, value)
}

// suffixed reads a name or bracketed expression, and its fields and calls.
func (p *parser) suffixed() ast.Expr {
	var value ast.Expr
	if first := p.token; p.accept("(") {
		value = truncated(p.nested(notAnOperator), true)
		p.close(")", first)
	} else {
		value = at(first.line, &ast.IdentExpr{Value: p.name()})
	}
	for {
		switch suffix := p.token; {
		case p.accept("."):
			value = p.member(value)
		case p.accept("["):
			value = at(suffix.line, &ast.AttrGetExpr{Object: value, Key: p.nested(notAnOperator)})
			p.close("]", suffix)
		case p.accept(":"):
			value = at(suffix.line, &ast.FuncCallExpr{Receiver: value, Method: p.name(), Args: p.arguments()})
		case suffix.is("(") || suffix.is("{") || suffix.kind == stringToken:
			value = at(suffix.line, &ast.FuncCallExpr{Func: value, Args: p.arguments()})
		default:
			return value
		}
	}
}

// truncated sets whether a call or "..." is cut to one value, as it is inside parentheses.
func truncated(value ast.Expr, cut bool) ast.Expr {
	switch value := value.(type) {
	case *ast.FuncCallExpr:
		value.AdjustRet = cut
	case *ast.Comma3Expr:
		value.AdjustRet = cut
	}
	return value
}

func (p *parser) member(object ast.Expr) ast.Expr {
	line := p.token.line
	return at(line, &ast.AttrGetExpr{Object: object, Key: at(line, p.text(p.name()))})
}

func (p *parser) arguments() []ast.Expr {
	opener := p.token
	if opener.kind == stringToken || opener.is("{") {
		return []ast.Expr{p.unary()}
	}
	if opener.is("(") && opener.line != p.previous.line && p.previous.kind != stringToken {
		p.fail("a line that starts with '(' is ambiguous; join it to the line above for a call, or end that line with ';'")
	}
	p.expect("(")
	var arguments []ast.Expr
	if !p.token.is(")") {
		p.descend()
		arguments = p.expressions()
		p.depth--
	}
	p.close(")", opener)
	return arguments
}

func (p *parser) table() ast.Expr {
	opener := p.advance()
	p.descend()
	table := &ast.TableExpr{}
	for !p.token.is("}") && p.token.kind != endOfFile {
		table.Fields = append(table.Fields, p.field())
		if !p.accept(",") && !p.accept(";") {
			break
		}
	}
	p.depth--
	p.close("}", opener)
	return table
}

func (p *parser) field() *ast.Field {
	first := p.token
	if p.accept("[") {
		key := p.expression()
		p.close("]", first)
		p.expect("=")
		return &ast.Field{Key: key, Value: p.expression()}
	}
	value := p.expression()
	if first == p.previous && first.kind == nameToken && p.accept("=") {
		return &ast.Field{Key: at(first.line, p.text(first.text)), Value: p.expression()}
	}
	return &ast.Field{Value: value}
}

// text makes the node for a string, or for the name of a field.
func (p *parser) text(value string) *ast.StringExpr {
	if other, ok := p.renamed[value]; ok {
		value = other
	}
	return &ast.StringExpr{Value: value}
}
