package content_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
)

// A solver answers a door's puzzle from what the player has been told, and nothing else.
type solver func(told string, dice *core.Dice) string

// lockMarks is how many of a guess's digits are in place, and how many more are in the code.
func lockMarks(code, guess string) (marks [2]int) {
	for place := range guess {
		if found := strings.IndexByte(code, guess[place]); found == place {
			marks[0]++
		} else if found >= 0 {
			marks[1]++
		}
	}
	return marks
}

// guessCode picks any code that fits all that the lock has said.
func guessCode(told string, dice *core.Dice) string {
	var fitting []string
	clues := regexp.MustCompile(`(\d{3}): \d in the right place, and \d more`).FindAllStringSubmatch(told, -1)
	for n := 123; n <= 543; n++ {
		code := fmt.Sprint(n)
		fits := strings.Trim(code, "12345") == "" && code[0] != code[1] && code[1] != code[2] && code[0] != code[2] && !strings.ContainsAny(code, "06789")
		if fits && !slices.ContainsFunc(clues, func(clue []string) bool { return lockMarks(code, clue[1]) != [2]int(numbersIn(clue[0])[1:]) }) {
			fitting = append(fitting, code)
		}
	}
	return fitting[dice.Pick(len(fitting))]
}

// readHabit finds the habit that fits the chalked rounds, and throws what beats the door's next hand.
func readHabit(told string, _ *core.Dice) string {
	names := []string{"boulder", "parchment", "shears"}
	handsIn := func(text string) (hands []int) {
		for _, name := range regexp.MustCompile(`(?i)boulder|parchment|shears`).FindAllString(text, -1) {
			hands = append(hands, slices.Index(names, strings.ToLower(name)))
		}
		return hands
	}
	theirs, its := handsIn(regexp.MustCompile(`Visitor threw: .*`).FindString(told)), handsIn(regexp.MustCompile(`The door threw: .*`).FindString(told))
	chalked := len(its)
	for _, round := range regexp.MustCompile(`.*(a tie|You win|You lose)`).FindAllString(told, -1) {
		hands := handsIn(round)
		if strings.HasPrefix(round, "The door's") {
			slices.Reverse(hands)
		}
		theirs, its = append(theirs, hands[0]), append(its, hands[1])
	}
	for _, followed := range [][]int{theirs, its} {
		steps, fits := its[1]-followed[0]+3, true
		for round := 1; round < chalked; round++ {
			fits = fits && its[round] == (followed[round-1]+steps)%3
		}
		if fits {
			return names[(followed[len(followed)-1]+steps+1)%3]
		}
	}
	return "no habit fits the chalk"
}

func TestThoughtPaysAtDoors(t *testing.T) {
	for id, solvers := range map[string][2]solver{
		"boulder":   {readHabit, func(_ string, dice *core.Dice) string { return fmt.Sprint(dice.Roll(3)) }},
		"code_lock": {guessCode, func(_ string, dice *core.Dice) string { return guessCode("", dice) }},
	} {
		var wins [2]float64
		g, tries := defaultGame(t), sampleSize()
		for i, solve := range solvers {
			dice, solves := core.NewDice(1, id), 0
			for seed := range tries {
				solved, told := setPuzzle(g, id, int(firstSeed())+seed), ""
				for g.Prompt != nil {
					told += g.Text() + "\n"
					g.Do(solve(told, &dice))
				}
				if *solved {
					solves++
				}
			}
			wins[i] = percent(solves, tries)
		}
		target{id + " solved by reasoning, %", 75, 99.5, 0}.check(t, wins[0])
		target{id + ": points by which that beats guessing", 25, 100, 0}.check(t, wins[0]-wins[1])
	}
}
