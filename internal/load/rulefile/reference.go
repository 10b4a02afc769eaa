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
		if t == nil {
			continue
		}
		b.WriteString("\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n")
		for _, k := range s.keysOf(t) {
			standard := "`" + literal(k.defaultValue()) + "`"
			if k.required {
				standard = "needed"
			}
			fmt.Fprintf(&b, "| `%s` | %s | %s | %s |\n", k.name, k.takes(), standard, k.tag.Get("doc"))
		}
	}
	return b.String()
}

func (k key) takes() string {
	switch kind := k.typ.Kind(); {
	case kind == reflect.Slice:
		k.typ = k.typ.Elem()
		return "list of " + k.takes()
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
