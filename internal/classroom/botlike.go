package classroom

import (
	"io"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store/save"
)

// fewestBotAnswers is how many choices a game must share with a bot to be taken for its own. A person may share a few by chance.
const fewestBotAnswers = 30

// suspect is a bot that plays a save's game for as long as its answers are the save's. It is that game's core.Journal too.
type suspect struct {
	bots.Bot
	// answers are those of the save that are still to come.
	answers []string
	choices int
	differs bool
}

// Answer takes names and puzzles' solutions from the save, since they are no part of how a bot plays.
func (s *suspect) Answer(p *core.Prompt) (string, error) {
	if s.differs || len(s.answers) == 0 {
		return "", io.EOF
	}
	own, err := s.Bot.Answer(p)
	if p.ID == core.PromptName || p.Solution != "" {
		return s.answers[0], nil
	}
	s.choices++
	return own, err
}

func (s *suspect) Answered(answer string) {
	s.differs, s.answers = answer != s.answers[0], s.answers[1:]
}

func (*suspect) Checkpoint(*core.Game) {}

// isABots reports whether every answer of a legal game is the one that a built-in bot gives.
func isABots(file *save.File, content *load.Loaded, scripts core.Scripts) bool {
	answers := file.AllAnswers()
	for _, name := range bots.Names() {
		// Wits change which of its own dice a bot rolls, so a bot that strays late is tried with full wits too.
		for _, wits := range []rules.Chance{bots.DefaultWits, 100} {
			maker, _ := bots.Find(name, wits) // which is built in
			s := &suspect{Bot: maker(), answers: answers}
			seat := &bots.Seat{Bot: s, MaxTurns: bots.DefaultMaxTurns}
			seat.Start(file.Seed)
			setup := core.Setup{Seed: file.Seed, Names: file.Names, Revision: file.Revision, Player: seat, Journal: s, Scripts: scripts, NoCheckpoints: true}
			_, _ = core.New(content.Content, setup).Play() // only how far it gets matters
			if !s.differs && len(s.answers) == 0 {
				return s.choices >= fewestBotAnswers
			} else if s.choices <= 1 {
				break
			}
		}
	}
	return false
}
