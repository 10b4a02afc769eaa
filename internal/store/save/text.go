package save

import (
	"errors"
	"html"
	"regexp"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
)

// A save that is copied as text is gzipped and put in base64, between these lines.
// An editor cannot then harm it by changing its spaces or quotation marks.
const (
	textStart = "BEGIN DUNGEON ESCAPE SAVE"
	textEnd   = "END DUNGEON ESCAPE SAVE"
)

var markup = regexp.MustCompile(`<[^<>]*>`)

// AsText returns a save in a form that can be pasted into any box for text. Several can be pasted one after another.
func AsText(save []byte) string { return textStart + "\n" + textfile.Pack(save) + textEnd + "\n" }

// InText returns the saves that were pasted from AsText into some text or a web page. They may hold MaxSize bytes in all.
func InText(text string) (saves [][]byte, err error) {
	if !strings.Contains(text, "DUNGEON") {
		return nil, nil
	}
	withoutSpaces := func(text string) string { return strings.Join(strings.Fields(text), "") }
	text = withoutSpaces(html.UnescapeString(markup.ReplaceAllString(text, "")))
	room := MaxSize
	for _, rest := range strings.Split(text, withoutSpaces(textStart))[1:] {
		packed, _, _ := strings.Cut(rest, withoutSpaces(textEnd))
		save, err := textfile.Unpack(packed, room)
		if err != nil {
			return nil, errors.New(lang.Text("the save that was pasted into it is damaged or cut short; it must be copied and pasted again, whole"))
		}
		saves, room = append(saves, save), room-len(save)
	}
	return saves, nil
}
