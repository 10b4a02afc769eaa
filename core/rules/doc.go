// Package rules is what a game is played by. [Rules] has the keys of rules.toml as tagged
// types, [Parts] adds the lists, the map and what the scripts define, and a [Book] is all
// of that, checked and indexed. Nothing here changes while a game is played.
package rules
