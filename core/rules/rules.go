package rules

// Chance is a percentage, from 0 to 100.
type Chance float64

// Rules is a rules.toml. The tags are the one source of its decoder, its JSON
// Schema and its reference page. A nil section is a mechanic that the game
// does not have; a map is a keyed table, which later layers may add to. Scripts
// find an empty table for one that the rules lack, unless its tag says absent:"nil".
type Rules struct {
	Adventure    AdventureRules       `rule:"adventure,required" doc:"What this game is."`
	Party        PartyRules           `rule:"party,required" doc:"Who sets out, and with what."`
	Map          MapRules             `rule:"map,required" doc:"The map: an open field, a file, a generated maze or a set of places."`
	Spaces       map[string]Space     `rule:"spaces,open" doc:"Kinds of space. The engine gives meaning to normal, explored, wall, npc, room and exit."`
	Places       map[string]Place     `rule:"places,open" doc:"Single cells set by hand."`
	Turn         TurnRules            `rule:"turn" doc:"What follows an action."`
	Hunger       *HungerRules         `rule:"hunger" doc:"Each member rolls for themselves. One who ends two turns running at 0 dies."`
	Sorcerer     *SorcererRules       `rule:"sorcerer" doc:"Anger, which rises until the last room is cleared."`
	Investigate  *InvestigateRules    `rule:"investigate" doc:"One roll decides, so the chances add up to 100 at most."`
	Cooking      *CookingRules        `rule:"cooking" doc:"The cook action."`
	Rooms        *RoomRules           `rule:"rooms" doc:"The open action."`
	Combat       *CombatRules         `rule:"combat" doc:"The party wins if (r1*w + d) - (r2*c)/a > 0."`
	Fights       *FightRules          `rule:"fights" doc:"Fights of several rounds. An attack that succeeds is a hit; one that fails is a blow, and lands the monster's announced move."`
	Doors        *DoorRules           `rule:"doors" doc:"What waits behind the doors."`
	Monsters     map[string]Species   `rule:"monsters,open" absent:"nil" doc:"What the listed monsters are like, and further monsters."`
	Traits       map[string]Trait     `rule:"traits,open" absent:"nil" doc:"What monsters have in common. Its scripts run while the foe has it."`
	FightOptions map[string]Entry     `rule:"fight_options,open" absent:"nil" doc:"Numbers for the script registered with fight_option(ID, spec)."`
	Formulas     map[string]Entry     `rule:"formulas,open" absent:"nil" doc:"Numbers for the script registered with formula(ID, spec)."`
	Callings     map[string]Calling   `rule:"callings,open" absent:"nil" doc:"What members can be. Its scripts run while such a member lives."`
	Relics       map[string]Relic     `rule:"relics,open" absent:"nil" doc:"Things that bend a rule. Its scripts run while it is held."`
	Effects      map[string]Effect    `rule:"effects,open" absent:"nil" doc:"Curses and blessings. Its scripts run while it lasts."`
	Hardships    map[string]Perk      `rule:"hardships,open" absent:"nil" doc:"Rules that hold all game, and are announced at its start."`
	Encounters   map[string]Encounter `rule:"encounters,open" absent:"nil" doc:"What game:encounter draws, each at most once in a game."`
	Features     map[string]Entry     `rule:"features,open" absent:"nil" doc:"A switch and numbers for a family of scripts."`
	Boss         BossRules            `rule:"boss" doc:"The fight in the last room."`
	Merchant     *MerchantRules       `rule:"merchant" doc:"Buying and selling."`
	Ingredients  *Supply              `rule:"ingredients" doc:"Food, by the kg."`
	Armor        *Supply              `rule:"armor" doc:"Armor, by the suit."`
	Cookware     map[string]Cookware  `rule:"cookware" doc:"Things to cook in."`
	Weapons      map[string]Weapon    `rule:"weapons" doc:"Things to fight with."`
	Treasures    map[string]Treasure  `rule:"treasures" doc:"Things to find and sell."`
	Items        map[string]Item      `rule:"items,open" doc:"Anything else that is counted, carried, sold or left lying on the map."`
	Creatures    map[string]Creature  `rule:"creatures,open" doc:"Things on the map that block the way and may move. Scripts hear of them through the meet event."`
	Misfortunes  map[string]Weighted  `rule:"misfortunes,open" doc:"Each has a script of the same id."`
	Puzzles      map[string]Puzzle    `rule:"puzzles,open" doc:"Each has a script of the same id."`
	BossPhases   map[string]Entry     `rule:"boss_phases,open" doc:"Numbers for the phases. One that boss.phases does not name joins it by before = \"ID\" or after = \"ID\"."`
	Actions      map[string]Offer     `rule:"actions,open" doc:"Where an action is offered, and numbers for its script."`
	Handlers     map[string]Entry     `rule:"handlers,open" doc:"Numbers for the script registered with on(event, ID, fn) or modify(what, ID, fn)."`
	Score        ScoreRules           `rule:"score" doc:"Points at the end. A score is never below 0."`
	Custom       map[string]string    `rule:"custom" oneof:"table,entries" doc:"Declares sections of your own, for game:rule: NAME = \"table\" has fixed keys, and NAME = \"entries\" is a keyed table that later layers may add to."`
	Messages     map[string]Wordings  `rule:"messages" doc:"Rewords the engine's messages. Give one text, or a list to vary."`
	// Tree is the same rules as plain data, with the keys that only scripts know.
	Tree Value
	// Replaced has the keys of the adventure's entries that a layer has left out, to use their ids for things of its own.
	Replaced []string
	// Behaviours holds the modify and offer tables of the entries that have any and are switched on, by the entry's dotted key.
	Behaviours map[string]Behaviour
	// Changed maps the key of each rule that a later layer has changed to the file and line of the change. Errors quote it.
	Changed map[string]string
}

