package tests

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// madeUp is the code of the made-up language. It is one that is written in Cyrillic, so that the browser's dates are too.
const madeUp = "bg"

// anagram is the made-up language's only word for that puzzle.
const anagram = "qxzwkj"

// madeUpMod writes a mod that has the made-up language, with riddles of its own, and any more files.
func madeUpMod(t *testing.T, files map[string]string) string {
	files["locale/bg.po"] = gametest.MadeUp()
	for i := range 20 {
		files["locale/bg/riddles.txt"] += fmt.Sprintf("Колко е %d и още едно, ако броиш на тъмно, а стражът чака пред вратата?,%d\n", i+10, i+11)
	}
	return gametest.Folder(t, files)
}

// openIn opens a page in a browser that asks for some languages.
func openIn(t *testing.T, languages string, address func() string) *tab {
	p := blankTab(t, newProfile(t))
	p.MustSetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "Chrome", AcceptLanguage: languages})
	p.MustNavigate(address())
	return p.settled()
}

func plainAddress() string { return fileAddress(site.plain) }

// disguised is what the made-up language has for a word.
func disguised(word string) string {
	_, rest, _ := strings.Cut(gametest.MadeUp(), fmt.Sprintf("msgid %q\nmsgstr \"", word))
	text, _, _ := strings.Cut(rest, `"`)
	return cmp.Or(text, word)
}

// allWords is JavaScript that lists all that a player can read or hear, but for links, keys, drawings and the names of languages.
const allWords = `() => [document.title, document.body.dataset.dropping, ...[...document.querySelectorAll("body *")]
	.filter((e) => !e.closest("script, a, kbd, pre, .keypad [value], .swap, .language option, .files"))
	.flatMap((e) => [...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => e.getAttribute(name) ?? ""),
		...[...e.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data)])]`

// clipped is JavaScript that lists the controls whose words spill out of them, or that reach past the side of the window.
const clipped = `() => [...document.querySelectorAll("button, select, h1, th, td, summary")].filter((e) => {
	const box = e.getBoundingClientRect(), shortens = getComputedStyle(e).textOverflow === "ellipsis" || e.matches("select")
	let scrolls = false
	for (let outer = e.parentElement; outer !== document.body; outer = outer.parentElement) {
		scrolls ||= !outer.matches("main, dialog, .fitted") && getComputedStyle(outer).overflowX === "auto"
	}
	return e.checkVisibility() && (!shortens && e.scrollWidth > e.clientWidth + 2 || !scrolls && (box.left < -1 || box.right > innerWidth + 1))
}).map((e) => e.className + ": " + e.textContent)`

// foreigner is a player who reads no English but the names that a game gives, which are not translated.
type foreigner struct {
	*tab
	names    []string
	reported map[string]bool
}

func newForeigner(p *tab, names ...string) *foreigner { return &foreigner{p, names, map[string]bool{}} }

var latinWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// reads fails on any English or broken layout, at the size that the window has.
func (p *foreigner) reads(screen string) {
	p.t.Helper()
	var faults []string
	for _, text := range p.MustEval(allWords).Arr() {
		for _, word := range latinWord.FindAllString(text.Str(), -1) {
			if !slices.ContainsFunc(p.names, func(name string) bool { return strings.EqualFold(name, word) }) {
				faults = append(faults, "English in "+text.Str())
			}
		}
	}
	for _, control := range p.MustEval(clipped).Arr() {
		faults = append(faults, "clipped "+control.Str())
	}
	if p.MustEval(`() => document.documentElement.scrollWidth > document.documentElement.clientWidth`).Bool() {
		faults = append(faults, screen+" is wider than the window")
	}
	for _, fault := range faults {
		if !p.reported[fault] {
			p.reported[fault] = true
			p.t.Errorf("%s: %s", screen, fault)
		}
	}
}

// looksAt reads a screen on a phone and on a laptop.
func (p *foreigner) looksAt(screen string) {
	p.t.Helper()
	for _, at := range []size{phone, laptop} {
		p.resize(at)
		name := fmt.Sprint("foreign-", screen, "-", at.width)
		p.reads(name)
		if *screenshots != "" {
			p.MustScreenshot(filepath.Join(*screenshots, name+".png"))
		}
	}
}

// push clicks the button that has the translation of some text.
func (p *foreigner) push(english string) {
	p.t.Helper()
	p.tab.push(disguised(english))
}

