package report

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func handout(t *testing.T, r load.Request) string {
	t.Helper()
	r.BuiltIn = true
	return HandoutOf(gametest.Load(t, r)).Markdown()
}

// idle fits the keys that the handout need not state: advice to bots, numbers that the game never uses,
// and where places are, which players must find out.
var idle = regexp.MustCompile(`\.worth$|^adventure\.|^places\.|^monsters\.his_\w+\.(rating|hits|might_percent)$`)

func TestEveryNumberIsInTheHandout(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	for name, c := range map[string]struct {
		load.Request
		unplayed string
	}{
		"default":   {load.Request{}, `^$`},
		"edition 1": {load.Request{}.AtEdition(1), `^$`},
		// The weight of the only puzzle of its kind changes nothing.
		"classic":    {load.Request{Rules: []string{"classic"}}, `^boss_phases|^actions\.pray|^puzzles\.(riddle|boulder)\.weight`},
		"maze":       {load.Request{Adventure: "maze"}, `^map\.(rows|columns|loop_chance)`},
		"treasure":   {load.Request{Adventure: "treasure"}, `^$`},
		"jailbreak":  {load.Request{Adventure: "jailbreak"}, `^$`},
		"expedition": {load.Request{Adventure: "expedition"}, `^$`},
	} {
		c.BuiltIn = true
		game := gametest.Load(t, c.Request)
		before, rules, tried := HandoutOf(game).Markdown(), &game.Content.Rules().Tree, 0
		for _, key := range numericKeys(game) {
			entry := key[:strings.LastIndex(key, ".")]
			if idle.MatchString(key) || regexp.MustCompile(c.unplayed).MatchString(key) || rules.Find(entry+".enabled").String() == "false" {
				continue
			}
			for _, value := range otherValues(rules.Find(key)) {
				if changed, _ := load.Build(game.Bundle.With(key + "=" + value)); changed != nil {
					tried++
					if HandoutOf(changed).Markdown() == before {
						t.Errorf("%s: %s=%s changes nothing in the handout", name, key, value)
					}
					break
				}
			}
		}
		if tried < 5 {
			t.Errorf("%s: only %d rules were tried", name, tried)
		}
	}
}

// numericKeys are the numbers and lists of numbers that the rule files set.
func numericKeys(game *load.Loaded) (keys []string) {
	for _, key := range game.Keys(false) {
		if v := game.Content.Rules().Tree.Find(key); game.Stack.At(key) != nil && (v.Kind == rules.NumberValue || v.List != nil && v.List[0].Kind == rules.NumberValue) {
			keys = append(keys, key)
		}
	}
	return keys
}

func otherValues(v *rules.Value) []string {
	if v.List != nil {
		return []string{fmt.Sprintf("[%v]", v.List[0].Number+1)}
	}
	return []string{fmt.Sprint(v.Number + 1 + float64(max(0, int(v.Number)/10))), fmt.Sprint(v.Number - 1)}
}

func TestTheHandoutSaysOnlyWhatIsSo(t *testing.T) {
	noMisfortunes := strings.Fields("misfortunes.robbery.enabled=false misfortunes.breakage.weight=0 misfortunes.poisoning.enabled=false misfortunes.locked_in.enabled=false")
	odds := map[string]string{"": "43.6% (breakage 10.9%, poisoning 16.4%, robbery 16.4%).", "classic": "42% (breakage 6%, poisoning 18%, robbery 18%)."}
	lockShare := map[string]string{"": "20% at door", "classic": "100% at door"}
	for _, preset := range []string{"", "classic"} {
		rules := strings.Fields(preset)
		for _, c := range []struct {
			sets          []string
			lacks, states string
		}{
			{[]string{"party.size=3", "spaces.room.count=3"}, "five", "Clear all 3 rooms"},
			{noMisfortunes, "is one of", "the exit opens"},
			{noMisfortunes, "a misfortune strikes", "the exit opens"},
			{nil, "A misfortune follows", "After a win in a room entered without a key: " + odds[preset]},
			{nil, "(modify ", "the exit opens"},
			{nil, "(offer ", "the exit opens"},
			{[]string{"turn.misfortune_chance=0"}, "strikes at", "After any action but a move: never."},
			{[]string{"party.needs_companion=false"}, "no companion is left", "You lose if the leader dies, or anger reaches 100."},
			{[]string{"sorcerer.enabled=false"}, "anger reaches", "You lose if the leader dies or no companion is left."},
			{[]string{"puzzles.boulder.losses=1"}, "3 losses", "1 losses cost a companion"},
			{[]string{"puzzles.boulder.enabled=false", "puzzles.code_lock.enabled=true"}, "Parchment", "code lock: " + lockShare[preset]},
		} {
			text := handout(t, load.Request{Rules: rules, Sets: c.sets})
			if strings.Contains(text, c.lacks) || !strings.Contains(text, c.states) || strings.ContainsAny(text, "{}") {
				t.Errorf("%v %v: want %q, and not %q, in\n%s", rules, c.sets, c.states, c.lacks, text)
			}
		}
	}
	for set, lacks := range map[string]string{
		"party.callings=false": "## Callings", "features.relics.enabled=false": "## Relics", "features.sites.enabled=false": "## Encounters",
		"merchant.no_items=true": "- bomb:", "fights.enabled=false": "- brace:", "doors.enabled=false": "- force:",
		"spaces.shrine.enabled=false": "- pray:", "party.size=3": "Regrows. Against this party, its might is 124", "sorcerer.enabled=false": "and 12 anger",
	} {
		if !strings.Contains(handout(t, load.Request{}), lacks) || strings.Contains(handout(t, load.Request{Sets: []string{set}}), lacks) {
			t.Errorf("%s should take %q out", set, lacks)
		}
	}
}

