package core

import (
	"math/bits"
	"math/rand/v2"

	"dungeonescape/core/rules"
)

// Each purpose has its own stream of dice, so that a seed gives the same map
// however the other rules are changed.
const (
	playStream     = "play"
	mapStream      = "map"
	namesStream    = "names"
	doorsStream    = "doors"
	callingsStream = "callings"
	movesStream    = "moves"
	redealStream   = "redeal"
)

// Dice is a seeded stream of rolls.
type Dice struct {
	source rand.PCG
	rigged []int
}

// NewDice returns the stream of that name for a seed.
func NewDice(seed uint64, stream string) Dice {
	var d Dice
	d.source.Seed(scramble(seed), salted(seed, stream))
	return d
}

// Vary picks one of n ways to say something. The pick depends on the seed and
// the turn, so it rolls no dice and is the same in a resumed game.
func (v View) Vary(topic string, n int) int {
	return int(salted(v.g.seed+scramble(uint64(v.g.Turn)), topic) % uint64(n))
}

func salted(x uint64, salt string) uint64 {
	for i := range min(len(salt), 64) {
		x = scramble(x + uint64(salt[i]))
	}
	return x
}

// scramble is the SplitMix64 step. It keeps neighbouring seeds unrelated.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Rig fixes the next rolls, for tests. Each is the face of a die, counted
// from 1; a chance is a hundred-sided die that succeeds at or below its number.
func (d *Dice) Rig(rolls ...int) { d.rigged = rolls }

// Mark is a checksum of the dice's state. Two games that differ by one roll have different marks.
func (d *Dice) Mark() uint32 {
	ahead := d.source
	return uint32(ahead.Uint64())
}

// Pick returns a number from 0 to n-1.
func (d *Dice) Pick(n int) int {
	if len(d.rigged) > 0 {
		face := d.rigged[0]
		d.rigged = d.rigged[1:]
		return max(0, min(face, n)-1)
	}
	picked, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(picked)
}

// Roll returns a number from 1 to sides.
func (d *Dice) Roll(sides int) int { return 1 + d.Pick(sides) }

// Chance succeeds that many times in a hundred.
func (d *Dice) Chance(percent rules.Chance) bool { return d.percent() < percent }

func (d *Dice) percent() rules.Chance {
	if len(d.rigged) > 0 {
		return rules.Chance(d.Pick(100))
	}
	return rules.Chance(d.source.Uint64()>>11) * (100.0 / (1 << 53))
}

func (d *Dice) draw(l *rules.Lottery) string { return l.Holder(d.Pick(l.Total)) }
