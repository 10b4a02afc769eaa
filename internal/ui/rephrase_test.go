package ui_test

import (
	"io"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui"
)

func TestPurchasesAsPeoplePutThem(t *testing.T) {
	for _, text := range [][]string{nil, {"classic"}} {
		game := gametest.Load(t, load.Request{Rules: text})
		for line, want := range map[string]struct {
			id string
			n  int
		}{
			"buy 2 club": {"club", 2}, "buy 5 rapiers": {"rapier", 5}, "buy food 20": {rules.Ingredients, 20}, "Buy 20kg of food, please": {rules.Ingredients, 20},
			"buy a pan": {"pan", 1}, "purchase five suits of armour": {rules.Armor, 5}, "buy two flaming battle-axes": {"axe", 2}, "get spear x3": {"spear", 3},
			"buy 15 kilos of rations.": {rules.Ingredients, 15},
		} {
			s := gametest.Typing(line, "ok")
			s.Play(game, nil, "Ann")
			gametest.Equal(t, line+" "+strings.Join(s.Errors, " "), s.View.Count(want.id), want.n)
		}
	}
}

func TestARephrasedLineIsRefusedForItsRealReason(t *testing.T) {
	for line, want := range map[string]string{"buy 3 swords": "Too dear", "buy 7kg of food": "multiple of 5", "buy unicorns": "not a choice"} {
		s := gametest.Typing(line)
		s.Play(gametest.Load(t, load.Request{}), nil, "Ann")
		if len(s.Errors) != 1 || !strings.Contains(s.Errors[0], want) {
			t.Errorf("%s: %q, want %q", line, s.Errors, want)
		}
	}
}

func TestMealsAndWalksAsPeoplePutThem(t *testing.T) {
	game := gametest.Load(t, load.Request{Sets: append(gametest.Quiet("cookware.pan.break_chance=0"), "merchant.at_start=true")})
	after := func(line string) core.View {
		s := gametest.Typing("buy pan 1", "y", "buy ingredients 30", "y", "leave", "y", line)
		s.Play(game, nil)
		gametest.List(t, "errors of "+line, s.Errors)
		return s.View
	}
	for _, line := range []string{"cook 10 pan", "cook 10", "cook 10 kg in the frying pan", "fry ten kilos"} {
		gametest.Equal(t, line, after(line).Count(rules.Ingredients), 20)
	}
	for line, cell := range map[string]int{"walk south": 12, "e": 1, "go to the east": 1, "walk 2 steps east": 2, "go to room": after("go room").At(), "head for the door": after("go room").At()} {
		gametest.Equal(t, line, after(line).At(), cell)
	}
}

func TestAModAddsSynonyms(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"rules.toml": "[messages]\nwords_grub = ['ingredients', 'grub']\nwords_small_more = ['kindly']"})
	game := gametest.Load(t, load.Request{Mods: []string{mod}})
	s := gametest.Typing("kindly buy grub 5", "y", "buy food 5", "y")
	s.Play(game, nil)
	gametest.Equal(t, "kg", s.View.Count(rules.Ingredients), 10)
	gametest.Equal(t, "the board", game.Board(), "escape v4")
}

func TestASurprisingLineKeepsItsMeaningAndIsExplainedOnce(t *testing.T) {
	s := gametest.Typing("south 2", "go w", "go w")
	s.Play(emptyDungeon(t), nil)
	gametest.Equal(t, "the cell", s.View.At(), 0)
	gametest.Equal(t, "explanations", strings.Count(s.String(), `"go w" means: move north`), 1)
}

func TestLook(t *testing.T) {
	s := gametest.Typing("look", "look at the troll", "describe firebomb", "look cook", "look barn door")
	s.Play(gametest.Load(t, load.Request{Sets: gametest.Quiet()}), nil)
	for _, want := range []string{"look: This space is unexplored.", "Regrows", "Deals 2 hits, 75% of the time", "Meals give 50%", "miss 1 more time in every fight"} {
		if !strings.Contains(s.String(), want) {
			t.Errorf("no %q in:\n%s", want, s)
		}
	}
	gametest.Equal(t, "turns", s.View.Turn(), 0)
}

