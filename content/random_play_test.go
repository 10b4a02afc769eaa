package content_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

var (
	games     = flag.Int("games", 0, "games of each adventure in TestRandomPlay; 0 for a quick run")
	mostTurns = flag.Int("turns", 400, "turns after which TestRandomPlay leaves a game unfinished")
)

const (
	// A turn that asks more than mostPrompts questions is assumed to be stuck.
	mostPrompts = 3000
	// mostGamesForScripts bounds the extra games played to reach a rare script.
	mostGamesForScripts = 3000
)

var errTurnsUp = errors.New("the turns are up")

// TestRandomPlay plays each adventure, under each of its presets in turn.
//
//	go test ./content -run TestRandomPlay/maze -games 100000 -timeout 0 -v
func TestRandomPlay(t *testing.T) {
	quick := map[string]int{"escape": 300, "maze": 30}
	for _, adventure := range load.Adventures(load.Request{BuiltIn: true}) {
		t.Run(adventure.ID, func(t *testing.T) {
			t.Parallel()
			wanted := *games
			if wanted == 0 {
				wanted = gametest.Scaled(cmp.Or(quick[adventure.ID], 150))
			}
			unreached := map[string]bool{}
			variants := []*variant{newVariant(t, adventure.ID, nil, unreached)}
			for _, preset := range load.Presets(adventure.ID) {
				variants = append(variants, newVariant(t, adventure.ID, []string{preset}, unreached))
			}
			if adventure.ID == load.DefaultAdventure {
				variants = append(variants, newVariant(t, adventure.ID, []string{gametest.File(t, "few.toml", "party.size = 3")}, unreached))
			}
			endings := map[string]int{}
			for seed := 0; seed < wanted || len(unreached) > 0 && seed < mostGamesForScripts; seed++ {
				v := variants[seed%len(variants)]
				cause, err := v.playTwice(t, uint64(seed))
				if err != nil {
					t.Fatalf("presets %v, seed %d: %v", v.presets, seed, err)
				}
				endings[cause]++
			}
			t.Log(endings)
			gametest.List(t, "scripts never run", slices.Sorted(maps.Keys(unreached)))
		})
	}
}

// variant is an adventure under some presets. A resumed game has its own scripts, as it would in a new process.
type variant struct {
	presets          []string
	content          *core.Content
	scripts, resumed *scripting.Runtime
	careful, random  bots.Bot
}

func newVariant(t *testing.T, adventure string, presets []string, unreached map[string]bool) *variant {
	game := gametest.Load(t, load.Request{Adventure: adventure, Rules: presets})
	v := &variant{
		presets: presets, content: game.Content, scripts: game.Scripts.NewRuntime(), resumed: game.Scripts.NewRuntime(),
		careful: newBot(t, "careful"), random: newBot(t, "random"),
	}
	name := func(s *scripting.Script) string { return string(s.Kind) + " " + s.ID }
	for _, s := range game.Scripts.Scripts() {
		unreached[name(s)] = true
	}
	v.scripts.Ran = func(s *scripting.Script) {
		if len(unreached) > 0 {
			delete(unreached, name(s))
		}
	}
	v.scripts.Leaked = func(leak scripting.Leak) { t.Error(leak) }
	return v
}

func newBot(t *testing.T, name string) bots.Bot {
	t.Helper()
	maker, err := bots.Find(name, bots.DefaultWits)
	if err != nil {
		t.Fatal(err)
	}
	return maker()
}

// playTwice plays a game, and then again from one of its checkpoints.
func (v *variant) playTwice(t *testing.T, seed uint64) (cause string, err error) {
	v.careful.Start(seed)
	v.random.Start(seed)
	player := &mixedPlayer{variant: v, dice: core.NewDice(seed, "test")}
	player.whims = []rules.Chance{0, 3, 10, 30, 100}[player.dice.Pick(5)]
	g := core.New(v.content, core.Setup{Seed: seed, Player: player, Scripts: v.scripts, Journal: player})
	ending, err := g.Play()
	if _, hasExit := v.content.Rules().Spaces[rules.SpaceExit]; hasExit && !canReachExit(g, "") {
		return "", errors.New("the exit is cut off")
	}
	cause = "unfinished"
	if err == nil {
		cause = ending.Cause
	} else if err != errTurnsUp {
		return "", err
	}
	if g.Unranked {
		return "", fmt.Errorf("a script failed: %s", player.scriptError)
	}

	text, err := json.Marshal(player.saved)
	if err != nil {
		return "", err
	}
	saved := &core.Snapshot{Cells: player.saved.Cells}
	if err := json.Unmarshal(text, saved); err != nil {
		return "", err
	}
	echo := &echoPlayer{answers: player.answers}
	again, err := core.Restore(v.content, saved, core.Setup{Seed: seed, Player: echo, Scripts: v.resumed})
	if err != nil {
		return "", err
	}
	endingAgain, _ := again.Play()
	if gametest.Fingerprint(t, again) != gametest.Fingerprint(t, g) || !slices.EqualFunc(echo.events, player.events, sameEvent) ||
		fmt.Sprint(endingAgain) != fmt.Sprint(ending) {
		return "", fmt.Errorf("the game goes otherwise when resumed at turn %d", saved.Turn)
	}
	return cause, nil
}

