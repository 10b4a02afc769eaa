package check

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

var condition = regexp.MustCompile(`\{(?:if|unless) ([^:{}]*):`)

// checkConditions finds an {if ...:} or an {unless ...:} in a message, a description or the help, whose test is always false.
func (p *proofreader) checkConditions(v value) {
	var given []string
	var entry *rules.Value
	switch {
	case v.path[0] == "messages":
		given = load.PlaceholdersOf(v.Key)
	case v.key == "adventure.intro" || v.key == "adventure.help":
		given = []string{"name"}
	case v.Key == "description" && len(v.path) > 1:
		entry = p.game.Content.Rules().Tree.Find(strings.TrimSuffix(v.key, ".description"))
		if v.path[0] == "traits" {
			given = []string{"rating"}
		}
	default:
		return
	}
	for _, n := range v.texts() {
		for _, m := range condition.FindAllStringSubmatch(n.Text, -1) {
			p.checkCondition(n, v.key+" has "+m[0]+"...}", m[1], given, entry)
		}
	}
}

// checkCondition checks one test. Given lists the placeholders that it may use, and entry is the one that it describes, or nil.
func (p *proofreader) checkCondition(at *tomltree.Node, where, test string, given []string, entry *rules.Value) {
	key, wanted, compares := strings.Cut(test, "=")
	rule := cmp.Or(entry.Find(key), p.game.Scripts.Entry(key))
	number, notNumber := strconv.ParseFloat(wanted, 64)
	isNumeric := slices.Contains(given, key) && (key == "count" || key == "total") || rule != nil && rule.Kind == rules.NumberValue
	switch {
	case strings.ContainsAny(key, " <>!~") || strings.HasPrefix(wanted, "=") || strings.Contains(wanted, " "):
		p.report(true, at, "%s, which is not a test; write KEY or KEY=VALUE, with no spaces", where)
	case compares && isNumeric && (notNumber != nil || strconv.FormatFloat(number, 'f', -1, 64) != wanted):
		p.report(true, at, "%s, but %s is never %q; compare it with a plain number, as in %[2]s=2", where, key, wanted)
	case compares && rule != nil && rule.Kind == rules.BoolValue && wanted != "true" && wanted != "false":
		p.report(true, at, "%s, but %s is never %q; compare it with true or false", where, key, wanted)
	case compares && rule != nil && rule.Kind == rules.TableValue && !slices.Contains(given, key):
		p.report(true, at, "%s, but %s is a table or a list, which equals nothing; remove =%s", where, key, wanted)
	case rule != nil || key == "in_handout" || key == "on_page" || slices.Contains(given, key):
	default:
		p.checkAbsentKey(at, where, key, given, entry)
	}
}

// checkAbsentKey checks a test of something that these rules lack. That is sound if other rules could have it.
func (p *proofreader) checkAbsentKey(at *tomltree.Node, where, key string, given []string, entry *rules.Value) {
	section, rest, dotted := strings.Cut(key, ".")
	keys := rulefile.KeysOf(section)
	if keys != nil && (!dotted || !rulefile.HasEntries(section) && slices.Contains(keys, rest)) {
		return
	}
	known := slices.Concat(given, p.game.Keys(false), scripting.KeysOf(&p.game.Content.Rules().Tree), scripting.KeysOf(entry))
	for _, id := range scripting.KeysOf(p.game.Scripts.Entry(section)) {
		known = append(known, section+"."+id)
	}
	near, fix := problem.Nearest(key, known), "use a rule's key, which dungeon rules lists"
	switch {
	case near != "":
		fix = `did you mean "` + near + `"?`
	case len(given) > 0 && !dotted:
		fix = "use a rule's key, or one of: " + strings.Join(given, ", ")
	}
	// An entry that is not here may belong to another mod, or to another edition.
	if near != "" || !rulefile.HasEntries(section) {
		p.report(!rulefile.HasEntries(section), at, "%s, but there is no %s here, so that never holds; %s", where, key, fix)
	}
}
