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
	b.WriteString("\n## Modify\n\nAn entry that takes keys for scripts may have `modify.NUMBER = { ... }`, which changes that number while the entry is in force." +
		" The steps go in the order of the keys below. A figure is a number, or the name of a key that holds one: the entry's own, as in `\"most\"` or `\"-less\"`," +
		" or any rule, as in `\"cooking.skill_meal\"`. [Modding fights](fights.md#a-relic) has an example.\n")
	s.tabulate(&b, reflect.TypeFor[core.Adjustment]())
	b.WriteString("\n| Number | Is |\n|---|---|\n")
	for _, target := range core.Targets() {
		fmt.Fprintf(&b, "| `%s` | %s |\n", target.Name, target.Doc)
	}
	b.WriteString("\n## Offer\n\nThe entry that an action, an item or a fight option takes its params from may have `offer.ID = { ... }`." +
		" It says when that option is on the menu and what it shows, in place of the script's `when`, `label` and `odds`.\n")
	s.tabulate(&b, reflect.TypeFor[core.Offering]())
	b.WriteString("\n## Counts\n\n| Count | Is |\n|---|---|\n")
	for _, count := range core.Counts() {
		fmt.Fprintf(&b, "| `%s` | %s |\n", count.Name, count.Doc)
	}
	b.WriteString("| `gold`, `treasures` | How many are held of any thing or group. |\n| `tags.fire` | Weapons in hand with that tag. |\n" +
		"| `traits.huge` | 1 while that entry, of any section, is in force. |\n| `party.size` | Any rule that is a number, or 1 for one that is true. |\n")
	return b.String()
}

func (s shapes) tabulate(b *strings.Builder, t reflect.Type) {
	b.WriteString("\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n")
	_, shifts := t.FieldByName("Shift")
	for _, k := range s.keysOf(t) {
		standard := "`" + literal(k.defaultValue()) + "`"
		if k.required {
			standard = "needed"
		} else if k.isFigure() {
			standard = "none"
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
	case k.isFigure():
		return "figure"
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
