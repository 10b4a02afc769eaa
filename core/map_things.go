package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// wakeRange keeps distant creatures still, so a turn costs the same on any map.
const wakeRange = 24

// thing is a pile of one kind on one cell, or a creature, whose count is its health.
type thing struct{ cell, kind, count int }

func (m *dungeon) isCreature(t *thing) bool { return m.content.Kinds()[t.kind].Health > 0 }

func (m *dungeon) thingIndex(cell, kind int) int {
	return slices.IndexFunc(m.things, func(t thing) bool { return t.cell == cell && t.kind == kind })
}

func (m *dungeon) creatureAt(cell int) *thing {
	if t := m.topThing(cell); t != nil && m.isCreature(t) {
		return t
	}
	return nil
}

// topThing is what the map shows on a cell: the creature if there is one, or else the latest pile.
func (m *dungeon) topThing(cell int) (top *thing) {
	for i := range m.things {
		if t := &m.things[i]; t.cell == cell && (top == nil || !m.isCreature(top)) {
			top = t
		}
	}
	return top
}

// spawn puts one thing, or one creature at full health, on a cell.
func (m *dungeon) spawn(cell, kind int) {
	if len(m.things) < rules.MaxThings {
		m.things = append(m.things, thing{cell, kind, max(1, m.content.Kinds()[kind].Health)})
	}
}

// ThingsAt lists the ids of what lies or stands on a cell.
func (g *Game) ThingsAt(cell int) []string {
	var ids []string
	for _, t := range g.dungeon.things {
		if t.cell == cell {
			ids = append(ids, g.content.Kinds()[t.kind].ID)
		}
	}
	return ids
}

// CountAt is how many of a kind are on a cell; for a creature, its health.
func (g *Game) CountAt(cell int, id string) int {
	if i := g.dungeon.thingIndex(cell, g.content.KindIndex[id]); i >= 0 {
		return g.dungeon.things[i].count
	}
	return 0
}

// Put adds things to a cell and returns how many it could. A creature needs
// a cell with no other creature, and without the party.
func (g *Game) Put(cell int, id string, n int) int {
	t := thing{cell: cell, kind: g.content.KindIndex[id]}
	i := g.dungeon.thingIndex(cell, t.kind)
	if i < 0 {
		crowded := g.dungeon.isCreature(&t) && (cell == g.At || g.dungeon.creatureAt(cell) != nil)
		if n <= 0 || crowded || g.dungeon.spaceAt(cell).Solid || len(g.dungeon.things) == rules.MaxThings {
			return 0
		}
		i, g.dungeon.things = len(g.dungeon.things), append(g.dungeon.things, t)
	}
	n = max(0, min(n, rules.MaxCount-g.dungeon.things[i].count))
	g.dungeon.things[i].count += n
	return n
}

// Remove takes things off a cell and returns how many there were to take.
func (g *Game) Remove(cell int, id string, n int) int {
	i := g.dungeon.thingIndex(cell, g.content.KindIndex[id])
	if i < 0 {
		return 0
	}
	n = max(0, min(n, g.dungeon.things[i].count))
	g.dungeon.things[i].count -= n
	if g.dungeon.things[i].count == 0 {
		g.dungeon.things = slices.Delete(g.dungeon.things, i, i+1)
	}
	return n
}

// NearestCreature finds the nearest creature in a clear line from the party.
func (g *Game) NearestCreature(reach int) (cell int, id string) {
	cell = rules.NoCell
	for i := range g.dungeon.things {
		t := &g.dungeon.things[i]
		if g.dungeon.isCreature(t) && g.dungeon.inSight(g.At, t.cell, reach) && (cell == rules.NoCell || g.dungeon.Distance(g.At, t.cell) < g.dungeon.Distance(g.At, cell)) {
			cell, id = t.cell, g.content.Kinds()[t.kind].ID
		}
	}
	return cell, id
}

// roam moves the creatures. Those that strike do so after all have moved, because their handlers may change the list.
func (g *Game) roam() {
	var strikers []thing
	for i := range g.dungeon.things {
		t := &g.dungeon.things[i]
		kind := &g.content.Kinds()[t.kind]
		if kind.MoveChance == 0 || g.dungeon.Distance(t.cell, g.At) > wakeRange || !g.dice.Chance(kind.MoveChance) {
			continue
		}
		if to := g.creatureStep(t.cell, kind.HuntRange); to == g.At {
			strikers = append(strikers, *t)
		} else if to != rules.NoCell {
			t.cell = to
		}
	}
	for _, t := range strikers {
		if !g.Over() && g.dungeon.thingIndex(t.cell, t.kind) >= 0 && g.dungeon.Distance(t.cell, g.At) == 1 {
			g.meet(t, false)
		}
	}
}

// creatureStep picks a creature's step: onto the party if it is next to them,
// toward them if they are in range, and otherwise at random.
func (g *Game) creatureStep(cell, huntRange int) int {
	distance := g.dungeon.Distance(cell, g.At)
	first := rules.Direction(g.dice.Pick(4))
	choice := rules.NoCell
	for turn := range rules.Direction(4) {
		to := g.dungeon.stepFrom(cell, (first+turn)%4)
		if to != g.At && (to == rules.NoCell || g.dungeon.spaceAt(to).Opaque || g.dungeon.creatureAt(to) != nil) {
			continue
		}
		if to == g.At || distance <= huntRange && g.dungeon.Distance(to, g.At) < distance {
			return to
		}
		if choice == rules.NoCell {
			choice = to
		}
	}
	return choice
}

func (g *Game) meet(t thing, byParty bool) {
	kind := &g.content.Kinds()[t.kind]
	if !g.content.Hooked[rules.OnMeet] {
		g.tell(Message{Key: "creature_met", Name: kind.Name})
	}
	g.fire(Occasion{Hook: rules.OnMeet, Cell: t.cell, ID: kind.ID, Name: kind.Name, ByParty: byParty})
}
