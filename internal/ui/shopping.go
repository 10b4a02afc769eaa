package ui

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/prose"
)

// backToPrompt is what chooseTradeIns returns if the player cancels. No typed line has a line break in it.
const backToPrompt = "\n"

// offersKit is true at the first merchant of a game that shows its doors.
func (t *Player) offersKit(p *core.Prompt) bool {
	return t.Kit != nil && p.ID == core.PromptShop && t.View.Turn() == 0 && len(t.View.Doors()) > 0
}

// isForTheShop is true of a person's line that means nothing in a shop's submenu, and starts as one of the shop's own commands does.
func (t *Player) isForTheShop(p *core.Prompt, line string) bool {
	return t.guide.on && t.guide.shopping && len(p.Chosen()) > 0 && grasp(p, line) == nonsense && t.startsShopCommand(line)
}

func (t *Player) startsShopCommand(line string) bool {
	words := t.vocabulary().split(line)
	isCommand := func(word string) bool { return word == core.Buy || word == core.Sell || word == core.Leave }
	return len(words) > 0 && slices.ContainsFunc(slices.Concat(t.known.senses(words[0]), t.known.foreign[bare(words[0])]), isCommand)
}

// suggestKit shows a kit with what it does to the doors, and asks whether to buy it. If so, it returns the first command and plans the rest.
func (t *Player) suggestKit(p *core.Prompt) (string, error) {
	v, words, commands := t.View, prose.For(t.View), t.Kit(p)
	if len(commands) == 0 {
		t.Display.Note(scene.Kit, words.Word("kit_none"))
		t.again = true
		return "", nil
	}
	var changes []core.Charge
	for _, command := range commands {
		fields := strings.Fields(command)
		k := v.Content().Kind(fields[1])
		n, _ := strconv.Atoi(fields[2])
		if fields[0] == core.Sell {
			changes = append(changes, v.Sale(k, n)...)
		} else {
			changes = append(changes, core.Charge{ID: k.ID, Count: n}, core.Charge{ID: rules.Gold, Count: -n * v.Price(k)})
		}
	}
	t.Display.Note(scene.Kit, words.Kit(changes))
	options := []core.Option{{ID: core.Yes, Label: words.Word("label_yes"), Aliases: []string{"yes"}, Gives: changes}, {ID: core.No, Label: words.Word("label_no"), Aliases: []string{"no"}}}
	chosen, err := t.askOwn(v.Prompt(core.PromptConfirm, core.Message{Key: "ask_kit"}, options))
	if chosen != core.Yes {
		return "", err
	}
	return t.plan(commands), nil
}

// plan returns the first of some shop commands, and plans the others and the confirmation of each.
func (t *Player) plan(commands []string) (first string) {
	for _, command := range commands {
		t.guide.planned = append(t.guide.planned, plannedAnswer{core.PromptShop, command}, plannedAnswer{core.PromptConfirm, core.Yes})
	}
	t.guide.planned = t.guide.planned[1:]
	return commands[0]
}

// askOwn asks a question that the game knows nothing of, until it has the id of an option.
func (t *Player) askOwn(p *core.Prompt) (id string, err error) {
	t.guide.confirming = p.ID == core.PromptConfirm
	defer func() { t.guide.confirming = false }()
	for {
		line, err := t.read(p)
		if err != nil {
			return "", err
		}
		words, _, err := p.Parse(line)
		if err == nil {
			return words[0], nil
		}
		if t.startsShopCommand(line) { // as a hint's advice does
			t.guide.forShop = line
			return rules.Cancel, nil
		}
		t.Refuse(err.(*core.Refusal))
	}
}

// chooseTradeIns lets the player choose which weapons go, if a line buys more than the party can carry. It sells those
// and then buys, and returns the first answer for that. If there is nothing to choose, it returns the line unchanged.
func (t *Player) chooseTradeIns(p *core.Prompt, line string) (string, error) {
	v := t.View
	k, n := purchaseIn(p, line)
	if k == nil || k.Group != rules.GroupWeapons || len(t.guide.planned) > 0 {
		return line, nil
	}
	excess := v.Count(rules.GroupWeapons) + n - v.Content().Rules().Party.WeaponLimit
	changes := []core.Charge{{ID: k.ID, Count: n}, {ID: rules.Gold, Count: -n * v.Price(k)}}
	if options, pieces := t.tradeInOptions(k, changes); excess <= 0 || len(options) < 2 || pieces <= excess {
		return line, nil
	}
	var commands []string
	for chosen := range excess {
		options, _ := t.tradeInOptions(k, changes)
		id := options[0].ID
		for i := range options {
			if chosen < excess-1 { // the odds would be those of a party that carries too much
				options[i].Gives = nil
			}
		}
		if len(options) > 1 {
			cancel := core.Option{ID: rules.Cancel, Label: prose.For(v).Word("label_cancel"), Unlisted: true}
			question := v.Prompt(core.PromptItem, core.Message{Key: "ask_trade_in", Count: chosen + 1, Total: excess}, append(options, cancel))
			picked, err := t.askOwn(question)
			if err != nil || picked == rules.Cancel {
				return backToPrompt, err
			}
			id = picked
		}
		changes, commands = append(changes, v.Sale(v.Content().Kind(id), 1)...), append(commands, core.Sell+" "+id+" 1")
	}
	first := t.plan(append(commands, core.Buy+" "+k.ID+" "+strconv.Itoa(n)))
	if p.ID == core.PromptShop {
		return first, nil
	}
	t.guide.planned = slices.Insert(t.guide.planned, 0, plannedAnswer{core.PromptShop, first})
	return rules.Cancel, nil
}

// purchaseIn returns what a line buys, if it completes a purchase.
func purchaseIn(p *core.Prompt, line string) (k *rules.Kind, n int) {
	if p.Scripted || p.ID != core.PromptShop && p.Text.Key != "ask_goods" && p.Text.Key != "ask_buy_amount" {
		return nil, 0
	}
	words, next, err := p.Parse(line)
	if err != nil || next != nil || len(words) < 3 || words[0] == core.Sell {
		return nil, 0
	}
	n, err = strconv.Atoi(words[len(words)-1])
	if err != nil {
		return nil, 0
	}
	return p.View().Content().Kind(words[len(words)-2]), n
}

// tradeInOptions lists the weapons that the merchant would buy to make room for a kind, after some changes, and counts their pieces.
func (t *Player) tradeInOptions(buying *rules.Kind, changes []core.Charge) (options []core.Option, pieces int) {
	kinds := t.View.Content().Kinds()
	for i := range kinds {
		k := &kinds[i]
		held := t.View.Held(k)
		for _, c := range changes {
			if c.ID == k.ID {
				held += c.Count
			}
		}
		if k.Group == rules.GroupWeapons && k.ID != buying.ID && held > 0 && t.View.Bid(k) > 0 {
			note := core.Message{Key: "note_trade_in", Item: k.ID, Total: t.View.Bid(k)}
			options, pieces = append(options, core.Option{ID: k.ID, Label: k.Name, Note: note, Gives: slices.Concat(changes, t.View.Sale(k, 1))}), pieces+held
		}
	}
	return options, pieces
}