// wait waits until a hint or a review has been worked out.
func (p *foreigner) wait() { p.until(`!document.querySelector("progress")`) }

// namesIn lists the words of a game that stay as they are: the names of the party, of mods and of files, and the anagram's answer.
func namesIn(t *testing.T, r load.Request) []string {
	game := gametest.Load(t, r)
	names := slices.Concat(game.Content.Rules().Party.Names, game.Bundle.Mods(), []string{"adventure.zip/locale/bg/riddles.txt lists.toml", anagram})
	return latinWord.FindAllString(strings.Join(names, " "), -1)
}

func TestTheLanguageFollowsTheBrowserAndChangesInMidGame(t *testing.T) {
	t.Parallel()
	p := openIn(t, "de-AT,es-MX,en", plainAddress)
	language := func() string { return p.MustEval(`() => document.documentElement.lang`).Str() }
	gametest.Equal(t, "the language", language(), "es")
	gametest.Equal(t, "the menu", p.text(".language option"), "English\nEspañol")
	p.choose("language", "en")
	p.reload()
	gametest.Equal(t, "the language after a reload", language(), "en")

	cellar := gametest.Cellar(t).Content
	gametest.Write(t, cellar+"/locale/bg.po", gametest.MadeUp()+"\nmsgid \"Take {gold} gold?\"\nmsgstr \"Вземи {gold}?\"\n")
	gametest.Write(t, cellar+"/events/more.lua", `on("start", "asking", function(game) game:confirm(sentence("Take {gold} gold?", { gold = 7 })) end)`)
	p.drop(zipOf(t, cellar))
	p.start("", "1")
	p.says("#question", "Take 7 gold?")
	p.choose("language", madeUp)
	for range 2 {
		gametest.Equal(t, "the language in the game", language(), madeUp)
		p.says("#question", "Вземи 7?")
		p.says(".hint-tool", disguised("Hint"))
		p.reload() // which forgets the dropped file
	}
	p.push(disguised("Yes"))
	p.resize(phone)
	p.push(disguised("Help"))
	p.find("dialog [name=language]", "").MustSelect("English")
	p.settled().says(".turn", "Turn ")
	gametest.List(t, "the answers", p.answers(), "y")
}

func TestEveryScreenAroundAGameIsTranslated(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	mod := madeUpMod(t, map[string]string{})
	p := newForeigner(openIn(t, madeUp, plainAddress), namesIn(t, load.Request{Mods: []string{mod}})...)
	p.drop(zipOf(t, mod))
	p.looksAt("setup")
	p.write("seed", "-1")
	p.push("Start")
	p.looksAt("error")
	p.push("Back")
	p.looksAt("title")
	p.push("Paste a save")
	p.looksAt("paste")
	p.push("Close")
	p.push("Rules, levels and mods")
	p.choose("level", "1")
	p.write("seed", "3")
	p.push("Start")
	p.clickUntil("[data-prompt=action]")
	p.click(".why")
	p.looksAt("why")
	for _, tool := range []string{"pack", "story", "help"} {
		p.push("Close")
		p.resize(phone)
		p.click("." + tool + "-tool")
		p.looksAt(tool)
	}
	for topic := range p.MustElements(".help nav button") {
		p.click(fmt.Sprintf(".help nav button:nth-child(%d)", topic+1))
		p.reads("help")
	}
	p.push("Close")
	p.enter("giveup", "yes")
	p.looksAt("ending")
	gametest.Equal(t, "the riddles' language", replayed(t, p.download(disguised("Download the save"))).Request.Language, madeUp)
	p.push("Scores")
	p.looksAt("scores")
	p.push("Back")
	p.push("Your games")
	p.looksAt("games")
	p.click(".games .tool:last-child")
	p.looksAt("deleting")

	p.push("Back")
	p.push("Workshop")
	gametest.Equal(t, "the workshop's language", p.MustEval(`() => document.querySelector("#screen > *").lang`).Str(), "en")
}

