package browser

import (
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
)

// countsSent is how many counts a plural is sent for, from 0. Every language counts the later hundreds as it does the second.
const countsSent = 200

// Reader is the languages that a player wants, best first, and the page's own texts.
type Reader struct {
	Wants []string `json:"wants"`
	Texts []string `json:"texts"`
}

// Speech is the language in use. It rides on the reply to any call that changes it, as opening a mod may.
type Speech struct {
	Code      string   `json:"code"`
	Languages []string `json:"languages"`
	// Texts has the translation of each of the page's texts. One with a count has a translation for each count.
	Texts map[string][]string `json:"texts"`
}

// speaker chooses the language, from what the player wants and what there is.
type speaker struct {
	reader Reader
	// own is the locales of the last content that had any.
	own []load.Locale
	// code is that of the language whose riddles a new game takes. It is "" for English.
	code string
	// unsent is a speech that the page has not yet had.
	unsent *Speech
}

func (e *Engine) speak(r Reader) (struct{}, error) {
	e.speaker.reader = r
	e.speaker.choose()
	return struct{}{}, nil
}

// adopt takes up the locales of some content.
func (s *speaker) adopt(locales []load.Locale) {
	if locales != nil && !slices.Equal(locales, s.own) {
		s.own = locales
		s.choose()
	}
}

func (s *speaker) choose() {
	speech := &Speech{Code: lang.English, Languages: load.Languages(s.own), Texts: map[string][]string{}}
	for _, wanted := range slices.Backward(s.reader.Wants) {
		for _, code := range speech.Languages { // which has es before es_mx
			if load.Serves(code, load.LanguageCode(wanted)) {
				speech.Code = code
			}
		}
	}
	load.Speak(speech.Code, s.own)
	s.code, s.unsent = "", speech
	if speech.Code == lang.English {
		return
	}
	s.code = speech.Code
	for _, text := range s.reader.Texts {
		if _, many := lang.Plurals(text); many == "" {
			speech.Texts[text] = []string{lang.Shown(text)}
			continue
		}
		for count := range countsSent {
			speech.Texts[text] = append(speech.Texts[text], lang.Template(text, count))
		}
	}
}

// titles translates the titles of stored games, which are kept in English.
func (*Engine) titles(english []string) ([]string, error) {
	gameName := regexp.MustCompile(`(?s)^(.*?)(?:, (level \d+))?(?:, the daily of (.+))?$`)
	return problem.Names(english, func(title string) string {
		parts := gameName.FindStringSubmatch(title)
		return scene.BoardID{Setup: parts[2], Daily: parts[3]}.Name(parts[1], nil)
	}), nil
}

// inEnglish returns what say makes, whatever language is in use.
func inEnglish(say func() string) (text string) {
	if lang.Code() == lang.English {
		return say()
	}
	lang.Record(func() { text = say() }, func(string) {})
	return text
}

// cutWarning returns the text of a session's warning, and false for any other aside.
func cutWarning(aside string) (string, bool) {
	before, after, _ := strings.Cut(lang.Say("warning: {text}", "text", "\x00"), "\x00")
	text, starts := strings.CutPrefix(strings.TrimSpace(aside), before)
	text, ends := strings.CutSuffix(text, after)
	return text, starts && ends
}
