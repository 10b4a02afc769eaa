package lua51

import "github.com/yuin/gopher-lua/ast"

// parser builds gopher-lua's syntax tree. It replaces gopher-lua's own parser, which cannot say what it expected or
// which block is open, has no limit on depth, reads 0010 as octal, and treats "local f = function" as "local function
// f".
//
// Function statements are parsed into the equivalent assignments.
type parser struct {
	lexer
	token, previous token

	depth   int
	inLoop  bool
	varargs bool
	// misaligned opens the first block whose "end" is indented less than its start. If an "end" is missing, it is
	// probably this block's.
	misaligned token
	// renamed maps a string in the source to the one that it is read as.
	renamed map[string]string
}

func parse(source string, renamed map[string]string) []ast.Stmt {
	p := parser{lexer: newLexer(source), varargs: true, renamed: renamed}
	p.advance()
	chunk := p.statements()
	if p.token.kind != endOfFile {
		p.fail("%s closes nothing; remove it, or look above for a block that ends too soon", p.token)
	}
	return chunk
}

// at sets a node's line and returns the node.
func at[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	return node
}

func (p *parser) advance() token {
	p.previous, p.token = p.token, p.next()
	return p.previous
}

func (t token) is(text string) bool { return t.kind == fixedToken && t.text == text }

func (p *parser) accept(text string) bool {
	if !p.token.is(text) {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.failExpecting("'" + text + "'")
	}
}

func (p *parser) name() string {
	if p.token.kind != nameToken {
		p.failExpectingName()
	}
	return p.advance().text
}

func (p *parser) names() []string {
	names := []string{p.name()}
	for p.accept(",") {
		names = append(names, p.name())
	}
	return names
}

func (p *parser) descend() {
	p.depth++
	if p.depth > maxNesting {
		refuse(p.previous.line, "nested deeper than the limit of %d; move the inner part to a function or variable", maxNesting)
	}
}

// atBlockEnd reports whether the current token ends a block. A stray closing bracket counts too, so that the error
// names the block left open.
func (p *parser) atBlockEnd() bool {
	switch p.token.text {
	case "end", "else", "elseif", "until", ")", "}":
		return p.token.kind == fixedToken
	}
	return p.token.kind == endOfFile
}

func (p *parser) block() []ast.Stmt {
	p.descend()
	block := p.statements()
	p.depth--
	return block
}

func (p *parser) loopBlock() []ast.Stmt {
	outer := p.inLoop
	p.inLoop = true
	block := p.block()
	p.inLoop = outer
	return block
}

func (p *parser) statements() []ast.Stmt {
	var block []ast.Stmt
	for !p.atBlockEnd() {
		first := p.token
		block = p.appendStatement(block)
		p.accept(";")
		if (first.is("return") || first.is("break")) && !p.atBlockEnd() {
			p.fail("%s must be the last statement of its block, but %s follows; add the missing 'end', or remove what follows", first, p.token)
		}
	}
	return block
}

func (p *parser) appendStatement(block []ast.Stmt) []ast.Stmt {
	first := p.token
	var statement ast.Stmt
	switch {
	case first.kind == nameToken || first.is("("):
		statement = p.assignmentOrCall()
	case p.accept("local"):
		if p.accept("function") {
			name := p.name()
			block = append(block, at(first.line, &ast.LocalAssignStmt{Names: []string{name}}))
			statement = assignment(at(first.line, &ast.IdentExpr{Value: name}), p.function(first, nil))
		} else {
			statement = p.local()
		}
	case p.accept("if"):
		statement = p.conditional(first)
	case p.accept("for"):
		statement = p.forLoop(first)
	case p.accept("while"):
		statement = &ast.WhileStmt{Condition: p.expression(), Stmts: p.loopBody(first)}
	case p.accept("repeat"):
		body := p.loopBlock()
		p.close("until", first)
		statement = &ast.RepeatStmt{Stmts: body, Condition: p.expression()}
	case p.accept("do"):
		statement = &ast.DoBlockStmt{Stmts: p.block()}
		p.close("end", first)
	case p.accept("function"):
		statement = p.functionStatement(first)
	case p.accept("return"):
		statement = p.results()
	case p.accept("break"):
		if !p.inLoop {
			refuse(first.line, "'break' is outside any loop; use 'return' to leave a function")
		}
		statement = &ast.BreakStmt{}
	default:
		p.failExpecting("a statement")
	}
	return append(block, at(first.line, statement))
}

