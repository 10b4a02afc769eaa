package load

import (
	"fmt"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// Two mods clash when both set the same key or define the same script, and neither requires the other. The later mod
// wins, as usual, so a clash is only a warning.

// claim is a key that a mod has set, or an entry that it has added.
type claim struct {
	mod  string
	node *tomltree.Node
}

func (b *builder) clash(file string, line int, mod, earlier, what, fix string) {
	b.faults = append(b.faults, problem.Problem{
		File: file, Line: line, Mild: true, Advisory: true, First: true,
		Text: fmt.Sprintf("the mods %s and %s clash: %s; %s, or if that is meant, add requires = [%[1]q] to the mod.toml of %[2]s", earlier, mod, what, fix),
	})
}

// noticeRuleClashes warns about keys in a mod's table that an earlier mod also set. It must run before the table is
// merged.
func (b *builder) noticeRuleClashes(mod string, table *tomltree.Node, path string) {
	for _, n := range table.Items {
		key := path + n.Key
		earlier, claimed := b.claims[key]
		isEntry := n.Kind == tomltree.Table && strings.Count(key, ".") == 1
		if b.Stack.EditsList(n, key) {
			b.claims[key] = claim{mod, n}
			continue
		}
		if claimed && earlier.node.Literal() != n.Literal() && !b.Bundle.BuildsOn(mod, earlier.mod) {
			what, fix := "both set "+key+", and this replaces "+placeOf(earlier.node), "remove one"
			switch {
			case isEntry:
				what, fix = "both define "+key+", and this is merged over "+placeOf(earlier.node), "give one another id"
			case key == "boss.phases":
				fix = "give each phase before or after in its [boss_phases.ID] instead"
			case n.Kind == tomltree.List:
				fix = "write " + n.Key + ".add or " + n.Key + ".remove to change the list instead"
			}
			b.clash(n.File, n.Line, mod, earlier.mod, what, fix)
			continue
		}
		if n.Kind != tomltree.Table || isEntry && b.Stack.At(key) == nil {
			b.claims[key] = claim{mod, n}
		}
		if n.Kind == tomltree.Table {
			b.noticeRuleClashes(mod, n, key+".")
		}
	}
}

func placeOf(n *tomltree.Node) string { return fmt.Sprintf("%s:%d", n.File, n.Line) }

func (b *builder) noticeScriptClashes() {
	between := func(s, earlier *scripting.Script, what, fix string) {
		if earlier != nil && earlier.Mod != "" && !b.Bundle.BuildsOn(s.Mod, earlier.Mod) {
			b.clash(s.File, s.Line, s.Mod, earlier.Mod, fmt.Sprintf("both have %s, and this replaces %s:%d", what, earlier.File, earlier.Line), fix)
		}
	}
	formulas := map[string]*scripting.Script{}
	for _, latest := range b.Scripts.Scripts() {
		for s := latest; s != nil; s = s.Replaces {
			arguments := fmt.Sprintf("%q", s.ID)
			if s.Event != "" {
				arguments = fmt.Sprintf("%q, %q", s.Event, s.ID)
			}
			if !s.Wraps() {
				between(s, s.Replaces, string(s.Kind)+"("+arguments+")", "give one another id")
			}
		}
		if latest.Kind == scripting.Formula {
			formulas[latest.Mod] = latest
		}
	}
	b.noticeSharedHandlerIDs()
	var inForce *scripting.Script
	for _, layer := range b.Bundle.Layers {
		if s := formulas[layer.Name]; s != nil && layer.Origin == Mod {
			between(s, inForce, "a formula", "play with one of them")
			inForce = s
		}
	}
}

// noticeSharedHandlerIDs warns of two mods that use one id for handlers of different events. Both run, but they get the
// same params, and enabled = false switches off both.
func (b *builder) noticeSharedHandlerIDs() {
	firstWithID := map[string]*scripting.Script{}
	for _, layer := range b.Bundle.Layers {
		for _, s := range b.Scripts.Scripts() {
			if layer.Origin != Mod || s.Mod != layer.Name || s.Event == "" || s.Owner.Section != "" || s.Replaces != nil {
				continue
			}
			if earlier := firstWithID[s.ID]; earlier == nil {
				firstWithID[s.ID] = s
			} else if !b.Bundle.BuildsOn(s.Mod, earlier.Mod) {
				what := fmt.Sprintf("both have a handler with the id %q, so this shares [handlers.%[1]s] with %s:%d", s.ID, earlier.File, earlier.Line)
				b.clash(s.File, s.Line, s.Mod, earlier.Mod, what, "give one another id")
			}
		}
	}
}
