package scene_test

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/simulate/bots"
)

// watcher is a bot's seat that looks at a person's scene at every prompt.
type watcher struct {
	bots.Seat
	narrator scene.Narrator
	look     func(*core.Prompt, *scene.Scene)
}

func (w *watcher) Ask(p *core.Prompt) (string, error) {
	w.look(p, w.narrator.Scene(p, false))
	return w.Seat.Ask(p)
}

func watch(t *testing.T, r load.Request, seed uint64, look func(*core.Prompt, *scene.Scene)) {
	maker, err := bots.Find("careful", bots.DefaultWits)
	if err != nil {
		t.Fatal(err)
	}
	content, w := gametest.Load(t, r), &watcher{Seat: bots.Seat{Bot: maker(), MaxTurns: 200}, look: look}
	w.Start(seed)
	_, _ = core.New(content.Content, core.Setup{Seed: seed, Player: w, Scripts: content.Scripts.NewRuntime()}).Play() // a long game is cut short
}

func TestAFightOptionHasOneKeyInEveryFight(t *testing.T) {
	keys := map[string]string{}
	for seed := range uint64(gametest.Scaled(12)) {
		watch(t, load.Request{}, seed, func(p *core.Prompt, s *scene.Scene) {
			owners := map[string]string{}
			for _, o := range s.Options {
				if s.ID != core.PromptFight || o.Grave {
					continue
				}
				if old, seen := keys[o.ID]; seen && old != o.Key || len(o.Key) != 1 || owners[o.Key] != "" && owners[o.Key] != o.ID {
					t.Fatalf("seed %d: %s has the key %q; before, the keys were %v", seed, o.ID, o.Key, keys)
				}
				keys[o.ID], owners[o.Key] = o.Key, o.ID
			}
		})
	}
	if keys["attack"] != "1" || keys["flee"] != "9" || len(keys) < 10 {
		t.Errorf("the keys are %v", keys)
	}
	t.Log(keys)
}

func TestAFightWithMoreOptionsThanKeysStillListsThemAll(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/many.lua": `for i = 1, 40 do fight_option("trick" .. i, { run = function() end }) end`})
	g := gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet()})
	g.Do("fight")
	var keys []string
	options := new(scene.Narrator).Scene(g.Prompt, false).Options
	for _, o := range options {
		if o.Key != "" && slices.Contains(keys, o.Key) {
			t.Errorf("two options have the key %s", o.Key)
		}
		keys = append(keys, o.Key)
	}
	gametest.Equal(t, "options", len(options), len(g.Prompt.Options))
}

func TestMonstersThatShareAWordAreToldApart(t *testing.T) {
	giants := gametest.File(t, "monsters.txt", "Harpy,1\nBanshee,2\nTroll,3\nStone Giant,4\nCloud Giant,5\nVampire,5\nSorcerer,6\n")
	content := gametest.Load(t, load.Request{Monsters: giants, Sets: gametest.Quiet("armor.start=5", "weapons.axe.start=5", "sorcerer.anger_per_step=0")})
	steps, narrator := &gametest.Script{Lines: []string{"east", "west", "east"}}, new(scene.Narrator)
	var last *scene.Scene
	player := asker(func(p *core.Prompt) (string, error) {
		last = narrator.Scene(p, false)
		gametest.Equal(t, "news after a step that changes nothing", len(last.News), 0)
		return steps.Read(p, false)
	})
	setup := core.Setup{Seed: 287648849, Names: strings.Fields("A B C D E"), Player: player, Scripts: content.Scripts.NewRuntime()}
	if _, err := core.New(content.Content, setup).Play(); err != io.EOF {
		t.Fatal(err)
	}
	var names []string
	for _, door := range last.State.Doors {
		names = append(names, door.Short)
	}
	if !slices.Contains(names, "Stone Giant") || !slices.Contains(names, "Cloud Giant") {
		t.Errorf("the doors are called %q", names)
	}
}

// asker is a player who only answers.
type asker func(*core.Prompt) (string, error)

func (a asker) Ask(p *core.Prompt) (string, error) { return a(p) }
func (asker) Tell(core.Event)                      {}
func (asker) Refuse(*core.Refusal)                 {}

func TestPeopleAndProgramsAreGivenTheSameChances(t *testing.T) {
	compared, dice := 0, rand.New(rand.NewPCG(1, 0))
	watch(t, load.Request{}, 3, func(p *core.Prompt, _ *scene.Scene) {
		if dice.IntN(3) > 0 {
			return
		}
		seen, sent := scene.ForPerson(p), scene.ForProgram(p, true)
		for i, door := range sent.State.Doors {
			gametest.Equal(t, door.Name, *seen.State.Doors[i].Win, *door.Win)
			compared++
		}
		for _, o := range seen.Options {
			if _, _, err := p.Parse(o.ID); err != nil {
				t.Errorf("%s is offered, and %v", o.ID, err)
			}
		}
		if text, _ := json.Marshal(sent); strings.Contains(string(text), `"tone"`) || strings.Contains(string(text), `"key"`+":\"") {
			t.Errorf("a program is sent a person's fields: %s", text)
		}
	})
	gametest.Equal(t, "some doors were compared", compared > 0, true)
}

func TestGamesAndBoardsAreNamedForPeople(t *testing.T) {
	for id, want := range map[string]string{
		"escape v3": "Title", "escape classic": "Title, classic", "escape v3 level 2": "Title, level 2", "escape v3 custom-2d92c2f7": "Title, custom rules",
		"escape v3 daily 2027-01-01": "Title, the daily of 2027-01-01", "escape v2 hard daily 2027-01-01": "Title, hard, the daily of 2027-01-01",
		"cellar custom-2d92c2f7": "Title", " \n": "Title",
	} {
		gametest.Equal(t, id, scene.ParseBoard(id).Name("Title", nil), want)
	}
	gametest.Equal(t, "with mods", scene.ParseBoard("deep_sea custom-1").Name("", []string{"a 1.0", "b"}), "Deep sea, with a 1.0, b")
	gametest.Equal(t, "a game", scene.GameName(gametest.Load(t, load.Request{Level: 2}).Content, "2027-01-01"), "Dungeon Escape, level 2, the daily of 2027-01-01")
}

func TestAnEndingGivesNoIDButInTheOriginalGame(t *testing.T) {
	for want, r := range map[string]load.Request{
		"lost. You gave up.": {Adventure: "jailbreak"},
		"lost (gave_up)":     {Rules: []string{"classic"}, Sets: gametest.NoOpening()},
	} {
		g := gametest.Sit(t, r)
		g.Do(rules.ActionGiveUp, core.Yes)
		gametest.Equal(t, "the outcome", scene.EndOf(g.View(), scene.Result{Ending: g.Ending()}).Statistics[0].Text, want)
	}
	g := gametest.Sit(t, load.Request{Adventure: "jailbreak"})
	end := scene.EndOf(g.View(), scene.Result{Ending: &core.Ending{Outcome: core.Lost, Cause: "rabbit"}, Board: "jailbreak custom-1", Place: 2})
	gametest.Equal(t, "a script's outcome", end.Statistics[0].Text, "lost.")
	gametest.Equal(t, "the standing", end.Standing, "You take place 2 on the scoreboard for Jailbreak, custom rules.")
}
