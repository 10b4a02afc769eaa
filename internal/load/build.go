package load

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load/lists"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// Loaded is content that is ready to play.
type Loaded struct {
	Bundle  *Bundle
	Content *core.Content
	Scripts *scripting.Library
	// Stack holds the merged rules as written, with the file and line of each key.
	Stack    *rulefile.Stack
	Settings rulefile.Settings
	// Changes lists the changes that mods and command-line flags made to the adventure's rules.
	Changes []LayerChange
	// Notes tell the user what the loader assumed, such as where an unmarked maze starts.
	Notes []string
	// Faults are the problems that were found in loading, if none of them was fatal.
	Faults problem.List
	// LacksScripts is true if a script's file failed to load.
	LacksScripts bool

	declared func() (rulefile.Params, problem.List)
	// rewordings holds the paths of the files that change only wording. See wording.go.
	rewordings []string
	// beyondWording says, for each other file of a mod or of the command line, where it first changes more.
	beyondWording map[string]problem.Problem
}

// LayerChange is a change to the rules, with the mod that made it, if one did.
type LayerChange struct {
	rulefile.Change
	Mod string
	// File is the path of the file that made it.
	File string
}

type builder struct {
	Loaded
	parts  rules.Parts
	faults problem.List
	// described lists the keys of the entries that have a description in the adventure's tables/ folder.
	described []string
	// likes has the lines of the monster lists that have a third column.
	likes []lists.MonsterLine
	// listReplaced is true if --monsters replaced the monster list.
	listReplaced bool
	claims       map[string]claim
	mapFile      string
	// renamed maps the old name of each monster that a layer has renamed to its new one.
	renamed map[string]string
	// recast lists the entries of [monsters] whose new names make them describe other monsters.
	recast []string
}

// Load runs Gather and then Build. The game is nil if any fault is fatal.
func Load(r Request) (*Loaded, problem.List) { return unlessFatal(Inspect(r)) }

// Inspect is like Load, but returns as much of the game as could be built despite fatal faults, so that `dungeon check`
// can look for more. A game that is not nil always has Scripts, and has Content unless the rules are inconsistent.
func Inspect(r Request) (*Loaded, problem.List) {
	bundle, faults := Gather(r)
	if bundle == nil {
		return nil, faults
	}
	game, more := build(bundle, func(file string) bool {
		return r.Installed != "" && strings.HasPrefix(file, r.installedHome()+string(filepath.Separator))
	})
	return game, append(faults, more...).Sorted()
}

// Build turns a bundle that has been loaded before into playable content. The game is nil if any fault is fatal.
func Build(bundle *Bundle) (*Loaded, problem.List) {
	return unlessFatal(build(bundle, func(string) bool { return true }))
}

// without returns the game as it is without some of its files. If that does not load, it returns the game itself.
func (g *Loaded) without(isLeftOut func(File) bool) *Loaded {
	if !g.Bundle.has(isLeftOut) {
		return g
	}
	plain, _ := Build(g.Bundle.without(isLeftOut))
	return cmp.Or(plain, g)
}

func unlessFatal(game *Loaded, faults problem.List) (*Loaded, problem.List) {
	if faults.Fatal() {
		return nil, faults
	}
	game.Faults = faults
	return game, faults
}

// build makes only a warning of a slip in a stored file, which its player cannot be asked to fix.
func build(bundle *Bundle, isStored func(file string) bool) (*Loaded, problem.List) {
	b := &builder{Loaded: Loaded{Bundle: bundle, Notes: slices.Clone(bundle.Notes)}, claims: map[string]claim{}}
	b.declared = sync.OnceValues(bundle.readParams)
	programs := b.compileScripts()
	parsed := b.readRules()
	b.pardonSlips(isStored)
	b.placePhases()
	rulesAreSound := !b.faults.Fatal()
	b.readMonsters()
	b.readRiddles()
	b.readMap()
	b.LacksScripts = !b.loadScripts(programs)
	if parsed {
		b.matchScripts(!b.LacksScripts)
		b.noticeScriptClashes()
		b.dropStaleDescriptions()
		b.checkParams()
		b.findRewordings()
		b.assemble(rulesAreSound && !b.LacksScripts)
		b.noticeOddSpaces()
		b.refuseIdleRules()
	}
	b.pardonSlips(isStored)
	return &b.Loaded, b.faults
}

func (b *builder) pardonSlips(isStored func(file string) bool) {
	for i, fault := range b.faults {
		if fault.Slip && isStored(fault.File) {
			b.faults[i].Mild, b.faults[i].Advisory = true, true
		}
	}
}

// each calls visit for every file that has one of the given roles, in layer order.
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

// assemble builds the core.Content and reports its faults. Unless trustNames is set, it leaves out unknown names and
// missing keys, which an earlier fault probably caused.
func (b *builder) assemble(trustNames bool) {
	b.Scripts.Contribute(&b.parts)
	var faults []rules.Fault
	earlier := b.faults
	b.Content, faults = core.NewContent(b.parts)
	for _, f := range faults {
		if !trustNames && (f.Known != nil || b.Stack.At(f.Keys[0]) == nil) && b.faults.Fatal() {
			continue
		}
		if b.mapFile != "" && b.parts.Drawing == nil && slices.Contains(f.Keys, "map.rows") {
			continue // the map file has been refused, so its size is not known
		}
		if f.Known != nil {
			f.Text += "; " + problem.Hint(f.Unknown, f.Known)
		}
		file, line := b.blame(f.Keys...)
		if d := b.parts.Drawing; d != nil && d.Imported && slices.Contains(f.Keys, "map.rows") {
			file, line, f.Text = b.mapFile, 0, f.Text+mazeHint(b.mapFile)
		}
		// Skip a line that already has a fault. Its value was replaced by the default, so a second message would
		// mislead.
		if line == 0 && !strings.HasPrefix(file, "--set") || !slices.ContainsFunc(earlier, func(p problem.Problem) bool { return p.File == file && p.Line == line }) {
			b.faults.Add(file, line, "%s", f.Text)
		}
	}
}
