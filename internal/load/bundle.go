// Package load reads a game's content and builds it. Content comes in layers, each overriding the last: the adventure,
// then any mods, then files and settings from the command line.
//
// Gather is the only step that reads files. It returns a Bundle, which is stored whole in each save, so that Build can
// make the same content later on any machine.
package load

import (
	"slices"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Version is the game's version. A mod can require a range of versions in its mod.toml.
const Version = "1.3.0"

// DefaultAdventure is played when none is named.
const DefaultAdventure = "escape"

// Request says which content to load. Its fields mirror the command-line flags.
type Request struct {
	Adventure string   `json:"adventure,omitempty"`
	Content   string   `json:"content,omitempty"`
	Mods      []string `json:"mods,omitempty"`
	Rules     []string `json:"rules,omitempty"`
	Sets      []string `json:"sets,omitempty"`
	Monsters  string   `json:"monsters,omitempty"`
	Riddles   string   `json:"riddles,omitempty"`
	Map       string   `json:"map,omitempty"`
	// Level is how many files of the adventure's levels/ folder to apply. They are applied before Rules.
	Level int `json:"level,omitempty"`
	// Language is the code of the language whose riddles and lists of words the game takes, if it has any.
	Language string `json:"language,omitempty"`
	// Dir is where relative paths start; the working folder if empty.
	Dir string `json:"dir,omitempty"`
	// Installed is the folder of the user's installed mods. If it is empty, they are not searched.
	Installed string `json:"-"`
	// BuiltIn ignores any ./content.
	BuiltIn bool `json:"-"`
}

// Role is what a file is for.
type Role string

// The roles.
const (
	RulesFile Role = "rules"
	// TableFile is a rule file in a tables/ folder. It is applied after the same layer's rules.toml.
	TableFile    Role = "table"
	Setting      Role = "set"
	MonstersFile Role = "monsters"
	RiddlesFile  Role = "riddles"
	ScriptFile   Role = "script"
	ModuleFile   Role = "module"
	MapFile      Role = "map"
	// ParamsFile declares the types of the keys that scripts read. It is no part of a game's identity.
	ParamsFile Role = "params"
	// These are the files of a locale folder. See locale.go.
	CatalogueFile   Role = "catalogue"
	LanguageRiddles Role = "language_riddles"
	LanguageLists   Role = "language_lists"
)

// File is one file of content, as plain UTF-8. A list has lost any bullets that a word processor gave it.
type File struct {
	Role Role `json:"role"`
	// Path is the file's name as shown in error messages.
	Path string `json:"path"`
	Text string `json:"text"`
	// Module is the dotted name of a module in a subfolder of lib.
	Module string `json:"module,omitempty"`
}

// HoldsRules reports whether the file is a rule file or a --set.
func (f File) HoldsRules() bool {
	return f.Role == RulesFile || f.Role == TableFile || f.Role == Setting
}

// Parse reads a file of TOML, or a --set. If there are faults, the table is empty.
func (f File) Parse() (*tomltree.Node, problem.List) {
	if f.Role == Setting {
		return tomltree.ParseSetting(f.Text)
	}
	return tomltree.Parse(f.Path, f.Text)
}

func settingFiles(settings ...string) (files []File) {
	for _, setting := range settings {
		files = append(files, File{Role: Setting, Path: "--set " + setting, Text: setting})
	}
	return files
}

// Origin is where a layer came from.
type Origin string

// The origins.
const (
	Base Origin = "base"
	Mod  Origin = "mod"
	// Flags is the origin of files and settings named on the command line. A monster or riddle list given there
	// replaces the earlier lists.
	Flags Origin = "flags"
)

// Layer holds the files from one source: the adventure, one mod, or the command line.
type Layer struct {
	Origin Origin `json:"origin"`
	// Name is a mod's name, and "" for any other layer.
	Name    string `json:"name,omitempty"`
	Version string `json:"version,omitempty"`
	// Game is the range of the game's versions that a mod needs.
	Game string `json:"game,omitempty"`
	// Requires maps each required mod's name, as written in mod.toml, to that mod's real name.
	Requires map[string]string `json:"requires,omitempty"`
	// Replaces has the keys of the entries that are left out before this layer is read.
	Replaces []string `json:"replaces,omitempty"`
	Files    []File   `json:"files"`
}

// Reading is the value of Bundle.Reading for files that are read today. It goes up when the same files come to mean
// something else, and package upgrade then has to bring stored bundles up to it.
const Reading = 3

// Bundle is all the text that a game is played with.
type Bundle struct {
	Layers  []Layer `json:"layers"`
	Reading int     `json:"reading,omitempty"`
	// MonstersByName makes an entry of [monsters] describe whichever monster has its latest name, so that none is renamed.
	MonstersByName bool `json:"monsters_by_name,omitempty"`
	// GapsAreCells makes each cell of a wide gap in a map's border an opening of its own.
	GapsAreCells bool `json:"gaps_are_cells,omitempty"`
	// Notes tell the user what Gather assumed.
	Notes []string `json:"-"`
	// Bots holds the files of every layer's bots/ folder, in layer order. They don't affect the game and are not saved.
	Bots []File `json:"-"`
	// Locales holds the files of users' locale folders, in layer order. They are not saved either.
	Locales []Locale `json:"-"`

	// looks are the folders that a look is read from, if one is ever wanted. They are not saved either.
	looks []lookFolder
}

// Mods returns the name and version of each mod in the bundle.
func (b *Bundle) Mods() (names []string) {
	for _, layer := range b.Layers {
		if layer.Origin == Mod {
			names = append(names, textfile.Line(layer.Name+" "+layer.Version))
		}
	}
	return names
}

// IsAllBuiltIn reports whether every file of the bundle comes with the game.
func (b *Bundle) IsAllBuiltIn() bool {
	return !b.has(func(file File) bool { return !IsBuiltInFile(file.Path) })
}

func (b *Bundle) has(wanted func(File) bool) bool {
	return slices.ContainsFunc(b.Layers, func(layer Layer) bool { return slices.ContainsFunc(layer.Files, wanted) })
}

// BuildsOn reports whether mod requires other, directly or indirectly.
func (b *Bundle) BuildsOn(mod, other string) bool {
	needed := map[string]bool{mod: true}
	// One backward pass is enough, because a mod comes after every mod that it requires.
	for _, layer := range slices.Backward(b.Layers) {
		for _, name := range layer.Requires {
			needed[name] = needed[name] || needed[layer.Name]
		}
	}
	return needed[other]
}

// Bot returns the named bot from the last layer that has one, or nil.
func (b *Bundle) Bot(name string) *File {
	for i, file := range slices.Backward(b.Bots) {
		if stem(file.Path) == strings.ToLower(name) {
			return &b.Bots[i]
		}
	}
	return nil
}

// BotNames lists the names of the bots in the layers' bots/ folders.
func (b *Bundle) BotNames() []string {
	return problem.Names(b.Bots, func(file File) string { return stem(file.Path) })
}

// With returns the bundle with one more --set on top.
func (b *Bundle) With(setting string) *Bundle {
	return b.under(Layer{Origin: Flags, Files: settingFiles(setting)})
}

// under returns the bundle with more layers on top.
func (b Bundle) under(layers ...Layer) *Bundle {
	b.Layers, b.Notes = slices.Concat(b.Layers, layers), nil
	return &b
}

// without returns the bundle without some of its files. Every layer stays.
func (b Bundle) without(isLeftOut func(File) bool) *Bundle {
	b.Layers, b.Notes = slices.Clone(b.Layers), nil
	for i, layer := range b.Layers {
		b.Layers[i].Files = slices.DeleteFunc(slices.Clone(layer.Files), isLeftOut)
	}
	return &b
}

// Rewritten returns a copy of the bundle, in which each file has been through change.
func (b Bundle) Rewritten(change func(*Layer, *File)) *Bundle {
	b.Layers = slices.Clone(b.Layers)
	for i := range b.Layers {
		layer := &b.Layers[i]
		layer.Files = slices.Clone(layer.Files)
		for j := range layer.Files {
			change(layer, &layer.Files[j])
		}
	}
	return &b
}
