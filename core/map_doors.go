package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// Door is a room that is not yet cleared, and the monster that waits in it.
type Door struct {
	Cell int `json:"cell"`
	rules.Monster
	// Puzzle is the one that this door sets, or "" if it draws one at each try.
	Puzzle string `json:"puzzle,omitempty"`
}

// dealDoors puts a monster behind each door, each rated one higher than the last.
// These monsters leave the deck, so they are never met wandering.
func (g *Game) dealDoors() {
	if g.rules.Doors == nil || g.rules.Rooms == nil {
		return
	}
	dice := NewDice(g.seed, doorsStream)
	cells := g.dungeon.cellsOf(rules.SpaceRoom)
	for wanted := g.rules.Rooms.Rating; len(cells) > 0; wanted = min(wanted+1, rules.BossRating-1) {
		var cell int
		cell, cells = drawCell(&dice, cells)
		g.dealDoor(&dice, cell, wanted)
	}
}

// dealDoor puts a monster of the wanted rating, or of the nearest that has any, behind one door.
func (g *Game) dealDoor(dice *Dice, cell, wanted int) {
	door := Door{Cell: cell, Monster: rules.Monster{Name: g.content.Label("label_nameless"), Rating: wanted}}
	if rating := g.occupiedRating(dice, wanted); rating > 0 {
		i := g.drawOccupant(dice, rating)
		g.decks.monsters[rating].remove(i)
		door.Monster = rules.Monster{Name: g.content.MonsterNames[rating][i], Rating: rating}
	}
	if puzzles := &g.content.DoorPuzzles; puzzles.Total > 0 && g.rules.Doors != nil && g.rules.Doors.OwnPuzzles {
		unused := puzzles.Without(func(id string) bool { return slices.ContainsFunc(g.Doors, func(d Door) bool { return d.Puzzle == id }) })
		if unused.Total > 0 {
			puzzles = &unused
		}
		door.Puzzle = dice.draw(puzzles)
	}
	g.Doors = append(g.Doors, door)
}

// drawOccupant draws a monster of a rating. It favours those that share a weakness
// with the first door's monster, so that each dungeon calls for certain weapons.
func (g *Game) drawOccupant(dice *Dice, rating int) int {
	c, gone := g.content, g.decks.monsters[rating]
	var kin []int
	if len(g.Doors) > 0 && dice.Chance(g.rules.Doors.KinChance) {
		first := c.Breeds[c.Parts().Species[g.Doors[0].Monster]]
		for i, name := range c.MonsterNames[rating] {
			if first.SharesWeakness(c.Breeds[c.Parts().Species[rules.Monster{Name: name, Rating: rating}]]) && !slices.Contains(gone, i) {
				kin = append(kin, i)
			}
		}
	}
	if kin == nil {
		return gone.draw(dice, len(c.MonsterNames[rating]))
	}
	return kin[dice.Pick(len(kin))]
}

// Doors lists the rooms whose monsters are known, weakest first. The last room left is the boss's.
func (v View) Doors() []Door {
	g := v.g
	doors := g.Doors
	if len(doors) == 1 && g.bossIsNext() {
		doors = []Door{{doors[0].Cell, g.content.Boss(), doors[0].Puzzle}}
	}
	if g.dungeon.obscured {
		return slices.DeleteFunc(slices.Clone(doors), func(d Door) bool { return v.Space(d.Cell) != rules.SpaceRoom })
	}
	return doors
}

func (g *Game) bossIsNext() bool { return g.RoomsCleared == g.Rooms-1 }

// Behind returns the monster that waits in a room. It reports false if that is only drawn when the door opens.
func (g *Game) Behind(cell int) (rules.Monster, bool) {
	if g.dungeon.spaceAt(cell).ID == rules.SpaceRoom && g.bossIsNext() {
		return g.content.Boss(), true
	}
	if i := slices.IndexFunc(g.Doors, func(d Door) bool { return d.Cell == cell }); i >= 0 {
		return g.Doors[i].Monster, true
	}
	return rules.Monster{}, false
}

// occupiedRating returns the rating nearest to the wanted one that still has a
// monster, and the lower of two that are equally near. If all are defeated, it
// brings one back. It returns 0 if the content has no monsters at all.
func (g *Game) occupiedRating(dice *Dice, wanted int) int {
	for _, bringBack := range []bool{false, true} {
		for away := range rules.BossRating {
			for _, rating := range []int{wanted - away, wanted + away} {
				if rating < 1 || rating >= rules.BossRating {
					continue
				}
				if gone := &g.decks.monsters[rating]; bringBack && len(*gone) > 0 {
					back := dice.Pick(len(*gone))
					*gone = slices.Delete(*gone, back, back+1)
				}
				if g.monstersLeft(rating) > 0 {
					return rating
				}
			}
		}
	}
	return 0
}
