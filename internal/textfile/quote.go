package textfile

import (
	"runtime"
	"strings"
)

// Quote quotes a path, if needed, so that it can be pasted into a shell. For example, the game's usual folder on macOS
// has a space in it.
func Quote(path string) string {
	switch {
	case !strings.ContainsAny(path, " '\"`$&;|<>()[]{}*?!#"):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
