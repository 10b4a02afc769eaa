package tests

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/gametest"
)

func TestAnEndlessOrBrokenScriptLeavesTheEditorAndItsEdits(t *testing.T) {
	t.Parallel()
	address, profile := serveSite(t), newProfile(t)
	p := openWorkshop(t, profile, address)
	p.push("A mod with scripts")
	p.read()
	before := p.edited()
	p.typeAtTheEnd("game:ta")
	p.press(input.KeyK)
	p.until(inEditor + `.querySelector(".cm-completionInfo")?.textContent.includes("Takes n")`)
	p.read()
	p.says(".problems", "events/toll.lua:9")
	p.survey("editor")
	for p.edited() != before {
		p.push("Undo")
	}
	p.typeAtTheEnd("while true do end")
	p.read()
	p.says(".problems", "look for a loop that never ends")

	second := openTab(t, profile, p.MustInfo().URL)
	second.says(".notice", "my-mod is open in another tab")
	second.MustSetViewport(1366, 650, 1, false)
	second.survey("projects")
	p.MustActivate()
	p.reload()
	p.goTo("events/toll.lua")
	gametest.Equal(t, "after a reload", p.edited(), before+"while true do end")

	p.push("Workshop")
	p.push("Delete my-mod")
	p.push("Delete it")
	gametest.Equal(t, "it is listed", p.has(".projects"), false)
	p.push("Undo")
	p.says(".projects", "my-mod")
}

func TestAWorkshopScriptStartsWorkingAndItsCrashStaysOnItsLine(t *testing.T) {
	t.Parallel()
	p := openWorkshop(t, newProfile(t), fileAddress(site.plain))
	p.push("A monster")
	for _, kind := range []string{"Relic", "Misfortune"} {
		p.goTo(kind)
		p.MustInsertText("Odd " + kind)
		p.press(input.Enter)
		p.read()
		p.says(".problems", "No problems")
		p.says(".triable.own", "Odd "+kind)
		gametest.Equal(t, p.edited(), strings.Contains(p.edited(), "odd_"+strings.ToLower(kind)+`", function`), true)
	}
	p.typeAtTheEnd(`on("fight_end", "slip", function(game) game.take("gold", 5) end)`)
	p.drop(gametest.File(t, "look.toml", "[pictures]\nmonsters.hag = 'crab'"), gametest.File(t, "monsters.txt", "Fée,1"))
	p.read()
	p.survey("mending")
	p.push("Give its picture to Fée")
	p.read()
	p.says(".problems", "No problems")

	p.push("Try Fée")
	for !p.has(".bench") {
		p.click(p.firstOf(".go-on", "[data-answer=attack]", ".choices button"))
	}
	p.says(".problems", "events/odd_misfortune.lua:11 game:take is called with a colon")
	p.click(".problems button")
	p.until(inEditor + `.querySelector(".cm-lintRange-error")`)
	p.typeAtTheEnd(" ")
	p.read()
	p.says(".problems", "No problems")
	gametest.Equal(t, "the notice after an edit", p.text(".notice"), "")

	p.goTo("Share")
	p.push("Download the zip")
	p.read()
	p.says(".problems", "events/odd_misfortune.lua:11 game:take")
	gametest.Equal(t, "the download", filepath.Base(p.download("Download it as it is")), "my-mod.zip")
}

