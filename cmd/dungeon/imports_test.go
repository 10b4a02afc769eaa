package main

import (
	"go/build"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers runs from the bottom up. A package may import only those on earlier lines.
const layers = `
core content problem home release
textfile lua51
tomltree lists mapfile prose
rulefile scripting screen typing scores
load jsonplay repl scaffold
save bots
session simulate check verify gametest
report
dungeon terminaltest`

func TestImportsRunOneWay(t *testing.T) {
	level := map[string]int{}
	for i, line := range strings.Split(layers, "\n") {
		for _, name := range strings.Fields(line) {
			level[name] = i
		}
	}
	dirs, _ := filepath.Glob(filepath.Join(checkout, "internal", "*"))
	for _, name := range []string{"core", "scripting", "content", "cmd/dungeon"} {
		dirs = append(dirs, filepath.Join(checkout, name))
	}
	for _, dir := range dirs {
		name := filepath.Base(dir)
		if level[name] == 0 {
			t.Errorf("%s is in no layer", name)
		}
		for _, imported := range importsOf(t, dir) {
			if strings.HasPrefix(imported, "dungeonescape/") && level[path.Base(imported)] >= level[name] {
				t.Errorf("%s imports %s, which is not below it", name, imported)
			}
		}
	}
}

func TestCoreTouchesNothingOutside(t *testing.T) {
	allowed := strings.Fields("cmp encoding/json errors fmt maps math math/bits math/rand/v2 slices strconv strings unicode unicode/utf8")
	for _, imported := range importsOf(t, filepath.Join(checkout, "core")) {
		if !slices.Contains(allowed, imported) {
			t.Errorf("core imports %s", imported)
		}
	}
}

func TestGoNamesNoScript(t *testing.T) {
	scripts, _ := filepath.Glob(filepath.Join(checkout, "content", "events", "*.lua"))
	adventures, _ := os.ReadDir(filepath.Join(checkout, "content", "adventures"))
	names := []string{"wards", "runes", "duel", "showdown", "pray"}
	for _, script := range scripts {
		names = append(names, strings.TrimSuffix(filepath.Base(script), ".lua"))
	}
	for _, a := range adventures {
		if a.Name() != "treasure" { // which is also a weight under [score]
			names = append(names, a.Name())
		}
	}
	sources, _ := filepath.Glob(filepath.Join(checkout, "core", "*.go"))
	for _, source := range sources {
		for _, name := range names {
			if !strings.HasSuffix(source, "_test.go") && strings.Contains(readFile(t, source), `"`+name+`"`) {
				t.Errorf("%s names %q", source, name)
			}
		}
	}
}

func importsOf(t *testing.T, dir string) []string {
	pkg, err := build.ImportDir(dir, 0)
	if err != nil {
		t.Fatal(err)
	}
	return pkg.Imports
}
