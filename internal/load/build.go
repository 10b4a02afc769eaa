package load

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// Loaded is content that is ready to play.
type Loaded struct {
	Bundle  *Bundle
	Content *core.Content
	Scripts *scripting.Library
	// Stack is the rules as they were written, with the place of each key.
	Stack    *rulefile.Stack
	Settings rulefile.Settings
	// Changes are what the layers above the base did to the rules.
	Changes []LayerChange
	// Notes say what was assumed.
	Notes []string
}

// LayerChange is a change to the rules, with the mod that made it, if one did.
type LayerChange struct {
	rulefile.Change
	Mod string
}

type builder struct {
	Loaded
	parts  core.Parts
	faults problem.List
	// added are the entries of the base's tables/, which give way to namesakes.
	added []addition
	// described are the entries that the base's tables/ describe.
	described []string
	likes     []likeness
	// listReplaced is true if --monsters gave the list.
	listReplaced bool
	claims       map[string]claim
	mapFile      string
}

// Load gathers and builds. The game is nil if any fault is fatal.
func Load(r Request) (*Loaded, problem.List) { return unlessFatal(Inspect(r)) }

// Inspect is Load for a check: it returns as much of a game as could be
// built, so that more faults can be looked for. The game is nil, or has
// scripts, and has content too unless the rules are at odds with each other.
func Inspect(r Request) (*Loaded, problem.List) {
	bundle, faults := Gather(r)
	if bundle == nil {
		return nil, faults
	}
	game, more := build(bundle)
	return game, append(faults, more...).Sorted()
}

// Build checks a bundle and makes it ready. The game is nil if any fault is fatal.
func Build(bundle *Bundle) (*Loaded, problem.List) { return unlessFatal(build(bundle)) }

func unlessFatal(game *Loaded, faults problem.List) (*Loaded, problem.List) {
	if faults.Fatal() {
		return nil, faults
	}
	return game, faults
}

func build(bundle *Bundle) (*Loaded, problem.List) {
	b := &builder{Loaded: Loaded{Bundle: bundle, Notes: slices.Clone(bundle.Notes)}, claims: map[string]claim{}}
	programs := b.compileScripts()
	parsed := b.readRules()
	b.placePhases()
	rulesAreSound := !b.faults.Fatal()
	b.readMonsters()
	b.readRiddles()
	b.readMap()
	if scriptsLoaded := b.loadScripts(programs); parsed {
		b.matchScripts(scriptsLoaded)
		b.noticeScriptClashes()
		b.dropStaleDescriptions()
		b.assemble(rulesAreSound && scriptsLoaded)
		b.noticeOddSpaces()
	}
	return &b.Loaded, b.faults
}

// each visits the files of some roles, in the order of their layers.
func (b *Bundle) each(visit func(layer *Layer, file File), roles ...Role) {
	for i := range b.Layers {
		for _, file := range b.Layers[i].Files {
			if slices.Contains(roles, file.Role) {
				visit(&b.Layers[i], file)
			}
		}
	}
}

func (b *builder) blame(keys ...string) (file string, line int) {
	if n := b.Stack.Blame(keys...); n != nil {
		return n.File, n.Line
	}
	if n := b.Stack.At("adventure"); n != nil {
		return n.File, 0
	}
	return "rules.toml", 0
}

// assemble keeps quiet about unknown names when an earlier fault could explain them.
func (b *builder) assemble(trustNames bool) {
	b.Scripts.Contribute(&b.parts)
	var faults []core.Fault
	earlier := b.faults
	b.Content, faults = core.NewContent(b.parts)
	for _, f := range faults {
		if !trustNames && (f.Known != nil || b.Stack.At(f.Keys[0]) == nil) && b.faults.Fatal() {
			continue
		}
		if f.Known != nil {
			f.Text += "; " + problem.Hint(f.Unknown, f.Known)
		}
		file, line := b.blame(f.Keys...)
		if d := b.parts.Drawing; d != nil && d.Imported && slices.Contains(f.Keys, "map.rows") {
			file, line, f.Text = b.mapFile, 0, f.Text+mazeHint(b.mapFile)
		}
		// A value that was refused has been read as its default, which explains nothing.
		if line == 0 && !strings.HasPrefix(file, "--set") || !slices.ContainsFunc(earlier, func(p problem.Problem) bool { return p.File == file && p.Line == line }) {
			b.faults.Add(file, line, "%s", f.Text)
		}
	}
}
