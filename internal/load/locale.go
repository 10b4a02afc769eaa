package load

import (
	"slices"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// A folder may have locale/CODE.po, which translates what is shown and is no part of a game. It may also have
// locale/CODE/riddles.txt and lists.toml. Those hold answers, so a new game takes them and its save holds them.

const localeName = "locale"

// Locale is one of those files.
type Locale struct {
	File
	Code string `json:"code"`
	// Mod is the mod that has it, or "" for the adventure.
	Mod string `json:"mod,omitempty"`
}

// LanguageCode puts a code such as es-MX or es_MX.UTF-8 in the form es_mx.
func LanguageCode(code string) string {
	code, _, _ = strings.Cut(strings.NewReplacer("-", "_", "@", ".").Replace(strings.ToLower(code)), ".")
	return code
}

// Serves reports whether a file in one language is for a reader of another, as es is for es_mx.
func Serves(code, reader string) bool { return strings.HasPrefix(reader+"_", code+"_") }

// locales reads a folder's files for a reader's language, or for every language if reader is "".
func (g *gatherer) locales(mod string, from folder, reader string) (all []Locale) {
	for _, path := range from.withSuffix(localeName, "") {
		code := LanguageCode(path.name())
		if reader != "" && !Serves(code, reader) {
			continue
		}
		files := slices.Concat(g.read(LanguageRiddles, path.optional("riddles.txt")...), g.read(LanguageLists, path.optional("lists.toml")...))
		if path.endsIn(".po") {
			files = g.read(CatalogueFile, path)
		}
		for _, file := range files {
			all = append(all, Locale{file, code, mod})
		}
	}
	return all
}

// localesFor lists the built-in files for a reader, and then those of own that are for them too.
func localesFor(reader string, own []Locale) []Locale {
	if reader == "" {
		return nil
	}
	builtIn := new(gatherer).locales("", builtIn(), reader)
	return append(builtIn, slices.DeleteFunc(slices.Clone(own), func(l Locale) bool { return !Serves(l.Code, reader) })...)
}

// Languages lists the codes of English, of the built-in catalogues, and of those in own.
func Languages(own []Locale) []string {
	codes := append(stems(builtIn().withSuffix(localeName, ".po")), problem.Names(own, func(l Locale) string { return l.Code })...)
	return slices.Compact(slices.Sorted(slices.Values(append(codes, lang.English))))
}

// BuiltInTexts lists the game's own texts, untranslated. The Spanish catalogue has every one, which the project's tests see to.
func BuiltInTexts() []lang.Entry {
	catalogue, _ := builtIn().join(localeName).join("es.po").read(CatalogueFile, new(problem.List))
	entries, _ := lang.Entries("", catalogue.Text)
	for i := range entries {
		entries[i].Forms = nil
	}
	return slices.DeleteFunc(entries, func(e lang.Entry) bool { return e.One == "" })
}

// Speak makes a reader's language the one in use, with the built-in catalogue and those in own. Without any it is English.
func Speak(reader string, own []Locale) {
	code, catalogues := "", []string(nil)
	for _, l := range localesFor(reader, own) {
		if l.Role == CatalogueFile {
			code, catalogues = l.Code, append(catalogues, l.Text)
		}
	}
	lang.Use(code, catalogues...)
}

// SpeakWith adds the catalogues of a saved game's mods, which no save holds, if the mods are still where they were.
func SpeakWith(reader string, r Request) {
	if reader == "" || Serves(lang.English, reader) || r.Mods == nil && r.Content == "" {
		return
	}
	if bundle, _ := Gather(r); bundle != nil && bundle.Locales != nil {
		Speak(reader, bundle.Locales)
	}
}

// In returns the bundle with the lists of a reader's language. The built-in ones go only with the built-in riddles.
func (b *Bundle) In(reader string) *Bundle {
	locales := slices.DeleteFunc(localesFor(reader, b.Locales), func(l Locale) bool { return l.Role == CatalogueFile })
	if len(locales) == 0 {
		return b
	}
	with := b.Rewritten(func(*Layer, *File) {})
	for _, l := range locales {
		layer := &with.Layers[max(0, slices.IndexFunc(with.Layers, func(layer Layer) bool { return layer.Name == l.Mod }))]
		if !IsBuiltInFile(l.Path) {
			with.Notes = append(slices.Clip(with.Notes), lang.Say("Using the list in {file}.", "file", l.Path))
		} else if !slices.ContainsFunc(layer.Files, func(file File) bool { return file.Role == RiddlesFile && IsBuiltInFile(file.Path) }) {
			continue
		}
		layer.Files = append(layer.Files, l.File)
	}
	return with
}

func (f File) isLanguages() bool { return f.Role == LanguageRiddles || f.Role == LanguageLists }

// checkLanguageLists refuses anything but the articles, and lists of words that puzzles have, since a language's game goes on the same board.
func (b *builder) checkLanguageLists(changes []rulefile.Change) {
	for _, c := range changes {
		isWords := c.Old != nil && strings.HasPrefix(c.Key, "puzzles.") && len(c.Old.Items) > 0 && c.Old.Kind == tomltree.List && c.Old.Items[0].Kind == tomltree.Text
		if !isWords && c.Key != "adventure.articles" {
			b.faults.Add(c.New.File, c.New.Line, "a language may set only adventure.articles, and a puzzle's list of words; move %s to rules.toml", c.Key)
		}
	}
}
