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
var Frozen = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(frozenTemplates), "\n") })

// patterns has the pattern of each template that has been tried.
var patterns sync.Map

// patternOf fits what a template can become. A few places hold words, and the rest hold figures.
func patternOf(template string) *regexp.Regexp {
	if known, found := patterns.Load(template); found {
		return known.(*regexp.Regexp)
	}
	pattern := regexp.MustCompile(`\\\{(name|who|hungriest|item|text)\\\}`).ReplaceAllString(regexp.QuoteMeta(strings.ToValidUTF8(template, "")), `(?P<$1>.+)`)
	pattern = regexp.MustCompile(`\\\{(\w+)\\\}`).ReplaceAllString(pattern, `(?P<$1>[-\d.]+(?:, \d+)*)`)
	patterns.Store(template, regexp.MustCompile("^"+pattern+"$"))
	return patternOf(template)
}

// Recognise translates a text that was made by filling one of the templates. It returns any other text as it is.
func Recognise(english string, templates []string) string {
	for _, template := range templates {
		start, _, _ := strings.Cut(template, "{")
		if !strings.HasPrefix(english, start) {
			continue
		}
		pattern := patternOf(template)
		if match := pattern.FindStringSubmatch(english); match != nil {
			return Sentence(template, func(place string) string {
				switch at := pattern.SubexpIndex(place); {
				case at < 0:
					return ""
				case place == "item" || place == "text":
					return Shown(match[at])
				default:
					return match[at]
				}
			})
		}
	}
	return english
}
