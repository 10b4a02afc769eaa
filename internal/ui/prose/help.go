package prose

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// topic is a page of help. Its text is the message "help_" + name, and table
// adds what a fixed text cannot hold.
type topic struct {
	name    string
	applies bool
	table   func() []string
}

func (w Writer) topics() []topic {
	r := w.rules()
	_, rooms := w.view.Rooms()
	list := func(section string) func() []string { return func() []string { return w.list(section) } }
	goods := func(page string) func() []string { return func() []string { return w.goodsOn(page) } }
	all := []topic{
		{"rules", r.Adventure.Help != "", list("hardships")},
		{"typing", true, nil},
		{"moving", r.Map.Shown, nil},
		{"map", r.Map.Shown && !w.onPage, w.legend},
		{"merchant", r.Merchant != nil, goods("merchant")},
		{"investigate", r.Investigate != nil, goods("investigate")},
		{"fight", r.Combat != nil, list("fight_options")},
		{"formula", r.Combat != nil, nil},
		{"monsters", r.Combat != nil, w.bestiary},
		{"callings", r.Party.Callings && w.rule("callings").Holds(), list("callings")},
		{"relics", w.rule("relics").Holds(), goods("relics")},
		{"effects", w.rule("effects").Holds(), list("effects")},
		{"cook", r.Cooking != nil, nil},
		{"hunger", r.Hunger != nil, nil},
		{"talk", r.Spaces[rules.SpaceNPC].Enabled && r.Spaces[rules.SpaceNPC].Count > 0, nil},
		{"rooms", r.Rooms != nil && rooms > 0, nil},
		{"puzzles", w.rule("puzzles").Holds(), func() []string { return w.draws("puzzles") }},
		{"boss", r.Rooms != nil && r.Combat != nil && rooms > 0 && len(r.Boss.Phases) > 0, w.phases},
		{"anger", r.Sorcerer != nil, nil},
		{"misfortunes", w.rule("misfortunes").Holds(), func() []string { return w.draws("misfortunes") }},
		{"encounters", w.rule("encounters").Holds(), func() []string { return w.draws("encounters") }},
		{"details", true, w.details},
		{"score", true, nil},
		{"saving", true, nil},
		{"hint", !w.inHandout, nil},
	}
	// A page is left out if these rules make its text empty.
	all = slices.DeleteFunc(all, func(t topic) bool { return t.applies && t.table != nil && w.Word("help_"+t.name) == "" })
	for _, id := range w.view.Content().Parts().Topics {
		all = append(slices.DeleteFunc(all, func(t topic) bool { return t.name == id }), topic{id, true, nil})
	}
	return slices.DeleteFunc(all, func(t topic) bool { return !t.applies })
}

// Topics lists the pages of help that this game has.
func (w Writer) Topics() []string {
	return problem.Names(w.topics(), func(t topic) string { return t.name })
}

// Help explains a topic, with the numbers in force. If name is empty, it explains how to play.
func (w Writer) Help(name string) (text string, found bool) {
	if name == "" {
		return w.Text(core.Message{Key: "help", Text: strings.Join(problem.Names(w.Topics(), lang.Text), ", ")}), true
	}
	name = textfile.Essence(name)
	synonyms := map[string]string{
		"move": "moving", "go": "moving", "run": "moving", "shop": "merchant", "buy": "merchant", "sell": "merchant", "prices": "merchant",
		"combat": "fight", "attack": "fight", "odds": "fight", "why": "fight", "power": "fight", "edge": "fight", "might": "fight", "weapons": "fight", "armor": "fight", "food": "cook", "speak": "talk", "npc": "talk",
		"open": "rooms", "door": "rooms", "keys": "rooms", "sorcerer": "anger", "save": "saving", "quit": "saving", "commands": "typing",
	}
	topics := w.topics()
	at := slices.IndexFunc(topics, func(t topic) bool { return t.name == name })
	if at < 0 {
		at = slices.IndexFunc(topics, func(t topic) bool { return synonyms[name] == t.name || strings.HasPrefix(t.name, name) })
	}
	// The boss is both a monster and a word for a page.
	about, known := w.About(name, at >= 0)
	switch {
	case at >= 0 && known && topics[at].name != name:
		return about + "\n" + w.page(topics[at]), true
	case at >= 0:
		return w.page(topics[at]), true
	case known:
		return about, true
	}
	shown := problem.Names(w.Topics(), lang.Text)
	hint := lang.Say("use one of: {topics}", "topics", strings.Join(slices.Sorted(slices.Values(shown)), ", "))
	if near := cmp.Or(problem.Nearest(name, problem.Names(w.Subjects(), lang.Shown)), problem.Nearest(name, shown)); near != "" {
		hint = lang.Say(`did you mean "{topic}"?`, "topic", near)
	}
	return w.Text(core.Message{Key: "no_topic", Text: hint}), false
}

func (w Writer) page(t topic) string {
	lines := []string{w.Word("help_" + t.name)}
	switch {
	case slices.Contains(w.view.Content().Parts().Topics, t.name):
		lines[0] = w.fill(w.view.Topic(t.name), core.Message{})
	case t.name == "rules":
		lines[0] = w.fill(w.rules().Adventure.Help, core.Message{Name: w.view.Party()[0].Name})
	case t.name == "fight" && w.rules().Fights != nil:
		lines = []string{w.Word("help_rounds"), w.Word("help_terms"), w.Word("help_spoils")}
	case t.name == "fight" && w.view.Content().Parts().Formula != nil:
		lines = []string{w.Word("help_terms"), w.Word("help_spoils")}
	case t.name == "formula" && w.view.Content().Parts().Formula != nil:
		formula := w.view.Content().Parts().Formula
		lines = []string{w.description(formula.Text, w.entry("formulas", formula.ID)), w.Word("help_letters")}
	case t.name == "formula":
		lines = append(lines, w.Word("help_letters"))
	case t.name == "rooms" && w.rules().Doors != nil:
		lines[0] = w.Word("help_doors")
	}
	if t.table != nil {
		lines = append(lines, t.table()...)
	}
	lines = strings.Split(textfile.Clean(strings.Join(lines, "\n")), "\n")
	if t.name != "rules" && !slices.Contains(w.view.Content().Parts().Topics, t.name) {
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	}
	return strings.Join(lines, "\n")
}
