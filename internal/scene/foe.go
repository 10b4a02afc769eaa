package scene

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Foe is the monster being fought.
type Foe struct {
	Name      string   `json:"name"`
	Rating    int      `json:"rating"`
	Traits    []string `json:"traits"`
	HitsLeft  int      `json:"hits_left"`
	BlowsLeft int      `json:"blows_left"`
	Round     int      `json:"round"`
	Phase     string   `json:"phase,omitempty"`
	// Terms are those of an attack in this round. They are only for programs.
	Terms *core.Terms `json:"terms,omitempty"`
	Lines []string    `json:"lines,omitempty"`
	// Intent is null if the monster has announced no move.
	Intent *Intent `json:"intent"`

	// Title is its name with its phase, and Notes say what its traits do.
	Title   string   `json:"title,omitempty"`
	Notes   []string `json:"notes,omitempty"`
	Picture string   `json:"picture,omitempty"`
	// HitsAtFirst and BlowsAtFirst are the most that have been left in this fight.
	HitsAtFirst  int `json:"hitsAtFirst,omitempty"`
	BlowsAtFirst int `json:"blowsAtFirst,omitempty"`
	// Rounds is false for a fight of one roll, which has no hits or blows to count.
	Rounds bool `json:"rounds,omitempty"`
	// Chance is that of winning by attacks alone.
	Chance Figure `json:"chance,omitzero"`
	// Warning names the members whom the announced move would kill.
	Warning string `json:"warning,omitempty"`
}

// Intent is the move that a monster has announced it will make next.
type Intent struct {
	ID       string `json:"id"`
	Text     string `json:"text"`
	Target   int    `json:"target"`
	Fullness int    `json:"fullness"`
	Takes    string `json:"takes,omitempty"`
	Amount   int    `json:"amount,omitempty"`
	Anger    int    `json:"anger"`
	Heals    int    `json:"heals"`
	Blows    int    `json:"blows"`
	Effect   string `json:"effect,omitempty"`
	Flees    bool   `json:"flees"`
}

func (b *builder) foe() *Foe {
	f := b.view.Foe()
	if f == nil {
		return nil
	}
	foe := &Foe{
		Name: textfile.Line(lang.Shown(f.Name)), Rating: f.Rating, Traits: append([]string{}, f.Traits...), HitsLeft: f.Hits, BlowsLeft: f.Blows,
		Round: f.Round, Phase: f.Phase, Lines: prose.ScriptLines(f),
	}
	threat := b.words.Threat(f)
	if i := f.Intent; i.ID != "" {
		foe.Intent = &Intent{i.ID, threat[0], i.Target, i.Fullness, i.Takes, i.Amount, i.Anger, i.Heals, i.Blows, i.Effect, i.Flees}
		if i.Takes == "" {
			foe.Intent.Amount = 0
		}
	}
	if !b.forPerson {
		if b.view.Content().Rules().Combat != nil {
			foe.Terms = new(b.view.FightForecast().Terms)
		}
		return foe
	}
	foe.Title, foe.Notes, foe.Rounds = textfile.Line(b.words.FoeName(*f)), b.words.Traits(f), f.Rounds
	foe.Picture, foe.HitsAtFirst, foe.BlowsAtFirst = b.monsterPicture(f.Monster), f.Hits, f.Blows
	if f.Rounds {
		win := b.view.FightProspect().Win
		foe.Chance = figureOf(win, prose.WholePercent(win))
	}
	if len(threat) > 1 {
		foe.Warning = threat[1]
	}
	return foe
}

// Figure is a chance as a person is shown it. Its Tone says how good a chance it is.
type Figure struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone"`
}

func figureOf(chance rules.Chance, text string) Figure {
	const likely, fair = 70, 35
	switch {
	case chance >= likely:
		return Figure{text, Good}
	case chance >= fair:
		return Figure{text, Notable}
	}
	return Figure{text, Bad}
}
