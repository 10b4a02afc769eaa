package textfile

import "testing"

func TestMatches(t *testing.T) {
	for _, c := range []struct {
		typed, answer string
		want          bool
	}{
		{"  The  RIVER. ", "a river", true},
		{"echo", "An Echo.", true},
		{"fe\u0301e", "FÉE", true},
		{"１２", "12", true},
		{"STRASSE", "Straße", true},
		{"ΟΔΟΣ", "οδος", true},
		{"it's", "it’s", true},
		{"a", "A.", true},
		{".", ".", true},
		{"++", "++", true},
		{"", ".", false},
		{"", "", false},
		{"..", ".", false},
		{"..", "...", false},
		{"--", "++", false},
		{"c", "C++", false},
		{"the", "a", false},
		{"other", "another", false},
		{"15", "1.5", false},
		{"fee", "fée", false},
	} {
		if got := Matches(c.typed, c.answer); got != c.want {
			t.Errorf("Matches(%q, %q) = %v", c.typed, c.answer, got)
		}
	}
}
