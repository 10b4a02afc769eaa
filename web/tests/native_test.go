package tests

import (
	"cmp"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
	"dungeonescape/internal/ui/prose"
)

// botGame is a game that a built-in bot has played natively, through the menus that a person gets. It is a ui.Guided display.
type botGame struct {
	*jsonplay.Display
	seat *bots.Seat
	// typed has the lines that the bot typed, and answers those that the game was given for them.
	typed, answers []string
	mostLines      int
	ending         *core.Ending
}

func (*botGame) Words(v core.View) prose.Writer    { return prose.For(v) }
func (*botGame) Checkpoint(*core.Game)             {}
func (g *botGame) Answered(answer string)          { g.answers = append(g.answers, answer) }
func (g *botGame) Event(_ core.View, e core.Event) { g.seat.Tell(e) }

func (g *botGame) Read(p *core.Prompt, _ bool) (line string, err error) {
	switch {
	case len(g.typed) == g.mostLines:
		return "", io.EOF
	case p.Text.Key == "ask_trade_in": // which the game itself never asks, so no bot knows it
		line = p.Options[0].ID
	default:
		line, err = g.seat.Ask(p)
	}
	g.typed = append(g.typed, line)
	return line, err
}

func newBotGame(t testing.TB, bot string, seed uint64, mostLines int) *botGame {
	t.Helper()
	maker, err := bots.Find(bot, bots.DefaultWits)
	if err != nil {
		t.Fatal(err)
	}
	g := &botGame{Display: jsonplay.New(nil, io.Discard), seat: &bots.Seat{Bot: maker(), MaxTurns: bots.DefaultMaxTurns}, mostLines: mostLines}
	g.seat.Start(seed)
	return g
}

// play reads its lines from a display, which is the game itself or one that wraps it.
func (g *botGame) play(t testing.TB, r load.Request, seed uint64, display ui.Display) {
	t.Helper()
	content, player := gametest.Load(t, r), &ui.Player{Display: display}
	game := core.New(content.Content, core.Setup{Seed: seed, Player: player, Journal: g, Scripts: content.Scripts.NewRuntime()})
	player.View = game.View()
	var err error
	g.ending, err = game.Play()
	if err != nil && err != io.EOF {
		t.Fatal(err)
	}
}

func playNatively(t testing.TB, adventure, bot string, seed uint64, mostLines int) *botGame {
	t.Helper()
	g := newBotGame(t, bot, seed, mostLines)
	g.play(t, load.Request{Adventure: adventure}, seed, g)
	return g
}

// wholeGame is more lines than a game of the default adventure takes.
const wholeGame = 1000

// nativeSave plays some answers with the native program, and returns the path of its save.
func nativeSave(t testing.TB, answers []string, flags ...string) string {
	t.Helper()
	folder := t.TempDir()
	dungeon(t, folder, strings.Join(answers, "\n")+"\n", append(flags, "--json", "--save", "game.save")...)
	return filepath.Join(folder, "game.save")
}

func TestTheSameSeedsGiveTheSameGamesAsTheNativeBuild(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	// The default game is played to its end, and the others for some way.
	p := openPlain(t)
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		mostLines := 30
		if id == load.DefaultAdventure {
			id, mostLines = "", wholeGame
		}
		native := playNatively(t, id, "careful", math.MaxUint64, mostLines)
		p.start(id, strconv.FormatUint(math.MaxUint64, 10))
		p.enter(native.typed...)
		p.readCard()
		file := replayed(t, p.download("Download"))
		gametest.List(t, id+": the answers", file.AllAnswers(), native.answers...)
		gametest.Equal(t, id+": the score", cmp.Or(file.Ending, new(core.Ending)).Stats.Score, cmp.Or(native.ending, new(core.Ending)).Stats.Score)
		p.push("Menu")
	}
}

func TestASaveMovesBothWays(t *testing.T) {
	t.Parallel()
	opening := playNatively(t, "", "careful", 7, 3).answers
	p := openPlain(t)
	p.drop(nativeSave(t, opening, "--seed", "7"))
	p.clickUntil("[data-prompt=action]")

	path := p.download("Download")
	inBrowser := replayed(t, path).AllAnswers()
	gametest.List(t, "the terminal's answers", inBrowser[:len(opening)], opening...)
	dungeon(t, filepath.Dir(path), "giveup\ny\n", "resume", path)
	file := replayed(t, path)
	gametest.List(t, "the answers", file.AllAnswers(), append(inBrowser, "giveup", "y")...)

	// The save has been played further, so it takes the stored game's place.
	p.drop(path)
	p.says(".score", "Score "+strconv.Itoa(file.Ending.Stats.Score))
	p.push("Menu")
	p.push("Your games")
	gametest.Equal(t, "games stored", len(p.MustElements(".games li")), 1)

	// An earlier copy of it takes nothing's place, and adds no row.
	lines := slices.Collect(strings.Lines(gametest.Read(t, path)))
	p.drop(gametest.File(t, "early.save", "\ufeff"+strings.Join(lines[:len(lines)/2], "")))
	p.says(".notice", "early.save stops earlier than this browser's copy")
	p.says(".score", "Score "+strconv.Itoa(file.Ending.Stats.Score))
	p.push("Menu")
	p.push("Your games")
	gametest.Equal(t, "games stored", len(p.MustElements(".games li")), 1)
}

func TestEachReleasesSavesOpen(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	for _, version := range gametest.Releases() {
		_, games := gametest.Release(t, version)
		p.drop(games[0].Path)
		p.says(".score", "Score "+strconv.Itoa(replayed(t, games[0].Path).Ending.Stats.Score))
		p.push("Menu")
	}
}
