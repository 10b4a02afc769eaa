package review

import (
	"context"
	"io"
	"path/filepath"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store/save"
)

// player answers a prompt of a test's game.
type player func(g *core.Game, p *core.Prompt) (string, error)

// seated lets a player sit in a bot's seat.
type seated struct {
	player
	game *core.Game
}

func (*seated) Start(uint64)                            {}
func (s *seated) Answer(p *core.Prompt) (string, error) { return s.player(s.game, p) }

// playGame plays a game, and returns its ending, which is nil if it was stopped. The journal may be nil.
func playGame(content *load.Loaded, seed uint64, answer player, journal core.Journal) *core.Ending {
	s := &seated{player: answer}
	seat := &bots.Seat{Bot: s, MaxTurns: 4 * bots.DefaultMaxTurns}
	s.game = core.New(content.Content, core.Setup{Seed: seed, Player: seat, Journal: journal, Scripts: content.Scripts.NewRuntime()})
	ending, _ := s.game.Play()
	return ending
}

// record plays a game into a save, and opens that for review.
func record(t testing.TB, content *load.Loaded, seed uint64, answer player) *Game {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.save")
	writer, err := save.Start(save.Disk{}, path, save.NewHeader("test", seed, nil, load.Request{}), content.Bundle, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	if ending := playGame(content, seed, answer, writer); ending != nil {
		writer.End(ending)
	}
	writer.Close()
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	game, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func asBot(bot bots.Bot) player {
	return func(_ *core.Game, p *core.Prompt) (string, error) { return bot.Answer(p) }
}

// typing gives some answers, and then leaves the game.
func typing(lines ...string) player {
	return func(*core.Game, *core.Prompt) (string, error) {
		if len(lines) == 0 {
			return "", io.EOF
		}
		line := lines[0]
		lines = lines[1:]
		return line, nil
	}
}

// followingHints asks for a hint at every decision, and does what it lists first. Where there is none, as at a puzzle, careful answers.
func followingHints(t testing.TB, content *load.Loaded, seed uint64, options Options) player {
	careful, advised := bots.Careful(seed), []string(nil)
	var asked string
	return func(g *core.Game, p *core.Prompt) (string, error) {
		if len(advised) > 0 {
			// A journey can be interrupted, and then the rest of it is dropped.
			if _, _, refused := p.Parse(advised[0]); refused != nil || asked == core.PromptAction && p.ID != asked {
				advised = nil
			}
		}
		if len(advised) == 0 {
			here, _ := g.Checkpoint()
			hint, err := Advise(context.Background(), content, here, options)
			if err != nil {
				t.Error(err)
				return "", err
			}
			if hint.Advice == nil {
				return careful.Answer(p)
			}
			asked, advised = p.ID, hint.Advice[0].Answers
		}
		answer := advised[0]
		advised = advised[1:]
		return answer, nil
	}
}
