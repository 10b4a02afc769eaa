package scaffold

import (
	"maps"
	"slices"
	"strings"

	"dungeonescape/examples"
)

// botFiles has, for each language, the files of a new bot and the examples that they are copies of.
func botFiles() map[string]map[string]string {
	return map[string]map[string]string{
		"python": {"bot.py": "starter.py", "search.py": "search.py", "dungeon.py": "dungeon.py"},
		"lua":    {"bot.lua": "starter.lua"},
		"cpp":    {"bot.cpp": "starter.cpp"},
	}
}

// BotLanguages lists the languages that Bot can write.
func BotLanguages() []string { return slices.Sorted(maps.Keys(botFiles())) }

// Bot returns the files of a bot that plays, with a README. It returns nil for an unknown language.
func Bot(dir, language string) Files {
	sources := botFiles()[language]
	if sources == nil {
		return nil
	}
	readmes := read(templates, "templates/bot")
	files := Files{"README.md": readmes[language+".md"] + readmes["protocol.md"]}
	for name, example := range sources {
		files[name] = strings.Replace(examples.Bot(example), "import starter as bot", "import bot", 1)
	}
	return files.under(dir)
}
