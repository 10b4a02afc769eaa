package upgrade

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// Stamp is the name of a hidden file in each installed mod. It holds the load.Reading that the mod is written for.
// Releases 1.1 and 1.2 wrote none.
const Stamp = ".reading"

// StampText is what that file holds today.
func StampText() []byte { return []byte(strconv.Itoa(load.Reading) + "\n") }

// Installed converts each mod that an earlier release installed in a folder, once. Any file that it changes is first
// copied to a hidden one beside it.
func Installed(home string) (err error) {
	var old []string
	present, _ := os.ReadDir(home)
	for _, entry := range present {
		dir := filepath.Join(home, entry.Name())
		// A link leads to a mod that somebody is working on.
		if _, lacking := os.Stat(filepath.Join(dir, Stamp)); lacking != nil && entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			old = append(old, dir)
		}
	}
	// A mod cannot be read until those that it requires are in UTF-8 too.
	for _, convert := range []func(dir string) error{convertText, convertRules} {
		old = slices.DeleteFunc(old, func(dir string) bool {
			failure := convert(dir)
			if failure != nil {
				err = errors.Join(err, problem.At(dir, 0, "could not be converted for this release: %s; let the game write there, or install the mod again", store.Reason(failure)))
			}
			return failure != nil
		})
	}
	return err
}

// rewrite changes a file, which need not exist, and keeps the first text that it had.
func rewrite(path string, text []byte) error {
	kept := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".original")
	if original, err := os.ReadFile(path); err == nil {
		if _, lacking := os.Stat(kept); lacking != nil {
			if err := store.Replace(kept, original); err != nil {
				return err
			}
		}
	}
	return store.Replace(path, text)
}

// convertText rewrites as UTF-8 the files that releases 1.1 and 1.2 took for Windows-1252, or for UTF-16 without its mark.
func convertText(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !slices.Contains([]string{".toml", ".lua", ".txt"}, strings.ToLower(filepath.Ext(path))) {
			return err
		}
		data, err := os.ReadFile(path)
		if _, refusal := textfile.Decode(path, data); err != nil || refusal == nil || textfile.Foreign(data) != "" {
			return err
		}
		encoding := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
		if zero := bytes.IndexByte(data[:min(len(data), 64)], 0); zero < 0 {
			encoding = charmap.Windows1252
		} else if zero%2 == 0 {
			encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
		}
		text, _ := encoding.NewDecoder().Bytes(data)
		return rewrite(path, text)
	})
}

func convertRules(dir string) error {
	r := load.Request{Installed: filepath.Dir(dir), BuiltIn: true}
	p, _ := load.Open(r, dir)
	if p == nil {
		return nil // it is tried again once its fault has been fixed
	}
	bundle, _ := load.Gather(p.In(r))
	if bundle == nil {
		return nil // and likewise once what it requires has been installed
	}
	own := len(bundle.Layers) - 2 // the last is the command line's, which gets the files that it may ask for
	flags := &bundle.Layers[own+1]
	for _, pattern := range []string{"presets/*.toml", "levels/*.toml"} {
		names, _ := fs.Glob(p.Files(), pattern)
		for _, name := range names {
			data, _ := fs.ReadFile(p.Files(), name)
			text, _ := textfile.Decode(name, data)
			flags.Files = append(flags.Files, load.File{Role: load.RulesFile, Path: filepath.Join(p.Path(), name), Text: text})
		}
	}
	bundle.Reading = reading12
	upgraded := Bundle(bundle).Layers
	var err error
	// The manifest goes first, since what it says is worked out from the rules as they were.
	if replaces := append(upgraded[own].Replaces, takenSince(bundle.Layers[0], bundle.Layers[own])...); p.Replaces == nil && replaces != nil {
		err = declareReplaced(p, slices.Compact(slices.Sorted(slices.Values(replaces))))
	}
	for i := own; i < len(upgraded); i++ {
		for j, file := range upgraded[i].Files {
			if err == nil && file.Role != load.MonstersFile && file.Role != load.RiddlesFile && file.Text != bundle.Layers[i].Files[j].Text {
				err = rewrite(file.Path, []byte(file.Text))
			}
		}
	}
	if err != nil {
		return err
	}
	return store.Replace(filepath.Join(dir, Stamp), StampText())
}

func declareReplaced(p *load.Package, keys []string) error {
	list := strings.Join(problem.Names(keys, strconv.Quote), ", ")
	name := "mod.toml"
	if found, _ := fs.Glob(p.Files(), "[Mm][Oo][Dd].[Tt][Oo][Mm][Ll]"); found != nil {
		name = found[0]
	}
	data, _ := fs.ReadFile(p.Files(), name)
	text, _ := textfile.Decode(name, data)
	return rewrite(filepath.Join(p.Path(), name), []byte("replaces = ["+list+"]\n"+text))
}