// OwnPrefix starts the name of a [custom] section that stands in for one of the game's. With [own_relics], a mod's
// scripts that ask for "relics" get that section.
const OwnPrefix = "own_"

// Find returns the rule at a dotted key, or else the one in the section that stands in for that key's.
func (r *Rules) Find(key string) *Value {
	if v := r.Tree.Find(key); v != nil {
		return v
	}
	return r.Tree.Find(OwnPrefix + key)
}

// Wordings are ways of saying one thing.
type Wordings []string

// Entry is what every keyed entry and optional section has.
type Entry struct {
	Enabled bool `rule:"enabled" default:"true" doc:"False switches this off."`
}

// AdventureRules names a game.
type AdventureRules struct {
	ID       string   `rule:"id,required" doc:"Its name in commands and on the scoreboard."`
	Title    string   `rule:"title,required" doc:"Its name for people."`
	Edition  int      `rule:"edition" range:"1..1000" default:"1" doc:"Which edition of the game the rules are for. A later layer that names an earlier one starts from editions/N instead."`
	Tutorial bool     `rule:"for_newcomers" doc:"Whether the title menu offers it first to someone with no saves."`
	Summary  string   `rule:"summary" doc:"One line for the list of adventures."`
	Intro    string   `rule:"intro" doc:"Shown at the start. {section.key} stands for a rule's value."`
	Help     string   `rule:"help" doc:"Shown by help rules. {section.key} stands for a rule's value."`
	Articles []string `rule:"articles" doc:"Words that an answer may start with, besides a, an and the."`
}

// PartyRules says who sets out.
type PartyRules struct {
	Size           int      `rule:"size,required" range:"1..party" doc:"Members, the leader included."`
	Fullness       int      `rule:"fullness" range:"1..1000000" default:"1" doc:"Each member's fullness at the start, and the most."`
	Gold           int      `rule:"gold" range:"0..1000000000" doc:"Gold at the start."`
	WeaponLimit    int      `rule:"weapon_limit" range:"0..100" doc:"Weapons carried at most."`
	NeedsCompanion bool     `rule:"needs_companion" doc:"Whether a leader left alone has lost."`
	AskNames       bool     `rule:"ask_names" doc:"Whether the player names the members."`
	Callings       bool     `rule:"callings" doc:"Whether each member is dealt one of [callings]."`
	Names          []string `rule:"names" doc:"Names to suggest."`
}

// TurnRules says what follows an action.
type TurnRules struct {
	MisfortuneChance Chance `rule:"misfortune_chance" doc:"Chance of a misfortune after any action but a move."`
}

// HungerRules says how fullness is lost.
type HungerRules struct {
	Entry
	MoveChance        Chance `rule:"move_chance" doc:"Chance of hunger after a move."`
	InvestigateChance Chance `rule:"investigate_chance" doc:"Chance of hunger after investigating."`
	FightChance       Chance `rule:"fight_chance" doc:"Chance of hunger after an encounter."`
	Loss              int    `rule:"loss,required" doc:"Fullness lost each time."`
}

// SorcererRules says how anger grows.
type SorcererRules struct {
	Entry
	AngerLimit   int   `rule:"anger_limit,required" range:"1..1000000000" doc:"The game is lost at this anger."`
	AngerPerStep int   `rule:"anger_per_step,required" doc:"Anger for entering a space that is not calm."`
	AngerPerTalk int   `rule:"anger_per_talk" doc:"Anger for speaking to a stranger."`
	Warnings     []int `rule:"warnings" doc:"The player is warned when this much anger is left."`
}

// InvestigateRules says what a search turns up.
type InvestigateRules struct {
	KeyChance      Chance `rule:"key_chance" doc:"Chance of a key."`
	TreasureChance Chance `rule:"treasure_chance" doc:"Chance of a treasure."`
	MonsterChance  Chance `rule:"monster_chance" doc:"Chance of a wandering monster."`
	Anger          int    `rule:"anger" doc:"Anger that it costs."`
}

// CookingRules says what a meal does.
type CookingRules struct {
	Portion   int `rule:"portion,required" range:"1..1000" doc:"Food is bought and cooked in multiples of this many kg."`
	Fullness  int `rule:"fullness,required" range:"1..10000" doc:"Fullness that every member gains from a portion."`
	SkillMeal int `rule:"skill_meal" doc:"The least kg that restores the members' skills."`
}

