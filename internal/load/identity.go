package load

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

// Identity holds everything that decides how a game plays: the value of each rule by its key, and a digest each for the
// monsters, riddles, scripts and map. File names are left out, and so are a language's lists, and any mod or rule file that only rewords.
type Identity map[string]string

func digest(write func(w io.Writer)) string {
	h := sha256.New()
	write(h)
	return hex.EncodeToString(h.Sum(nil)[:12])
}

func digestOfList[T any](list []T, text func(T) string) string {
	return digest(func(w io.Writer) { fmt.Fprint(w, problem.Names(list, text)) })
}

// Digest is the identity in a few characters. Scoreboards are named by it, so the text that it is taken of can never change.
func (id Identity) Digest() string {
	return digest(func(w io.Writer) { fmt.Fprintf(w, "%q", map[string]string(id)) })
}

// Identity returns the game's identity. Two games with equal identities play the same.
func (g *Loaded) Identity() Identity {
	g = g.without(File.isLanguages).unworded()
	id, parts := Identity(maps.Clone(g.Settings)), g.Content.Parts()
	maps.DeleteFunc(id, func(key, _ string) bool { return strings.HasPrefix(key, "adventure.") && key != "adventure.id" })
	for key, value := range g.Settings {
		if plain := strings.Replace(key, rules.OwnPrefix, "", 1); strings.HasPrefix(key, rules.OwnPrefix) || strings.HasPrefix(key, "custom."+rules.OwnPrefix) {
			delete(id, key)
			id[plain] = value
		}
	}
	id["the monsters"] = digestOfList(parts.Monsters, func(m rules.Monster) string { return fmt.Sprintf("{Name:%s Rating:%d}", m.Name, m.Rating) })
	for m, species := range parts.Species {
		if !parts.Rules.Monsters[species].Describes(species, m.Name) {
			id[fmt.Sprintf("what %s,%d is like", m.Name, m.Rating)] = species
		}
	}
	id["the riddles"] = digestOfList(parts.Riddles, func(r rules.Riddle) string { return fmt.Sprintf("{%q %q}", r.Question, r.Answers) })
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

// Differences returns the sorted keys whose values differ between two identities.
func (id Identity) Differences(other Identity) []string {
	both := maps.Clone(id)
	maps.Copy(both, other)
	maps.DeleteFunc(both, func(key, _ string) bool { return id[key] == other[key] })
	return slices.Sorted(maps.Keys(both))
}

//go:embed boards.txt
var releasedBoards string

// Board returns the name of the game's scoreboard. It is the adventure and edition, followed by the preset and level
// that the game matches, if any. A game that matches no built-in setup gets "custom-" and a digest of its identity.
func (g *Loaded) Board() string {
	adventure, id := g.Content.Rules().Adventure, g.Identity()
	if _, rest, released := strings.Cut(releasedBoards, "\n"+id.Digest()+" "); released {
		name, _, _ := strings.Cut(rest, "\n")
		return name
	}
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
		level, suffix := len(g.Content.Rules().Hardships), ""
		if level > 0 {
			suffix = " level " + strconv.Itoa(level)
		}
		for _, preset := range append([]string{""}, Presets(adventure.ID)...) {
			if isStandard(Request{Rules: strings.Fields(preset), Level: level}) {
				return strings.TrimSpace(name+" "+preset) + suffix
			}
		}
	}
	return name + " custom-" + id.Digest()[:8]
}
