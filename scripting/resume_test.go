package scripting_test

import (
	"encoding/json"
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// diary keeps what a save does: the last checkpoint, and the answers since.
type diary struct {
	snapshot *core.Snapshot
	answers  []string
}

func (d *diary) Answered(answer string)  { d.answers = append(d.answers, answer) }
func (d *diary) Checkpoint(g *core.Game) { d.snapshot, d.answers = g.Snapshot(), nil }

// resume takes the diary through JSON, and plays on with more lines.
func (d *diary) resume(t *testing.T, content *load.Loaded, lines ...string) (*core.Game, *reader) {
	t.Helper()
	snapshot := &core.Snapshot{Cells: d.snapshot.Cells}
	text, _ := json.Marshal(d.snapshot)
	if err := json.Unmarshal(text, snapshot); err != nil {
		t.Fatal(err)
	}
	r := &reader{lines: slices.Concat(d.answers, lines)}
	g, err := core.Restore(content.Content, snapshot, core.Setup{Seed: 1, Player: r, Scripts: content.Scripts.NewRuntime()})
	if err != nil {
		t.Fatal(err)
	}
	_, _ = g.Play()
	return g, r
}

func killedAfter(content *load.Loaded, names []string, lines ...string) *diary {
	d := &diary{}
	_, _ = core.New(content.Content, core.Setup{Seed: 1, Names: names, Player: &reader{lines: lines}, Scripts: content.Scripts.NewRuntime(), Journal: d}).Play()
	return d
}

func TestAGameKilledInAnyRoundResumesThere(t *testing.T) {
	content := withMods(t, arenaRules+`
		effects.sore = { turns = 3, d = -1 }
		monsters.hydra = { rating = 4, hits = 30, moves = { bite = { text = "bites", fullness = 2 }, spit = { text = "spits", effect = "sore" } } }`, `
		action("duel", { run = function(game) print(game:fight("Hydra")) end })
		modify("foe", "long", function(_, change) change.blows = 30 end)
		fight_option("cast", { cost = { gold = 3 }, args = { { choices = { "2", "1" } } }, run = function(game, _, n)
			game.data.cast = (game.data.cast or 0) + game:roll(6)
			if game:confirm("?") then game:hit(tonumber(n)) else game:miss() end
		end })
		fight_option("bolt", { flees = true })
		on("round", "log", function(game) local f = game:fighting() print(f.round, f.hits, f.blows, f.move, f.target, game.data.cast) end)`)
	fight := []string{"duel", "attack", "cast", "2", "y", "attack", "cast 1", "n", "attack", "attack", "bolt"}
	lines := slices.Concat(fight, fight)
	whole, heard := play(content, content.Scripts.NewRuntime(), lines...)
	if whole.Turn != 2 || heard.failures != nil || len(heard.said) != 16 {
		t.Fatalf("turn %d: said %q, failures %q", whole.Turn, heard.said, heard.failures)
	}
	for n := range lines {
		g, r := killedAfter(content, nil, lines[:n]...).resume(t, content, lines[n:]...)
		gametest.Equal(t, "state", gametest.Fingerprint(t, g), gametest.Fingerprint(t, whole))
		gametest.List(t, "rounds", r.said, heard.said[8*(n/len(fight)):]...)
	}
}

func TestMembersKeepTheirIdentityThroughEqualNamesDeathAndResuming(t *testing.T) {
	content := withMods(t, "callings = { cook = {}, knight = {} }", `
		on("start", "mark", function(game)
			game:set_calling(2, "cook") game:set_calling(3, "knight")
			for i = 1, 5 do game:member_data(i).luck = 10 * i end
		end)
		on("member_lost", "mourn", function(_, event) print(event.member_id) end)
		action("cull", { run = function(game) game:lose_member(2) game:lose_member(2) print(game:with_calling("knight")) end })
		action("raise", { run = function(game)
			game:revive(3, 9)
			local i = game:member_index(3)
			print(i, game:member(i), game:calling(i), game:member_data(i).luck, game:member_data(2).luck, game:member_index(2), game:fallen_ids()[1])
		end })`)
	_, r := killedAfter(content, []string{"Ann", "Bob", "Bob", "Bob", "Bob"}, "cull").resume(t, content, "raise")
	gametest.List(t, "after resuming", r.said, "4 Bob knight 30 40 nil 2")
	_, r = play(content, content.Scripts.NewRuntime(), "cull")
	gametest.List(t, "on losing them", r.said, "2", "3", "nil")
}
