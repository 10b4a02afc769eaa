package core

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
	// Checkpoint is called at the only moments when a Snapshot is whole:
	// before the opening, and before each choice of action.
	Checkpoint(*Game)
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

// Event is one thing that happened. ID, if any, tells which of its kind.
type Event struct {
	Kind, ID string
	Message  Message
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
	// Known lists what would have been taken, when a word was not understood.
	Known []string
}

func (r *Refusal) Error() string { return "refused: " + r.Message.Key }

func refuse(key string) error { return &Refusal{Message: Message{Key: key}} }

func (g *Game) tell(m Message) { g.emit(Event{Kind: m.Key, Message: m}) }

func (g *Game) emit(e Event) {
	g.openHeading()
	if g.halt == nil {
		g.player.Tell(e)
	}
}

// Say tells a script's own words. The first words of a misfortune, puzzle or
// boss phase are the text of the event that announces it.
func (g *Game) Say(text string) {
	said := Event{Kind: EventSay, Message: Message{Key: EventSay, Text: text}}
	if g.heading.kind != "" {
		said.Kind, said.ID = g.heading.kind, g.heading.id
		g.heading = heading{}
	}
	g.emit(said)
}

// Pause lets a player at a terminal read before the game goes on.
func (g *Game) Pause() { g.tell(Message{Key: EventPause}) }

// heading is a script's announcement, held back for its first words.
type heading struct{ kind, id string }

// openHeading announces a script that does something before it says anything.
func (g *Game) openHeading() {
	if h := g.heading; h.kind == EventMisfortune {
		g.heading = heading{}
		g.emit(Event{Kind: h.kind, ID: h.id, Message: Message{Key: "misfortune_strikes"}})
	}
	g.flushHeading()
}

func (g *Game) flushHeading() {
	if h := g.heading; h.kind != "" {
		g.heading = heading{}
		g.emit(Event{Kind: h.kind, ID: h.id, Message: Message{Key: h.kind}})
	}
}
