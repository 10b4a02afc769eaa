package core_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestBadInputIsRefusedAtEveryKindOfPrompt(t *testing.T) {
	for name, lines := range map[string][]string{
		"shop":      nil,
		"goods":     {"weapons"},
		"amount":    {"weapons", "club"},
		"confirm":   {"leave"},
		"action":    {"leave", "y"},
		"direction": {"leave", "y", "move"},
		"cookware":  {"leave", "y", "cook"},
		"meal":      {"leave", "y", "cook pan"},
		"fight":     {"leave", "y", "fight"},
	} {
		t.Run(name, func(t *testing.T) {
			g := atMerchant(t)
			g.Hold("pan", 1)
			g.Hold(rules.Ingredients, 20)
			g.Do(lines...)
			g.Refused("", "empty_line")
			g.Refused(" \t ", "empty_line")
			g.Refused(strings.Repeat("1", core.MaxLine+1), "line_too_long")
			for _, line := range []string{"xyzzy", "-1", "-5", "1.5", "1e3", "1000", "99999999999999999999", "-99999999999999999999", "goblet", "\x00", "\xff", "٥"} {
				if g.Try(line) == "" {
					t.Fatalf("%q was taken", line)
				}
			}
		})
	}
}

func TestTheLineLimitCountsCharacters(t *testing.T) {
	g := quiet(t)
	g.Visit(rules.SpaceNPC)
	g.Do("talk")
	g.Refused(strings.Repeat("é", core.MaxLine+1), "line_too_long")
	gametest.Equal(t, "refusal at the limit", g.Try(strings.Repeat("é", core.MaxLine)), "")
}

func TestAMenuTakesANumberANameOrAPrefix(t *testing.T) {
	g := atMerchant(t)
	for _, line := range []string{"buy rapier 5", "3 3 5", "weapons rapier 5", "WEAP Rap 5", "  buy  mythril rapier\t5 "} {
		g.Do(line)
		gametest.Equal(t, line, g.Prompt.Text, core.Message{Key: "ask_buy", Item: "rapier", Count: 5, Total: 25})
		g.Do("no")
	}
	g.Refused("buy s 1", "ambiguous")
	g.Refused("buy rapier 5 y", "extra_words")
	g.Refused("leave y", "extra_words")
}
