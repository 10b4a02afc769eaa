package report

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// witness plays whole games, and counts the misfortunes that follow each kind of occasion.
// It investigates now and then, and otherwise lets a bot run at the doors.
type witness struct {
	bots.Seat
	game *core.Game
	keys int
	// told has the keys of this turn's messages, and struck its misfortune.
	told         []string
	struck       string
	investigated bool
	occasions    map[moment]int
	met          map[moment]map[string]int
}

func (w *witness) Tell(e core.Event) {
	w.Seat.Tell(e)
	w.told = append(w.told, e.Message.Key)
	// The first edition tells of the draws that do nothing.
	if e.Kind == core.EventMisfortune && !strings.Contains(e.Message.Text, "on nobody") {
		w.struck = strings.ReplaceAll(e.ID, "_", " ")
	}
}

func (w *witness) Ask(p *core.Prompt) (string, error) {
	if p.ID != core.PromptAction {
		return w.Seat.Ask(p)
	}
	w.countTurn()
	// The odds are for a party that has something to lose.
	if len(w.game.Party) < 5 {
		return "", bots.ErrStalled
	}
	w.hold(rules.Ingredients, 100)
	w.hold("club", 3)
	w.hold(rules.Keys, w.keys)
	answer, err := w.Seat.Ask(p)
	w.investigated = w.game.Turn%8 == 0 && w.game.SpaceAt(w.game.At) == rules.SpaceNormal
	if w.investigated {
		answer = rules.ActionInvestigate
	}
	return answer, err
}

func (w *witness) hold(id string, count int) {
	w.game.Take(id, rules.MaxCount)
	w.game.Give(id, count)
}

func (w *witness) countTurn() {
	o := moment{after: "room", lost: slices.Contains(w.told, "door_relocked"), keyUsed: slices.Contains(w.told, "door_unlocked")}
	if w.investigated {
		o = afterAction
	}
	if w.investigated || o.lost || slices.Contains(w.told, "room_cleared") {
		if w.met[o] == nil {
			w.met[o] = map[string]int{}
		}
		w.occasions[o]++
		w.met[o][w.struck]++
	}
	w.told, w.struck = nil, ""
}

func TestTheHandoutsMisfortuneOddsAreThoseMet(t *testing.T) {
	t.Parallel()
	// No misfortune can end these games, and nothing that the party gains can change the odds.
	plain := strings.Fields("party.fullness=10000 party.size=8 party.gold=0 combat.unarmored=1 armor.enabled=false sorcerer.anger_limit=100000 investigate.monster_chance=0 turn.misfortune_chance=55")
	for name, request := range map[string]load.Request{
		"default": {Sets: append(strings.Fields("fights.might=[3,3,3,3,3] party.callings=false merchant.no_items=true features.relics.enabled=false features.curses.enabled=false features.sites.enabled=false features.respite.enabled=false features.rout.enabled=false"), plain...)},
		"classic": {Rules: []string{"classic"}, Sets: plain},
	} {
		game, text := gametest.Load(t, request), handout(t, request)
		newBot, _ := bots.Find("rush", 100)
		w := &witness{Seat: bots.Seat{Bot: newBot(), MaxTurns: 60}, occasions: map[moment]int{}, met: map[moment]map[string]int{}}
		scripts := game.Scripts.NewRuntime()
		for seed := range uint64(1000) {
			w.Start(seed)
			w.game, w.keys = core.New(game.Content, core.Setup{Seed: seed, Player: w, Scripts: scripts, NoCheckpoints: true}), int(seed%2)
			w.told, w.struck, w.investigated = nil, "", false
			if _, err := w.game.Play(); err != nil && !errors.Is(err, bots.ErrStalled) {
				t.Fatal(err)
			}
		}
		gametest.Equal(t, name+": the kinds of occasion met", len(w.occasions), 5)
		for o, count := range w.occasions {
			stated := regexp.MustCompile(`- ` + o.String() + `: ([\d.]+)% \((.*)\)`).FindStringSubmatch(text)
			if stated == nil || count < 400 {
				t.Fatalf("%s: %v was met %d times, and the handout says %q", name, o, count, stated)
			}
			total, _ := strconv.ParseFloat(stated[1], 64)
			gametest.Odds(t, name+": "+o.String(), count-w.met[o][""], count, total)
			each := regexp.MustCompile(`(\pL[\pL ]*) ([\d.]+)%`).FindAllStringSubmatch(stated[2], -1)
			gametest.Equal(t, name+": the misfortunes met "+o.String(), len(w.met[o])-1, len(each))
			for _, m := range each {
				chance, _ := strconv.ParseFloat(m[2], 64)
				gametest.Odds(t, name+": "+m[1]+" "+o.String(), w.met[o][m[1]], count, chance)
			}
			t.Log(name, o, count, w.met[o])
		}
	}
}

func TestOddsFollowAScriptThatRollsDice(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"rules.toml":       "[handlers.dodge]",
		"events/dodge.lua": `modify("misfortune", "dodge", function(game, change) if change.id == "poisoning" and game:chance(50) then change.id = nil end end)`,
	})
	chances := misfortuneOdds(gametest.Load(t, load.Request{Mods: []string{mod}, Sets: []string{"misfortunes.breakage.weight=10"}}))[0].chances
	if poisoning := chances["poisoning"]; poisoning < 5.6 || poisoning > 6.4 || chances["robbery"] != 12 {
		t.Errorf("want about 6 for poisoning and 12 for robbery, in %v", chances)
	}
}

func TestTheOddsAreFollowedByTheirException(t *testing.T) {
	gametest.Equal(t, "the exception is stated", strings.Contains(handout(t, load.Request{}), "- Except: No misfortune comes twice running"), true)
}
