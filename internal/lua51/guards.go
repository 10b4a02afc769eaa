package lua51

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Portable code asks whether a name is there before it uses it, as in
// "os and os.time()". This file notes those questions, so that Lint passes over such reads.

// noteTests adds the names that a condition asks about to those in r.tested.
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

// noteGuard records a read of a name that has been asked about. Only the latest questions count, which bounds the cost.
func (r *rewriter) noteGuard(name string, line int) {
	const remembered = 200
	if slices.Contains(r.tested[max(0, len(r.tested)-remembered):], name) {
		r.uses.guarded[Use{name, line}] = true
	}
}
