package lists

import (
	"regexp"
	"strings"
)

var (
	// marker matches a list number or bullet. Word's bullets paste as Symbol and Wingdings characters, or as "o" at the
	// second level.
	marker = regexp.MustCompile(`^ *(?:(?:\(?(?:\d{1,5}|[a-zA-Z])[.)]|[-*o–])\t|[•◦▪●○·‣■□\x{f0b7}\x{f0a7}][\t ])[\t ]*`)
	// dashAfterSentence matches a dash after a complete sentence, which must be a separator rather than punctuation.
	dashAfterSentence = regexp.MustCompile(`^(.*[?.!]["”’]?) +[-–—] +(\S.*)$`)
	longDash          = regexp.MustCompile(`^(.*\S) +[–—] +(\S.*)$`)
)

// Unformatted removes a word processor's numbering and bullets, and turns dashes between columns into separators. Line
// numbers don't change.
func Unformatted(text string) string {
	sample, marked, dashed := sampleOf(text), 0, 0
	for _, r := range sample {
		if r.text[0] < 'A' || r.text[0] > 'Z' || strings.Contains(r.text, "\t") {
			marked += len(marker.FindAllString(r.text, 1))
		}
		if strings.ContainsAny(r.text, "-–—") && !strings.ContainsAny(marker.ReplaceAllString(r.text, ""), rareSeparators) &&
			(dashAfterSentence.MatchString(r.text) || longDash.MatchString(r.text) && !strings.ContainsAny(r.text, separators[len(rareSeparators):])) {
			dashed++
		}
	}
	dashes := 2*dashed > len(sample)
	// If the header has extra columns, leading numbers are one of those columns, so leave them.
	if marked == 0 && !dashes || riddleForm.layout(text).columns+monsterForm.layout(text).columns > 0 {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = marker.ReplaceAllString(line, "")
		if dashes && !isFiller(line) {
			lines[i] = withSeparator(strings.TrimSpace(lines[i]))
		}
	}
	return strings.Join(lines, "\n")
}

func withSeparator(line string) string {
	quoted := func(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
	for _, dash := range []*regexp.Regexp{dashAfterSentence, longDash} {
		if cells := dash.FindStringSubmatch(line); cells != nil {
			return quoted(cells[1]) + "~" + quoted(cells[2])
		}
	}
	return line
}
