package textfile

import (
	"runtime"
	"testing"
)

func TestQuote(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows quotes differently")
	}
	for path, want := range map[string]string{"a/b.save": "a/b.save", "Application Support/b": "'Application Support/b'", "Al's": `'Al'\''s'`} {
		if got := Quote(path); got != want {
			t.Errorf("%s is quoted as %s, want %s", path, got, want)
		}
	}
}
