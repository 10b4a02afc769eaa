package scripting

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

//go:embed prelude.lua.txt
var prelude string

// Annotations describes the API to the Lua language server.
func Annotations() string {
	var b strings.Builder
	b.WriteString(prelude)
	fmt.Fprintf(&b, "\n---@alias EventName \"%s\"\n", strings.Join(eventNames(), `"|"`))
	fmt.Fprintf(&b, "---@alias ModifierName \"%s\"\n", strings.Join(modifierNames(), `"|"`))
	fmt.Fprintf(&b, "---@alias Stat \"%s\"\n", strings.Join(statNames, `"|"`))
	b.WriteString("\n---@class Game\n---@field data table This mod's own saved state.\nlocal game = {}\n")
	annotate(&b, "game", gameMethods())
	b.WriteString("\n---@class Tester\nlocal t = {}\n")
	annotate(&b, "t", new(tester).methods())
	return b.String()
}

func (m method) parameters() (names, types []string) {
	for param := range strings.SplitSeq(m.params, ", ") {
		if name, kind, ok := strings.Cut(param, ": "); ok {
			names, types = append(names, name), append(types, kind)
		}
	}
	return names, types
}

func annotate(b *strings.Builder, receiver string, methods []method) {
	for _, m := range methods {
		fmt.Fprintf(b, "\n---%s\n", m.doc)
		if strings.Contains(m.params, "T[]") {
			b.WriteString("---@generic T\n")
		}
		names, types := m.parameters()
		for i, name := range names {
			// Wherever text is read, a number will do.
			if slices.Contains([]string{"text", "typed", "answer", "label", "how", "stakes"}, strings.TrimSuffix(name, "?")) {
				types[i] = strings.NewReplacer("string[]", "(string|number)[]", "string", "string|number").Replace(types[i])
			}
			fmt.Fprintf(b, "---@param %s %s\n", name, strings.Replace(types[i], "(string|Option)", "(string|number|Option)", 1))
		}
		if m.returns != "" {
			fmt.Fprintf(b, "---@return %s\n", m.returns)
		}
		fmt.Fprintf(b, "function %s:%s(%s) end\n", receiver, m.name, strings.ReplaceAll(strings.Join(names, ", "), "?", ""))
	}
}

// Reference is the API's events and methods, as Markdown.
func Reference() string {
	var b strings.Builder
	b.WriteString("## Events\n\n| Event | Fields | When |\n|---|---|---|\n")
	for _, e := range events {
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", e.name, e.fields, e.doc)
	}
	b.WriteString("\n## Modifiers\n\nOne marked † is called for menus, so it may use only the methods marked †.\n\n| What | Can set | Can read too | Changes |\n|---|---|---|---|\n")
	for i, m := range modifiers {
		what := rules.Modifier(i)
		read := slices.DeleteFunc(slices.Clone(m.facts), func(field string) bool { return slices.Contains(settable(what), field) })
		fmt.Fprintf(&b, "| `%s`%s | %s | %s | %s |\n", m.name, map[bool]string{true: "†"}[what.Shown()], strings.Join(settable(what), ", "), strings.Join(read, ", "), m.doc)
	}
	for _, t := range gameTopics() {
		tabulate(&b, t.title, "game", t.methods)
	}
	b.WriteString("\n## The fields of a Fight\n\n| Field | Is |\n|---|---|\n")
	for _, field := range classFields("Fight") {
		fmt.Fprintf(&b, "| `%s: %s` | %s |\n", field[0], field[1], field[2])
	}
	tabulate(&b, "Tests", "t", new(tester).methods())
	return b.String()
}

// Method is an entry of the reference, for an editor to offer.
type Method struct {
	// Receiver is "game" or "t".
	Receiver string `json:"receiver"`
	Name     string `json:"name"`
	Params   string `json:"params"`
	Returns  string `json:"returns"`
	Doc      string `json:"doc"`
}

// Methods lists the methods of the game, and then those of a test.
func Methods() (all []Method) {
	for i, methods := range [][]method{gameMethods(), new(tester).methods()} {
		for _, m := range methods {
			all = append(all, Method{[]string{"game", "t"}[i], m.name, m.params, m.returns, m.doc})
		}
	}
	return all
}

func tabulate(b *strings.Builder, title, receiver string, methods []method) {
	fmt.Fprintf(b, "\n## %s\n\n| Method | What it does |\n|---|---|\n", title)
	for _, m := range methods {
		names, _ := m.parameters()
		signature, mark := fmt.Sprintf("%s:%s(%s)", receiver, m.name, strings.Join(names, ", ")), ""
		if m.returns != "" {
			signature += ": " + m.returns
		}
		if m.effect == reads && receiver == "game" {
			mark = "†"
		}
		fmt.Fprintf(b, "| `%s`%s | %s |\n", signature, mark, m.doc)
	}
}

// classFields returns the name, the type and any description of each field of a class, as the annotations declare them.
func classFields(name string) (fields [][]string) {
	_, class, _ := strings.Cut(prelude, "---@class "+name+"\n")
	class, _, _ = strings.Cut(class, "\n\n")
	for line := range strings.SplitSeq(class, "\n") {
		fields = append(fields, strings.SplitN(line, " ", 4)[1:])
	}
	return fields
}
