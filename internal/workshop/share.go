package workshop

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/modkit/pack"
	"dungeonescape/internal/problem"
)

// File is one of a project's files, or one to download. It has Data in place of Text if it is not text.
type File struct {
	Path string `json:"path"`
	Text string `json:"text"`
	Data []byte `json:"data,omitempty"`
}

// Pack is dungeon mods pack.
func Pack(p Project) (File, error) {
	verdict, _ := Check(p)
	var refusal problem.List
	for _, f := range verdict.Faults {
		if !f.Warning {
			refusal.Add(f.File, f.Line, "%s", f.Text)
		}
	}
	for _, test := range verdict.Tests {
		if !test.Passed {
			refusal.Add("", 0, "the test %q fails: %s", test.Name, test.Error)
		}
	}
	_, mod, _ := p.open()
	if refusal != nil || mod == nil {
		return File{}, errors.Join(refusal, errors.New("the mod is not packed until that is fixed"))
	}
	name, data, err := pack.Zip(mod)
	return File{Path: name, Data: data}, err
}

// Backup zips a project's folder as it is, faults and all.
func Backup(folder string) (File, error) {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	err := errors.Join(w.AddFS(os.DirFS(folder)), w.Close())
	return File{Path: filepath.Base(folder) + ".zip", Data: zipped.Bytes()}, err
}

// Publishing asks for a page. Plain is the start of the plain page, as far as the end of its publication's element.
type Publishing struct {
	Project
	Plain string `json:"plain"`
}

// Publish is dungeon publish. It returns the start of the page.
func Publish(p Publishing) (string, error) {
	game, err := p.loadChecked()
	if err != nil {
		return "", err
	}
	request, _, _ := p.open()
	return page.Of(game, request).Into(p.Plain), nil
}

func (p Project) loadChecked() (*load.Loaded, error) {
	game, err := p.Load()
	if err != nil {
		return nil, err
	}
	_, err = check.Vet(game)
	return game, err
}
