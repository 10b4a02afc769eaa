package textfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeonescape/internal/problem"

	"golang.org/x/text/unicode/norm"
)

// Matches reports whether typed is the answer, regardless of letter case,
// spacing, Unicode form, a leading article and a final full stop.
func Matches(typed, answer string) bool {
	typed = Essence(typed)
	return typed != "" && typed == Essence(answer)
}

// Essence returns the normalised text that Matches compares. It leaves a lone "." or "a" as it is, so those can still
// be answers.
func Essence(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = strings.Map(typeable, norm.NFKC.String(text))
		text = norm.NFKC.String(strings.ReplaceAll(text, "ß", "ss"))
	}
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	if rest, found := strings.CutSuffix(text, "."); found && rest != "" && !strings.HasSuffix(rest, ".") {
		text = strings.TrimSuffix(rest, " ")
	}
	if first, rest, found := strings.Cut(text, " "); found && (first == "a" || first == "an" || first == "the") {
		return rest
	}
	return text
}

// typeable folds case, turns curly quotes and dashes into ASCII, and drops invisible characters.
func typeable(r rune) rune {
	switch r {
	case '‘', '’':
		return '\''
	case '“', '”':
		return '"'
	case '‐', '–', '—', '−':
		return '-'
	case '。':
		return '.'
	case '\u00ad', '\u200b', '\ufe0f':
		return -1
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

// Nearly reports whether typed differs from answer only in punctuation or, for an answer of four or more characters, by
// one typo.
func Nearly(typed, answer string) bool {
	const shortestSlipped = 4
	bare := func(text string) string {
		return Essence(strings.Map(func(r rune) rune {
			if unicode.IsPunct(r) {
				return -1
			}
			return r
		}, text))
	}
	typed, answer = bare(typed), bare(answer)
	if !strings.ContainsFunc(answer, unicode.IsLetter) || len(typed) > len(answer)+utf8.UTFMax {
		return false
	}
	return typed == answer || utf8.RuneCountInString(answer) >= shortestSlipped && problem.Distance(typed, answer) <= 1
}

// Unaccented returns text without its accents, so that "épée" is "epee".
func Unaccented(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // the combining accents of Latin, Greek and Cyrillic
			return -1
		}
		return r
	}, norm.NFD.String(text)))
}
