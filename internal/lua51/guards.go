package lua51

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Portable code tests whether a name exists before using it, as in "os and os.time()". This file records those tests,
// so that Lint can recognise such reads as deliberate.

// noteTests adds to r.tested the names whose existence a condition tests.
func (r *rewriter) noteTests(condition ast.Expr) {
	switch e := condition.(type) {
	case *ast.IdentExpr:
		r.tested = append(r.tested, e.Value)
	case *ast.AttrGetExpr:
		object, named := e.Object.(*ast.IdentExpr)
		if key, literal := e.Key.(*ast.StringExpr); named && literal {
			r.tested = append(r.tested, object.Value+"."+key.Value)
		}
	case *ast.LogicalOpExpr:
		r.noteTests(e.Lhs)
		r.noteTests(e.Rhs)
	case *ast.UnaryNotOpExpr:
		r.noteTests(e.Expr)
	case *ast.RelationalOpExpr:
		for _, side := range [...][2]ast.Expr{{e.Lhs, e.Rhs}, {e.Rhs, e.Lhs}} {
			_, withNil := side[1].(*ast.NilExpr)
			if _, called := side[0].(*ast.FuncCallExpr); called || withNil {
				r.noteTests(side[0])
			}
		}
	case *ast.FuncCallExpr:
		if function, named := e.Func.(*ast.IdentExpr); named && function.Value == "type" && len(e.Args) == 1 {
			r.noteTests(e.Args[0])
		}
	}
}

// noteGuard marks a read as guarded if its name is in r.tested. It searches only the most recent tests, to limit the
// cost.
func (r *rewriter) noteGuard(name string, line int) {
	const remembered = 200
	if slices.Contains(r.tested[max(0, len(r.tested)-remembered):], name) {
		r.uses.guarded[Use{name, line}] = true
	}
}

// noteFallback records "a or b" where both are left out, as in "loadstring or load". Such code expects one to exist.
func (r *rewriter) noteFallback(e *ast.LogicalOpExpr) {
	isLeftOut := func(side ast.Expr) bool {
		name, named := side.(*ast.IdentExpr)
		return named && r.resolve(name.Value).kind == "global" && whyLeftOut(variable{"global", name.Value}) != ""
	}
	if e.Operator == "or" && isLeftOut(e.Lhs) && isLeftOut(e.Rhs) {
		r.uses.fallbacks = append(r.uses.fallbacks, [2]Use{{e.Lhs.(*ast.IdentExpr).Value, e.Line()}, {e.Rhs.(*ast.IdentExpr).Value, e.Line()}})
	}
}
