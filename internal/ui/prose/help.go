package prose

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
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
	all := []topic{
		{"rules", r.Adventure.Help != "", nil},
		{"typing", true, nil},
		{"moving", r.Map.Shown, nil},
		{"map", r.Map.Shown, w.legend},
		{"merchant", r.Merchant != nil, w.prices},
		{"investigate", r.Investigate != nil, nil},
		{"fight", r.Combat != nil, nil},
		{"cook", r.Cooking != nil, nil},
		{"hunger", r.Hunger != nil, nil},
		{"talk", r.Spaces[core.SpaceNPC].Count > 0, nil},
		{"rooms", r.Rooms != nil && rooms > 0, nil},
		{"anger", r.Sorcerer != nil, nil},
		{"misfortunes", len(r.Misfortunes) > 0, w.misfortunes},
		{"score", true, nil},
		{"saving", true, nil},
	}
	return slices.DeleteFunc(all, func(t topic) bool { return !t.applies })
}

// Topics lists the pages of help that this game has.
func (w Writer) Topics() []string {
	return problem.Names(w.topics(), func(t topic) string { return t.name })
}

// Help explains a topic with the numbers in force, or with none, how to play.
func (w Writer) Help(name string) (text string, found bool) {
	if name == "" {
		return w.Text(core.Message{Key: "help", Text: strings.Join(w.Topics(), ", ")}), true
	}
	synonyms := map[string]string{
		"move": "moving", "go": "moving", "run": "moving", "shop": "merchant", "buy": "merchant", "sell": "merchant", "prices": "merchant",
		"combat": "fight", "attack": "fight", "odds": "fight", "weapons": "fight", "armor": "fight", "food": "cook", "speak": "talk", "npc": "talk",
		"open": "rooms", "door": "rooms", "keys": "rooms", "sorcerer": "anger", "save": "saving", "quit": "saving", "commands": "typing",
	}
	for _, t := range w.topics() {
		if !strings.HasPrefix(t.name, name) && synonyms[name] != t.name {
			continue
		}
		if t.name == "rules" {
			return w.fill(w.rules().Adventure.Help, core.Message{Name: w.view.Party()[0].Name}), true
		}
		lines := []string{w.Word("help_" + t.name)}
		if t.table != nil {
			lines = append(lines, t.table()...)
		}
		return textfile.Clean(strings.Join(lines, "\n")), true
	}
	return w.Text(core.Message{Key: "no_topic", Text: problem.Hint(name, w.Topics())}), false
}

func (w Writer) legend() []string {
	r := w.rules()
	var symbols []string
	names := map[string][]string{}
	add := func(symbol, name string) {
		if names[symbol] == nil {
			symbols = append(symbols, symbol)
		}
		if !slices.Contains(names[symbol], name) {
			names[symbol] = append(names[symbol], name)
		}
	}
	add(r.Map.PartySymbol, w.Word("label_party"))
	for _, id := range slices.Sorted(maps.Keys(r.Spaces)) {
		if s := r.Spaces[id]; s.Enabled && s.Name != "" {
			add(s.Symbol, s.Name)
		}
	}
	for _, kind := range w.view.Content().Kinds() {
		if item := r.Items[kind.ID]; item.Enabled && item.Count > 0 {
			add(item.Symbol, kind.Name)
		} else if creature := r.Creatures[kind.ID]; creature.Enabled {
			add(creature.Symbol, kind.Name)
		}
	}
	var entries []string
	for _, symbol := range symbols {
		entries = append(entries, fmt.Sprintf("  [%s] %s", symbol, strings.Join(names[symbol], ", ")))
	}
	return entries
}

func (w Writer) prices() []string {
	var lines []string
	kinds := w.view.Content().Kinds()
	for i := range kinds {
		if k := &kinds[i]; k.Enabled && k.Price > 0 {
			note := core.Message{Key: "note_price", Item: k.ID, Total: w.view.Price(k)}
			lines = append(lines, "  "+k.ID+": "+w.Option(core.Option{Label: k.Name, Note: note}))
		}
	}
	return lines
}

func (w Writer) misfortunes() []string {
	all, total := w.rules().Misfortunes, 0
	for _, m := range all {
		if m.Enabled {
			total += m.Weight
		}
	}
	var lines []string
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if m := all[id]; m.Enabled && m.Weight > 0 {
			lines = append(lines, "  "+strings.ReplaceAll(id, "_", " ")+": "+Percent(core.Chance(100*m.Weight)/core.Chance(total)))
		}
	}
	return lines
}

// Odds is the party's chance against each rating, or why there is none.
func (w Writer) Odds() string {
	if w.rules().Combat == nil {
		return w.Word("no_odds")
	}
	if w.view.Count(core.GroupWeapons) == 0 {
		return w.Word("unarmed")
	}
	s := w.view.Strength()
	lines := []string{w.Text(core.Message{Key: "odds", Count: s.Weapons, Total: s.Variety, Text: strconv.FormatFloat(s.Armor, 'f', -1, 64)})}
	for rating := 1; rating <= core.BossRating; rating++ {
		lines = append(lines, "  "+w.Text(core.Message{Key: "odds_rating", Count: rating, Text: Percent(w.view.Content().Odds(s, rating))}))
	}
	return strings.Join(lines, "\n")
}
