package classroom

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// StudentID is an id as it is compared: without case or spaces, or the zeros that spreadsheets drop from a number and add to it.
func StudentID(typed string) string {
	id := strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(textfile.Line(typed)))), "")
	if number, err := strconv.ParseUint(strings.TrimSuffix(id, ".0"), 10, 64); err == nil {
		return strconv.FormatUint(number, 10)
	}
	return id
}

// idsOf lists the ids that some text stands for. An email address stands for itself, and for the login before its @.
func idsOf(written ...string) (ids []string) {
	for _, text := range written {
		login, _, _ := strings.Cut(text, "@")
		for _, id := range []string{StudentID(text), StudentID(login)} {
			if id != "" && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// isSlip reports whether typed is one character away from one of the ids, or is one of them with a domain added.
func isSlip(typed string, ids []string) bool {
	login, _, _ := strings.Cut(typed, "@")
	return slices.ContainsFunc(ids, func(id string) bool { return id == login || problem.Distance(id, typed) <= 1 })
}

// nameParts are the words of a name, without case or accents.
func nameParts(name string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func runTogether(name string) string { return strings.Join(nameParts(name), "") }

// spellings are the ways in which a file's name may run a name together, starting from each of its words.
func spellings(name string) (all []string) {
	words := nameParts(name)
	for i := range words {
		all = append(all, strings.Join(slices.Concat(words[i:], words[:i]), ""))
	}
	return all
}

// couldBeOnePerson reports whether a download's name and a roster's may belong to the same student.
// They may if they share a word or nearly match, and also if they cannot be compared, being blank or in different alphabets.
func couldBeOnePerson(inDownload, onRoster string) bool {
	const mostLettersLost = 2 // a download may drop the letters that have accents
	isLatin := func(name string) bool {
		return strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
	}
	joined, words := runTogether(inDownload), nameParts(inDownload)
	if joined == "" || onRoster == "" || isLatin(inDownload) != isLatin(onRoster) {
		return true
	}
	shares := func(word string) bool {
		return slices.Contains(words, word) || len(words) == 1 && len(word) > 1 && strings.HasPrefix(joined, word)
	}
	isNear := func(spelling string) bool { return problem.Distance(spelling, joined) <= mostLettersLost }
	return slices.ContainsFunc(nameParts(onRoster), shares) || slices.ContainsFunc(spellings(onRoster), isNear)
}

func hasLetters(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
