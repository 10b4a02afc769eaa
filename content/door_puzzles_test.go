package content_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

// A solver answers a door's puzzle from what the player has been told, and nothing else.
type solver func(p *core.Prompt, told string, dice *core.Dice) string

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
func guessCode(_ *core.Prompt, told string, dice *core.Dice) string {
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
func readHabit(p *core.Prompt, _ string, _ *core.Dice) string {
	const chalked = 4
	names := []string{"boulder", "parchment", "shears"}
	var theirs, its []int
	for _, row := range p.Aids().Rows[1:] {
		theirs, its = append(theirs, slices.Index(names, row[1])), append(its, slices.Index(names, row[2]))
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

// findTheLie pulls a handle that would make exactly one of the faces a liar.
func findTheLie(p *core.Prompt, _ string, dice *core.Dice) string {
	var fitting []string
	for _, handle := range p.Options[:4] {
		lies := 0
		for _, row := range p.Aids().Rows[1:] {
			if strings.Contains(row[1], handle.Label) == strings.Contains(row[1], " not ") {
				lies++
			}
		}
		if lies == 1 {
			fitting = append(fitting, handle.ID)
		}
	}
	return fitting[dice.Pick(len(fitting))]
}

// weighing weighs as many keys as a function says, and then tries one of those that are left.
func weighing(onEachPan func(keys int, dice *core.Dice) int) solver {
	return func(p *core.Prompt, _ string, dice *core.Dice) string {
		if !p.FreeText() {
			return "try"
		}
		return fmt.Sprint(onEachPan(numbersIn(p.Text.Text)[0], dice))
	}
}

func anyOfTheFirst(n int) solver {
	return func(_ *core.Prompt, _ string, dice *core.Dice) string { return fmt.Sprint(dice.Roll(n)) }
}

func TestThoughtPaysAtDoors(t *testing.T) {
	for id, solvers := range map[string][2]solver{
		"boulder":     {readHabit, anyOfTheFirst(3)},
		"code_lock":   {guessCode, func(p *core.Prompt, _ string, dice *core.Dice) string { return guessCode(p, "", dice) }},
		"brass_faces": {findTheLie, anyOfTheFirst(4)},
		"heavy_key": {
			weighing(func(keys int, _ *core.Dice) int { return (keys + 1) / 3 }),
			weighing(func(keys int, dice *core.Dice) int { return dice.Roll(keys / 2) }),
		},
	} {
		var wins [2]float64
		g, tries := defaultGame(t), sampleSize()
		for i, solve := range solvers {
			dice, solves := core.NewDice(1, id), 0
			for seed := range tries {
				solved, told := setPuzzle(g, id, int(firstSeed())+seed), ""
				for g.Prompt != nil {
					told += g.Text() + "\n"
					g.Do(solve(g.Prompt, told, &dice))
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

func TestTheHandGamesDoorFollowsEitherSide(t *testing.T) {
	g, followsItself := defaultGame(t), 0
	trials := gametest.Scaled(300)
	for seed := range trials {
		setPuzzle(g, "boulder", seed)
		var its []int
		for _, row := range g.Prompt.Aids().Rows[1:] {
			its = append(its, slices.Index([]string{"boulder", "parchment", "shears"}, row[2]))
		}
		if step := (its[1] - its[0] + 3) % 3; its[2] == (its[1]+step)%3 && its[3] == (its[2]+step)%3 {
			followsItself++
		}
	}
	gametest.Odds(t, "habits that follow the door's own throw", followsItself, trials, 50)
}

func TestNoKindOfDoorComesTwiceAndAllSixCome(t *testing.T) {
	g, seen := defaultGame(t), map[string]bool{}
	g.Deals(30, func() {
		kinds := map[string]bool{}
		for _, door := range g.View().Doors() {
			kinds[door.Puzzle], seen[door.Puzzle] = true, true
		}
		gametest.Equal(t, "kinds in one dungeon", len(kinds), 5)
		door := g.View().Doors()[0]
		g.Jump(door.Cell)
		g.Do("open")
		gametest.Equal(t, "the puzzle set", g.Told(core.EventPuzzle)[0].ID, door.Puzzle)
	})
	gametest.List(t, "kinds", slices.Sorted(maps.Keys(seen)), "boulder", "brass_faces", "code_lock", "contract_door", "heavy_key", "toll_door")
}

func TestOnlyARiddleNeedsTyping(t *testing.T) {
	g := defaultGame(t)
	for id := range g.Content().Rules().Puzzles {
		g.Deal(1)
		setPuzzle(g, id, 1)
		if p := g.Prompt; p.FreeText() && (p.Aids().Keys == nil) != (id == "riddle") {
			t.Errorf("%s has the keys %q", id, p.Aids().Keys)
		}
	}
}

// atTheDoor stands a party at a door of one kind.
func atTheDoor(t *testing.T, kind string) *gametest.Table {
	g := defaultGame(t, "party.callings=false")
	g.Doors[0].Puzzle = kind
	g.Jump(g.Doors[0].Cell)
	return g
}

func TestADoorsBargainGivesWhatItSays(t *testing.T) {
	usual := atTheDoor(t, "toll_door")
	before := usual.View().Forecast(usual.Doors[0].Monster)

	g := atTheDoor(t, "toll_door")
	g.Do("open", "gold")
	gametest.List(t, "gold and misses after the toll", []int{g.Count(rules.Gold), g.View().Foe().Blows}, 85, before.Blows+1)

	g = atTheDoor(t, "contract_door")
	g.Do("open", "match")
	gametest.Equal(t, "hits in an exhibition match", g.View().Foe().Hits, before.Hits+1)

	g = atTheDoor(t, "contract_door")
	g.Do("open")
	terms := g.Option("curse").Label
	g.Do("leave", "open")
	gametest.Equal(t, "the terms after backing away", g.Option("curse").Label, terms)
	g.Do("curse")
	curse := g.Content().Rules().Effects[g.Effects[len(g.Effects)-1].ID]
	gametest.Equal(t, terms+" lays the "+curse.Name, curse.Curse && strings.Contains(terms, curse.Name), true)
	gametest.Equal(t, "gold for it", g.Count(rules.Gold), 125)
}
