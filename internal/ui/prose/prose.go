// Package prose turns the game's events and messages into words. All of them
// come from the [messages] of the rules in force.
package prose

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Writer words the messages of one game.
type Writer struct {
	view core.View
	// inHandout and onPage are set by the methods ForHandout and OnPage.
	inHandout, onPage bool
	// quotesPlayer is true while a message's text is what the player typed.
	quotesPlayer bool
	// rating is that of the monster whose traits are being described, or 0.
	rating int
}

// For returns the writer for a game.
func For(view core.View) Writer { return Writer{view: view} }

// ForHandout returns a writer whose help is for a class's handout. It leaves out entries whose feature is switched off.
// A message can test for it with {if in_handout:...}.
func (w Writer) ForHandout() Writer {
	w.inHandout = true
	return w
}

// OnPage returns a writer for someone who plays by clicks, or for one who types. A message can test for it with {if on_page:...}.
func (w Writer) OnPage(onPage bool) Writer {
	w.onPage = onPage
	return w
}

func (w Writer) rules() *rules.Rules { return w.view.Content().Rules() }

// Word is a message that needs no details.
func (w Writer) Word(key string) string { return w.Text(core.Message{Key: key}) }

// Text words a message. The result is safe to print.
func (w Writer) Text(m core.Message) string {
	wordings := w.rules().Messages[m.Key]
	switch m.Key {
	case core.EventSay:
		return textfile.Clean(lang.Shown(m.Text))
	case "intro":
		wordings = rules.Wordings{w.rules().Adventure.Intro}
	case "effect":
		m.Name, m.Text = w.NameOf("effects", m.Item), w.doesNow("effects", m.Item)
		if m.Count > 0 {
			wordings = w.rules().Messages["effect_timed"]
		}
	case "hardship":
		m.Name, m.Text = w.NameOf("hardships", m.Item), w.doesNow("hardships", m.Item)
	case "move_takes", "found_thing":
		m.Text = w.amountOf(m.Item, m.Count)
	case "arrived":
		wordings = w.rules().Spaces[m.Name].Text
	}
	if len(wordings) == 0 {
		return m.Key
	}
	return w.fill(wordings[w.view.Vary(m.Key+m.Name, len(wordings))], m)
}

func (w Writer) fill(template string, m core.Message) string {
	template = textfile.Choose(lang.Template(template, m.Count), func(key string) (string, bool) {
		switch key {
		case "count", "total", "name", "text":
			value := w.placeholder(key, m)
			return value, value != "" && value != "0"
		case "item":
			return m.Item, m.Item != ""
		}
		return w.condition(key, nil)
	})
	return strings.TrimSpace(textfile.Clean(lang.Expand(template, func(name string) string { return w.placeholder(name, m) })))
}

// condition gives the value for an {if ...} or {unless ...}. It looks the key up in the entry, if there is one, and then in the rules.
func (w Writer) condition(key string, entry *rules.Value) (text string, holds bool) {
	switch {
	case key == "in_handout":
		return "", w.inHandout
	case key == "on_page":
		return "", w.onPage
	case key == "rating" && w.rating > 0:
		return strconv.Itoa(w.rating), true
	}
	rule := cmp.Or(entry.Find(key), w.rule(key))
	return rule.String(), rule.Holds()
}

func (w Writer) rule(key string) *rules.Value {
	return w.rules().Find(key)
}

func (w Writer) placeholder(name string, m core.Message) string {
	switch name {
	case "name":
		return w.shown(m.Name)
	case "text":
		if w.quotesPlayer {
			return m.Text
		}
		return w.shown(m.Text)
	case "count":
		return strconv.Itoa(m.Count)
	case "total":
		return strconv.Itoa(m.Total)
	case "item":
		if kind := w.view.Content().Kind(m.Item); kind != nil {
			return lang.Shown(kind.Name)
		}
	case "party":
		return strings.Join(problem.Names(w.view.Party(), func(m core.Member) string { return m.Name + " " + strconv.Itoa(m.Fullness) }), ", ")
	}
	return ruleText(w.rules(), name)
}

// ruleText is the value of a rule, for a {section.key} placeholder.
func ruleText(inForce *rules.Rules, key string) string {
	if v := inForce.Find(key); v != nil {
		return valueText(v)
	}
	return "{" + key + "}"
}

func valueText(v *rules.Value) string {
	if v == nil || v.List == nil {
		return lang.Shown(v.String())
	}
	return strings.Join(problem.Names(v.List, func(item rules.Value) string { return lang.Shown(item.String()) }), ", ")
}

// Percent shows a chance to one decimal, and never rounds it to a certainty.
func Percent(chance rules.Chance) string {
	rounded := math.Round(float64(chance)*10) / 10
	if chance > 0 && chance < 100 {
		rounded = max(0.1, min(rounded, 99.9))
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64) + "%"
}

// shown translates a text that the game has put in a message, unless it is a member's name.
func (w Writer) shown(text string) string {
	if lang.Code() == lang.English || slices.Contains(w.view.Fallen(), text) || slices.ContainsFunc(w.view.Party(), func(m core.Member) bool { return m.Name == text }) {
		return text
	}
	return lang.Shown(text)
}

// inWords shows some ids or keys as words.
func inWords(ids ...string) string {
	return strings.Join(problem.Names(ids, func(id string) string { return lang.Text(strings.ReplaceAll(id, "_", " ")) }), ", ")
}
