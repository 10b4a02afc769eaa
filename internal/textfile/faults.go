package textfile

import "dungeonescape/internal/problem"

// MostFaults is the most faults that are reported in full for one file.
const MostFaults = 20

// Faults collects the faults of one file. After MostFaults, it only counts them.
type Faults struct {
	File     string
	shown    problem.List
	advice   problem.List
	hidden   int
	lastLine int
}

// Add records a fault. The text should end by saying how to fix it.
func (f *Faults) Add(line int, format string, args ...any) {
	if f.hidden == 0 {
		f.lastLine = max(f.lastLine, line)
	}
	if len(f.shown) == MostFaults {
		f.hidden++
		return
	}
	f.shown.Add(f.File, line, format, args...)
}

// Advise records a warning, which is not counted as a fault.
func (f *Faults) Advise(line int, format string, args ...any) {
	if len(f.advice) < MostFaults {
		f.advice.Advise(f.File, line, format, args...)
	}
}

// Count is the number of faults so far, shown or not.
func (f *Faults) Count() int { return len(f.shown) + f.hidden }

// List returns the faults in line order, then a count of any that were left out, then the warnings. It returns nil if
// there is nothing to report.
func (f *Faults) List() problem.List {
	list := f.shown.Sorted()
	if f.hidden > 0 {
		list.Add(f.File, f.lastLine, "the file has more faults (at least %d more); fix those above and try again", f.hidden)
	}
	return append(list, f.advice...)
}
