package core_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestWielding(t *testing.T) {
	for _, c := range []struct {
		name    string
		members int
		held    map[string]int
		want    core.Terms
	}{
		{"nothing", 5, nil, core.Terms{A: 0.5}},
		{"two clubs, a spear, a rapier and an axe", 5, map[string]int{"club": 2, "spear": 1, "rapier": 1, "axe": 1, "armor": 2}, core.Terms{W: 8, A: 2}},
		{"one of each", 5, map[string]int{"club": 1, "spear": 1, "rapier": 1, "axe": 1, "sword": 1}, core.Terms{W: 11, D: 4, A: 0.5}},
		{"someone unarmed", 5, map[string]int{"club": 1, "spear": 1, "rapier": 1, "axe": 1}, core.Terms{W: 7, A: 0.5}},
		{"the best first, and a suit each", 2, map[string]int{"club": 3, "axe": 1, "sword": 1, "armor": 9}, core.Terms{W: 7, D: 4, A: 2}},
		{"a new type between equals", 2, map[string]int{"club": 4, "spear": 1}, core.Terms{W: 2, D: 4, A: 0.5}},
		{"bonus before variety", 2, map[string]int{"rapier": 2, "club": 1}, core.Terms{W: 4, A: 0.5}},
	} {
		g := quiet(t)
		g.Party = g.Party[:c.members]
		for id, n := range c.held {
			g.Hold(id, n)
		}
		gametest.Equal(t, c.name, g.TermsAt(0, 0), c.want)
	}
}

func TestTheFormulaIsExactOverAll36Rolls(t *testing.T) {
	g := quiet(t)
	for _, kit := range []struct {
		weapons []string
		w, d    int64
	}{
		{[]string{"club"}, 1, 0},
		{[]string{"club", "spear"}, 2, 0},
		{[]string{"rapier", "club"}, 3, 0},
		{[]string{"club", "club", "spear", "rapier", "axe"}, 8, 0},
		{[]string{"club", "spear", "rapier", "axe", "sword"}, 11, 4},
	} {
		g.Deal(1)
		for _, id := range kit.weapons {
			g.Give(id, 1)
		}
		for suits, a := range []*big.Rat{big.NewRat(1, 2), big.NewRat(1, 1), big.NewRat(2, 1), big.NewRat(3, 1), big.NewRat(4, 1), big.NewRat(5, 1), big.NewRat(5, 1)} {
			g.Hold(rules.Armor, suits)
			for _, c := range []int{1, 2, 3, 4, 5, 6, 32} {
				wins := 0
				for roll := range 36 {
					r1, r2 := 1+roll/6, 1+roll%6
					monster := new(big.Rat).Quo(big.NewRat(int64(r2*c), 1), a)
					want := big.NewRat(int64(r1)*kit.w+kit.d, 1).Cmp(monster) > 0
					g.Rig(r1, r2)
					if g.RollAttack(g.TermsAt(c, 0)) != want {
						t.Errorf("%v, %d suits, rating %d, rolls %d and %d: want a win to be %v", kit.weapons, suits, c, r1, r2, want)
					}
					if want {
						wins++
					}
				}
				gametest.Equal(t, fmt.Sprint("odds in 36ths for ", kit.weapons, suits, c), math.Round(float64(g.OddsOf(g.TermsAt(c, 0)))*0.36), float64(wins))
			}
		}
	}
}
