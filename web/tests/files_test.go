package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

func TestABadFileGetsTheTerminalsMessage(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	good := gametest.Read(t, nativeSave(t, nil, "--seed", "1"))
	for _, bad := range []struct{ name, text, command string }{
		{"cut.zip", "PK\x03\x04 and no more", "--mod"},
		{"edited.save", strings.Replace(good, `"seed":1,`, `"seed":2,`, 1), "resume"},
		{"lab.assignment", "[game]\nformat = 1\n", "--student 7 --assignment"},
		{"typo.toml", "[party]\ngoldd = 5\n", "--rules"},
		{"syntax.zip", gametest.Zip(map[string]string{"events/a.lua": "if then"}), "--mod"},
	} {
		path := gametest.File(t, bad.name, bad.text)
		message, err := terminal(t, filepath.Dir(path), "", append(strings.Fields(bad.command), bad.name)...)
		if err == nil || !strings.Contains(message, bad.name) {
			t.Fatalf("the terminal takes %s: %s", bad.name, message)
		}
		p.drop(path)
		p.says(".notice, .report", strings.TrimSpace(strings.ReplaceAll(message, filepath.Dir(path)+string(filepath.Separator), "")))
		if p.has(".files") {
			p.inspect("bad-" + strings.ReplaceAll(bad.name, ".", "-"))
			p.push("Remove " + bad.name)
		}
	}
	p.drop(gametest.File(t, "photo.png", "\x89PNG"))
	p.says(".notice", "photo.png: is not a kind of file that the page opens")
	p.start("", "one")
	p.says(".notice", `the seed cannot be "one"`)
}

func TestDroppedRulesAndModsArePlayedWithALevel(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	mod := gametest.Zip(map[string]string{"hello/events/hello.lua": `on("start", "opening", function(game) game:say("Hello from the mod.") end)`})
	p.drop(gametest.File(t, "hello.zip", mod), gametest.File(t, "rich.toml", "[party]\ngold = 4321\n"))
	p.choose("level", "2")
	p.start("", "1")
	p.clickUntil(".shop")
	p.says(".counts", "4321")
	p.says(".news, .log", "Hello from the mod.")
	gametest.Equal(t, "the level", replayed(t, p.download("Download")).Request.Level, 2)
}

// The honest script uses nearly all of its instructions, and takes longer in a browser than the native clock allows.
func TestAnEndlessScriptIsStoppedAndAnHonestOneIsNot(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.startCellar(`
action("count", { label = "Count", run = function(game)
  local sum = 0
  for i = 1, 4500000 do sum = sum + i end
  game:say("The sum is " .. sum .. ".")
end })
action("spin", { label = "Spin", run = function() while true do end end })`)
	p.push("Count")
	p.says(".news", "The sum is 10125002250000.")
	p.push("Spin")
	p.says(".news", "past the limit of 10000000 instructions")
	p.push("Nap")
	p.says(".news", "You wake.")
}

func TestThePlayerCanStopTheEngineAndPlayOn(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.startCellar("")
	p.enter("south")
	// A worker that is never sent the answer looks, to the page, like one that is stuck in it.
	p.MustEval(`() => { const send = Worker.prototype.postMessage; Worker.prototype.postMessage = () => { Worker.prototype.postMessage = send } }`)
	p.clickOn(p.find("button", "Nap"))
	p.until(`document.querySelector(".notice.slow")`)
	gametest.Equal(t, "the notice can be closed", p.has(".notice.slow .tool"), false)
	p.push("Stop it")
	p.says(".notice", "Stopped.")
	p.push("Continue")
	p.enter("south")
	gametest.List(t, "the answers", replayed(t, p.download("Download")).AllAnswers(), "south", "south")
}

func TestAnEndlessModifierIsReportedByFileAndLine(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.drop(gametest.File(t, "loop.zip", gametest.Zip(map[string]string{"loop/events/loop.lua": `modify("terms", "l", function() while true do end end)`})))
	p.start("", "1")
	p.clickUntil(".shop")
	p.says(".news .bad, .log .bad", "loop.lua:1")
	p.clickUntil("[data-prompt=action]")
}

func TestTheRulesMenuListsEachPresetOnce(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.push("Rules, levels and mods")
	gametest.Equal(t, "the rules", p.text("[name=rules] option"), "Standard\nClassic\nEasy\nHard")
}
