package core

import "dungeonescape/core/rules"

func aliasesOf(d rules.Direction) []string {
	return [...][]string{rules.North: {"w", "k", "up"}, rules.East: {"d", "l", "right"}, rules.South: {"s", "j", "down"}, rules.West: {"a", "h", "left"}}[d]
}

func (c *Content) buildDirections() {
	for _, d := range rules.Directions() {
		c.directions = append(c.directions, Option{ID: d.String(), Label: c.Label("label_" + d.String()), Aliases: aliasesOf(d)})
	}
	c.directions = append(c.directions, c.cancel)
}

func followMove(g *Game, args []string) (*Prompt, error) {
	if len(args) == 0 {
		return &Prompt{ID: PromptDirection, Text: Message{Key: "ask_direction"}, Options: g.content.directions}, nil
	}
	d, _ := rules.ParseDirection(args[0])
	return nil, g.refuseStep(d)
}

// refuseStep refuses a step into a wall, unless a script handles the bump event.
func (g *Game) refuseStep(d rules.Direction) error {
	if g.dungeon.stepFrom(g.At, d) != rules.NoCell || g.content.Hooked[rules.OnBump] {
		return nil
	}
	return &Refusal{Message: g.bump(d)}
}

func (g *Game) bump(d rules.Direction) Message {
	return Message{Key: "bump", Text: g.content.directions[d].Label}
}

func (g *Game) moveAction(args []string) turnUse {
	d, _ := rules.ParseDirection(args[0])
	return g.move(d)
}

func (g *Game) move(d rules.Direction) turnUse {
	to := g.dungeon.stepFrom(g.At, d)
	if to == rules.NoCell {
		g.tell(g.bump(d))
		g.fire(Occasion{Hook: rules.OnBump, Cell: g.dungeon.Beside(g.At, d), Direction: d})
		return noTurn
	}
	if creature := g.dungeon.creatureAt(to); creature != nil {
		g.meet(*creature, true)
		return quietTurn
	}
	// A handler may itself have moved the party, or filled the cell.
	if from := g.At; !g.fire(Occasion{Hook: rules.OnMove, Cell: to, Direction: d}) || g.Over() || g.At != from || !g.dungeon.canStand(to) {
		return noTurn
	}
	g.emit(Event{Kind: EventMoved, ID: d.String(), Message: Message{Key: EventMoved, Text: g.content.directions[d].Label}})
	g.walkTo(to)
	return quietTurn
}

func (g *Game) walkTo(cell int) {
	if h := g.rules.Hunger; h != nil {
		g.hunger(h.MoveChance, "step")
	}
	if s := g.rules.Sorcerer; s != nil && !g.dungeon.spaceAt(cell).Calm {
		g.addAnger(s.AngerPerStep, "step")
	}
	g.enter(cell)
}

func (g *Game) enter(cell int) {
	g.Previous, g.At = g.At, cell
	g.dungeon.marks[cell] |= markVisited
	g.look()
	if g.Over() {
		return
	}
	s := g.here()
	if s.ID == rules.SpaceExit && g.RoomsCleared < g.Rooms {
		g.tell(Message{Key: "exit_locked", Count: g.Rooms - g.RoomsCleared})
	} else if len(s.Text) > 0 {
		g.emit(Event{Kind: "arrived", ID: s.ID, Message: Message{Key: "arrived", Name: s.ID}})
	}
	g.fire(Occasion{Hook: rules.OnEnter, Cell: cell, ID: s.ID})
}

// Teleport puts the party on a cell, at no cost in hunger or anger, and
// reports whether there was room.
func (g *Game) Teleport(cell int) bool {
	if !g.dungeon.canStand(cell) {
		return false
	}
	g.enter(cell)
	return true
}

func followClimb(g *Game, _ []string) (*Prompt, error) {
	if g.dungeon.stairsFrom(g.At) == rules.NoCell {
		return nil, refuse("no_stairs")
	}
	return nil, nil
}

func (g *Game) climb([]string) turnUse {
	to := g.dungeon.stairsFrom(g.At)
	if creature := g.dungeon.creatureAt(to); creature != nil {
		g.meet(*creature, true)
		return quietTurn
	}
	g.tell(Message{Key: "climbed", Count: g.dungeon.Position(to).Floor + 1})
	g.walkTo(to)
	return quietTurn
}
