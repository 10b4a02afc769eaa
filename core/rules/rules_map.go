package rules

// MaxCells is the size of the largest map, over all its floors.
const MaxCells = 1_000_000

// Kinds of space that the engine gives a meaning.
const (
	SpaceNormal   = "normal"
	SpaceExplored = "explored"
	SpaceWall     = "wall"
	SpaceNPC      = "npc"
	SpaceRoom     = "room"
	SpaceExit     = "exit"
)

// MapRules says how the map is made and shown.
type MapRules struct {
	Rows           int    `rule:"rows" range:"1..1000000" default:"1" doc:"Height, unless a file gives the map."`
	Columns        int    `rule:"columns" range:"1..1000000" default:"1" doc:"Width, unless a file gives the map."`
	Fill           string `rule:"fill" default:"normal" doc:"The kind of space that cells start as."`
	File           string `rule:"file" default:"" doc:"A map file in the adventure's or mod's folder."`
	Generate       bool   `rule:"generate" doc:"True digs a maze of rows by columns from the seed, in place of the file."`
	LoopChance     Chance `rule:"loop_chance" doc:"Chance that a generated maze loses each inner wall, which makes loops."`
	FurnishImports bool   `rule:"furnish_imports" default:"true" doc:"Whether spaces and things are scattered on a map given with --map."`
	Shown          bool   `rule:"shown" default:"true" doc:"Whether the player sees a map."`
	Fog            bool   `rule:"fog" doc:"Whether cells are unknown until seen."`
	Sight          int    `rule:"sight" range:"0..20" default:"1" doc:"How far the party sees in fog and darkness."`
	PartySymbol    string `rule:"party_symbol" default:"X" doc:"One character."`
	UnseenSymbol   string `rule:"unseen_symbol" default:"?" doc:"One character, for cells in fog or darkness."`
}

// Scatter says how many of something are put on random cells.
type Scatter struct {
	Count     int `rule:"count" doc:"How many are put on random cells."`
	CellsEach int `rule:"cells_each" doc:"Thins them on small maps, to one for this many free cells."`
}

// Space is a kind of cell.
type Space struct {
	Entry
	Scatter
	Name     string   `rule:"name" doc:"As in \"a room\", for the map in words."`
	Symbol   string   `rule:"symbol,required" doc:"One character, for the map and map files."`
	Actions  []string `rule:"actions" doc:"Its menu, in order. Built in: move, investigate, fight, cook, talk, open, climb, giveup."`
	Text     Wordings `rule:"text" doc:"Shown on stepping onto it."`
	On       string   `rule:"on" default:"normal" doc:"The kind of space that it replaces when scattered."`
	Hidden   bool     `rule:"hidden" doc:"Looks like a normal space until stepped on."`
	Calm     bool     `rule:"calm" doc:"Entering adds no anger."`
	Solid    bool     `rule:"solid" doc:"Cannot be entered or seen through."`
	Opaque   bool     `rule:"opaque" doc:"Stops sight and creatures but not the party, as a door does."`
	Stairs   int      `rule:"stairs" range:"-1..1" doc:"Climbing leads to the next floor (1) or the one before (-1)."`
	Worth    int      `rule:"worth" doc:"What a visit is worth in gold, for bots."`
	Darkness int      `rule:"darkness" range:"0..20" doc:"Cells this near to it are dark."`
}

// Place is one cell set by hand.
type Place struct {
	Entry
	Row    int      `rule:"row,required" doc:"Counted from 0."`
	Column int      `rule:"column,required" doc:"Counted from 0."`
	Floor  int      `rule:"floor" doc:"Counted from 0."`
	Space  string   `rule:"space" default:"normal" doc:"Its kind of space."`
	Exits  []string `rule:"exits" oneof:"north,east,south,west" doc:"If given, its other sides are walled."`
	Start  bool     `rule:"start" doc:"Whether the party starts here."`
}

// Drawing is a map that was read from a file.
type Drawing struct {
	Floors, Rows, Columns int
	// Cells index Marks, floor by floor and row by row. A mark is the id of
	// a kind of space, or of a thing that lies on a normal one.
	Cells       []uint8
	Marks       []string
	Start, Goal int
	// Imported is true for a player's file, and false for the adventure's own map.
	Imported bool
}

func (s Scatter) Among(cells int) int {
	if s.CellsEach > 0 {
		return min(s.Count, cells/s.CellsEach)
	}
	return s.Count
}

// MaxThings is the most piles and creatures that a map can hold.
const MaxThings = 5000