func TestHelpTakesPluralsArticlesAndSynonyms(t *testing.T) {
	game := gametest.Load(t, load.Request{Sets: gametest.Quiet()})
	for typed, meant := range map[string]string{"fights": "fight", "the merchants": "merchant", "armour": "armor", "search": "investigate", "the trolls": "troll"} {
		got, want := gametest.Typing("help "+typed), gametest.Typing("help "+meant)
		got.Play(game, nil)
		want.Play(game, nil)
		gametest.Equal(t, typed, strings.Replace(got.String(), "help "+typed, "help "+meant, 1), want.String())
	}
}

func maze(t *testing.T, picture string) *load.Loaded {
	return gametest.Load(t, load.Request{Adventure: "maze", Map: gametest.File(t, "maze.txt", picture), Sets: []string{"map.fog=false"}})
}

func TestGoToAThingInSight(t *testing.T) {
	s := gametest.Typing("go nowhere", "go to the sword")
	s.Play(maze(t, "#######\n#S  )E#\n#######\n"), nil)
	gametest.Equal(t, "the column", s.View.Shape().Position(s.View.At()).Column, 4)
	if len(s.Errors) != 1 || !strings.Contains(s.Errors[0], "sword, the exit") {
		t.Errorf("the places are given as %q", s.Errors)
	}
}

func TestGoStairsPrefersTheWayOn(t *testing.T) {
	s := gametest.Typing("go stairs", "climb", "east", "go stairs")
	s.Play(maze(t, "Floor 1\n########\n#S>    #\n########\nFloor 2\n########\n# <   >#\n########\nFloor 3\n########\n#E    <#\n########\n"), nil)
	gametest.Equal(t, "the space\n"+s.String(), s.View.Space(s.View.At()), "stairs_down")
}

func TestAnyJumbleOfKnownWordsIsSurvived(t *testing.T) {
	words := strings.Fields("a the to x kg 2 10 five buy go cook look run away club clubs food room suit 0 / . , s es 20kg")
	dice := core.NewDice(1, "words")
	var lines []string
	for range 600 {
		var line []string
		for range dice.Roll(6) {
			line = append(line, words[dice.Pick(len(words))])
		}
		lines = append(lines, strings.Join(line, " "))
	}
	for _, sets := range [][]string{nil, gametest.Quiet()} {
		s := gametest.Typing(lines...)
		if ending, err := s.Play(gametest.Load(t, load.Request{Sets: sets}), nil); ending == nil && err != io.EOF {
			t.Errorf("the game stopped with %v", err)
		}
	}
}

func TestARefusedLineKeepsItsMeaningAndJunkNeverActs(t *testing.T) {
	for _, rules := range [][]string{nil, {"classic"}} {
		game := gametest.Load(t, load.Request{Rules: rules, Sets: gametest.NoOpening()})
		for line, want := range map[string]string{
			"a": "A wall blocks the way west", "A": "A wall blocks the way west", "move a": "A wall blocks the way west", "go a": "A wall blocks the way west",
			"1e3": "not a choice", "e2e4": "not a choice", "s1": "not a choice", "x2": "not a choice", "an": "not a choice", "one": "not a choice", "the 2": "not a choice",
			"2x": "not a choice", "s.": "not a choice", "! 2": "not a choice", "to d": "not a choice", "move two": "not a choice", "kg east": "not a choice",
			"east on": "more than that takes", "3 a": "more than that takes", "5 in": "more than that takes", "d x2": "more than that takes", "east food 2": "more than that takes",
		} {
			s := gametest.Typing(line)
			s.Play(game, nil)
			if len(s.Errors) != 1 || !strings.Contains(s.Errors[0], want) || s.View.Turn() > 0 {
				t.Errorf("%s, with rules %v: %q at turn %d, want %q", line, rules, s.Errors, s.View.Turn(), want)
			}
		}
	}
}

func TestAModCanGiveOtherWordsForKitAndHint(t *testing.T) {
	game := gametest.Load(t, load.Request{Sets: []string{`messages.words_kit=["kit", "gear"]`, `messages.words_hint=["hint", "clue"]`}})
	for word, synonym := range map[string]string{"kit": "gear", "hint": "clue"} {
		plain, other := gametest.Typing(word), gametest.Typing(synonym)
		for _, s := range []*gametest.Script{plain, other} {
			player := &ui.Player{Display: s, Kit: bots.Kit, Hint: func(*core.Prompt) { s.Note("hint", "A hint.") }}
			g := gametest.NewGame(game, player, nil, "A", "B", "C", "D", "E")
			player.View = g.View()
			g.Play()
		}
		gametest.Equal(t, synonym, strings.Replace(other.String(), "typed: "+synonym, "typed: "+word, 1), plain.String())
	}
}