// RoomRules says what lies behind a door.
type RoomRules struct {
	Rating               int    `rule:"rating,required" range:"1..rating" doc:"The first room's monster. Each room cleared adds 1."`
	WinMisfortuneChance  Chance `rule:"win_misfortune_chance" doc:"Chance of a misfortune after a win in a room."`
	LossMisfortuneChance Chance `rule:"loss_misfortune_chance" doc:"Chance of a misfortune after a defeat or surrender there."`
}

// CombatRules holds the numbers around the combat formula.
type CombatRules struct {
	Sides                int     `rule:"sides,required" range:"1..100" doc:"Sides of the dice r1 and r2."`
	VarietyBonus         int     `rule:"variety_bonus" range:"0..1000" doc:"d, when every member wields a different type of weapon."`
	WieldBest            bool    `rule:"wield_best" doc:"With more weapons than members, true wields the best against the foe, and false those with the highest bonus."`
	Unarmored            float64 `rule:"unarmored,required" range:"0.001..100" doc:"a, when nobody wears armor. Exact to three decimals."`
	WanderingRating      int     `rule:"wandering_rating,required" range:"1..rating" doc:"A wandering monster at the start. Each room cleared adds 1."`
	PickingAnger         int     `rule:"picking_anger" doc:"Anger that picking a fight costs."`
	GoldPerRating        int     `rule:"gold_per_rating" doc:"Gold for a win, times the rating."`
	IngredientsPerRating int     `rule:"ingredients_per_rating" doc:"Kg of ingredients for a win, times the rating."`
	KeyChance            Chance  `rule:"key_chance" doc:"Chance that a win gives a key."`
	GoldLossPercent      int     `rule:"gold_loss_percent" range:"0..100" doc:"Share of the gold that a defeat costs, rounded down."`
	IngredientsLoss      int     `rule:"ingredients_loss" doc:"Kg that a defeat costs."`
	SlainChance          Chance  `rule:"slain_chance" doc:"Chance that a defeat kills a companion without armor."`
	ArmoredSlainChance   Chance  `rule:"armored_slain_chance" doc:"The same, in armor."`
}

// BossRules says how the last fight goes.
type BossRules struct {
	Phases        []string `rule:"phases" doc:"Ids of boss_phase scripts, in order. The party must win each."`
	FleeAnger     int      `rule:"flee_anger" doc:"Anger for fleeing from a phase."`
	KeepsProgress bool     `rule:"keeps_progress" doc:"Whether a phase once won stays won."`
}

// MerchantRules says how trade goes.
type MerchantRules struct {
	Entry
	MarkupPercent int  `rule:"markup_percent" range:"0..10000" doc:"Share of the base price added for each room cleared, rounded down."`
	AtStart       bool `rule:"at_start" doc:"Whether a merchant opens before the first turn."`
	NoItems       bool `rule:"no_items" doc:"True keeps merchants from selling the entries of [items]."`
	KeepsKind     bool `rule:"keeps_kind" doc:"True trades in other kinds of weapon before the kind that is being bought."`
	FeePercent    int  `rule:"fee_percent" range:"0..100" doc:"Share of the party's gold that speaking to a stranger costs, rounded down."`
	ResalePercent int  `rule:"resale_percent" range:"0..100" doc:"Share of the base price paid for goods sold back, rounded down; 0 if only treasures are bought."`
}

// Weighted is an entry that is drawn from among others.
type Weighted struct {
	Entry
	Weight int `rule:"weight,required" range:"0..1000000000" doc:"How often it is drawn, against the others' weights."`
}

// Puzzle says where a puzzle is set.
type Puzzle struct {
	Weighted
	At string `rule:"at,required" oneof:"npc,door" doc:"Who sets it."`
}

// Offer adds an action to kinds of space without rewriting their lists.
type Offer struct {
	Entry
	At []string `rule:"at" doc:"Further kinds of space that offer it. A script's action that is named nowhere is offered everywhere."`
}

// ScoreRules weighs a finished game.
type ScoreRules struct {
	Win         int  `rule:"win" doc:"For winning."`
	Survivor    int  `rule:"survivor" doc:"For each member alive at a win."`
	Room        int  `rule:"room" doc:"For each room cleared."`
	Monster     int  `rule:"monster" doc:"For each monster defeated."`
	Gold        int  `rule:"gold" range:"0..1000" doc:"For each piece of gold."`
	Treasure    int  `rule:"treasure" range:"0..1000" doc:"For each gold that the treasures would fetch."`
	Turn        int  `rule:"turn" doc:"Taken off for each turn."`
	WinnersOnly bool `rule:"winners_only" doc:"True counts gold, treasure and turns only in a game that is won."`
}

// ValidID reports whether text can be the id of an entry or a script: up to
// 40 lower-case letters, digits, _ and -, starting with a letter.
func ValidID(id string) bool {
	for i, r := range id {
		if (r < 'a' || r > 'z') && (i == 0 || r != '_' && r != '-' && (r < '0' || r > '9')) {
			return false
		}
	}
	return id != "" && len(id) <= LongestID
}

// MaxParty is the most members that a party can have.
const MaxParty = 20

// LongestID is the most characters in an id.
const LongestID = 40
