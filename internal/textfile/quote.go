package textfile

import (
	"runtime"
	"strings"
)

// Quote writes a path so that it can be pasted into a shell. The usual folder
// on macOS has a space in it.
func Quote(path string) string {
	switch {
	case !strings.ContainsAny(path, " '\"`$&;|<>()[]{}*?!#"):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
