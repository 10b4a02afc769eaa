package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// Intent is a monster's announced move, with what it would do to the party as it stands.
type Intent struct {
	ID, Text string
	// Fullness is lost by the member with the ID Target, or by everyone if that is 0.
	Target, Fullness int
	// Amount is lost of Takes, a thing or a group.
	Takes               string
	Amount              int
	Anger, Heals, Blows int
	Effect              string
	Flees               bool
}

// Kills reports whether the move would slay a member.
func (i *Intent) Kills(m Member) bool {
	return i.Fullness > 0 && m.Fullness <= i.Fullness && (i.Target == 0 || i.Target == m.ID)
}

// MoveIntent is what a move does when a monster of that rating makes it, before perks and before a target is chosen.
func MoveIntent(id string, m rules.Move, rating int) Intent {
	return Intent{
		ID: id, Text: m.Text, Fullness: m.Fullness + m.FullnessPerRating*rating, Takes: m.Takes, Amount: m.Amount,
		Anger: m.Anger, Heals: m.Heals, Blows: m.Blows, Effect: m.Effect, Flees: m.Flees,
	}
}

// announceMove keeps the announced move if it can still be made, and otherwise draws a new one.
func (g *Game) announceMove() {
	f := &g.foe
	target := f.Intent.Target
	if f.move == nil || !g.now().canMake(f.move) {
		f.move, f.spent, target = g.drawMove(), false, 0
	}
	if f.move == nil {
		f.Intent = Intent{}
		return
	}
	intent := MoveIntent(f.move.ID, f.move.Move, f.Rating)
	if intent.Fullness > 0 {
		intent.Target = target
		if g.MemberIndex(target) < 0 {
			intent.Target = g.pickTarget(f.move.Target)
		}
		intent.Fullness = asCount(g.modified(Change{What: rules.ModifyHarm, Member: intent.Target, Cause: "move", Fullness: float64(intent.Fullness)}).Fullness)
	}
	if f.move.Commonest {
		intent.Takes = g.pack.commonest(intent.Takes)
	}
	if intent.Takes != "" {
		intent.Amount = min(intent.Amount, g.View().Count(intent.Takes))
	}
	intent.Heals = min(intent.Heals, f.mostHits-f.Hits)
	f.Intent = intent
}

// canMake is false for a move that a wielded tag prevents, or that would do nothing.
func (s *situation) canMake(m *rules.ListedMove) bool {
	if m.Unless != "" && s.wields(m.Unless) > 0 {
		return false
	}
	futile := m.Takes != "" && s.held(m.Takes) == 0 || m.Heals > 0 && s.foe.Hits >= s.foe.mostHits || m.Effect != "" && effectIndex(s.effects, m.Effect) >= 0
	return !futile || m.Fullness+m.FullnessPerRating+m.Anger > 0
}

// possibleMoves returns the list that the foe's next move is drawn from, and the weight of those in it that it can make.
// That is its own list, or the usual one if it can make none of its own.
func (s *situation) possibleMoves() (moves []rules.ListedMove, weight int) {
	if s.foe.moves == nil {
		return nil, 0
	}
	for _, moves = range [...][]rules.ListedMove{s.foe.moves, s.content.UsualMoves} {
		for i := range moves {
			if s.canMake(&moves[i]) {
				weight += moves[i].Weight
			}
		}
		if weight > 0 {
			break
		}
	}
	return moves, weight
}

func (g *Game) drawMove() *rules.ListedMove {
	now := g.now()
	moves, weight := now.possibleMoves()
	if weight == 0 {
		return nil
	}
	ticket := g.pickForMove(weight)
	for i := range moves {
		if now.canMake(&moves[i]) {
			ticket -= moves[i].Weight
		}
		if ticket < 0 {
			return &moves[i]
		}
	}
	return nil
}

// pickForMove picks a number below n, for a monster's move or its target. The pick depends on
// the dice of play but does not roll them, so that a test's fixed rolls all go to its attacks.
func (g *Game) pickForMove(n int) int {
	g.turn.movesDrawn++
	dice := NewDice(uint64(g.dice.Mark())<<32+uint64(g.turn.movesDrawn), movesStream)
	return dice.Pick(n)
}

// pickTarget returns a member's ID, or 0 for everyone.
func (g *Game) pickTarget(target string) int {
	chosen := 0
	switch target {
	case "everyone":
		return 0
	case "leader":
	case "weakest":
		chosen = g.View().Hungriest()
	case "strongest":
		for i, m := range g.Party {
			if m.Fullness >= g.Party[chosen].Fullness {
				chosen = i
			}
		}
	case "companion":
		chosen = min(1+g.pickForMove(max(1, len(g.Party)-1)), len(g.Party)-1)
	default:
		chosen = g.pickForMove(len(g.Party))
	}
	return g.Party[chosen].ID
}

// Suffer lands the announced move at a share of its strength, rounded down. It
// costs no blow, and cannot land again in this round.
func (g *Game) Suffer(percent int) {
	f := &g.foe
	intent := f.Intent
	if intent.ID == "" || f.spent || g.Over() {
		return
	}
	f.spent = true
	share := func(n int) int { return n * percent / 100 }
	g.emit(Event{Kind: "blow", ID: intent.ID, Message: Message{Key: "blow", Name: f.Name, Text: intent.Text}})
	g.wound(intent.Target, share(intent.Fullness))
	g.rob(intent.Takes, share(intent.Amount))
	if anger := share(intent.Anger); anger > 0 && g.rules.Sorcerer != nil && !g.Over() {
		g.tell(Message{Key: "move_angers", Count: anger})
		g.addAnger(anger, "move")
	}
	if heals := share(intent.Heals); heals > 0 {
		f.Hits += heals
		g.tell(Message{Key: "move_heals", Name: f.Name, Count: heals})
	}
	if intent.Effect != "" && percent >= 100 && !g.Over() {
		g.StartEffect(intent.Effect, 0)
	}
	f.left = f.left || intent.Flees && percent >= 100
	if !g.Over() {
		g.fire(Occasion{Hook: rules.OnBlow, ID: intent.ID, Name: f.Name, Rating: f.Rating, Member: intent.Target})
	}
}

// wound takes fullness from the member whose ID is target, or from everyone if target is 0.
func (g *Game) wound(target, fullness int) {
	if fullness == 0 {
		return
	}
	if target == 0 {
		g.tell(Message{Key: "hurt_all", Count: fullness})
	}
	for _, m := range slices.Backward(slices.Clone(g.Party)) {
		switch i := g.MemberIndex(m.ID); {
		case i < 0 || target != 0 && target != m.ID:
		case !g.foe.unannounced:
			g.drain(i, fullness, target != 0, "slain", "")
		case g.Party[i].Fullness > 1:
			g.drain(i, min(fullness, g.Party[i].Fullness-1), target != 0, "slain", "")
		}
	}
}

// rob takes n of a thing from the party, or n random pieces of a group.
func (g *Game) rob(id string, n int) {
	for id != "" && n > 0 && !g.Over() {
		piece, count := id, n
		if g.content.Kind(id) == nil {
			piece, count = g.PickHeld([]string{id}), 1
		}
		if piece == "" {
			return
		}
		n -= count
		if taken := g.Take(piece, count); taken > 0 {
			g.tell(Message{Key: "move_takes", Item: piece, Count: taken})
		}
	}
}
