package check

import (
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/scripting"
)

// Summary says what was loaded, and what each mod adds and overrides.
func Summary(game *load.Loaded) []string {
	parts := game.Content.Parts()
	var counts []string
	count := func(n int, noun string) {
		if n == 1 {
			counts = append(counts, "1 "+noun)
		} else if n > 1 {
			counts = append(counts, fmt.Sprintf("%d %ss", n, noun))
		}
	}
	count(len(parts.Monsters), "monster")
	count(len(parts.Riddles), "riddle")
	count(len(parts.Rules.Spaces), "space")
	count(len(parts.Rules.Cookware)+len(parts.Rules.Weapons)+len(parts.Rules.Treasures)+len(parts.Rules.Items), "item")
	count(len(parts.Rules.Creatures), "creature")
	count(len(parts.Rules.Traits), "trait")
	count(len(parts.Rules.Callings), "calling")
	count(len(parts.Rules.Relics), "relic")
	count(len(parts.Rules.Effects), "effect")
	for _, kind := range scripting.Kinds() {
		if kind == scripting.Encounter {
			count(len(parts.Rules.Encounters), "encounter") // count entries, since many share one script
		} else {
			count(len(game.Scripts.IDs(kind)), kind.Noun())
		}
	}
	lines := []string{parts.Rules.Adventure.Title + ": " + strings.Join(counts, ", ") + "."}
	if d := parts.Drawing; d != nil {
		shape := game.Content.Shape()
		from, to := shape.Position(d.Start), shape.Position(d.Goal)
		lines = append(lines, fmt.Sprintf("Map: %d by %d, floors: %d, from row %d, column %d to row %d, column %d.", d.Rows, d.Columns, d.Floors, from.Row, from.Column, to.Row, to.Column))
	}
	if r := parts.Rules; r.Turn.MisfortuneChance == 0 && r.Rooms != nil && r.Rooms.WinMisfortuneChance+r.Rooms.LossMisfortuneChance > 0 && r.Tree.Find("misfortunes").Holds() {
		lines = append(lines, "turn.misfortune_chance is 0, but misfortunes still follow rooms. For none, set rooms.win_misfortune_chance and rooms.loss_misfortune_chance to 0 too.")
	}
	for _, layer := range game.Bundle.Layers {
		if layer.Origin == load.Mod {
			lines = append(lines, describeMod(game, layer)...)
		}
	}
	return lines
}

func describeMod(game *load.Loaded, layer load.Layer) []string {
	var added, overrides []string
	for _, file := range layer.Files {
		if file.Role == load.MonstersFile || file.Role == load.RiddlesFile {
			added = append(added, string(file.Role))
		}
	}
	for _, c := range game.Changes {
		switch {
		case c.Mod != layer.Name:
		case c.Old != nil:
			overrides = append(overrides, fmt.Sprintf("  overrides %s: %s, was %s", c.Key, textfile.Excerpt(c.New.Literal()), textfile.Excerpt(c.Old.Literal())))
		case strings.Contains(c.Key, "."):
			added = append(added, c.Key)
		default: // a whole section
			for _, entry := range c.New.Items {
				added = append(added, c.Key+"."+entry.Key)
			}
		}
	}
	for _, latest := range game.Scripts.Scripts() {
		for s := latest; s != nil; s = s.Replaces {
			if s.Mod == layer.Name && s.Replaces != nil {
				overrides = append(overrides, fmt.Sprintf("  overrides the %s %s, from %s", s.Kind.Noun(), s.ID, s.Replaces.File))
			} else if s.Mod == layer.Name && s.Kind == scripting.Action && slices.Contains(builtInActions, s.ID) {
				overrides = append(overrides, "  overrides the built-in action "+s.ID)
			} else if key := s.Kind.Section() + "." + s.ID; s.Mod == layer.Name && !strings.Contains(s.ID, ".") && !slices.Contains(added, key) {
				added = append(added, key)
			}
		}
	}
	lines := []string{"Mod " + layer.Name + ":"}
	if added != nil {
		lines = append(lines, "  adds "+strings.Join(added, ", "))
	}
	return append(lines, overrides...)
}

var builtInActions = []string{
	rules.ActionMove, rules.ActionInvestigate, rules.ActionFight, rules.ActionCook, rules.ActionTalk, rules.ActionOpen, rules.ActionClimb, rules.ActionGiveUp,
}

// Remarks ends the report of a check that has passed.
func (f Findings) Remarks() []string {
	lines := slices.Concat(f.Coverage, f.Scratch)
	if f.Unreached != nil {
		lines = append(lines, fmt.Sprintf("No run reached these, so they were only read: %s.", strings.Join(f.Unreached, ", ")))
	}
	if _, warnings := f.Faults.Split(); warnings != nil {
		return append(lines, fmt.Sprintf("No problems but %d to be warned of, after %d runs of its scripts.", len(warnings), f.Runs))
	}
	return append(lines, fmt.Sprintf("All is well, after %d runs of its scripts.", f.Runs))
}

// Vet checks a game that has loaded, and is to be handed to other people. It returns the warnings that loading did not give.
func Vet(game *load.Loaded) (problem.List, error) {
	if game.Bundle.IsAllBuiltIn() {
		return nil, nil // the project's tests have checked it
	}
	faults, warnings := All(game, game.Faults).Faults.Split()
	warnings = slices.DeleteFunc(warnings, func(p problem.Problem) bool { return slices.Contains(game.Faults, p) })
	if len(faults) > 0 {
		return warnings, fmt.Errorf("%w\nProblems found: %d. Nothing was written", faults, len(faults))
	}
	return warnings, nil
}
