package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/scripting"
)

// rewriting is scripts as a Go program might supply them.
type rewriting struct {
	*scripting.Runtime
	rewrite func(*core.Change)
}

func (r rewriting) Modify(_ *core.Game, c core.Change) (core.Change, error) {
	r.rewrite(&c)
	return c, nil
}

func TestAChangeCanBeSetByNameOrByPosition(t *testing.T) {
	loaded := gametest.Load(t, frozen())
	parts := loaded.Content.Parts()
	parts.Modifiers = map[rules.Modifier][]rules.Owner{rules.ModifyAnger: {{}}}
	content, _ := core.NewContent(parts)
	for how, rewrite := range map[string]func(*core.Change){
		"by name":     func(c *core.Change) { c.Amount *= 3 },
		"by position": func(c *core.Change) { c.Values[0] *= 3 },
	} {
		g := core.New(content, core.Setup{Scripts: rewriting{loaded.Scripts.NewRuntime(), rewrite}})
		g.AddAnger(2)
		gametest.Equal(t, "anger, tripled "+how, g.Anger, 6)
	}
}
