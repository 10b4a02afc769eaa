package session

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/load"
)

// Again describes the game that has just finished, from its start and with the same names.
// It returns false if no game has finished, or if that game was an assignment.
func (s *Session) Again() (NewGame, bool) {
	if s.ending == nil || s.header.Assignment != nil {
		return NewGame{}, false
	}
	party := slices.Concat(s.game.Party, s.game.Graves)
	slices.SortFunc(party, func(a, b core.Member) int { return a.ID - b.ID })
	again := NewGame{Request: s.request, Content: s.content, Seed: s.header.Seed, NoSave: s.writer == nil}
	again.Request.Installed = s.Installed
	for _, m := range party[:min(len(party), s.content.Content.Rules().Party.Size)] {
		again.Names = append(again.Names, m.Name)
	}
	return again, true
}

// NextLevel is like Again, one level higher. It returns false unless the game was won and there is such a level.
func (s *Session) NextLevel() (NewGame, bool) {
	next, finished := s.Again()
	if !finished || s.ending.Outcome != core.Won || s.content.Content.Rules().Adventure.Edition < 2 {
		return next, false
	}
	next.Request.Level++
	next.Content, _ = load.Load(next.Request)
	return next, next.Content != nil
}
