package load

import (
	"slices"
	"strings"
	"sync"

	"dungeonescape/internal/look"
	"dungeonescape/internal/problem"
)

const lookName = "look.toml"

// lookFolder is a user's folder that may have a look. One for another edition than is played may name entries that this one lacks.
type lookFolder struct {
	folder
	isOtherEdition bool
}

// Look reads the game's look: the default game's, its adventure's, and then those of the folders that it was gathered from.
// Stored content comes from no folder, so it has only the built-in look.
func (g *Loaded) Look() (*look.Look, problem.List) {
	return lookOf(g.Content.Rules().Adventure.ID, g.Bundle.looks, g.pictured)
}

// BuiltInLook is the look of a built-in adventure, which need not be loaded for it.
func BuiltInLook(adventure string) *look.Look {
	merged, _ := lookOf(adventure, nil, nil) // the project's tests check these
	return merged
}

// defaultLook is parsed once, since every look starts from it.
var defaultLook = sync.OnceValue(func() look.Layer {
	return look.Layer{Tree: builtIn().join(lookName).peek(), BuiltIn: true}
})

func lookOf(adventure string, own []lookFolder, ids func(section string) []string) (*look.Look, problem.List) {
	layers := []look.Layer{defaultLook()}
	if path, found := builtIn().find("adventures", adventure, lookName); found {
		layers = append(layers, look.Layer{Tree: path.peek(), BuiltIn: true})
	}
	var faults problem.List
	for _, dir := range own {
		if path, found := dir.find(lookName); found {
			layer := look.Layer{Tree: path.parse(&faults), File: dir.picture}
			if !dir.isOtherEdition {
				layer.IDs = ids
			}
			layers = append(layers, layer)
		}
	}
	merged, more := look.Merge(layers)
	return merged, append(faults, more...)
}

// picture reads a file in the pictures folder. It finds only what that folder lists, so a name cannot lead out of it.
func (f folder) picture(name string, limit int) ([]byte, error) {
	path, found := f.find(append([]string{"pictures"}, strings.Split(name, "/")...)...)
	if !found {
		return nil, problem.At(path.shown, 0, "is missing; put it in a folder called pictures, beside look.toml")
	}
	if info, err := path.stat(); err == nil && info.Size() > int64(limit) {
		return nil, problem.At(path.shown, 0, "is over the limit of %d KiB; scale it down", limit>>10)
	}
	return path.bytes(limit)
}

// pictured lists the ids of a section that a look can give pictures to. A monster without an entry goes by its name.
func (g *Loaded) pictured(section string) []string {
	ids := g.Stack.Root.At(section).Keys()
	if section == "monsters" {
		for _, m := range g.Content.Parts().Monsters {
			ids = append(ids, look.MonsterID(g.Content.Parts().Species, m))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
