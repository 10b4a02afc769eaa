package browser

import (
	"cmp"

	"dungeonescape/core"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// End is how a game came out.
type End struct {
	Outcome    core.Outcome `json:"outcome"`
	Text       string       `json:"text"`
	Score      int          `json:"score"`
	Statistics []Line       `json:"statistics"`
	// Standing gives the game's place on its board, or says that it has none. It may be "".
	Standing string `json:"standing"`
	// Again is true if another game like it can be started, and NextLevel is the level that it has opened, or 0.
	Again     bool `json:"again"`
	NextLevel int  `json:"nextLevel"`
	// Tutorial is true if the game was one, so that the real thing can be offered.
	Tutorial bool `json:"tutorial"`
}

func endOf(v core.View, r ui.Result) *End {
	words := prose.For(v)
	end := &End{Outcome: r.Outcome, Text: words.Ending(r.Ending), Score: r.Stats.Score, Statistics: each(words.Statistics(r.Ending, r.Seed), lineOf)}
	end.Tutorial = v.Content().Rules().Adventure.Tutorial
	if r.Place > 0 {
		end.Standing = words.Text(core.Message{Key: "ranked", Count: r.Place, Text: r.Board})
	} else if !r.Stats.Ranked {
		end.Standing = words.Word(cmp.Or(r.Unranked, "unranked"))
	}
	return end
}

// finished shows the end of a finished save again, by replaying it.
func finished(file *save.File) (Frame, error) {
	content, err := file.Build(file.Content)
	if err != nil {
		return Frame{}, err
	}
	game, err := file.Replay(content, save.Watcher{})
	if err != nil {
		return Frame{}, err
	}
	return Frame{End: endOf(game.View(), file.Result(file.Ending, file.Hints))}, nil
}
