package content_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// A process has one language, so no test in this file is parallel.

// linesOf returns what a bot would type in a game.
func linesOf(t *testing.T, game *load.Loaded, bot string, seed uint64) []string {
	player := &scribe{seat: bots.Seat{Bot: newBot(t, bot), MaxTurns: longestGame}}
	player.seat.Start(seed)
	typist := &ui.Player{Display: player}
	g := core.New(game.Content, core.Setup{Seed: seed, Player: typist, Scripts: game.Scripts.NewRuntime()})
	typist.View = g.View()
	_, _ = g.Play() // a game that runs out of turns has shown its words all the same
	return player.lines
}

func everyBuiltInGame() (all []load.Request) {
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		all = append(all, load.Request{Adventure: id})
	}
	return append(all, load.Request{Rules: []string{"classic"}}, load.Request{Level: 10}, load.Request{}.AtEdition(1))
}

func TestNoEnglishIsLeftInAMadeUpLanguage(t *testing.T) {
	catalogue, latin, left := gametest.MadeUp(), regexp.MustCompile(`[A-Za-z]{3,}`), map[string]string{}
	defer lang.Use(lang.English)
	for _, request := range everyBuiltInGame() {
		// Riddles and anagrams are rules, and names are nobody's language.
		request.Riddles = gametest.File(t, "riddles.txt", "Что?,да")
		if request.Adventure == "" || request.Adventure == load.DefaultAdventure {
			request.Sets = []string{`puzzles.anagram.words=["кот: Мяу"]`}
		}
		game := gametest.Load(t, request)
		names := strings.Join(game.Content.Rules().Party.Names, " ")
		var typed [][]string
		var inEnglish []*core.Game
		lang.Use(lang.English)
		for seed := range uint64(gametest.Scaled(4)) {
			typed = append(typed, linesOf(t, game, []string{"careful", "random"}[seed%2], seed))
			english, _ := typeInto(game, seed, typed[seed])
			inEnglish = append(inEnglish, english)
		}
		lang.Use("xx", catalogue)
		for seed, english := range inEnglish {
			lines := typed[seed]
			asked := []string{"/status", "/inventory", "/map", "/odds", "/look", "/why", "/help"}
			if seed == 0 {
				for _, topic := range prose.For(english.View()).Topics() {
					asked = append(asked, "/help "+topic)
				}
			}
			translated, shown := typeInto(game, uint64(seed), slices.Insert(lines, len(lines)/2, asked...))
			gametest.Equal(t, "the game in another language", gametest.Fingerprint(t, translated), gametest.Fingerprint(t, english))
			for line := range strings.Lines(shown) {
				for _, word := range latin.FindAllString(line, -1) {
					if !strings.HasPrefix(line, typedMark) && !strings.Contains(names, word) {
						left[word] = line
					}
				}
			}
		}
	}
	for _, word := range slices.Sorted(maps.Keys(left)) {
		t.Errorf("%q is English in: %s", word, left[word])
	}
}

func TestSpanishListsChangeNeitherTheBoardNorTheDice(t *testing.T) {
	for _, request := range []load.Request{{}, {Rules: []string{"classic"}}, {Level: 3}} {
		english := gametest.Load(t, request)
		request.Language = "es_mx"
		spanish := gametest.Load(t, request)
		gametest.Equal(t, "the board", spanish.Board(), english.Board())
		gametest.Equal(t, "the first answer", spanish.Content.Parts().Riddles[0].Answers[0], "vela")
		gametest.Equal(t, "riddles", len(spanish.Content.Parts().Riddles), len(english.Content.Parts().Riddles))
	}
}

func TestSpanishCanBeTypedWithoutAccents(t *testing.T) {
	game := gametest.Load(t, load.Request{})
	english, _ := typeInto(game, 1, []string{"", "buy axe 1", "y", "buy pan 1", "y", "buy food 10", "y", "leave", "y", "s", "east 2", "cook pan 5", "investigate"})
	load.Speak("es", nil)
	defer lang.Use(lang.English)
	spanish, shown := typeInto(game, 1, []string{"", "compra un hacha", "sí", "comprar sarten 1", "s", "quiero diez kilos de comida", "si", "irse", "vale", "s", "este 2", "cocinar sartén 5", "investigar"})
	if english.View().Turn() < 3 || gametest.Fingerprint(t, spanish) != gametest.Fingerprint(t, english) {
		t.Error(shown)
	}
}
