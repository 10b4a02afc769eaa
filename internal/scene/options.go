package scene

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Two options are not the game's: a suggested kit, and the walk to the exit. Whoever offers one changes the key of the
// prompt's text to its question, and answers it too.
const (
	Kit, AskShopOrKit   = "kit", "ask_shop_kit"
	WalkOut, AskWalkOut = "x", "ask_walk_out"
)

// mostAmountsCompared is how many amounts of one kind of goods are shown with the odds that each would give.
const mostAmountsCompared = 5

// Option is an entry of a menu. Sending its ID chooses it.
type Option struct {
	ID string `json:"id"`
	// Label is its name, followed by its notes and its purpose.
	Label     string         `json:"label"`
	Odds      *rules.Chance  `json:"odds,omitempty"`
	Flees     bool           `json:"flees,omitempty"`
	Price     *int           `json:"price,omitempty"`
	Cost      map[string]int `json:"cost,omitempty"`
	Worth     int            `json:"worth,omitempty"`
	Hits      int            `json:"hits,omitempty"`
	Ends      core.Outcome   `json:"ends,omitempty"`
	OddsAfter rules.Chance   `json:"odds_after,omitempty"`
	// Doors and Boss are the state's, as they would be after it. They are left out if it changes none of the party's things.
	Doors []Odds        `json:"doors,omitempty"`
	Boss  *rules.Chance `json:"boss,omitempty"`

	*Button
}

// Button is the part of an option that only a person is given.
type Button struct {
	// Key is what can be typed in place of the id. It is "" if there is nothing shorter.
	Key     string `json:"key"`
	Name    string `json:"name"`
	Picture string `json:"picture,omitempty"`
	// Chance is its odds in words, Notes are its price, its cost and the like, and Purpose says what it is for.
	Chance  string   `json:"chance,omitempty"`
	Notes   []string `json:"notes,omitempty"`
	Purpose string   `json:"purpose,omitempty"`
	// Consequence is its Doors in words, and Warning says that it buys more than can be used, or is sure to kill a member.
	Consequence string `json:"consequence,omitempty"`
	Warning     string `json:"warning,omitempty"`
	// Retreat is true if it backs out. Grave is true if no slip may choose it, so it takes its whole name or a second click.
	Retreat bool `json:"retreat,omitempty"`
	Grave   bool `json:"grave,omitempty"`
}

// option describes one of the game's options, which would make some changes to the party's things.
func (b *builder) option(o core.Option, changes []core.Charge) Option {
	option := Option{
		ID: o.ID, Label: b.words.Option(o), Flees: o.Flees, Worth: o.Worth, Hits: o.Hits, Ends: o.Ends, OddsAfter: o.OddsAfter, Doors: b.oddsAfter(changes),
	}
	if changes != nil {
		option.Boss = b.bossChance(changes)
	}
	if o.HasOdds {
		option.Odds = new(o.Odds)
	}
	if o.Note.Key == "note_price" || o.Note.Key == "note_sale" {
		option.Price = new(o.Note.Total)
	}
	if len(o.Cost) > 0 {
		option.Cost = map[string]int{}
	}
	for _, c := range o.Cost {
		option.Cost[c.ID] = c.Count
	}
	if b.forPerson {
		option.Button = b.button(o)
		option.Consequence, option.Warning = b.consequence(option.Doors), b.words.Spares(changes)
	}
	if b.forPerson && o.Suffers > 0 && b.view.Foe() != nil {
		option.Warning = b.words.Deadly(b.view.Foe().Intent, o.Suffers)
	}
	return option
}

func (b *builder) button(o core.Option) *Button {
	button := &Button{Key: o.Letter, Name: textfile.Line(b.words.Label(o)), Retreat: o.Flees || o.ID == rules.Cancel || o.ID == rules.ActionGiveUp}
	button.Picture = b.optionPicture(o)
	if o.HasOdds {
		button.Chance, o.HasOdds = prose.Percent(o.Odds), false
	}
	button.Notes, button.Purpose = b.words.OptionDetails(o)
	if name, _, _ := strings.Cut(button.Name, ": "); button.Purpose == "" && !strings.Contains(name, "(") {
		// A script gives its option a purpose in its label, as in "Brace: take half of the move".
		button.Name, button.Purpose, _ = strings.Cut(button.Name, ": ")
	}
	return button
}

// ownOption is an option that the game's prompt does not list.
func (b *builder) ownOption(id, label, key string) Option {
	return b.option(core.Option{ID: id, Label: b.words.Word(label), Letter: key}, nil)
}

