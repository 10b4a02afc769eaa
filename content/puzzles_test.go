package content_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

// setPuzzle starts a puzzle in a new game. When the puzzle ends, the result says whether it was solved.
func setPuzzle(g *gametest.Table, id string, seed int) (solved *bool) {
	solved = new(bool)
	g.Rehearse(uint64(seed), func() { *solved = g.Solve(id) })
	return solved
}

func numbersIn(text string) []int {
	var numbers []int
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

func TestStrangersAndDoorsDrawTheirOwnPuzzles(t *testing.T) {
	g := escape(t)
	for space, want := range map[string][]string{rules.SpaceNPC: {"anagram", "equations", "riddle"}, rules.SpaceRoom: {"boulder", "code_lock"}} {
		var drawn []string
		g.Deals(200, func() {
			g.Visit(space)
			g.Do("2")
			drawn = append(drawn, g.Told(core.EventPuzzle)[0].ID)
		})
		slices.Sort(drawn)
		gametest.List(t, space, slices.Compact(drawn), want...)
	}
}

func TestARiddleHasOneTryAndAForgivingMatch(t *testing.T) {
	g := escape(t)
	if n := len(g.Content().Parts().Riddles); n < 40 {
		t.Errorf("there are %d riddles, want at least 40", n)
	}
	for seed := range gametest.Scaled(200) {
		solved := setPuzzle(g, "riddle", seed)
		g.Do("  " + strings.ToUpper(g.Prompt.Solution) + ". ")
		gametest.Equal(t, "solved", *solved, true)
	}
	solved := setPuzzle(g, "riddle", 1)
	g.Do("no idea")
	gametest.Equal(t, "failed and over", !*solved && g.Prompt == nil, true)
}

func TestAnAnagramHasTheLettersOfItsAnswerOutOfOrder(t *testing.T) {
	g := escape(t)
	for seed := range gametest.Scaled(300) {
		solved := setPuzzle(g, "anagram", seed)
		shown, _, _ := strings.Cut(g.Prompt.Text.Text, " (")
		letters, answer := []rune(strings.ToLower(strings.ReplaceAll(shown, " ", ""))), []rune(g.Prompt.Solution)
		gametest.Equal(t, "given away", slices.Equal(letters, answer), false)
		gametest.List(t, "letters", slices.Sorted(slices.Values(letters)), slices.Sorted(slices.Values(answer))...)
		g.Do([]string{string(answer), string(letters)}[seed%2])
		gametest.Equal(t, "solved", *solved, seed%2 == 0)
	}
}

func TestTheEquationsCanBeSolvedFromTheirText(t *testing.T) {
	g := escape(t)
	for seed := range gametest.Scaled(300) {
		solved := setPuzzle(g, "equations", seed)
		n := numbersIn(g.Prompt.Text.Text)
		newt := (n[0]*n[5] - n[3]*n[2]) / (n[0]*n[4] - n[3]*n[1]) // Cramer's rule
		g.Do("pardon?", strconv.Itoa(newt+seed%2))
		gametest.Equal(t, "solved", *solved, seed%2 == 0)
	}
}

func TestTheCodeLockYieldsToItsHints(t *testing.T) {
	g := escape(t)
	hint := func(code, guess string) string {
		var verdicts []string
		for place := range guess {
			verdict := " belongs elsewhere"
			if found := strings.IndexByte(code, guess[place]); found == place {
				verdict = " is right"
			} else if found < 0 {
				verdict = " is not in it"
			}
			verdicts = append(verdicts, guess[place:place+1]+verdict)
		}
		return strings.Join(verdicts, ", ") + "."
	}
	var codes []string
	for n := 111; n <= 555; n++ {
		if code := strconv.Itoa(n); strings.Trim(code, "12345") == "" && code[0] != code[1] && code[1] != code[2] && code[0] != code[2] {
			codes = append(codes, code)
		}
	}
	for seed := range gametest.Scaled(300) {
		solved := setPuzzle(g, "code_lock", seed)
		for possible := slices.Clone(codes); g.Prompt != nil; {
			guess := possible[0]
			g.Do(guess)
			said := g.Text()
			possible = slices.DeleteFunc(possible, func(code string) bool { return hint(code, guess) != said })
		}
		gametest.Equal(t, "solved", *solved, true)
	}
}

func TestNonsenseCannotHoldTheCodeLockForEver(t *testing.T) {
	g := escape(t, "puzzles.code_lock.tries=2", "puzzles.code_lock.slips=1")
	solved := setPuzzle(g, "code_lock", 1)
	g.Do("a", "b", "c", "d")
	gametest.Equal(t, "failed and over", !*solved && g.Prompt == nil, true)
}

func TestBoulderParchmentShears(t *testing.T) {
	g := escape(t)
	hands, beats := []string{"boulder", "parchment", "shears"}, map[string]string{"boulder": "shears", "shears": "parchment", "parchment": "boulder"}
	for _, mine := range hands {
		for face, its := range hands {
			solved, rounds := setPuzzle(g, "boulder", 1), 0
			gametest.Equal(t, "solution", g.Prompt.Solution, "")
			for ; g.Prompt != nil && rounds < 10; rounds++ {
				g.Rig(face + 1)
				g.Do(mine)
			}
			gametest.Equal(t, mine+" beats "+its, *solved, beats[mine] == its)
			gametest.Equal(t, "rounds of "+mine+" and "+its, rounds, map[string]int{beats[mine]: 1, beats[beats[mine]]: 3, mine: 10}[its])
		}
	}
	wins, trials := 0, gametest.Scaled(1000)
	for seed := range trials {
		solved := setPuzzle(g, "boulder", seed)
		for g.Prompt != nil {
			g.Do("shears")
		}
		if *solved {
			wins++
		}
	}
	gametest.Odds(t, "doors opened", wins, trials, 87.5)
}
