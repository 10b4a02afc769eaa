// Package problem is the one form in which faults in users' files are
// reported: "file:line: what is wrong, and how to mend it".
package problem

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Problem is one fault at one place. Line is 0 where no line is at fault.
type Problem struct {
	File string
	Line int
	Text string
	// Mild marks a fault that fails a check but need not stop a game.
	Mild bool
	// Advisory marks a mild one that does not fail a check either.
	Advisory bool
	// First marks one that may be the cause of the others, and so is told before them.
	First bool
}

// At describes a fault. The text should end with the mend.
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

// List gathers faults, so that one run can report them all.
type List []Problem

// Add appends a fault.
func (l *List) Add(file string, line int, format string, args ...any) {
	*l = append(*l, At(file, line, format, args...))
}

// AddMild appends a fault that need not stop a game.
func (l *List) AddMild(file string, line int, format string, args ...any) {
	l.Add(file, line, format, args...)
	(*l)[len(*l)-1].Mild = true
}

// Advise appends a warning, which fails nothing.
func (l *List) Advise(file string, line int, format string, args ...any) {
	l.AddMild(file, line, format, args...)
	(*l)[len(*l)-1].Advisory = true
}

// Split parts the faults that fail a check from the warnings.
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

// Sorted returns the faults by file and line, without repeats.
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

// From returns the fault that err is or wraps, else one with no place.
func From(err error) Problem {
	if p, ok := errors.AsType[Problem](err); ok {
		return p
	}
	return Problem{Text: err.Error()}
}
