package tomltree

import (
	"errors"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// stringOrComment matches any of TOML's four kinds of string, or a comment.
var stringOrComment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*`)
})

// Parse reads a TOML file. If there are faults, the table is empty.
func Parse(file, text string) (*Node, problem.List) { return parse(file, text, true) }

func parse(file, text string, numbered bool) (*Node, problem.List) {
	if len(text) > textfile.MaxScript {
		return &Node{File: file}, problem.List{textfile.TooLarge(file, textfile.MaxScript)}
	}
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	b := build(file, text, numbered)
	if b.faults.Count() > 0 {
		// The library refuses a control character in a comment, where it does no harm.
		b = build(file, WithoutComments(text), numbered)
	}
	if b.faults.Count() > 0 {
		return &Node{File: file}, b.faults.List()
	}
	return b.root, nil
}

// build reads every statement of a text. After one that the library refuses, it goes on at the next, so that one run
// finds all the faults.
func build(file, text string, numbered bool) *builder {
	b := &builder{text: text, root: &Node{File: file}, faults: textfile.Faults{File: file}, entries: map[place]entry{}}
	if numbered {
		b.line = 1
	}
	b.section = b.root
	var p unstable.Parser
	for data := []byte(text); b.base < len(text) && b.faults.Count() < hopeless; {
		b.end = b.base
		for p.Reset(data[b.base:]); p.NextExpression(); {
			b.statement(p.Expression())
		}
		refusal, refused := errors.AsType[*unstable.ParserError](p.Error())
		if !refused {
			break
		}
		b.base = b.refuse(refusal.Message, b.base+int(p.Range(refusal.Highlight).Offset))
	}
	return b
}

// WithoutComments returns a TOML text without its comments. Every key stays on the line that it had.
func WithoutComments(text string) string {
	return stringOrComment().ReplaceAllStringFunc(text, func(token string) string {
		if token[0] == '#' {
			return ""
		}
		return token
	})
}

// ParseSetting reads a.b.c=value as a root table. A value that is not TOML,
// such as 40%, a bare word or a path, is Text.
func ParseSetting(setting string) (*Node, problem.List) {
	file := "--set " + textfile.Clean(setting)
	key, value := cutAssignment(setting)
	value = strings.TrimSpace(value)
	switch {
	case key == "" || key[0] == '[' || key[0] == '#' || strings.Contains(key, "\n"):
		return &Node{File: file}, problem.List{problem.At(file, 0, "this is not a setting; write it as section.key=value")}
	case !utf8.ValidString(setting):
		return &Node{File: file}, problem.List{problem.At(file, 0, "the setting is not in UTF-8; retype it")}
	}
	bracketed := strings.HasPrefix(value, "[") && strings.HasSuffix(value, "]") ||
		strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}") && strings.Contains(value, "=")
	if !strings.Contains(value, "\n") && (bracketed || !strings.Contains(value, "#") || stringOrComment().FindString(value) == value && value[0] != '#') {
		// Report an invalid list or table as an error, since it is unlikely to be meant as text.
		if root, problems := parse(file, key+" = "+value, false); problems == nil || bracketed {
			return root, problems
		}
	}
	return parse(file, key+" = "+quote(value), false)
}

var assignment = regexp.MustCompile(`(?s)^((?:"(?:\\.|[^"\\])*"|'[^']*'|[^='"])*)=(.*)`)

// cutAssignment splits a text at the first = outside a quoted key. Both parts are empty if there is none.
func cutAssignment(text string) (key, value string) {
	if parts := assignment.FindStringSubmatch(text); parts != nil {
		return strings.TrimSpace(parts[1]), strings.Trim(parts[2], " \t")
	}
	return "", ""
}
