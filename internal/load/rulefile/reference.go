package rulefile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

// A keyGroup is a set of keys that several sections take. The reference lists it once.
type keyGroup struct {
	typ        reflect.Type
	title, doc string
}

func keyGroups() []keyGroup {
	return []keyGroup{
		{reflect.TypeFor[rules.Good](), "Goods", "The keys of anything that the party can hold."},
		{reflect.TypeFor[rules.Scatter](), "Scatter", "The keys of anything that is placed on the map at random."},
		{reflect.TypeFor[rules.Perk](), "Perks", "The keys of anything that changes a fight while it is in force."},
		{reflect.TypeFor[rules.Shift](), "Shifts", "These change the terms of the combat formula. Amounts are added first, and then percentages."},
		{reflect.TypeFor[rules.Condition](), "Conditions", "These say when something applies."},
	}
}

// Reference describes every section and key, as Markdown.
func Reference() string {
	var b strings.Builder
	for _, section := range sections() {
		name, t, mark := section.name, section.tableType(), ""
		if t != nil && section.hasEntries() {
			name += ".ID"
		}
		if section.open {
			mark = "†"
		}
		fmt.Fprintf(&b, "\n## [%s]%s\n\n%s\n", name, mark, section.tag.Get("doc"))
		// The page's opening says that every entry takes enabled, so a section with no other key needs no table.
		if t != nil && t != reflect.TypeFor[rules.Entry]() {
			tabulate(&b, t)
		}
	}
	for _, group := range keyGroups() {
		fmt.Fprintf(&b, "\n## %s\n\n%s\n", group.title, group.doc)
		tabulate(&b, group.typ)
	}
	b.WriteString("\n## Moves\n\nEach is a table of its own, such as `[monsters.ID.moves.ID]`.\n")
	tabulate(&b, reflect.TypeFor[rules.Move]())
	b.WriteString("\n## Modify\n\nAn entry marked † may have `modify.NUMBER = { ... }`, which changes that number while the entry is in force." +
		" The steps go in the order below. A figure is a number, or the name of a key that holds one, such as `\"most\"`, `\"-less\"`" +
		" or `\"cooking.skill_meal\"`. [Modding fights](fights.md#a-relic) has an example.\n")
	tabulate(&b, reflect.TypeFor[rules.Adjustment]())
	b.WriteString("\n| Number | Is |\n|---|---|\n")
	for _, target := range rules.Targets() {
		fmt.Fprintf(&b, "| `%s` | %s |\n", target.Name, target.Doc)
	}
	b.WriteString("\n## Offer\n\nThe entry of an action, an item or a fight option may have `offer.ID = { ... }`," +
		" in place of its script's `when`, `label` and `odds`.\n")
	tabulate(&b, reflect.TypeFor[rules.Offering]())
	b.WriteString("\n## Counts\n\n| Count | Is |\n|---|---|\n")
	for _, count := range rules.Counts() {
		fmt.Fprintf(&b, "| `%s` | %s |\n", count.Name, count.Doc)
	}
	b.WriteString("| `gold`, `treasures` | How many are held of any thing or group. |\n| `tags.fire` | Weapons in hand with that tag. |\n" +
		"| `traits.huge` | 1 while that entry, of any section, is in force. |\n| `party.size` | Any rule that is a number, or 1 for one that is true. |\n")
	return b.String()
}

// tabulate lists the keys that are t's own, and links to the groups that hold the rest.
func tabulate(b *strings.Builder, t reflect.Type) {
	keys := slices.Clone(keysOf(t))
	drop := func(shared reflect.Type) bool {
		field, embeds := t.FieldByName(shared.Name())
		before := len(keys)
		if embeds && field.Anonymous {
			keys = slices.DeleteFunc(keys, func(k key) bool { return find(keysOf(shared), k.name) != nil })
		}
		return len(keys) < before
	}
	drop(reflect.TypeFor[rules.Entry]())
	var links []string
	for _, group := range keyGroups() {
		if drop(group.typ) {
			links = append(links, fmt.Sprintf("[%s](#%s)", group.title, strings.ToLower(group.title)))
		}
	}
	if links != nil {
		fmt.Fprintf(b, "Also takes: %s.\n", strings.Join(links, ", "))
	}
	if len(keys) > 0 {
		b.WriteString("\n| Key | Takes | Meaning |\n|---|---|---|\n")
	}
	for _, k := range keys {
		fmt.Fprintf(b, "| %s | %s | %s |\n", k.withDefault(), k.takes(), k.tag.Get("doc"))
	}
}

// withDefault is the key's name, in bold if it is required, and with its default if that is not empty.
func (k key) withDefault() string {
	switch standard := literal(k.defaultValue()); {
	case k.required:
		return "**`" + k.name + "`**"
	case slices.Contains([]string{"0", "false", `""`, "[]"}, standard):
		return "`" + k.name + "`"
	default:
		return "`" + k.name + " = " + standard + "`"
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
		return "true/false"
	case k.typ == reflect.TypeFor[rules.Chance]():
		return "percentage"
	}
	least, most := k.bounds()
	if least == 0 && most == largestNumber {
		return "number"
	} else if least < 0 {
		return formatNumber(least) + " to " + formatNumber(most)
	}
	return formatNumber(least) + "–" + formatNumber(most)
}
