// Package load gathers a game's content from its layers, and builds it.
//
// Gather is the only step that reads files. It gives a Bundle, which a save
// carries whole, so Build gives the same content on any machine, later.
package load

import (
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Version is the game's, which mods can ask for.
const Version = "1.1.0"

// DefaultAdventure is played when none is named.
const DefaultAdventure = "escape"

// Request names content as the command line does.
type Request struct {
	Adventure string   `json:"adventure,omitempty"`
	Content   string   `json:"content,omitempty"`
	Mods      []string `json:"mods,omitempty"`
	Rules     []string `json:"rules,omitempty"`
	Sets      []string `json:"sets,omitempty"`
	Monsters  string   `json:"monsters,omitempty"`
	Riddles   string   `json:"riddles,omitempty"`
	Map       string   `json:"map,omitempty"`
	// Level is how many of the adventure's levels/ are applied, before the rule files.
	Level int `json:"level,omitempty"`
	// Dir is where relative paths start; the working folder if empty.
	Dir string `json:"dir,omitempty"`
	// Installed is the folder of the user's installed mods, if those are to be found.
	Installed string `json:"-"`
	// BuiltIn ignores any ./content.
	BuiltIn bool `json:"-"`
}

// Role is what a file is for.
type Role string

// The roles.
const (
	RulesFile Role = "rules"
	// TableFile is rules from a folder's tables/, which follow its rules.toml.
	TableFile    Role = "table"
	Setting      Role = "set"
	MonstersFile Role = "monsters"
	RiddlesFile  Role = "riddles"
	ScriptFile   Role = "script"
	ModuleFile   Role = "module"
	MapFile      Role = "map"
)

// File is one file, decoded.
type File struct {
	Role Role `json:"role"`
	// Path is how errors name it.
	Path string `json:"path"`
	Text string `json:"text"`
	// Module is the dotted name of a module in a subfolder of lib.
	Module string `json:"module,omitempty"`
}

// Origin is where a layer came from.
type Origin string

// The origins.
const (
	Base Origin = "base"
	Mod  Origin = "mod"
	// Flags are files and settings named on the command line. Their lists
	// replace earlier ones.
	Flags Origin = "flags"
)

// Layer is files that came from one place.
type Layer struct {
	Origin Origin `json:"origin"`
	// Name is a mod's name, and "" for any other layer.
	Name    string `json:"name,omitempty"`
	Version string `json:"version,omitempty"`
	// Requires gives the name of each mod that it requires, by what it calls it.
	Requires map[string]string `json:"requires,omitempty"`
	Files    []File            `json:"files"`
}

// reading counts the corrections to how files are read.
const reading = 1

// Bundle is all the text that a game is played with.
type Bundle struct {
	Layers []Layer `json:"layers"`
	// Reading is 0 where release 1.0 gathered the files. Its saves must go on
	// with their lists and maps read as they were, even wrongly.
	Reading int `json:"reading,omitempty"`
	// Notes say what was assumed in gathering it.
	Notes []string `json:"-"`
	// Levels is how many the adventure has.
	Levels int `json:"-"`
	// Bots are the files of bots/, the latest layer's last. They are no part of a game.
	Bots []File `json:"-"`
}

// Mods names those in force, each with its version.
func (b *Bundle) Mods() (names []string) {
	for _, layer := range b.Layers {
		if layer.Origin == Mod {
			names = append(names, textfile.Line(layer.Name+" "+layer.Version))
		}
	}
	return names
}

// BuildsOn reports whether one mod requires another, by way of any others.
func (b *Bundle) BuildsOn(mod, other string) bool {
	needed := map[string]bool{mod: true}
	// A mod comes after all that it requires.
	for _, layer := range slices.Backward(b.Layers) {
		for _, name := range layer.Requires {
			needed[name] = needed[name] || needed[layer.Name]
		}
	}
	return needed[other]
}

// Bot returns the shipped bot of that name, or nil.
func (b *Bundle) Bot(name string) *File {
	for i, file := range slices.Backward(b.Bots) {
		if stem(file.Path) == strings.ToLower(name) {
			return &b.Bots[i]
		}
	}
	return nil
}

// BotNames lists the shipped bots.
func (b *Bundle) BotNames() []string {
	return problem.Names(b.Bots, func(file File) string { return stem(file.Path) })
}

// With returns the bundle with one more --set on top.
func (b *Bundle) With(setting string) *Bundle {
	layer := Layer{Origin: Flags, Files: []File{{Role: Setting, Path: "--set " + setting, Text: setting}}}
	return &Bundle{Layers: append(slices.Clip(b.Layers), layer), Reading: b.Reading}
}
