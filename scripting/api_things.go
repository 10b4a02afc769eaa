package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

func thingMethods() []method {
	return []method{
		{"count", "id: string", "integer", reads, "How many the party holds of a thing, or of a group: cookware, weapons, treasures, items or relics.",
			func(c call) int { return c.pushInt(c.g.View().Count(c.thingOrGroup(1))) }},
		{"give", "id: string, n?: integer", "integer", changes, "Gives n, or 1, and returns how many the party had room for.",
			func(c call) int { return c.pushInt(c.g.Give(c.thing(1).ID, c.amount(2))) }},
		{"take", "id: string, n?: integer", "integer", changes, "Takes n, or 1, and returns how many there were to take.",
			func(c call) int { return c.pushInt(c.g.Take(c.thing(1).ID, c.amount(2))) }},
		{"name", "id: string", "string", reads, "A thing's name for people.",
			func(c call) int { return c.push(lua.LString(c.thing(1).Name)) }},
		{"has_tag", "id: string, tag: string", "boolean", reads, "Whether a thing has a tag.",
			func(c call) int { return c.pushBool(c.thing(1).Tags.Has(c.text(2))) }},
		{"describe", "key: string", "string", reads, "The description of a thing, or of an entry such as \"effects.rust\", with its numbers filled in.", describeEntry},
		{"held", "group: string", "string[]", reads, "The ids of a group that the party holds, cheapest first.", held},
		{"pick_held", "...: string", "string?", changes, "Draws evenly among the pieces held of those things or groups.", pickHeld},
	}
}

func thingIDs(content *core.Content) []string {
	return problem.Names(content.Kinds(), func(k rules.Kind) string { return k.ID })
}

func (c call) thing(n int) *rules.Kind {
	kind := c.g.Content().Kind(c.text(n))
	if kind == nil {
		c.known(c.text(n), "thing", thingIDs(c.g.Content()))
	}
	return kind
}

func (c call) thingOrGroup(n int) string {
	id := c.text(n)
	if c.g.Content().Kind(id) != nil {
		return id
	}
	if !slices.Contains(rules.Groups(), id) {
		c.known(id, "thing", append(thingIDs(c.g.Content()), rules.Groups()...))
	}
	c.r.vm.Charge(len(c.g.Content().Kinds()) / 4)
	return id
}

func held(c call) int {
	group := c.thingOrGroup(1)
	var ids []string
	kinds := c.g.Content().Kinds()
	for i := range kinds {
		if k := &kinds[i]; (k.Group == group || k.ID == group) && c.g.View().Count(k.ID) > 0 {
			ids = append(ids, k.ID)
		}
	}
	return c.pushList(ids)
}

func pickHeld(c call) int {
	ids := make([]string, 0, 4)
	for n := 1; n <= max(1, c.count()); n++ {
		ids = append(ids, c.thingOrGroup(n))
	}
	return c.pushText(c.g.PickHeld(ids))
}

// searchCost is charged by methods that go through everything on the map.
const searchCost = 200

func pileMethods() []method {
	return []method{
		{"things", "cell?: Cell", "string[]", reads, "The ids of what lies or stands on a cell.",
			func(c call) int { return c.pushList(c.g.ThingsAt(c.searchedCell(1))) }},
		{"count_at", "cell: Cell, id: string", "integer", reads, "How many are on a cell; for a creature, its health.",
			func(c call) int { return c.pushInt(c.g.CountAt(c.searchedCell(1), c.thing(2).ID)) }},
		{"put", "cell: Cell, id: string, n?: integer", "integer", changes, "Puts things on a cell, and returns how many there was room for.",
			func(c call) int { return c.pushInt(c.g.Put(c.searchedCell(1), c.thing(2).ID, c.amount(3))) }},
		{"remove", "cell: Cell, id: string, n?: integer", "integer", changes, "Takes things off a cell, or health off a creature, and returns how many.",
			func(c call) int { return c.pushInt(c.g.Remove(c.searchedCell(1), c.thing(2).ID, c.amount(3))) }},
		{"nearest_creature", "range: integer", "Cell?, string?", reads, "The cell and id of the nearest creature in a clear line.", nearestCreature},
	}
}

func (c call) searchedCell(n int) int {
	c.r.vm.Charge(searchCost)
	return c.cell(n)
}

func nearestCreature(c call) int {
	c.r.vm.Charge(10 * searchCost)
	cell, id := c.g.NearestCreature(c.between(1, 0, core.MaxSight, "a range"))
	return c.push(cellValue(cell)) + c.pushText(id)
}
