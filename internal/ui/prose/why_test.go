package prose_test

import (
	"regexp"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui/prose"
)

func armedParty(t *testing.T, mods ...string) *gametest.Table {
	g := gametest.Sit(t, load.Request{Mods: mods, Sets: gametest.Quiet("party.callings=false", "armor.start=5", `boss.phases=["wards", "runes", "duel"]`, "boss_phases.duel.rating=110")})
	for _, weapon := range []string{"club", "spear", "rapier", "axe", "sword"} {
		g.Hold(weapon, 1)
	}
	return g
}

func wantIn(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestWhyNamesEachCause(t *testing.T) {
	g := armedParty(t, gametest.Folder(t, map[string]string{"events/a.lua": `
		modify("terms", "high_spirits", function(_, change) change.d = change.d + 2 end)
		on("fight_start", "nerves", function(game) game:add_fight_bonus(-3) end)`}))
	g.Hold("whetstone", 1)
	g.AddAnger(20)
	troll, _ := prose.For(g.View()).Why("troll")
	wantIn(t, troll, "Power 22: your weapons 11, Grandmother's Whetstone +4, its weakness to fire +7",
		"Edge 14: a different weapon each +15, how the fight starts -3, high spirits +2", "Armor 5: your suits 5")
	sorcerer, _ := prose.For(g.View()).Why("sorcerer")
	wantIn(t, sorcerer, "Wards, ", "Runes, ", "changing during the fight", "Duel, ", "anger +10")
	unknown, found := prose.For(g.View()).Why("unicorn")
	gametest.Equal(t, unknown, found || !strings.Contains(unknown, "sorcerer"), false)
}

func TestWhenOddsMoveTheReasonIsGiven(t *testing.T) {
	g := armedParty(t)
	for want, change := range map[string]func(){
		"edge -15, without a different weapon each": func() { g.Take("club", 1) },
		"might +10 from anger":                      func() { g.AddAnger(20) },
		"misses allowed +1 from friend":             func() { g.NPCsWon++ },
		"armor -1 from your suits":                  func() { g.Take(rules.Armor, 1) },
	} {
		g = armedParty(t)
		atMerchant := *g.Prompt
		atMerchant.ID = core.PromptShop
		var watch prose.OddsWatch
		moved := func() string { return watch.Moved(prose.For(g.View()), &atMerchant, g.View().FightsAhead()) }
		gametest.Equal(t, "with no change", moved()+moved(), "")
		change()
		wantIn(t, moved(), "Chances moved: ", "% to ", want)
	}
}

func TestAModifyTableDescribesItself(t *testing.T) {
	g := armedParty(t, gametest.Folder(t, map[string]string{"rules.toml": `[relics.trophy]
		modify.d = { add = 2, per = "members", most = 8, when = "gold", at_least = 20 }
		modify.price = { percent = -10 }`}))
	about, _ := prose.For(g.View()).About("trophy", true)
	wantIn(t, about, "Edge +2 for each living member, up to 8, with 20 or more (gold). Prices -10%. As things stand: edge +8.")
}

func TestATraitsNumberIsWorkedOutForItsMonster(t *testing.T) {
	about, _ := prose.For(armedParty(t).View()).About("mammoth", true)
	wantIn(t, about, "It leaves for 30 kg of food.")
}

func TestOnlyTheFormulaPageUsesTheLetters(t *testing.T) {
	letter := regexp.MustCompile(`\b(to|with|adds|and|:) [wdc]\b[^ ]|\([wdac]\)|\b[wdac] (is|=|[-+]?\d)|\bto [wdc]\b|\bto a[.,]`)
	for _, request := range []load.Request{{}, {Rules: []string{"classic"}}, {Adventure: "tutorial"}} {
		words := prose.For(gametest.Sit(t, request).View())
		for _, name := range append(words.Topics(), words.Subjects()...) {
			text, _ := words.Help(name)
			text = regexp.MustCompile(`\ba \d+[-%]`).ReplaceAllString(text+words.Odds(), "")
			if found := letter.FindString(text); (found != "") != (name == "formula") {
				t.Errorf("help %s has %q:\n%s", name, found, text)
			}
		}
	}
}

func TestAMessageLeavesOutWhatIsZero(t *testing.T) {
	words := prose.For(armedParty(t).View())
	for want, m := range map[string]core.Message{
		"The Rat routs you. You lose 26 gold.":                         {Key: "fight_lost", Name: "Rat", Total: 26},
		"The Rat routs you. You lose 5 kg of ingredients.":             {Key: "fight_lost", Name: "Rat", Count: 5},
		"The Rat routs you.":                                           {Key: "fight_lost", Name: "Rat"},
		"Too dear: your 3 gold will not buy one flaming battle-axe.":   {Key: "too_dear", Item: "axe", Total: 3},
		"Too dear: your 31 gold buys at most 2 x flaming battle-axe.":  {Key: "too_dear", Item: "axe", Total: 31, Count: 2},
		"The Rat did not hear you come in. You can miss 1 more time.":  {Key: "came_quietly", Name: "Rat", Count: 1},
		"The Rat did not hear you come in. You can miss 2 more times.": {Key: "came_quietly", Name: "Rat", Count: 2},
	} {
		gametest.Equal(t, m.Key, words.Text(m), want)
	}
}
