package gametest

import (
	"archive/tar"
	"compress/bzip2"
	"io"
	"path/filepath"
	"testing"
)

// ReleasedClass unpacks an assignment that a release set, a class's hand-ins, and the marks that the release gave them.
// Each line of runs.tsv names a file in marks/, and the arguments of the grade command that printed it.
func ReleasedClass(t testing.TB, version string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	packed, err := releases.Open("releases/" + version + "-class.tar.bz2")
	if err != nil {
		t.Fatal(err)
	}
	files := tar.NewReader(bzip2.NewReader(packed))
	for header, err := files.Next(); err != io.EOF; header, err = files.Next() {
		text, unreadable := io.ReadAll(files)
		if err != nil || unreadable != nil {
			t.Fatal(err, unreadable)
		}
		if header.Typeflag == tar.TypeReg {
			Write(t, filepath.Join(dir, header.Name), string(text))
		}
	}
	return dir
}
