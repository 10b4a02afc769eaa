package save

import (
	"dungeonescape/core"
	"dungeonescape/internal/scene"
)

// Result returns the result of this header's game, which had some number of hints. The engine knows nothing of hints,
// retries or repeats of the daily game, so this is where they make a game unranked. The given ending is not changed.
func (h *Header) Result(ending *core.Ending, hints int) scene.Result {
	r := scene.Result{Ending: new(*ending), Seed: h.Seed}
	switch {
	case h.Retry != nil:
		r.Unranked = "unranked_retry"
	case hints > 0:
		r.Unranked = "unranked_hint"
	case h.Repeat:
		r.Unranked = "unranked_repeat"
	}
	r.Stats.Ranked = r.Stats.Ranked && r.Unranked == ""
	return r
}

// Unaided reports whether this header's game must be played without help: no hints, and no review or retry before it ends.
func (h *Header) Unaided() bool {
	return h.Daily != "" || h.Assignment != nil && !h.Assignment.Hints
}
