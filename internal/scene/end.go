package scene

import (
	"cmp"

	"dungeonescape/core"
	"dungeonescape/internal/ui/prose"
)

// Result is a finished game's ending, with its seed and its place on a scoreboard.
type Result struct {
	*core.Ending
	Seed  uint64
	Board string
	Place int // 0 if the game is not on the scoreboard
	// Mods are those in force, which a custom board is named after.
	Mods []string
	// Unranked is the key of the message that says why, if it was a hint, a retry or a repeat that made the game unranked.
	Unranked string
}

// End is how a game came out, as a person is told it.
type End struct {
	Outcome    core.Outcome `json:"outcome"`
	Text       string       `json:"text"`
	Score      int          `json:"score"`
	Statistics []prose.Line `json:"statistics"`
	// Standing gives the game's place on its board, or says that it has none. It may be "".
	Standing string `json:"standing"`
	// Tutorial is true if the game was one, so that the real thing can be offered.
	Tutorial bool `json:"tutorial"`
}

// EndOf words a result.
func EndOf(v core.View, r Result) End {
	words, adventure := prose.For(v), v.Content().Rules().Adventure
	end := End{Outcome: r.Outcome, Text: words.Ending(r.Ending), Score: r.Stats.Score, Statistics: words.Statistics(r.Ending, r.Seed), Tutorial: adventure.Tutorial}
	if r.Place > 0 {
		end.Standing = words.Text(core.Message{Key: "ranked", Count: r.Place, Text: ParseBoard(r.Board).Name(adventure.Title, r.Mods)})
	} else if !r.Stats.Ranked {
		end.Standing = words.Word(cmp.Or(r.Unranked, "unranked"))
	}
	return end
}
