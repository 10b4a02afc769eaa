package lua51

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// Handling is what code does with a result.
type Handling uint8

// The kinds of handling. ResultUse.Text is the string that the result is compared with, or the name of the field.
const (
	Tested Handling = iota
	ComparedWithText
	FieldRead
	FieldWritten
	Indexed // with a key that is worked out
)

// ResultUse is a use of what Object:Member() returns, or of Object.Member, directly or through a local that holds nothing else.
type ResultUse struct {
	*origin
	How  Handling
	Text string
	Line int
}

// origin is where a value came from.
type origin struct {
	Object, Member string
	// reassigned is true if the local that holds it is ever given another value.
	reassigned bool
}

// ResultUses lists the uses of the members of the variables with some names.
func (p *Program) ResultUses(objects ...string) []ResultUse {
	return slices.DeleteFunc(slices.Clone(p.uses.results), func(use ResultUse) bool { return use.reassigned || !slices.Contains(objects, use.Object) })
}

// originOf returns where an expression's value comes from, or nil. Call it before the expression is rewritten.
func (r *rewriter) originOf(value ast.Expr) *origin {
	switch e := value.(type) {
	case *ast.FuncCallExpr:
		if object, named := e.Receiver.(*ast.IdentExpr); named {
			return &origin{Object: object.Value, Member: e.Method}
		}
	case *ast.AttrGetExpr:
		object, named := e.Object.(*ast.IdentExpr)
		if key, literal := e.Key.(*ast.StringExpr); named && literal {
			return &origin{Object: object.Value, Member: key.Value}
		}
	case *ast.IdentExpr:
		for i, local := range slices.Backward(r.locals) {
			if local == e.Value {
				return r.origins[i]
			}
		}
	}
	return nil
}

func (r *rewriter) noteResult(value ast.Expr, how Handling, text string) {
	if logical, ok := value.(*ast.LogicalOpExpr); ok && how == Tested {
		r.noteResult(logical.Lhs, how, text)
		r.noteResult(logical.Rhs, how, text)
	} else if from := r.originOf(value); from != nil {
		r.uses.results = append(r.uses.results, ResultUse{from, how, text, value.Line()})
	}
}

// localAssignment rewrites a local statement, and remembers where its first value comes from, and which of its names
// stand for something that the sandbox leaves out.
func (r *rewriter) localAssignment(s *ast.LocalAssignStmt) {
	var first *origin
	for i, value := range s.Exprs {
		if _, isCopy := value.(*ast.IdentExpr); i == 0 && !isCopy {
			first = r.originOf(value)
		}
		_, isFunction := value.(*ast.FunctionExpr)
		before := len(r.uses.globalReads)
		s.Exprs[i] = r.expression(value)
		for _, read := range r.uses.globalReads[before:] {
			if reason := whyLeftOut(variable{"global", read.Name}); reason != "" && !isFunction && i < len(s.Names) {
				r.uses.leftOut = append(r.uses.leftOut, [2]string{s.Names[i], reason})
			}
		}
	}
	r.declare(s.Line(), s.Names...)
	r.origins[len(r.locals)-len(s.Names)] = first
}

// WhyNil returns what to add to the text of an error in this program, if a local was nil because it stands for
// something that the sandbox leaves out.
func (p *Program) WhyNil(text string) string {
	for _, local := range p.uses.leftOut {
		if strings.HasSuffix(text, quote(local[0])+" (a nil value)") {
			return "; " + local[1]
		}
	}
	return ""
}

// FieldsWritten lists the name of each field that is assigned to, in any variable.
func (p *Program) FieldsWritten() (names []string) {
	for _, member := range p.uses.members {
		if member.written {
			names = append(names, member.Name)
		}
	}
	return names
}
