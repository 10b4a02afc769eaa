package content_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// numbersAt lists the numbers that some keys of a script's data hold.
func numbersAt(data *rules.Value, keys ...string) (numbers []int) {
	for _, key := range keys {
		numbers = append(numbers, int(data.Find(key).Number))
	}
	return numbers
}

// lastWithData returns the latest thing that a script said with data.
func lastWithData(t *testing.T, g *gametest.Table) (last core.Event) {
	t.Helper()
	for _, e := range g.Told(core.EventSay) {
		if e.Data != nil {
			last = e
		}
	}
	if last.Data == nil {
		t.Fatal("nothing was said with data")
	}
	return last
}

func TestAPuzzlesDataSaysWhatItsWordsDo(t *testing.T) {
	g := gametest.Sit(t, load.Request{Sets: gametest.Quiet()})
	for seed := range 10 {
		setPuzzle(g, "equations", seed)
		bills := g.Prompt.Data().Find("bills").List
		both := append(numbersAt(&bills[0], "bats", "newts", "gold"), numbersAt(&bills[1], "bats", "newts", "gold")...)
		gametest.List(t, "the bills", both, numbersIn(g.Prompt.Text.Text)...)

		setPuzzle(g, "code_lock", seed)
		code := g.Prompt.Solution
		gametest.List(t, "the digits", numbersAt(g.Prompt.Data(), "digits"), len(code))
		guess := code[:1] + code[2:] + code[1:2]
		g.Do(guess)
		hint := lastWithData(t, g)
		gametest.Equal(t, "the guess", hint.Data.Find("guess").Text, guess)
		gametest.List(t, "the counts", numbersAt(hint.Data, "placed", "misplaced"), 1, len(code)-1)
		gametest.List(t, "the counts in words", numbersIn(hint.Message.Text)[1:], 1, len(code)-1)

		setPuzzle(g, "boulder", seed)
		g.Do("shears")
		round := lastWithData(t, g)
		if round.Data.Find("you").Text != "shears" || !strings.Contains(strings.ToLower(round.Message.Text), round.Data.Find("door").Text) {
			t.Errorf("%q has the data %+v", round.Message.Text, *round.Data)
		}
	}
}
