package build

import (
	"errors"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/lang"
)

// sayCall fits a text that the page translates.
var sayCall = regexp.MustCompile(`\bsay\(\s*("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')`)

// earlyFiles have the texts that may be shown while there is no engine to translate them.
var earlyFiles = []string{"main.ts", "engine.ts", "dom.ts"}

// wording is what the page needs to know of its own texts.
type wording struct {
	// All is every text, for the engine to translate. Early has the translations of the early ones, by built-in language.
	All   []string                       `json:"all"`
	Early map[string]map[string][]string `json:"early"`
	// scriptless is what a page that may not run says, in every built-in language, since it cannot choose one.
	scriptless string
}

func readWording(web string) (w wording, err error) {
	var early []string
	err = filepath.WalkDir(filepath.Join(web, "src"), func(path string, file fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".ts" {
			return err
		}
		source, err := os.ReadFile(path)
		for _, call := range sayCall.FindAllStringSubmatch(string(source), -1) {
			text := strings.NewReplacer(`\"`, `"`, `\'`, `'`, `\n`, "\n").Replace(call[1][1 : len(call[1])-1])
			w.All = append(w.All, text)
			if slices.Contains(earlyFiles, file.Name()) {
				early = append(early, text)
			}
		}
		return err
	})
	if err != nil {
		return w, err
	}
	w.All, w.Early = slices.Compact(slices.Sorted(slices.Values(w.All))), map[string]map[string][]string{}
	catalogues, _ := filepath.Glob(filepath.Join(web, "..", "content", "locale", "*.po"))
	err = w.add(web, lang.English, "", nil)
	for _, path := range catalogues {
		catalogue, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr, w.add(web, strings.TrimSuffix(filepath.Base(path), ".po"), string(catalogue), early))
	}
	return w, err
}

// add takes what it needs from one language's catalogue.
func (w *wording) add(web, code, catalogue string, early []string) error {
	entries, _ := lang.Entries("", catalogue)
	say := func(text string) string {
		if at := slices.IndexFunc(entries, func(e lang.Entry) bool { return e.One == text && e.IsTranslated() }); at >= 0 {
			return entries[at].Forms[0]
		}
		return text
	}
	w.Early[code] = map[string][]string{}
	for _, text := range early {
		w.Early[code][text] = []string{say(text)}
	}
	const name = "scriptless.html"
	page, err := template.New(name).Funcs(template.FuncMap{"say": say}).ParseFiles(filepath.Join(web, "src", name))
	if err != nil {
		return err
	}
	var html strings.Builder
	err = page.Execute(&html, strings.ReplaceAll(code, "_", "-"))
	w.scriptless += html.String()
	return err
}
