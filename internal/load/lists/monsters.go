package lists

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// MonsterLine is one line of a list of monsters.
type MonsterLine struct {
	rules.Monster
	File string
	Line int
	// Like is the optional third column: the [monsters] entry that this monster is like.
	Like string
}

var monsterForm = form{
	leftNames:  "name monster creature enemy",
	rightNames: "rating level difficulty challenge strength power rank tier cr",
	extraNames: "like",
	fit:        monsterFit,
	isTitle:    isMonsterTitle,
}

// Monsters reads lines of the form name,rating or name,rating,like. A repeated name and rating is kept once. It returns
// the valid lines, and a fault for each of the others.
func Monsters(file, text string) ([]MonsterLine, problem.List) {
	l := monsterForm.layout(text)
	var (
		faults   = textfile.Faults{File: file}
		monsters = make([]MonsterLine, 0, likelyEntries(text))
		boss     MonsterLine
		seen     = make(map[rules.Monster]bool, cap(monsters))
	)
	for r, p := range l.entries(text, &faults) {
		monster, fault := l.monster(r.text, p)
		switch {
		case fault != "":
			faults.Add(r.line, "%s", fault)
		case seen[monster.Monster]:
		case monster.Rating == rules.BossRating && boss.Name != "":
			faults.Add(r.line, "%q is rated %d, and so is %q on line %d; only the boss is rated %[2]d, so rate one of them 1 to %[5]d",
				textfile.Excerpt(monster.Name), rules.BossRating, textfile.Excerpt(boss.Name), boss.Line, rules.BossRating-1)
		default:
			seen[monster.Monster] = true
			monster.File, monster.Line = file, r.line
			monsters = append(monsters, monster)
			if monster.Rating == rules.BossRating {
				boss = monster
			}
		}
	}
	l.noticeComments(text, &faults, func(_ string, p pair) bool { return l.header != "" && isNumber(p.right) })
	return monsters, faults.List()
}

func (l layout) monster(text string, p pair) (monster MonsterLine, fault string) {
	if at := strings.Index(text, " #"); at >= 0 && l.columns == 0 {
		if before := splitLast(text[:at], l.separator); isNumber(before.right) && !isNumber(p.right) {
			p = before
		}
	}
	if shorter, ok := withoutLike(p, l.separator); ok && l.columns == 0 {
		p = shorter
	}
	name, written := content(p.left), content(p.right)
	rating, whole := wholeNumber(written)
	switch {
	case name == "" || written == "" && isNumber(name):
		fault = "the name is missing"
	case written == "":
		fault = fmt.Sprintf("%q has no rating after %s", textfile.Excerpt(name), l.separatorName())
	case p.cells > 2 && !l.isOneName(p.left):
		fault = fmt.Sprintf("this line has %d columns, not 2", p.cells)
	case !whole || rating < 1 || rating > rules.BossRating:
		fault = fmt.Sprintf("%q is not a rating", textfile.Excerpt(written))
	default:
		return MonsterLine{Monster: rules.Monster{Name: name, Rating: rating}, Like: content(p.extra)}, ""
	}
	return MonsterLine{}, fmt.Sprintf("%s; write name%srating with a rating from 1 to %d, as in Goblin%[2]s2", fault, l.shown(), rules.BossRating)
}

// isOneName reports whether text that contains the separator is a single name, such as "Grub, the Unwashed", rather
// than several columns.
func (l layout) isOneName(name string) bool {
	for start, cell := range cells(name, l.separator) {
		if isRare(l.separator) || isNumber(cell) || start > 0 && !strings.HasPrefix(cell, " ") {
			return false
		}
	}
	return true
}

// wholeNumber parses an integer. It accepts 3.0, as spreadsheets write it, but not 3.000, which may mean 3000.
func wholeNumber(text string) (int, bool) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, true
	}
	text = strings.Replace(norm.NFKC.String(text), ",", ".", 1)
	n, err := strconv.ParseFloat(text, 64)
	return int(n), err == nil && n == math.Trunc(n) && math.Abs(n) < 1e9 && !strings.HasSuffix(text, ".000")
}

func isNumber(cell string) bool {
	cell = content(cell)
	return cell != "" && strings.Trim(cell, "0123456789.,+-") == ""
}

// withoutLike moves the last cell of a name,rating,like row into extra, and reports whether the row has that form.
func withoutLike(p pair, separator byte) (pair, bool) {
	if p.cells < 3 || isNumber(p.right) {
		return p, false
	}
	shorter := splitLast(p.left, separator)
	shorter.extra = p.right
	return shorter, isNumber(shorter.right)
}

func monsterFit(p pair, separator byte) int {
	_, hasLike := withoutLike(p, separator)
	switch {
	case p.cells < 2:
		return 0
	case isNumber(p.right), hasLike:
		return 3
	}
	return 1
}

// isMonsterTitle reports whether a first row is a title. A row that looks like a mistyped monster is not, so that it
// gets an error.
func isMonsterTitle(text string, p pair) bool {
	const yearLength = 4
	if isNumber(p.right) && len(content(p.right)) < yearLength {
		return false
	}
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if hasWord("monsters creatures enemies bestiary list", word) {
			return true
		}
	}
	finalDigits := len(text) - len(strings.TrimRight(text, "0123456789"))
	return finalDigits != 1 && !strings.ContainsAny(text, separators)
}
