package browser

import (
	"context"
	"encoding/json"
	"errors"
	"iter"

	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/review"
)

// Step is the reply to a call that may need play-outs. The page has its other workers play the tasks, and passes each
// result to the call "worked", until a step is Done. Tasks and content are JSON text, which the page passes on unread.
type Step struct {
	// Study numbers the piece of work that this belongs to.
	Study int `json:"study"`
	// Content comes with each new batch of Tasks.
	Content string   `json:"content,omitempty"`
	Tasks   []string `json:"tasks,omitempty"`
	// Progress runs from 0 to 1, and Review is a review so far.
	Progress float64        `json:"progress"`
	Review   *review.Review `json:"review,omitempty"`
	// The last step has the Frame of an answer, a Hint or a whole Review.
	Done  bool         `json:"done"`
	Frame *Frame       `json:"frame,omitempty"`
	Hint  *review.Hint `json:"hint,omitempty"`

	err error
}

// Worked is the result of the task with that index in the latest batch.
type Worked struct {
	Study  int           `json:"study"`
	Task   int           `json:"task"`
	Result review.Result `json:"result"`
	// GivesUp is true if the player has stopped waiting, in place of a result.
	GivesUp bool `json:"givesUp,omitempty"`
}

// study is work that runs as a coroutine, and pauses whenever it needs a play-out from the page.
type study struct {
	// next is the step that is being put together, and worked is the result that the study is to go on with.
	next   Step
	worked Worked
	resume func() (Step, bool)
	pause  func(Step) bool
	stop   func()
}

// begin abandons any study, and runs another as far as its first step.
func (e *Engine) begin(work func(next *Step) error) (Step, error) {
	e.abandon()
	e.studies++
	s := &study{next: Step{Study: e.studies}}
	s.resume, s.stop = iter.Pull(func(pause func(Step) bool) {
		s.pause = pause
		s.next.err, s.next.Done = work(&s.next), true
		pause(s.next)
	})
	e.study = s
	return e.worked(Worked{Study: e.studies})
}

func (e *Engine) abandon() {
	if e.study != nil {
		e.study.stop()
	}
}

func (e *Engine) worked(w Worked) (Step, error) {
	if e.study != nil && w.Study == e.studies {
		e.study.worked = w
		if step, ok := e.study.resume(); ok {
			return step, step.err
		}
	}
	return Step{Study: w.Study, Done: true}, nil
}

// pageRunner is a review.Runner that hands its tasks to the page.
type pageRunner struct {
	engine  *Engine
	content string
}

func (e *Engine) runner(content *load.Loaded) review.Runner {
	return pageRunner{e, textOf(content.Bundle)}
}

func (r pageRunner) Run(_ context.Context, tasks []review.Task, done func(task int, r review.Result)) error {
	s := r.engine.study
	if len(tasks) > 0 {
		s.next.Content, s.next.Tasks = r.content, problem.Names(tasks, textOf)
	}
	for range tasks {
		if !s.pause(s.next) || s.worked.GivesUp {
			s.next.Content, s.next.Tasks = "", nil
			return context.Canceled
		}
		s.next = Step{Study: s.next.Study, Progress: s.next.Progress}
		done(s.worked.Task, s.worked.Result)
	}
	return nil
}

func textOf[T review.Task | *load.Bundle | []load.Locale](value T) string {
	text, _ := json.Marshal(value) // plain data always marshals
	return string(text)
}

// PlayOut is a task for a worker that helps. Content is "" if it is the same as for that worker's last task.
type PlayOut struct {
	Content string `json:"content"`
	Task    string `json:"task"`
}

func (e *Engine) playOut(p PlayOut) (review.Result, error) {
	if p.Content != "" {
		bundle := new(load.Bundle)
		if err := json.Unmarshal([]byte(p.Content), bundle); err != nil {
			return nil, err
		}
		content, faults := load.Build(bundle)
		if content == nil {
			return nil, faults
		}
		e.helper = review.NewWorker(content, 1)
	}
	var task review.Task
	if json.Unmarshal([]byte(p.Task), &task) != nil || e.helper == nil {
		return nil, errors.New("a worker was given a task that it cannot play; reload the page")
	}
	return e.helper.Play(task), nil
}
