package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

func registerFormula(c call) {
	id, spec := c.id(1), c.table(2)
	c.onlyKeys(spec, "text", "odds", "roll")
	e := entry{run: c.functionField(spec, "roll"), odds: c.functionField(spec, "odds")}
	if e.odds == nil || c.textField(spec, "text", "") == "" {
		c.fail(`needs its text and its odds: formula(%q, { text = "...", odds = function(game, terms) ... end })`, id)
	}
	c.register(&Script{Kind: Formula, ID: id, text: textfile.Clean(c.textField(spec, "text", ""))}, e)
}

func (r *Runtime) termsObject(t core.Terms) *lua.LUserData {
	object, _ := r.changeAt(change{Change: core.Change{What: rules.ModifyTerms, W: float64(t.W), D: float64(t.D), A: t.A, C: float64(t.C)}, fixed: true})
	return object
}

// FormulaOdds implements [core.Scripts].
func (r *Runtime) FormulaOdds(g *core.Game, t core.Terms) (rules.Chance, error) {
	s := r.lib.formula
	e, err := r.entryOf(s, true)
	if err != nil {
		return 0, err
	}
	got, err := r.invoke(g, s, true, e.odds, r.self, r.termsObject(t), e.params)
	odds, ok := asOdds(got.first)
	if got.done && !ok {
		err = s.fault("the odds of the formula %q are %s; return a number from 0 to 100", s.ID, describe(got.first))
	}
	return odds, err
}

// FormulaRoll implements [core.Scripts].
func (r *Runtime) FormulaRoll(g *core.Game, t core.Terms) (bool, error) {
	s := r.lib.formula
	e, err := r.entryOf(s, false)
	if err != nil {
		return false, err
	}
	if e.run == nil {
		odds, err := r.FormulaOdds(g, t)
		return g.Dice().Chance(odds), err
	}
	got, err := r.invoke(g, s, false, e.run, r.self, r.termsObject(t), e.params)
	if got.done && got.first.Type() != lua.LTBool {
		err = s.fault("the roll of the formula %q returned %s; return true for a hit, and false for a miss", s.ID, describe(got.first))
	}
	return got.first == lua.LTrue, err
}
