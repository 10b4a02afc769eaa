package lang

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
)

// The original game's scripts can never change, since scoreboards and verify know it by their text. They join their
// sentences from parts, so frozen.txt has a template for each, by which the finished sentence is recognised.

//go:embed frozen.txt
var frozenTemplates string

// Frozen lists the templates of the original game's sentences.
func Frozen() []string { return strings.Split(strings.TrimSpace(frozenTemplates), "\n") }

// frozenPatterns has a pattern for each template. The places name, item and text hold words, and the rest hold figures.
var frozenPatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for _, template := range Frozen() {
		pattern := regexp.MustCompile(`\\\{(name|item|text)\\\}`).ReplaceAllString(regexp.QuoteMeta(template), `(?P<$1>.+)`)
		pattern = regexp.MustCompile(`\\\{(\w+)\\\}`).ReplaceAllString(pattern, `(?P<$1>\d+(?:, \d+)*)`)
		patterns = append(patterns, regexp.MustCompile("^"+pattern+"$"))
	}
	return patterns
})

// frozen translates one of the original game's sentences, and returns any other text as it is.
func (l *language) frozen(english string) string {
	for i, pattern := range frozenPatterns() {
		if match := pattern.FindStringSubmatch(english); match != nil {
			return Sentence(Frozen()[i], func(place string) string {
				switch at := pattern.SubexpIndex(place); {
				case at < 0:
					return ""
				case place == "name":
					return match[at]
				default:
					return Shown(match[at])
				}
			})
		}
	}
	return english
}
