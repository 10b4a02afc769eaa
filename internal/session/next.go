package session

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/load"
)

// Again is the game just finished, from its start, with the same party. It is false if none has finished, or it was an assignment.
func (s *Session) Again() (NewGame, bool) {
	if s.ending == nil || s.header.Assignment != nil {
		return NewGame{}, false
	}
	party := slices.Concat(s.game.Party, s.game.Graves)
	slices.SortFunc(party, func(a, b core.Member) int { return a.ID - b.ID })
	again := NewGame{Request: s.header.Request, Content: s.content, Seed: s.header.Seed, NoSave: s.writer == nil}
	again.Request.Installed = s.Home.Mods()
	for _, m := range party[:min(len(party), s.content.Content.Rules().Party.Size)] {
		again.Names = append(again.Names, m.Name)
	}
	return again, true
}

// NextLevel is Again at the level above, if the game was won and there is one.
func (s *Session) NextLevel() (NewGame, bool) {
	next, finished := s.Again()
	if !finished || s.ending.Outcome != core.Won || s.content.Content.Rules().Adventure.Edition < 2 {
		return next, false
	}
	next.Request.Level++
	next.Content, _ = load.Load(next.Request)
	return next, next.Content != nil
}
