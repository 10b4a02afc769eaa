package workshop

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/look"
	"dungeonescape/internal/modkit/pack"
	"dungeonescape/internal/problem"
)

// Source turns what a page was published with back into projects, one for each layer that is not built in. It has only
// what the page plays with, so none of the maker's tests or notes.
func Source(p *page.Publication, adventure string) (all []Starter) {
	for _, layer := range p.Content.Layers {
		start := Starter{Name: cmp.Or(load.Slug(layer.Name), load.Slug(p.Title), "my-mod")}
		for i, file := range layer.Files {
			if file.Role == load.Setting {
				setting, _ := tomltree.ParseSetting(file.Text)
				file.Text = setting.Format()
			}
			if !load.IsBuiltInFile(file.Path) {
				start.Files = append(start.Files, File{Path: pathOf(file, layer.Origin, i), Text: file.Text})
			}
		}
		for _, l := range p.Locales {
			if l.Mod == layer.Name && layer.Origin != load.Flags {
				name := map[load.Role]string{load.CatalogueFile: ".po", load.LanguageRiddles: "/riddles.txt", load.LanguageLists: "/lists.toml"}[l.Role]
				start.Files = append(start.Files, File{Path: "locale/" + l.Code + name, Text: l.Text})
			}
		}
		if layer.Origin == load.Mod {
			start.Files = append(start.Files, File{Path: "mod.toml", Text: manifestOf(layer, adventure)})
		}
		if start.Files != nil {
			all = append(all, start)
		}
	}
	if last := len(all) - 1; last >= 0 && p.Look != nil && p.Look.Own {
		all[last].Files = append(all[last].Files, lookFiles(p.Look, load.BuiltInLook(adventure))...)
	}
	return all
}

func manifestOf(layer load.Layer, adventure string) string {
	text := ""
	for _, key := range [][2]string{{"name", layer.Name}, {"version", layer.Version}, {"adventure", adventure}, {"game", layer.Game}} {
		if key[1] != "" {
			text += key[0] + " = " + textNode(key[1]).Literal() + "\n"
		}
	}
	list := func(items []string) string {
		return "[" + strings.Join(problem.Names(items, func(item string) string { return textNode(item).Literal() }), ", ") + "]"
	}
	return text + "requires = " + list(slices.Sorted(maps.Keys(layer.Requires))) + "\nreplaces = " + list(layer.Replaces) + "\n"
}

func textNode(text string) *tomltree.Node { return &tomltree.Node{Kind: tomltree.Text, Text: text} }

// pathOf says where in a mod a file belongs. One from the command line may have been called anything.
func pathOf(file load.File, origin load.Origin, index int) string {
	name := file.Path[strings.LastIndexAny(file.Path, `/\`)+1:]
	switch {
	case file.Role == load.MonstersFile || file.Role == load.RiddlesFile:
		return string(file.Role) + ".txt"
	case origin == load.Flags && file.Role != load.MapFile:
		return fmt.Sprintf("tables/rules-%02d.toml", index+1)
	case file.Module != "":
		return "lib/" + strings.ReplaceAll(file.Module, ".", "/") + ".lua"
	}
	return map[load.Role]string{load.TableFile: "tables/", load.ScriptFile: "events/", load.ModuleFile: "lib/", load.MapFile: "maps/"}[file.Role] + name
}

// lookFiles writes what a look has that the usual one lacks.
func lookFiles(own, usual *look.Look) (files []File) {
	text := ""
	for _, section := range []struct {
		name       string
		own, usual map[string]string
	}{{"theme", own.Theme, usual.Theme}, {"pictures", own.Pictures, usual.Pictures}, {"defaults", own.Defaults, usual.Defaults}} {
		for _, key := range slices.Sorted(maps.Keys(section.own)) {
			value := section.own[key]
			if own.Files[value] != "" {
				_, value, _ = strings.Cut(value, "/")
			}
			if section.own[key] != section.usual[key] {
				text, _ = tomltree.Set("", text, section.name+"."+key, textNode(value))
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(own.Files)) {
		_, name, _ := strings.Cut(key, "/")
		_, encoded, _ := strings.Cut(own.Files[key], ",")
		data, _ := base64.StdEncoding.DecodeString(encoded)
		files = append(files, filesOf(pack.Entry{Name: "pictures/" + name, Data: data})...)
	}
	return append(files, File{Path: "look.toml", Text: text})
}
