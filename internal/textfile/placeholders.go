package textfile

import "strings"

// Expand replaces each {placeholder} in template with its value. Values are not expanded again, so a member named
// "{count}" is printed as is.
func Expand(template string, value func(name string) string) string {
	var b strings.Builder
	b.Grow(2 * len(template))
	for {
		before, after, found := strings.Cut(template, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		end := strings.IndexFunc(after, func(r rune) bool { return (r < 'a' || r > 'z') && !strings.ContainsRune("0123456789_-.", r) })
		if end > 0 && after[end] == '}' {
			b.WriteString(value(after[:end]))
			template = after[end+1:]
		} else {
			b.WriteByte('{')
			template = after
		}
	}
}

// Placeholders lists the names of the {placeholders} in template.
func Placeholders(template string) []string {
	var names []string
	Expand(template, func(name string) string {
		names = append(names, name)
		return ""
	})
	return names
}

// Choose keeps or drops the text of each {if KEY:text} and {unless KEY:text}, which may nest. KEY=VALUE tests whether
// the rule has that value, and KEY alone tests whether the rule is on.
func Choose(template string, rule func(key string) (text string, holds bool)) string {
	if !strings.Contains(template, "{if ") && !strings.Contains(template, "{unless ") {
		return template
	}
	type brace struct {
		start           int
		isChoice, keeps bool
	}
	var kept []byte
	var open []brace
	for i := 0; i < len(template); i++ {
		switch last := len(open) - 1; {
		case template[i] == '{':
			const longestTest = 150
			test, _, found := strings.Cut(template[i+1:min(len(template), i+longestTest)], ":")
			word, condition, _ := strings.Cut(test, " ")
			b := brace{start: len(kept), isChoice: found && (word == "if" || word == "unless") && !strings.ContainsAny(condition, " {}")}
			if b.isChoice {
				key, wanted, compares := strings.Cut(condition, "=")
				text, holds := rule(key)
				b.keeps = (compares && text == wanted || !compares && holds) == (word == "if")
				i += len(test) + 1
			} else {
				kept = append(kept, '{')
			}
			open = append(open, b)
		case template[i] == '}' && last >= 0:
			if !open[last].isChoice {
				kept = append(kept, '}')
			} else if !open[last].keeps {
				kept = kept[:open[last].start]
			}
			open = open[:last]
		default:
			kept = append(kept, template[i])
		}
	}
	return string(kept)
}
