package tests

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
)

// clicker is a bot's game in which each line is one that a single button sends, so that the page can be played the same way by clicks.
type clicker struct {
	botGame
	// command is the words of the bot's latest decision, and pieces is how many more times a deal of one lot must be made for it.
	command []string
	deal    string
	pieces  int
	// route is followed in place of the bot, in an adventure that it does not understand.
	route []string
}

func (c *clicker) Read(p *core.Prompt, _ bool) (line string, err error) {
	switch chosen := len(p.Chosen()); {
	case len(c.typed) == c.mostLines:
		return "", io.EOF
	case len(c.typed) < len(c.route):
		line = c.route[len(c.typed)]
	case p.Text.Key == "ask_trade_in":
		line = p.Options[0].ID
	case p.ID == core.PromptConfirm && c.deal != "":
		line = core.Yes
	case p.ID == core.PromptShop && c.pieces > 0:
		line, c.pieces = c.deal, c.pieces-1
	case chosen > 0 && chosen < len(c.command):
		line = c.command[chosen]
	case p.ID != core.PromptName:
		line, err = c.decide(p)
	}
	c.typed = append(c.typed, line)
	return line, err
}

// decide asks the bot, and returns the first click of its answer.
func (c *clicker) decide(p *core.Prompt) (string, error) {
	line, err := c.seat.Ask(p)
	// A bot's wrong answer may be one that the keys cannot spell.
	if aids := p.Aids(); aids.Keys != nil && line != p.Solution && strings.Trim(line, strings.ToLower(strings.Join(aids.Keys, ""))) != "" {
		line = cmp.Or(aids.WayOut, &core.WayOut{Answer: aids.Keys[0]}).Answer
	}
	words, _, refused := p.Parse(line)
	if err != nil || refused != nil {
		return line, cmp.Or(err, refused)
	}
	c.command, c.deal = words, ""
	if _, isStep := rules.ParseDirection(words[len(words)-1]); isStep && scene.CanMove(p) {
		return rules.ActionMove + " " + words[len(words)-1], nil
	}
	if p.ID != core.PromptShop || len(words) < 3 {
		return words[len(p.Chosen())], nil
	}
	count, _ := strconv.Atoi(words[2])
	step := p.After(words[0] + " " + words[1]).Amount.Step
	c.deal, c.pieces = fmt.Sprint(words[0], " ", words[1], " ", step), count/step-1
	return c.deal, nil
}

// answerByClicks gives one of a clicker's lines with the mouse. It types only an amount that has no button, and a riddle's answer.
func (p *tab) answerByClicks(line string) {
	p.t.Helper()
	wanted := fmt.Sprintf(`:is(.choices, .shop) [data-answer=%q]`, line)
	switch p.firstOf(wanted, ".keypad", ".amount", ".answering") {
	case wanted:
		p.turnShopTo(wanted)
		p.click(wanted)
		if p.has(".option .name.bad") { // a grave choice takes a second press
			p.click(wanted)
		}
	case ".keypad":
		for rest := line; rest != ""; {
			key := p.MustEval(`(rest) => [...document.querySelectorAll(".keypad [value]:enabled")].map((key) => key.value)
				.filter((key) => rest.toLowerCase().startsWith(key.toLowerCase())).sort().at(-1) ?? ""`, rest).Str()
			if key == "" {
				p.click(".keypad .swap")
			} else {
				p.click(fmt.Sprintf(`.keypad [value=%q]:enabled`, key))
			}
			rest = rest[len(key):]
		}
		p.click(".command button")
	case ".amount":
		p.find(".amount input", "").MustEval(`(text) => { this.value = text }`, line)
		p.click(".amount .primary")
	case ".answering":
		p.find(".way-out", "")
		if p.has("html[lang=en]") {
			p.says(".way-out", "I don't know")
		}
		p.write("line", line)
		p.click(".command button")
	default:
		p.t.Fatalf("no button sends %q at %s. The page says:\n%s", line, p.text(".turn"), p.text("#notices, .news, #question, .choices"))
	}
}

// turnShopTo opens the page of a merchant's stock that has some goods, if they are out of sight.
func (p *tab) turnShopTo(goods string) {
	p.t.Helper()
	for page := 1; !p.MustEval(`(s) => document.querySelector(s).checkVisibility()`, goods).Bool(); page++ {
		p.click(fmt.Sprintf(".shop nav button:nth-child(%d)", page))
		p.wasTold = true // the news was in view before the page was turned
		p.wantDecisionInSight()
	}
}

