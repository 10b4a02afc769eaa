package browser

import (
	"slices"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/classroom"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/look"
	"dungeonescape/internal/scene/boards"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// Welcome is what a page offers when it opens.
type Welcome struct {
	Version string `json:"version"`
	// Adventures has the default game first. On a published page it has only that page's game.
	Adventures []Adventure `json:"adventures"`
	Published  bool        `json:"published"`
	// Family is what a published page files its games under. It stays the same when the page is published again.
	Family     string      `json:"family"`
	Assignment *Assignment `json:"assignment,omitempty"`
	// Look is that of the first adventure.
	Look *look.Look `json:"look"`
}

// Adventure is a game that can be started.
type Adventure struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Summary  string   `json:"summary"`
	Tutorial bool     `json:"tutorial,omitempty"`
	Mods     []string `json:"mods,omitempty"`
	// Theme is given only in the plain page's list.
	Theme map[string]string `json:"theme,omitempty"`
}

// welcome takes the page's packed publication, which is "" on the plain page.
func (e *Engine) welcome(packed string) (w Welcome, err error) {
	if packed != "" {
		e.published, err = page.Unpack(packed)
		if err != nil {
			return w, err
		}
		e.speaker.adopt(e.published.Locales)
	}
	if packed != "" && e.published.Assignment != nil {
		e.assignment, err = classroom.ParseAssignment(e.published.File, e.published.Assignment)
		if err != nil {
			return w, err
		}
		e.assignmentFile = e.published.File
	}
	return e.offer(struct{}{})
}

// offer says what the page offers, in the language in use.
func (e *Engine) offer(struct{}) (Welcome, error) {
	w := Welcome{Version: load.Version, Published: e.published != nil}
	if e.assignment != nil {
		w.Assignment = e.assign(e.assignment, e.assignmentFile)
	}
	if !w.Published {
		for _, a := range load.Adventures(load.Request{BuiltIn: true}) {
			w.Adventures = append(w.Adventures, Adventure{
				ID: a.ID, Title: lang.Shown(a.Title), Summary: lang.Shown(a.Summary), Tutorial: a.Tutorial, Theme: load.BuiltInLook(a.ID).Theme,
			})
		}
		w.Look = load.BuiltInLook(load.DefaultAdventure)
		return w, nil
	}
	if w.Assignment != nil {
		w.Adventures, w.Family, w.Look = []Adventure{adventureOf(e.assignment.Game)}, w.Assignment.Key, w.Assignment.Look
		return w, nil
	}
	game, err := e.load(Choice{})
	if err != nil {
		return w, err
	}
	w.Adventures, w.Look = []Adventure{adventureOf(game.content)}, game.look
	w.Family = page.Family(w.Adventures[0].ID, game.request, game.content.Bundle)
	return w, nil
}

func adventureOf(game *load.Loaded) Adventure {
	a := game.Content.Rules().Adventure
	return Adventure{ID: a.ID, Title: textfile.Line(lang.Shown(a.Title)), Summary: textfile.Line(lang.Shown(a.Summary)), Mods: game.Bundle.Mods()}
}

// boards takes the scoreboard's lines.
func (e *Engine) boards(scores string) ([]boards.Board, error) {
	entries, _ := store.ParseScores([]byte(scores))
	known := load.Adventures(load.Request{BuiltIn: true})
	if game := e.ready.content; game != nil { // which may be an adventure that was dropped or published
		a := game.Content.Rules().Adventure
		known = slices.Insert(known, 0, load.Adventure{ID: a.ID, Title: a.Title})
	}
	return boards.Of(entries, known), nil
}
