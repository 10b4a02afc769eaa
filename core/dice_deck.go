package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// deck records which entries of a list have been drawn, as their sorted indexes.
// Its size depends on how many were drawn, however long the list is.
type deck []int

// draw picks evenly among the indexes below size that have not been removed.
func (d deck) draw(dice *Dice, size int) int {
	i := dice.Pick(size - len(d))
	for _, gone := range d {
		if gone > i {
			break
		}
		i++
	}
	return i
}

func (d *deck) remove(i int) {
	if at, gone := slices.BinarySearch(*d, i); !gone {
		*d = slices.Insert(*d, at, i)
	}
}

// decks holds the two lists that a game draws from without repeating itself.
type decks struct {
	// monsters has a deck for each rating. A monster leaves it when it is defeated or put behind a door.
	monsters [rules.BossRating + 1]deck
	riddles  deck
}

// copyTo makes other a copy of d, reusing other's memory.
func (d *decks) copyTo(other *decks) {
	for rating, gone := range d.monsters {
		other.monsters[rating] = append(other.monsters[rating][:0], gone...)
	}
	other.riddles = append(other.riddles[:0], d.riddles...)
}
