package terminal

import (
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

// showShop shows what a player needs at a shop prompt: what the party holds, and the monsters behind the doors with the odds against them.
func (r *REPL) showShop(p *core.Prompt) {
	v, words, s := p.View(), prose.For(p.View()), r.screen()
	hasDoors := len(v.Doors()) > 0
	opening := !r.shopping && hasDoors && v.Turn() == 0
	switch {
	case r.plain && opening:
		r.say("", prose.Sentences(words.Callings()))
		fallthrough
	case r.plain:
		r.describeChanges(p)
	case opening:
		r.print()
		r.typedAhead = textfile.Line(r.console.Pause(words.Word("pause")))
		r.print(s.Opening(v)...)
	default:
		r.print("")
		r.Show(v, ui.Inventory)
	}
	if hasDoors && (!r.plain || !r.shopping) {
		r.showDoors(words)
	}
	if !opening && !r.plain {
		r.say("", words.BossAhead())
	}
}

func (r *REPL) showDoors(words prose.Writer) {
	r.say(screen.Bold, words.Word("doors_heading"))
	r.say("", strings.Join(words.Doors(), "\n"))
}
