// Package lua51 makes gopher-lua behave as the Lua 5.1 manual says,
// deterministically and inside a sandbox. It knows nothing about the game.
//
// Compile parses a file into gopher-lua's syntax tree, rewrites the forms that
// gopher-lua would miscompile or could not meter, and has gopher-lua compile
// the result. A VM runs it against this package's own standard library, under
// a budget of instructions.
package lua51

import (
	"errors"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

// Program is a compiled file. It is immutable, so goroutines may share it.
type Program struct {
	file  string
	proto *lua.FunctionProto
	uses  uses
}

// Use is a name at a line of the source.
type Use struct {
	Name string
	Line int
}

// StringCall is a method call whose first argument is a literal.
type StringCall struct {
	Method, Argument string
	Line             int
}

// Comparison is an expression variable.Field == "Text", or the same with ~= or with the sides swapped.
type Comparison struct {
	Variable, Field, Text string
	Line                  int
}

// uses records the names that the source mentions, for checks that don't run it.
type uses struct {
	globalReads, globalWrites []Use
	members                   []memberUse
	stringCalls               map[string][]StringCall
	comparisons               []Comparison
	numberCalls               map[string][]StringCall
	guarded                   map[Use]bool
	// fallbacks are the two sides of each "a or b" in which both are left out.
	fallbacks [][2]Use
	results   []ResultUse
	// leftOut has the name of each local that is set from something left out, and why that is.
	leftOut [][2]string
}

type memberUse struct {
	Use
	of      variable
	written bool
}

// Compile prepares UTF-8 source to run. Its error is a problem.Problem.
func Compile(file, source string) (*Program, error) { return CompileRenamed(file, source, nil) }

// CompileRenamed is like Compile, but reads each string that is a key of renamed as that key's value.
func CompileRenamed(file, source string, renamed map[string]string) (program *Program, err error) {
	if len(source) > maxSourceBytes {
		return nil, problem.At(file, 0, "the file is larger than the limit of 1 MiB; split it into several files")
	}
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case refusal:
			err = problem.Problem{File: file, Line: fault.line, Text: fault.text}
		default: // a bug in the compiler must not crash the game
			err = problem.At(file, 0, "could not be compiled (%v); please report this, and try writing it more simply", fault)
		}
	}()
	r := newRewriter()
	proto, err := lua.Compile(r.chunk(parse(source, renamed)), file)
	if fault, ok := errors.AsType[*lua.CompileError](err); ok {
		refuseOversized(fault)
	}
	r.sites.link(proto)
	return &Program{file: file, proto: proto, uses: r.uses}, nil
}

// refusal is the panic value with which any stage of Compile reports an error in the source.
type refusal struct {
	line int
	text string
}

func refuse(line int, format string, args ...any) {
	panic(refusal{line, problem.At("", 0, format, args...).Text})
}

// refuseOversized rewords an error from gopher-lua's compiler. The parser has already caught every syntax error, so
// this one must be about a size limit.
func refuseOversized(fault *lua.CompileError) {
	line := max(fault.Line, 1)
	if strings.Contains(fault.Message, "jump") {
		refuse(line, "the function that starts here has a block too long to compile; split it into functions")
	}
	refuse(line, "the function that starts here holds more than the limit of %d locals and pending values at once; group them in tables", maxLocals)
}

// File is the name that the program was compiled under.
func (p *Program) File() string { return p.file }

// GlobalWrites lists each assignment to a global, function statements included.
func (p *Program) GlobalWrites() []Use { return slices.Clone(p.uses.globalWrites) }

// Members lists each variable.name and variable:name that is read, whether the
// variable is local or global.
func (p *Program) Members(variable string) []Use { return p.members(variable, false) }

// MemberWrites lists each variable.name that is assigned to.
func (p *Program) MemberWrites(variable string) []Use { return p.members(variable, true) }

func (p *Program) members(variable string, written bool) (found []Use) {
	for _, member := range p.uses.members {
		if member.of.name == variable && member.written == written {
			found = append(found, member.Use)
		}
	}
	return found
}

// Comparisons lists each place where a field of the variable is compared with a string literal.
func (p *Program) Comparisons(variable string) []Comparison {
	return slices.DeleteFunc(slices.Clone(p.uses.comparisons), func(c Comparison) bool { return c.Variable != variable })
}

// StringCalls lists each variable:method("literal", ...).
func (p *Program) StringCalls(variable string) []StringCall {
	return slices.Clone(p.uses.stringCalls[variable])
}

// NumberCalls lists each variable:method(0.5, ...), with the number as it is written.
func (p *Program) NumberCalls(variable string) []StringCall {
	return slices.Clone(p.uses.numberCalls[variable])
}
