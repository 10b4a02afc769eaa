package load

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/content"
	"dungeonescape/internal/load/lists"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

const builtInRoot = "built-in"

// IsBuiltInFile reports whether path names a file embedded in the binary.
func IsBuiltInFile(path string) bool { return strings.HasPrefix(path, builtInRoot+"/") }

// folder is the path of a folder or file on disk, in the binary or in a zip. Looking up names in it ignores letter
// case.
type folder struct {
	shown string
	disk  string // "" unless it is on disk
	// files and inner locate a folder that is in the binary or in a zip.
	files fs.FS
	inner string
}

func builtIn() folder { return folder{shown: builtInRoot, files: content.Files(), inner: "."} }

func (f folder) isBuiltIn() bool { return f.files == content.Files() }

func (r Request) onDisk(name string) folder {
	f := folder{shown: filepath.Clean(name), disk: filepath.Clean(name)}
	switch {
	case filepath.IsAbs(name), filepath.VolumeName(name) != "":
	case os.IsPathSeparator(f.disk[0]): // on Windows, the root of the working folder's drive
		f.disk = filepath.VolumeName(r.Dir) + f.disk
	default:
		f.disk = filepath.Join(r.Dir, name)
	}
	return f
}

func (f folder) join(name string) folder {
	if f.disk == "" {
		return folder{shown: f.shown + "/" + name, files: f.files, inner: path.Join(f.inner, name)}
	}
	return folder{shown: filepath.Join(f.shown, name), disk: filepath.Join(f.disk, name)}
}

// names lists what is in the folder, without editors' and systems' hidden files.
func (f folder) names() (names []string, err error) {
	var entries []fs.DirEntry
	if f.disk == "" {
		entries, err = fs.ReadDir(f.files, f.inner)
	} else {
		entries, err = os.ReadDir(f.disk)
	}
	names = slices.DeleteFunc(problem.Names(entries, fs.DirEntry.Name), func(name string) bool { return name[0] == '.' || name[0] == '#' })
	slices.SortStableFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return names, err
}

// children is like names, but gives paths. A file, or a folder that cannot be read, has none.
func (f folder) children() (all []folder) {
	names, _ := f.names()
	for _, name := range names {
		all = append(all, f.join(name))
	}
	return all
}

func (f folder) name() string { return filepath.Base(f.shown) }

func (f folder) endsIn(suffix string) bool {
	return strings.HasSuffix(strings.ToLower(f.shown), suffix)
}

// find descends from the folder through the given names, and reports whether they all exist.
func (f folder) find(names ...string) (folder, bool) {
	for _, wanted := range names {
		present, _ := f.names()
		i := slices.IndexFunc(present, func(name string) bool { return strings.EqualFold(name, wanted) })
		if i < 0 {
			return f, false
		}
		f = f.join(present[i])
	}
	return f, true
}

// optional is like find, but returns a list, which is empty if there is no such file.
func (f folder) optional(names ...string) []folder {
	if file, ok := f.find(names...); ok {
		return []folder{file}
	}
	return nil
}

// withSuffix lists the files of a subfolder that end in suffix.
func (f folder) withSuffix(sub, suffix string) []folder {
	dir, ok := f.find(sub)
	if !ok {
		return nil
	}
	return slices.DeleteFunc(dir.children(), func(file folder) bool { return !file.endsIn(suffix) })
}

// mostDepth limits how deep subfolders are searched, since symbolic links can form a loop.
const mostDepth = 8

// luaFiles calls visit for each Lua file under the subfolder sub, at any depth, with the dotted name that require would
// use.
func (f folder) luaFiles(sub string, visit func(file folder, name string)) {
	var walk func(dir folder, prefix string)
	walk = func(dir folder, prefix string) {
		for _, path := range dir.children() {
			if path.endsIn(".lua") && !path.isFolder() {
				visit(path, prefix+stem(path.shown))
			} else if strings.Count(prefix, ".") < mostDepth {
				walk(path, prefix+strings.ToLower(path.name())+".")
			}
		}
	}
	if dir, ok := f.find(sub); ok {
		walk(dir, "")
	}
}

func (f folder) stat() (fs.FileInfo, error) {
	if f.disk == "" {
		return fs.Stat(f.files, f.inner)
	}
	return os.Stat(f.disk)
}

func (f folder) isFolder() bool {
	info, err := f.stat()
	return err == nil && info.IsDir()
}

func (f folder) bytes(limit int) ([]byte, error) {
	if f.disk != "" {
		return textfile.Read(f.disk, limit)
	}
	if info, err := f.stat(); err == nil && info.Size() > int64(limit) {
		return nil, textfile.TooLarge(f.shown, limit)
	}
	data, err := fs.ReadFile(f.files, f.inner)
	if err != nil {
		return nil, problem.At(f.shown, 0, "cannot be unpacked (%v); pack it again", err)
	}
	return data, nil
}

// stem returns a file's name in lower case, without its folder or extension.
func stem(file string) string {
	name := strings.ToLower(file[strings.LastIndexAny(file, `/\`)+1:])
	return strings.TrimSuffix(name, path.Ext(name))
}

func stems(files []folder) []string {
	return problem.Names(files, func(file folder) string { return stem(file.shown) })
}

// read reads and decodes f, which must be the path of a file. On failure it adds to faults and returns false.
func (f folder) read(role Role, faults *problem.List) (File, bool) {
	file, limit := File{Role: role, Path: f.shown}, textfile.MaxList
	if role == RulesFile || role == TableFile || role == ParamsFile || role == LanguageLists || role == ScriptFile || role == ModuleFile {
		limit = textfile.MaxScript
	}
	data, err := f.bytes(limit)
	if err == nil {
		file.Text, err = textfile.Decode(f.shown, data)
	}
	if role == MonstersFile || role == RiddlesFile || role == LanguageRiddles {
		file.Text = lists.Unformatted(file.Text)
	}
	if err != nil {
		p := problem.From(err)
		p.File = f.shown
		*faults = append(*faults, p)
	}
	return file, err == nil
}

// parse reads the TOML file at f, and adds to faults whatever is wrong with it.
func (f folder) parse(faults *problem.List) *tomltree.Node {
	file, _ := f.read(RulesFile, faults)
	tree, syntax := file.Parse()
	*faults = append(*faults, syntax...)
	return tree
}

// peek is like parse, but ignores errors, which are reported when the file is loaded.
func (f folder) peek() *tomltree.Node { return f.parse(new(problem.List)) }
