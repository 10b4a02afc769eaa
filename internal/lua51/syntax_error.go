package lua51

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeonescape/internal/problem"
)

const longestQuote = 40

// shorten cuts text to about limit bytes, between characters.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + "..."
}

// quote quotes a word from a script for a message, shortening it and escaping control characters.
func quote(word string) string {
	escaped := strconv.Quote(shorten(word, longestQuote))
	return "'" + escaped[1:len(escaped)-1] + "'"
}

func (t token) String() string {
	switch t.kind {
	case endOfFile:
		return "the end of the file"
	case stringToken:
		return "the string " + quote(t.text)
	}
	return quote(t.text)
}

// fail reports a syntax error at the current token. If the source there is an operator from another language, such as
// "!=", it reports that instead, which is more helpful.
func (p *parser) fail(format string, args ...any) {
	// The parser may have taken half of an operator such as "//" already.
	for _, t := range []token{p.previous, p.token} {
		if t.kind != fixedToken {
			continue
		}
		if written, fix := foreignOperator(p.source[t.offset:]); fix != "" {
			refuse(t.line, "Lua 5.1 has no %s; %s", quote(written), fix)
		}
	}
	if p.token.kind == endOfFile {
		refuse(p.previous.line, format, args...)
	}
	refuse(p.token.line, format, args...)
}

// foreignOperator checks whether text starts with syntax from another language. It returns that syntax and how to write
// it in Lua 5.1, or two empty strings.
func foreignOperator(text string) (written, fix string) {
	for _, habit := range []struct{ forms, fix string }{
		{"//", "write math.floor(a / b) to divide, or start a comment with '--'"},
		{"/*", "write a comment as --[[ ... ]]"},
		{"!== != <>", "write '~=' for not equal"},
		{"===", "write '=='"},
		{"+= -= *= /= %= ^= ..=", "write the assignment in full, as in x = x + 1"},
		{"++", "write x = x + 1"},
		{"**", "write '^' for a power"},
		{"&& &", "write 'and' (there are no bitwise operators)"},
		{"|| |", "write 'or' (there are no bitwise operators)"},
		{"<< >>", "multiply or divide by a power of 2"},
		{"<const> <close>", "remove it"},
		{"!", "write 'not'"},
		{"?", "write: condition and this or that"},
		{"::", "use an 'if' or 'break' in place of goto and its labels"},
		{"“ ” ‘ ’ `", `write strings in straight quotes: "..."`},
	} {
		for form := range strings.FieldsSeq(habit.forms) {
			if strings.HasPrefix(text, form) {
				return form, habit.fix
			}
		}
	}
	return "", ""
}

func (p *parser) failExpecting(wanted string) {
	fix := "add it, or remove what is out of place"
	switch t := p.token; {
	case t.is("=") && (wanted == "'then'" || wanted == "'do'"):
		fix = "write '==' to compare"
	case t.is("#"):
		fix = "a comment starts with '--'"
	case t.is("{") && wanted != "a statement":
		fix = "a block runs from 'then' or 'do' to 'end', without braces"
	case (t.is(":") || t.is(".")) && p.previous.kind == stringToken:
		fix = `put the string in brackets, as in ("text"):upper()`
	case t.kind == fixedToken && t.text[0] >= utf8.RuneSelf:
		fix = "outside strings and comments, write only ASCII"
	}
	p.fail("expected %s but found %s; %s", wanted, p.token, fix)
}

func (p *parser) failExpectingName() {
	if t := p.token; t.kind == fixedToken && isKeyword(t.text) && t.line == p.previous.line {
		p.fail("%s is a reserved word; choose another name, or write [%q] for a table's field", t, t.text)
	}
	p.failExpecting("a name")
}

// failIncomplete reports an expression that is used where a statement is needed.
func (p *parser) failIncomplete(first token) {
	fix := "assign to it with '=', or call it with (...)"
	if first == p.previous {
		switch first.text {
		case "continue", "goto":
			refuse(first.line, "Lua 5.1 has no %s; put the rest of the block in an 'if'", first)
		case "var", "let", "const":
			fix = "declare a variable with 'local'"
		case "elif", "elsif":
			fix = `did you mean "elseif"?`
		default:
			keywords := strings.Fields("break else elseif end for function if local repeat return until while")
			if problem.Nearest(first.text, keywords) != "" {
				fix = problem.Hint(first.text, keywords)
			}
		}
	}
	if p.token.line != p.previous.line {
		p.token = p.previous
	}
	p.fail("what starts with %s is not a whole statement; %s", first, fix)
}

// close expects the token that ends what opener began.
func (p *parser) close(closer string, opener token) {
	if p.token.is(closer) {
		if closer == "end" && p.misaligned.line == 0 && p.token.line > opener.line &&
			p.indentation(p.token) < p.indentation(opener) {
			p.misaligned = opener
		}
		p.advance()
		return
	}
	if p.token.kind == endOfFile {
		suspect := ""
		if closer == "end" && p.misaligned.line > opener.line {
			suspect = fmt.Sprintf(" (by the indentation, it is the %s on line %d that lacks one)", p.misaligned, p.misaligned.line)
		}
		refuse(opener.line, "the %s on line %d is never closed; add the missing '%s'%s", opener, opener.line, closer, suspect)
	}
	fix := "add it, or a missing ',' or '..'"
	switch {
	case closer == "end" || closer == "until":
		fix = "add it"
	case closer == "}" && (p.token.is(":") || p.token.is("=")):
		fix = `write a field as name = value, or ["any key"] = value`
	case p.token.is("="):
		fix = "write '==' to compare"
	}
	p.fail("expected '%s' to close the %s on line %d, but found %s; %s", closer, opener, opener.line, p.token, fix)
}

// indentation counts the spaces and tabs that start a token's line. It looks back at most 200 bytes, to stay fast on a
// very long line.
func (p *parser) indentation(t token) int {
	before := p.source[max(0, t.offset-200):t.offset]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return len(line) - len(strings.TrimLeft(line, " \t"))
}
