package store

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestReplaceKeepsALinkAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links and permissions")
	}
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if os.WriteFile(file, []byte("old"), 0o600) != nil || os.Symlink(file, link) != nil || Replace(link, []byte("new")) != nil {
		t.Fatal("cannot write")
	}
	text, _ := os.ReadFile(file)
	info, _ := os.Stat(file)
	left, _ := os.ReadDir(dir)
	if string(text) != "new" || info.Mode() != 0o600 || len(left) != 2 || !SameFile(file, link) {
		t.Errorf("the file holds %q with the mode %v, among %v", text, info.Mode(), left)
	}
	if os.Chmod(file, 0o400) != nil || Replace(file, nil) == nil {
		t.Error("a read-only file is replaced")
	}
}
