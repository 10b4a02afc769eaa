package textfile

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const longestExcerpt = 40

// escapeSequence matches a whole escape sequence, so that no "[31m" is left behind. A title that is never closed ends
// with its line. That is why this is not x/ansi's Strip, which would drop all the text after it.
var escapeSequence = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\x1b(?:[\]PX^_][^\a\x1b\n]*|\[[ -?]*[@-~]?|[ -/]*[0-~]?)`)
})

// Clean makes s safe to print: valid UTF-8 with no escape sequences, control
// characters or bidirectional overrides. It keeps \n, and a tab becomes a space.
func Clean(s string) string {
	i := 0
	for i < len(s) && (s[i] >= ' ' && s[i] <= '~' || s[i] == '\n') {
		i++
	}
	if i == len(s) {
		return s
	}
	if strings.Contains(s, "\x1b") {
		s = escapeSequence().ReplaceAllString(s, "")
	}
	return strings.Map(printable, s)
}

// printable returns what Clean puts in place of a rune, or -1 for nothing.
func printable(r rune) rune {
	overridesDirection := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
	switch {
	case r == '\t':
		return ' '
	case r == '\n', r == '\u2028', r == '\u2029':
		return '\n'
	case unicode.IsControl(r), overridesDirection, r == '\ufeff':
		return -1
	}
	return r
}

// Line is like Clean, but also turns newlines into spaces and trims the ends.
func Line(s string) string {
	plain := s == "" || s[0] != ' ' && s[len(s)-1] != ' '
	for i := 0; plain && i < len(s); i++ {
		plain = s[i] >= ' ' && s[i] <= '~'
	}
	if plain {
		return s
	}
	return strings.TrimFunc(strings.ReplaceAll(Clean(s), "\n", " "), func(r rune) bool {
		return unicode.IsSpace(r) || r == '\u200b'
	})
}

// Excerpt is like Line, but cuts s short enough to quote in a message.
func Excerpt(s string) string {
	if start := fmt.Sprintf("%.*s", longestExcerpt, s); start != s {
		return Line(start) + "..."
	}
	return Line(s)
}

// IsFence reports whether line is a Markdown code fence such as ```text, which is often copied along with a file from a
// web page or a chat.
func IsFence(line string) bool {
	language, found := strings.CutPrefix(line, "```")
	return found && !strings.ContainsFunc(language, func(r rune) bool { return r < 'a' || r > 'z' })
}
