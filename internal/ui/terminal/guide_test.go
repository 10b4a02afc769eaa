package terminal

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui"
)

// typed plays lines that have semicolons between them. The party is not named beforehand.
func typed(t *testing.T, r load.Request, lines string) (shown string, g *core.Game) {
	var out strings.Builder
	console := NewPipe(strings.NewReader(strings.ReplaceAll(lines, ";", "\n")+"\n"), &out)
	player, content := &ui.Player{Display: New(&out, console, false), Kit: bots.Kit}, gametest.Load(t, r)
	g = core.New(content.Content, core.Setup{Seed: 1, Player: player, Scripts: content.Scripts.NewRuntime()})
	player.View = g.View()
	if _, err := g.Play(); err != nil && err != io.EOF {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(out.String()), " "), g
}

func shopping(sets ...string) load.Request {
	return load.Request{Sets: append(gametest.Quiet(sets...), "merchant.at_start=true", "party.callings=false", "party.gold=300")}
}

func held(g *core.Game) string {
	var things []string
	for _, k := range g.Content().Kinds() {
		if k.ID != rules.Gold {
			things = append(things, strings.Fields(strings.Repeat(k.ID+" ", min(9, g.View().Count(k.ID))))...)
		}
	}
	return strings.Join(things, " ")
}

const oneOfEach = "buy club 1;buy spear 1;buy rapier 1;buy axe 1;buy sword 1;"

func TestShoppingWithAndWithoutConfirmations(t *testing.T) {
	for _, c := range []struct{ lines, want string }{
		{"buy pot 1;buy pan 1;leave", "pot pan"},
		{"buy pot 1;y;buy pan 1;y", "pot pan"},
		{"buy pot 1;n;buy pan 1;y", "pot pan"},
		{"buy pot 1;nonsense;n;buy pan 1;y", "pot pan"},
		{"cookware;pot;2;leave", "pot pot"},
		{"buy pot 1;sell;n;leave", "pot"},
		{"buy armor 6;0;nonsense;n;buy pot 1;y", "pot"},
		{oneOfEach + "buy spear 4;y", "spear spear spear spear spear"},
		{oneOfEach + "buy spear 2;sword;rapier", "club spear spear spear axe"},
		{oneOfEach + "weapons;axe;1;rapier", "club spear axe axe sword"},
		{oneOfEach + "buy axe 1;0", "club spear rapier axe sword"},
		{oneOfEach + "buy axe 1;y", "club spear rapier axe sword"},
	} {
		if shown, g := typed(t, shopping(), c.lines); held(g) != c.want {
			t.Errorf("%s: the party holds %q, want %q\n%s", c.lines, held(g), c.want, shown)
		}
	}
}

func TestAPurchaseThatLowersTheOddsIsShownBeforeItIsPaidFor(t *testing.T) {
	shown, g := typed(t, shopping("relics.purse.start=1", "relics.purse.most=100", "armor.start=5", "weapons.club.start=5"), "buy ingredients 200;n")
	wantAll(t, shown, "Your chances would go: ", "Buy 200 kg of ingredients for 200 gold? (y/n)")
	gametest.Equal(t, "gold", g.View().Count(rules.Gold), 300)
}

func TestARefusedAnswerNeverConfirms(t *testing.T) {
	shown, g := typed(t, shopping("weapons.sword.price=300"), "buy sword;0;what;n")
	wantAll(t, shown, "Answer y or n.")
	gametest.Equal(t, "what is held", held(g), "")
}

