// Package core plays the game: dice, map, party, the turn loop, the built-in
// actions and the combat formula. What it plays by is in package rules.
//
// A game is a function of its [Content], its seed and its player's answers.
// The package touches no file, terminal or clock. It reaches the outside
// through three interfaces: a [Player] hears events and answers prompts,
// [Scripts] runs what content defines in Lua, and a [Journal] records.
//
// A [Checkpoint] is a game at any prompt, as a plain value. A [View] answers
// questions about a game, such as the odds at a door, and never changes it.
//
// The first word of a file's name is its subject:
//
//	content     a book of rules, with its menus
//	game, turn  the parts of a game, the turn loop, anger and the ending
//	action      the built-in actions: move, cook, open a door and so on
//	party       members, hunger, callings, effects and what they carry
//	map         cells, sight, routes, and how a dungeon is laid out
//	fight       foes, rounds, the terms of an attack, and forecasts
//	merchant    buying and selling
//	prompt      the player's side: menus, typed lines, costs and events
//	script      the scripts' side: events, modifiers and secrets
//	checkpoint  copying, resuming and redealing a game
package core
