package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/problem"
)

func wantRefusal(t *testing.T, err error, line int, words string) {
	t.Helper()
	fault, ok := errors.AsType[problem.Problem](err)
	if !ok || fault.Line != line || !strings.Contains(fault.Text, words) {
		t.Errorf("got %v, want a problem at line %d with %q", err, line, words)
	}
}

func TestRead(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "list.txt")
	if err := os.WriteFile(path, make([]byte, MaxScript+1), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, err := Read(path, MaxScript+1); err != nil || len(data) != MaxScript+1 {
		t.Errorf("at the limit: %d bytes, %v", len(data), err)
	}
	for path, words := range map[string]string{
		path:                            "limit of 1 MiB",
		folder:                          "is a folder",
		filepath.Join(folder, "absent"): "no such file",
		filepath.Join(path, "below"):    "no such file",
		"":                              "name is empty",
	} {
		_, err := Read(path, MaxScript)
		wantRefusal(t, err, 0, words)
	}
}
