package core

import "slices"

// deck is the sorted indexes that have been taken out of a list. Its cost
// follows what was taken, and not the length of the list.
type deck []int

// draw picks evenly among the indexes below size that are still in.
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
