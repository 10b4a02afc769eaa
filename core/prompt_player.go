package core

import "dungeonescape/core/rules"

// Player is the one seam between a game and whoever plays it.
type Player interface {
	// Tell reports what has happened.
	Tell(Event)
	// Ask blocks for one typed line. An error stops the game where it stands.
	// The prompt is valid only during the call.
	Ask(*Prompt) (string, error)
	// Refuse says why the last line was not taken. The prompt is asked again.
	Refuse(*Refusal)
}

// Journal records a game so that it can go on later.
type Journal interface {
	// Answered gets each accepted answer, in the form that Ask can give back.
	Answered(answer string)
	// Checkpoint is called between turns, when a Snapshot can be taken:
	// before the opening, and before each choice of action.
	Checkpoint(*Game)
}

// dialogue is a game's link to its player.
type dialogue struct {
	player  Player
	journal Journal // may be nil
	// asked counts the prompts so far, and waiting is true while the player is being asked.
	asked   int
	waiting bool
	heading heading

	// These are reused from prompt to prompt, so that asking allocates nothing.
	prompt Prompt
	words  []string
	menu   []Option
}

// Message is something to say, as data. Key names its wording under
// [messages], and the other fields fill the placeholders of the same names.
type Message struct {
	Key          string
	Name         string
	Item         string // the id of a thing; its name is shown
	Text         string
	Count, Total int
}

// Event is one thing that happened. ID may say more, such as which misfortune it was.
type Event struct {
	Kind, ID string
	Message  Message
	// Data is what a script's words say, in a form for programs. It is nil if the script gave none.
	Data *rules.Value
}

// Kinds of event that players treat specially. Any other kind is the key of
// its message.
const (
	EventSay         = "say"
	EventMoved       = "moved"
	EventPause       = "pause"
	EventMisfortune  = "misfortune"
	EventPuzzle      = "puzzle"
	EventBossPhase   = "boss_phase"
	EventEncounter   = "encounter"
	EventMemberLost  = "member_lost"
	EventScriptError = "script_error"
)

// Refusal is the reason why a line was not taken.
type Refusal struct {
	Message Message
	// Known lists the words that would have been accepted, when a word was not understood.
	Known []string
}

func (r *Refusal) Error() string { return "refused: " + r.Message.Key }

func refuse(key string) error { return &Refusal{Message: Message{Key: key}} }

func (g *Game) tell(m Message) { g.emit(Event{Kind: m.Key, Message: m}) }

func (g *Game) emit(e Event) {
	g.openHeading()
	if g.halt == nil {
		g.dialogue.player.Tell(e)
	}
}

// Say tells a script's own words. The first words of a misfortune, puzzle or
// boss phase are the text of the event that announces it.
func (g *Game) Say(text string) { g.SayWith(text, nil) }

// SayWith is Say, with the same facts as data for programs.
func (g *Game) SayWith(text string, data *rules.Value) {
	said := Event{Kind: EventSay, Message: Message{Key: EventSay, Text: text}, Data: data}
	if g.dialogue.heading.kind != "" {
		said.Kind, said.ID = g.dialogue.heading.kind, g.dialogue.heading.id
		g.dialogue.heading = heading{}
	}
	g.emit(said)
}

// Pause lets a player at a terminal read before the game goes on.
func (g *Game) Pause() { g.tell(Message{Key: EventPause}) }

// heading is the event that announces a misfortune, a puzzle, a phase or an encounter.
// It waits for the script's first words.
type heading struct{ kind, id string }

// openHeading sends the waiting heading, for a script that does something before it says anything.
func (g *Game) openHeading() {
	if h := g.dialogue.heading; h.kind == EventMisfortune {
		g.dialogue.heading = heading{}
		g.emit(Event{Kind: h.kind, ID: h.id, Message: Message{Key: "misfortune_strikes"}})
	}
	g.flushHeading()
}

func (g *Game) flushHeading() {
	if h := g.dialogue.heading; h.kind != "" {
		g.dialogue.heading = heading{}
		g.emit(Event{Kind: h.kind, ID: h.id, Message: Message{Key: h.kind}})
	}
}
