// Package page puts a mod's game or an assignment inside the browser page, and reads it out again.
package page

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html"
	"regexp"
	"strings"

	"dungeonescape/internal/load"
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
}

const (
	generator = `<meta name="generator" content="Dungeon Escape in a browser">`
	// slot is the start of the element that holds a publication. It is empty in the plain page.
	slot = `<script type="text/plain" id="publication">`
)

var titleElement = regexp.MustCompile(`<title>[^<]*</title>`)

// Is reports whether a text is the browser page, plain or published.
func Is(text string) bool { return strings.Contains(text, generator) && strings.Contains(text, slot) }

// Into returns the plain page with the publication inside. That is packed as base64, so no text in it can end its element.
func (p Publication) Into(plain string) string {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_ = json.NewEncoder(zipper).Encode(p) // plain data, into memory
	_ = zipper.Close()
	head, rest, _ := strings.Cut(plain, slot)
	titled := strings.Replace(head, titleElement.FindString(head), "<title>"+html.EscapeString(p.Title)+"</title>", 1)
	return titled + slot + base64.StdEncoding.EncodeToString(packed.Bytes()) + rest
}

// Unpack reads the text that Into put in the page.
func Unpack(packed string) (*Publication, error) {
	p := new(Publication)
	unzipper, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err != nil || json.NewDecoder(unzipper).Decode(p) != nil || p.Assignment == nil && p.Content == nil {
		return nil, errors.New("the game inside this page is damaged; get a fresh copy of the page")
	}
	return p, nil
}
