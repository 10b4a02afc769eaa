package lua51

import (
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfFile tokenKind = iota
	nameToken
	numberToken
	stringToken
	fixedToken // a keyword or punctuation
)

type token struct {
	kind   tokenKind
	text   string // for a string, its value
	line   int
	offset int
}

// lexer splits source into tokens.
type lexer struct {
	source string
	at     int
	line   int
}

func newLexer(source string) lexer {
	source = strings.TrimPrefix(source, "\uFEFF")
	if strings.Contains(source, "\r") {
		source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	}
	l := lexer{source: source, line: 1}
	if strings.HasPrefix(source, "#!") {
		l.skipLine()
	}
	return l
}

func isKeyword(word string) bool {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return true
	}
	return false
}

func isDigit(c byte) bool    { return '0' <= c && c <= '9' }
func isLetter(c byte) bool   { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isSpace(c byte) bool    { return c == ' ' || '\t' <= c && c <= '\r' }
func isNamePart(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }

// peek returns a byte ahead, or 0 past the end.
func (l *lexer) peek(ahead int) byte {
	if l.at+ahead < len(l.source) {
		return l.source[l.at+ahead]
	}
	return 0
}

func (l *lexer) next() token {
	l.skipBlanks()
	t := token{line: l.line, offset: l.at}
	switch c := l.peek(0); {
	case l.at == len(l.source):
		t.kind = endOfFile
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		t.kind, t.text = numberToken, l.number()
	case isNamePart(c):
		for isNamePart(l.peek(0)) {
			l.at++
		}
		t.kind, t.text = nameToken, l.source[t.offset:l.at]
		if isKeyword(t.text) {
			t.kind = fixedToken
		}
	case c == '"' || c == '\'':
		t.kind, t.text = stringToken, l.quoted(c)
	case l.atLongBracket():
		t.kind, t.text = stringToken, l.long("string")
	default:
		t.kind, t.text = fixedToken, l.punctuation()
	}
	return t
}

func (l *lexer) skipBlanks() {
	for {
		switch c := l.peek(0); {
		case c == '\n':
			l.line++
			l.at++
		case isSpace(c):
			l.at++
		case c == '-' && l.peek(1) == '-':
			l.at += 2
			if l.atLongBracket() {
				l.long("comment")
			} else {
				l.skipLine()
			}
		default:
			return
		}
	}
}

func (l *lexer) skipLine() {
	line, _, _ := strings.Cut(l.source[l.at:], "\n")
	l.at += len(line)
}

// punctuation reads an operator or punctuation mark. It also accepts characters that Lua doesn't use, so that the
// parser can suggest what to write instead.
func (l *lexer) punctuation() string {
	rest := l.source[l.at:]
	_, size := utf8.DecodeRuneInString(rest)
	switch {
	case strings.HasPrefix(rest, "..."):
		size = 3
	case strings.HasPrefix(rest, ".."), l.peek(1) == '=' && strings.IndexByte("=~<>", rest[0]) >= 0:
		size = 2
	}
	l.at += size
	return rest[:size]
}

func (l *lexer) number() string {
	start := l.at
	for isDigit(l.peek(0)) || l.peek(0) == '.' {
		l.at++
	}
	if l.peek(0)|0x20 == 'e' && (l.peek(1) == '+' || l.peek(1) == '-') {
		l.at += 2
	}
	for isNamePart(l.peek(0)) {
		l.at++
	}
	return l.source[start:l.at]
}

func (l *lexer) quoted(quote byte) string {
	line := l.line
	var value []byte
	l.at++
	for start := l.at; ; {
		switch c := l.peek(0); {
		case c == '\n' || l.at == len(l.source):
			refuse(line, `unfinished string; close it with %c on the same line, or write [[...]] for text of several lines`, quote)
		case c == quote:
			l.at++
			return string(value) + l.source[start:l.at-1]
		case c == '\\' && l.at+1 < len(l.source):
			value = append(value, l.source[start:l.at]...)
			l.at++
			value = append(value, l.escape())
			start = l.at
		default:
			l.at++
		}
	}
}

// escape reads what follows a backslash.
func (l *lexer) escape() byte {
	c := l.peek(0)
	l.at++
	if i := strings.IndexByte("abfnrtv", c); i >= 0 {
		return "\a\b\f\n\r\t\v"[i]
	}
	if c == '\n' {
		l.line++
	}
	if !isDigit(c) {
		return c
	}
	code := int(c - '0')
	for digits := 1; digits < 3 && isDigit(l.peek(0)); digits++ {
		code = code*10 + int(l.peek(0)-'0')
		l.at++
	}
	if code > 255 {
		refuse(l.line, `the escape \%d is too large; a byte is at most \255`, code)
	}
	return byte(code)
}

func (l *lexer) atLongBracket() bool {
	return l.peek(0) == '[' && strings.HasPrefix(strings.TrimLeft(l.source[l.at+1:], "="), "[")
}

// long reads a string or comment in brackets such as [==[ and ]==].
func (l *lexer) long(what string) string {
	level, rest, _ := strings.Cut(l.source[l.at+1:], "[")
	closer := "]" + level + "]"
	text, after, closed := strings.Cut(rest, closer)
	if !closed {
		refuse(l.line, "unfinished long %s; close it with %s", what, shorten(closer, longestQuote))
	}
	l.at = len(l.source) - len(after)
	l.line += strings.Count(text, "\n")
	return strings.TrimPrefix(text, "\n")
}
