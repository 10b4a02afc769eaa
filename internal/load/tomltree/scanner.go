package tomltree

import "strings"

// scanner is a position in a TOML text. If line starts at 0, it stays 0.
type scanner struct {
	text string
	pos  int
	line int
}

func (s *scanner) done() bool { return s.pos >= len(s.text) }

// peek returns the next byte. The end of the text looks like the end of a line.
func (s *scanner) peek() byte {
	if s.done() {
		return '\n'
	}
	return s.text[s.pos]
}

func (s *scanner) atQuote() bool   { return s.peek() == '"' || s.peek() == '\'' }
func (s *scanner) atLineEnd() bool { return s.peek() == '\n' || s.peek() == '#' }

func (s *scanner) accept(c byte) bool {
	if s.done() || s.text[s.pos] != c {
		return false
	}
	s.pos++
	if c == '\n' && s.line > 0 {
		s.line++
	}
	return true
}

func (s *scanner) skipSpaces() {
	for s.accept(' ') || s.accept('\t') {
	}
}

// skipBlank skips spaces, comments and line ends.
func (s *scanner) skipBlank() {
	for {
		s.skipSpaces()
		if s.peek() == '#' {
			s.until("\n")
		}
		if !s.accept('\n') {
			return
		}
	}
}

// until consumes up to the first of stops, which must include \n.
func (s *scanner) until(stops string) string {
	start := s.pos
	s.pos = len(s.text)
	if n := strings.IndexAny(s.text[start:], stops); n >= 0 {
		s.pos = start + n
	}
	return s.text[start:s.pos]
}

// restOfLine looks ahead without consuming.
func (s *scanner) restOfLine() string {
	rest, _, _ := strings.Cut(s.text[s.pos:], "\n")
	return rest
}

func (s *scanner) bareKey() string {
	start := s.pos
	for isBare(s.peek()) {
		s.pos++
	}
	return s.text[start:s.pos]
}

// quoted consumes a string of any of the four kinds, with its quotes.
func (s *scanner) quoted() (token string, closed bool) {
	start, mark := s.pos, s.peek()
	delimiter := s.text[start : start+1]
	if len(s.text) > start+2 && s.text[start+1] == mark && s.text[start+2] == mark {
		delimiter = s.text[start : start+3]
	}
	multiline := len(delimiter) == 3
	s.pos += len(delimiter)
	for !s.done() && (multiline || s.peek() != '\n') {
		switch c := s.peek(); {
		case c == mark && strings.HasPrefix(s.text[s.pos:], delimiter):
			s.pos += len(delimiter)
			// Up to two more quotes belong to the text of a multiline string.
			if multiline && s.accept(mark) {
				s.accept(mark)
			}
			return s.text[start:s.pos], true
		case c == '\\' && mark == '"':
			s.pos++
			if s.peek() != '\n' {
				s.pos++
			}
		default:
			s.accept(c)
		}
	}
	return s.text[start:s.pos], false
}

// atStatement reports whether a line begins here with `key =` or is a [header].
func (s scanner) atStatement() bool {
	before := strings.TrimRight(s.text[:s.pos], " \t")
	if !strings.HasSuffix(before, "\n") {
		return false
	}
	header := s.accept('[')
	name := s.bareKey()
	for s.accept('.') {
		s.bareKey()
	}
	s.skipSpaces()
	if !header {
		return name != "" && s.peek() == '='
	}
	return name != "" && name[0] > '9' && name != "true" && name != "false" && s.peek() == ']'
}

// skipStatement skips an invalid statement from its start, including the later lines of any list or string in it, so
// that one mistake gives one error.
func (s *scanner) skipStatement(faultAt int) {
	for open := 0; !s.done(); {
		switch c := s.peek(); c {
		case '"', '\'':
			s.quoted()
		case '#':
			s.until("\n")
		case '\n':
			s.skipBlank()
			if s.pos >= faultAt && (open <= 0 || s.atStatement()) {
				return
			}
		case '[', '{':
			open++
			s.pos++
		case ']', '}':
			open--
			s.pos++
		default:
			s.pos++
		}
	}
}

func isBare(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == '-'
}

func isBareKey(key string) bool {
	s := scanner{text: key}
	return s.bareKey() != "" && s.done()
}
