package browser

import (
	"reflect"
	"slices"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/look"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// Choice is the content that a player has picked. A published page ignores it, and plays its own.
type Choice struct {
	Adventure string `json:"adventure,omitempty"`
	Preset    string `json:"preset,omitempty"`
	Level     int    `json:"level,omitempty"`
	// Mods and Rules are the names of files that were dropped on the page.
	Mods  []string `json:"mods,omitempty"`
	Rules []string `json:"rules,omitempty"`
	// Draft is set by the workshop, and differs whenever it has changed those files. Even a published page plays a draft.
	Draft int `json:"draft,omitempty"`
}

// loadedChoice is a choice's content, ready to play.
type loadedChoice struct {
	choice   Choice
	request  load.Request
	content  *load.Loaded
	look     *look.Look
	warnings []string
}

// Checked says whether a choice can be played, and what else could be picked with it.
type Checked struct {
	// Adventure and Look are nil if there is a Problem.
	Look      *look.Look `json:"look,omitempty"`
	Adventure *Adventure `json:"adventure,omitempty"`
	Problem   string     `json:"problem,omitempty"`
	Warnings  []string   `json:"warnings,omitempty"`
	Presets   []string   `json:"presets,omitempty"`
	// PresetNames has what the player calls each preset.
	PresetNames []string `json:"presetNames,omitempty"`
	// Levels names the hardship that each level adds.
	Levels []string `json:"levels,omitempty"`
}

func (c Choice) request() (load.Request, error) {
	r := load.Request{BuiltIn: true, Adventure: c.Adventure, Level: c.Level, Rules: append(strings.Fields(c.Preset), c.Rules...)}
	for _, name := range c.Mods {
		mod, faults := load.Open(r, name)
		if mod == nil {
			return r, faults
		}
		r = mod.In(r)
	}
	return r, nil
}

func (e *Engine) load(c Choice) (loadedChoice, error) {
	isPublished := e.published != nil && c.Draft == 0
	if isPublished {
		c = Choice{}
	}
	if e.ready.content != nil && e.ready.request.Language == e.speaker.code && reflect.DeepEqual(c, e.ready.choice) {
		return e.ready, nil
	}
	request, err := c.request()
	if err != nil {
		return loadedChoice{}, err
	}
	var content *load.Loaded
	var faults problem.List
	if isPublished && e.published.Content != nil {
		request = e.published.Request
		request.Language = e.speaker.code
		content, faults = load.Build(e.published.Content.In(request.Language))
	} else {
		request.Language = e.speaker.code
		content, faults = load.Load(request)
	}
	if content == nil {
		return loadedChoice{}, faults
	}
	e.speaker.adopt(content.Bundle.Locales)
	if e.speaker.code != request.Language {
		return e.load(c) // it has brought a language that the player likes better
	}
	own, unreadable := content.Look()
	if isPublished && e.published.Look != nil {
		own = e.published.Look
	}
	faults = append(faults, unreadable...)
	e.ready = loadedChoice{c, request, content, own, problem.Names(append(problem.Names(faults, problem.Problem.Error), content.Notes...), textfile.Clean)}
	return e.ready, nil
}

// prepare loads a choice ahead of need.
func (e *Engine) prepare(c Choice) (struct{}, error) {
	_, err := e.load(c)
	return struct{}{}, err
}

func (e *Engine) check(c Choice) (Checked, error) {
	var checked Checked
	game, err := e.load(c)
	if request, err := c.request(); err == nil {
		checked.Presets, checked.Levels = load.PresetsFor(request), problem.Names(load.Levels(request), lang.Shown)
		checked.PresetNames = problem.Names(checked.Presets, lang.Shown)
	}
	if err != nil {
		checked.Problem = textfile.Clean(err.Error())
		return checked, nil
	}
	checked.Adventure, checked.Warnings = new(adventureOf(game.content)), game.warnings
	checked.Look = game.look
	return checked, nil
}

// lookOf finds the look of a game. A save holds none, so it is that of the assignment or the content that is open, if the game is of that.
func (e *Engine) lookOf(h save.Header) *look.Look {
	switch ready := e.ready; {
	case h.Assignment != nil && e.assignment != nil && h.Assignment.Seed == e.assignment.Seed && e.assignment.Look != nil:
		return e.assignment.Look
	case ready.content == nil || ready.content.Content.Rules().Adventure.ID != h.Adventure:
	case e.published != nil || slices.Equal(ready.request.Mods, h.Request.Mods) && ready.request.Content == h.Request.Content:
		return ready.look
	}
	return load.BuiltInLook(h.Adventure)
}
