package rules

// FightRules makes fights last several rounds.
type FightRules struct {
	Enabled bool            `rule:"enabled" doc:"True turns them on. Otherwise a fight is one roll."`
	Blows   int             `rule:"blows" range:"1..100" default:"3" doc:"The party is defeated by this many."`
	Might   []int           `rule:"might" doc:"The usual c for each rating, from 1. The last holds for those above; with none, c is the rating."`
	Hits    []int           `rule:"hits" range:"1..100" doc:"The usual hits to win, likewise; with none, 1."`
	Moves   map[string]Move `rule:"moves" doc:"The moves of a monster that has none of its own."`
}

// DoorRules puts a known monster behind each door.
type DoorRules struct {
	Enabled    bool   `rule:"enabled" doc:"True deals the rooms' monsters at the start, and shows them. The boss takes the room that is left for last."`
	KinChance  Chance `rule:"kin_chance" doc:"Chance that a room's monster is drawn among those that share a weakness with the weakest room's."`
	OwnPuzzles bool   `rule:"own_puzzles" doc:"True deals each door a puzzle at the start, and none twice while others are left. False draws one at each try."`
	KeyBlows   int    `rule:"key_blows" range:"0..100" doc:"Further blows that a party can take when it comes in by a key."`
}

// Species describes a monster.
type Species struct {
	Entry
	Name         string          `rule:"name" doc:"The listed monster that this describes, or a new one; the id if left out."`
	Rating       int             `rule:"rating" range:"0..boss" doc:"Adds it to the list at that rating, or moves it there. With 0, the list decides."`
	Text         string          `rule:"text" doc:"Shown on meeting it."`
	Like         string          `rule:"like" doc:"Another entry, which gives every key that this one leaves out."`
	Phase        string          `rule:"phase" doc:"Makes this the boss as game:battle fights him in that phase."`
	Might        int             `rule:"might" doc:"Its c; 0 for what is usual at its rating."`
	MightPercent int             `rule:"might_percent" range:"1..10000" default:"100" doc:"Its share of that."`
	Hits         int             `rule:"hits" range:"0..100" doc:"Hits to beat it; 0 for what is usual at its rating."`
	Traits       IDs             `rule:"traits" doc:"Entries of [traits]."`
	Moves        map[string]Move `rule:"moves" doc:"One is drawn and announced each round."`
}

// Move is what a monster does when an attack on it fails.
type Move struct {
	Weight            int    `rule:"weight" default:"1" doc:"How often it is drawn, against the other moves."`
	Text              string `rule:"text,required" doc:"What it does, to follow its name: \"swings a tree\"."`
	Fullness          int    `rule:"fullness" doc:"Lost by its target, who is slain at 0."`
	FullnessPerRating int    `rule:"fullness_per_rating" doc:"More, for each point of its rating."`
	Target            string `rule:"target" oneof:"anyone,leader,companion,weakest,strongest,everyone" default:"anyone" doc:"Who loses that."`
	Takes             string `rule:"takes" doc:"A thing, or a group such as weapons, that the party loses."`
	Amount            int    `rule:"amount" default:"1" doc:"How many of it."`
	Commonest         bool   `rule:"commonest" doc:"True takes only the kind of that group that the party has most of."`
	Anger             int    `rule:"anger" doc:"Anger that it adds."`
	Heals             int    `rule:"heals" range:"0..100" doc:"Hits that the monster gets back."`
	Effect            string `rule:"effect" doc:"An entry of [effects] that it starts."`
	Blows             int    `rule:"blows" range:"1..100" default:"1" doc:"How many blows it counts as."`
	Flees             bool   `rule:"flees" doc:"The monster then leaves, with its spoils."`
	Unless            string `rule:"unless" doc:"It is never drawn while the party wields this tag."`
}

// Trait is something about a monster that changes a fight.
type Trait struct {
	Perk
	Unless        string `rule:"unless" doc:"A tag that, when wielded, cancels the changes to the terms."`
	Weakness      string `rule:"weakness" doc:"The tag of the weapons that it is weak to."`
	WeaknessBonus int    `rule:"weakness_bonus" range:"0..1000" doc:"Added to w for each weapon wielded with that tag."`
	Needs         string `rule:"needs" doc:"A tag without which no attack can hurt it."`
}
