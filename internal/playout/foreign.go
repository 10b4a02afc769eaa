package playout

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dungeonescape/content"
	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/scripting"
)

// Foreign is the Lua of a game that did not come with the program. The game's own scripts are tested to declare what their
// options do and what they hide. Of any others, a play-out can take neither for granted.
type Foreign struct {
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

// ForeignOf finds the foreign Lua of a game.
func ForeignOf(game *load.Loaded) Foreign {
	f := Foreign{files: map[string]bool{}, keepers: map[string]string{}}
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

// Has reports whether a script is foreign.
func (f Foreign) Has(s *scripting.Script) bool { return f.files[s.File] }

// Roller returns a foreign script that has rolled dice and is now waiting on a prompt, or nil.
func (f Foreign) Roller(runtime *scripting.Runtime, p *core.Prompt) *scripting.Script {
	rolled, _ := runtime.Holding(p)
	if i := slices.IndexFunc(rolled, f.Has); i >= 0 {
		return rolled[i]
	}
	return nil
}
