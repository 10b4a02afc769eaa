package textfile

import (
	"path/filepath"
	"syscall"
	"testing"
)

func TestReadStopsOnAnEndlessFile(t *testing.T) {
	_, err := Read("/dev/zero", 100)
	wantRefusal(t, err, 0, "limit of 100 bytes")
}

func TestReadDoesNotWaitForAPipeWithNoWriter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Read(path, 100)
	wantRefusal(t, err, 0, "pipe")
}
