package rules

// BossRating is the rating of the one monster in the last room.
const BossRating = 6

// Monster is one line of monsters.txt.
type Monster struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
}

// Riddle is one line of riddles.txt.
type Riddle struct {
	Question string
	Answers  []string
}

// Parts is what content is made from.
type Parts struct {
	Rules    *Rules
	Monsters []Monster
	Riddles  []Riddle
	Drawing  *Drawing // nil unless a file gives the map
	Actions  []ScriptAction
	// Dormant lists the actions that belong to an entry which is switched off.
	Dormant []string
	Hooks   []Hook // the hooks that some script listens to
	// FormerNames gives the name of each monster that has been renamed, by its old name in lower case.
	FormerNames map[string]string
	// Species gives the entry of [monsters] for each listed monster that has one.
	Species      map[Monster]string
	FightOptions []ScriptAction
	Modifiers    map[Modifier][]ModifierScript
	// Formula is nil unless a script replaces the combat formula.
	Formula *Formula
	Topics  []string // the ids of the help pages that scripts add
}

// Formula describes a script's own combat formula.
type Formula struct{ ID, Text string }

// The built-in actions.
const (
	ActionMove        = "move"
	ActionInvestigate = "investigate"
	ActionFight       = "fight"
	ActionCook        = "cook"
	ActionTalk        = "talk"
	ActionOpen        = "open"
	ActionClimb       = "climb"
	ActionGiveUp      = "giveup"
)

// ScriptAction describes an action that a script defines.
type ScriptAction struct {
	ID, Label string
	Aliases   []string
	Arguments int
	// Conditional is true if each menu must ask the script whether to offer the action, and with what details.
	Conditional        bool
	Free, Quiet, Flees bool
	// Owner is the entry that must be in force for it to be offered.
	Owner Owner
	// Effect is an entry of [effects] that it starts. It is not offered while that lasts.
	Effect string
	// Plain is true if it has no function to run, and does only what its option says.
	Plain bool
	// Opens is true for a way into a room, which is offered only at one.
	Opens bool
	Way   Way
	// InFight is true for a fight option.
	InFight bool
	// Offering is what the rules say of its place on a menu, or nil.
	Offering *Offering
}

// Way is how a party comes into a room.
type Way uint8

// The ways. They matter only in a fight of rounds.
const (
	Plainly Way = iota
	// Quietly is how a key lets the party in. It can then take more blows.
	Quietly
	// Loudly lets the monster make one move before the first round.
	Loudly
)

// Hook is a kind of occasion that scripts can listen for.
type Hook uint8

// The hooks.
const (
	OnStart Hook = iota
	OnMove
	OnBump
	OnEnter
	OnMeet
	OnTurn
	OnFightStart
	OnFightEnd
	OnRoomCleared
	OnMemberLost
	OnEnd
	OnRound
	OnHit
	OnBlow
	OnDying
	OnMeal
	OnAnger
	OnTrade
	OnEffectEnd
	OnWonOver
	hookCount
)

// Modifier is a kind of thing that scripts can change before it happens.
type Modifier uint8

// The modifiers. Each comment names the fields of a Change that it uses.
const (
	ModifyTerms            Modifier = iota // W, D, A and C
	ModifyFoe                              // Hits, Blows and Might
	ModifyHarm                             // Fullness that Member loses, from Cause
	ModifyCost                             // Count of the thing ID, for the option Cause
	ModifyPrice                            // Price of the thing ID; Cause is Buy or Sell
	ModifyMeal                             // Fullness, BreakChance and Kg, in the cookware ID
	ModifyHunger                           // Chance and Loss for Member, from Cause
	ModifyAnger                            // Amount, from Cause
	ModifySpoils                           // Gold, Ingredients and KeyChance
	ModifyFind                             // Count of the thing ID
	ModifyMisfortuneChance                 // Chance, after the action Cause
	ModifyMisfortune                       // ID of the misfortune, or "" for none
	modifierCount
)

// ScriptRange is the indexes from Start up to, but not including, End.
type ScriptRange struct{ Start, End int }

var numberNames = [modifierCount][]string{
	ModifyTerms: {"w", "d", "a", "c"}, ModifyFoe: {"hits", "blows", "might"}, ModifyHarm: {"fullness"},
	ModifyCost: {"count"}, ModifyPrice: {"price"}, ModifyMeal: {"fullness", "break_chance", "kg"},
	ModifyHunger: {"chance", "loss"}, ModifyAnger: {"amount"}, ModifySpoils: {"gold", "ingredients", "key_chance"},
	ModifyFind: {"count"}, ModifyMisfortuneChance: {"chance"},
}

// Numbers lists the numbers of this kind of change, by the names that scripts use. The list must not be changed.
func (m Modifier) Numbers() []string { return numberNames[m] }

// Key is the name that tells an action from a fight option with the same id.
func (s *ScriptAction) Key() string {
	if s.InFight {
		return "fight " + s.ID
	}
	return s.ID
}

// Cancel is the answer that backs out of a menu, so nothing else may have it as an id.
const Cancel = "cancel"

var builtInActions = []string{ActionMove, ActionInvestigate, ActionFight, ActionCook, ActionTalk, ActionOpen, ActionClimb, ActionGiveUp}