// listedOptions is a program's menu, which has even the options that would be refused.
func (b *builder) listedOptions() []Option {
	p, options := b.prompt, make([]Option, 0, len(b.prompt.Options))
	for i := range p.Options {
		if o := &p.Options[i]; !o.Unlisted || o.ID == rules.Cancel {
			options = append(options, b.option(*o, b.changesBy(o)))
		}
	}
	if p.Amount != nil {
		options = append(options, b.ownOption(rules.Cancel, "label_cancel", ""))
	}
	return options
}

func (b *builder) changesBy(o *core.Option) []core.Charge {
	if !b.forecasts {
		return nil
	}
	return b.prompt.Consequence(o, 0)
}

// addMenu adds a person's menu. An option that would be refused is left off it, but keeps its key.
func (b *builder) addMenu(s *Scene) {
	p := b.prompt
	s.Options = []Option{}
	switch {
	case p.Amount != nil:
		s.Options = b.amounts()
	case p.Text.Key == AskShopOrKit:
		s.Options = append(s.Options, b.ownOption(Kit, "label_kit", ""))
	case p.Text.Key == AskWalkOut:
		s.Options = append(s.Options, b.ownOption(WalkOut, "label_walk_out", WalkOut))
	}
	var tooDear []string
	for _, o := range Keyed(p) {
		if o.Unlisted && o.Note.Key == "note_price" && o.Note.Total > b.view.Count(rules.Gold) {
			tooDear = append(tooDear, b.words.Label(o)+" ("+b.words.Text(o.Note)+")")
		} else if o.ID == rules.Cancel || !o.Unlisted && !wouldBeRefused(p, o.ID) {
			option := b.option(o, b.changesBy(&o))
			option.Grave = IsGrave(p, o.ID)
			s.Options = append(s.Options, option)
		}
	}
	if tooDear != nil {
		s.Footnote = b.words.Text(core.Message{Key: "menu_too_dear", Text: strings.Join(tooDear, ", ")})
	}
	// Weapons are compared even when none would move a chance, since the comparison shows what each monster is weak to.
	amongWeapons := slices.Contains(p.Chosen(), rules.GroupWeapons) && p.Amount == nil
	s.Compares = slices.ContainsFunc(s.Options, func(o Option) bool {
		return slices.ContainsFunc(o.Doors, func(after Odds) bool { return amongWeapons || after.Chance.Tone != "" })
	})
	if s.Compares {
		s.OddsNote = b.oddsNote()
	}
}

// amounts offers the first few amounts of a trade, or else the least, the suggested and the most.
func (b *builder) amounts() (options []Option) {
	p, a := b.prompt, b.prompt.Amount
	amounts := notableAmounts(a)
	if p.Consequence(nil, a.Step) != nil {
		amounts = nil
		for n := a.Step; n <= a.Most && len(amounts) < mostAmountsCompared; n += a.Step {
			amounts = append(amounts, n)
		}
	}
	for _, n := range amounts {
		options = append(options, b.option(core.Option{ID: strconv.Itoa(n), Label: strconv.Itoa(n)}, p.Consequence(nil, n)))
	}
	return append(options, b.ownOption(rules.Cancel, "label_cancel", cancelKey))
}

// wouldBeRefused reports whether a line is refused, or leads only to questions whose every answer is.
func wouldBeRefused(p *core.Prompt, line string) bool {
	_, next, err := p.Parse(line)
	if _, refused := errors.AsType[*core.Refusal](err); refused || next == nil || next.Scripted {
		return refused
	}
	if a := next.Amount; a != nil {
		return a.Most < a.Step
	}
	// Parsing may reuse the next prompt's list of options.
	return !slices.ContainsFunc(slices.Clone(next.Options), func(o core.Option) bool { return !o.Unlisted && !wouldBeRefused(p, line+" "+o.ID) })
}

// Move is one step in a direction. Its Answer is "" if the way is blocked.
type Move struct {
	Way    string `json:"way"`
	Answer string `json:"answer"`
}

// CanMove reports whether a prompt takes a direction as a move.
func CanMove(p *core.Prompt) bool {
	return p.ID == core.PromptAction && slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == rules.North.String() })
}

func (b *builder) moves() (moves []Move) {
	if !CanMove(b.prompt) {
		return nil
	}
	for _, d := range rules.Directions() {
		move := Move{Way: d.String()}
		if line := rules.ActionMove + " " + move.Way; !wouldBeRefused(b.prompt, line) {
			move.Answer = line
		}
		moves = append(moves, move)
	}
	return moves
}
