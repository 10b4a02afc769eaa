// Package pack packs mods into zips, and installs and removes them in the user's home folder.
package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/archive"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// mark is the zip comment that Write adds. Write only overwrites a file that has it.
const mark = "Packed by dungeon mods pack"

// Entry is one file of a package.
type Entry struct {
	Name string
	Data []byte
}

// isLeftover reports whether a file is a by-product of working on a mod, such as a save or an editor's backup, and
// should not be packed.
func isLeftover(name string) bool {
	lower := strings.ToLower(name)
	return archive.IsLitter(name) || lower == "results.txt" || strings.HasSuffix(name, "~") || path.Ext(lower) == ".zip" || path.Ext(lower) == ".save"
}

// Entries reads a package's files, in order of name. Messages call their folder shown.
func Entries(files fs.FS, shown string) (all []Entry, err error) {
	room := int64(load.MostModMiB) << 20
	err = fs.WalkDir(files, ".", func(name string, d fs.DirEntry, err error) error {
		at := shown + "/" + name
		var info fs.FileInfo
		if err == nil {
			info, err = d.Info()
		}
		switch {
		case err != nil:
			return problem.At(at, 0, "cannot be read: %s", store.Reason(err))
		case d.IsDir() && archive.IsLitter(name):
			return fs.SkipDir
		case d.IsDir() || isLeftover(name):
			return nil
		case !info.Mode().IsRegular():
			return problem.At(at, 0, "is a link or a device; put the file itself there")
		case info.Size() > room || len(all) == load.MostModFiles:
			return problem.At(shown, 0, "holds more than the limit of %d files or %d MiB; leave out what is not needed", load.MostModFiles, load.MostModMiB)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return problem.At(at, 0, "cannot be read: %s", store.Reason(err))
		}
		all, room = append(all, Entry{name, data}), room-info.Size()
		return nil
	})
	return all, err
}

// slugOf returns the name of a package's folder, inside a zip or when installed.
func slugOf(p *load.Package) (string, error) {
	const longest = 100
	name := p.Name
	if p.IsAdventure {
		name = p.Adventure
	}
	if slug := load.Slug(name); slug != "" && len(slug) <= longest {
		return slug, nil
	}
	return "", problem.At(p.Path(), 0, "cannot be called %.40q; give it a name in its mod.toml, of up to %d letters and digits", name, longest)
}

// Zip packs p, and returns the name that its zip is given. The same files always give the same bytes.
func Zip(p *load.Package) (name string, data []byte, err error) {
	slug, err := slugOf(p)
	if err != nil {
		return "", nil, err
	}
	name = slug + ".zip"
	if version := strings.ReplaceAll(load.Slug(p.Version), "-", "."); version != "" {
		name = slug + "-" + version + ".zip"
	}
	all, err := Entries(p.Files(), p.Path())
	// Writing to memory cannot fail.
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for _, e := range all {
		header := &zip.FileHeader{Name: slug + "/" + e.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		file, _ := w.CreateHeader(header)
		_, _ = file.Write(e.Data)
	}
	_, _ = w.SetComment(mark), w.Close()
	return name, zipped.Bytes(), err
}

// Write packs p into a zip at out, and returns the path. If out is empty, the zip is named after the package.
func Write(p *load.Package, out string) (string, error) {
	name, data, err := Zip(p)
	if err != nil {
		return "", err
	}
	out = cmp.Or(out, name)
	if _, err := os.Lstat(out); err == nil {
		if old, _ := textfile.Read(out, 2*load.MostModMiB<<20); !bytes.HasSuffix(old, []byte(mark)) {
			return "", problem.At(out, 0, "already exists and is no packed mod, so it is not overwritten; choose another file with --out")
		}
	}
	if err := store.Replace(out, data); err != nil {
		return "", problem.At(out, 0, "cannot be written: %s; choose another file with --out", store.Reason(err))
	}
	return out, nil
}
