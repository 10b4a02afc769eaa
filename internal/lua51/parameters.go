package lua51

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Parameter is what a function's code does with one of its parameters, whatever that is called.
type Parameter struct {
	Name string
	// Used is false if the code never mentions it.
	Used bool
	// Reads and Writes are the fields that the code reads and assigns.
	Reads, Writes []Use
	Comparisons   []Comparison
}

// ParametersOf describes the named parameters of a compiled function. The result must not be changed.
func ParametersOf(function *lua.FunctionProto) []Parameter {
	return siteAt(function, len(function.Code)-1).parameters
}

// declareParameters brings a function's parameters into scope. It stores their record in the site of the function's
// last line, which the compiler gives to the final return.
func (r *rewriter) declareParameters(function *ast.FunctionExpr) {
	names, first := function.ParList.Names, len(r.locals)
	r.declare(function.Line(), names...)
	parameters := make([]Parameter, len(names))
	for i, name := range names {
		parameters[i].Name, r.parameters[first+i] = name, &parameters[i]
	}
	r.sites = append(r.sites, &site{line: function.LastLine(), parameters: parameters})
	function.SetLastLine(-len(r.sites))
}

// parameterNamed returns the parameter that a name refers to here, or nil if it refers to something else.
func (r *rewriter) parameterNamed(name string) *Parameter {
	for i, local := range slices.Backward(r.locals) {
		if local == name {
			return r.parameters[i]
		}
	}
	return nil
}

func (p *Parameter) noteField(field Use, written bool) {
	if written {
		p.Writes = append(p.Writes, field)
	} else {
		p.Reads = append(p.Reads, field)
	}
}
