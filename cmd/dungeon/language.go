package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/translation"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
)

// reader is the code of the user's language, for a command that players or students read. For any other it is "".
var reader string

// addLanguage gives --lang to the commands that players and students read, and to those that take a language's riddles.
func addLanguage(cmd *cobra.Command) {
	if !cmd.HasParent() || cmd.GroupID == forPlayers || slices.Contains([]string{"try", "rules", "assign"}, cmd.Name()) {
		cmd.Flags().String("lang", "", "use the language with this `CODE`, such as es (default: the system's)")
	}
}

// findReader goes by --lang, or else by the system. Programs get English unless they ask.
func findReader(cmd *cobra.Command) {
	given, err := cmd.Flags().GetString("lang")
	if isJSON, _ := cmd.Flags().GetBool("json"); err != nil || isJSON && given == "" {
		return
	}
	reader = cmp.Or(given, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if reader == "" {
		reader, _ = locale.GetLanguage() // if the system names none, the game is in English
	}
	reader = load.LanguageCode(reader)
	load.Speak(reader, nil)
}

// speak adds a game's own catalogues. It refuses a --lang that neither it nor the program has.
func speak(cmd *cobra.Command, game *load.Loaded) error {
	if game.Bundle.Locales != nil {
		load.Speak(reader, game.Bundle.Locales)
	}
	if cmd != nil && cmd.Flags().Changed("lang") && lang.Code() == lang.English && !strings.HasPrefix(reader, lang.English) {
		return usage("there is no language %.40q; %s, or add a --mod that has it", reader, problem.Hint(reader, load.Languages(game.Bundle.Locales)))
	}
	return nil
}

// writeTranslation writes or updates the catalogue of the last mod that is given, or else of the adventure.
func writeTranslation(code string, content contentFlags, withGame bool) error {
	folder := cmp.Or(append(slices.Clone(content.Mods[max(0, len(content.Mods)-1):]), content.Content)...)
	if !regexp.MustCompile(`^[a-z]{2,3}([_-][A-Za-z]{2,4})?$`).MatchString(code) || folder == "" {
		return usage("a translation takes a language's code and a mod's folder, as in: dungeon new translation de --mod trolls")
	}
	path := filepath.Join(folder, "locale", code+".po")
	if withGame {
		_ = os.MkdirAll(filepath.Dir(path), 0o755) // a mod may be nothing but a translation. A failure shows below
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return usage("%s is not a folder; give the folder that holds the mod's files", folder)
	}
	game, err := content.load()
	if err != nil {
		return err
	}
	old := ""
	for _, l := range game.Bundle.Locales {
		if store.SameFile(l.Path, path) {
			old = l.Text
		}
	}
	if _, faults := lang.Entries(path, old); old != "" && faults != nil {
		return faults
	}
	wanted := translation.Wanted(game, withGame)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), store.Replace(path, []byte(lang.Update(code, old, wanted)))); err != nil {
		return problem.At(path, 0, "cannot be written: %s", store.Reason(err))
	}
	show("Wrote %s, with %d texts. Translate them, see how far you are with dungeon check, and play with --lang %s.", path, len(wanted), code)
	return nil
}
