package gametest

import (
	"archive/zip"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// Zip packs some files. A text that starts with "-> " makes a link.
func Zip(files map[string]string) string {
	var zipped strings.Builder
	w := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if strings.HasPrefix(files[name], "-> ") {
			header.SetMode(fs.ModeSymlink)
		}
		// Writing to memory cannot fail.
		file, _ := w.CreateHeader(header)
		_, _ = io.WriteString(file, files[name])
	}
	_ = w.Close()
	return zipped.String()
}
