package terminal

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

// showScene prints what goes above a question. If that is only being repeated, it prints nothing but what is new.
func (r *REPL) showScene(s *scene.Scene, again bool) {
	acting := s.ID == core.PromptAction
	if acting && !again && !r.plain {
		r.showTurn(s) // before the news, which it would otherwise push off the screen
	}
	r.print(r.told(s.News)...)
	switch {
	case again:
	case s.ID == core.PromptShop:
		r.showShop(s)
	case acting && r.plain:
		r.describeChanges(s)
	case r.hasPanel(s):
		r.print("")
		r.print(r.screen().Fight(s)...)
	}
	if !acting {
		r.drawn = nil // redraw in full next turn, since the map may have scrolled away
	}
	// A game may be resumed half way through a purchase.
	if s.ID == core.PromptShop || r.held == nil && !acting {
		r.shopping, r.held = true, s.Inventory().All()
	}
	r.print(r.told(s.Tips)...)
}

// hasPanel is true of a fight of rounds, unless the player wants words in place of pictures.
func (r *REPL) hasPanel(s *scene.Scene) bool {
	return s.ID == core.PromptFight && !r.plain && s.State.Foe != nil && s.State.Foe.Rounds
}

// showTurn draws the parts of the status and map that have changed. In a wide window they are redrawn together, which
// keeps the layout steady.
func (r *REPL) showTurn(s *scene.Scene) {
	pieces := r.screen().Turn(s)
	for _, piece := range pieces {
		if !slices.ContainsFunc(r.drawn, func(old []string) bool { return slices.Equal(old, piece) }) {
			r.print(piece...)
		}
	}
	r.drawn = pieces
}

func (r *REPL) describeChanges(s *scene.Scene) {
	now := append(s.Status.All(), prose.Status{Lines: s.Prospects()}.All()...)
	r.say("", prose.Sentences(s.Words().Changes(r.described, now)))
	r.described = now
	if position := [3]int{s.State.Floor, s.State.Position[0], s.State.Position[1]}; s.ID == core.PromptAction && position != r.position && s.HasMap() {
		r.position = position
		r.say("", strings.Join(s.Words().Surroundings(), " "))
	}
}

// showMap draws the map as large as it can be, with the doors below it, or else the party's position.
func (r *REPL) showMap(s *scene.Scene) {
	const leastRows, rowsForDoors, rowsForPosition = 12, 7, 9
	window := r.screen()
	if s.State.Doors != nil {
		r.print(slices.Concat(window.Map(s, max(leastRows, window.Rows-rowsForDoors), window.Columns))...)
		r.showDoors(s, false)
	} else {
		r.print(slices.Concat(window.Map(s, max(leastRows, window.Rows-rowsForPosition), window.Columns))...)
		r.say("", s.Words().Surroundings()[0])
	}
}

// showShop shows what a player needs at a merchant: what the party holds, and the monsters behind the doors with the odds
// against them. After that it shows only what has changed.
func (r *REPL) showShop(s *scene.Scene) {
	window, held := r.screen(), s.Inventory()
	opening := !r.shopping && s.State.Doors != nil && s.State.Turn == 0
	switch {
	case r.plain && opening:
		r.say("", prose.Sentences(prose.Status{Lines: s.Words().Callings()}.All()))
		fallthrough
	case r.plain:
		r.describeChanges(s)
	case r.shopping:
		changed := slices.DeleteFunc(slices.Concat(held.Counts, held.Lines), func(l prose.Line) bool { return slices.Contains(r.held, l.Line) })
		r.print(window.Status(prose.Status{Counts: changed}, window.Columns)...)
	case opening:
		r.typedAhead = textfile.Line(r.console.Pause(s.Words().Word("pause")))
		r.print(window.Opening(s)...)
	default:
		r.print("")
		r.print(window.Status(held, window.Columns)...)
	}
	if s.State.Doors != nil && !r.shopping {
		r.showDoors(s, !opening && !r.plain)
	}
}

// showDoors lists the doors. It lists a boss who has no room yet only if withBoss is true.
func (r *REPL) showDoors(s *scene.Scene, withBoss bool) {
	r.say(screen.Bold, s.Words().Word("doors_heading"))
	for _, door := range s.State.Doors {
		if door.Position != nil || withBoss {
			r.say("", s.Describe(door))
		}
	}
}
