package core

import "cmp"

// Revision counts the changes to how the engine plays content that it has
// played before. A recording is replayed at the revision that made it.
//
//  1. Release 1.0.
//  2. A menu of numbers is answered by the number shown.
const Revision = 2

// Setup is what a game needs beside its content.
type Setup struct {
	Seed uint64
	// Names are the first members' names. The player is asked for the rest.
	Names   []string
	Player  Player
	Scripts Scripts
	Journal Journal // may be nil
	// Revision is the one to play at; 0 for the latest.
	Revision int
}

// Game is one game in play. It is not safe for concurrent use.
type Game struct {
	content *Content
	rules   *Rules
	player  Player
	scripts Scripts
	// extensions is nil unless scripts has them.
	extensions Extensions
	journal    Journal
	seed       uint64
	revision   int

	State
	dice     Dice
	grid     grid
	stock    []int // by kind
	gained   []int // by kind, since the game was started or restored
	things   []thing
	defeated [BossRating + 1]deck
	riddles  deck
	ending   *Ending
	halt     error

	// These last no longer than a turn, and so are not saved.
	keyUsed, leftPuzzle, turnSpent bool
	asked                          int
	foe                            foe
	heading                        heading
	prompt                         Prompt
	words                          []string
	menu                           []Option
	// asking is true while scripts answer a question from the player.
	asking bool
	// drawn counts the draws of moves and targets in this turn.
	drawn    int
	sideDice Dice
	stall    stall
}

// State is the part of a game that a Snapshot holds as it is. It is exported
// for that; change it only through Game's methods.
type State struct {
	Opened           bool     `json:"opened"`
	Turn             int      `json:"turn"`
	At               int      `json:"at"`
	Previous         int      `json:"previous"`
	Sight            int      `json:"sight"`
	Leader           string   `json:"leader"`
	Party            []Member `json:"party"`
	Fallen           []string `json:"fallen,omitempty"`
	Anger            int      `json:"anger"`
	Rooms            int      `json:"rooms"`
	RoomsCleared     int      `json:"rooms_cleared"`
	Explored         int      `json:"explored"`
	NPCsWon          int      `json:"npcs_won"`
	MonstersDefeated int      `json:"monsters_defeated"`
	Status           []Line   `json:"status,omitempty"`
	Records          []Line   `json:"records,omitempty"`
	Data             Value    `json:"data"`
	Unranked         bool     `json:"unranked,omitempty"`
	// Graves are the fallen as they were, in the order of their names in Fallen.
	Graves      []Member       `json:"graves,omitempty"`
	Effects     []ActiveEffect `json:"effects,omitempty"`
	Doors       []Door         `json:"doors,omitempty"`
	PhasesWon   []string       `json:"phases_won,omitempty"`
	Encountered []string       `json:"encountered,omitempty"`
}

func newGame(c *Content, s Setup) *Game {
	extensions, _ := s.Scripts.(Extensions)
	counts := make([]int, 2*len(c.kinds))
	return &Game{
		content: c, rules: c.rules, player: s.Player, scripts: s.Scripts, extensions: extensions, journal: s.Journal, seed: s.Seed, revision: cmp.Or(s.Revision, Revision),
		stock: counts[:len(c.kinds)], gained: counts[len(c.kinds):], words: make([]string, 0, 4),
	}
}

// New sets up a game. Names must be no longer than MaxName.
func New(c *Content, s Setup) *Game {
	g := newGame(c, s)
	g.dice = NewDice(s.Seed, playStream)
	g.Sight = c.rules.Map.Sight
	g.Party = make([]Member, c.rules.Party.Size)
	for i := range g.Party {
		g.Party[i].ID, g.Party[i].Fullness = i+1, c.rules.Party.Fullness
		if i < len(s.Names) {
			g.Party[i].Name = s.Names[i]
		}
	}
	for i := range c.kinds {
		g.stock[i] = c.kinds[i].start
	}
	g.layOut()
	g.dealDoors()
	return g
}

// Play runs the game to its end. The error is the one that the player or a
// script stopped it with; the game cannot go on after that.
func (g *Game) Play() (*Ending, error) {
	if !g.Opened {
		g.checkpoint()
		g.open()
	}
	for !g.Over() {
		g.checkpoint()
		g.playTurn()
	}
	if g.halt == nil {
		g.fire(Occasion{Hook: OnEnd, ID: g.ending.Cause, Outcome: g.ending.Outcome})
	}
	if g.halt != nil {
		return nil, g.halt
	}
	g.tally()
	return g.ending, nil
}

func (g *Game) checkpoint() {
	g.scripts.Forget()
	if g.journal != nil {
		g.journal.Checkpoint(g)
	}
}

func (g *Game) open() {
	g.Opened = true
	g.nameParty(g.rules.Party.AskNames)
	g.dealCallings()
	if intro := g.rules.Adventure.Intro; intro != "" {
		g.tell(Message{Key: "intro", Name: g.Leader})
	}
	for _, id := range sortedIDs(g.rules.Hardships) {
		if g.rules.Hardships[id].Enabled {
			g.emit(Event{Kind: "hardship", ID: id, Message: Message{Key: "hardship", Item: id}})
		}
	}
	g.fire(Occasion{Hook: OnStart, Cell: g.At})
	if m := g.rules.Merchant; m != nil && m.AtStart {
		g.Trade()
	}
}

// Over reports whether the game has ended or been stopped.
func (g *Game) Over() bool { return g.ending != nil || g.halt != nil }

// Stopped returns the error that stopped the game before its end, if any.
func (g *Game) Stopped() error { return g.halt }

// Asked counts the prompts put so far, so a caller can tell whether one was.
func (g *Game) Asked() int { return g.asked }

// Content returns what the game is played with.
func (g *Game) Content() *Content { return g.content }

// Revision returns the one that the game is played at.
func (g *Game) Revision() int { return g.revision }

// Dice returns the dice of play.
func (g *Game) Dice() *Dice { return &g.dice }

// View returns what the player may know.
func (g *Game) View() View { return View{g} }
