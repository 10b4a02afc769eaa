package report

import (
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Handout explains a game to students. It gives nothing away that a player could not look up in the game's help.
type Handout struct {
	Title string
	// Lead is the first page, which is all that a student must read.
	Lead []Section
	// Reference has the game's pages of help, with every number in force.
	Reference []Section
}

// Section is a heading and the text under it.
type Section struct {
	Title  string  `json:"title"`
	Blocks []Block `json:"blocks"`
}

// Block is a paragraph, a command to type or a list. Only one of its fields is set.
type Block struct {
	Paragraph string   `json:"paragraph,omitempty"`
	Command   string   `json:"-"`
	Items     []string `json:"items,omitempty"`
}

// NewSection makes a paragraph of each line, except that one which starts with two spaces is an item of a list.
func NewSection(title string, lines ...string) Section {
	s := Section{Title: textfile.Line(title)}
	for _, line := range lines {
		text, last := textfile.Line(line), len(s.Blocks)-1
		switch {
		case text == "":
		case !strings.HasPrefix(line, "  "):
			s.Blocks = append(s.Blocks, Block{Paragraph: text})
		case last >= 0 && s.Blocks[last].Items != nil:
			s.Blocks[last].Items = append(s.Blocks[last].Items, text)
		default:
			s.Blocks = append(s.Blocks, Block{Items: []string{text}})
		}
	}
	return s
}

// HandoutOf explains the rules of a game. An assignment adds its marks and how to hand in to the Lead.
func HandoutOf(game *load.Loaded) Handout {
	view := core.New(game.Content, core.Setup{Scripts: game.Scripts.NewRuntime()}).View()
	words, rules, odds := prose.For(view).ForHandout(), game.Content.Rules(), misfortuneOdds(game)
	h := Handout{Title: textfile.Line(lang.Text(rules.Adventure.Title))}
	goal := []string{lang.Text(rules.Adventure.Summary) + " " + start(view)}
	changed, moreChanged := differences(game, words, odds)
	if moreChanged != nil {
		h.Reference = append(h.Reference, NewSection(lang.Text("More that differs"), moreChanged...))
	}
	for _, topic := range words.Topics() {
		text, _ := words.Help(topic)
		lines := strings.Split(text, "\n")
		switch topic {
		case "rules":
			goal = append(goal, lines...)
			continue
		case "misfortunes":
			lines = slices.Concat(oddsLines(game.Content, odds, words), lines)
		}
		h.Reference = append(h.Reference, NewSection(lang.Capital(lang.Text(topic)), lines...))
	}
	goal = append(goal, lang.Text("The game's help says what you can do. The reference after this page has every rule, to look up when you need it."))
	h.Lead = []Section{NewSection(lang.Text("The goal"), goal...), NewSection(lang.Text("What differs from the usual game"), changed...)}
	return h
}

// start describes the party and the map at the start of a game.
func start(view core.View) string {
	rules, shape := view.Content().Rules(), view.Shape()
	text := lang.Say("The map is {rows} by {columns}.", "rows", shape.Rows, "columns", shape.Columns)
	if rules.Merchant != nil {
		text = lang.Say("The party of {count} starts with {gold} gold, on a map of {rows} by {columns}.", "count", rules.Party.Size, "gold", rules.Party.Gold, "rows", shape.Rows, "columns", shape.Columns)
	}
	if rules.Map.Generate {
		text += " " + lang.Say("It is dug afresh for each game, and each inner wall has a chance of {chance}% to be left out.", "chance", rules.Map.LoopChance)
	}
	return text
}

// Markdown is the handout as text to edit.
func (h Handout) Markdown() string {
	var b strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", "&lt;", "[", `\[`, "]", `\]`, "`", "\\`").Replace
	write := func(title string, sections []Section) {
		fmt.Fprintf(&b, "# %s\n", escape(title))
		for _, s := range sections {
			fmt.Fprintf(&b, "\n## %s\n", escape(s.Title))
			for _, block := range s.Blocks {
				switch {
				case block.Items != nil:
					fmt.Fprintf(&b, "\n- %s\n", escape(strings.Join(block.Items, "\n- ")))
				case block.Command != "":
					fmt.Fprintf(&b, "\n    %s\n", block.Command) // Markdown shows an indented line as it is
				default:
					fmt.Fprintf(&b, "\n%s\n", escape(block.Paragraph))
				}
			}
		}
	}
	write(h.Title, h.Lead)
	b.WriteString("\n")
	write(lang.Text("Reference"), h.Reference)
	return b.String()
}

// HTML is the handout as one file. When it is printed, the reference starts a new page.
func (h Handout) HTML() string { return render("handout.html", h) }
