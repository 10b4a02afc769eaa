package textfile

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	escape         = 0x1b
	longestExcerpt = 40
)

// afterEscape matches the rest of an escape sequence, so that no "[31m" is left behind. A title that is never closed ends
// with its line. That is why this is not x/ansi's Strip, which would drop all the text after it.
var afterEscape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[\]PX^_][^\a\x1b\n]*|\[[ -?]*[@-~]?|[ -/]*[0-~]?)`)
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
	var out strings.Builder
	out.Grow(len(s))
	out.WriteString(s[:i])
	for i < len(s) {
		r, size := utf8.DecodeRuneInString(s[i:])
		i += size
		switch {
		case r == escape:
			i += len(afterEscape().FindString(s[i:]))
		case r == '\t':
			out.WriteByte(' ')
		case r == '\n', r == '\u2028', r == '\u2029':
			out.WriteByte('\n')
		case !unicode.IsControl(r) && !overridesDirection(r) && r != '\ufeff':
			out.WriteRune(r)
		}
	}
	return out.String()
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
	count := 0
	for i := range s {
		count++
		if count > longestExcerpt {
			return Line(s[:i]) + "..."
		}
	}
	return Line(s)
}

func overridesDirection(r rune) bool {
	return r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
}

// IsFence reports whether line is a Markdown code fence such as ```text, which is often copied along with a file from a
// web page or a chat.
func IsFence(line string) bool {
	language, found := strings.CutPrefix(line, "```")
	return found && !strings.ContainsFunc(language, func(r rune) bool { return r < 'a' || r > 'z' })
}
