package workshop

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"dungeonescape/content"
	"dungeonescape/examples"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/look"
	"dungeonescape/internal/modkit/pack"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/textfile"
	"dungeonescape/scripting"
)

// Starter is the files that a project can start from.
type Starter struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Files       []File `json:"files"`
}

// Supplies is what the workshop offers before any project is open.
type Supplies struct {
	// Scaffolds are those of dungeon new: a mod and an adventure.
	Scaffolds [2]Starter `json:"scaffolds"`
	Examples  []Starter  `json:"examples"`
	// Relic has the files of a first relic.
	Relic []File `json:"relic"`
	// Game has the built-in files, and Presets the default game's presets.
	Game    []File   `json:"game"`
	Presets []string `json:"presets"`
	// Pictures names the built-in ones.
	Pictures []string `json:"pictures"`
	// Schema is the rules' JSON Schema, and Methods are those of Lua's game and t.
	Schema  string             `json:"schema"`
	Methods []scripting.Method `json:"methods"`
}

// Stock returns the supplies.
func Stock(struct{}) (Supplies, error) {
	s := Supplies{Game: filesIn(content.Files()), Presets: load.Presets(""), Pictures: look.Names(), Schema: string(rulefile.Schema()), Methods: scripting.Methods()}
	s.Relic = filesIn(scaffold.Template("relic"))
	for i, name := range []string{"mod", "adventure"} {
		s.Scaffolds[i] = startOf("my-"+name, scaffold.Template(name))
	}
	manifests, _ := fs.Glob(examples.Files, "*/mod.toml")
	for _, manifest := range manifests {
		files, _ := fs.Sub(examples.Files, path.Dir(manifest))
		s.Examples = append(s.Examples, startOf(path.Dir(manifest), files))
	}
	return s, nil
}

func startOf(name string, files fs.FS) Starter {
	manifest, _ := fs.ReadFile(files, "mod.toml")
	tree, _ := tomltree.Parse("", string(manifest))
	return Starter{name, tree.At("description").Text, filesIn(files)}
}

// filesIn reads files that are built in, which cannot fail.
func filesIn(files fs.FS) []File {
	entries, _ := pack.Entries(files, "")
	return filesOf(entries...)
}

// filesOf leaves a file that is not in UTF-8 as it is, for the check to say so.
func filesOf(entries ...pack.Entry) []File {
	files := make([]File, len(entries))
	for i, e := range entries {
		text, err := textfile.Decode(e.Name, e.Data)
		files[i] = File{Path: e.Name, Text: text}
		if err != nil {
			files[i].Data = e.Data
		}
	}
	return files
}

// Import reads a folder or a zip as a mod, within the limits of dungeon mods pack, or else reads one file.
func Import(name string) (Starter, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() && !strings.EqualFold(path.Ext(name), ".zip") {
		data, err := textfile.Read(name, textfile.MaxList)
		return Starter{Files: filesOf(pack.Entry{Name: path.Base(name), Data: data})}, err
	}
	mod, faults := load.OpenAsItIs(load.Request{}, name)
	if mod == nil {
		return Starter{}, faults
	}
	entries, err := pack.Entries(mod.Files(), mod.Path())
	return Starter{Name: cmp.Or(load.Slug(mod.Name), "my-mod"), Files: filesOf(entries...)}, err
}

// Excerpt is a part of one of the game's files that a mod can have a copy of, and the mod's file for it.
type Excerpt struct {
	Name string `json:"name"`
	Line int    `json:"line"`
	Into File   `json:"into"`
}

var ownModule = regexp.MustCompile(`require\("(\w+)"\)`)

// Excerpts divides one of the game's files: TOML by its headings, and a list by its lines. A script stays whole.
func Excerpts(f File) (all []Excerpt, _ error) {
	name, lines := path.Base(f.Path), strings.SplitAfter(f.Text, "\n")
	if path.Ext(name) == ".lua" {
		adventure := load.DefaultAdventure
		if rest, isOther := strings.CutPrefix(f.Path, "adventures/"); isOther {
			adventure, _, _ = strings.Cut(rest, "/")
		}
		return []Excerpt{{name, 1, File{Path: path.Base(path.Dir(f.Path)) + "/" + name, Text: ownModule.ReplaceAllString(f.Text, `require("`+adventure+`:$1")`)}}}, nil
	}
	if name != "look.toml" && name != "params.toml" && path.Ext(name) == ".toml" {
		name = "rules.toml"
	}
	for i, line := range lines {
		heading, isHeading := strings.CutPrefix(strings.TrimSpace(tomltree.WithoutComments(line)), "[")
		switch last := len(all) - 1; {
		case name == "monsters.txt" || name == "riddles.txt":
			if strings.TrimSpace(line) != "" && line[0] != '#' {
				all = append(all, Excerpt{textfile.Excerpt(line), i + 1, File{Path: name, Text: line}})
			}
		case path.Ext(name) != ".toml":
		case isHeading && line[0] == '[' && (last < 0 || !strings.HasPrefix(heading, all[last].Name+".") || !strings.Contains(all[last].Name, ".")):
			all = append(all, Excerpt{strings.TrimSuffix(heading, "]"), i + 1, File{Path: name, Text: line}})
		case last >= 0 && !strings.HasPrefix(line, "#"): // a comment of its own is about what follows
			all[last].Into.Text += line
		}
	}
	return all, nil
}
