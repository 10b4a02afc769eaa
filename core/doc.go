// Package core is the game: rules as types, dice, map, party, the turn loop,
// the built-in actions and the combat formula.
//
// A game is a function of its [Content], its seed and its player's answers.
// The package touches no file, terminal or clock. It reaches the outside
// through three interfaces: a [Player] hears events and answers prompts,
// [Scripts] runs what content defines in Lua, and a [Journal] records.
package core
