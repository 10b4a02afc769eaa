package rulefile

import (
	"slices"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

const monstersSection = "monsters"

// inherit fills in the missing keys of each [monsters] entry from the entry that its like key names.
func (d *decoder) inherit(root *tomltree.Node) {
	i := slices.IndexFunc(root.Items, func(n *tomltree.Node) bool { return n.Key == monstersSection && n.Kind == tomltree.Table })
	if i < 0 {
		return
	}
	written, whole := root.Items[i], *root.Items[i]
	whole.Items = slices.Clone(written.Items)
	for j, entry := range written.Items {
		if entry.Child("like") != nil {
			whole.Items[j] = d.withAncestors(entry, written, root.Child("fights") != nil)
		}
	}
	root.Items[i] = &whole
}

func (d *decoder) withAncestors(entry, section *tomltree.Node, hasFights bool) *tomltree.Node {
	whole, chain := *entry, []string{entry.Key}
	whole.Items = slices.Clone(entry.Items)
	for like := entry.Child("like"); like != nil && like.Kind == tomltree.Text; {
		id := strings.ToLower(like.Text)
		parent := section.Child(id)
		switch {
		case parent == nil && !hasFights:
			d.faults.Advise(like.File, like.Line, "these rules have no monsters.%s, so monsters.%s is not like it", id, entry.Key)
			return &whole
		case parent == nil:
			d.fault(like, "there is no monsters.%.40s to be like; %s", id, problem.Hint(id, section.Keys()))
			return &whole
		case slices.Contains(chain, id):
			d.fault(like, "the monsters go round in a circle: %s is like %s; remove one like", strings.Join(chain, " is like "), id)
			return &whole
		}
		for _, n := range parent.Items {
			if whole.Child(n.Key) == nil && !slices.Contains([]string{"name", "rating", "phase", "enabled"}, n.Key) {
				whole.Items = append(whole.Items, n)
			}
		}
		chain, like = append(chain, id), parent.Child("like")
	}
	if i := slices.IndexFunc(whole.Items, func(n *tomltree.Node) bool { return n.Key == "moves" && n.Kind == tomltree.Table }); i >= 0 {
		whole.Items[i] = inheritedMoves(section, chain)
	}
	return &whole
}

// inheritedMoves merges the moves of a monster and its ancestors by id, and key by key. The nearest of them wins.
// A move that one of them gives nothing but weight = 0 is left out.
func inheritedMoves(section *tomltree.Node, chain []string) *tomltree.Node {
	var merged *tomltree.Node
	var unwanted []string
	for _, id := range chain {
		moves := section.Child(id).Child("moves")
		if moves == nil {
			continue
		}
		if merged == nil {
			merged = own(moves)
		}
		for _, move := range moves.Items {
			nearer := merged.Child(move.Key)
			if nearer == nil {
				merged.Items = append(merged.Items, own(move))
				continue
			}
			if len(nearer.Items) == 1 && nearer.Literal() == "{ weight = 0 }" && move.Child("text") != nil {
				unwanted = append(unwanted, move.Key)
			}
			for _, n := range move.Items {
				if nearer.Child(n.Key) == nil {
					nearer.Items = append(nearer.Items, n)
				}
			}
		}
	}
	merged.Items = slices.DeleteFunc(merged.Items, func(move *tomltree.Node) bool { return slices.Contains(unwanted, move.Key) })
	return merged
}
