package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
)

// question is what a script has said about the solution to a question that it asks.
type question struct {
	// solution is as the script gave it, and text is the answer that a player would type for it.
	solution lua.LValue
	text     string
	// deducible is true if the solution follows from what the player has been shown.
	deducible bool
	// unsure is true if the solution is the best answer, but may still lose.
	unsure bool
	// secret is the id of the secret whose value is the solution, or "".
	secret string
	// options is the menu, for a question that has one, and confirms is true for a yes-or-no question.
	options  []core.Option
	confirms bool
	// data is what the question says, in a form for programs, or nil.
	data *rules.Value
	aids core.Aids
}

// question reads the options of a method that asks the player something.
func (c call) question(n int) question {
	q := question{solution: lua.LNil}
	if !c.given(n) {
		return q
	}
	opts := c.table(n)
	q.solution = opts.RawGetString("solution")
	if lua51.MayHoldMore(opts, q.solution) {
		c.onlyKeys(opts, "solution", "deducible", "secret", "data", "unsure", "keys", "length", "once", "way_out", "rows", "drawing")
		q.aids = c.aids(opts)
		q.unsure = c.boolField(opts, "unsure", false)
		q.data = c.programData(c.tableField(opts, "data"))
		q.deducible, q.secret = c.boolField(opts, "deducible", false), c.textField(opts, "secret", "")
	}
	if q.secret != "" {
		q.solution = toLua(c.l, &c.g.Secrets[c.hiddenSecret(q.secret)].Value)
	}
	return q
}

// menuQuestion is question, for a method whose answer is not typed.
func (c call) menuQuestion(n int) question {
	q := c.question(n)
	if q.aids.Keys != nil || q.aids.WayOut != nil {
		c.fail("cannot have keys or a way_out, which are for game:ask; give it an option instead")
	}
	return q
}

// pose remembers the question for a redeal, and returns the solution that its prompt may carry.
func (c call) pose(q question, solution string) string {
	q.text = solution
	c.r.question = q
	return c.r.fairSolution(c.g, q)
}

// fairSolution returns a question's solution, or "" if it could show a redealt game's player something that was not redealt.
func (r *Runtime) fairSolution(g *core.Game, q question) string {
	if g.Redealt && r.remembers && !q.deducible && q.secret == "" {
		return ""
	}
	return q.text
}

// Solution implements [core.Scripts].
func (r *Runtime) Solution(g *core.Game) string {
	q := r.question
	i := slices.IndexFunc(g.Secrets, func(s core.Secret) bool { return s.ID == q.secret })
	if i < 0 {
		return r.fairSolution(g, q)
	}
	value := toLua(r.vm.L, &g.Secrets[i].Value)
	text := lua51.ToString(value)
	if q.confirms {
		text, _ = yesOrNo(value)
	} else if q.options != nil {
		text, _ = solutionAmong(q.options, value)
	}
	return text
}

// Unsure reports whether the latest question that a script asked has a solution that is only the best bet.
func (r *Runtime) Unsure() bool { return r.question.unsure }

// QuestionData returns the data that the waiting script gave with its question, or nil.
func (r *Runtime) QuestionData() *rules.Value { return r.question.data }

// QuestionAids returns the aids that the waiting script gave with its question.
func (r *Runtime) QuestionAids() core.Aids { return r.question.aids }
