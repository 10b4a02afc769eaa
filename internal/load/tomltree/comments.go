package tomltree

import "strings"

// WithoutComments returns a TOML text without its comments. Every key stays on the line that it had.
func WithoutComments(text string) string {
	var kept strings.Builder
	for s := (scanner{text: text}); !s.done(); {
		switch {
		case s.peek() == '#':
			s.until("\n")
		case s.atQuote():
			token, _ := s.quoted()
			kept.WriteString(token)
		case s.accept('\n'):
			kept.WriteByte('\n')
		default:
			kept.WriteString(s.until("#\"'\n"))
		}
	}
	return kept.String()
}
