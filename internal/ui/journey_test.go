package ui_test

import (
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestJourneys(t *testing.T) {
	cellar := gametest.Fresh(t, gametest.Cellar(t))
	for _, c := range []struct {
		name, lines        string
		row, column, turns int
		refusal            string
	}{
		{"counted steps", "east 3", 1, 4, 3, ""},
		{"by an alias", "D 2", 1, 3, 2, ""},
		{"after a verb", "go east 2;move west 1", 1, 2, 3, ""},
		{"stops at a landmark", "east 6", 1, 5, 4, ""},
		{"stops for a hidden stranger", "east 4;east 3", 1, 7, 6, ""},
		{"stops quietly at a wall", "south 9", 4, 1, 3, ""},
		{"starts into a wall", "north 2", 1, 1, 0, "A wall blocks"},
		{"runs to a fork", "run south", 3, 1, 2, ""},
		{"runs on the only way", "east;run", 1, 5, 4, ""},
		{"cannot run two ways", "run", 1, 1, 0, "Run which way?"},
		{"to a kind of place", "go lever", 1, 5, 4, ""},
		{"to a prefix of one", "go lev", 1, 5, 4, ""},
		{"to a row and column", "go 3 4", 3, 4, 5, ""},
		{"with a comma", "go 3, 4", 3, 4, 5, ""},
		{"to where it is", "go 1 1", 1, 1, 0, "already there"},
		{"to the only one of its kind, underfoot", "go lever;go lever", 1, 5, 4, "already there"},
		{"into a wall", "go 0 0", 1, 1, 0, "no way there"},
		{"off the map", "go 1 13", 1, 1, 0, "no way there"},
		{"to what is hidden", "go npc", 1, 1, 0, "one of: a lever, the way out"},
		{"no steps", "east 0", 1, 1, 0, "from 1 to 1000"},
		{"too many steps", "east 99999999999999999999", 1, 1, 0, "from 1 to 1000"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := gametest.Typing(strings.Split(c.lines, ";")...)
			s.Play(cellar, nil)
			if at := s.View.Shape().Position(s.View.At()); at.Row != c.row || at.Column != c.column || s.View.Turn() != c.turns {
				t.Errorf("at %+v on turn %d, want row %d, column %d, turn %d", at, s.View.Turn(), c.row, c.column, c.turns)
			}
			if got := strings.Join(s.Errors, "\n"); !strings.Contains(got, c.refusal) || c.refusal == "" && got != "" {
				t.Errorf("refused with %q, want %q", got, c.refusal)
			}
		})
	}
}

func TestGoFromOnePlaceToAnotherOfItsKind(t *testing.T) {
	for layout, refusal := range map[string]string{"#SL.L.E#": "", "#SLE#L.#": "no way there"} {
		request := gametest.Cellar(t)
		gametest.Write(t, filepath.Join(request.Content, "maps/cellar.txt"), "########\n"+layout+"\n########\n")
		s := gametest.Typing("go lever", "go lever")
		s.Play(gametest.Fresh(t, request), nil)
		if got := strings.Join(s.Errors, "\n"); !strings.Contains(got, refusal) || (s.View.Turn() == 3) != (refusal == "") {
			t.Errorf("%s: on turn %d, refused with %q, want %q", layout, s.View.Turn(), got, refusal)
		}
	}
}

type answerLog []string

func (l *answerLog) Answered(answer string) { *l = append(*l, answer) }
func (*answerLog) Checkpoint(*core.Game)    {}

func TestOnlySingleStepsAreRecorded(t *testing.T) {
	var log answerLog
	gametest.Typing("help", "east 2", "nonsense", "map").Play(gametest.Fresh(t, gametest.Cellar(t)), &log)
	if got := strings.Join(log, ","); got != "east,east" {
		t.Errorf("recorded %q", got)
	}
}

// emptyDungeon is the first edition with nothing to meet along its top row.
func emptyDungeon(t *testing.T, sets ...string) *load.Loaded {
	return gametest.Fresh(t, load.Request{BuiltIn: true, Sets: append([]string{
		"spaces.room.count=1", "spaces.npc.count=0", "spaces.shrine.count=0", "map.rows=100", "merchant.at_start=false",
		"turn.misfortune_chance=0", "investigate.monster_chance=0",
	}, sets...)}.AtEdition(1))
}

func TestWhatStopsAJourney(t *testing.T) {
	for _, c := range []struct {
		name  string
		sets  []string
		turns int
	}{
		{"not a point of fullness", []string{"hunger.move_chance=100"}, 8},
		{"a warning of anger", []string{"sorcerer.anger_limit=13", "sorcerer.warnings=[10]"}, 3},
		{"starving", []string{"hunger.move_chance=100", "hunger.loss=25", "party.fullness=50"}, 2},
	} {
		s := gametest.Typing("east 8")
		s.Play(emptyDungeon(t, c.sets...), nil)
		if s.View.Turn() != c.turns {
			t.Errorf("%s: stopped on turn %d, want %d\n%s", c.name, s.View.Turn(), c.turns, s)
		}
	}
}

func TestGoTakesTheWayOfLeastAnger(t *testing.T) {
	s := gametest.Typing("investigate", "s", "investigate", "d", "investigate", "d", "investigate", "w", "go 0 0")
	s.Play(emptyDungeon(t), nil)
	if s.View.At() != 0 || s.View.Anger() != 4 || s.View.Turn() != 12 {
		t.Errorf("at cell %d with anger %d on turn %d, want the long way back over explored ground", s.View.At(), s.View.Anger(), s.View.Turn())
	}
}

func TestGoFindsAMonstersRoomAndPassesBesideTheRest(t *testing.T) {
	game := gametest.Load(t, load.Request{Sets: gametest.Quiet()})
	var doors []core.Door
	gametest.PromptAfter(t, game, nil, func(p *core.Prompt) { doors = p.View().Doors() })
	for _, door := range doors[:3] {
		s := gametest.Typing("go " + strings.ToLower(door.Name))
		s.Play(game, nil)
		gametest.Equal(t, "the cell after going to "+door.Name, s.View.At(), door.Cell)
	}
}
