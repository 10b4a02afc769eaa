package playout

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

// A redeal does not draw again what a script holds, so a play-out could use a value that the player has not seen.
// This file finds such values. An entry of game.data is taken to be one, unless it has been shown to follow from what
// the player sees: it came out the same in leastAgreeing replays of a turn that looked the same, and never otherwise.
const (
	watchedGames  = 20
	replaysOfTurn = 8
	leastAgreeing = 8
)

// dataKey is a key of a mod's game.data.
type dataKey struct{ table, key string }

// keeperOf returns the file that may have put what it rolled in an entry, or "".
func (f foreign) keeperOf(e dataKey) string {
	mod, _, _ := strings.Cut(e.table, "\n") // the rest names one of the mod's tables
	return f.keepers[mod]
}

// entriesOf returns the entries that may hold what a script rolled, with their values as text.
func (f foreign) entriesOf(g *core.Game) map[dataKey]string {
	entries := map[dataKey]string{}
	for _, table := range g.Data.Fields {
		if list := (dataKey{table: table.Key.Text}); f.keeperOf(list) != "" {
			if len(table.Value.List) > 0 {
				entries[list] = fmt.Sprint(table.Value.List)
			}
			for _, field := range table.Value.Fields {
				entries[dataKey{table.Key.Text, field.Key.String()}] = fmt.Sprint(field.Value)
			}
		}
	}
	return entries
}

// dataWatch is the journal of a game that is played to see what its scripts keep.
type dataWatch struct {
	games *Games
	dice  core.Dice
	// turn is the turn that is being played, and before is the entries at its start.
	turn   core.Checkpoint
	before map[dataKey]string
	// agreeing counts the replays that bore an entry out. It is -1 once one has not.
	agreeing map[dataKey]int
}

func (g *Games) watchData() map[dataKey]int {
	agreeing, runtime := map[dataKey]int{}, g.Runtimes.Get()
	defer g.Runtimes.Put(runtime)
	for i := uint64(0); i < watchedGames && len(g.foreign.keepers) > 0; i++ {
		seat := &bots.Seat{Bot: bots.Careful(i), MaxTurns: schoolTurns}
		setup := core.Setup{Seed: firstSchoolSeed + i, Player: seat, Scripts: runtime, Journal: &dataWatch{games: g, dice: core.NewDice(i, "watch"), agreeing: agreeing}}
		_, _ = core.New(g.Content.Content, setup).Play() // whatever stops it, its entries stay in doubt
	}
	return agreeing
}

func (w *dataWatch) Answered(answer string) { w.turn.Answers = append(w.turn.Answers, answer) }

func (w *dataWatch) Checkpoint(g *core.Game) {
	const enough = 4 * leastAgreeing
	now := w.games.foreign.entriesOf(g)
	changed := slices.DeleteFunc(slices.Collect(maps.Keys(now)), func(e dataKey) bool {
		return now[e] == w.before[e] || w.agreeing[e] < 0 || w.agreeing[e] >= enough
	})
	if len(changed) > 0 {
		seen, _ := w.replay(nil)
		for range replaysOfTurn {
			seenAgain, again := w.replay(new(core.NewDice(uint64(w.dice.Roll(rules.MaxCount)), "")))
			for _, e := range changed {
				switch {
				case seenAgain != seen || w.agreeing[e] < 0:
				case again[e] == now[e]:
					w.agreeing[e]++
				default:
					w.agreeing[e] = -1
				}
			}
		}
	}
	w.before = now
	w.turn, _ = g.Checkpoint() // which cannot fail between turns
}

// replay gives the last turn's answers again, with other dice unless they are nil. It returns all that the player
// was told, and the entries afterwards.
func (w *dataWatch) replay(dice *core.Dice) (seen string, entries map[dataKey]string) {
	var told strings.Builder
	// Other dice may make the game refuse an answer, and then the turn looks different.
	_ = w.games.Look(w.turn, core.Watcher{
		Event: func(_ core.View, e core.Event) { fmt.Fprintln(&told, e.Message) },
		Turn: func(g *core.Game) {
			if dice != nil {
				*g.Dice(), dice = *dice, nil
			}
			fmt.Fprintln(&told, g.Status)
			entries = w.games.foreign.entriesOf(g)
		},
	}, nil)
	return told.String(), entries
}

// mayBeHidden reports whether an entry has not been shown to follow from what the player sees.
func (g *Games) mayBeHidden(e dataKey) bool {
	return g.foreign.keeperOf(e) != "" && g.watched()[e] < leastAgreeing
}

// Keeper returns a file that may have put a hidden value in a game's data, or "".
func (g *Games) Keeper(game *core.Game) (file string) {
	for e := range g.foreign.entriesOf(game) {
		if g.mayBeHidden(e) {
			file = max(file, g.foreign.keeperOf(e))
		}
	}
	return file
}

// Forget takes from a game's data whatever may be hidden.
func (g *Games) Forget(game *core.Game) {
	for i := range game.Data.Fields {
		name, table := game.Data.Fields[i].Key.Text, &game.Data.Fields[i].Value
		table.Fields = slices.DeleteFunc(slices.Clone(table.Fields), func(f rules.Field) bool { return g.mayBeHidden(dataKey{name, f.Key.String()}) })
		if g.mayBeHidden(dataKey{table: name}) {
			table.List = nil
		}
	}
}

// Holder returns the file of a script that is waiting on a prompt and may hold a hidden value, or "".
func (g *Games) Holder(runtime *scripting.Runtime, game *core.Game, p *core.Prompt) string {
	rolled, readData := runtime.Holding(p)
	if i := slices.IndexFunc(rolled, g.isForeign); i >= 0 {
		return rolled[i].File
	}
	if slices.ContainsFunc(readData, g.isForeign) {
		return g.Keeper(game)
	}
	return ""
}
