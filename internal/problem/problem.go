// Package problem represents errors and warnings about users' files. They all print in the same form: "file:line: what
// is wrong; how to fix it".
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Problem is one error or warning at one place. Line is 0 if it is not about a particular line.
type Problem struct {
	File string
	Line int
	Text string
	// Mild marks a problem that fails `dungeon check` but does not stop a game from starting.
	Mild bool
	// Advisory marks a mild problem that is only a warning, and does not fail the check either.
	Advisory bool
	// Slip marks a rule that can have no effect. It is fatal in a file that is being written, and a warning in what is stored.
	Slip bool
	// First marks a problem that may be the cause of others, and so is sorted before them.
	First bool
}

// At returns a problem at a file and line. The text should end by saying how to fix it.
func At(file string, line int, format string, args ...any) Problem {
	return Problem{File: file, Line: line, Text: fmt.Sprintf(format, args...)}
}

func (p Problem) Error() string {
	switch {
	case p.File == "":
		return p.Text
	case p.Line == 0:
		return p.File + ": " + p.Text
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Text)
}

// List collects problems, so that one run can report them all.
type List []Problem

// Add appends a fatal problem.
func (l *List) Add(file string, line int, format string, args ...any) {
	*l = append(*l, At(file, line, format, args...))
}

// AddMild appends a problem that fails `dungeon check` but does not stop a game.
func (l *List) AddMild(file string, line int, format string, args ...any) {
	l.Add(file, line, format, args...)
	(*l)[len(*l)-1].Mild = true
}

// Advise appends a warning, which stops neither a check nor a game.
func (l *List) Advise(file string, line int, format string, args ...any) {
	l.AddMild(file, line, format, args...)
	(*l)[len(*l)-1].Advisory = true
}

// AddSlip appends a problem with a rule that can have no effect.
func (l *List) AddSlip(file string, line int, format string, args ...any) {
	l.Add(file, line, format, args...)
	(*l)[len(*l)-1].Slip = true
}

// Split separates the problems that fail a check from the warnings.
func (l List) Split() (faults, warnings List) {
	for _, p := range l.Sorted() {
		if p.Advisory {
			warnings = append(warnings, p)
		} else {
			faults = append(faults, p)
		}
	}
	return faults, warnings
}

// Fatal reports whether any fault must stop a game from starting.
func (l List) Fatal() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return !p.Mild })
}

// Sorted returns the problems in order of file and line, without repeats. Those marked First come before the rest.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Problem) int {
		if a.First != b.First {
			return map[bool]int{true: -1, false: 1}[a.First]
		}
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Text, b.Text))
	})
	return slices.Compact(sorted)
}

func (l List) Error() string { return strings.Join(Names(l.Sorted(), Problem.Error), "\n") }

// From returns the Problem that err is or wraps. For any other error, it returns a Problem with no file or line.
func From(err error) Problem {
	if p, ok := errors.AsType[Problem](err); ok {
		return p
	}
	return Problem{Text: err.Error()}
}
