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
