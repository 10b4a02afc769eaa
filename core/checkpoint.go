package core

import (
	"errors"
	"slices"
)

// Checkpoint is a game at any prompt, as a plain value: a snapshot from the start of the
// turn, and the answers given since. It shares nothing with the game that it came from, and
// nothing changes it, so it can be kept, passed between goroutines and resumed any number of times.
type Checkpoint struct {
	Seed     uint64 `json:"seed"`
	Revision int    `json:"revision"`
	// Snapshot is nil for a checkpoint whose answers start from a new game.
	Snapshot *Snapshot `json:"snapshot"`
	Answers  []string  `json:"answers,omitempty"`
	// Redeals lists the redeals that have happened since the snapshot, in order.
	Redeals []Redeal `json:"redeals,omitempty"`
}

// Redeal records that a game was redealt with a seed, at the prompt that follows that many of a checkpoint's answers.
type Redeal struct {
	After int    `json:"after"`
	Seed  uint64 `json:"seed"`
}

// Checkpoint copies the game as it stands at the prompt that is waiting for an answer. It can be
// called from the player's Ask, between turns, or after the player has stopped the game at a prompt.
// At any other moment it returns an error.
func (g *Game) Checkpoint() (Checkpoint, error) {
	c, h := Checkpoint{Seed: g.seed, Revision: g.revision}, &g.history
	switch {
	case !g.turn.underway:
		c.Snapshot = g.Snapshot()
	case !g.dialogue.waiting:
		return c, errors.New("the game is not at a prompt, so it cannot be copied now")
	case h.start == nil:
		return c, errors.New("the game keeps no checkpoints: it was set up with NoCheckpoints, or is only being rehearsed")
	default:
		c.Seed, c.Snapshot, c.Answers, c.Redeals = h.start.seed, h.start.Snapshot(), slices.Clone(h.answers), slices.Clone(h.redeals)
	}
	return c, nil
}

// Redeal returns a checkpoint at the same prompt, in which all that the player cannot know is
// drawn afresh from a seed: the dice, hidden and unseen cells, and the scripts' Secrets.
// Two games that look the same to the player give the same game when they are redealt with the same seed.
func (c Checkpoint) Redeal(seed uint64) Checkpoint {
	c.Redeals = append(slices.Clip(c.Redeals), Redeal{After: len(c.Answers), Seed: seed})
	return c
}

// history is what a game keeps so that it can make a Checkpoint in mid-turn.
type history struct {
	off bool
	// start holds the game's lasting parts as they were when the turn started. It is never played.
	start   *Game
	answers []string
	redeals []Redeal
}

func (h *history) startTurn(g *Game) {
	if h.off {
		return
	}
	if h.start == nil {
		h.start = &Game{content: g.content}
	}
	g.copyLastingParts(h.start)
	h.answers, h.redeals = h.answers[:0], h.redeals[:0]
}

// copyLastingParts copies all that a Snapshot holds into another game, reusing that game's memory.
func (g *Game) copyLastingParts(other *Game) {
	other.seed, other.dice = g.seed, g.dice
	other.pack.counts = append(other.pack.counts[:0], g.pack.counts...)
	g.State.copyTo(&other.State)
	g.dungeon.copyTo(&other.dungeon)
	g.decks.copyTo(&other.decks)
}
