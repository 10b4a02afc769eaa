package load

import (
	"maps"
	"slices"
	"unicode/utf8"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/mapfile"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func (b *builder) readMap() {
	inForce := b.parts.Rules
	var chosen File
	var names []string
	imported := false
	b.Bundle.each(func(layer *Layer, file File) {
		names = append(names, stem(file.Path)+".txt")
		if layer.Origin == Flags || !inForce.Map.Generate && inForce.Map.File != "" && stem(file.Path) == stem(inForce.Map.File) {
			chosen, imported = file, layer.Origin == Flags
		}
	}, MapFile)
	if chosen.Path == "" {
		if inForce.Map.File != "" && !inForce.Map.Generate {
			file, line := b.blame("map.file")
			b.faults.Add(file, line, "map.file names %q, which is in no maps folder (--map takes any path); %s", inForce.Map.File, problem.Hint(inForce.Map.File, names))
		}
		return
	}
	drawn, faults := mapfile.Read(chosen.Path, chosen.Text, b.legend(), b.Bundle.GapsAreCells)
	b.mapFile = chosen.Path
	b.faults = append(b.faults, faults...)
	if drawn == nil || faults.Fatal() {
		return
	}
	d := &rules.Drawing{Floors: drawn.Floors, Rows: drawn.Rows, Columns: drawn.Columns, Cells: drawn.Cells, Start: drawn.Start, Goal: drawn.Goal, Imported: imported}
	d.Marks = problem.Names(drawn.Marks, func(mark mapfile.Mark) string { return mark.ID })
	b.parts.Drawing, b.Notes = d, append(b.Notes, drawn.Notes...)
	for id, symbol := range drawn.Symbols {
		setSymbol(inForce, id, string(symbol))
	}
}

// legend lists the symbols that a map file may use. It leaves out the adventure's tables, whose symbols,
// such as % and *, are walls in many people's mazes.
func (b *builder) legend() []mapfile.Mark {
	inForce := b.parts.Rules
	var marks []mapfile.Mark
	add := func(mark mapfile.Mark, symbol string) {
		mark.Symbol, _ = utf8.DecodeRuneInString(symbol)
		if len(marks) < rules.MaxSpaces && symbol != "" {
			marks = append(marks, mark)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(inForce.Spaces)) {
		// A blank in a map file always means floor, even if the rules draw another kind of space as a blank.
		if s := inForce.Spaces[id]; (s.Symbol != " " || id == rules.SpaceNormal) && !b.isInTables("spaces."+id) {
			add(mapfile.Mark{ID: id, Solid: s.Solid, Stairs: s.Stairs}, s.Symbol)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(inForce.Items)) {
		if !b.isInTables("items." + id) {
			add(mapfile.Mark{ID: id}, inForce.Items[id].Symbol)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(inForce.Creatures)) {
		add(mapfile.Mark{ID: id}, inForce.Creatures[id].Symbol)
	}
	return marks
}

// setSymbol changes the symbol of the space, item or creature with the given id.
func setSymbol(inForce *rules.Rules, id, symbol string) {
	if s, ok := inForce.Spaces[id]; ok {
		s.Symbol = symbol
		inForce.Spaces[id] = s
	} else if item, ok := inForce.Items[id]; ok {
		item.Symbol = symbol
		inForce.Items[id] = item
	} else if creature, ok := inForce.Creatures[id]; ok {
		creature.Symbol = symbol
		inForce.Creatures[id] = creature
	}
}

// mazeHint suggests playing a maze in a built-in adventure that uses a drawn map, since such an adventure needs no free
// cells for rooms or items.
func mazeHint(path string) string {
	for _, dir := range builtIn().withSuffix("adventures", "") {
		if _, drawn := dir.find("maps"); drawn {
			return ". To walk it as it is: dungeon play " + stem(dir.shown) + " --map " + textfile.Quote(path)
		}
	}
	return ""
}

// isInTables reports whether an entry comes from the tables folder of an adventure that is past its first edition.
func (b *builder) isInTables(key string) bool {
	path := b.Stack.At(key).File
	return b.parts.Rules.Adventure.Edition > 1 &&
		slices.ContainsFunc(b.Bundle.Layers[0].Files, func(file File) bool { return file.Role == TableFile && file.Path == path })
}