// sameEvent compares the events' data by value, where == would compare its address.
func sameEvent(a, b core.Event) bool { return reflect.DeepEqual(a, b) }

// mixedPlayer mixes the careful bot's answers with random ones, and checks the game at every prompt.
type mixedPlayer struct {
	*variant
	dice          core.Dice
	whims         rules.Chance
	turn, prompts int
	scriptError   string

	// saved is one of the checkpoints so far, chosen at random. The answers and events are those that came after it.
	saved       *core.Snapshot
	checkpoints int
	answers     []string
	events      []core.Event
}

func (m *mixedPlayer) Checkpoint(g *core.Game) {
	m.checkpoints++
	if m.dice.Pick(m.checkpoints) == 0 {
		m.saved, m.answers, m.events = g.Snapshot(), m.answers[:0], m.events[:0]
	}
}

func (m *mixedPlayer) Answered(answer string) { m.answers = append(m.answers, answer) }

func (m *mixedPlayer) Tell(e core.Event) {
	m.events = append(m.events, e)
	if e.Kind == core.EventScriptError {
		m.scriptError = e.Message.Text
	}
}

func (*mixedPlayer) Refuse(*core.Refusal) {}

func (m *mixedPlayer) Ask(p *core.Prompt) (string, error) {
	turn := p.View().Turn()
	if turn < m.turn || turn > m.turn+1 {
		return "", fmt.Errorf("turn %d follows turn %d", turn, m.turn)
	}
	m.prompts++
	if turn != m.turn {
		m.turn, m.prompts = turn, 0
	}
	switch broken := brokenInvariant(p); {
	case broken != "":
		return "", fmt.Errorf("at turn %d, %s", turn, broken)
	case m.prompts > mostPrompts:
		return "", fmt.Errorf("turn %d never ends", turn)
	case turn >= *mostTurns:
		return "", errTurnsUp
	case m.dice.Chance(m.whims):
		return m.random.Answer(p)
	}
	return m.careful.Answer(p)
}

func brokenInvariant(p *core.Prompt) string {
	v := p.View()
	inForce, party := v.Content().Rules(), v.Party()
	cleared, rooms := v.Rooms()
	kinds := v.Content().Kinds()
	for i := range kinds {
		if n := v.Count(kinds[i].ID); n < 0 || n > 1 && n > cmp.Or(inForce.Items[kinds[i].ID].Most, n) {
			return "the count of " + kinds[i].ID + " is out of range"
		}
	}
	onFoot := v.Thing(v.At())
	switch {
	case len(party)+len(v.Fallen()) != inForce.Party.Size:
		return "a member is neither alive nor fallen"
	case len(party) < 2 && inForce.Party.NeedsCompanion:
		return "the leader plays on alone"
	case slices.ContainsFunc(party, func(m core.Member) bool { return m.Fullness < 0 || m.Fullness > inForce.Party.Fullness }):
		return "fullness is out of range"
	case v.Count(rules.GroupWeapons) > inForce.Party.WeaponLimit:
		return "there are too many weapons"
	case v.Anger() < 0 || inForce.Sorcerer != nil && v.Anger() >= inForce.Sorcerer.AngerLimit:
		return "anger is out of range"
	case cleared > rooms:
		return "more rooms are cleared than there are"
	case v.Content().Kind("health") != nil && v.Count("health") == 0:
		return "the dead play on"
	case v.Space(v.At()) == "" || inForce.Spaces[v.Space(v.At())].Solid:
		return "the party is in a wall, or cannot see its own cell"
	case onFoot != nil && onFoot.Group == rules.GroupCreatures:
		return "the party shares a cell with a creature"
	case p.Options != nil && !slices.ContainsFunc(p.Options, func(o core.Option) bool { return !o.Unlisted && o.ID != rules.ActionGiveUp }):
		return "there is nothing to do but give up"
	}
	return ""
}

// echoPlayer gives recorded answers.
type echoPlayer struct {
	answers []string
	events  []core.Event
}

func (e *echoPlayer) Tell(event core.Event) { e.events = append(e.events, event) }

func (e *echoPlayer) Refuse(*core.Refusal) { e.answers = nil }

func (e *echoPlayer) Ask(*core.Prompt) (string, error) {
	if len(e.answers) == 0 {
		return "", io.EOF
	}
	answer := e.answers[0]
	e.answers = e.answers[1:]
	return answer, nil
}
