package scripting

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

const (
	// mostClues is how many of a secret's latest clues are kept.
	mostClues = 100
	// mostRedraws is how many values a redeal draws in search of one that fits a secret's clues.
	mostRedraws = 10_000
	// A secret's value, and each question and answer, goes into every snapshot.
	mostSecretValues = 200
	mostSecretBytes  = 4096
)

func registerSecret(c call) {
	id, spec := c.id(1), c.table(2)
	c.onlyKeys(spec, "draw", "clue")
	e := entry{run: c.functionField(spec, "draw"), clue: c.functionField(spec, "clue")}
	if e.run == nil {
		c.fail("needs a draw function: secret(%q, { draw = function(game) return game:roll(6) end })", id)
	}
	c.register(&Script{Kind: Secret, ID: id}, e)
}

func secretMethods() []method {
	return []method{
		{"hide", "id: string, given?: any", "", changes, "Draws a secret with its draw function, which gets given. It replaces any earlier value.", hide},
		{"clue", "id: string, question?: any", "any", changes,
			"Returns what the secret's clue function answers, or without one, whether the secret equals question. A redeal keeps the answer true.", clue},
		{"reveal", "id: string", "any", changes, "Returns a secret's value, and forgets the secret.", reveal},
	}
}

// hiddenSecret returns the index of a secret among the game's.
func (c call) hiddenSecret(id string) int {
	c.script(Secret, id)
	i := slices.IndexFunc(c.g.Secrets, func(s core.Secret) bool { return s.ID == id })
	if i < 0 {
		c.fail("finds nothing hidden as %q; call game:hide(%[1]q) first, and again after game:reveal", id)
	}
	return i
}

func (c call) plainValue(n int) rules.Value {
	value, ok := secretValue(c.arg(n))
	if !ok {
		c.wrong(n, "a string, a number, a boolean or a small table of those")
	}
	return value
}

func secretValue(v lua.LValue) (rules.Value, bool) {
	if v == lua.LNil {
		return rules.Value{}, true
	}
	value, err := (&dataBudget{values: mostSecretValues, bytes: mostSecretBytes}).fromLua(v, 0)
	return value, err == nil
}

func hide(c call) int {
	s := c.script(Secret, c.text(1))
	secret := core.Secret{ID: s.ID, Given: c.plainValue(2)}
	value, err := c.r.drawSecret(c.g, s, secret.Given)
	c.abortOn(err)
	secret.Value = value
	c.g.Secrets = append(slices.DeleteFunc(c.g.Secrets, func(old core.Secret) bool { return old.ID == s.ID }), secret)
	return 0
}

func clue(c call) int {
	secret, question := &c.g.Secrets[c.hiddenSecret(c.text(1))], c.plainValue(2)
	answer, err := c.r.answerClue(c.g, c.script(Secret, secret.ID), secret.Value, question)
	c.abortOn(err)
	// Copies of the game share the old list, so it is not added to in place.
	secret.Clues = append(slices.Clip(secret.Clues[max(0, len(secret.Clues)+1-mostClues):]), core.Clue{Question: question, Answer: answer})
	return c.push(toLua(c.l, &answer))
}

func reveal(c call) int {
	i := c.hiddenSecret(c.text(1))
	value := c.g.Secrets[i].Value
	c.g.Secrets = slices.Delete(c.g.Secrets, i, i+1)
	return c.push(toLua(c.l, &value))
}

func (r *Runtime) drawSecret(g *core.Game, s *Script, given rules.Value) (rules.Value, error) {
	e, err := r.entryOf(s, false)
	if err != nil {
		return rules.Value{}, err
	}
	return r.callSecret(g, s, e.run, r.self, toLua(r.vm.L, &given))
}

func (r *Runtime) answerClue(g *core.Game, s *Script, value, question rules.Value) (rules.Value, error) {
	e, err := r.entryOf(s, false)
	if err != nil || e.clue == nil {
		return rules.Value{Kind: rules.BoolValue, Bool: same(value, question)}, err
	}
	return r.callSecret(g, s, e.clue, r.self, toLua(r.vm.L, &value), toLua(r.vm.L, &question))
}

// callSecret runs one of a secret's functions, and returns its result as plain data.
func (r *Runtime) callSecret(g *core.Game, s *Script, fn *lua.LFunction, args ...lua.LValue) (rules.Value, error) {
	outer := r.drawing
	r.drawing = true
	got, err := r.invoke(g, s, false, fn, args...)
	r.drawing = outer
	if !got.done {
		return rules.Value{}, cmp.Or(err, r.failure)
	}
	value, ok := secretValue(got.first)
	if !ok {
		return value, s.fault("a function of the secret %q returned %s; return a string, a number, a boolean or a small table of those", s.ID, describe(got.first))
	}
	return value, nil
}

// RedealSecrets implements [core.Scripts].
func (r *Runtime) RedealSecrets(g *core.Game) error {
	for i := range g.Secrets {
		// A reload may have removed a secret's script.
		if s := r.lib.byID[Secret][g.Secrets[i].ID]; s != nil {
			if err := r.redraw(g, s, &g.Secrets[i]); err != nil {
				return err
			}
		}
	}
	r.remembers = true
	return nil
}

// redraw draws values until one gives the answers that the player has had. If the clues
// rule out nearly every value, it may find none, and the secret then keeps the value it has.
func (r *Runtime) redraw(g *core.Game, s *Script, secret *core.Secret) error {
	for range mostRedraws {
		if r.vm != nil {
			r.vm.Refuel()
		}
		value, err := r.drawSecret(g, s, secret.Given)
		fits := err == nil
		for i := 0; fits && i < len(secret.Clues); i++ {
			var answer rules.Value
			answer, err = r.answerClue(g, s, value, secret.Clues[i].Question)
			fits = err == nil && same(answer, secret.Clues[i].Answer)
		}
		if fits {
			secret.Value = value
		}
		if fits || err != nil {
			return err
		}
	}
	return nil
}
