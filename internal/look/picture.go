package look

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// These limits keep a published page quick to load, and let an assignment's file hold a whole look.
const (
	mostFileKiB = 256
	mostAllKiB  = 640
	mostPixels  = 4096
)

//go:embed pictures.txt
var names string

// Names lists the built-in pictures. The page is built with these from the game-icons package.
func Names() []string { return strings.Fields(names) }

// setPicture stores the picture that a key names, and reports whether it could.
func (l *Look) setPicture(into map[string]string, key string, layer Layer, n *tomltree.Node) bool {
	picture := strings.TrimSpace(n.Text)
	if !isEmoji(picture) {
		picture = strings.ToLower(picture)
	}
	var err error
	switch {
	case n.Kind != tomltree.Text || picture == "":
		err = errors.New(`must be a picture's name, a file or an emoji, in quotes, as in "rocket"`)
	case path.Ext(picture) != "":
		picture, err = l.file(layer, strings.TrimPrefix(picture, "pictures/"))
	case isEmoji(picture) || layer.BuiltIn || slices.Contains(Names(), picture):
	default:
		err = fmt.Errorf("is %.60q, which is no built-in picture, no .svg or .png file, and not one emoji; %s", picture, problem.Hint(picture, Names()))
	}
	if err != nil {
		l.fault(n, "%s %v", key, err)
		return false
	}
	into[key] = picture
	return true
}

func isEmoji(text string) bool {
	return graphemes.FromString(text).First() == text && strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII && !unicode.IsLetter(r) })
}

// file adds a layer's file to Files, and returns its key there. The page shows it as an image, which can run no script and fetch nothing.
func (l *Look) file(layer Layer, name string) (key string, err error) {
	data, err := layer.File(name, mostFileKiB<<10)
	if err != nil {
		return "", fmt.Errorf("names pictures/%.60s, which %s", name, problem.From(err).Text)
	}
	kind, err := kindOf(data)
	key = fmt.Sprintf("%08x/%s", crc32.ChecksumIEEE(data), name) // two layers may have files of one name
	switch {
	case err != nil:
		return "", fmt.Errorf("names pictures/%.60s, which %w", name, err)
	case l.Files[key] != "":
	case l.filed+len(data) > mostAllKiB<<10:
		return "", fmt.Errorf("takes the game's picture files past the limit of %d KiB in all; make some smaller", mostAllKiB)
	default:
		l.Files[key], l.filed = "data:image/"+kind+";base64,"+base64.StdEncoding.EncodeToString(data), l.filed+len(data)
	}
	return key, nil
}

// kindOf goes by what a file holds, whatever it is called.
func kindOf(data []byte) (string, error) {
	const widthAt, heightAt, headerSize = 16, 20, 24
	if bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")) && len(data) > headerSize {
		if max(binary.BigEndian.Uint32(data[widthAt:]), binary.BigEndian.Uint32(data[heightAt:])) > mostPixels {
			return "", fmt.Errorf("is over the limit of %d pixels a side; scale it down", mostPixels)
		}
		return "png", nil
	}
	switch text, _ := textfile.Decode("", data); {
	case !strings.Contains(text, "<svg"):
		return "", errors.New("is neither a PNG nor an SVG; export it as one of those")
	case !strings.Contains(text, "http://www.w3.org/2000/svg"):
		return "", errors.New(`a browser would not draw; add xmlns="http://www.w3.org/2000/svg" to its <svg>`)
	}
	return "svg+xml", nil
}
