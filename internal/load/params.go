package load

import (
	"slices"
	"strings"

	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

const paramsName = "params.toml"

// Params returns the declared types of the keys that scripts read, from every layer's params.toml.
func (g *Loaded) Params() rulefile.Params {
	params, _ := g.declared()
	return params
}

// readParams parses the declarations. It runs only when something asks, so that a game that changes no rule starts no slower.
func (b *Bundle) readParams() (params rulefile.Params, faults problem.List) {
	b.each(func(_ *Layer, file File) {
		tree, syntax := file.Parse()
		more, wrong := rulefile.ReadParams(tree)
		params, faults = append(params, more...), slices.Concat(faults, syntax, wrong)
	}, ParamsFile)
	return params, faults
}

// checkParams refuses each value that does not fit its declaration. The built-in values are left to the project's tests.
func (b *builder) checkParams() {
	if b.Bundle.IsAllBuiltIn() {
		return
	}
	params, faults := b.declared()
	b.faults = append(b.faults, faults...)
	earlier := b.faults
	rulefile.EachValue(b.Stack.Root, "", func(key string, n *tomltree.Node) {
		hasFault := slices.ContainsFunc(earlier, func(p problem.Problem) bool { return p.File == n.File && p.Line == n.Line && !p.Mild })
		if IsBuiltInFile(n.File) || hasFault || b.Stack.At(key) != n {
			return
		}
		if p := params.For(b.Stack, key); p != nil && b.binds(p, key) {
			p.Check(b.Stack, key, n, &b.faults)
		}
	})
}

// binds reports whether a declaration still holds for a key. It does not if its script does not run: because the entry is
// switched off, or because a mod has replaced the entry or the script.
func (b *builder) binds(p *rulefile.Param, key string) bool {
	section, rest, _ := strings.Cut(key, ".")
	id, _, _ := strings.Cut(rest, ".")
	entry, declarer := section+"."+id, b.Bundle.ModOf(p.At.File)
	if enabled := b.Stack.At(entry + ".enabled"); enabled != nil && enabled.Kind == tomltree.Bool && !enabled.Bool {
		return false
	}
	if declarer == "" && slices.Contains(b.parts.Rules.Replaced, entry) {
		return false
	}
	for _, s := range b.Scripts.Scripts() {
		for ; s.Replaces != nil; s = s.Replaces {
			if s.Mod != declarer && !s.Wraps() && s.Replaces.Mod == declarer && b.Scripts.ParamsKey(s.Replaces) == entry {
				return false
			}
		}
	}
	return true
}

// ModOf returns the name of the mod that has a file, or "".
func (b *Bundle) ModOf(path string) string {
	for _, layer := range b.Layers {
		if slices.ContainsFunc(layer.Files, func(file File) bool { return file.Path == path }) {
			return layer.Name
		}
	}
	return ""
}
