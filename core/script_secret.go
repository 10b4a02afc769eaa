package core

import "dungeonescape/core/rules"

// Secret is a value that a script has drawn and has not shown to the player.
// The game keeps it apart from Data so that a redeal can draw it afresh.
type Secret struct {
	// ID names the script that draws it.
	ID string `json:"id"`
	// Given is what the script was told when it drew Value.
	Given rules.Value `json:"given"`
	Value rules.Value `json:"value"`
	// Clues are what the player has learnt of it. A redealt value must give the same answers.
	Clues []Clue `json:"clues,omitempty"`
}

// Clue is a question that was asked about a secret, and its answer.
type Clue struct {
	Question rules.Value `json:"question"`
	Answer   rules.Value `json:"answer"`
}