func assignment(target, value ast.Expr) ast.Stmt {
	return at(target.Line(), &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}

func (p *parser) local() ast.Stmt {
	local := &ast.LocalAssignStmt{Names: p.names()}
	if p.accept("=") {
		local.Exprs = p.expressions()
	}
	return local
}

func (p *parser) results() ast.Stmt {
	if p.atBlockEnd() || p.token.is(";") {
		return &ast.ReturnStmt{}
	}
	return &ast.ReturnStmt{Exprs: p.expressions()}
}

func (p *parser) conditional(opener token) ast.Stmt {
	branch := func() *ast.IfStmt {
		line, condition := p.previous.line, p.expression()
		p.expect("then")
		return at(line, &ast.IfStmt{Condition: condition, Then: p.block()})
	}
	first := branch()
	last := first
	for p.accept("elseif") {
		next := branch()
		last.Else, last = []ast.Stmt{next}, next
	}
	if p.accept("else") {
		last.Else = p.block()
	}
	p.close("end", opener)
	return first
}

func (p *parser) forLoop(opener token) ast.Stmt {
	names := p.names()
	if len(names) > 1 || !p.accept("=") {
		p.expect("in")
		return &ast.GenericForStmt{Names: names, Exprs: p.expressions(), Stmts: p.loopBody(opener)}
	}
	loop := &ast.NumberForStmt{Name: names[0], Init: p.expression()}
	p.expect(",")
	loop.Limit = p.expression()
	if p.accept(",") {
		loop.Step = p.expression()
	}
	loop.Stmts = p.loopBody(opener)
	return loop
}

func (p *parser) loopBody(opener token) []ast.Stmt {
	p.expect("do")
	body := p.loopBlock()
	p.close("end", opener)
	return body
}

func (p *parser) functionStatement(opener token) ast.Stmt {
	var target ast.Expr = at(opener.line, &ast.IdentExpr{Value: p.name()})
	for p.accept(".") {
		target = p.member(target)
	}
	var implicit []string
	if p.accept(":") {
		target, implicit = p.member(target), []string{"self"}
	}
	return assignment(target, p.function(opener, implicit))
}

// function reads parameters and body. The implicit parameters come first.
func (p *parser) function(opener token, implicit []string) ast.Expr {
	parameters := &ast.ParList{Names: implicit}
	p.expect("(")
	for more := !p.token.is(")"); more; more = p.accept(",") {
		parameters.HasVargs = p.accept("...")
		if parameters.HasVargs {
			break
		}
		parameters.Names = append(parameters.Names, p.name())
	}
	p.expect(")")

	inLoop, varargs := p.inLoop, p.varargs
	p.inLoop, p.varargs = false, parameters.HasVargs
	function := at(opener.line, &ast.FunctionExpr{ParList: parameters, Stmts: p.block()})
	p.inLoop, p.varargs = inLoop, varargs

	function.SetLastLine(p.token.line)
	opener.text = "function"
	p.close("end", opener)
	return function
}

func (p *parser) assignmentOrCall() ast.Stmt {
	first := p.token
	target := p.suffixed()
	if call, ok := target.(*ast.FuncCallExpr); ok && !call.AdjustRet && !p.token.is("=") {
		return &ast.FuncCallStmt{Expr: call}
	}
	if !p.token.is("=") && !p.token.is(",") {
		p.failIncomplete(first)
	}
	var targets []ast.Expr
	for {
		// Only a variable ends in a name or a square bracket.
		if p.previous.kind != nameToken && !p.previous.is("]") {
			p.fail("only a variable or a table's field can be assigned to; to compare, write '==' in an 'if'")
		}
		targets = append(targets, target)
		if !p.accept(",") {
			break
		}
		target = p.suffixed()
	}
	p.expect("=")
	return &ast.AssignStmt{Lhs: targets, Rhs: p.expressions()}
}