func TestTheHandoutOfADugMazeGivesItsLoops(t *testing.T) {
	if text := handout(t, load.Request{Adventure: "maze", Rules: []string{"random"}}); !strings.Contains(text, "each inner wall has a chance of 6%") {
		t.Error(text)
	}
}

func TestAModsScriptIsNotGivenTheGamesDescription(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"events/mine.lua": `misfortune("robbery", function() end) misfortune("toll", function() end) topic("lore", "Old tales.") encounter("anywhere", function() end)`,
		"rules.toml":      "[misfortunes.toll]\nweight = 100\ngold = 7\ndodge_chance = 20\n[encounters.anywhere]\nweight = 1",
	})
	text := handout(t, load.Request{Mods: []string{mod}})
	for _, want := range []string{"- robbery: 14.3%. chase anger 2, chase chance 60%, ingredients 10, ransom 12.", "- toll: 47.6%. dodge chance 20%, gold 7.", "Old tales.", "- anywhere: 12.5% at bones, 12.5% at a glint, 12.5% at smoke.", "- pit: 12.5% at bones."} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestTheHandoutPageKeepsTextAsText(t *testing.T) {
	page := HandoutOf(gametest.Load(t, load.Request{Sets: []string{"adventure.title=<script>", "armor.name=<b>mail"}})).HTML()
	if strings.Contains(page, "<script") || !strings.Contains(page, "<li>armor: &lt;b&gt;mail") || !IsPage(page) {
		t.Error(page)
	}
}

func TestTheHandoutPromisesNothingThatIsSwitchedOff(t *testing.T) {
	for set, words := range map[string][]string{"features.relics.enabled=false": {"relic", "Coward's Boots"}, "features.curses.enabled=false": {"Curse of Rust"}} {
		_, usual, _ := strings.Cut(handout(t, load.Request{}), "# Reference")
		_, without, _ := strings.Cut(handout(t, load.Request{Sets: []string{set}}), "# Reference")
		for _, word := range words {
			word = strings.ToLower(word)
			if !strings.Contains(strings.ToLower(usual), word) || strings.Contains(strings.ToLower(without), word) {
				t.Errorf("%s should take %q out", set, word)
			}
		}
	}
}

func TestTheFirstPageSaysWhatDiffers(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"mod.toml": "name = \"whips\"", "rules.toml": "[weapons.whip]\nname = \"long whip\"\nprice = 3\nbonus = 1"})
	text := handout(t, load.Request{Mods: []string{mod}, Riddles: gametest.File(t, "riddles.txt", "What is it?~turnip"), Sets: []string{
		"party.gold=80", "weapons.rapier.price=8", "investigate.key_chance=15", "turn.misfortune_chance=55", "rooms.win_misfortune_chance=70",
		"features.relics.enabled=false", `puzzles.anagram.words=["turnip: It is dinner"]`,
	}})
	want := `## What differs from the usual game

- It is played with these mods: whips.
- It has its own list of riddles.
- New among the weapons: long whip.
- Party gold: 80 (usually 100).
- Mythril rapier, price: 8 (usually 5).
- Investigate key chance: 15% (usually 10%).
- Misfortunes have other odds. One strikes after 40% of actions other than moves, and the reference has the rest.
- Relics: switched off.
- Anagram, words: changed.

# Reference
`
	if !strings.Contains(text, want) || strings.Contains(text, "turnip") {
		t.Errorf("want\n%s\nand no answer to a puzzle, in\n%.2500s", want, text)
	}
}

func TestDifferencesThatDoNotFitFollowTheFirstPage(t *testing.T) {
	var sets []string
	for _, key := range strings.Fields("weapons.club weapons.spear weapons.rapier weapons.axe weapons.sword cookware.pot cookware.pan cookware.cauldron items.net items.oil items.bomb armor") {
		sets = append(sets, key+".price=77")
	}
	first, reference, _ := strings.Cut(handout(t, load.Request{Sets: sets}), "# Reference")
	if strings.Count(first, "77 (usually") != 10 || strings.Count(reference, "77 (usually") != 2 || !strings.Contains(first, "starts with 2 more") {
		t.Error(first, reference[:500])
	}
}
