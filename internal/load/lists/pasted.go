package lists

import (
	"regexp"
	"strings"
)

var (
	// Word's bullets paste as characters of its Symbol and Wingdings fonts, and the second level's as an o.
	marker = regexp.MustCompile(`^ *(?:(?:\(?(?:\d{1,5}|[a-zA-Z])[.)]|[-*o–])\t|[•◦▪●○·‣■□\x{f0b7}\x{f0a7}][\t ])[\t ]*`)
	// A dash that follows a whole sentence is no part of it.
	dashAfterSentence = regexp.MustCompile(`^(.*[?.!]["”’]?) +[-–—] +(\S.*)$`)
	longDash          = regexp.MustCompile(`^(.*\S) +[–—] +(\S.*)$`)
)

// Unformatted undoes a word processor's numbering, bullets and dashes. Every line keeps its number.
func Unformatted(text string) string {
	var sample []row
	marked, dashed := 0, 0
	for r := range rows(text) {
		sample = append(sample, r)
		if r.text[0] < 'A' || r.text[0] > 'Z' || strings.Contains(r.text, "\t") {
			marked += len(marker.FindAllString(r.text, 1))
		}
		if strings.ContainsAny(r.text, "-–—") && !strings.ContainsAny(marker.ReplaceAllString(r.text, ""), rareSeparators) &&
			(dashAfterSentence.MatchString(r.text) || longDash.MatchString(r.text) && !strings.ContainsAny(r.text, separators[len(rareSeparators):])) {
			dashed++
		}
		if len(sample) == sampleSize {
			break
		}
	}
	dashes := 2*dashed > len(sample)
	// Under a header of more than two columns, numbers are one of them.
	if marked == 0 && !dashes || riddleForm().layout(text).columns+monsterForm().layout(text).columns > 0 {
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
