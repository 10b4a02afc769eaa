package classroom

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"dungeonescape/internal/load/archive"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// The limits on a zip that lies in a folder or in another zip. A zip that is named on the command line is read file by file, so only mostFiles applies to it.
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

// splitPath also decodes the names that are not UTF-8, which in a zip are code page 437.
func splitPath(path string) []string {
	parts := strings.FieldsFunc(strings.ReplaceAll(path, `\`, "/"), func(r rune) bool { return r == '/' })
	for i, part := range parts {
		if !utf8.ValidString(part) {
			parts[i], _ = charmap.CodePage437.NewDecoder().String(part) // every byte is a character there
		}
	}
	return parts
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
			p.addOnDisk(filepath.Join(dir, name)) // if the entry is unreadable, reading it gives the reason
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
	if z != nil {
		p.zips = append(p.zips, z)
		if files := inZip(splitPath(filepath.Clean(path)), z.File); files != nil {
			p.files = append(p.files, files...)
			return
		}
	}
	p.addOnDisk(path) // if it is a zip that is empty or damaged, opening it says so
}

// isZipName is false for documents such as .docx, which are zips inside but are not to be opened.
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
	const encrypted = 1
	switch {
	case err != nil && f.Flags&encrypted != 0:
		return nil, errors.New("it is in a zip that has a password; ask for one without")
	case errors.Is(err, zip.ErrAlgorithm):
		method := map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}[f.Method]
		return nil, fmt.Errorf("it is zipped with a compression that cannot be read here (%s); unzip it with another program, and grade that", cmp.Or(method, fmt.Sprint("method ", f.Method)))
	case err != nil:
		return nil, errors.New("it cannot be unzipped, since the zip is damaged; ask for it again")
	}
	return data, nil
}

// open calls found for a file, or for each one in it if it is a zip. Room is the bytes that may still be unzipped.
func (h handIn) open(depth int, room *int, found func(path []string, data []byte, err error)) {
	data, err := h.read()
	*room -= len(data)
	if err == nil && !archive.Is(data) {
		err = otherArchive(data)
	}
	if err != nil || !archive.Is(data) || !isZipName(h.path[len(h.path)-1]) {
		found(h.path, data, err)
		return
	}
	files, err := h.unzip(data, *room)
	if err == nil && depth == mostNested {
		err = fmt.Errorf("it is inside %d other zips", mostNested)
	}
	if err != nil {
		found(h.path, nil, err)
		return
	}
	for _, inner := range files {
		inner.open(depth+1, room, found)
	}
}

// unzip lists the files of a zip, if they would fit in room bytes.
func (h handIn) unzip(data []byte, room int) ([]handIn, error) {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("it is a zip that is cut short, as when an upload is cut off; ask for it again")
	}
	for _, f := range z.File {
		room -= int(min(f.UncompressedSize64, save.MaxSize))
	}
	files := inZip(h.path, z.File)
	switch {
	case room < 0 || len(files) > mostFiles:
		return nil, fmt.Errorf("it holds more than the limit of %d files or %d MiB; unzip it, and grade the folder", mostFiles, nestedMiB)
	case files == nil:
		return nil, errors.New("it is an empty zip")
	}
	return files, nil
}

// otherArchive returns an error for a compressed file that is not a zip, and nil for anything else.
func otherArchive(data []byte) error {
	for signature, name := range map[string]string{"7z\xbc\xaf\x27\x1c": "7z", "Rar!\x1a\x07": "RAR", "\x1f\x8b": "gzip", "\xfd7zXZ\x00": "XZ", "BZh9": "bzip2", "\x28\xb5\x2f\xfd": "Zstandard"} {
		if bytes.HasPrefix(data, []byte(signature)) {
			return fmt.Errorf("it has a compression that cannot be read here (%s); unpack it with another program, and grade that", name)
		}
	}
	return nil
}

// whatItIs says what kind of file this is, given that it is not a save.
func whatItIs(data []byte) string {
	start := string(data[:min(len(data), 4096)])
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return "an empty file"
	case textfile.Foreign(data) != "":
		return textfile.Foreign(data)
	case strings.Contains(start, "[marks]") && strings.Contains(start, "[game]"):
		return "the assignment itself"
	case strings.HasPrefix(start, "<") && strings.Contains(start, "</"):
		return "a web page, such as a text entry or a link"
	case strings.Contains(start, "\nScore: "):
		return "the results of a game (results.txt)"
	}
	if _, err := textfile.Decode("", data); err != nil {
		return "a file of some other kind"
	}
	return "plain text"
}
