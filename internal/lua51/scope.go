package lua51

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// functionScope is what the rewriter tracks about the function that it is in.
type functionScope struct {
	firstLocal int // index in rewriter.locals of this function's first local
	branches   int
	breaks     int
	names      map[string]bool // of globals and methods
	literals   map[string]bool
}

func newFunctionScope(firstLocal int) functionScope {
	return functionScope{firstLocal: firstLocal, names: map[string]bool{}, literals: map[string]bool{}}
}

func (r *rewriter) declare(line int, names ...string) {
	r.parameters = append(r.parameters[:len(r.locals)], make([]*Parameter, len(names))...)
	r.origins = append(r.origins[:len(r.locals)], make([]*origin, len(names))...)
	r.locals = append(r.locals, names...)
	if len(r.locals)-r.scope.firstLocal > maxLocals {
		refuse(line, "more than the limit of %d locals in one function; group them in tables", maxLocals)
	}
}

func (r *rewriter) resolve(name string) variable {
	for i, local := range slices.Backward(r.locals) {
		switch {
		case local != name:
		case i >= r.scope.firstLocal:
			return variable{"local", name}
		default:
			return variable{"upvalue", name}
		}
	}
	return variable{"global", name}
}

// describe returns an expression's name for error messages. Call it before the expression is rewritten.
func (r *rewriter) describe(value ast.Expr) variable {
	switch value := value.(type) {
	case *ast.IdentExpr:
		return r.resolve(value.Value)
	case *ast.AttrGetExpr:
		if key, ok := value.Key.(*ast.StringExpr); ok {
			return variable{"field", key.Value}
		}
	}
	return variable{}
}

// noteVariable adds name to list if it refers to a global, and marks a parameter as used.
func (r *rewriter) noteVariable(list *[]Use, name *ast.IdentExpr) {
	if parameter := r.parameterNamed(name.Value); parameter != nil {
		parameter.Used = true
	} else if r.resolve(name.Value).kind == "global" {
		*list = append(*list, Use{name.Value, name.Line()})
		r.countName(name.Line(), name.Value)
		r.noteGuard(name.Value, name.Line())
	}
}

func (r *rewriter) noteField(field *ast.AttrGetExpr, written bool) {
	if key, literal := field.Key.(*ast.StringExpr); !literal {
		r.noteResult(field.Object, Indexed, "")
	} else if written {
		r.noteResult(field.Object, FieldWritten, key.Value)
	} else {
		r.noteResult(field.Object, FieldRead, key.Value)
	}
	object, named := field.Object.(*ast.IdentExpr)
	if key, literal := field.Key.(*ast.StringExpr); named && literal {
		r.uses.members = append(r.uses.members, memberUse{Use{key.Value, key.Line()}, r.resolve(object.Value), written})
		if parameter := r.parameterNamed(object.Value); parameter != nil {
			parameter.noteField(Use{key.Value, key.Line()}, written)
		} else if r.resolve(object.Value).kind == "global" {
			r.noteGuard(object.Value+"."+key.Value, key.Line())
		}
	}
}

func (r *rewriter) noteComparison(value, other ast.Expr) {
	field, isField := value.(*ast.AttrGetExpr)
	text, isText := other.(*ast.StringExpr)
	if isText {
		r.noteResult(value, ComparedWithText, text.Value)
	}
	if !isField || !isText {
		return
	}
	object, named := field.Object.(*ast.IdentExpr)
	if key, literal := field.Key.(*ast.StringExpr); named && literal {
		comparison := Comparison{object.Value, key.Value, text.Value, text.Line()}
		r.uses.comparisons = append(r.uses.comparisons, comparison)
		if parameter := r.parameterNamed(object.Value); parameter != nil {
			parameter.Comparisons = append(parameter.Comparisons, comparison)
		}
	}
}

func (r *rewriter) noteMethod(call *ast.FuncCallExpr) {
	r.countName(call.Line(), call.Method)
	object, named := call.Receiver.(*ast.IdentExpr)
	if !named {
		return
	}
	r.uses.members = append(r.uses.members, memberUse{Use: Use{call.Method, call.Line()}, of: r.resolve(object.Value)})
	if len(call.Args) == 0 {
		return
	}
	if literal, ok := call.Args[0].(*ast.StringExpr); ok {
		calls := r.uses.stringCalls
		calls[object.Value] = append(calls[object.Value], StringCall{call.Method, literal.Value, call.Line()})
	} else if literal, ok := call.Args[0].(*ast.NumberExpr); ok {
		calls := r.uses.numberCalls
		calls[object.Value] = append(calls[object.Value], StringCall{call.Method, literal.Value, call.Line()})
	}
}

func (r *rewriter) countName(line int, name string) {
	r.scope.names[name] = true
	if len(r.scope.names) > maxNames {
		refuse(line, "more than the limit of %d different globals and methods in one function; keep them in a table", maxNames)
	}
}

func (r *rewriter) countBranch(line int) {
	r.scope.branches++
	if r.scope.branches > maxBranches {
		refuse(line, "more than the limit of %d conditions in one function; split it", maxBranches)
	}
}
