package prose_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui/prose"
)

func writerFor(t *testing.T, r load.Request) prose.Writer {
	r.BuiltIn = true
	s := gametest.Typing()
	s.Play(gametest.Fresh(t, r), nil)
	return prose.For(s.View)
}

func TestText(t *testing.T) {
	words := writerFor(t, load.Request{Sets: []string{"party.gold=77", `messages.bought="{count} {item} for {total} of {party.gold} { }"`}})
	for m, want := range map[core.Message]string{
		{Key: "bought", Item: "pan", Count: 2, Total: 20}:  "2 frying pan for 20 of 77 { }",
		{Key: "ending_gave_up", Name: "{count}"}:           "{count} sits down and declines to go on.",
		{Key: "ending_gave_up", Name: "\x1b[2JAl\u202e\a"}: "Al sits down and declines to go on.",
		{Key: core.EventSay, Text: "\x1b]0;title\a{name}"}: "{name}",
	} {
		if got := words.Text(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPercentNeverRoundsToACertainty(t *testing.T) {
	for chance, want := range map[rules.Chance]string{0: "0%", 0.001: "0.1%", 33.333: "33.3%", 50: "50%", 99.99: "99.9%", 100: "100%"} {
		if got := prose.Percent(chance); got != want {
			t.Errorf("%v is shown as %s, want %s", chance, got, want)
		}
	}
}

func TestEveryPageOfHelpIsWhole(t *testing.T) {
	for _, adventure := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		words := writerFor(t, load.Request{Adventure: adventure})
		for _, topic := range append(words.Topics(), "") {
			if text, found := words.Help(topic); !found || strings.Contains(text, "{") || strings.Contains(text, "help_") {
				t.Errorf("%s: help %s: %s", adventure, topic, text)
			}
		}
	}
}

func TestHelpUsesTheRulesInForce(t *testing.T) {
	if text, _ := writerFor(t, load.Request{Sets: []string{"sorcerer.anger_limit=777"}}).Help("sorcerer"); !strings.Contains(text, "At 777") {
		t.Error(text)
	}
	if text, found := writerFor(t, load.Request{Adventure: "maze"}).Help("cook"); found {
		t.Errorf("the maze has no cooking, but explains it: %s", text)
	}
}

func TestSurroundings(t *testing.T) {
	got := strings.Join(writerFor(t, gametest.Cellar(t)).Surroundings(), " ")
	if want := "You are at row 1, column 1. Open ways: 7 east, 3 south. Around you: a lever 4 east; the way out 7 east, 3 south."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestChanges(t *testing.T) {
	before := []core.Line{{Label: "Gold", Text: "1"}, {Label: "Keys", Text: "0"}, {Label: "Carrying", Text: "net"}}
	after := []core.Line{{Label: "Gold", Text: "2"}, {Label: "Keys", Text: "0"}}
	if got := prose.Sentences(writerFor(t, gametest.Cellar(t)).Changes(before, after)); got != "Gold: 2. Carrying: none." {
		t.Error(got)
	}
}
