package report

import (
	"regexp"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/prose"
)

// mostOnFirstPage is how many differences the first page lists.
const mostOnFirstPage = 10

var (
	// unlisted fits the keys that are secret, are only wording or advice to bots, or are told with the goal.
	unlisted = regexp.MustCompile(`^(adventure|custom|hardships|messages|places)\.|\.(worth|description|text)$`)
	// misfortuneDraw fits the keys whose numbers would mislead, since not every draw strikes.
	misfortuneDraw = regexp.MustCompile(`^(turn|rooms)\.\w*misfortune_chance$|^misfortunes\.[^.]+\.weight$`)
)

// differences says how a game differs from its adventure's own. Whatever does not fit on the first page is in more.
func differences(game *load.Loaded, words prose.Writer, odds []strikes) (first, more []string) {
	lines, added := otherContent(game.Bundle), game.Additions()
	for _, c := range game.Differences() {
		entry := strings.Join(strings.SplitN(c.Key+".", ".", 3)[:2], ".")
		isNew := slices.Contains(added, entry) && entry != c.Key && game.Content.Rules().Tree.Find(entry+".enabled").String() != "false"
		line := ""
		switch {
		case c.Key == "adventure.edition":
			line = lang.Say("This is edition {edition} of the game, so go by the reference, and not by what you know of another.", "edition", game.Content.Rules().Adventure.Edition)
		case unlisted.MatchString(c.Key):
		case isNew:
			section, id, _ := strings.Cut(entry, ".")
			line = lang.Say("New among the {section}: {name}.", "section", spaced(section), "name", words.NameOf(section, id))
		case misfortuneDraw.MatchString(c.Key) && odds == nil:
			line = lang.Text("There are no misfortunes.")
		case misfortuneDraw.MatchString(c.Key):
			line = lang.Say("Misfortunes have other odds. One strikes after {chance} of actions other than moves, and the reference has the rest.", "chance", prose.Percent(odds[0].total()))
		default:
			line = ruleInWords(c.Key, words) + ": " + changeInWords(c) + "."
		}
		if line != "" && !slices.Contains(lines, "  "+line) {
			lines = append(lines, "  "+line)
		}
	}
	switch {
	case lines == nil:
		return []string{lang.Text("These are the usual rules.")}, nil
	case len(lines) <= mostOnFirstPage:
		return lines, nil
	}
	more = lines[mostOnFirstPage:]
	return append(slices.Clone(lines[:mostOnFirstPage]), lang.Say("The reference starts with {count} more.", "count", len(more))), more
}

// otherContent names the mods, and the lists and maps that replace the adventure's own.
func otherContent(bundle *load.Bundle) (lines []string) {
	if mods := bundle.Mods(); mods != nil {
		lines = append(lines, "  "+lang.Say("It is played with these mods: {mods}.", "mods", strings.Join(mods, ", ")))
	}
	replaced := map[load.Role]string{
		load.MonstersFile: lang.Text("It has its own list of monsters."), load.RiddlesFile: lang.Text("It has its own list of riddles."), load.MapFile: lang.Text("It has its own map."),
	}
	for _, layer := range bundle.Layers {
		for _, file := range layer.Files {
			if layer.Origin == load.Flags && replaced[file.Role] != "" {
				lines = append(lines, "  "+replaced[file.Role])
			}
		}
	}
	return lines
}

// spaced is a key in words, which are translated a part at a time.
func spaced(key string) string {
	return strings.Join(problem.Names(strings.Split(strings.ReplaceAll(key, "_", " "), "."), lang.Text), " ")
}

// ruleInWords turns party.gold into "Party gold", and weapons.rapier.price into "Mythril rapier, price".
func ruleInWords(key string, words prose.Writer) string {
	parts := strings.SplitN(key, ".", 3)
	switch {
	case len(parts) < 3:
		return lang.Capital(spaced(strings.TrimSuffix(key, ".enabled")))
	case parts[2] == "enabled":
		return lang.Capital(words.NameOf(parts[0], parts[1]))
	}
	return lang.Capital(words.NameOf(parts[0], parts[1])) + ", " + spaced(parts[2])
}

// changeInWords never quotes a text, since that may be the answer to a puzzle.
func changeInWords(c load.LayerChange) string {
	if c.New.Kind == tomltree.Bool && strings.HasSuffix(c.Key, ".enabled") {
		return map[bool]string{true: lang.Text("switched on"), false: lang.Text("switched off")}[c.New.Bool]
	}
	now, was := valueInWords(c.Key, c.New), valueInWords(c.Key, c.Old)
	switch {
	case now == "":
		return lang.Text("changed")
	case was == "":
		return now
	}
	return lang.Say("{now} (usually {was})", "now", now, "was", was)
}

// valueInWords is "" for anything but a number, a list of numbers, or true or false. The value may be nil.
func valueInWords(key string, n *tomltree.Node) string {
	switch {
	case n == nil:
		return ""
	case n.Kind == tomltree.Bool:
		return map[bool]string{true: lang.Text("yes"), false: lang.Text("no")}[n.Bool]
	case n.Kind == tomltree.List:
		items := problem.Names(n.Items, func(item *tomltree.Node) string { return valueInWords(key, item) })
		if slices.Contains(items, "") {
			return ""
		}
		return strings.Join(items, ", ")
	case n.Kind != tomltree.Integer && n.Kind != tomltree.Float:
		return ""
	case strings.HasSuffix(key, "chance"):
		return prose.Percent(rules.Chance(float64(n.Int) + n.Float))
	}
	return n.Literal()
}
