// Package translation finds the texts of a game that need translating, and writes and checks a mod's catalogues.
package translation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// Texts collects entries in the order in which they are first met.
type Texts struct {
	Entries []lang.Entry
	seen    map[string]bool
}

// notWords fits the parts of a template that a translator leaves alone.
var notWords = regexp.MustCompile(`\{(?:if |unless )?[\w.=-]+[}:]`)

// Add adds a text, unless it is there already or has no word to translate. An amount may need one after its count.
func (t *Texts) Add(text, place, note string) {
	entry := lang.NewEntry(text, place, note)
	if t.seen == nil {
		t.seen = map[string]bool{}
	}
	if !t.seen[entry.One] && (strings.ContainsFunc(notWords.ReplaceAllString(text, ""), unicode.IsLetter) || strings.HasPrefix(text, "{count} {")) {
		t.Entries, t.seen[entry.One] = append(t.Entries, entry), true
	}
}

// isProse tells a text for people from an id, a symbol or a file's name.
func isProse(text string) bool {
	return len(text) > 1 && (strings.Contains(text, " ") || strings.ContainsFunc(text, unicode.IsUpper) && strings.ContainsFunc(text, unicode.IsLower))
}

// AddGame adds every text that a game can show.
func (t *Texts) AddGame(game *load.Loaded) {
	t.addRules(game)
	for _, m := range game.Content.Parts().Monsters {
		t.Add(m.Name, "monsters.txt", "a monster")
	}
	for _, layer := range game.Bundle.Layers {
		for _, file := range layer.Files {
			if file.Role == load.ScriptFile || file.Role == load.ModuleFile {
				t.addScript(file)
			}
		}
	}
	// Help shows some ids and keys as words. Writing it all out finds them.
	lang.Record(func() {
		report.HandoutOf(game)
		prose.For(core.New(game.Content, core.Setup{Scripts: game.Scripts.NewRuntime()}).View()).NameAll()
	}, func(text string) { t.Add(text, "help", "an id or a key, shown as a word") })
}

func (t *Texts) addRules(game *load.Loaded) {
	rulefile.EachValue(game.Stack.Root, "", func(key string, n *tomltree.Node) {
		last := key[strings.LastIndex(key, ".")+1:]
		switch {
		case strings.HasPrefix(key, "messages.words_"):
			if key != "messages.words_surprising" {
				t.Add(ui.TypedFor(last), n.File, "what players may type, with commas between. In English: "+n.Literal())
			}
			return
		case key == "party.names" || last == "words" || last == "like" || strings.HasPrefix(key, "map."):
			return
		}
		isShown := strings.HasPrefix(key, "messages.") || slices.Contains([]string{"name", "label", "text"}, last) || game.Params().For(game.Stack, key).IsWording()
		for _, value := range append([]*tomltree.Node{n}, n.Items...) {
			if value.Kind == tomltree.Text && (isShown || isProse(value.Text)) {
				t.Add(value.Text, value.File, key)
			}
		}
	})
}

// fragment fits a text that is only ever shown joined to others, and so can never be looked up.
var fragment = regexp.MustCompile(`^([ .,]|";)| $|%[ds]`)

func (t *Texts) addScript(file load.File) {
	unseen := []string{"error", "assert", "print", "require", "match", "gmatch", "gsub", "find"}
	for _, word := range lua51.Texts(file.Text) {
		if slices.Contains([]string{"sentence", "win", "lose"}, word.Callee) || isProse(word.Text) && !fragment.MatchString(word.Text) && !slices.Contains(unseen, word.Callee) {
			t.Add(word.Text, file.Path, "")
		}
	}
}
