package core

import (
	"slices"

	"dungeonescape/core/rules"
)

func followOpen(g *Game, _ []string) (*Prompt, error) {
	if g.here().ID != rules.SpaceRoom {
		return nil, refuse("no_door")
	}
	return nil, nil
}

// KeyUsed reports whether a key opened a door this turn.
func (g *Game) KeyUsed() bool { return g.turn.keyUsed }

func (g *Game) openDoor([]string) turnUse {
	way := rules.Plainly
	if g.pack.take(rules.KeysKind, 1) == 1 {
		g.turn.keyUsed, way = true, rules.Quietly
		g.tell(Message{Key: "door_unlocked"})
	} else {
		g.turn.leftPuzzle = false
		solved := g.solveDoor()
		if g.turn.leftPuzzle {
			return quietTurn
		}
		if !solved {
			g.loseCompanion("door")
			return fullTurn
		}
	}
	if g.Over() {
		return fullTurn
	}
	g.tell(Message{Key: "door_opened"})
	g.EnterRoom(way)
	return quietTurn
}

// solveDoor sets the puzzle of the door that the party stands at, or draws one if it has none of its own.
func (g *Game) solveDoor() bool {
	if id := g.puzzleHere(); id != "" {
		return g.Solve(id)
	}
	return g.solveOneOf(&g.content.DoorPuzzles)
}

// puzzleHere is the own puzzle of the door that the party stands at. It is "" if there is none, or a reload has switched it off.
func (g *Game) puzzleHere() string {
	if i := slices.IndexFunc(g.Doors, func(d Door) bool { return d.Cell == g.At }); i >= 0 && g.rules.Puzzles[g.Doors[i].Puzzle].Enabled {
		return g.Doors[i].Puzzle
	}
	return ""
}

// LeavePuzzle makes the current door puzzle count as neither solved nor failed.
func (g *Game) LeavePuzzle() { g.turn.leftPuzzle = true }

// EnterRoom plays all that follows an open door. The party must stand on a room.
func (g *Game) EnterRoom(way rules.Way) Outcome {
	cell := g.At
	outcome := g.fightInRoom(way)
	if outcome != Won && outcome != Passed {
		if !g.Over() {
			g.tell(Message{Key: "door_relocked"})
		}
		g.rollMisfortune(g.rules.Rooms.LossMisfortuneChance, "room")
		return outcome
	}
	g.rollMisfortune(g.rules.Rooms.WinMisfortuneChance, "room")
	g.ClearRoom(cell)
	return outcome
}

// ClearRoom counts a room as cleared, and reports whether the cell was one.
func (g *Game) ClearRoom(cell int) bool {
	if g.dungeon.spaceAt(cell).ID != rules.SpaceRoom {
		return false
	}
	g.explore(cell)
	g.Doors = slices.DeleteFunc(g.Doors, func(d Door) bool { return d.Cell == cell })
	g.RoomsCleared++
	switch {
	case g.Over():
		return true
	case g.bossBeaten():
		g.tell(Message{Key: "exit_unlocked"})
	default:
		g.tell(Message{Key: "room_cleared", Count: g.RoomsCleared, Total: g.Rooms})
	}
	g.fire(Occasion{Hook: rules.OnRoomCleared, Cell: cell})
	return true
}

func (g *Game) fightInRoom(way rules.Way) Outcome {
	m, known := g.Behind(g.At)
	f, settle := g.content.listedFoe(m), g.playRounds
	switch {
	case g.bossIsNext():
		f, settle = bareFoe(m), g.fightBoss
	case !known:
		wanted := g.scaledRating(g.rules.Rooms.Rating)
		if rating := g.occupiedRating(&g.dice, wanted); rating > 0 {
			return g.fightListed(rating, true, way)
		}
		f = g.content.listedFoe(rules.Monster{Name: g.content.Label("label_nameless"), Rating: wanted})
	}
	f.InRoom, f.way = true, way
	return g.fight(f, settle)
}

// comeIn applies the effect of how the party entered the room to the fight that is starting.
func (g *Game) comeIn(way rules.Way) {
	switch r := g.rules.Doors; {
	case !g.foe.Rounds || g.Over():
	case way == rules.Quietly && r != nil && r.KeyBlows > 0:
		g.AddBlows(r.KeyBlows)
		g.tell(Message{Key: "came_quietly", Name: g.foe.Name, Count: r.KeyBlows})
	case way == rules.Loudly:
		g.tell(Message{Key: "came_loudly", Name: g.foe.Name})
		g.announceMove()
		g.foe.unannounced = true
		g.Suffer(100)
		g.foe.move, g.foe.spent, g.foe.unannounced = nil, false, false
	}
}
