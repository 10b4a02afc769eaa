package tests

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/review"
)

// atTheBridges opens an adventure with one choice that matters, which is quick to play out.
func atTheBridges(t *testing.T) *tab {
	p := openPlain(t)
	p.drop(zipOf(t, gametest.Bridges(t).Content))
	p.start("", "1")
	p.push("Cross a bridge")
	return p
}

func (p *tab) crossByRope() {
	p.t.Helper()
	for p.push("rope"); !p.has(".ending"); p.push("rope") {
		p.push("Cross a bridge")
	}
}

func TestAHintIsGivenRefinedAndUnranksTheGame(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := atTheBridges(t)
	p.push("Hint")
	p.push("Take a hint")
	p.says(".advice", "stone")
	p.until(`!document.querySelector("dialog progress")`)
	p.says(".advice li:last-child", "<b>rope</b>")
	p.inspect("hint")
	p.click(".advice li:last-child button")
	for !p.has(".ending") {
		p.push("Cross a bridge")
		p.push("rope")
	}
	p.says(".ending", "not ranked")
	gametest.Equal(t, "hints in the save", replayed(t, p.download("Download the save")).Hints, 1)
}

func TestTheReviewIsTheTerminalsAndOffersARetry(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := atTheBridges(t)
	p.crossByRope()
	path := p.download("Download the save")
	var native review.Review
	if err := json.Unmarshal([]byte(dungeon(t, filepath.Dir(path), "", "review", path, "--json")), &native); err != nil || len(native.Moments) == 0 {
		t.Fatalf("%v in %+v", err, native)
	}
	p.push("Review the game")
	p.until(`!document.querySelector(".review progress")`)
	p.says(".findings .summary", native.Verdict)
	p.says(".findings", native.Summary)
	p.says(".moment details:not([open])", native.Moments[0].BetterText)
	p.says("button", "Retry from the start")
	p.inspect("review")
	p.reload()
	p.until(`document.querySelector(".findings .summary")`)
	gametest.Equal(t, "the review is still being worked out after a reload", p.has(".review progress"), false)
	p.says(".findings .summary", native.Verdict)

	p.push("Retry from here")
	p.says("#question", "Which bridge?")
	p.says(".turn", "a retry, not ranked")
	p.reload()
	p.push("stone")
	if retry := replayed(t, p.download("Download")).Retry; retry == nil || retry.Of != replayed(t, path).ID {
		t.Errorf("the new game is a retry of %+v", retry)
	}
}

func TestAHintCanBeClosedEarlyAndThenFollowedInAShop(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.start("", "3")
	p.clickUntil(".shop")
	p.push("Hint")
	p.clickOn(p.find("button", "Take a hint"))
	p.until(`document.querySelector("dialog progress")`)
	p.push("Close")
	gametest.Equal(t, "what closing a hint leaves", p.text("dialog, .notice, .pinned, .news .bad"), "")
	gametest.Equal(t, "hints in the save", replayed(t, p.download("Download")).Hints, 0)

	p.push("Hint")
	p.push("Take a hint")
	p.click(".advice button")
	p.readCard()
	gametest.Equal(t, "the prompt", p.prompt(), "shop")
	p.says(".news", "You buy")
	p.says(".pinned", "Buy ")
	p.inspect("pinned")
	p.clickUntil("[data-prompt=action]")
	gametest.Equal(t, "the advice after leaving", p.text(".pinned"), "")
}