// outOfSight is JavaScript that lists whatever a decision needs and the player would have to scroll to, and any words that are meant for a terminal.
const outOfSight = `(wasTold) => {
	const isWhole = (e) => {
		const box = e.getBoundingClientRect()
		for (let outer = e.parentElement; outer; outer = outer.parentElement) {
			const limit = outer === document.documentElement ? new DOMRect(0, 0, innerWidth, innerHeight) : outer.getBoundingClientRect()
			const clips = outer === document.documentElement || getComputedStyle(outer).overflow !== "visible"
			if (clips && (box.top < limit.top - 1 || box.bottom > limit.bottom + 1 || box.left < limit.left - 1 || box.right > limit.right + 1)) return false
		}
		return e.checkVisibility()
	}
	const needed = [".choices button", ".answering", ".threat", ".standing", ".traits", ".portrait:not(.finale *)", ".chalk", ".description",
		".party li", ".counts", ".token", ".pinned:not(:empty)", ".snug .shop nav button", ".shelf.open button", ".table:not(.snug) .shelf button",
		":is([data-stage=map], [data-stage=shop]) .doors li", !wasTold && ".news p", innerWidth > 1000 && "#question",
		innerWidth > 1000 && document.querySelector(".frame")?.style.getPropertyValue("--rows") <= 12 && ".board"]
	const faults = needed.filter(Boolean).flatMap((s) => [...document.querySelectorAll(s)].filter((e) => !isWhole(e)).map((e) => s + ": " + e.textContent))
	const typing = [...document.querySelectorAll(".news, #question, .side, .stage")].map((e) => e.textContent).join(" ").match(/.{0,30}(\bType [a-z0-9'"]|\(type |[Pp]ress Enter|Enter for|Ctrl-|0 cancels).{0,30}/)
	return typing ? [...faults, typing[0]] : faults
}`

// wantDecisionInSight reads any card that tells the news, and then checks that nothing has to be scrolled to.
func (p *tab) wantDecisionInSight() {
	p.t.Helper()
	p.readCard()
	if faults := p.MustEval(outOfSight, p.wasTold).Arr(); len(faults) > 0 {
		p.t.Errorf("at %s, a %s prompt: %v", p.text(".turn"), p.prompt(), faults)
		if *screenshots != "" {
			p.MustScreenshot(filepath.Join(*screenshots, "FAULT "+strings.ReplaceAll(p.t.Name(), "/", " ")+p.text(".turn")+p.prompt()+".png"))
		}
	}
}

// wholeGameByClicks has a bot play a game natively, and then plays the same one in the page.
// It checks the screen at every prompt, and with axe-core at the first of each kind.
func (p *tab) wholeGameByClicks(name string, r load.Request, seed uint64, at size, route []string) {
	p.t.Helper()
	native := &clicker{botGame: *newBotGame(p.t, "careful", seed, 3*wholeGame), route: route}
	native.play(p.t, r, seed, native)
	if native.ending == nil {
		p.t.Fatalf("the bot does not finish seed %d", seed)
	}
	p.resize(at)
	seen := map[string]bool{}
	for _, line := range native.typed {
		kind := p.MustEval(`() => { const { prompt, stage } = document.querySelector(".table").dataset
			return [stage, prompt, ...["told", "chalk", "keypad", "deadly"].filter((s) => document.querySelector("." + s)),
				document.querySelector(".exhibits [data-kind=puzzles] path")?.getAttribute("d").length ?? ""].join("-") }`).Str() // which tells puzzles apart
		p.wasTold = p.has(".told")
		if !seen[kind] {
			seen[kind] = true
			p.inspectAt(name+"-"+kind, at)
		}
		p.wantDecisionInSight()
		p.answerByClicks(line)
	}
	p.says(".score", fmt.Sprint("Score ", native.ending.Stats.Score))
	p.inspectAt(name+"-ending", at)
	p.t.Logf("%d answers, %s", len(native.typed), native.ending.Outcome)
}

// The tutorial has a test of its own, which follows its lessons.
func TestWholeGamesOfEveryAdventureByClicks(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	routes := map[string][]string{"jailbreak": {"move south", "move east", "move north", "move east"}}
	for _, game := range []struct {
		adventure, preset string
		seed              uint64
		at                size
	}{
		{"", "", 3, phone}, {"", "", 4, laptop}, {"", "", 5, desktop}, {"", "classic", 2, phone},
		{"jailbreak", "", 1, phone}, {"jailbreak", "", 1, desktop}, {"treasure", "", 1, phone}, {"treasure", "", 2, laptop},
		{"expedition", "", 2, phone}, {"expedition", "", 3, laptop}, {"maze", "", 1, phone},
	} {
		name := cmp.Or(game.adventure, game.preset, load.DefaultAdventure)
		t.Run(fmt.Sprint(name, "-", game.at.width), func(t *testing.T) {
			t.Parallel()
			p := openPlain(t)
			p.push("Rules, levels and mods")
			if game.preset != "" {
				p.choose("rules", game.preset)
			}
			p.start(game.adventure, fmt.Sprint(game.seed))
			p.wholeGameByClicks(name, load.Request{Adventure: game.adventure, Rules: strings.Fields(game.preset)}, game.seed, game.at, routes[name])
		})
	}
}

func TestEveryPuzzleIsPlayedByClicks(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	mod := gametest.Folder(t, map[string]string{"events/all.lua": `on("start", "puzzles", function(game)
		for _, id in ipairs(game:entries("puzzles")) do game:solve(id) end
		game:win("done", "That was all of them.")
	end)`})
	for _, game := range []struct {
		preset string
		at     size
	}{{"", phone}, {"", laptop}, {"classic", phone}} {
		p := openPlain(t)
		p.drop(zipOf(t, mod))
		p.choose("rules", game.preset)
		p.start("", "1")
		p.wholeGameByClicks("puzzles"+game.preset, load.Request{Mods: []string{mod}, Rules: strings.Fields(game.preset)}, 1, game.at, nil)
	}
}
