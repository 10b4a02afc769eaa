package core

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"dungeonescape/core/rules"
)

// MaxName is the length of the longest name, in characters.
const MaxName = 40

// Member is one of the living. The leader is the first.
type Member struct {
	Name     string `json:"name"`
	Fullness int    `json:"fullness"`
	// Starving is true once a turn has ended with them at 0.
	Starving bool `json:"starving,omitempty"`
	// ID does not change, even through death and revival. The leader's is 1.
	ID      int    `json:"id,omitempty"`
	Calling string `json:"calling,omitempty"`
	// Spent is true from the use of their calling's skill until a meal.
	Spent bool `json:"spent,omitempty"`
}

func checkName(name string) error {
	if utf8.RuneCountInString(name) > MaxName {
		return &Refusal{Message: Message{Key: "name_too_long", Count: MaxName}}
	}
	return nil
}

func (g *Game) nameParty(ask bool) {
	seed, dice := g.seed, NewDice(g.seed, namesStream)
	for i := range g.Party {
		m := &g.Party[i]
		if m.Name != "" {
			continue
		}
		if seed != g.seed { // the game was redealt at the last prompt
			seed, dice = g.seed, NewDice(g.seed, namesStream)
		}
		name := g.suggestName(&dice, i)
		if ask {
			text := Message{Key: "ask_companion", Name: name, Count: i, Total: len(g.Party) - 1}
			if i == 0 {
				text.Key = "ask_leader"
			}
			if words := g.ask(Prompt{ID: PromptName, Text: text}); words != nil && words[0] != "" {
				name = words[0]
			}
		}
		m.Name = name
	}
	g.Leader = g.Party[0].Name
}

func (g *Game) suggestName(dice *Dice, member int) string {
	names := g.rules.Party.Names
	first := dice.Pick(max(1, len(names)))
	for i := range names {
		name := names[(first+i)%len(names)]
		if name != "" && checkName(name) == nil && !slices.ContainsFunc(g.Party, func(m Member) bool { return m.Name == name }) {
			return name
		}
	}
	return g.content.Label("label_member") + " " + strconv.Itoa(member+1)
}

// Feed changes a member's fullness, within its bounds, and returns it.
func (g *Game) Feed(member, change int) int {
	m := &g.Party[member]
	m.Fullness = max(0, min(m.Fullness+change, g.rules.Party.Fullness))
	m.Starving = m.Starving && m.Fullness == 0
	return m.Fullness
}

// MemberIndex returns the place in the party of the member with an ID, or -1 if they are not living.
func (g *Game) MemberIndex(id int) int {
	return slices.IndexFunc(g.Party, func(m Member) bool { return m.ID == id })
}

// identify gives ids to members that have none, as in a snapshot from release 1.0.
func (s *State) identify() {
	if len(s.Graves) == len(s.Fallen) && !slices.ContainsFunc(s.Party, func(m Member) bool { return m.ID == 0 }) {
		return
	}
	for i := range s.Party {
		s.Party[i].ID = i + 1
	}
	s.Graves = nil
	for i, name := range s.Fallen {
		s.Graves = append(s.Graves, Member{Name: name, ID: len(s.Party) + i + 1})
	}
}

// Hurt takes fullness from a member, after modifiers, and returns how much they lost. A member
// who reaches 0 dies, and how then follows their name in the announcement, as in "falls down a well".
func (g *Game) Hurt(member, fullness int, cause, how string) int {
	fullness = asCount(g.modified(Change{What: rules.ModifyHarm, Member: g.Party[member].ID, Cause: cause, Fullness: float64(fullness)}).Fullness)
	lost := min(fullness, g.Party[member].Fullness)
	if fullness > 0 {
		g.drain(member, fullness, true, "script", how)
	}
	return lost
}

func (g *Game) drain(member, fullness int, told bool, cause, how string) {
	m := g.Party[member]
	left := g.Feed(member, -fullness)
	if left == 0 {
		g.loseMember(member, cause, how)
	} else if told {
		g.tell(Message{Key: "hurt", Name: m.Name, Count: m.Fullness - left, Total: left})
	}
}

// LoseMember removes a member from the party. How follows their name in the announcement.
func (g *Game) LoseMember(member int, how string) { g.loseMember(member, "script", how) }

// PickCompanion draws a member other than the leader. It returns 0 if there is none.
func (g *Game) PickCompanion() int {
	if len(g.Party) < 2 {
		return 0
	}
	return 1 + g.dice.Pick(len(g.Party)-1)
}

func (g *Game) loseCompanion(cause string) {
	if g.Over() {
		return
	}
	if companion := g.PickCompanion(); companion > 0 {
		g.loseMember(companion, cause, "")
	}
}

func (g *Game) loseMember(member int, cause, how string) {
	if g.halt != nil || g.ending != nil && g.ending.Outcome == Lost {
		return
	}
	m := g.Party[member]
	spared := !g.fire(Occasion{Hook: rules.OnDying, ID: cause, Name: m.Name, Member: m.ID})
	member = g.MemberIndex(m.ID)
	if member < 0 {
		return
	}
	if spared {
		g.Feed(member, max(0, 1-g.Party[member].Fullness))
		return
	}
	g.Party, g.Fallen, g.Graves = slices.Delete(g.Party, member, member+1), append(g.Fallen, m.Name), append(g.Graves, m)
	loss := Message{Key: "lost_" + cause, Name: m.Name, Text: how, Count: len(g.Party)}
	g.emit(Event{Kind: EventMemberLost, ID: cause, Message: loss})
	switch {
	case member == 0:
		g.End(Lost, CauseLeaderDied, "")
		g.ending.Blow = loss
	case len(g.Party) == 1 && g.rules.Party.NeedsCompanion:
		g.End(Lost, CauseAlone, "")
		g.ending.Blow = loss
	default:
		g.fire(Occasion{Hook: rules.OnMemberLost, Name: m.Name, Member: m.ID})
	}
}

// Revive brings back one of the fallen, by index, unless the game is over.
func (g *Game) Revive(fallen, fullness int) {
	if g.Over() {
		return
	}
	grave, name := g.Graves[fallen], g.Fallen[fallen]
	g.Fallen, g.Graves = slices.Delete(g.Fallen, fallen, fallen+1), slices.Delete(g.Graves, fallen, fallen+1)
	g.Party = append(g.Party, Member{Name: name, ID: grave.ID, Calling: grave.Calling})
	g.Feed(len(g.Party)-1, max(1, fullness))
	g.tell(Message{Key: "revived", Name: name, Count: len(g.Party)})
}
