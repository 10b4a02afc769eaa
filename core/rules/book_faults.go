package rules

import (
	"fmt"
	"slices"
	"strings"
)

// MaxSpaces is the most kinds of space that a game can have.
const MaxSpaces = 250

// Fault is a rule that is at odds with the rest of the content.
type Fault struct {
	// Keys are the dotted rules that could each be to blame.
	Keys []string
	Text string
	// Unknown is a name that is not among Known, if that is the fault.
	Unknown string
	Known   []string
}

type faultList []Fault

func (l *faultList) add(keys, format string, args ...any) {
	*l = append(*l, Fault{Keys: strings.Fields(keys), Text: fmt.Sprintf(format, args...)})
}

func (l *faultList) needKnown(key, what, name string, known []string) bool {
	found := slices.Contains(known, name)
	if !found {
		text := fmt.Sprintf("%s names %q, which is no %s", key, name, what)
		*l = append(*l, Fault{Keys: []string{key}, Text: text, Unknown: name, Known: known})
	}
	return found
}

func (c *Book) faults() []Fault {
	var l faultList
	r := c.rules
	if r.Party.NeedsCompanion && r.Party.Size < 2 {
		l.add("party.size party.needs_companion", "party.size is 1, but the leader needs a companion; use 2 to %d", MaxParty)
	}
	if i := r.Investigate; i != nil && i.KeyChance+i.TreasureChance+i.MonsterChance > 100 {
		l.add("investigate.key_chance investigate.treasure_chance investigate.monster_chance",
			"the chances under [investigate] add up to more than 100; lower one")
	}
	c.kindFaults(&l)
	c.spaceFaults(&l)
	c.mapFaults(&l)
	c.placeFaults(&l)
	c.bestiaryFaults(&l)
	c.behaviourFaults(&l)
	return l
}

func (c *Book) kindFaults(l *faultList) {
	taken := map[string]string{Cancel: "menus"}
	for _, group := range []string{GroupCookware, GroupWeapons, GroupTreasures, GroupItems, GroupCreatures} {
		taken[group] = "a group of things"
	}
	weapons := 0
	for _, k := range c.kinds {
		key := k.Group + "." + k.ID
		if other, ok := taken[k.ID]; ok {
			l.add(key+" "+other, "the id %q is already used by %s; choose another, or leave the game's out with replaces in mod.toml", k.ID, other)
		}
		taken[k.ID] = key
		if k.Group == GroupWeapons {
			weapons += k.Start
			if k.Start > 0 && weapons > c.rules.Party.WeaponLimit {
				l.add(key+".start party.weapon_limit", "the party starts with more weapons than party.weapon_limit; lower %s.start", key)
			}
		}
		if k.Start > k.Most {
			l.add(key+".start "+key+".most", "%s.start is above its most; lower it, or raise %s.most", key, key)
		}
		if k.Scatter.Count > MaxThings {
			l.add(key+".count", "%s.count is above the limit of %d things on a map; lower it", key, MaxThings)
		}
	}
}

func (c *Book) spaceFaults(l *faultList) {
	r, spaces, actions := c.rules, sortedIDs(c.rules.Spaces), c.ActionIDs()
	if len(spaces) > MaxSpaces {
		l.add("spaces", "there are more than %d kinds of space; remove some", MaxSpaces)
	}
	c.needSpace(l, "spaces", SpaceNormal, "every game")
	if r.Spaces[SpaceNormal].Solid || r.Spaces[SpaceExit].Solid || r.Spaces[SpaceRoom].Solid || r.Spaces[SpaceExplored].Solid {
		l.add("spaces.normal.solid spaces.exit.solid spaces.room.solid spaces.explored.solid",
			"normal, explored, room and exit spaces cannot be solid; remove solid = true")
	}
	for _, s := range c.Spaces {
		key := "spaces." + s.ID
		l.needKnown(key+".on", "kind of space", s.On, spaces)
		for _, id := range s.Actions {
			if l.needKnown(key+".actions", "action", id, actions) {
				c.actionFaults(l, key+".actions", id)
			}
		}
	}
	for _, id := range sortedIDs(r.Actions) {
		if slices.Contains(c.parts.Dormant, id) && !slices.Contains(actions, id) {
			continue
		}
		if l.needKnown("actions."+id, "action that is built in or that a script defines", id, actions) && len(r.Actions[id].At) > 0 {
			c.actionFaults(l, "actions."+id+".at", id)
		}
		for _, at := range r.Actions[id].At {
			l.needKnown("actions."+id+".at", "kind of space", at, spaces)
		}
	}
}

func (c *Book) needSpace(l *faultList, key, id, who string) {
	if _, ok := c.SpaceIDs[id]; !ok {
		l.add(key, "%s needs the kind of space %q; add [spaces.%s] with a symbol", who, id, id)
	}
}

