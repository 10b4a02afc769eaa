package playout

import (
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

const (
	// The bot learns in schoolGames games on fixed seeds. It tries a subject triesAtOnce times where it meets it, up to mostTries.
	schoolGames = 40
	triesAtOnce = 2
	mostTries   = 32
	// schoolTurns cuts a game short, and deepestQuestion limits the questions that are followed from one option.
	schoolTurns     = 300
	deepestQuestion = 3
	// firstSchoolSeed is far from any seed that a person would type.
	firstSchoolSeed = 1 << 59
)

// school finds out what subjects are worth, by trying them on redealt copies of games.
type school struct {
	games   *Games
	lessons *bots.Lessons
	gains   map[bots.Subject]Sample
	tries   uint64
	// met has the subjects that have been tried in this game, so that the tries are spread over several.
	met map[bots.Subject]bool
}

// learn plays no game if the content has nothing to learn. It leaves alone an adventure with its own way to win,
// in which the bot cannot tell a gain from a loss.
func (g *Games) learn() *bots.Lessons {
	s, content := school{games: g, lessons: &bots.Lessons{Foreign: map[string]bool{}}, gains: map[bots.Subject]Sample{}}, g.Content.Content
	for _, script := range g.Content.Scripts.Scripts() {
		if g.isForeign(script) && !slices.Contains([]scripting.Kind{scripting.Modifier, scripting.Formula, scripting.Topic, scripting.Secret}, script.Kind) {
			s.lessons.Foreign[script.ID] = true
		}
	}
	relics := slices.DeleteFunc(slices.Clone(content.Kinds()), func(k rules.Kind) bool { return k.Group != rules.GroupRelics || !k.Enabled || k.Worth != 0 })
	if len(s.lessons.Foreign)+len(relics) == 0 || content.Rules().Combat == nil || content.Rules().Rooms == nil {
		return &bots.Lessons{}
	}
	s.lessons.Worth = map[bots.Subject]float64{}
	for i := range uint64(schoolGames) {
		s.play(firstSchoolSeed+i, relics)
	}
	return &bots.Lessons{Foreign: s.lessons.Foreign, Worth: s.lessons.Worth}
}

// seat seats a careful bot that knows what has been learnt so far.
func (s *school) seat(seed uint64) *bots.Seat {
	seat := &bots.Seat{Bot: bots.Careful(seed), MaxTurns: schoolTurns}
	bots.Teach(seat.Bot, func() *bots.Lessons { return s.lessons })
	return seat
}

// play plays one game, and stops to try what it meets. It tries the relics before one of the game's rooms.
func (s *school) play(seed uint64, relics []rules.Kind) {
	runtime, seat := s.games.Runtimes.Get(), s.seat(seed)
	defer s.games.Runtimes.Put(runtime)
	game := core.New(s.games.Content.Content, core.Setup{Seed: seed, Player: seat, Scripts: runtime})
	s.met = map[bots.Subject]bool{}
	seat.Asked = func(p *core.Prompt) {
		// Later games wait for later rooms, or all that is learnt would be of the start.
		if game.RoomsCleared < int(seed%uint64(max(1, game.Rooms))) && !p.Scripted {
			return
		}
		here := func() core.Checkpoint {
			c, _ := game.Checkpoint() // which cannot fail at a prompt
			return c
		}
		s.study(p, here, 0)
		for ; p.ID == core.PromptAction && len(relics) > 0; relics = relics[1:] {
			with, without := s.tryRelic(here(), seed, relics[0].ID, 1), s.tryRelic(here(), seed, relics[0].ID, 0)
			s.record(bots.Subject{Script: rules.GroupRelics, ID: relics[0].ID}, with-without, true)
		}
	}
	_, _ = game.Play() // a script that fails is reported by the games that count
}

// study tries each subject at a prompt.
func (s *school) study(p *core.Prompt, here func() core.Checkpoint, depth int) {
	subjects, prices := s.lessons.Subjects(p)
	for i, subject := range subjects {
		if s.met[subject] || depth > deepestQuestion {
			continue
		}
		s.met[subject] = true
		for try := 0; try < triesAtOnce && s.gains[subject].Games < mostTries; try++ {
			s.tries++
			if gain, counts := s.try(here(), firstSchoolSeed+s.tries, subject.ID, depth); counts {
				s.record(subject, gain+prices[i], !p.Scripted)
			}
		}
	}
}

// record adds a try. What the bot is free to leave alone has a worth only if that is beyond the noise of its tries.
func (s *school) record(subject bots.Subject, gain float64, optional bool) {
	sample := s.gains[subject]
	sample.Add(gain)
	s.gains[subject] = sample
	delete(s.lessons.Worth, subject)
	if e := sample.Estimate(); sample.Squares > 1e-9 && (!optional || math.Abs(e.Mean) > e.Margin()) {
		s.lessons.Worth[subject] = e.Mean
	}
}

// try gives an answer in a redealt copy, and returns how far that raised the party's standing. It stops at the game's
// next prompt, or at the end of the fight or the turn, since all that follows is noise. It studies a script's further questions on the way.
// A try does not count if a script fails, or if the end of the turn takes a member.
func (s *school) try(from core.Checkpoint, seed uint64, answer string, depth int) (gain float64, counts bool) {
	from = from.Redeal(seed)
	seat, asked, turn := s.seat(seed), false, 0
	stop := func(ending *core.Ending) {
		if seat.Failure == nil {
			gain, counts, seat.Failure = gain+bots.Standing(seat.Game.View(), ending), true, ErrStopped
		}
	}
	seat.Hear = func(e core.Event) {
		if seat.Failure == nil && (e.Kind == core.EventMisfortune || e.Kind == "fight_won" || seat.Game.Turn > turn) {
			stop(nil)
			counts = e.Kind != core.EventMemberLost
		}
	}
	careful := seat.Bot
	seat.Bot = bots.Func(func(p *core.Prompt) (line string, err error) {
		switch {
		case !asked:
			line, gain, asked, turn = answer, -bots.Standing(p.View(), nil), true, p.View().Turn()
		case !p.Scripted:
			stop(nil)
			return "", ErrStopped
		default:
			s.study(p, func() core.Checkpoint { return from }, depth+1)
			line, err = careful.Answer(p)
		}
		if _, _, refused := p.Parse(line); refused == nil {
			from.Answers = append(slices.Clip(from.Answers), line)
		}
		return line, err
	})
	if ending, err := s.games.Play(from, seat); err == nil {
		stop(ending)
	}
	return gain, counts
}

// tryRelic gives the party a count of a relic, and returns its standing once it has cleared the next room.
func (s *school) tryRelic(from core.Checkpoint, seed uint64, id string, count int) float64 {
	seat := s.seat(seed)
	seat.Asked = func(p *core.Prompt) {
		seat.Game.Give(id, count)
		count = 0
		if p.ID == core.PromptAction && seat.Game.RoomsCleared > from.Snapshot.RoomsCleared {
			seat.Failure = ErrStopped
		}
	}
	ending, _ := s.games.Play(from.Redeal(seed), seat)
	if seat.Game == nil {
		return 0
	}
	return bots.Standing(seat.Game.View(), ending)
}
