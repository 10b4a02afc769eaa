package mapfile

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// meaning is an index into Map.Marks, or one of the values below.
type meaning uint8

const (
	start meaning = 253 + iota
	goal
	unknown
)

const (
	usualWalls  = "#*Xx+-|%=@1WO"
	usualFloors = ".·░□⬜"
	rarerFloors = "_-oO1"
	lineWalls   = "+-|_"
)

// key works out what each symbol in a drawing means. Once a symbol has a meaning, it keeps it.
type key struct {
	*reader
	counts   map[rune]int
	present  []rune // the keys of counts, in order
	meanings map[rune]meaning
}

func (r *reader) meanings() map[rune]meaning {
	k := key{reader: r, counts: r.countSymbols(), meanings: map[rune]meaning{' ': normal}}
	k.present = slices.Sorted(maps.Keys(k.counts))
	for _, c := range k.present {
		if id := r.setID(c); id != "" {
			k.give(c, meaningOf(id, slices.IndexFunc(r.Marks, func(m Mark) bool { return m.ID == id })))
		}
	}
	k.chooseStart()
	k.chooseGoal()
	k.chooseFloor()
	k.chooseWalls()
	for i, mark := range r.Marks {
		k.give(mark.Symbol, meaningOf(mark.ID, i))
	}
	for _, c := range k.present {
		if strings.ContainsRune(usualFloors, c) || c == '0' && k.meanings['1'] == wall {
			k.give(c, normal)
		}
	}
	k.takeDigitsAsFloor()
	if floors := slices.DeleteFunc(k.present, func(c rune) bool { return lookUp(k.meanings, c) != normal }); len(floors) > 1 {
		delete(r.Symbols, normalID) // with several floor symbols, don't draw all floor as one of them
	}
	return k.meanings
}

// takeDigitsAsFloor treats unused digits as floor. Some mazes use them for the cost of a step, which the game ignores.
func (k key) takeDigitsAsFloor() {
	walled := slices.ContainsFunc(k.present, func(c rune) bool { return k.meanings[c] == wall && !unicode.IsDigit(c) })
	taken := ""
	for _, c := range digits {
		if walled && k.unclaimed(c) && k.give(c, normal) {
			taken += string(c)
		}
	}
	if taken != "" {
		k.note("the digits %s were taken as floor", taken)
	}
}

func meaningOf(id string, index int) meaning {
	switch id {
	case startID:
		return start
	case exitID:
		return goal
	}
	return meaning(index)
}

func (r *reader) countSymbols() map[rune]int {
	counts := map[rune]int{}
	var ascii [utf8.RuneSelf]int
	for row := range r.allRows() {
		for _, c := range row.cells {
			if c < utf8.RuneSelf {
				ascii[c]++
			} else {
				counts[c]++
			}
		}
	}
	for c, count := range ascii {
		if count > 0 {
			counts[rune(c)] = count
		}
	}
	return counts
}

// free reports whether c is in the drawing and has no meaning yet.
func (k key) free(c rune) bool {
	_, given := k.meanings[c]
	return k.counts[c] > 0 && !given
}

func (k key) give(c rune, m meaning) bool {
	free := k.free(c)
	if free {
		k.meanings[c] = m
	}
	return free
}

// unclaimed reports whether c is free and is not in the legend or the file's settings.
func (k key) unclaimed(c rune) bool { return k.free(c) && !k.isSymbol(c) }

func (k key) chooseStart() {
	single := func(c rune) bool { return k.counts[c] == 1 }
	switch {
	case k.Symbols[startID] != 0, k.give('S', start):
	case k.free('A') && (k.free('B') || k.unclaimed('A') && single('A')):
		k.give('A', start)
	case k.unclaimed('s'), single('s') && strings.ContainsFunc("egf", single):
		k.give('s', start)
	case k.unclaimed('@') && single('@'):
		k.give('@', start)
	}
}

