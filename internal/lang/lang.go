// Package lang puts what a player reads into their language, through gettext catalogues whose keys are the English text.
//
// As in gettext, a process has one language at a time. A game never sees it: rules, scripts and saves hold English, and
// only what is shown is looked up here. In English every function returns at once.
package lang

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/leonelquinteros/gotext"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// English is the code of the language that the game is written in.
const English = "en"

// mostComposed bounds the memory that scripts' sentences can take.
const mostComposed = 200_000

type language struct {
	code string
	// catalogues are in the order in which they are tried.
	catalogues []*gotext.Po
	// forms has all the forms of a name by its first, and composed has the translation of each sentence that a script has made.
	forms, composed sync.Map
	composedCount   atomic.Int64
	// asked, if it is not nil, is told of each text that needs a translation.
	asked func(text string)
}

// current is nil for English.
var current atomic.Pointer[language]

// Use sets the language, with the text of its catalogues. A later one wins.
func Use(code string, catalogues ...string) {
	if len(catalogues) == 0 {
		current.Store(nil)
		return
	}
	l := &language{code: code}
	if old := current.Load(); old != nil && old.code == code {
		old.composed.Range(func(sentence, text any) bool {
			l.composed.Store(sentence, text)
			return true
		})
	}
	for _, text := range slices.Backward(catalogues) {
		l.catalogues = append(l.catalogues, read(text))
	}
	current.Store(l)
}

// Code returns the code of the language in use.
func Code() string {
	if l := current.Load(); l != nil {
		return l.code
	}
	return English
}

// Tag returns the code of the language in use, as HTML writes it.
func Tag() string { return strings.ReplaceAll(Code(), "_", "-") }

// Record calls run in English, and tells asked of each text that it gives to Text or Template.
func Record(run func(), asked func(text string)) {
	defer current.Store(current.Swap(&language{code: English, asked: asked}))
	run()
}

// find returns the first translation that has no place that the English lacks, or "".
func (l *language) find(one, many string, count int) string {
	for _, catalogue := range l.catalogues {
		if one != "" && catalogue.IsTranslatedN(one, count) {
			if text := catalogue.GetN(one, many, count); strangePlace(text, many+one) == "" {
				return l.firstForm(text, one)
			}
		}
	}
	return ""
}

// firstForm returns the plain form of a name that has several, and remembers the rest.
func (l *language) firstForm(text, english string) string {
	if !strings.Contains(text, "|") || strings.Contains(english, "|") {
		return text
	}
	forms := strings.Split(text, "|")
	l.forms.Store(forms[0], forms)
	return forms[0]
}

// Template translates a text that has {places}, before they are filled. The count chooses among its plurals.
func Template(english string, count int) string {
	l := current.Load()
	if l == nil {
		return english
	}
	if l.asked != nil {
		l.asked(english)
	}
	one, many := Plurals(english)
	if many == "" {
		count = 1
	}
	return cmp.Or(l.find(one, many, max(count, -count)), english)
}

// Text translates a name, a label or a sentence without places.
func Text(english string) string {
	if l := current.Load(); l != nil && l.asked != nil {
		l.asked(english)
	}
	return Shown(english)
}

// Shown is like Text, for a text that comes from a game, and so may be a script's sentence with its places filled, or no word at all.
func Shown(english string) string {
	l := current.Load()
	if l == nil {
		return english
	}
	if text, found := l.composed.Load(textfile.Line(english)); found {
		return text.(string)
	}
	if text := l.find(english, "", 1); text != "" {
		return text
	}
	return Recognise(english, Frozen())
}

// byCount fits the words of a template that depend on whether its count is 1.
var byCount = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{(if|unless) count=1:((?:[^{}]|\{[\w.]+\})*)\}`) })

// Plurals returns the singular and the plural that a catalogue has for a template. The plural is "" if it has no {count}.
func Plurals(template string) (one, many string) {
	if !strings.Contains(template, "{count}") && !strings.Contains(template, " count=1:") {
		return template, ""
	}
	keeping := func(test string) string {
		return byCount().ReplaceAllStringFunc(template, func(choice string) string {
			if parts := byCount().FindStringSubmatch(choice); parts[1] == test {
				return parts[2]
			}
			return ""
		})
	}
	return keeping("if"), keeping("unless")
}

// Expand fills the {places} of a translated template. A translation may give a name several forms, as in "Trol|el Trol",
// and then {name.2} is the second. Such a form gets a capital at the start of a text.
func Expand(template string, value func(place string) string) string {
	l := current.Load()
	if l == nil {
		return textfile.Expand(template, value)
	}
	return textfile.Expand(template, func(place string) string {
		name, form := formOf(place)
		text := value(name)
		if forms, found := l.forms.Load(text); found && form > 0 && form <= len(forms.([]string)) {
			text = forms.([]string)[form-1]
		}
		if form > 0 && strings.HasPrefix(strings.TrimLeft(template, "¡¿"), "{"+place+"}") {
			return Capital(text)
		}
		return text
	})
}

// formOf splits the place name.2 into its name and its form, which is 0 if it asks for none.
func formOf(place string) (name string, form int) {
	name, digits, _ := strings.Cut(place, ".")
	if form, err := strconv.Atoi(digits); err == nil {
		return name, form
	}
	return place, 0
}

// Capital puts a text's first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Fill fills a template in English, whatever language is in use.
func Fill(template string, value func(place string) string) string {
	return textfile.Expand(chosen(template, value), value)
}

// chosen keeps or drops each {if place:words}, by whether that place is neither "" nor 0.
func chosen(template string, value func(place string) string) string {
	return textfile.Choose(template, func(place string) (string, bool) {
		text := value(place)
		return text, text != "" && text != "0"
	})
}

// Say translates a whole sentence, and fills it. Each place's name is followed by its value, which is used as it is.
func Say(english string, places ...any) string {
	return Sentence(english, func(place string) string {
		for pair := range slices.Chunk(places, 2) {
			if pair[0] == place {
				return fmt.Sprint(pair[1])
			}
		}
		return ""
	})
}

// Problem is an error that a player may meet, at a line of a file. Its sentence is as for Say.
func Problem(file string, line int, english string, places ...any) problem.Problem {
	return problem.Problem{File: file, Line: line, Text: Say(english, places...)}
}

// Sentence is like Say, but asks for the value of each place.
func Sentence(english string, value func(place string) string) string {
	count, _ := strconv.Atoi(value("count"))
	return Expand(chosen(Template(english, count), value), value)
}

// Compose remembers that a script has made a sentence from a template, so that Shown can translate it.
// The script itself gets only the English. value returns what the reader is to see in a place.
func Compose(sentence, template string, value func(place string) string) {
	l := current.Load()
	if l == nil || sentence == "" {
		return
	}
	if _, known := l.composed.Swap(textfile.Line(sentence), Sentence(template, value)); !known && l.composedCount.Add(1)%mostComposed == 0 {
		l.composed.Clear()
	}
}
