package playout

import (
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"dungeonescape/content"
	"dungeonescape/internal/load"
	"dungeonescape/scripting"
)

// foreign is the Lua of a game that did not come with the program. The game's own scripts are tested to declare what their
// options do and what they hide. Of any others, a play-out can take neither for granted.
type foreign struct {
	files map[string]bool
	// keepers has, by the name of its mod, a file that may roll dice and keep the result in game.data.
	keepers map[string]string
}

// shippedTexts holds the text of each built-in script, by which a copy of one is known too.
var shippedTexts = sync.OnceValue(func() map[string]bool {
	texts := map[string]bool{}
	_ = fs.WalkDir(content.Files(), ".", func(path string, _ fs.DirEntry, _ error) error { // embedded files cannot fail to be read
		if strings.HasSuffix(path, ".lua") {
			text, _ := fs.ReadFile(content.Files(), path)
			texts[string(text)] = true
		}
		return nil
	})
	return texts
})

var (
	// A file that requires a library may have it roll the dice.
	rollsDice = regexp.MustCompile(`[:.](roll|chance|pick\w*|shuffle|random|riddle|treasure|reveal)\b|\brequire\b`)
	keepsData = regexp.MustCompile(`\.data\b|member_data`)
)

// foreignOf finds the foreign Lua of a game.
func foreignOf(game *load.Loaded) foreign {
	f := foreign{files: map[string]bool{}, keepers: map[string]string{}}
	for _, layer := range game.Bundle.Layers {
		for _, file := range layer.Files {
			if file.Role != load.ScriptFile && file.Role != load.ModuleFile || load.IsBuiltInFile(file.Path) || shippedTexts()[file.Text] {
				continue
			}
			f.files[file.Path] = true
			if keepsData.MatchString(file.Text) && rollsDice.MatchString(file.Text) {
				f.keepers[layer.Name] = file.Path
			}
		}
	}
	return f
}

func (g *Games) isForeign(s *scripting.Script) bool { return g.foreign.files[s.File] }
