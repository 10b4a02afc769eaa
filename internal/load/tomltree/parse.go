package tomltree

import (
	"strings"
	"unicode/utf8"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

const maxDepth = 100

// Parse reads a TOML file. If there are faults, the table is empty.
func Parse(file, text string) (*Node, problem.List) {
	return parse(file, text, 1)
}

// parse numbers lines from firstLine, or not at all if that is 0.
func parse(file, text string, firstLine int) (*Node, problem.List) {
	if len(text) > textfile.MaxScript {
		return &Node{File: file}, problem.List{textfile.TooLarge(file, textfile.MaxScript)}
	}
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	o := outline{
		scanner: scanner{text: text, line: firstLine},
		faults:  textfile.Faults{File: file},
		entries: make(map[place]entry, min(len(text)/32, 1024)),
	}
	root := o.document()
	o.decodeLiterals()
	if o.faults.Count() > 0 {
		return &Node{File: file}, o.faults.List()
	}
	return root, nil
}

// ParseSetting reads a.b.c=value as a root table. A value that is not TOML,
// such as 40%, a bare word or a path, is Text.
func ParseSetting(setting string) (*Node, problem.List) {
	file := "--set " + textfile.Clean(setting)
	key, value, found := cutSetting(setting)
	switch {
	case !found || key == "" || key[0] == '[' || key[0] == '#' || strings.Contains(key, "\n"):
		return &Node{File: file}, problem.List{problem.At(file, 0, "this is not a setting; write it as section.key=value")}
	case !utf8.ValidString(setting):
		return &Node{File: file}, problem.List{problem.At(file, 0, "the setting is not in UTF-8; retype it")}
	}
	bracketed := strings.HasPrefix(value, "[") && strings.HasSuffix(value, "]") ||
		strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}") && strings.Contains(value, "=")
	if !strings.Contains(value, "\n") && (bracketed || isOneValue(value)) {
		// Report an invalid list or table as an error, since it is unlikely to be meant as text.
		if root, problems := parse(file, key+" = "+value, 0); problems == nil || bracketed {
			return root, problems
		}
	}
	return parse(file, key+" = "+quote(value), 0)
}

// cutSetting splits at the first = outside a quoted key.
func cutSetting(setting string) (key, value string, found bool) {
	s := scanner{text: setting}
	for !s.done() && s.peek() != '=' {
		if s.atQuote() {
			s.quoted()
		} else {
			s.pos++
		}
	}
	if s.done() {
		return "", "", false
	}
	return strings.TrimSpace(setting[:s.pos]), strings.TrimSpace(setting[s.pos+1:]), true
}

// isOneValue reports whether value can be parsed as TOML without part of it being lost as a comment.
func isOneValue(value string) bool {
	s := scanner{text: value}
	if s.atQuote() {
		s.quoted()
		return s.done()
	}
	return !strings.Contains(value, "#")
}
