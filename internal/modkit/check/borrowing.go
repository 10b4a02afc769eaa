package check

import (
	"slices"
	"strings"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// Borrowings warns wherever a mod uses an entry from another mod that it does not require. Such a mod would fail if
// played on its own.
func Borrowings(game *load.Loaded) (warnings problem.List) {
	// owners maps each key and entry id to the mods that define it. The adventure counts as the mod "".
	owners, mentions := map[string][]string{}, game.Scripts.Mentions()
	for _, layer := range game.Bundle.Layers {
		for _, file := range layer.Files {
			if layer.Origin == load.Flags || file.Role != load.RulesFile && file.Role != load.TableFile {
				continue
			}
			tree, _ := tomltree.Parse(file.Path, file.Text)
			for _, section := range tree.Items {
				for _, entry := range section.Items {
					for _, name := range []string{section.Key + "." + entry.Key, entry.Key} {
						if entry.Kind == tomltree.Table || name != entry.Key {
							owners[name] = append(owners[name], layer.Name)
						}
					}
				}
			}
			mentions = appendMentions(mentions, layer.Name, tree, false)
		}
	}
	for _, m := range mentions {
		parts := strings.Split(m.ID, ".")
		having := owners[strings.Join(parts[:min(2, len(parts))], ".")]
		within := func(owner string) bool { return owner == "" || game.Bundle.BuildsOn(m.Mod, owner) }
		if m.Mod != "" && having != nil && !slices.ContainsFunc(having, within) && !isEnginesOwn(m.ID) {
			warnings.Advise(m.File, m.Line, "%q is from the mod %s, which %s does not require; add requires = [%[2]q] to its mod.toml", m.ID, having[0], m.Mod)
		}
	}
	return warnings
}

// isEnginesOwn reports whether key is a built-in rule, which exists whether or not any mod sets it.
func isEnginesOwn(key string) bool {
	section, name, _ := strings.Cut(key, ".")
	return slices.Contains(rulefile.KeysOf(section), name)
}

func appendMentions(all []scripting.Mention, mod string, n *tomltree.Node, holdsIDs bool) []scripting.Mention {
	const keysOfIDs = " like takes effect unless needs phase script traits actions at on before after phases "
	holdsIDs = holdsIDs || n.Kind != tomltree.Table && n.Key != "" && strings.Contains(keysOfIDs, " "+n.Key+" ")
	if holdsIDs && n.Kind == tomltree.Text {
		all = append(all, scripting.Mention{ID: strings.ToLower(n.Text), Mod: mod, File: n.File, Line: n.Line})
	}
	for _, child := range n.Items {
		all = appendMentions(all, mod, child, holdsIDs)
	}
	return all
}
