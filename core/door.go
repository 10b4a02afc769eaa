package core

func followOpen(g *Game, _ []string) (*Prompt, error) {
	if g.here().id != SpaceRoom {
		return nil, refuse("no_door")
	}
	return nil, nil
}

// KeyUsed reports whether a key opened a door this turn.
func (g *Game) KeyUsed() bool { return g.keyUsed }

func (g *Game) openDoor([]string) cost {
	cell := g.At
	if g.take(keysKind, 1) == 1 {
		g.keyUsed = true
		g.tell(Message{Key: "door_unlocked"})
	} else if !g.solveOneOf(&g.content.doorPuzzles) {
		g.loseCompanion("door")
		return fullTurn
	}
	if g.Over() {
		return fullTurn
	}
	g.tell(Message{Key: "door_opened"})
	if g.fightInRoom() != Won {
		if !g.Over() {
			g.tell(Message{Key: "door_relocked"})
		}
		g.rollMisfortune(g.rules.Rooms.LossMisfortuneChance)
		return quietTurn
	}
	g.rollMisfortune(g.rules.Rooms.WinMisfortuneChance)
	g.explore(cell)
	g.RoomsCleared++
	if g.Over() {
		return quietTurn
	}
	if g.bossBeaten() {
		g.tell(Message{Key: "exit_unlocked"})
	} else {
		g.tell(Message{Key: "room_cleared", Count: g.RoomsCleared, Total: g.Rooms})
	}
	g.fire(Occasion{Hook: OnRoomCleared, Cell: cell})
	return quietTurn
}

func (g *Game) bossBeaten() bool { return g.Rooms > 0 && g.RoomsCleared == g.Rooms }

func (g *Game) fightInRoom() Outcome {
	if g.RoomsCleared == g.Rooms-1 {
		return g.encounter(g.content.boss(), g.fightBoss)
	}
	rating := g.occupiedRating(g.scaledRating(g.rules.Rooms.Rating))
	if rating == 0 {
		return g.Fight(Monster{Name: g.content.label("label_nameless"), Rating: g.scaledRating(g.rules.Rooms.Rating)})
	}
	return g.fightListed(rating)
}

// occupiedRating finds a room's monster: the nearest rating with one left,
// the lower of two, and else the nearest whose defeated monsters come back.
// It is 0 if the list has none at all.
func (g *Game) occupiedRating(wanted int) int {
	for _, bringBack := range []bool{false, true} {
		for away := range BossRating {
			for _, rating := range []int{wanted - away, wanted + away} {
				if rating < 1 || rating >= BossRating {
					continue
				}
				if gone := &g.defeated[rating]; bringBack && len(*gone) > 0 {
					back := g.dice.Pick(len(*gone))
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

func (c *Content) boss() Monster {
	boss := Monster{Name: c.label("label_nameless"), Rating: BossRating}
	if names := c.monsters[BossRating]; len(names) > 0 {
		boss.Name = names[0]
	}
	return boss
}

func (g *Game) fightBoss() Outcome {
	for _, id := range g.rules.Boss.Phases {
		if phase, ok := g.rules.BossPhases[id]; ok && !phase.Enabled {
			continue
		}
		outcome := g.bossPhase(id)
		if outcome == Fled && g.rules.Boss.FleeAnger > 0 && g.rules.Sorcerer != nil && !g.Over() {
			g.tell(Message{Key: "boss_fled", Name: g.foe.Name, Count: g.rules.Boss.FleeAnger})
			g.AddAnger(g.rules.Boss.FleeAnger)
		}
		if g.Over() && outcome == Won {
			return Fled
		}
		if outcome != Won {
			return outcome
		}
	}
	return Won
}
