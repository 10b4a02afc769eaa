package scripting

import (
	"maps"
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// lintComparison reports a field of an event or a change that is compared with a text that it never has.
func (lib *Library) lintComparison(found *problem.List, file string, use lua51.Comparison, scripts []*Script, content *core.Content) {
	const never = "%s.%s is never %q; %s"
	if known := lib.valuesOf(use.Field, use.Text, scripts, content); known != nil && !slices.Contains(known, use.Text) {
		found.Advise(file, use.Line, never, use.Variable, use.Field, use.Text, problem.Hint(use.Text, known))
	}
	if content == nil {
		return
	}
	var all idSet
	for _, s := range scripts {
		ids := lib.idsOf(s.Event, use.Field, content)
		all = idSet{append(all.known, ids.known...), all.open || ids.open}
	}
	if all.known != nil && lib.excludes(all, use.Text) {
		found.Add(file, use.Line, never, use.Variable, use.Field, use.Text, problem.Hint(use.Text, all.known))
	}
}

// idSet is the values that a field can have.
type idSet struct {
	known []string
	// open is true if a script, or a mod that is not loaded, may add others.
	open bool
}

// excludes reports whether a text is surely a mistake. In an open set, it must look like a misspelling, and no script may
// give it to the game as a cause of its own.
func (lib *Library) excludes(ids idSet, text string) bool {
	if slices.Contains(ids.known, text) || ids.open && problem.Nearest(text, ids.known) == "" {
		return false
	}
	return !ids.open || !slices.ContainsFunc(lib.files, func(f *file) bool { return givesCause(lua51.Words(f.Text), text) })
}

// givesCause reports whether a text follows a call of game:hurt, game:win or game:lose, on the same line or the next.
func givesCause(words []lua51.Word, text string) bool {
	callLine := -2
	for _, word := range words {
		if word.IsMethod && slices.Contains([]string{"hurt", "win", "lose"}, word.Text) {
			callLine = word.Line
		}
		if word.IsString && word.Text == text && word.Line <= callLine+1 {
			return true
		}
	}
	return false
}

// idsOf lists the ids that a field of an event or a modifier can have. The set is empty for any other field.
func (lib *Library) idsOf(name, field string, content *core.Content) idSet {
	actions := func(more ...string) []string {
		builtIn := []string{rules.ActionInvestigate, rules.ActionFight, rules.ActionCook, rules.ActionOpen, rules.ActionTalk, rules.ActionClimb}
		return slices.Concat(builtIn, lib.IDs(Action), lib.IDs(FightOption), more)
	}
	switch name + "." + field {
	case "anger.cause":
		return idSet{known: []string{"step", "move", "cost", "flight", "script"}}
	case "hunger.cause":
		return idSet{known: []string{"step", "investigate", "fight"}}
	case "harm.cause":
		return idSet{[]string{"move", "script"}, true}
	case "dying.cause":
		return idSet{[]string{"move", "script", "slain", "hunger", "surrender", "door", "cost"}, true}
	case "game_end.cause":
		return idSet{[]string{core.CauseEscaped, core.CauseLeaderDied, core.CauseAlone, core.CauseAnger, core.CauseGaveUp}, true}
	case "misfortune.after", "misfortune_chance.after":
		return idSet{actions("room"), true}
	case "cost.option":
		return idSet{actions(), true}
	case "misfortune.id":
		return idSet{lib.IDs(Misfortune), true}
	case "effect_end.id":
		return idSet{slices.Sorted(maps.Keys(lib.rules.Effects)), true}
	case "cost.id", "price.id", "meal.id", "find.id", "meet.id":
		return idSet{slices.Concat(thingIDs(content), specialCosts, []string{core.FoundMonster}), true}
	case "blow.move":
		var moves []string
		for _, species := range lib.rules.Monsters {
			moves = slices.AppendSeq(moves, maps.Keys(species.Moves))
		}
		if lib.rules.Fights != nil {
			moves = slices.AppendSeq(moves, maps.Keys(lib.rules.Fights.Moves))
		}
		return idSet{slices.Sorted(slices.Values(moves)), true}
	}
	return idSet{}
}

// Unmatched checks an id among the "causes" or the "things" of an entry's modify table. If that modifier can never have
// it, it says how to fix that. Otherwise it returns "".
func (lib *Library) Unmatched(what rules.Modifier, list, id string, content *core.Content) (fix string) {
	var ids idSet
	switch name := modifiers[what].name; {
	case list == "things":
		ids.known = lib.idsOf(name, "id", content).known
	case what == rules.ModifyPrice:
		ids.known = []string{core.Buy, core.Sell}
	default:
		for _, field := range []string{"cause", "after", "option"} {
			if ids.known == nil {
				ids = lib.idsOf(name, field, content)
			}
		}
	}
	if ids.known == nil {
		return "this number has no " + list + ", so remove that key"
	} else if lib.excludes(ids, id) {
		return problem.Hint(id, ids.known)
	}
	return ""
}

// valuesOf lists every value that an event's field can have. It returns nil if that cannot be known.
func (lib *Library) valuesOf(field, compared string, scripts []*Script, content *core.Content) []string {
	switch {
	case field == "outcome":
		return outcomes
	case field == "direction":
		return directionNames()
	case field == "space":
		return slices.Sorted(maps.Keys(lib.rules.Spaces))
	case field != "name" || content == nil:
		return nil
	}
	names := append(monsterNames(content), problem.Names(content.Kinds(), func(k rules.Kind) string { return k.Name })...)
	for _, f := range lib.files {
		for _, use := range f.program.StringCalls("game") {
			if use.Method == "fight" {
				names = append(names, use.Argument)
			}
		}
	}
	// A player may give a member any name.
	ofMembers := func(s *Script) bool {
		return s.Kind == Handler && (s.hook == rules.OnMemberLost || s.hook == rules.OnDying)
	}
	if slices.ContainsFunc(scripts, ofMembers) && problem.Nearest(compared, names) == "" {
		return nil
	}
	return names
}