// actionFaults reports each section that a built-in action needs and the rules lack.
func (c *Book) actionFaults(l *faultList, key, id string) {
	if slices.ContainsFunc(c.parts.Actions, func(a ScriptAction) bool { return a.ID == id }) {
		return
	}
	r := c.rules
	need := func(section string, present bool) {
		if !present {
			l.add(key, "the action %q needs the section [%s]; add it, or take the action out", id, section)
		}
	}
	switch id {
	case ActionInvestigate:
		need("investigate", r.Investigate != nil)
		c.needSpace(l, key, SpaceExplored, "investigating")
	case ActionFight:
		need("combat", r.Combat != nil)
	case ActionCook:
		need("cooking", r.Cooking != nil)
	case ActionTalk:
		c.needSpace(l, key, SpaceExplored, "talking")
	case ActionOpen:
		need("combat", r.Combat != nil)
		need("rooms", r.Rooms != nil)
		c.needSpace(l, key, SpaceExplored, "clearing a room")
		if len(r.Boss.Phases) == 0 {
			l.add("boss.phases", "boss.phases is empty; list the id of at least one boss_phase script")
		}
	}
}

func (c *Book) mapFaults(l *faultList) {
	m, shape := c.rules.Map, c.Shape()
	const sizeKeys = "map.rows map.columns"
	if shape.Cells() > MaxCells {
		l.add(sizeKeys, "the map has %d cells, and the limit is %d; lower map.rows or map.columns", shape.Cells(), MaxCells)
		return
	}
	l.needKnown("map.fill", "kind of space", m.Fill, sortedIDs(c.rules.Spaces))
	free := shape.Cells() - 1
	_, hasExit := c.SpaceIDs[SpaceExit]
	switch d := c.parts.Drawing; {
	case d != nil || m.Generate:
		c.needSpace(l, "map.file map.generate", SpaceWall, "a maze")
		c.needSpace(l, "map.file map.generate", SpaceExit, "a maze")
		if d != nil {
			free = -2
			for _, mark := range d.Cells {
				if mark == 0 {
					free++
				}
			}
			break
		}
		free = 2*((m.Rows-1)/2)*((m.Columns-1)/2) - 3
		if m.Rows < 5 || m.Columns < 5 {
			l.add(sizeKeys+" map.generate", "a generated maze is at least 5 by 5; raise map.rows and map.columns")
			return
		}
	case c.rules.Spaces[m.Fill].Solid && c.startPlace() == "":
		l.add("map.fill", "the party would start inside %q; give one of the [places] start = true", m.Fill)
	case hasExit:
		free--
		if free < 0 {
			l.add(sizeKeys, "the start and the exit need a cell each; raise map.rows or map.columns")
			return
		}
	}
	wanted, keys := 0, sizeKeys
	for _, s := range c.Spaces {
		if s.Enabled && s.Count > 0 && s.CellsEach == 0 && s.On == SpaceNormal && c.Furnished() {
			wanted, keys = wanted+s.Count, keys+" spaces."+s.ID+".count"
		}
	}
	if wanted > max(free, 0) {
		l.add(keys, "the counts under [spaces] ask for %d cells, but the map has %d free; lower a count, or make the map larger", wanted, max(free, 0))
	}
}

func (c *Book) placeFaults(l *faultList) {
	shape, taken := c.Shape(), map[int]string{}
	for _, id := range sortedIDs(c.rules.Places) {
		p, key := c.rules.Places[id], "places."+id
		if !p.Enabled {
			continue
		}
		l.needKnown(key+".space", "kind of space", p.Space, sortedIDs(c.rules.Spaces))
		cell := shape.Cell(p.position())
		if p.Floor >= shape.Floors {
			l.add(key+".floor", "%s is on floor %d, counted from 0, but the map has only %d; only a map file can have more floors", key, p.Floor, shape.Floors)
		} else if cell == NoCell {
			l.add(key+".row "+key+".column "+key+".floor map.rows map.columns",
				"%s is off the map, which is %d by %d and counted from 0; move it, or make the map larger", key, shape.Rows, shape.Columns)
		} else if other, ok := taken[cell]; ok {
			l.add(key+" "+other, "%s is on the same cell as %s; move one", key, other)
		}
		taken[cell] = key
		if c.startPlace() == "" && cell == c.UsualStart() && c.rules.Spaces[p.Space].Solid {
			l.add(key+".space", "%s is solid, and the party starts there; move it, or give another place start = true", key)
		}
		if p.Start && (id != c.startPlace() || c.rules.Spaces[p.Space].Solid) {
			l.add(key+".start", "the party cannot start at %s; give start = true to one place, which is not solid", key)
		}
	}
}

func (c *Book) startPlace() string {
	first := ""
	for id, p := range c.rules.Places {
		if p.Enabled && p.Start && (first == "" || id < first) {
			first = id
		}
	}
	return first
}
