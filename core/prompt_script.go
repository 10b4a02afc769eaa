package core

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
