package ui

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/prose"
)

// complete is Complete in English. Free-text answers are never completed, so that no puzzle's answer is given away.
func complete(p *core.Prompt, line string) (head string, words []string) {
	cut := strings.LastIndex(line, " ") + 1
	head, partial := line[:cut], strings.ToLower(line[cut:])
	typed := strings.ToLower(strings.TrimSpace(head))
	switch {
	case (typed == "help" || typed == look) && !p.FreeText() || typed == "/help":
		words = prose.For(p.View()).Topics()
		if withPrefix(words, partial) == nil {
			words = prose.For(p.View()).Subjects()
		}
	case typed == why && !p.FreeText():
		words = prose.ShortNames(p.View().FightsAhead())
	case typed != "":
		words = arguments(p, typed)
	case strings.HasPrefix(partial, "/"):
		for _, name := range commandsAt(p) {
			words = append(words, "/"+name)
		}
	case !p.FreeText():
		words = answers(p)
		if scene.CanMove(p) {
			words = append(words, "go", "run")
		}
		if p.Text.Key == scene.AskShopOrKit {
			words = append(words, scene.Kit)
		}
		// Offer commands only if no menu word matches, just as when a prefix is entered.
		if partial == "" || withPrefix(words, partial) == nil {
			words = append(words, commandsAt(p)...)
		}
		if withPrefix(words, partial) == nil {
			for _, o := range p.Options {
				words = append(words, o.Aliases...)
			}
		}
	}
	return head, withPrefix(words, partial)
}

func commandsAt(p *core.Prompt) []string {
	return slices.DeleteFunc(commands(), func(name string) bool { return name == "reload" && p.ID != core.PromptAction })
}

func arguments(p *core.Prompt, typed string) []string {
	if p.FreeText() {
		return nil
	}
	var words []string
	if scene.CanMove(p) && (typed == "go" || typed == "run") {
		if typed == "go" && p.View().Content().Rules().Map.Shown {
			words = append(slices.Sorted(maps.Keys(destinations(p.View()))), prose.ShortNames(p.View().DoorForecasts())...)
		}
		typed = rules.ActionMove
	}
	if next := p.After(typed); next != nil {
		words = append(words, answers(next)...)
	}
	return words
}

// answers lists the completions for a prompt. It includes every option on the menu, even one that would be refused, so
// that the player can type it and learn why.
func answers(p *core.Prompt) []string {
	var words []string
	if p.Amount != nil && p.Amount.Suggested > 0 {
		words = append(words, strconv.Itoa(p.Amount.Suggested))
	}
	for _, o := range p.Options {
		if _, err := strconv.Atoi(o.ID); err == nil || o.ID == rules.Cancel {
			continue
		}
		if o.Unlisted || p.ID == core.PromptDirection {
			if _, _, err := p.Parse(o.ID); err != nil {
				continue
			}
		}
		words = append(words, o.ID)
	}
	return words
}
