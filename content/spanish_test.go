package content_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/translation"
)

const spanish = "locale/es.po"

// TestTheSpanishIsCurrent fails if the catalogue lacks a text, or keeps one that is gone.
// Run go test ./content -run Spanish -update, and translate what is new.
func TestTheSpanishIsCurrent(t *testing.T) {
	var texts translation.Texts
	addGames(t, &texts)
	for _, template := range lang.Frozen() {
		texts.Add(template, "internal/lang/frozen.txt", "")
	}
	addSources(t, &texts)

	old := gametest.Read(t, spanish)
	entries, faults := lang.Entries(spanish, old)
	for i, wanted := range texts.Entries {
		if at := slices.IndexFunc(entries, func(e lang.Entry) bool { return e.One == wanted.One }); at >= 0 {
			texts.Entries[i].Forms = entries[at].Forms
		}
	}
	header, _, _ := strings.Cut(old, "\n\n")
	fresh := lang.Update("es", header, texts.Entries)
	if *update {
		gametest.Write(t, spanish, fresh)
	} else if faults != nil || fresh != old {
		t.Errorf("%s is stale or wrong; run go test ./content -run Spanish -update\n%v", spanish, faults)
	}
	if left := slices.DeleteFunc(texts.Entries, lang.Entry.IsTranslated); len(left) > 0 {
		t.Errorf("%d texts need translating, such as %q", len(left), left[0].One)
	}
}

func addGames(t *testing.T, texts *translation.Texts) {
	for _, adventure := range load.Adventures(load.Request{BuiltIn: true}) {
		plain := load.Request{Adventure: adventure.ID, BuiltIn: true}
		texts.AddGame(gametest.Fresh(t, plain))
		for _, preset := range load.Presets(adventure.ID) {
			texts.AddGame(gametest.Fresh(t, load.Request{Adventure: adventure.ID, BuiltIn: true, Rules: []string{preset}}))
			texts.Add(preset, "presets", "the name of a preset")
		}
		plain.Level = len(load.Levels(plain))
		if plain.Level > 0 {
			texts.AddGame(gametest.Fresh(t, plain))
		}
	}
}

// sayInSource fits a call of say in TypeScript or in an HTML template.
var sayInSource = regexp.MustCompile(`\bsay(?:\(\s*| )("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')`)

func addSources(t *testing.T, texts *translation.Texts) {
	for _, dir := range []string{"../cmd", "../internal", "../web/src", "../tools"} {
		err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			place := strings.TrimPrefix(filepath.ToSlash(path), "../")
			switch {
			case strings.HasSuffix(path, "_test.go"):
			case strings.HasSuffix(path, ".go"):
				addGo(t, texts, path, place)
			case strings.HasSuffix(path, ".ts") || strings.HasSuffix(path, ".html"):
				for _, match := range sayInSource.FindAllStringSubmatch(gametest.Read(t, path), -1) {
					texts.Add(strings.NewReplacer(`\"`, `"`, `\'`, `'`, `\n`, "\n").Replace(match[1][1:len(match[1])-1]), place, "")
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// addGo adds the texts that are given to the package lang. The review keeps its sentences in tables, so all of its count.
func addGo(t *testing.T, texts *translation.Texts, path, place string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	literal := func(n ast.Node) (text string) {
		if lit, ok := n.(*ast.BasicLit); ok && lit.Kind == token.STRING {
			text, _ = strconv.Unquote(lit.Value)
		}
		return text
	}
	ast.Inspect(file, func(n ast.Node) bool {
		if text := literal(n); file.Name.Name == "review" && strings.Contains(text, " ") && !strings.HasPrefix(text, "json:") {
			texts.Add(text, place, "")
		}
		call, isCall := n.(*ast.CallExpr)
		if !isCall {
			return true
		}
		if callee, ok := call.Fun.(*ast.SelectorExpr); ok {
			owner, _ := callee.X.(*ast.Ident)
			at, translates := map[string]int{"Say": 0, "Text": 0, "Sentence": 0, "Problem": 2}[callee.Sel.Name]
			if owner != nil && owner.Name == "lang" && translates {
				texts.Add(literal(call.Args[at]), place, "")
			}
			return owner == nil || owner.Name != "fmt"
		}
		return true
	})
}
