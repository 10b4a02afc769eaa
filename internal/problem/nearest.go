package problem

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	longestWord = 64 // longer words get no suggestion, to limit the cost
	mostListed  = 12
)

// Nearest returns the known word that word is most likely a misspelling of, or "" if none is close.
func Nearest(word string, known []string) string {
	if len(word) > longestWord {
		return ""
	}
	word = strings.ToLower(word)
	best, least := "", 2+len(word)/5
	for _, candidate := range known {
		if d := Distance(word, strings.ToLower(candidate)); d < least && d < len(word) {
			best, least = candidate, d
		}
	}
	return best
}

// Distance returns the edit distance between two words. Words that differ only by two swapped neighbours, the commonest
// typo, are at distance 1.
func Distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d == 2 && len(a) == len(b) {
		for i := range len(a) - 1 {
			if a[i] != b[i] {
				if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
					return 1
				}
				break
			}
		}
	}
	return d
}

// Hint suggests a fix for an unknown word: `did you mean "x"?` if a known word is close, and otherwise a list of the
// choices.
func Hint(word string, known []string) string {
	if len(known) == 0 {
		return "there are none to choose from, so remove it"
	}
	sorted := slices.Compact(slices.Sorted(slices.Values(known)))
	if len(sorted) > mostListed {
		sorted = append(sorted[:mostListed], "...")
	}
	return HintOr(word, known, "use one of: "+strings.Join(sorted, ", "))
}

// HintOr is like Hint, but gives some other advice if no known word is close.
func HintOr(word string, known []string, advice string) string {
	if near := Nearest(word, known); near != "" {
		return `did you mean "` + near + `"?`
	}
	return advice
}

// Names returns name(thing) for each thing, for example to pass to Hint.
func Names[T any](things []T, name func(T) string) (names []string) {
	for _, thing := range things {
		names = append(names, name(thing))
	}
	return names
}
