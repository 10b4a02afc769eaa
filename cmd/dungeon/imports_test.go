package main

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"iter"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// layers runs from the bottom up. A package may import only those on earlier lines.
const layers = `
rules
core content examples problem parallel
textfile lua51 store archive
tomltree lists mapfile prose
rulefile scripting screen ui
load jsonplay terminal
env
save bots pack scaffold page build
review
session simulate check gametest present
report
classroom
browser
dungeon picture release web wasm tests`

func TestImportsRunOneWay(t *testing.T) {
	level := map[string]int{}
	for i, line := range strings.Split(layers, "\n") {
		for _, name := range strings.Fields(line) {
			level[name] = i
		}
	}
	for _, dir := range packageDirs(t) {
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
	allowed := strings.Fields("cmp encoding/json errors fmt maps math math/bits math/rand/v2 slices sort strconv strings unicode unicode/utf8")
	for _, imported := range append(importsOf(t, filepath.Join(checkout, "core")), importsOf(t, filepath.Join(checkout, "core", "rules"))...) {
		if !slices.Contains(allowed, imported) && imported != "dungeonescape/core/rules" {
			t.Errorf("core imports %s", imported)
		}
	}
}

func TestTheSessionBuildsForABrowserWithNoTerminalCode(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	// With -export, listing a package compiles it.
	list := exec.Command("go", "list", "-export", "-deps", "./core", "./scripting", "./internal/session", "./internal/review")
	list.Dir, list.Env = checkout, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	imported, err := list.CombinedOutput()
	if err != nil || !strings.Contains(string(imported), "dungeonescape/internal/session") {
		t.Fatalf("%v\n%s", err, imported)
	}
	for _, terminal := range []string{"ui/terminal", "ui/screen", "peterh/liner", "x/term", "go-runewidth", "spf13/cobra"} {
		if strings.Contains(string(imported), terminal) {
			t.Errorf("the session imports %s", terminal)
		}
	}
}

func TestGoNamesNoScript(t *testing.T) {
	inForce := gametest.Load(t, load.Request{}).Content.Rules()
	adventures, _ := os.ReadDir(filepath.Join(checkout, "content", "adventures"))
	names := []string{"wards", "runes", "duel", "showdown", "pray", "brace", "force", "shrine"}
	for _, ids := range []iter.Seq[string]{
		maps.Keys(inForce.Misfortunes), maps.Keys(inForce.Puzzles), maps.Keys(inForce.Monsters), maps.Keys(inForce.Traits),
		maps.Keys(inForce.Callings), maps.Keys(inForce.Items), maps.Keys(inForce.Relics), maps.Keys(inForce.Effects), maps.Keys(inForce.Encounters),
	} {
		// Cook is a calling, and has always been an action too.
		names = append(names, slices.DeleteFunc(slices.Collect(ids), func(id string) bool { return id == rules.ActionCook })...)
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
	everySystem := build.Default
	everySystem.UseAllFiles = true
	pkg, err := everySystem.ImportDir(dir, 0)
	if err != nil {
		t.Fatal(err)
	}
	return pkg.Imports
}

// sources lists the Go files of the checkout.
func sources(t *testing.T) (paths []string) {
	err := filepath.WalkDir(checkout, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func packageDirs(t *testing.T) (dirs []string) {
	for _, path := range sources(t) {
		dirs = append(dirs, filepath.Dir(path))
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func TestHeadersOnlyDeclare(t *testing.T) {
	files := token.NewFileSet()
	for _, path := range sources(t) {
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			var header ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				header = node.Init
			case *ast.SwitchStmt:
				header = node.Init
			}
			if assigned, ok := header.(*ast.AssignStmt); header != nil && (!ok || assigned.Tok != token.DEFINE) {
				t.Errorf("%s: this header does something; give that a line of its own", files.Position(header.Pos()))
			}
		}
	}
}
