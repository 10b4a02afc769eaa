package load

import (
	"maps"
	"slices"
	"unicode/utf8"

	"dungeonescape/core"
	"dungeonescape/internal/load/mapfile"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func (b *builder) readMap() {
	rules := b.parts.Rules
	var chosen File
	var names []string
	imported := false
	b.Bundle.each(func(layer *Layer, file File) {
		names = append(names, stem(file.Path)+".txt")
		if layer.Origin == Flags || !rules.Map.Generate && rules.Map.File != "" && stem(file.Path) == stem(rules.Map.File) {
			chosen, imported = file, layer.Origin == Flags
		}
	}, MapFile)
	if chosen.Path == "" {
		if rules.Map.File != "" && !rules.Map.Generate {
			file, line := b.blame("map.file")
			b.faults.Add(file, line, "map.file names %q, which is in no maps folder (--map takes any path); %s", rules.Map.File, problem.Hint(rules.Map.File, names))
		}
		return
	}
	read := mapfile.Read
	if b.Bundle.Reading == 0 {
		read = mapfile.ReadAsFirst
	}
	drawn, faults := read(chosen.Path, []byte(chosen.Text), b.legend())
	b.mapFile = chosen.Path
	b.faults = append(b.faults, faults...)
	if drawn == nil || faults.Fatal() {
		return
	}
	d := &core.Drawing{Floors: drawn.Floors, Rows: drawn.Rows, Columns: drawn.Columns, Cells: drawn.Cells, Start: drawn.Start, Goal: drawn.Goal, Imported: imported}
	d.Marks = problem.Names(drawn.Marks, func(mark mapfile.Mark) string { return mark.ID })
	b.parts.Drawing, b.Notes = d, append(b.Notes, drawn.Notes...)
	for id, symbol := range drawn.Symbols {
		setSymbol(rules, id, string(symbol))
	}
}

// legend lists the symbols that a map file may use. It leaves out entries added by a later edition, because an older
// map may use their symbols for walls.
func (b *builder) legend() []mapfile.Mark {
	rules := b.parts.Rules
	var marks []mapfile.Mark
	add := func(mark mapfile.Mark, symbol string) {
		mark.Symbol, _ = utf8.DecodeRuneInString(symbol)
		if len(marks) < core.MaxSpaces && symbol != "" {
			marks = append(marks, mark)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(rules.Spaces)) {
		// A blank in a map file always means floor, even if the rules draw another kind of space as a blank.
		if s := rules.Spaces[id]; (s.Symbol != " " || id == core.SpaceNormal) && !b.isAddition("spaces."+id) {
			add(mapfile.Mark{ID: id, Solid: s.Solid, Stairs: s.Stairs}, s.Symbol)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(rules.Items)) {
		if !b.isAddition("items." + id) {
			add(mapfile.Mark{ID: id}, rules.Items[id].Symbol)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(rules.Creatures)) {
		add(mapfile.Mark{ID: id}, rules.Creatures[id].Symbol)
	}
	return marks
}

// setSymbol changes the symbol of the space, item or creature with the given id.
func setSymbol(rules *core.Rules, id, symbol string) {
	if s, ok := rules.Spaces[id]; ok {
		s.Symbol = symbol
		rules.Spaces[id] = s
	} else if item, ok := rules.Items[id]; ok {
		item.Symbol = symbol
		rules.Items[id] = item
	} else if creature, ok := rules.Creatures[id]; ok {
		creature.Symbol = symbol
		rules.Creatures[id] = creature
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
