package check

import (
	"slices"
	"strings"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// proofreader finds rules that load, but can have no effect.
type proofreader struct {
	game   *load.Loaded
	faults problem.List
	// words holds the names and strings of each Lua file that has been asked for, by its path.
	words map[string][]lua51.Word
}

// value is one rule that is not a table, with the parts of its dotted key.
type value struct {
	*tomltree.Node
	key  string
	path []string
}

// slips proofreads the rules that are not built in. It does nothing unless the game has loaded soundly, since one
// mistake would then be reported twice.
func slips(game *load.Loaded, sound bool) problem.List {
	if !sound || game.Content == nil {
		return nil
	}
	p := &proofreader{game: game, words: map[string][]lua51.Word{}}
	rulefile.EachValue(game.Stack.Root, "", func(key string, n *tomltree.Node) {
		v := value{n, key, strings.Split(key, ".")}
		if load.IsBuiltInFile(n.File) || game.Stack.At("custom."+v.path[0]) != nil {
			return
		}
		p.checkTags(v)
		p.checkConditions(v)
		p.checkIsRead(v)
	})
	p.checkDeclarations()
	return append(p.faults, namesakes(game)...)
}

// checkDeclarations finds a line of a mod's params.toml that misspells the key it is meant for.
func (p *proofreader) checkDeclarations() {
	for _, param := range p.game.Params() {
		key := param.Key()
		if p.game.Bundle.ModOf(param.At.File) == "" || strings.Contains(key, "*") || p.game.Stack.At(key) != nil {
			continue
		}
		// A key that the rules leave out may be optional, unless an undeclared one is spelt nearly the same.
		if near := problem.Nearest(key, p.game.Keys(false)); near != "" && p.game.Params().For(p.game.Stack, near) == nil {
			p.report(false, param.At, "%s is declared, but the rules do not have it; did you mean %q?", key, near)
		}
	}
}

// texts returns the value's text, or those of its list.
func (v value) texts() []*tomltree.Node {
	return slices.DeleteFunc(append([]*tomltree.Node{v.Node}, v.Items...), func(n *tomltree.Node) bool { return n.Kind != tomltree.Text || n.Text == "" })
}

// isEngineKey reports whether the value is a key of an entry, and one that the engine reads.
func (p *proofreader) isEngineKey(v value) bool {
	return len(v.path) == 3 && slices.Contains(rulefile.KeysOf(v.path[0]), v.Key)
}

// report records a fault if it is certain, and otherwise a warning.
func (p *proofreader) report(certain bool, at *tomltree.Node, format string, args ...any) {
	if certain {
		p.faults.AddMild(at.File, at.Line, format, args...)
	} else {
		p.faults.Advise(at.File, at.Line, format, args...)
	}
}

// luaWords returns the names and strings of the Lua files that a test accepts.
func (p *proofreader) luaWords(accepts func(path string) bool) (all []lua51.Word) {
	for _, layer := range p.game.Bundle.Layers {
		for _, file := range layer.Files {
			if file.Role != load.ScriptFile && file.Role != load.ModuleFile || !accepts(file.Path) {
				continue
			}
			if p.words[file.Path] == nil {
				p.words[file.Path] = lua51.Words(file.Text)
			}
			all = append(all, p.words[file.Path]...)
		}
	}
	return all
}

func isCustomFile(path string) bool { return !load.IsBuiltInFile(path) }

// checkTags finds a tag that a trait or a move asks for and nothing has, and one that a weapon has by a slip of the pen.
func (p *proofreader) checkTags(v value) {
	inTrait := v.path[0] == "traits" && p.isEngineKey(v)
	inMove := len(v.path) > 3 && v.path[len(v.path)-3] == "moves"
	asks := inTrait && (v.Key == "needs" || v.Key == "weakness") || (inTrait || inMove) && v.Key == "unless"
	gives := p.isEngineKey(v) && (v.Key == "grants" || v.Key == "tags" && v.path[0] == "weapons")
	for _, n := range v.texts() {
		switch tag := strings.ToLower(n.Text); {
		case asks && !slices.Contains(p.game.Content.Tags(), tag):
			// With no tag like it, it may be meant for a weapon of another mod.
			p.report(problem.Nearest(tag, p.game.Content.Tags()) != "", n, "%s is %q, but nothing has that tag; %s", v.key, tag, problem.Hint(tag, p.game.Content.Tags()))
		case gives:
			asked := p.tagsAskedFor()
			named := slices.ContainsFunc(p.luaWords(isCustomFile), func(w lua51.Word) bool { return w.IsString && w.Text == tag })
			if near := problem.Nearest(tag, asked); near != "" && !slices.Contains(asked, tag) && !named {
				p.report(true, n, "%s has %q, but nothing asks for that tag; did you mean %q?", v.key, tag, near)
			}
		}
	}
}

func (p *proofreader) tagsAskedFor() (tags []string) {
	rulefile.EachValue(p.game.Stack.Root, "", func(_ string, n *tomltree.Node) {
		tag, isCount := strings.CutPrefix(strings.ToLower(n.Text), "tags.")
		if tag != "" && (isCount || n.Key == "needs" || n.Key == "weakness" || n.Key == "unless") {
			tags = append(tags, tag)
		}
	})
	return tags
}
