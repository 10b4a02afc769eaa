//go:build unix

package main_test

import (
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"

	"github.com/creack/pty"
)

func TestTheNewsIsOnTheScreenAtAnySize(t *testing.T) {
	for _, columns := range []int{80, 40} {
		for _, colour := range []string{"NO_COLOR=", "NO_COLOR=1"} {
			w := newUser(t, colour).open(columns, 24, dungeon("Ann,Bo,Cy,Di,Ed", "--set", "investigate.treasure_chance=0", "--set", "investigate.monster_chance=0", "--set", "investigate.key_chance=100")...)
			w.enter("", "buy sword 5", "y", "buy armor 5", "y", "leave", "y", "investigate")
			wantAll(t, w.screen(), "key", "Anger", "Give up\n>")
			w.enter("go owlbear")
			wantAll(t, w.screen(), "You go ", "Behind this door: [2] Owlbear.")
			w.enter("open")
			wantAll(t, w.screen(), "Ann ", "Owlbear, rating 2. Round 1 ─", "Hits to win 2 ●●", "Unless you hit", "1) Attack", "Flee")
		}
	}
}

func TestTheFirstShopFitsTheScreen(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("Ann,Bo,Cy,Di,Ed")...)
	w.enter("")
	wantAll(t, w.screen(), "+-0-1-2-3-4-5-6-7-8-9-0-1-+", "Ann, ", "Gold: 500", "Behind the doors", "6) Relics  8) Leave\n>")
	shown := w.enter("buy club 1")
	wantAll(t, paint.ReplaceAllString(shown, ""), "Tab completes", "Gold: 49", "Weapons: stone club")
	if strings.Contains(shown, "Behind the doors") || strings.Contains(shown, "Cookware:") {
		t.Errorf("a purchase shows what has not changed:\n%s", shown)
	}
}

func TestAWideTurnHasCoordinatesAndAKey(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("Ann,Bo,Cy,Di,Ed")...)
	w.enter("", "leave", "y", "east")
	wantAll(t, w.screen(), "+-0-1-2-3-4-5-6-7-8-9-0-1-+", " 11| ", "X you", "N a stranger", "Next: Curse of ", "Sorcerer 0% a phase")
}

func TestANarrowTurnRepeatsOnlyWhatChanged(t *testing.T) {
	w := newUser(t, "NO_COLOR=1").open(40, 24, dungeon("Ann,Bo,Cy,Di,Ed")...)
	wantAll(t, w.enter("", "leave", "y"), "Cookware: none", "X you")
	if shown := w.enter("east"); strings.Contains(shown, "Cookware") || strings.Contains(shown, "X you") || !strings.Contains(shown, "| - X") {
		t.Errorf("a step shows:\n%s", shown)
	}
}

func TestTheTitleStartsAndContinuesGames(t *testing.T) {
	u := newUser(t)
	w := u.open(80, 24)
	wantAll(t, w.screen(), "D U N G E O N", "1) tutorial", "2) New game", "Easy", "level", "daily", "Classic", "maze", "Scores")
	wantAll(t, w.enter("nonsense"), "Type a number")
	wantAll(t, w.enter("sco\t"), "No scores yet", "2) New game")
	wantAll(t, w.enter("level"), "1) Short Fuse", "10) Old Grudge")
	wantAll(t, w.enter("2"), "Name your party of 5")
	wantAll(t, w.enter("Zed, Yan"), "Seller's Market")
	wantAll(t, w.enter(""), "Zed, ", "Yan, ")
	w.press(ctrlD, "dungeon resume")
	w.wantCleanExit()
	w = u.open(40, 24)
	wantAll(t, w.screen(), "1) Continue", "2) New game")
	wantAll(t, w.enter("", ""), "Zed, ", "What will it be?")
	piped, _ := u.pipe(0, nil)
	if !strings.HasPrefix(piped, "Name your party") {
		t.Errorf("piped, it opens with:\n%s", piped)
	}
}

func TestTheEndingTellsTheKillerAndOffersMore(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("Ann,Bo", "--set", "party.size=2", "--set", "features.curses.enabled=false", "--set", "score.winners_only=false")...)
	w.enter("", "buy club 1", "y", "leave", "y", "go owlbear", "force", "surrender")
	wantAll(t, w.screen(), "nobody left to ignore it", "lost. Your last companion was gone", "498 for gold", "Undone by: Owlbear", "Weapons: stone club", "Survivors: Ann (", "2) Another game", "3) The same seed again")
	wantAll(t, w.enter("same", ""), "[2] Owlbear", "Ann, ", "Bo, ")
}

func TestAWinOffersTheNextLevel(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("A,B,C,D,E", "--level", "1", "--set", "spaces.room.count=0", "--set", "merchant.at_start=false")...)
	for range 10 {
		if strings.Contains(w.enter("go exit"), "And now?") {
			break
		}
	}
	wantAll(t, w.screen(), "--level 2", "4) Level 2")
	wantAll(t, w.enter("level"), "Short Fuse", "Seller's Market")
}

// The second line lands on the opening's "Press Enter", and must not be lost there.
func TestLinesPastedWithCRLF(t *testing.T) {
	w := newUser(t).open(80, 24, "--seed", "1")
	w.press("Ann,Bo,Cy,Di,Ed\r\nbuy club 1\r\nbuy pot 1\r\n", "You buy 1 x ceramic pot")
	wantAll(t, string(w.output), "Ann, ", "Bo, ", "Cy, ", "Di, ", "Ed, ", "You buy 1 x stone club")
}

func TestTheStatusFitsBesideTheMapWithEveryRelic(t *testing.T) {
	var sets []string
	for id := range gametest.Load(t, load.Request{}).Content.Rules().Relics {
		sets = append(sets, "--set", "relics."+id+".start=1")
	}
	w := newUser(t).open(80, 24, dungeon("Ann,Bo,Cy,Di,Ed", sets...)...)
	w.enter("", "kit", "y", "leave", "y", "east", "west")
	wantAll(t, w.screen(), "Rooms: 0/5", "+-0-1-2-3-4-5-6-7-8-9-0-1-+", "Relics: ", "(see status)", "Ed ", "Chance to win: ", "Give up\n>")
	wantAll(t, w.enter("status"), "Whetstone", "Leech", "Hourglass")
}

func TestEditingComesBackWhenTheWindowIsWidened(t *testing.T) {
	for _, columns := range []int{0, 11} {
		w := newUser(t).open(columns, 24, cellar(t)...)
		w.enter("east")
		if err := pty.Setsize(w.slave, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
			t.Fatal(err)
		}
		w.enter("east")
		wantAll(t, w.enter("pon\t"), "What is the word?")
	}
}

func TestEachKindOfPlaceAndTheAnnouncedMoveHaveTheirOwnColours(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("Ann,Bo,Cy,Di,Ed")...)
	shown := w.enter("", "kit", "y", "leave", "y")
	wantAll(t, shown, "\x1b[1;31m2\x1b[0m", "\x1b[36mN\x1b[0m", "\x1b[1;35mS\x1b[0m", "\x1b[33m$\x1b[0m", "\x1b[1;32mE\x1b[0m")
	wantAll(t, w.enter("fight"), "\x1b[1;33mUnless you hit", "Ann \x1b[32m█████")
}
