package tests

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/gametest"
)

func (p *tab) answers() []string { return replayed(p.t, p.download("Download")).AllAnswers() }

// withScript starts the cellar with one more script.
func withScript(t *testing.T, lua string) *tab {
	p, cellar := openPlain(t), gametest.Cellar(t).Content
	gametest.Write(t, cellar+"/events/more.lua", lua)
	p.drop(zipOf(t, cellar))
	p.start("", "1")
	return p
}

func TestTheTutorialIsWonByClicksOnAPhone(t *testing.T) {
	t.Parallel()
	p := openPlain(t)
	p.resize(phone)
	p.push("Learn to play")
	click := func(selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			p.wasTold = p.has(".told")
			p.wantDecisionInSight()
			p.turnShopTo(selector)
			p.click(selector)
		}
	}
	clear := func(monster string) {
		t.Helper()
		// A fight that is lost costs nothing here, and the door can be opened again.
		for rooms := p.text(`.counts [title=Rooms] dd`); p.text(`.counts [title=Rooms] dd`) == rooms; {
			p.readCard()
			click(p.firstOf("[data-answer=attack]", "[data-answer=open]", `button.door[title^=`+monster+`]`))
		}
	}
	p.inspectAt("tutorial-map", phone)
	clear("Rat")
	click("[data-answer=cook]", ".amount .primary", "[data-answer=trade]")
	p.inspectAt("tutorial-shop", phone)
	for range 3 {
		click(`[data-answer="buy mace 1"]`)
		for p.prompt() != "shop" {
			click(".option:not(.retreat)")
		}
	}
	click("[data-answer=leave]")
	gametest.Equal(t, "the prompt after leaving a merchant who can be called back", p.prompt(), "action")
	clear("Skeleton")
	clear("Apprentice")
	click("[data-answer=x]")
	p.says("h1", "Victory")
}

func TestADoubleClickAnswersOnce(t *testing.T) {
	t.Parallel()
	p := withScript(t, `on("start", "asking", function(game) for i = 1, 9 do game:choose("Question " .. i, { "one", "two" }) end end)`)
	for _, count := range []int{2, 1} { // some browsers do not count a finger's taps
		p.clickOn(p.find("[data-answer=one]", ""))
		p.settled()
		if err := p.Mouse.Click(proto.InputMouseButtonLeft, count); err != nil {
			t.Fatal(err)
		}
		p.settled()
		if count == 2 {
			p.says("#question", "Question 2")
		}
	}
	// A second click that the browser has not counted is told by its time, which only an event made here can set for certain.
	before := len(p.answers())
	p.MustEval(`async () => {
		const tap = () => new MouseEvent("click", { bubbles: true, detail: 1, clientX: 5, clientY: 5 }), taps = [tap(), tap()]
		for (const one of taps) {
			document.querySelector("[data-answer=two]").dispatchEvent(one)
			while (document.querySelector("[aria-busy=true]")) await new Promise((done) => setTimeout(done, 5))
		}
	}`)
	gametest.Equal(t, "answers after two taps", len(p.answers()), before+1)
}

func TestKeysSpellAnAnswerBesideItsTable(t *testing.T) {
	t.Parallel()
	p := withScript(t, `on("start", "asking", function(game)
		local rows, typed = { { "Guess" } }, nil
		while typed ~= "away" do
			typed = game:ask("Code?", { keys = { "a", "bb", "c" }, length = 2, once = true, rows = rows, drawing = "o--o",
				way_out = { answer = "away", label = "Back away" } })
			rows[#rows + 1] = { typed }
		end
	end)`)
	p.resize(phone)
	for _, key := range []string{"[value=bb]", "[value=bb]", "[value=a]", "[value=c]", ".erase", "[value=c]"} {
		p.click(".keypad " + key)
	}
	p.push("Answer")
	p.answerByClicks("ca")
	gametest.Equal(t, "the table", p.text(".chalk td"), "bbc\nca")
	p.says(".room pre", "o--o")
	p.wantDecisionInSight()
	p.push("Back away")
	gametest.List(t, "the answers", p.answers(), "bbc", "ca", "away")
}

func TestLettersStepAndASlashTypes(t *testing.T) {
	t.Parallel()
	p := withScript(t, "")
	p.press(input.KeyD, input.KeyA, input.KeyS, input.KeyW, input.Slash, input.KeyS, input.KeyA)
	gametest.Equal(t, "the line", p.line(), "sa")
	gametest.Equal(t, "the answers", strings.Join(p.answers(), ","), "move east,move west,move south,move north")
}

func (p *tab) goBack(wanted string) {
	p.t.Helper()
	p.MustEval(`() => history.back()`)
	p.until(`document.querySelector("#screen[aria-busy=false] ` + wanted + `")`)
}

func TestBackAndReloadStayWithinTheGame(t *testing.T) {
	t.Parallel()
	p := withScript(t, "")
	p.enter("nap", "south")
	story := p.text(".log, .news")
	p.reload()
	gametest.Equal(t, "the story after a reload", p.text(".log, .news"), story)
	p.says(".log", "You wake.")
	p.push("Menu")
	p.push("Your games")
	p.reload()
	p.says("h1", "Your games")
	p.goBack(".title")
	p.goBack(".table")
	p.says(".turn", "Turn 2")

	p.enter("south", "go exit")
	ending := p.text(".ending")
	p.says(".ending", "You take place 1")
	p.reload()
	gametest.Equal(t, "the ending after a reload", p.text(".ending"), ending)
	p.push("The same seed again")
	p.enter("east")
	gametest.List(t, "the next game's answers", p.answers(), "east")
	p.goBack(".ending")
}

func TestNothingMovesForSomeoneWhoAsksForLessMotion(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := withScript(t, "")
	p.MustEval(`() => { const animate = Element.prototype.animate; window.moved = []
		Element.prototype.animate = function (...args) { moved.push(this.className); return animate.apply(this, args) } }`)
	p.enter("east 2")
	gametest.Equal(t, "animations", p.MustEval(`() => moved.length + document.getAnimations().length`).Int(), 0)
	p.prefer("prefers-reduced-motion", "no-preference")
	p.enter("west 2")
	gametest.Equal(t, "what walks", p.MustEval(`() => moved.join()`).Str(), "party-light,token")
}
