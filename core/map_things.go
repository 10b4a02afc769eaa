package core

import "slices"

const (
	maxThings = 5000
	// wakeRange keeps distant creatures still, so a turn costs the same on any map.
	wakeRange = 24
)

// thing is a pile of one kind on one cell, or a creature, whose count is its health.
type thing struct{ cell, kind, count int }

func (g *Game) isCreature(t *thing) bool { return g.content.kinds[t.kind].health > 0 }

func (g *Game) thingIndex(cell, kind int) int {
	return slices.IndexFunc(g.things, func(t thing) bool { return t.cell == cell && t.kind == kind })
}

func (g *Game) creatureAt(cell int) *thing {
	if t := g.topThing(cell); t != nil && g.isCreature(t) {
		return t
	}
	return nil
}

// topThing is what the map shows on a cell: a creature, else the latest pile.
func (g *Game) topThing(cell int) (top *thing) {
	for i := range g.things {
		if t := &g.things[i]; t.cell == cell && (top == nil || !g.isCreature(top)) {
			top = t
		}
	}
	return top
}

func (g *Game) spawn(cell, kind int) {
	if len(g.things) < maxThings {
		g.things = append(g.things, thing{cell, kind, max(1, g.content.kinds[kind].health)})
	}
}

// ThingsAt lists the ids of what lies or stands on a cell.
func (g *Game) ThingsAt(cell int) []string {
	var ids []string
	for _, t := range g.things {
		if t.cell == cell {
			ids = append(ids, g.content.kinds[t.kind].ID)
		}
	}
	return ids
}

// CountAt is how many of a kind are on a cell; for a creature, its health.
func (g *Game) CountAt(cell int, id string) int {
	if i := g.thingIndex(cell, g.content.kindIndex[id]); i >= 0 {
		return g.things[i].count
	}
	return 0
}

// Put adds things to a cell and returns how many it could. A creature needs
// a cell with no other creature, and without the party.
func (g *Game) Put(cell int, id string, n int) int {
	t := thing{cell: cell, kind: g.content.kindIndex[id]}
	i := g.thingIndex(cell, t.kind)
	if i < 0 {
		crowded := g.isCreature(&t) && (cell == g.At || g.creatureAt(cell) != nil)
		if n <= 0 || crowded || g.spaceAt(cell).Solid || len(g.things) == maxThings {
			return 0
		}
		i, g.things = len(g.things), append(g.things, t)
	}
	n = max(0, min(n, MaxCount-g.things[i].count))
	g.things[i].count += n
	return n
}

// Remove takes things off a cell and returns how many there were to take.
func (g *Game) Remove(cell int, id string, n int) int {
	i := g.thingIndex(cell, g.content.kindIndex[id])
	if i < 0 {
		return 0
	}
	n = max(0, min(n, g.things[i].count))
	g.things[i].count -= n
	if g.things[i].count == 0 {
		g.things = slices.Delete(g.things, i, i+1)
	}
	return n
}

// NearestCreature finds the nearest creature in a clear line from the party.
func (g *Game) NearestCreature(reach int) (cell int, id string) {
	cell = NoCell
	for i := range g.things {
		t := &g.things[i]
		if g.isCreature(t) && g.inSight(t.cell, reach) && (cell == NoCell || g.grid.Distance(g.At, t.cell) < g.grid.Distance(g.At, cell)) {
			cell, id = t.cell, g.content.kinds[t.kind].ID
		}
	}
	return cell, id
}

// roam moves the creatures. Meetings come after, since handlers change the list.
func (g *Game) roam() {
	var strikers []thing
	for i := range g.things {
		t := &g.things[i]
		kind := &g.content.kinds[t.kind]
		if kind.moveChance == 0 || g.grid.Distance(t.cell, g.At) > wakeRange || !g.dice.Chance(kind.moveChance) {
			continue
		}
		if to := g.creatureStep(t.cell, kind.huntRange); to == g.At {
			strikers = append(strikers, *t)
		} else if to != NoCell {
			t.cell = to
		}
	}
	for _, t := range strikers {
		if !g.Over() && g.thingIndex(t.cell, t.kind) >= 0 && g.grid.Distance(t.cell, g.At) == 1 {
			g.meet(t, false)
		}
	}
}

// creatureStep picks a step: onto the party if it is beside, nearer if it is
// in range, else any.
func (g *Game) creatureStep(cell, huntRange int) int {
	distance := g.grid.Distance(cell, g.At)
	first := Direction(g.dice.Pick(4))
	choice := NoCell
	for turn := range Direction(4) {
		to := g.stepFrom(cell, (first+turn)%4)
		if to != g.At && (to == NoCell || g.spaceAt(to).Opaque || g.creatureAt(to) != nil) {
			continue
		}
		if to == g.At || distance <= huntRange && g.grid.Distance(to, g.At) < distance {
			return to
		}
		if choice == NoCell {
			choice = to
		}
	}
	return choice
}

func (g *Game) meet(t thing, byParty bool) {
	kind := &g.content.kinds[t.kind]
	if !g.content.hooked[OnMeet] {
		g.tell(Message{Key: "creature_met", Name: kind.Name})
	}
	g.fire(Occasion{Hook: OnMeet, Cell: t.cell, ID: kind.ID, Name: kind.Name, ByParty: byParty})
}
