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
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"dungeonescape/internal/load/archive"
	"dungeonescape/internal/parallel"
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

// readClass judges every file under some paths. A file's path starts below the folder that has them all,
// since the folders above are the instructor's, and say nothing of who sent it.
func (m *Marking) readClass(handedIn pile, paths []string, judge func(v *verdict, data []byte)) (*class, error) {
	handedIn.own = m.Own
	defer handedIn.close()
	var folders [][]string
	for _, path := range paths {
		if err := handedIn.add(path); err != nil {
			return nil, err
		}
		folders = append(folders, absolute(filepath.Join(path, "..")))
	}
	var counting sync.Mutex
	above, verdicts := commonStart(folders), make([][]*verdict, len(handedIn.files))
	parallel.Each(len(verdicts), m.Jobs, func(i int) {
		handedIn.files[i].open(0, new(nestedMiB<<20), func(path []string, data []byte, err error) {
			v := &verdict{path: path[above:]}
			if v.name() == gradescopeIndex {
				v.data = data
			}
			verdicts[i] = append(verdicts[i], v)
			if err != nil {
				v.isBroken(NotASave, "%s", reason(err))
			} else {
				judge(v, data)
			}
		})
		counting.Lock()
		defer counting.Unlock()
		if m.Progress != nil {
			m.Progress(len(verdicts))
		}
	})
	return m.newClass(slices.Concat(verdicts...)...), nil
}

func absolute(path string) []string {
	path, _ = filepath.Abs(path) // which fails only if the working folder is gone
	return splitPath(path)
}

// commonStart counts the names that some paths all start with.
func commonStart(paths [][]string) (count int) {
	for len(paths) > 0 && !slices.ContainsFunc(paths, func(path []string) bool { return len(path) <= count || path[count] != paths[0][count] }) {
		count++
	}
	return count
}

// pile lists what was handed in, without reading it yet.
type pile struct {
	files []handIn
	zips  []io.Closer
	// own are files to pass over.
	own []string
	// skipsLinks is true if links in a folder are left out, since one could bring the instructor's file to a student's program.
	skipsLinks bool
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
		case p.isOwn(filepath.Join(dir, name)), p.skipsLinks && err == nil && entry.Type()&fs.ModeSymlink != 0:
		case !archive.IsLitter(name) && (err != nil || !entry.IsDir()):
			p.addOnDisk(filepath.Join(dir, name)) // if the entry is unreadable, reading it gives the reason
		}
		return nil
	})
}

func (p *pile) addOnDisk(path string) {
	p.files = append(p.files, handIn{absolute(path), func() ([]byte, error) { return textfile.Read(path, save.MaxSize) }})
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
		if files := inZip(absolute(path), z.File); files != nil {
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
		return nil, errors.New("it is in a zip that has a password, and must be sent again without one")
	case errors.Is(err, zip.ErrAlgorithm):
		return nil, errOtherCompression
	case err != nil:
		return nil, errors.New("it cannot be unzipped, since the zip is damaged, and must be sent again")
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
	if err == nil && !archive.Is(data) && !bytes.HasPrefix(data, []byte(`{"`)) {
		var pasted [][]byte
		text, _ := textfile.Decode("", data) // what is not text has no save pasted into it
		pasted, err = save.InText(text)
		for _, data := range pasted {
			found(h.path, data, nil)
		}
		if pasted != nil {
			return
		}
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
		return nil, errors.New("it is a zip that is cut short, as when an upload is cut off, and must be sent again")
	}
	for _, f := range z.File {
		room -= int(min(f.UncompressedSize64, save.MaxSize))
	}
	files := inZip(h.path, z.File)
	switch {
	case room < 0 || len(files) > mostFiles:
		return nil, fmt.Errorf("it holds more than the limit of %d files or %d MiB, and must be unzipped first", mostFiles, nestedMiB)
	case files == nil:
		return nil, errors.New("it is an empty zip")
	}
	return files, nil
}

var errOtherCompression = errors.New("it has a compression that cannot be read here, and must be unpacked with another program or sent again as a plain zip")

// otherArchive returns an error for a file of 7z, RAR, gzip, XZ, bzip2 or Zstandard, and nil for anything else.
func otherArchive(data []byte) error {
	for _, signature := range []string{"7z\xbc\xaf\x27\x1c", "Rar!\x1a\x07", "\x1f\x8b", "\xfd7zXZ\x00", "BZh9", "\x28\xb5\x2f\xfd"} {
		if bytes.HasPrefix(data, []byte(signature)) {
			return errOtherCompression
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
