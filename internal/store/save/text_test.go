package save

import (
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

func TestASaveSurvivesBeingPasted(t *testing.T) {
	w, _ := started(t)
	save := gametest.Read(t, w.Name())
	text := AsText([]byte(save))
	for name, pasted := range map[string]string{
		"as it is":      text,
		"with a note":   "Here is my game <3\n\n" + text + "Thanks",
		"on one line":   strings.ReplaceAll(text, "\n", " "),
		"in paragraphs": "<html><p>" + strings.NewReplacer("\n", "</p>\r\n<p dir=\"ltr\">", " ", "&nbsp;", "+", "&#43;").Replace(text) + "</p></html>",
	} {
		if saves, err := InText(pasted + pasted); err != nil || len(saves) != 2 || string(saves[1]) != save {
			t.Errorf("%s: %d saves, %v", name, len(saves), err)
		}
	}
	for _, harmed := range []string{text[:len(text)/2], text[:200] + text[277:], textStart} {
		if saves, err := InText(harmed); err == nil {
			t.Errorf("part of a text gave %d saves", len(saves))
		}
	}
}
