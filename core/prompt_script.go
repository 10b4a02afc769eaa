package core

import "dungeonescape/core/rules"

// Script returns the id of the script that asks, or "" if the game itself does.
// To be named here, a [Scripts] needs a method Running() string, as scripting's runtime has.
func (p *Prompt) Script() string {
	if !p.Scripted {
		return ""
	}
	if len(p.chosen) > 0 {
		return p.chosen[0] // the action or fight option whose argument this is
	}
	if scripts, ok := p.game.scripts.Scripts.(interface{ Running() string }); ok {
		return scripts.Running()
	}
	return ""
}

// Data returns what a script's question says, in a form for programs, or nil if the script gave none.
// To give any, a [Scripts] needs a method QuestionData() *Value, as scripting's runtime has.
func (p *Prompt) Data() *rules.Value {
	scripts, ok := p.game.scripts.Scripts.(interface{ QuestionData() *rules.Value })
	if !ok || !p.Scripted || len(p.chosen) > 0 {
		return nil
	}
	return scripts.QuestionData()
}
