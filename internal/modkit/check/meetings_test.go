package check

import (
	"fmt"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func modded(t *testing.T, files map[string]string) load.Request {
	return load.Request{BuiltIn: true, Mods: []string{gametest.Folder(t, files)}}
}

func TestFindsResultsThatAreUsedInVain(t *testing.T) {
	for body, want := range map[string]string{
		`game:chance(0.5)`:                                         `or "0.5%"`,
		`game.data.meals = 1; print(game.data.meal)`:               `did you mean "meals"?`,
		`local d = game.data; print(d.lunch)`:                      "nothing sets game.data.lunch",
		`print(game:choose("?", { "Pay" }) == "Pay")`:              `never "Pay"`,
		`local c = game:choose("?", { "Pay" }); print(c ~= "Pay")`: `never "Pay"`,
		`print(game:confirm("?") == "yes")`:                        "true or false",
		`if game:count("keys") then end`:                           "even 0 is true",
		`print(not game:take("gold"))`:                             "even 0 is true",
		`game:fighting().hits = 1`:                                 "gives a copy",
		`local f = game:fighting(); print(f and f.hist)`:           `did you mean "hits"?`,

		`game:chance("0.5%"); game:chance(1)`:                                                 "",
		`local c = game:choose("?", { "Pay" }); c = tostring(c); print(c == "1")`:             "",
		`if game:effect("rust") then print(game:count("keys") > 0 and game:roll(2) or 0) end`: "",
		`local d = game.data; d.meal = 1; print(game.data.meal)`:                              "",
		`game.data[game:name("axe")] = 1; print(game.data.axe)`:                               "",
	} {
		game, faults := load.Inspect(modded(t, map[string]string{"events/a.lua": "on('hit', 'h', function(game)\n" + body + "\nend)"}))
		found := Proofread(game, faults)
		if want == "" && len(found) > 0 || want != "" && (len(found) != 1 || found[0].Line != 2 || !strings.Contains(found[0].Text, want)) {
			t.Errorf("%s: got %v, want %q", body, found, want)
		}
	}
}

func TestAScriptThatDoesNotLoadIsTheOnlyFault(t *testing.T) {
	found := All(load.Inspect(modded(t, map[string]string{
		"rules.toml":   "puzzles.p = { at = 'npc', weight = 1 }\nmisfortunes.m.weight = 1",
		"events/a.lua": `puzzle("p", function(game)`,
		"events/b.lua": `misfortune("m", function(game) game:solve("p") end)`,
	})))
	gametest.Equal(t, "faults", len(found.Faults), 1)
	gametest.Equal(t, "runs", found.Runs, 0)
}

func TestSaysHowOftenNewThingsAreMet(t *testing.T) {
	found := All(load.Inspect(modded(t, map[string]string{
		"mod.toml":     `replaces = ["riddles"]`,
		"riddles.txt":  "What has keys but no locks?,a piano",
		"monsters.txt": "Bog Hag,2",
		"rules.toml":   "misfortunes.never.weight = 0\nrelics.fang = { w = 1, start = 1 }",
		"events/a.lua": `misfortune("never", function() end)`,
	})))
	met := map[string]int{}
	for _, m := range found.Met {
		met[m.Subject] = m.Games
	}
	gametest.Equal(t, "new things", len(met), 4)
	gametest.Equal(t, "a misfortune of no weight", met["misfortune:never"], 0)
	gametest.Equal(t, "a relic held from the start", met["relic:fang"], found.Games)
	gametest.Equal(t, "the monster and the riddle are met", met["monster:bog_hag"] > 0 && met["riddle:piano"] > 0, true)
}

// tried returns all that try shows of a subject, with any error.
func tried(t *testing.T, files map[string]string, name string, lines ...string) string {
	game := gametest.Fresh(t, modded(t, files))
	subject, err := FindSubject(game, name)
	if err != nil {
		t.Fatal(err)
	}
	display := gametest.Typing(lines...)
	err = Try(game, subject, 1, display)
	return fmt.Sprint(display, err)
}

func TestTriesARiddleByAnyOfItsAnswers(t *testing.T) {
	shown := tried(t, map[string]string{"riddles.txt": "What has keys but no locks?,organ / a Piano"}, "riddle:piano", "organ")
	gametest.Equal(t, shown, strings.Contains(shown, "Result: solved"), true)
}

func TestTrySaysWhatALibraryLacks(t *testing.T) {
	for library, want := range map[string]string{
		"local wrap = coroutine and coroutine.wrap\nreturn function() wrap(print) end":          "coroutine is left out, because",
		"local load = loadstring or load\nreturn function() pcall(function() load('') end) end": "is left out, because all code",
	} {
		shown := tried(t, map[string]string{
			"rules.toml": "misfortunes.m.weight = 1", "lib/l.lua": library, "events/a.lua": `misfortune("m", require("l"))`,
		}, "m")
		gametest.Equal(t, shown, strings.Contains(shown, want), true)
	}
}
