package core_test

import (
	"fmt"

	"dungeonescape/core"
)

// walker is a Player who steps east at every prompt.
type walker struct{}

func (walker) Tell(e core.Event)                { fmt.Println(e.Kind, e.ID) }
func (walker) Ask(*core.Prompt) (string, error) { return "east", nil }
func (walker) Refuse(r *core.Refusal)           { panic(r) }

// noScripts will do for content that names none.
type noScripts struct{ core.Scripts }

func (noScripts) Forget() {}

// A corridor, played from its first cell to the exit.
func Example() {
	on := core.Entry{Enabled: true}
	content, faults := core.NewContent(core.Parts{Rules: &core.Rules{
		Party: core.PartyRules{Size: 1, Fullness: 1},
		Map:   core.MapRules{Rows: 1, Columns: 4, Fill: core.SpaceNormal},
		Spaces: map[string]core.Space{
			core.SpaceNormal: {Entry: on, Symbol: "-", On: core.SpaceNormal, Actions: []string{core.ActionMove}},
			core.SpaceExit:   {Entry: on, Symbol: "E", On: core.SpaceNormal},
		},
		Score: core.ScoreRules{Win: 100, Turn: 1},
	}})
	if faults != nil {
		panic(faults[0].Text)
	}
	ending, err := core.New(content, core.Setup{Seed: 7, Player: walker{}, Scripts: noScripts{}}).Play()
	if err != nil {
		panic(err)
	}
	fmt.Println(ending.Outcome, ending.Cause, ending.Stats.Score)
	// Output:
	// moved east
	// moved east
	// won escaped 98
}
