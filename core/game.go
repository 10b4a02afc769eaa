package core

import (
	"cmp"

	"dungeonescape/core/rules"
)

// Revision counts the changes to how the engine plays content that it has
// played before. A recording is replayed at the revision that made it.
//
//  1. Release 1.0.
//  2. A menu of numbers is answered by the number shown.
//  3. A modifier or a formula that never ends is not run again before the next prompt.
const Revision = 3

// Setup is what a game needs besides its content.
type Setup struct {
	Seed uint64
	// Names are the first members' names. The player is asked for the rest.
	Names   []string
	Player  Player
	Scripts Scripts
	Journal Journal // may be nil
	// Revision is the revision to play at, or 0 for the latest.
	Revision int
	// NoCheckpoints skips the bookkeeping that lets a game be copied in mid-turn.
	// It is for games that nobody will copy, such as those of a simulation.
	NoCheckpoints bool
}

// Game is one game in play. It is not safe for concurrent use.
type Game struct {
	content  *Content
	rules    *rules.Rules
	seed     uint64
	revision int

	// These parts last from turn to turn, and a Snapshot holds all of them.
	State
	dice    Dice
	dungeon dungeon
	pack    pack
	decks   decks

	// These parts last no longer than a turn. A Checkpoint rebuilds them by playing the turn's answers again.
	turn     turn
	foe      foe
	merchant merchant

	// These parts connect the game to the outside.
	dialogue dialogue
	scripts  Scripts
	history  history
	// forQuestion is true in the throwaway copy of a game that answers a question from the player.
	forQuestion bool

	supposition *supposition
	ending      *Ending
	// halt is the error that stopped the game before its end, or nil.
	halt error
}

// State is the party and its progress. It is exported so that a Snapshot can
// hold it. Change it only through Game's methods.
type State struct {
	Opened           bool        `json:"opened"`
	Turn             int         `json:"turn"`
	At               int         `json:"at"`
	Previous         int         `json:"previous"`
	Sight            int         `json:"sight"`
	Leader           string      `json:"leader"`
	Party            []Member    `json:"party"`
	Fallen           []string    `json:"fallen,omitempty"`
	Anger            int         `json:"anger"`
	Rooms            int         `json:"rooms"`
	RoomsCleared     int         `json:"rooms_cleared"`
	Explored         int         `json:"explored"`
	NPCsWon          int         `json:"npcs_won"`
	MonstersDefeated int         `json:"monsters_defeated"`
	Status           []Line      `json:"status,omitempty"`
	Records          []Line      `json:"records,omitempty"`
	Data             rules.Value `json:"data"`
	Unranked         bool        `json:"unranked,omitempty"`
	// Graves holds the whole record of each member in Fallen, in the same order.
	Graves      []Member       `json:"graves,omitempty"`
	Effects     []ActiveEffect `json:"effects,omitempty"`
	Doors       []Door         `json:"doors,omitempty"`
	PhasesWon   []string       `json:"phases_won,omitempty"`
	Encountered []string       `json:"encountered,omitempty"`
	Secrets     []Secret       `json:"secrets,omitempty"`
	// Redealt is true once the game has been redealt. See [Checkpoint.Redeal].
	Redealt bool `json:"redealt,omitempty"`
}

func newGame(c *Content, s Setup) *Game {
	return &Game{
		content: c, rules: c.Rules(), seed: s.Seed, revision: cmp.Or(s.Revision, Revision),
		pack: newPack(c), supposition: &supposition{counts: make([]int, len(c.Kinds()))},
		dialogue: dialogue{player: s.Player, journal: s.Journal, words: make([]string, 0, 4)},
		scripts:  s.Scripts,
		history:  history{off: s.NoCheckpoints},
	}
}

// New sets up a game. Names must be no longer than MaxName.
func New(c *Content, s Setup) *Game {
	g := newGame(c, s)
	g.dice = NewDice(s.Seed, playStream)
	g.Sight = c.Rules().Map.Sight
	g.Party = make([]Member, c.Rules().Party.Size)
	for i := range g.Party {
		g.Party[i].ID, g.Party[i].Fullness = i+1, c.Rules().Party.Fullness
		if i < len(s.Names) {
			g.Party[i].Name = s.Names[i]
		}
	}
	for i := range c.Kinds() {
		g.pack.counts[i] = c.Kinds()[i].Start
	}
	g.dungeon, g.At = layOut(c, s.Seed)
	g.Previous, g.Rooms = g.At, len(g.dungeon.cellsOf(rules.SpaceRoom))
	g.dungeon.marks[g.At] |= markVisited
	g.look()
	g.dealDoors()
	return g
}

// Play runs the game to its end. If the player or a script stops it first,
// Play returns their error, and the game cannot go on.
func (g *Game) Play() (*Ending, error) {
	if !g.Opened {
		g.startTurn()
		g.open()
	}
	for !g.Over() {
		g.startTurn()
		g.playTurn()
	}
	if g.halt == nil {
		g.fire(Occasion{Hook: rules.OnEnd, ID: g.ending.Cause, Outcome: g.ending.Outcome})
	}
	if replaying, ok := g.dialogue.player.(*catchUp); ok && g.halt == nil && replaying.taken < len(replaying.answers) {
		g.halt = Misfit{Answer: replaying.taken, Ended: true}
	}
	if g.halt != nil {
		return nil, g.halt
	}
	return g.Ending(), nil
}

// open plays all that comes before the first turn.
func (g *Game) open() {
	g.Opened, g.turn.underway = true, true
	g.nameParty(g.rules.Party.AskNames)
	g.dealCallings()
	if intro := g.rules.Adventure.Intro; intro != "" {
		g.tell(Message{Key: "intro", Name: g.Leader})
	}
	for _, hardship := range g.content.Hardships {
		g.emit(Event{Kind: "hardship", ID: hardship.Owner.ID, Message: Message{Key: "hardship", Item: hardship.Owner.ID}})
	}
	g.fire(Occasion{Hook: rules.OnStart, Cell: g.At})
	if m := g.rules.Merchant; m != nil && m.AtStart {
		g.Trade()
	}
}

// Over reports whether the game has ended or been stopped.
func (g *Game) Over() bool { return g.ending != nil || g.halt != nil }

// Stopped returns the error that stopped the game before its end, if any.
func (g *Game) Stopped() error { return g.halt }

// Asked counts the prompts so far. A caller can compare two counts to tell whether the player was asked in between.
func (g *Game) Asked() int { return g.dialogue.asked }

// Content returns what the game is played with.
func (g *Game) Content() *Content { return g.content }

// Revision returns the revision that the game is played at.
func (g *Game) Revision() int { return g.revision }

// Dice returns the dice of play.
func (g *Game) Dice() *Dice { return &g.dice }

// View returns what the player may know.
func (g *Game) View() View { return View{g} }
