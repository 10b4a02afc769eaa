package classroom

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/internal/load/archive"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// Limits on a zip that is itself handed in, or lies in a folder. One that is named to grade is read file by file.
const (
	mostFiles  = 20_000
	mostNested = 3
	nestedMiB  = 256
)

// handIn is a file, with the way to it through folders and zips.
type handIn struct {
	path []string
	read func() ([]byte, error)
}

func splitPath(path string) []string {
	return strings.FieldsFunc(strings.ToValidUTF8(path, "_"), func(r rune) bool { return r == '/' || r == '\\' })
}

// pile lists what was handed in, without reading it yet.
type pile struct {
	files []handIn
	zips  []io.Closer
	// own are files to pass over.
	own []string
}

func (p *pile) close() {
	for _, z := range p.zips {
		z.Close()
	}
}

func (p *pile) add(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return problem.At(path, 0, "%s; give zips, folders or saves", store.Reason(err))
	case p.isOwn(path):
	case info.IsDir():
		p.addFolder(path)
	default:
		p.addFile(path)
	}
	if len(p.files) > mostFiles {
		return problem.At(path, 0, "holds more than the limit of %d files; give only the folder of the hand-ins", mostFiles)
	}
	return nil
}

func (p *pile) isOwn(path string) bool {
	return slices.ContainsFunc(p.own, func(own string) bool { return store.SameFile(own, path) })
}

func (p *pile) addFolder(dir string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case len(p.files) > mostFiles:
			return fs.SkipAll
		case archive.IsLitter(name) && entry.IsDir():
			return fs.SkipDir
		case p.isOwn(filepath.Join(dir, name)):
		case !archive.IsLitter(name) && (err != nil || !entry.IsDir()):
			p.addOnDisk(filepath.Join(dir, name)) // whose reading says what is wrong
		}
		return nil
	})
}

func (p *pile) addOnDisk(path string) {
	p.files = append(p.files, handIn{splitPath(filepath.Clean(path)), func() ([]byte, error) { return textfile.Read(path, save.MaxSize) }})
}

// addFile never unpacks a zip to disk, so its names can do no harm.
func (p *pile) addFile(path string) {
	info, _ := os.Stat(path)
	var z *zip.ReadCloser
	if info.Mode().IsRegular() && isZipName(path) {
		z, _ = zip.OpenReader(path)
	}
	if z == nil {
		p.addOnDisk(path)
		return
	}
	p.zips = append(p.zips, z)
	p.files = append(p.files, inZip(splitPath(filepath.Clean(path)), z.File)...)
}

// isZipName leaves out the documents that are zips inside.
func isZipName(name string) bool {
	return !slices.Contains([]string{".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".pages"}, strings.ToLower(filepath.Ext(name)))
}

func inZip(path []string, entries []*zip.File) (files []handIn) {
	for _, f := range entries {
		inner := splitPath(f.Name)
		if len(inner) > 0 && !strings.HasSuffix(f.Name, "/") && !strings.HasSuffix(f.Name, `\`) && !archive.IsLitter(strings.Join(inner, "/")) {
			files = append(files, handIn{slices.Concat(path, inner), func() ([]byte, error) { return readZipped(f) }})
		}
	}
	return files
}

func readZipped(f *zip.File) ([]byte, error) {
	if f.UncompressedSize64 > save.MaxSize {
		return nil, textfile.TooLarge("", save.MaxSize)
	}
	var data []byte
	r, err := f.Open()
	if err == nil {
		defer r.Close()
		data, err = io.ReadAll(r)
	}
	if err != nil {
		return nil, errors.New("it cannot be unzipped; the zip is damaged, or has a password")
	}
	return data, nil
}

// open calls found for a file, or for each one in it if it is a zip. Room is the bytes that may still be unzipped.
func (h handIn) open(depth int, room *int, found func(path []string, data []byte, err error)) {
	data, err := h.read()
	*room -= len(data)
	if err != nil || !archive.Is(data) || !isZipName(h.path[len(h.path)-1]) {
		found(h.path, data, err)
		return
	}
	z, err := archive.Open("", data, archive.Limits{Files: mostFiles, MiB: max(0, *room>>20)})
	switch {
	case err != nil:
		found(h.path, nil, fmt.Errorf("it %v", err))
	case depth == mostNested:
		found(h.path, nil, fmt.Errorf("it is inside %d other zips", mostNested))
	case len(z.File) == 0:
		found(h.path, nil, errors.New("it is an empty zip"))
	default:
		for _, inner := range inZip(h.path, z.File) {
			inner.open(depth+1, room, found)
		}
	}
}

// whatItIs names a file that is no save.
func whatItIs(data []byte) string {
	start := string(data[:min(len(data), 4096)])
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return "an empty file"
	case textfile.Foreign(data) != "":
		return textfile.Foreign(data)
	case strings.Contains(start, "[marks]") && strings.Contains(start, "[game]"):
		return "the assignment itself"
	case strings.Contains(start, "\nScore: "):
		return "the results of a game (results.txt)"
	}
	if _, err := textfile.Decode("", data); err != nil {
		return "a file of some other kind"
	}
	return "plain text"
}
