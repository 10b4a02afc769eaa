package textfile

import "strings"

// Expand fills the {placeholders} of a text. It makes one pass, so that a name such as "{count}" stays text.
func Expand(template string, value func(name string) string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(template, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		end := strings.IndexFunc(after, func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789_-.", r) })
		if end > 0 && after[end] == '}' {
			b.WriteString(value(after[:end]))
			template = after[end+1:]
		} else {
			b.WriteByte('{')
			template = after
		}
	}
}

// Placeholders lists the names that stand in braces in a text.
func Placeholders(template string) []string {
	var names []string
	Expand(template, func(name string) string {
		names = append(names, name)
		return ""
	})
	return names
}

// Choose keeps or drops each {if KEY:text} and {unless KEY:text}, which may nest. KEY=VALUE asks
// whether the rule reads so, and KEY alone whether it holds.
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
