// Package archive opens a zip within limits, and refuses one whose entries could reach outside its folder.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"path"
	"strings"

	"dungeonescape/internal/problem"
)

// Is reports whether data starts with a zip signature.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// IsLitter reports whether a path is a hidden file or other clutter left by an operating system or editor, such as
// __MACOSX or Thumbs.db.
func IsLitter(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		switch strings.ToLower(part) {
		case "__macosx", "thumbs.db", "desktop.ini":
			return true
		}
		if strings.HasPrefix(part, ".") && part != "." && part != ".." {
			return true
		}
	}
	return false
}

// Open returns a zip's files, leaving out folders and anything that IsLitter matches. Names use / as the separator. Any
// error is a problem.Problem. The limit on size goes by what the zip declares, and reading a larger entry fails.
func Open(file string, data []byte, mostFiles, mostMiB int) (*zip.Reader, error) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, problem.At(file, 0, "is not a zip, or is cut short; download or pack it again")
	}
	const encrypted = 1
	all, room, folders := r.File, uint64(mostMiB)<<20, map[string]bool{}
	for _, f := range all {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		folders[path.Dir(f.Name)] = true
	}
	r.File = nil
	for _, f := range all {
		// Some programs mark a folder only by its attributes, and some write it as an empty file.
		isFolder := strings.HasSuffix(f.Name, "/") || f.Mode().IsDir() || f.UncompressedSize64 == 0 && folders[f.Name]
		if isFolder || IsLitter(f.Name) && !strings.Contains(f.Name, "..") {
			continue
		}
		f.Name = path.Clean(strings.ToValidUTF8(f.Name, "_"))
		switch {
		case !fs.ValidPath(f.Name) || f.Name == "." || strings.HasPrefix(f.Name[1:], ":"):
			return nil, problem.At(file, 0, "holds %.80q, which is outside its own folder; pack it again from the folder itself", f.Name)
		case f.Mode()&fs.ModeSymlink != 0:
			return nil, problem.At(file, 0, "holds the link %.80q; pack it again with the file in its place", f.Name)
		case f.Flags&encrypted != 0:
			return nil, problem.At(file, 0, "has a password; pack it again without one")
		case f.UncompressedSize64 > room || len(r.File) == mostFiles:
			return nil, problem.At(file, 0, "holds more than the limit of %d files or %d MiB; leave out what is not needed", mostFiles, mostMiB)
		}
		r.File, room = append(r.File, f), room-f.UncompressedSize64
	}
	return r, nil
}