func TestAHintAndAReviewAreTranslated(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	mod := madeUpMod(t, map[string]string{})
	p := newForeigner(openIn(t, madeUp, plainAddress), namesIn(t, load.Request{Adventure: "treasure", Mods: []string{mod}})...)
	p.drop(zipOf(t, mod))
	p.choose("adventure", "treasure")
	p.write("seed", "1")
	p.push("Start")
	p.clickUntil("[data-prompt=action]")
	p.push("Hint")
	p.looksAt("hint-offer")
	p.push("Take a hint")
	p.wait()
	p.looksAt("hint")
	p.click(".advice li:last-child button")
	p.clickUntil(".ending")
	p.push("Review the game")
	p.wait()
	p.looksAt("review")

	// The review that was kept is not shown in another language.
	p.choose("language", "en")
	p.wait()
	if text := p.text(".findings"); regexp.MustCompile(`\p{Cyrillic}`).MatchString(text) || text == "" {
		t.Errorf("the English review says %q", text)
	}
}

func TestAnAssignmentIsTranslated(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder, mod := t.TempDir(), madeUpMod(t, map[string]string{})
	dungeon(t, folder, "", "assign", "1.assignment", "--mod", mod, "--dungeons", "3", "--counts", "mean", "--seed", "5")
	dungeon(t, folder, "", "publish", "1.html", "--assignment", "1.assignment")
	address := func() string { return fileAddress(filepath.Join(folder, "1.html")) }
	p := newForeigner(openIn(t, madeUp, address), namesIn(t, load.Request{Mods: []string{mod}})...)
	p.click("summary")
	p.push("Go on")
	p.looksAt("handout")
	p.write("student", "41002")
	p.push("Dismiss")
	p.push("Go on")
	p.click(".dungeons .primary")
	p.clickUntil("[data-prompt=action]")
	p.enter("giveup", "yes")
	p.until(`document.querySelector(".mark")`)
	p.looksAt("hand-in")
	path := p.download(disguised("Download the file to hand in"))
	gametest.Equal(t, "the riddles' language", replayed(t, path).Request.Language, "")
	wantGrade(t, folder, "1.assignment", path, "41002,41002,")
	p.push("Menu")
	p.looksAt("desk")
	p.choose("language", "en")
	p.says(".handout", "marked out of 100")
}

func TestAPublishedGameTakesItsLanguagesRiddles(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	mod := madeUpMod(t, map[string]string{"events/riddle.lua": `on("start", "riddle", function(game) game:solve("riddle") end)`})
	dungeon(t, folder, "", "publish", "mod.html", "--mod", mod, "--set", "party.ask_names=false")
	p := openIn(t, madeUp, func() string { return fileAddress(filepath.Join(folder, "mod.html")) })
	p.push(disguised("New game"))
	p.clickUntil("[data-prompt=ask]")
	p.says(".table", "Колко е")
	replayed(t, p.download(disguised("Download")))
}

func TestWholeGamesAreTranslatedAndFit(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	puzzles := `on("start", "puzzles", function(game)
		for _, id in ipairs(game:entries("puzzles")) do game:solve(id) end
		game:win("done", "Край.")
	end)`
	for _, game := range []struct {
		name, adventure, script string
		seed                    uint64
		at                      size
	}{{"escape", "", "", 3, phone}, {"escape", "", "", 4, laptop}, {"puzzles", "", puzzles, 1, phone}, {"expedition", "expedition", "", 2, phone}} {
		t.Run(fmt.Sprint(game.name, "-", game.at.width), func(t *testing.T) {
			t.Parallel()
			files := map[string]string{"events/more.lua": game.script + "\n"}
			if game.adventure == "" {
				files["locale/bg/lists.toml"] = `puzzles.anagram.words = ["` + anagram + `: Това не е дума"]`
			}
			mod := madeUpMod(t, files)
			request := load.Request{Adventure: game.adventure, Mods: []string{mod}, Language: madeUp}
			native := &clicker{botGame: *newBotGame(t, "careful", game.seed, 3*wholeGame)}
			native.play(t, request, game.seed, native)

			p := newForeigner(openIn(t, madeUp, plainAddress), namesIn(t, request)...)
			p.drop(zipOf(t, mod))
			p.choose("adventure", game.adventure)
			p.write("seed", fmt.Sprint(game.seed))
			p.push("Start")
			p.resize(game.at)
			for _, line := range native.typed {
				p.wasTold = p.has(".told")
				p.reads(p.prompt())
				p.wantDecisionInSight()
				p.answerByClicks(line)
			}
			p.says(".score", fmt.Sprint(native.ending.Stats.Score))
			p.reads("ending")
		})
	}
}
