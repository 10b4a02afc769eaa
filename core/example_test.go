package core_test

import (
	"fmt"

	"dungeonescape/core"
	"dungeonescape/core/rules"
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
	on := rules.Entry{Enabled: true}
	content, faults := core.NewContent(rules.Parts{Rules: &rules.Rules{
		Party: rules.PartyRules{Size: 1, Fullness: 1},
		Map:   rules.MapRules{Rows: 1, Columns: 4, Fill: rules.SpaceNormal},
		Spaces: map[string]rules.Space{
			rules.SpaceNormal: {Entry: on, Symbol: "-", On: rules.SpaceNormal, Actions: []string{rules.ActionMove}},
			rules.SpaceExit:   {Entry: on, Symbol: "E", On: rules.SpaceNormal},
		},
		Score: rules.ScoreRules{Win: 100, Turn: 1},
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