func TestEnterDoesNotWalkAStarvingMemberOut(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/wish.lua": `action("wish", { run = function(game)
		for _, cell in ipairs(game:doors()) do game:clear_room(cell) end
		game:feed(2, -50) end })`})
	_, g := typed(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet("features.relics.enabled=false", "features.last_merchant.enabled=false")}, "wish;;")
	gametest.Equal(t, "members", len(g.Party), 5)
}

func TestTheSuggestedKitGivesTheOddsThatItPromises(t *testing.T) {
	shown, g := typed(t, shopping(), "kit;maybe;y")
	promise := regexp.MustCompile(`Your chances would go: (.*?)\. Buy this kit`).FindStringSubmatch(shown)
	if promise == nil || g.View().Count(rules.GroupWeapons) != 5 {
		t.Fatalf("the party holds %s after:\n%s", held(g), shown)
	}
	wantAll(t, shown, "Answer y or n.", "Chances moved: "+promise[1]+". Why: ")
}

func TestAShopCommandIsTakenInPlaceOfTheKit(t *testing.T) {
	_, g := typed(t, shopping(), "kit;buy armor 2")
	gametest.Equal(t, "armor", g.View().Count(rules.Armor), 2)
	gametest.Equal(t, "weapons", g.View().Count(rules.GroupWeapons), 0)
}

func TestAnOptionThatIsSureToKillSaysSo(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"rules.toml":   "[monsters.ogre]\nname = \"Ogre\"\nrating = 1\nmoves.squash = { text = \"squashes\", target = \"everyone\", fullness = 90 }\n",
		"events/o.lua": `action("duel", { run = function(game) game:fight("Ogre") end })`,
	})
	shown, _ := typed(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet("relics.garden_rake.start=1", "weapons.club.start=5")}, "duel")
	gametest.Equal(t, "warnings, at the move and at the rake, in "+shown, strings.Count(shown, "That would kill"), 2)
}

func TestNamesTakeOneQuestion(t *testing.T) {
	for lines, want := range map[string]string{
		"Ann, Bo": "Ann Bo", "A,B,C,D,E,F;Cy,Di": "Cy Di", "Ann," + strings.Repeat("o", 41) + ";Ed,Flo": "Ed Flo", "Ann,Bo,Cy,Di,Ed": "Ann Bo",
	} {
		shown, g := typed(t, load.Request{}, lines)
		gametest.Equal(t, lines, g.Party[0].Name+" "+g.Party[1].Name, want)
		wantAll(t, shown, "What will it be?")
	}
}

func TestWhatWouldBeRefusedIsNotOfferedAndKeepsItsNumber(t *testing.T) {
	shown, g := typed(t, load.Request{Sets: gametest.Quiet("investigate.monster_chance=0")}, "2;2;4;5;y")
	_, after, _ := strings.Cut(shown, "> 2")
	wantAll(t, after, "1) Move 3) Pick a fight (costs 8 anger) 5) Give up", "already explored", "nothing to cook in")
	gametest.Equal(t, "the ending", g.Ending().Cause, core.CauseGaveUp)
}

func TestAnOptionKeepsItsKeyAndNoSlipSurrenders(t *testing.T) {
	r := load.Request{Sets: gametest.Quiet("party.callings=false", "items.net.start=1", "items.oil.start=1", "armor.start=5", "weapons.rapier.start=2", "fights.blows=9", "party.fullness=500")}
	shown, g := typed(t, r, "fight;5;5;0;s;surr;6;9")
	wantAll(t, shown, "5) Throw a net", "6) Oil your blades", "9) Flee", `"5" is not a choice`, "type surrender in full", "Burning blades.")
	if len(g.Party) != 5 || g.View().Foe() != nil || strings.Contains(shown, "5) Oil") {
		t.Errorf("%d members are left after:\n%s", len(g.Party), shown)
	}
	_, g = typed(t, r, "fight;surrender")
	gametest.Equal(t, "members after a surrender in full", len(g.Party), 4)
	_, g = typed(t, load.Request{Rules: []string{"classic"}, Sets: append(gametest.NoOpening(), "weapons.club.start=1")}, "fight;2")
	gametest.Equal(t, "members after the original game's 2", len(g.Party), 4)
}

func TestOneKeyLeavesAfterTheLastFight(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/wish.lua": `action("wish", { run = function(game)
		for _, cell in ipairs(game:doors()) do game:clear_room(cell) end end })`})
	r := load.Request{Mods: []string{mod}, Sets: gametest.Quiet("features.relics.enabled=false", "features.last_merchant.enabled=false")}
	for _, key := range []string{"", "x"} {
		shown, g := typed(t, r, "wish;"+key)
		_, after, _ := strings.Cut(shown, "> wish")
		if g.Ending() == nil || g.Ending().Outcome != core.Won || strings.Contains(after, " anger") {
			t.Errorf("after %q:\n%s", key, after)
		}
	}
}

func TestLinesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ lines, want string }{
		{"buy armor ２", "armor armor"},
		{"ｂｕｙ　ｐｏｔ　１", "pot"},
		{"４;２", "armor armor"},
		{"weapons;buy 3 clubs", "club club club"},
		{"weapons;buy a pan", "pan"},
		{"cookware;pot;purchase 2 spears", "spear spear"},
		{"buy pot 2;cookware;sell pot 1;y", "pot"},
		{"buy pot 2;sell pot all;y", ""},
		{"buy pan 1;buy ingredients 30;leave;y;cook all", "pan"},
		{"buy pan 1;buy ingredients 30;leave;y;cook;everything", "pan"},
		{"buy pot 1;buy pan 1;buy ingredients 30;leave;y;cook all;pan;all", "pot pan"},
	} {
		shown, g := typed(t, shopping("cookware.pan.break_chance=0"), c.lines)
		if held(g) != c.want || strings.Contains(shown, "is not a") {
			t.Errorf("%s: the party holds %q, want %q\n%s", c.lines, held(g), c.want, shown)
		}
	}
	for _, lines := range []string{"weapons;leave;y", "weapons;club;bye;y"} {
		shown, _ := typed(t, shopping(), lines)
		wantAll(t, shown, "What now?")
	}
	shown, _ := typed(t, shopping(), "help shrine")
	wantAll(t, shown, "A shrine, with one candle.", "pray: At the shrine")
	_, g := typed(t, load.Request{}, "Ａｎｎ，太郎")
	gametest.Equal(t, "names", g.Party[0].Name+" "+g.Party[1].Name, "Ａｎｎ 太郎")
}

func TestPickLockPicksALockAndNeverAFight(t *testing.T) {
	wish := gametest.Folder(t, map[string]string{"events/wish.lua": `action("wish", { run = function(game) game:teleport(game:doors()[1]) end })`})
	r := load.Request{Mods: []string{wish}, Sets: gametest.Quiet("party.callings=false", "items.lockpick.start=1")}
	for _, line := range []string{"pick lock", "pick the lock"} {
		shown, _ := typed(t, r, line)
		gametest.Equal(t, "a fight away from any door", strings.Contains(shown, "Attack"), false)
		shown, g := typed(t, r, "wish;"+line)
		if g.View().Count("lockpick") != 0 || !strings.Contains(shown, "did not hear you") {
			t.Errorf("%s:\n%s", line, shown)
		}
	}
}

func TestAMerchantWhoCanBeCalledBackIsLeftAtOnce(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/wish.lua": `action("wish", { run = function(game) game:trade() end })`})
	shown, _ := typed(t, load.Request{Adventure: "tutorial", Mods: []string{mod}}, "wish;leave")
	_, after, _ := strings.Cut(shown, "> leave")
	if !strings.Contains(after, "What now?") || strings.Contains(after, "(y/n)") {
		t.Errorf("after leaving: %s", after)
	}
}
