package build

import (
	"strings"
	"testing"
)

func TestRoundingKeepsAPathsNumbersApart(t *testing.T) {
	if got, want := rounded("M1.5.26-.04 7.96l3-2.125z"), "M 1.5 0.3-0.0  8.0l3-2.1z"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWithoutNpmTheBuildSaysSo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := packPictures(t.TempDir()); err == nil || !strings.Contains(err.Error(), "npm is missing") {
		t.Errorf("the error is %v", err)
	}
}
