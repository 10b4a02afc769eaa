package load

import (
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// readRules merges and decodes the rules of every layer. It reports whether every file parsed; if not, keys may seem
// missing only because of a syntax error.
func (b *builder) readRules() (parsed bool) {
	defaults, _ := builtIn().join("messages.toml").read(RulesFile, &b.faults)
	messages, _ := defaults.Parse()
	b.Stack, parsed = rulefile.NewStack(messages), true
	baseFile, baseParsed := "rules.toml", true
	var reworded []rulefile.Change
	for _, layer := range b.Bundle.Layers {
		for _, key := range layer.Replaces {
			b.Stack.Replace(key)
		}
		for _, file := range layer.Files {
			if !file.HoldsRules() && file.Role != LanguageLists || file.Text == defaults.Text {
				continue
			}
			tree, faults := file.Parse()
			b.faults, parsed = append(b.faults, faults...), parsed && faults == nil
			reworded = append(reworded, b.merge(layer, file, tree)...)
			if layer.Origin == Base && file.Role == RulesFile {
				baseFile = file.Path
			}
		}
		if layer.Origin == Base {
			baseParsed = parsed
		}
	}
	rules, settings, faults := b.Stack.Decode(baseFile)
	b.parts.Rules, b.Settings = rules, settings
	for _, key := range b.described {
		delete(settings, key+descriptionKey)
	}
	rules.Changed = map[string]string{}
	for _, c := range b.Changes {
		if c.Old != nil {
			rules.Changed[c.Key] = problem.At(c.New.File, c.New.Line, "%s = %s", c.Key, textfile.Excerpt(c.New.Literal())).Error()
		}
	}
	if baseParsed {
		b.faults = append(b.faults, faults...)
		b.checkPlaceholders(reworded)
	}
	return parsed
}

// merge adds one file's rules to the stack, and returns what it changed.
func (b *builder) merge(layer Layer, file File, tree *tomltree.Node) []rulefile.Change {
	dropRetiredMessages(tree)
	if layer.Origin == Base && file.Role == TableFile {
		b.noteDescriptions(tree)
	}
	if layer.Origin == Mod && file.Role != LanguageLists {
		b.noticeRuleClashes(layer.Name, tree, "")
	}
	changes, faults := b.Stack.Add(tree, file.Path)
	b.faults = append(b.faults, faults...)
	if file.Role == LanguageLists {
		b.checkLanguageLists(changes)
	} else if layer.Origin != Base {
		for _, change := range changes {
			b.Changes = append(b.Changes, LayerChange{change, layer.Name, file.Path})
		}
	}
	return changes
}
