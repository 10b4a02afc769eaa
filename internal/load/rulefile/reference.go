package rulefile

import (
	"fmt"
	"reflect"
	"strings"

	"dungeonescape/core"
)

// Reference describes every section and key, as Markdown.
func Reference() string {
	var b strings.Builder
	s := shapes{}
	for _, section := range s.keysOf(rulesType()) {
		name, doc, t := section.name, section.tag.Get("doc"), section.tableType()
		if t != nil && section.typ.Kind() == reflect.Map {
			name += ".ID"
		}
		if section.open {
			doc += " Further keys are for scripts."
		}
		fmt.Fprintf(&b, "\n## [%s]\n\n%s\n", name, doc)
		if t != nil {
			s.tabulate(&b, t)
		}
	}
	b.WriteString("\n## Moves\n\nEach is a table of its own, such as `[monsters.ID.moves.ID]`.\n")
	s.tabulate(&b, reflect.TypeFor[core.Move]())
	b.WriteString("\n## Shifts\n\nThese change the terms of a fight while their entry is in force. Amounts are added first, and then the shares.\n")
	s.tabulate(&b, reflect.TypeFor[core.Shift]())
	return b.String()
}

func (s shapes) tabulate(b *strings.Builder, t reflect.Type) {
	b.WriteString("\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n")
	_, shifts := t.FieldByName("Shift")
	for _, k := range s.keysOf(t) {
		standard := "`" + literal(k.defaultValue()) + "`"
		if k.required {
			standard = "needed"
		}
		if !shifts || find(s.keysOf(reflect.TypeFor[core.Shift]()), k.name) == nil {
			fmt.Fprintf(b, "| `%s` | %s | %s | %s |\n", k.name, k.takes(), standard, k.tag.Get("doc"))
		}
	}
	if shifts {
		b.WriteString("| `w`, `d`, `a`, `c` and more | | | See [Shifts](#shifts). |\n")
	}
}

func (k key) takes() string {
	switch kind := k.typ.Kind(); {
	case kind == reflect.Slice:
		k.typ = k.typ.Elem()
		return "list of " + k.takes()
	case kind == reflect.Map:
		return "[moves](#moves)"
	case k.choices() != nil:
		return strings.Join(k.choices(), ", ")
	case kind == reflect.String:
		return "text"
	case kind == reflect.Bool:
		return "true, false"
	case k.typ == reflect.TypeFor[core.Chance]():
		return "percentage"
	}
	least, most := k.bounds()
	return formatNumber(least) + " to " + formatNumber(most)
}
