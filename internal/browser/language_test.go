package browser

import (
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/lang"
)

func TestTheEngineSpeaksTheFirstLanguageThatItHas(t *testing.T) {
	defer lang.Use(lang.English)
	const plural = "Download your {count} unstored game{unless count=1:s} before you leave."
	e := new(Engine)
	_, _ = e.speak(Reader{Wants: []string{"de", "es-MX", "en"}, Texts: []string{"Help", plural}})
	texts := e.speaker.unsent.Texts
	gametest.List(t, "a word", texts["Help"], "Ayuda")
	gametest.List(t, "a plural", texts[plural][1:3],
		"Descarga tu partida sin guardar antes de irte.", "Descarga tus {count} partidas sin guardar antes de irte.")

	warning, isWarning := cutWarning(lang.Say("warning: {text}", "text", "ojo") + "\n")
	_, isOther := cutWarning("Escribe algo.\n")
	if warning != "ojo" || !isWarning || isOther {
		t.Errorf("the warning is %q, %v, and another aside is %v", warning, isWarning, isOther)
	}

	// A stored game's title is English, and is translated when it is listed.
	frame := must[Frame](t, e, "start", Start{Choice: Choice{Level: 2}})
	gametest.Equal(t, "the stored title", frame.Stored.About.Title, "Dungeon Escape, level 2")
	gametest.List(t, "the listed title", must[[]string](t, e, "titles", []string{frame.Stored.About.Title}), frame.Title)
	gametest.Equal(t, "the riddles' language", e.ready.request.Language, "es")
}
