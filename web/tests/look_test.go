package tests

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

var station, _ = filepath.Abs(filepath.Join(checkout, "examples", "station"))

const stationsBackground = "rgb(11, 16, 32)"

func (p *tab) background() string {
	return p.MustEval(`async () => { ` + painted + `; return getComputedStyle(document.body).backgroundColor }`).Str()
}

func TestAPublishedModHasItsOwnLook(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	dungeon(t, folder, "", "publish", "station.html", "--mod", station)
	p := openTab(t, newProfile(t), fileAddress(filepath.Join(folder, "station.html")))
	p.prefer("prefers-color-scheme", "light")
	gametest.Equal(t, "the background", p.background(), stationsBackground)
	gametest.Equal(t, "the cover is an image", p.has(`.cover image[href^="data:image/svg+xml"]`), true)
	p.says(".credit", "CC BY 3.0")
	p.inspect("station-title")
	p.push("Switch between light and dark")
	p.inspectAt("station-switched", desktop)
	p.push("Switch between light and dark")
	p.push("New game")
	p.says(".counts", "🥫")
	p.reload()
	gametest.Equal(t, "the background after a reload", p.background(), stationsBackground)
	p.inspect("station-map")
	p.clickUntil(".foe")
	p.inspect("station-fight")
	if saved := gametest.Read(t, p.download("Download")); strings.Contains(saved, "astronaut") || strings.Contains(saved, "#0b1020") {
		t.Error("the save holds the look")
	}
}

func TestALookGoesWithAnAssignmentAndOutlastsADroppedMod(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	dungeon(t, folder, "", "assign", "lab.assignment", "--mod", station)
	dungeon(t, folder, "", "publish", "lab.html", "--assignment", "lab.assignment")
	p := openTab(t, newProfile(t), fileAddress(filepath.Join(folder, "lab.html")))
	gametest.Equal(t, "the assignment's background", p.background(), stationsBackground)
	p.write("student", "41002")
	p.push("Go on")
	p.push("Play")
	gametest.Equal(t, "its game's background", p.background(), stationsBackground)

	p = openPlain(t)
	plain := p.background()
	p.drop(zipOf(t, station))
	p.push("Start")
	p.reload()
	gametest.Equal(t, "a dropped mod's background after a reload", p.background(), stationsBackground)
	p.push("Menu")
	gametest.Equal(t, "the menu's background", p.background(), plain)
	p.push("New game")
	gametest.Equal(t, "another game's background", p.background(), plain)
}

func TestAModsPictureIsOnlyAnImageAndAnyThemeCanBeRead(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	const active = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.ran = 1"><script>top.ran = 1</script>
		<image href="beside.png" width="9" height="9"/><circle r="4" cx="4" cy="4" fill="teal"/></svg>`
	p := openPlain(t)
	for i, colours := range []string{"background = '#fff0f5'\naccent = '#c2185b'", "background = '#777'", "background = '#00f'", "background = '#fff'\nsurface = '#111'"} {
		name := fmt.Sprint("look", i)
		p.drop(zipOf(t, gametest.Folder(t, map[string]string{
			"mod.toml": "name = '" + name + "'", "monsters.txt": "Newcomer,1\n", "pictures/active.svg": active,
			"look.toml": "[theme]\n" + colours + "\n[pictures]\nparty = 'active.svg'",
		})))
		p.start("tutorial", "1")
		gametest.Equal(t, "the party is an image", p.has(".token image"), true)
		for range 2 {
			p.push("Switch between light and dark")
			p.inspectAt(fmt.Sprint(name, p.background()), desktop)
		}
		p.reload()
		p.push("Menu")
	}
	gametest.Equal(t, "a script ran", p.MustEval(`() => "ran" in window`).Bool(), false)
}

func TestEachAdventureHasAThemeOfItsOwn(t *testing.T) {
	seen := map[string]string{}
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		theme := load.BuiltInLook(id).Theme
		if other := seen[theme["background"]] + seen[theme["cover"]]; other != "" {
			t.Errorf("%s looks like %s", id, other)
		}
		seen[theme["background"]], seen[theme["cover"]] = id, id
	}
}
