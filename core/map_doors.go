package core

import "slices"

// Door is a room that is not yet cleared, and the monster that waits in it.
type Door struct {
	Cell int `json:"cell"`
	Monster
}

// dealDoors gives each room a monster, one rating above the last. They do not wander.
func (g *Game) dealDoors() {
	if g.rules.Doors == nil || g.rules.Rooms == nil {
		return
	}
	dice := NewDice(g.seed, doorsStream)
	var cells []int
	for cell := range g.grid.spaces {
		if g.spaceAt(cell).id == SpaceRoom {
			cells = append(cells, cell)
		}
	}
	for wanted := g.rules.Rooms.Rating; len(cells) > 0; wanted = min(wanted+1, BossRating-1) {
		door := Door{Monster: Monster{Name: g.content.label("label_nameless"), Rating: wanted}}
		door.Cell, cells = drawCell(&dice, cells)
		if rating := g.occupiedRating(&dice, wanted); rating > 0 {
			names := g.content.monsters[rating]
			i := g.drawOccupant(&dice, rating)
			g.defeated[rating].remove(i)
			door.Monster = Monster{Name: names[i], Rating: rating}
		}
		g.Doors = append(g.Doors, door)
	}
}

// drawOccupant favours the kin of the first, so that a dungeon has a leaning.
func (g *Game) drawOccupant(dice *Dice, rating int) int {
	c, gone := g.content, g.defeated[rating]
	var kin []int
	if len(g.Doors) > 0 && dice.Chance(g.rules.Doors.KinChance) {
		first := c.species[c.parts.Species[g.Doors[0].Monster]]
		for i, name := range c.monsters[rating] {
			if first.sharesWeakness(c.species[c.parts.Species[Monster{name, rating}]]) && !slices.Contains(gone, i) {
				kin = append(kin, i)
			}
		}
	}
	if kin == nil {
		return gone.draw(dice, len(c.monsters[rating]))
	}
	return kin[dice.Pick(len(kin))]
}

// Doors lists the rooms whose monsters are known, weakest first. The last room left is the boss's.
func (v View) Doors() []Door {
	g := v.g
	if g.grid.obscured {
		return slices.DeleteFunc(slices.Clone(g.shownDoors()), func(d Door) bool { return v.Space(d.Cell) != SpaceRoom })
	}
	return g.shownDoors()
}

func (g *Game) shownDoors() []Door {
	if len(g.Doors) == 1 && g.bossIsNext() {
		return []Door{{g.Doors[0].Cell, g.content.boss()}}
	}
	return g.Doors
}

func (g *Game) bossIsNext() bool { return g.RoomsCleared == g.Rooms-1 }

// Behind returns the monster that waits in a room, if that is settled yet.
func (g *Game) Behind(cell int) (Monster, bool) {
	if g.spaceAt(cell).id == SpaceRoom && g.bossIsNext() {
		return g.content.boss(), true
	}
	if i := slices.IndexFunc(g.Doors, func(d Door) bool { return d.Cell == cell }); i >= 0 {
		return g.Doors[i].Monster, true
	}
	return Monster{}, false
}

// occupiedRating finds a room's monster: the nearest rating with one left,
// the lower of two, and else the nearest whose defeated monsters come back.
// It is 0 if the list has none at all.
func (g *Game) occupiedRating(dice *Dice, wanted int) int {
	for _, bringBack := range []bool{false, true} {
		for away := range BossRating {
			for _, rating := range []int{wanted - away, wanted + away} {
				if rating < 1 || rating >= BossRating {
					continue
				}
				if gone := &g.defeated[rating]; bringBack && len(*gone) > 0 {
					back := dice.Pick(len(*gone))
					*gone = append((*gone)[:back], (*gone)[back+1:]...)
				}
				if g.monstersLeft(rating) > 0 {
					return rating
				}
			}
		}
	}
	return 0
}
