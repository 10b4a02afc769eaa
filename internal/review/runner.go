package review

import (
	"context"

	"dungeonescape/core"
)

// Task is a few play-outs. It is plain data that can be sent as JSON, and its Result depends only on it and on the content.
type Task struct {
	From core.Checkpoint `json:"from"`
	// Steps are answered first, as far as they fit. The bot plays the rest.
	Steps []Step `json:"steps,omitempty"`
	// Truth, if set, undoes the redeal for a puzzle, whose answer can be judged only by what was really hidden.
	Truth *Truth `json:"truth,omitempty"`
	// Forgets takes from game.data whatever may be hidden, to see whether it matters.
	Forgets bool `json:"forgets,omitempty"`
	// The games are redealt with Seed, Seed+1 and so on.
	Seed  uint64 `json:"seed,string"`
	Games int    `json:"games"`
}

// Truth is what a game was hiding at a prompt.
type Truth struct {
	Secrets  []core.Secret `json:"secrets,omitempty"`
	Solution string        `json:"solution,omitempty"`
}

// Step is an answer, with the id of the prompt that it is for and the cell where the party stands then.
type Step struct {
	Prompt string `json:"prompt"`
	Cell   int    `json:"cell"`
	Answer string `json:"answer"`
}

// Result is how each game of a Task came out.
type Result []Outcome

// Outcome is how one play-out ended.
type Outcome struct {
	Won bool `json:"won,omitempty"`
	// Progress is how far the party got, in percent. Each room counts the same, and so does the way out.
	Progress float64 `json:"progress,omitempty"`
	// Cause is the cause of the ending. It is "" if the game stalled or a script failed.
	Cause string `json:"cause,omitempty"`
	// Prompts counts the prompts that were answered. It measures work without a clock.
	Prompts int `json:"prompts"`
}

// Runner runs tasks, in any order and on any number of workers, each of which calls [Worker.Play].
type Runner interface {
	// Run calls done with the index and the result of each task, one call at a time, and returns after the last.
	// If ctx ends first, it returns that error and may leave tasks undone.
	Run(ctx context.Context, tasks []Task, done func(task int, r Result)) error
}
