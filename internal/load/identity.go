package load

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Identity is all that decides how a game plays: each rule by its key, and a
// digest of each other part. Wording and file names are left out.
type Identity map[string]string

func digest(write func(w io.Writer)) string {
	h := sha256.New()
	write(h)
	return hex.EncodeToString(h.Sum(nil)[:12])
}

// Identity describes the game.
func (g *Loaded) Identity() Identity {
	id, parts := Identity(maps.Clone(g.Settings)), g.Content.Parts()
	maps.DeleteFunc(id, func(key, _ string) bool { return strings.HasPrefix(key, "adventure.") && key != "adventure.id" })
	id["the monsters"] = digest(func(w io.Writer) { fmt.Fprintf(w, "%+v", parts.Monsters) })
	for m, species := range parts.Species {
		if !parts.Rules.Monsters[species].Describes(species, m.Name) {
			id[fmt.Sprintf("what %s,%d is like", m.Name, m.Rating)] = species
		}
	}
	id["the riddles"] = digest(func(w io.Writer) { fmt.Fprintf(w, "%q", parts.Riddles) })
	id["the scripts"] = digest(func(w io.Writer) {
		g.Bundle.each(func(_ *Layer, file File) {
			if file.Module == "" || g.Scripts.Required(file.Path) {
				fmt.Fprintf(w, "%s %q", file.Role, file.Text)
			}
		}, ScriptFile, ModuleFile)
	})
	id["the map"] = digest(func(w io.Writer) {
		if d := parts.Drawing; d != nil {
			fmt.Fprintf(w, "%d %d %d %d %t %q %s", d.Rows, d.Columns, d.Start, d.Goal, d.Imported, d.Marks, d.Cells)
		}
	})
	return id
}

// Differences names what is not the same in two games, in order.
func (id Identity) Differences(other Identity) []string {
	both := maps.Clone(id)
	maps.Copy(both, other)
	maps.DeleteFunc(both, func(key, _ string) bool { return id[key] == other[key] })
	return slices.Sorted(maps.Keys(both))
}

// Board names the scoreboard that a game belongs on: its adventure and
// edition, with the preset that it equals, or else with a digest of its own.
func (g *Loaded) Board() string {
	adventure, id := g.Content.Rules().Adventure, g.Identity()
	name := adventure.ID
	if adventure.Edition > 1 {
		name += " v" + strconv.Itoa(adventure.Edition)
	}
	if IsBuiltIn(adventure.ID) {
		isStandard := func(r Request) bool {
			r.Adventure, r.BuiltIn = adventure.ID, true
			standard, _ := Load(r.AtEdition(adventure.Edition))
			return standard != nil && maps.Equal(id, standard.Identity())
		}
		// Each level adds one hardship.
		if level := len(g.Content.Rules().Hardships); level > 0 && isStandard(Request{Level: level}) {
			return name + " level " + strconv.Itoa(level)
		}
		for _, preset := range append([]string{""}, Presets(adventure.ID)...) {
			if isStandard(Request{Rules: strings.Fields(preset)}) {
				return strings.TrimSpace(name + " " + preset)
			}
		}
	}
	return name + " custom-" + digest(func(w io.Writer) { fmt.Fprintf(w, "%q", id) })[:8]
}
