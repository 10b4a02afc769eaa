package classroom

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dungeonescape/internal/textfile"
)

const digits = "0123456789"

// StudentID is an id as it is compared: without case or spaces, or the zeros that spreadsheets drop from a number and add to it.
func StudentID(typed string) string {
	id := strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(textfile.Line(typed)))), "")
	if number, err := strconv.ParseUint(strings.TrimSuffix(id, ".0"), 10, 64); err == nil {
		return strconv.FormatUint(number, 10)
	}
	return id
}

// idsOf lists the ids that some cells stand for. An email address stands for itself, and for the login before its @.
func idsOf(cells ...string) (ids []string) {
	for _, cell := range cells {
		login, _, _ := strings.Cut(unmarked(cell), "@")
		ids = append(ids, StudentID(unmarked(cell)), StudentID(login))
	}
	return slices.DeleteFunc(slices.Compact(ids), func(id string) bool { return id == "" })
}

// unmarked drops the sign that course sites and spreadsheets put before an id to keep it as text.
func unmarked(cell string) string { return strings.TrimLeft(cell, "#'") }

func looksLikeID(cell string) bool {
	return strings.ContainsAny(cell, digits+"@") && len(strings.Fields(cell)) == 1
}

// wordsOf splits some text into words, without case or accents.
func wordsOf(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func runTogether(text string) string { return strings.Join(wordsOf(text), "") }

func spaced(text string) string { return strings.Join(wordsOf(text), " ") }
