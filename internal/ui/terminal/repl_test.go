package terminal

import (
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui"
)

func transcript(t *testing.T, r load.Request, plain bool, lines string, names ...string) string {
	var out strings.Builder
	display := New(&out, NewPipe(strings.NewReader(strings.ReplaceAll(lines, ";", "\n")), &out), plain)
	player := &ui.Player{Display: display}
	game := gametest.NewGame(gametest.Fresh(t, r), player, nil, names...)
	player.View = game.View()
	if ending, err := game.Play(); ending != nil {
		display.End(game.View(), scene.Result{Ending: ending})
	} else if err != io.EOF {
		t.Fatal(err)
	}
	return out.String()
}

func wantAll(t *testing.T, shown string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(shown, want) {
			t.Errorf("no %q in:\n%s", want, shown)
		}
	}
}

func TestAJourneyIsToldInOneLineWithOneMap(t *testing.T) {
	shown := transcript(t, gametest.Cellar(t), false, "go 3 4;nonsense")
	wantAll(t, shown, "L a lever\nYou go 2 south, 3 east.\nWhat now?")
	if maps := strings.Count(shown, "X you"); maps != 2 {
		t.Errorf("the map is drawn %d times:\n%s", maps, shown)
	}
}

func TestAWindingJourneyIsCutShort(t *testing.T) {
	request := gametest.Cellar(t)
	gametest.Write(t, filepath.Join(request.Content, "maps/cellar.txt"), "########\n#S.#####\n##..####\n###..###\n####..E#\n########\n")
	wantAll(t, transcript(t, request, false, "go 4 5"), "You go 1 east, 1 south, 1 east, 1 south, 1 east, 1 south, and on.\n")
}

func TestPlainTellsChangesAndTheMapInWords(t *testing.T) {
	r := load.Request{BuiltIn: true, Sets: []string{"party.gold=100", "armor.price=5"}}.AtEdition(1)
	shown := transcript(t, r, true, "buy armor 1;y;leave;y")
	wantAll(t, shown, "\nGold: 95. Armor: 1.\n", "armor 2\n1) Ingredients, 2) ", "a room ", "the exit 6 east")
	if strings.ContainsAny(shown, "|█") || strings.Count(shown, "Keys:") != 1 {
		t.Errorf("there is art, or the status is repeated:\n%s", shown)
	}
}

func TestAdviceComesBeforeTheChoice(t *testing.T) {
	r := load.Request{BuiltIn: true, Sets: []string{"turn.misfortune_chance=0", "hunger.investigate_chance=100", "hunger.loss=2", "investigate.monster_chance=0"}}.AtEdition(1)
	shown := transcript(t, r, false, "buy ingredients 30;y;leave;n;buy pot 1;y;buy club 1;y;leave;y;investigate;cook pot;0;fight")
	wantAll(t, shown, "No weapon?", "nothing to cook it in", "10 would waste nothing", "% to hit)")
}

func TestEscapesInContentNamesAndTypingStayOut(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/noise.lua": `
action("shout", { label = "Shout\27[2J", run = function(game)
  game:say("Said\27[2J")
  game:ask("Asked\27]0;title\7")
  game:choose("Chosen\27[2J", { "One\27[2J", "Two\155" })
  game:lose("noise", "Ended\27[2J")
end })`})
	r := load.Request{BuiltIn: true, Mods: []string{mod}}
	for _, key := range []string{"adventure.intro", "adventure.help", "spaces.room.name", "weapons.club.name", "messages.ask_action", "messages.status_gold"} {
		r.Sets = append(r.Sets, key+`="a\u001b[2J\u202eb"`)
	}
	for _, plain := range []bool{false, true} {
		shown := transcript(t, r, plain, "weapons;club 1;y;leave;y;help rules;help map;help merchant;map;\x1b[2Jx;shout;a;1", "Al\x1b[2J")
		wantAll(t, shown, "Ended\n")
		if strings.ContainsAny(shown, "\x1b\a\u009b\u202e") {
			t.Errorf("an escape got through: %q", shown)
		}
	}
}

func TestHistoryDropsEscapesAndStaysShort(t *testing.T) {
	h := history{filepath.Join(t.TempDir(), "history")}
	gametest.Write(t, h.path, "one\n\x1b[2Jtwo\n"+strings.Repeat("x", 5000)+"\n\nthree\n")
	if got := h.load(); !slices.Equal(got, []string{"one", "two", "three"}) {
		t.Errorf("loaded %.20q", got)
	}
	for i := range 2 * keptLines {
		h.add(strconv.Itoa(i))
	}
	if got := h.load(); len(got) != keptLines || got[0] != "500" || strings.Count(gametest.Read(t, h.path), "\n") != keptLines {
		t.Errorf("kept %d lines, from %q", len(got), got[0])
	}
}

func TestTheFirstMerchantShowsWhatIsBehindTheDoors(t *testing.T) {
	for _, plain := range []bool{false, true} {
		shown := transcript(t, load.Request{BuiltIn: true, Sets: []string{`boss.phases=["duel"]`}}, plain, "buy armor 5;y;buy sword 1;y")
		opening, later, _ := strings.Cut(shown, "> buy armor")
		wantAll(t, opening, "Behind the doors", "\n[2] ", "\n[5] ", ": weak to ", "MemberA, ")
		wantAll(t, later, "Chances moved: Mammoth 0% to ", "Why: power +14")
	}
}

func TestAMemberWhomPoisonCouldKillIsWarnedOfOnce(t *testing.T) {
	r := load.Request{BuiltIn: true, Sets: gametest.Quiet("misfortunes.poisoning.fullness=30", "hunger.move_chance=100", "hunger.loss=10")}
	for steps, warnings := range map[string]int{"east": 0, "east;west": 1, "east;west;east": 1} {
		gametest.Equal(t, "warnings after "+steps, strings.Count(transcript(t, r, true, steps), "MemberA is down to"), warnings)
	}
}

func TestEachIdeaIsExplainedOnce(t *testing.T) {
	shown := transcript(t, load.Request{BuiltIn: true, Sets: gametest.Quiet()}, false, "go owlbear;force;flee;force;flee")
	for _, idea := range []string{"Tip: a digit", "Tip: a key", "Tip: a hit"} {
		gametest.Equal(t, idea, strings.Count(shown, idea), 1)
	}
}
