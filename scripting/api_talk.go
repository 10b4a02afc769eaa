package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/textfile"
)

const (
	// mostSaid is how many bytes scripts may say between two prompts. It keeps an endless loop from flooding the screen.
	mostSaid = 200_000
	// eventSize is how many bytes each event counts for, besides its text.
	eventSize  = 100
	mostPauses = 20
)

func talkMethods() []method {
	return []method{
		{"say", "text: string|string[], data?: table", "", changes, "Prints a line. Given a list, prints one of them, without rolling the dice. Programs also get data, which should hold the same facts.", say},
		{"ask", "text: string, opts?: Asking", "string", prompts, "Asks for a line of text, which is trimmed and never empty.", ask},
		{"choose", "text: string, options: (string|Option)[], opts?: Asking", "integer", prompts, "Shows a menu and returns the index chosen. An option with a cost is shown only if it can be paid, and is paid when chosen.", choose},
		{"confirm", "text: string, opts?: Asking", "boolean", prompts, "Asks yes or no.", confirm},
		{"pause", "", "", changes, "Waits for Enter on a terminal, and not otherwise.", pause},
		{"riddle", "", "Riddle?", changes, "Draws a riddle, repeating none while unused ones remain.", riddle},
		{"matches", "typed: string, answer: string", "boolean", reads, "Compares answers regardless of case, outer spaces, a leading article and a final full stop.",
			func(c call) int { return c.pushBool(textfile.Matches(c.answer(1), c.answer(2))) }},
		{"nearly", "typed: string, answer: string", "boolean", reads, "Whether a word is the answer but for its punctuation or one letter. Never true of a number.",
			nearly},
		{"solve", "id: string", "boolean", prompts, "Sets a puzzle, and returns whether it was solved.", solve},
	}
}

func say(c call) int {
	var text string
	if list, ok := c.arg(1).(*lua.LTable); ok {
		first := c.asText(list.RawGetInt(1), "the first of its list")
		text = c.asText(list.RawGetInt(1+c.g.View().Vary(first, c.r.vm.Length(list))), "each of its list")
	} else {
		text = c.text(1)
	}
	// Before say took data it ignored a second argument, such as the count that gsub returns, so anything but a table still is.
	table, _ := c.arg(2).(*lua.LTable)
	data := c.programData(table)
	c.speak(len(text))
	c.r.game.SayWith(text, data)
	return 0
}

// speak counts an event against what a script may say.
func (c call) speak(size int) {
	c.r.said += eventSize + size
	if c.r.said > mostSaid {
		c.exceed("is past the limit of %d KB said between prompts; look for a loop that never ends", mostSaid/1000)
	}
}

func ask(c call) int {
	q, solution := c.question(2), ""
	if q.solution != lua.LNil {
		solution = c.asText(q.solution, "its solution")
	}
	return c.push(lua.LString(c.g.Ask(c.text(1), c.pose(q, solution))))
}

func choose(c call) int {
	options, err := readOptions(c.g, c.table(2), c.r.options[:0])
	q, solution := c.menuQuestion(3), ""
	c.r.options, q.options = options, options
	if err == nil {
		solution, err = solutionAmong(options, q.solution)
	}
	if err != nil {
		c.fail("cannot show its menu: %v", err)
	}
	if len(options) == 0 {
		c.fail("needs at least one option; check that the list is not empty before asking")
	}
	chosen := c.g.Choose(c.text(1), options, c.pose(q, solution))
	if chosen < 0 && !c.g.Over() {
		c.fail("has no option that the party can pay for; add one with no cost")
	}
	return c.pushInt(1 + chosen)
}

func confirm(c call) int {
	q := c.menuQuestion(2)
	solution, ok := yesOrNo(q.solution)
	if !ok {
		c.fail("needs its solution to be true or false, but it is %s", describe(q.solution))
	}
	q.confirms = true
	return c.pushBool(c.g.Confirm(c.text(1), c.pose(q, solution)))
}

func yesOrNo(solution lua.LValue) (answer string, ok bool) {
	switch lua51.ToString(solution) {
	case "nil":
		return "", true
	case "true", "y", "yes":
		return core.Yes, true
	case "false", "n", "no":
		return core.No, true
	}
	return "", false
}

// pause waits for Enter. It restarts the clock guard, since the player may be away for a long time.
// Pauses are limited so that a loop cannot keep the player pressing Enter for ever.
func pause(c call) int {
	c.r.pauses++
	if c.r.pauses > mostPauses {
		c.exceed("was called more than %d times between prompts; check for an endless loop", mostPauses)
	}
	c.g.Pause()
	c.r.vm.RestartClock()
	return 0
}

func riddle(c call) int {
	drawn := c.g.DrawRiddle()
	if drawn == nil {
		return c.push(lua.LNil)
	}
	c.r.vm.Charge(searchCost)
	t := c.l.CreateTable(0, 2)
	t.RawSetString("question", lua.LString(drawn.Question))
	c.pushList(drawn.Answers)
	t.RawSetString("answers", c.l.Get(-1))
	return c.push(t)
}

// answer returns an argument without a leading article of the riddles' language.
func (c call) answer(n int) string {
	text := c.prose(n)
	first, rest, found := strings.Cut(strings.TrimSpace(text), " ")
	if found && slices.Contains(c.g.Content().Rules().Adventure.Articles, strings.ToLower(first)) {
		return rest
	}
	return text
}

func nearly(c call) int {
	typed, answer := c.answer(1), c.answer(2)
	c.r.vm.Charge(len(typed) * len(answer) / bytesRead)
	return c.pushBool(textfile.Nearly(typed, answer))
}

func solve(c call) int {
	id := c.script(Puzzle, c.text(1)).ID
	c.speak(0)
	return c.pushBool(c.g.Solve(id))
}

// valueSize is how many bytes each value of a table for programs counts for, against what a script may say.
const valueSize = 10

// programData copies a table that a script gives beside its words. It returns nil if the table is nil.
func (c call) programData(table *lua.LTable) *rules.Value {
	if table == nil {
		return nil
	}
	budget := dataBudget{values: mostDataValues, bytes: mostDataBytes}
	data, err := budget.tableFromLua(table, 0)
	if err != nil {
		c.fail("was given data %v", err)
	}
	c.speak(valueSize*(mostDataValues-budget.values) + mostDataBytes - budget.bytes)
	return &data
}
