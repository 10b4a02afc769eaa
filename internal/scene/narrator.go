package scene

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/ui/prose"
)

// Tone is how something should strike a person. Each front end has its own style for it.
type Tone string

// The tones. Quiet is for what a player may skip, and Reference is for the reply to a command such as help.
const (
	Good      Tone = "good"
	Bad       Tone = "bad"
	Notable   Tone = "notable"
	Quiet     Tone = "quiet"
	Reference Tone = "reference"
)

// News is one thing that a person is told. Its Kind is that of an event or a note.
type News struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
	Tone Tone   `json:"tone"`
	// Picture is the key of the picture of whatever it begins.
	Picture string `json:"picture,omitempty"`
}

func toneOf(kind string) Tone {
	switch kind {
	case "error", "warning", core.EventMemberLost, core.EventScriptError, "starving", "anger_warning", "fight_lost", "cookware_broke":
		return Bad
	case "fight_won", "room_cleared", "exit_unlocked", "found_key", "found_treasure", "key_dropped", "npc_won", "revived":
		return Good
	case "monster", core.EventMisfortune, core.EventBossPhase, "odds_moved":
		return Notable
	case core.EventMoved, "taken", "mods":
		return Quiet
	case "help", "odds", "look", "why", ShowStatus, ShowInventory, ShowMap:
		return Reference
	}
	return ""
}

// Narrator makes the scenes of one person's games. It gathers the news between prompts, and remembers what it has told.
// A display that embeds it is one for people. The zero Narrator is ready to use.
type Narrator struct {
	// OnPage is true if the person plays by clicks, and should not be told what to type.
	OnPage bool

	news []News
	// steps are the moves that are not yet in the news, and words is their game's.
	steps []core.Message
	words prose.Writer
	odds  prose.OddsWatch
	// path and subject are the next scene's, and foe is the last scene's.
	path    [][2]int
	subject string
	foe     *Foe
	// explained lists the tips that have been given, and warned the members who are known to be near death.
	explained []string
	warned    []int
}

// Forget makes the narrator ready for another game. It still knows which tips it has given.
func (n *Narrator) Forget() {
	*n = Narrator{OnPage: n.OnPage, explained: n.explained}
}

// Words returns the writer for this person.
func (n *Narrator) Words(v core.View) prose.Writer { return prose.For(v).OnPage(n.OnPage) }

// Event adds one of the game's events to the news.
func (n *Narrator) Event(v core.View, e core.Event) {
	n.words = n.Words(v)
	switch e.Kind {
	case core.EventPause:
	case core.EventMoved:
		way, _ := rules.ParseDirection(e.ID)
		at := v.Shape().Position(v.Shape().Beside(v.At(), way)) // the party is told of a step before it takes it
		n.steps, n.path = append(n.steps, e.Message), append(n.path, [2]int{at.Row, at.Column})
	default:
		text, subject := n.words.Text(e.Message), subjectOf(e)
		n.Note(e.Kind, text)
		if subject != "" && text != "" {
			n.news[len(n.news)-1].Picture, n.subject = subject, subject
		}
	}
}

// Note adds text that is not one of the game's events, such as help.
func (n *Narrator) Note(kind, text string) {
	n.news = n.TakeNews()
	if text != "" {
		n.news = append(n.news, News{Kind: kind, Text: text, Tone: toneOf(kind)})
	}
}

// Error adds the reason that a line was refused.
func (n *Narrator) Error(text string) { n.Note("error", text) }

// TakeNews returns the news that has not been shown yet.
func (n *Narrator) TakeNews() []News {
	news := n.news
	if n.steps != nil {
		news = append(news, News{Kind: core.EventMoved, Text: n.journey(), Tone: Quiet})
	}
	n.news, n.steps = nil, nil
	return news
}

// journey tells the latest steps in one sentence.
func (n *Narrator) journey() string {
	const mostLegs = 6
	var legs []string
	length := 0
	for i, step := range n.steps {
		length++
		if i == len(n.steps)-1 || n.steps[i+1] != step {
			legs, length = append(legs, n.words.Text(core.Message{Key: "map_steps", Count: length, Text: step.Text})), 0
		}
	}
	if len(legs) > mostLegs {
		legs = append(legs[:mostLegs], n.words.Word("moved_further"))
	}
	told := n.steps[0]
	if len(n.steps) > 1 {
		told.Text = strings.Join(legs, ", ")
	}
	return n.words.Text(told)
}

// Scene returns what the person sees at a prompt. again is true if the prompt is only being repeated.
func (n *Narrator) Scene(p *core.Prompt, again bool) *Scene {
	givesThings := slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.Gives != nil })
	s := forPerson(p, n.Words(p.View()), p.ID != core.PromptFight || givesThings)
	if !p.Scripted {
		n.subject = ""
	}
	s.Path, s.Subject, n.path = n.path, n.subject, nil
	if foe, last := s.State.Foe, n.foe; foe != nil && last != nil && foe.Title == last.Title && foe.Round >= last.Round {
		foe.HitsAtFirst, foe.BlowsAtFirst = max(foe.HitsLeft, last.HitsAtFirst), max(foe.BlowsLeft, last.BlowsAtFirst)
	}
	n.foe = s.State.Foe
	if !again {
		n.Note("odds_moved", n.odds.Moved(s.Words(), p, s.builder.ahead))
	}
	s.News = n.TakeNews()
	words := s.Words()
	for _, key := range words.Ideas(p) {
		if !slices.Contains(n.explained, key) && words.Word(key) != "" {
			n.explained, s.Tips = append(n.explained, key), append(s.Tips, News{Kind: "tip", Text: words.Word(key), Tone: Notable})
		}
	}
	if p.ID == core.PromptAction {
		n.warn(s, p.View().Party())
	}
	return s
}

// warn tells of each member who has just come within one misfortune of death.
func (n *Narrator) warn(s *Scene, party []core.Member) {
	var low []int
	for _, m := range party {
		if s.Words().AtRisk(m) {
			low = append(low, m.ID)
			if !slices.Contains(n.warned, m.ID) {
				s.Tips = append(s.Tips, News{Kind: "at_risk", Text: s.Words().Text(core.Message{Key: "at_risk", Name: m.Name, Count: m.Fullness}), Tone: Bad})
			}
		}
	}
	n.warned = low
}
