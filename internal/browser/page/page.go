// Package page puts a mod's game or an assignment inside the browser page, and reads it out again.
package page

import (
	"encoding/json"
	"errors"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/look"
	"dungeonescape/internal/textfile"
)

// Publication is what a published page plays. It has either an assignment or content.
type Publication struct {
	Title string `json:"title"`
	// Assignment is an assignment's file, and File is its name.
	Assignment []byte `json:"assignment,omitempty"`
	File       string `json:"file,omitempty"`
	// Request is where Content came from, for the header of a save.
	Request load.Request `json:"request"`
	Content *load.Bundle `json:"content,omitempty"`
	Look    *look.Look   `json:"look,omitempty"`
	// Locales are those of Content, which does not store them.
	Locales []load.Locale `json:"locales,omitempty"`
}

// Of returns the publication of a game that has been checked, and the request that loaded it.
func Of(game *load.Loaded, r load.Request) Publication {
	title := append([]string{textfile.Line(game.Content.Rules().Adventure.Title)}, game.Bundle.Mods()...)
	own, _ := game.Look()
	return Publication{
		Title: strings.Join(title, " + "), Look: own, Locales: game.Bundle.SharedLocales(),
		Request: r.Anonymous(), Content: game.Bundle.Anonymous().WithoutRemarks(load.Flags),
	}
}

// slot is the start of the element that holds a publication. It is empty in the plain page.
const slot = `<script type="text/plain" id="publication">`

// mostUnpacked is more than any game that a save can hold.
const mostUnpacked = 128 << 20

var titleElement = regexp.MustCompile(`<title>[^<]*</title>`)

// Into returns the plain page with the publication inside. That is packed as base64, so no text in it can end its element.
func (p Publication) Into(plain string) string {
	data, _ := json.Marshal(p) // plain data always marshals
	head, rest, _ := strings.Cut(plain, slot)
	titled := strings.Replace(head, titleElement.FindString(head), "<title>"+html.EscapeString(p.Title)+"</title>", 1)
	return titled + slot + textfile.Pack(data) + rest
}

// Unpack reads the text that Into put in the page.
func Unpack(packed string) (*Publication, error) {
	p := new(Publication)
	data, err := textfile.Unpack(packed, mostUnpacked)
	if err != nil || json.Unmarshal(data, p) != nil || p.Assignment == nil && p.Content == nil {
		return nil, errors.New(lang.Text("the game inside this page is damaged; get a fresh copy of the page"))
	}
	if p.Content != nil {
		p.Content.Locales = p.Locales
	}
	return p, nil
}

// In returns the publication that is inside a whole page.
func In(text string) (*Publication, error) {
	_, rest, _ := strings.Cut(text, slot)
	packed, _, _ := strings.Cut(rest, "<")
	return Unpack(packed)
}

// Family is what a published game is known by, from one version to the next: its adventure, its level, its settings,
// and the names of its mods and files. It leaves out their versions, their folders and their text.
func Family(adventure string, r load.Request, content *load.Bundle) string {
	parts := slices.Concat([]string{adventure, strconv.Itoa(r.Level)}, r.Sets)
	for _, file := range slices.Concat(r.Rules, []string{r.Monsters, r.Riddles, r.Map}) {
		parts = append(parts, file[strings.LastIndexAny(file, `/\`)+1:])
	}
	for _, layer := range content.Layers {
		if layer.Origin == load.Mod {
			parts = append(parts, layer.Name)
		}
	}
	return strings.Join(parts, "\n")
}
