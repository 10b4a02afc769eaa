package main

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// layers runs from the bottom up. A package may import only those on earlier lines.
const layers = `
rules
core content examples problem parallel
textfile lua51 store archive
lang
tomltree chart lists mapfile prose
rulefile scripting look
load
scene
screen ui boards
jsonplay terminal
env upgrade
save bots pack scaffold page build
playout
review
session simulate gametest present
report
classroom translation
check
workshop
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

// sharedWords are ids of content that the program has a meaning of its own for.
var sharedWords = slices.Concat(
	strings.Fields("exit explored normal npc room wall"),                                     // the kinds of space that every game has
	strings.Fields("challenge cook drop feed pick riddle run teleport trade"),                // commands, and methods of the Lua API
	strings.Fields("blows cell curses doors friend key moves points relics things treasure"), // parts of the rules, and of a game's state
	strings.Fields("dark done huge luck maze"),                                               // words of the page, of Lua, of reports and of map files
	[]string{load.DefaultAdventure},
)

// idsOfContent lists every adventure, and the id of every entry and script in any of them.
func idsOfContent(t *testing.T) (ids []string) {
	for _, adventure := range load.Adventures(load.Request{BuiltIn: true}) {
		game := gametest.Load(t, load.Request{Adventure: adventure.ID})
		ids = append(ids, adventure.ID)
		for _, section := range game.Content.Rules().Tree.Fields {
			for _, entry := range section.Value.Fields {
				if entry.Value.Fields != nil {
					ids = append(ids, entry.Key.Text)
				}
			}
		}
		for _, script := range game.Scripts.Scripts() {
			ids = append(ids, script.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func TestGoAndTypeScriptNameNoContent(t *testing.T) {
	ids, paths := idsOfContent(t), sources(t)
	err := filepath.WalkDir(filepath.Join(checkout, "web", "src"), func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".ts") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || !slices.Contains(ids, "rapier") {
		t.Fatal(err, ids)
	}
	isForTests, notCode := regexp.MustCompile(`_test\.go$|gametest`), regexp.MustCompile(`(?m)(^|\s)//.*|\w+:"[^"]*"|^\t"[^"]*"$`)
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return isForTests.MatchString(path) }) {
		code := notCode.ReplaceAllString(readFile(t, path), "")
		for _, id := range ids {
			if strings.Contains(code, `"`+id+`"`) && !slices.Contains(sharedWords, id) {
				t.Errorf("%s names %q", path, id)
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
