package tomltree

import (
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// Set returns a file's text with a value at a dotted key, and the rest as it was. It changes the key's own line, or else
// adds one under the nearest heading, or else adds a heading at the end.
func Set(file, text, key string, value *Node) (string, error) {
	root, faults := Parse(file, text)
	if faults != nil {
		return text, faults
	}
	path, lines := strings.Split(key, "."), strings.Split(strings.TrimRight(text, "\n"), "\n")
	assignment := func(from int) string {
		return strings.Join(problem.Names(path[from:], formatKey), ".") + " = " + value.Literal()
	}
	var edited []string
	if old := root.At(key); old.Line > 0 {
		code := strings.TrimRight(WithoutComments(lines[old.Line-1]), " \t")
		name, _, _ := strings.Cut(code, "=")
		edited = slices.Replace(slices.Clone(lines), old.Line-1, old.Line, name+"= "+value.Literal()+lines[old.Line-1][len(code):])
	}
	for depth := len(path) - 1; depth > 0 && edited == nil; depth-- {
		if at := root.At(strings.Join(path[:depth], ".")).Line; at > 0 && strings.HasPrefix(strings.TrimSpace(lines[at-1]), "[") {
			edited = slices.Insert(lines, at, assignment(depth))
		}
	}
	if edited == nil && len(path) == 1 {
		edited = slices.Insert(lines, 0, assignment(0))
	} else if edited == nil {
		edited = append(lines, "", "["+formatKey(path[0])+"]", assignment(1))
	}
	changed := strings.Trim(strings.Join(edited, "\n"), "\n") + "\n"
	if after, _ := Parse(file, changed); after.At(key).Literal() != value.Literal() {
		return text, problem.At(file, root.At(key).Line, "%s is written in a way that a form cannot change; change it in the file", key)
	}
	return changed, nil
}
