package rules

// Good is what everything that the party can hold has in common.
type Good struct {
	Entry
	Name        string `rule:"name" doc:"Its name for people; the id if left out."`
	Start       int    `rule:"start" doc:"How many the party starts with."`
	Description string `rule:"description" doc:"A line for the shop and for help. {key} stands for one of its own values."`
	Tags        IDs    `rule:"tags" doc:"What it is, for traits and scripts: fire, reach."`
	Worth       int    `rule:"worth" doc:"What having one is worth in gold, for bots; 0 to let them go by its price."`
}

// Supply is ingredients or armor.
type Supply struct {
	Good
	Price int `rule:"price,required" doc:"Base price in gold."`
}

// Cookware is a thing to cook in.
type Cookware struct {
	Supply
	BreakChance Chance `rule:"break_chance,required" doc:"Chance of breaking at each use."`
}

// Weapon is a thing to fight with.
type Weapon struct {
	Supply
	Bonus int `rule:"bonus,required" range:"0..1000" doc:"Added to w, beside the 1 for wielding it."`
}

// Treasure is a thing to find and sell.
type Treasure struct {
	Good
	Price int `rule:"price,required" doc:"What a merchant pays, with no markup."`
	Rooms int `rule:"rooms,required" doc:"Found from this many rooms cleared, until another treasure takes over."`
}

// Item is any other thing that is counted.
type Item struct {
	Good
	Scatter
	Symbol string `rule:"symbol" default:"*" doc:"One character, for the map and map files."`
	Price  int    `rule:"price" doc:"Base price in gold; 0 if merchants do not sell it."`
	Most   int    `rule:"most" doc:"How many the party can hold; 0 for no limit."`
	Points int    `rule:"points" doc:"Score for each one held at the end."`
	Listed bool   `rule:"listed" default:"true" doc:"Whether the status shows it."`
}

// Creature is a thing on the map that blocks the way and may move.
type Creature struct {
	Entry
	Scatter
	Name       string `rule:"name" doc:"Its name for people; the id if left out."`
	Symbol     string `rule:"symbol,required" doc:"One character, for the map and map files."`
	Health     int    `rule:"health" range:"1..1000000" default:"1" doc:"Its count on a cell. It is gone when a script has removed them all."`
	MoveChance Chance `rule:"move_chance" doc:"Chance that it takes a step, or strikes a party beside it, each turn."`
	HuntRange  int    `rule:"hunt_range" range:"0..20" doc:"It heads for a party this near, and otherwise wanders."`
}
