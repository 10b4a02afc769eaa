package load

import (
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// parsedFile is one file of rules, or one --set.
type parsedFile struct {
	File
	tree *tomltree.Node
}

// readRules merges and decodes the rules of every layer. It reports whether every file parsed; if not, keys may seem
// missing only because of a syntax error.
func (b *builder) readRules() (parsed bool) {
	defaults, _ := builtIn().join("messages.toml").read(RulesFile, &b.faults)
	messages, _ := tomltree.Parse(defaults.Path, defaults.Text)
	b.Stack, parsed = rulefile.NewStack(messages), true
	baseFile, baseParsed := "rules.toml", true
	var reworded []rulefile.Change
	for i := range b.Bundle.Layers {
		layer := &b.Bundle.Layers[i]
		files, faults := parseRules(layer, defaults.Text)
		b.faults, parsed = append(b.faults, faults...), parsed && faults == nil
		for _, key := range layer.Replaces {
			b.Stack.Replace(key)
		}
		for _, file := range files {
			if layer.Origin == Base && file.Role == TableFile {
				b.noteDescriptions(file.tree)
			}
			if layer.Origin == Mod && file.Role != LanguageLists {
				b.noticeRuleClashes(layer.Name, file.tree, "")
			}
			changes, faults := b.Stack.Add(file.tree, file.Path)
			b.faults, reworded = append(b.faults, faults...), append(reworded, changes...)
			if file.Role == LanguageLists {
				b.checkLanguageLists(changes)
				continue
			}
			for _, change := range changes {
				if layer.Origin != Base {
					b.Changes = append(b.Changes, LayerChange{change, layer.Name, file.Path})
				}
			}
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

// parseRules parses a layer's rule files and settings. It skips an exact copy of the built-in messages.
func parseRules(layer *Layer, messages string) (files []parsedFile, faults problem.List) {
	for _, file := range layer.Files {
		var tree *tomltree.Node
		var found problem.List
		switch {
		case file.Role == Setting:
			tree, found = tomltree.ParseSetting(file.Text)
		case (file.Role == RulesFile || file.Role == TableFile || file.Role == LanguageLists) && file.Text != messages:
			tree, found = tomltree.Parse(file.Path, file.Text)
		default:
			continue
		}
		dropRetiredMessages(tree)
		files, faults = append(files, parsedFile{file, tree}), append(faults, found...)
	}
	return files, faults
}
