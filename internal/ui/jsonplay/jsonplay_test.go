package jsonplay_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
)

// converse plays with a name whose escape must never be sent.
func converse(t *testing.T, r load.Request, lines ...string) []string {
	var out strings.Builder
	display := jsonplay.New(strings.NewReader(strings.Join(lines, "\n")), &out)
	player := &ui.Player{Display: display}
	game := gametest.NewGame(gametest.Fresh(t, r), player, nil, "Ann\x1b[2J")
	player.View = game.View()
	if ending, _ := game.Play(); ending != nil {
		display.End(game.View(), scene.Result{Ending: ending, Seed: 1, Board: "cellar", Place: 2})
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n")
}

func lastPrompt(t *testing.T, objects []string) (p scene.Scene) {
	t.Helper()
	if err := json.Unmarshal([]byte(objects[len(objects)-1]), &p); err != nil || p.Type != "prompt" {
		t.Fatalf("%v in %s", err, objects[len(objects)-1])
	}
	return p
}

func TestShapes(t *testing.T) {
	prompt := `{"type":"prompt","id":"action","text":"What now?","options":[{"id":"move","label":"Move"},{"id":"nap","label":"Nap"},` +
		`{"id":"ponder","label":"Ponder"},{"id":"giveup","label":"Give up"}],"answers":["move east","move south","nap","ponder","giveup"],` +
		`"state":{"turn":0,"position":[1,1],"floor":0,"origin":[0,0],` +
		`"map":["##########","#X...L...#","#.######.#","#........#","#.######E#","##########"],"space":"normal","ways":["east","south"],` +
		`"anger":0,"rooms_cleared":0,"party":[{"name":"Ann","fullness":50,"id":1,"calling":""}],"inventory":{"gold":0,"keys":0},"status":[]}}`
	r := gametest.Cellar(t)
	r.Sets = []string{"party.fullness=50"}
	got := converse(t, r, "north", "go exit")
	want := []string{
		`{"type":"event","kind":"intro","text":"You are in a cellar."}`,
		prompt,
		`{"type":"error","text":"A wall blocks the way north."}`,
		prompt,
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("line %d:\ngot  %s\nwant %s", i+1, got[i], want[i])
		}
	}
	got = converse(t, r, "south 2", "go exit")
	if want := `{"type":"event","kind":"moved","id":"south","text":"You go south."}`; got[2] != want {
		t.Errorf("got  %s\nwant %s", got[2], want)
	}
	end := `{"type":"end","outcome":"won","cause":"escaped","text":"Daylight! Ann leads the survivors out, and nobody looks back.",` +
		`"stats":{"leader":"Ann","survivors":["Ann"],"rooms_cleared":0,"gold":0,"treasures":0,"spaces_explored":0,"monsters_defeated":0,` +
		`"turns":10,"score":90,"ranked":true},"seed":1,"board":"cellar","place":2}`
	if got[len(got)-1] != end {
		t.Errorf("got  %s\nwant %s", got[len(got)-1], end)
	}
}

func TestCommandsAndPausesTakeNoAnswerOfTheirOwn(t *testing.T) {
	var kinds []string
	for _, line := range converse(t, gametest.Cellar(t), "help", "status", "map", "inventory", "odds", "nap") {
		var o struct{ Type, Kind string }
		if err := json.Unmarshal([]byte(line), &o); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		kinds = append(kinds, o.Kind+strings.TrimPrefix(o.Type, "event"))
	}
	if got := strings.Join(kinds, " "); got != "intro prompt help prompt status prompt map prompt inventory prompt odds prompt say pause say prompt" {
		t.Error(got)
	}
}

func TestNoSolutionOrHiddenStrangerIsSent(t *testing.T) {
	objects := converse(t, gametest.Cellar(t), "map", "go 1 6", "map", "ponder", "/help", "/status", "wrong")
	for _, secret := range []string{gametest.Solution, "solution", "npc", "stranger"} {
		if all := strings.Join(objects, "\n"); strings.Contains(all, secret) {
			t.Errorf("%q is sent in:\n%s", secret, all)
		}
	}
	p := lastPrompt(t, objects)
	if slices.ContainsFunc(p.State.Map, func(row string) bool { return strings.Contains(row, "N") }) {
		t.Errorf("the stranger is on the map: %q", p.State.Map)
	}
	if o := p.Options[1]; o.Odds == nil || *o.Odds != 40 || !o.Flees {
		t.Errorf("the odds that a player is shown are missing: %+v", o)
	}
}

func TestAnOptionsIDChoosesIt(t *testing.T) {
	r := load.Request{BuiltIn: true, Sets: []string{"party.gold=1000"}}
	for _, option := range lastPrompt(t, converse(t, r, "weapons")).Options {
		p := lastPrompt(t, converse(t, r, "weapons", option.ID))
		name, _, _ := strings.Cut(option.Label, " (")
		if option.ID == "cancel" && p.ID != "shop" || option.ID != "cancel" && (p.Amount == nil || !strings.HasPrefix(p.Text, name)) {
			t.Errorf("%s leads to %s: %s", option.ID, p.ID, p.Text)
		}
	}
}

func TestALargeMapIsSentAsAWindow(t *testing.T) {
	r := load.Request{BuiltIn: true, Sets: []string{
		"map.rows=300", "map.columns=300", "merchant.at_start=false", "hunger.move_chance=0", "sorcerer.anger_limit=1000",
	}}
	s := lastPrompt(t, converse(t, r, "go 40 70")).State
	if len(s.Map) != 51 || len(s.Map[0]) != 101 || s.Origin == [2]int{} || s.Map[s.Position[0]-s.Origin[0]][s.Position[1]-s.Origin[1]] != 'X' {
		t.Errorf("%d rows from %v, with the party at %v", len(s.Map), s.Origin, s.Position)
	}
}