func (k key) chooseGoal() {
	if k.Symbols[exitID] != 0 {
		return
	}
	// A letter that pairs with the start letter, as B does with A, can be the goal even if the legend uses it. Other
	// letters can't.
	partners := "E"
	switch {
	case k.meanings['A'] == start:
		partners = "B"
	case k.meanings['s'] == start:
		partners = "egf"
	case k.meanings['S'] == start, k.Symbols[startID] != 0:
		partners = "EGF"
	}
	// Prefer a letter that has no other possible meaning.
	found := false
	for _, c := range partners {
		if k.unclaimed(c) {
			found = k.give(c, goal)
		}
	}
	found = found || slices.ContainsFunc(k.Marks, func(m Mark) bool { return m.ID == exitID && k.counts[m.Symbol] == 1 })
	for _, c := range partners {
		found = found || k.counts[c] == 1 && k.give(c, goal)
	}
	for _, c := range partners {
		found = found || k.give(c, goal)
	}
	for _, c := range "EGFeg" {
		found = found || k.unclaimed(c) && k.counts[c] == 1 && k.give(c, goal)
	}
}

// chooseFloor picks the floor symbol for a drawing that has no spaces. It may take a symbol that the legend uses for
// something else.
func (k key) chooseFloor() {
	if k.counts[' '] > 0 || k.Symbols[normalID] != 0 {
		return
	}
	if own := k.Marks[normal].Symbol; own != '#' && own != '1' && k.give(own, normal) {
		return
	}
	for _, c := range usualFloors + "0" {
		if (c != '0' || k.counts['#'] == 0 || k.unclaimed(c)) && k.give(c, normal) {
			return
		}
	}
	walled := k.Symbols[wallID] != 0 || strings.ContainsFunc("#XxW*█", k.free)
	for _, c := range rarerFloors {
		if walled && k.unclaimed(c) && k.give(c, normal) {
			k.note("%q was taken as floor", string(c))
			return
		}
	}
}

func (k key) chooseWalls() {
	found := k.Symbols[wallID] != 0 || k.give(k.Marks[wall].Symbol, wall)
	if k.Symbols[wallID] == 0 && (!found || k.unclaimed('#')) {
		found = k.give('#', wall) || found
	}
	lined := k.free('-') && (k.free('|') || k.free('+')) || k.free('_') && k.free('|')
	drawn := false
	for _, c := range k.present {
		if isBlock(c) && (!found || k.unclaimed(c)) || !found && lined && strings.ContainsRune(lineWalls, c) {
			drawn = k.give(c, wall) || drawn
		}
	}
	if !found && !drawn {
		k.guessWall()
	}
}

// guessWall treats the commonest remaining symbol as wall, if it is a usual wall symbol or is frequent enough.
func (k key) guessWall() {
	commonest, kinds := rune(0), 0
	for _, c := range k.present {
		if k.free(c) && unicode.IsPrint(c) {
			kinds++
			if k.counts[c] > k.counts[commonest] {
				commonest = c
			}
		}
	}
	count := k.counts[commonest]
	usual := strings.ContainsRune(usualWalls, commonest)
	plentiful := count >= 3 && count*5 >= k.Floors*k.Rows*k.Columns
	var isWall bool
	switch {
	case commonest == '1' && k.counts['0'] > 0:
		isWall = true
	case strings.ContainsRune(usualFloors, commonest) && commonest == k.Marks[normal].Symbol:
	case k.unclaimed(commonest):
		isWall = usual || plentiful && !strings.ContainsRune(usualFloors, commonest)
	case kinds == 1:
		isWall = usual && count >= 2 || plentiful
	default:
		isWall = usual && plentiful
	}
	if isWall && k.give(commonest, wall) {
		k.note("%q was taken as wall", string(commonest))
	}
}

// isBlock reports whether c is a box-drawing or block character. The light shade is excluded, because it usually means
// floor.
func isBlock(c rune) bool {
	return c >= '─' && c <= '■' && c != '░' || c == '⬛' || c == '🧱'
}
