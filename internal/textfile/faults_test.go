package textfile

import (
	"strings"
	"testing"
)

func TestFaultsPastTheCapAreCounted(t *testing.T) {
	faults := Faults{File: "f"}
	if faults.List() != nil {
		t.Error("no faults is not nil")
	}
	for line := range MostFaults {
		faults.Add(line+1, "wrong")
	}
	if got := faults.List(); len(got) != MostFaults {
		t.Errorf("at the cap: %v", got)
	}
	faults.Add(30, "wrong")
	faults.Add(31, "wrong")
	if got := faults.List().Sorted(); len(got) != MostFaults+1 || !strings.Contains(got[MostFaults].Text, "2 more") {
		t.Errorf("past the cap: %v", got)
	}
}