func TestDroppedFilesGetTheCommandLinesReadingAndMessages(t *testing.T) {
	t.Parallel()
	p := openPlain(t)
	p.MustSetViewport(1366, 650, 1, false)
	p.drop(gametest.File(t, "monsters.txt", "\xff\xfeI\x00m\x00p\x00,\x001\x00"))
	p.read()
	gametest.Equal(t, "a list in UTF-16", p.edited(), "Imp,1")
	p.drop(gametest.File(t, "riddles.txt", "F\xe9e?,oui"), gametest.File(t, "big.lua", strings.Repeat("--\n", 400_000)))
	p.read()
	p.says(".problems", "riddles.txt:1 this line is not in UTF-8")
	p.says(".problems", "events/big.lua the file is larger than the limit of 1 MiB")
	p.drop(gametest.File(t, "swamp.html", "<!doctype html>"))
	p.says(".notice", "See how this was made")
	gametest.Equal(t, "the page is taken", strings.Contains(p.text(".file-list"), "swamp"), false)
	p.goTo("events/big.lua")
	p.push("Delete")
	p.survey("deleting")
	p.press(input.Enter)
	p.says(".file-list", "big.lua")
	p.push("Delete")
	p.push("Delete it")
	gametest.Equal(t, "it is kept", strings.Contains(p.text(".file-list"), "big.lua"), false)
	p.push("New")
	p.MustInsertText("../up.lua")
	p.press(input.Enter)
	p.says(".naming", "start with a dot")
	p.survey("naming")
	p.press(input.Escape)

	example := must(filepath.Abs(filepath.Join(checkout, "examples", "bribe")))
	for _, path := range []string{example, zipOf(t, example)} {
		p.drop(path)
		p.read()
		p.says(".bench h1", "bribe")
		p.says(".problems", "No problems")
	}
	p.goTo("Is it fair?")
	p.push("Play the games")
	p.until(`document.querySelector(".rates")`)
	p.push("Stop")
	p.read()
	p.says(".fairness", "Stopped.")
	p.says(".rates", "The usual game")
}

func TestAProjectThatCannotBeStoredSaysSoAndCanBeDownloaded(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	address := serveSite(t)
	p := blankTab(t, newProfile(t))
	setQuota := func(bytes *float64) {
		if err := (proto.StorageOverrideQuotaForOrigin{Origin: address, QuotaSize: bytes}).Call(p); err != nil {
			t.Fatal(err)
		}
	}
	setQuota(new(1.0))
	p.MustNavigate(address)
	p.settled().push("Workshop")
	p.push("A mod with scripts")
	p.typeAtTheEnd("oops")
	p.read()
	p.says(".notice", "This browser is not storing my-mod")
	kept := gametest.Read(t, filepath.Join(unzipped(t, p.download("Download it")), "events", "toll.lua"))
	gametest.Equal(t, "the edit is in the download", strings.HasSuffix(kept, "oops"), true)

	setQuota(nil)
	p.typeAtTheEnd("!")
	p.until(`!document.querySelector(".notice")`)
	gametest.Equal(t, "it is stored once there is room", strings.Contains(p.stored(), "oops!"), true)
}

func TestTheFirstProjectRaisesTheFormatAndKeepsWhatRelease12Stored(t *testing.T) {
	t.Parallel()
	address, profile := serveSite(t), newProfile(t)
	player := blankTab(t, profile)
	player.storeAsRelease("1.2", address)
	player.MustNavigate(address)
	before := player.settled().stored()
	gametest.Equal(t, "a player's format", strings.HasPrefix(before, `{"version":1,`), true)

	maker := openWorkshop(t, profile, address)
	maker.push("A riddle")
	maker.read()
	var was, is map[string]any
	if err := errors.Join(json.Unmarshal([]byte(before), &was), json.Unmarshal([]byte(maker.stored()), &is)); err != nil {
		t.Fatal(err)
	}
	was["version"], was["projects"] = 2.0, is["projects"]
	gametest.Equal(t, "all is kept", reflect.DeepEqual(was, is) && len(is["projects"].([]any)) == 1, true)

	// The tab that was already open goes on storing its game.
	player.MustActivate()
	player.push("Flo · Dungeon Escape · turn 0")
	player.enter("buy club 1")
	gametest.Equal(t, "notices", player.text(".notice"), "")
	gametest.Equal(t, "purchases", strings.Count(player.stored(), "buy club 1"), strings.Count(before, "buy club 1")+1)
}
