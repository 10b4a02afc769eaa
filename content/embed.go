// Package content is the built-in games, embedded in the binary.
package content

import (
	"embed"
	"io/fs"
)

//go:embed *.toml *.txt events lib tables levels presets editions adventures locale
var files embed.FS

// Files is this folder, as it was at the build.
func Files() fs.FS { return files }

// RushList has the ids of the goods that the rush bot buys, one on a line. It is no part of any game's rules.
//
//go:embed rush.list
var RushList string
