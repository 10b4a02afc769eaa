// Package scaffold writes starter files for modders and instructors: a mod, an adventure, a rule file, a bot, or a copy of
// the built-in content. It never overwrites anything.
package scaffold

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/content"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/scripting"
)

//go:embed templates
var templates embed.FS

// Files maps the path of each file to write to its text.
type Files map[string]string

const luarc = `{
  "runtime.version": "Lua 5.1",
  "runtime.path": ["lib/?.lua", "lib/?/init.lua"],
  "runtime.builtin": {
    "coroutine": "disable", "debug": "disable", "io": "disable", "os": "disable", "package": "disable"
  },
  "workspace.library": [".editor"]
}
`

const schemaFile = ".editor/rules.schema.json"

// read returns every file under root, except Go source files.
func read(from fs.FS, root string) Files {
	files := Files{}
	// Embedded files cannot fail to be read.
	_ = fs.WalkDir(from, root, func(path string, entry fs.DirEntry, _ error) error {
		if data, _ := fs.ReadFile(from, path); !entry.IsDir() && !strings.HasSuffix(path, ".go") {
			files[strings.TrimPrefix(path, root+"/")] = string(data)
		}
		return nil
	})
	return files
}

func schema() string { return string(rulefile.Schema(load.CustomSections()...)) }

// withSchema adds the first line that tells TOML editors where to find the schema.
func withSchema(path, text string) string {
	return "#:schema ./" + strings.Repeat("../", strings.Count(path, "/")) + schemaFile + "\n" + text
}

func (f Files) withEditorSupport() Files {
	for path, text := range f {
		if strings.HasSuffix(path, ".toml") && !slices.Contains([]string{"mod.toml", "params.toml", "look.toml"}, filepath.Base(path)) {
			f[path] = withSchema(path, text)
		}
	}
	f[".luarc.json"], f[".editor/dungeon.lua"], f[schemaFile] = luarc, scripting.Annotations(), schema()
	return f
}

func (f Files) under(dir string) Files {
	placed := Files{}
	for path, text := range f {
		placed[filepath.Join(dir, filepath.FromSlash(path))] = text
	}
	return placed
}

// idFor derives a valid id from a folder's name, or returns otherwise if it can't.
func idFor(dir, otherwise string) string {
	absolute, _ := filepath.Abs(dir)
	words := strings.FieldsFunc(strings.ToLower(filepath.Base(absolute)), func(r rune) bool { return !rules.ValidID("a" + string(r)) })
	if id := strings.Join(words, "-"); rules.ValidID(id) {
		return id
	}
	return otherwise
}

func folder(template, dir string) Files {
	files := read(templates, "templates/"+template)
	for path, text := range files {
		files[path] = strings.ReplaceAll(text, "my-"+template, idFor(dir, "my-"+template))
	}
	return files.withEditorSupport().under(dir)
}

// Mod returns the files of a small working mod with a test.
func Mod(dir string) Files { return folder("mod", dir) }

// Adventure returns the files of a tiny adventure that can be won.
func Adventure(dir string) Files { return folder("adventure", dir) }

// Rules returns a starter rule file for an instructor, and the schema too unless the folder already has it.
func Rules(path string) Files {
	files := Files{path: withSchema("", read(templates, "templates")["rules.toml"])}
	if beside := (Files{schemaFile: schema()}).under(filepath.Dir(path)); beside.Check() == nil {
		maps.Copy(files, beside)
	}
	return files
}

// Export returns a copy of the built-in content.
func Export(dir string) Files { return read(content.Files(), ".").withEditorSupport().under(dir) }

// Check returns an error if any of the files already exists.
func (f Files) Check() error {
	var faults problem.List
	for _, path := range slices.Sorted(maps.Keys(f)) {
		if _, err := os.Lstat(path); err == nil && len(faults) < 5 {
			faults.Add(path, 0, "already exists, so nothing was written; choose another path, or move it away")
		}
	}
	if faults != nil {
		return faults
	}
	return nil
}

// Write creates the files. If any of them already exists or cannot be written, it leaves none.
func (f Files) Write() error {
	if err := f.Check(); err != nil {
		return err
	}
	paths := slices.Sorted(maps.Keys(f))
	for i, path := range paths {
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), store.Replace(path, []byte(f[path]))); err != nil {
			for _, written := range paths[:i] {
				_ = os.Remove(written) // or it would block the next try
			}
			return problem.At(path, 0, "cannot be written: %s; choose another path", store.Reason(err))
		}
	}
	return nil
}

// Template returns the files that a "mod", an "adventure" or a "relic" starts from, without those for editors.
func Template(kind string) fs.FS {
	files, _ := fs.Sub(templates, path.Join("templates", kind)) // which fails only for a malformed path
	return files
}
