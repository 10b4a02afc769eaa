package core

import "fmt"

// Watcher follows a resumed game while it plays a checkpoint's answers again. Any of its functions may be nil.
type Watcher struct {
	// Event hears what the player was told the first time.
	Event func(View, Event)
	// Turn is called between turns, where a Journal's Checkpoint would be.
	Turn func(*Game)
	// Prompt is called at the prompt of each answer, and then at the checkpoint's own prompt.
	// An error stops the game.
	Prompt func(*Game, *Prompt) error
	// SkipsOdds is true if Prompt does not read the options' odds, which may then be left at 0.
	SkipsOdds bool
}

// Misfit is the error of a checkpoint with an answer that its game does not take.
// The checkpoint has been edited, or was made with other content.
type Misfit struct {
	// Answer is an index into the checkpoint's Answers.
	Answer int
	// Ended is true if the game ended before it asked for that answer.
	Ended bool
}

func (m Misfit) Error() string {
	if m.Ended {
		return fmt.Sprintf("the game ends before answer %d of the checkpoint", m.Answer+1)
	}
	return fmt.Sprintf("the game refuses answer %d of the checkpoint", m.Answer+1)
}

// Resume sets up the game that a checkpoint describes. The game's Play first gives it the checkpoint's
// answers, which only the watcher hears of. The player and the journal take over at the checkpoint's prompt.
// The seed and the revision are the checkpoint's, whatever setup says.
func (c Checkpoint) Resume(content *Content, setup Setup, watcher Watcher) (g *Game, err error) {
	driver := &catchUp{answers: c.Answers, redeals: c.Redeals, watcher: watcher, player: setup.Player, journal: setup.Journal}
	setup.Seed, setup.Revision, setup.Player, setup.Journal = c.Seed, c.Revision, driver, driver
	if c.Snapshot == nil {
		driver.game = New(content, setup)
	} else {
		driver.game, err = Restore(content, c.Snapshot, setup)
	}
	return driver.game, err
}

// catchUp stands in for the player and the journal until a resumed game has reached its checkpoint.
type catchUp struct {
	game    *Game
	answers []string
	redeals []Redeal
	// taken counts the answers that the game has accepted.
	taken   int
	refused bool

	watcher Watcher
	player  Player
	journal Journal
}

func (c *catchUp) Ask(p *Prompt) (string, error) {
	if c.refused {
		return "", Misfit{Answer: c.taken}
	}
	for ; len(c.redeals) > 0 && c.redeals[0].After <= c.taken; c.redeals = c.redeals[1:] {
		if err := c.game.redeal(c.redeals[0].Seed, p); err != nil {
			return "", err
		}
	}
	if c.watcher.Prompt != nil {
		if err := c.watcher.Prompt(c.game, p); err != nil {
			return "", err
		}
	}
	if c.taken < len(c.answers) {
		return c.answers[c.taken], nil
	}
	c.game.dialogue.player, c.game.dialogue.journal = c.player, c.journal
	return c.player.Ask(p)
}

func (c *catchUp) showsNextPrompt() bool {
	return c.taken == len(c.answers) || c.watcher.Prompt != nil && !c.watcher.SkipsOdds
}

func (c *catchUp) Tell(e Event) {
	if c.watcher.Event != nil {
		c.watcher.Event(c.game.View(), e)
	}
}

func (c *catchUp) Refuse(*Refusal) { c.refused = true }

func (c *catchUp) Answered(string) { c.taken++ }

func (c *catchUp) Checkpoint(g *Game) {
	if c.watcher.Turn != nil {
		c.watcher.Turn(g)
	}
}
