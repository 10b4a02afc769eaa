package browser

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/review"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/store/save"
)

// try makes a call through JSON, as the page does.
func try[Out, In any](e *Engine, name string, in In) (out Out, err error) {
	argument, _ := json.Marshal(in)
	r := reply{Result: &out}
	if err := json.Unmarshal(e.Call(name, argument), &r); err != nil || r.Error != "" {
		return out, errors.Join(err, errors.New(r.Error))
	}
	return out, nil
}

func must[Out, In any](t testing.TB, e *Engine, name string, in In) Out {
	t.Helper()
	out, err := try[Out](e, name, in)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return out
}

// player keeps the latest frame, and the save that the frames add up to.
type player struct {
	t      testing.TB
	engine *Engine
	Frame
	text string
}

func startGame(t testing.TB, s Start) *player {
	p := &player{t: t, engine: new(Engine)}
	p.take(must[Frame](t, p.engine, "start", s))
	return p
}

func (p *player) take(f Frame) {
	p.Frame = f
	if f.Stored != nil && f.Stored.Whole {
		p.text = ""
	}
	if f.Stored != nil {
		p.text += f.Stored.Text
	}
}

func (p *player) answer(line string) {
	p.take(*finish(p.t, p.engine, must[Step](p.t, p.engine, "answer", line)).Frame)
}

// finish plays a study's tasks on another engine, last first.
func finish(t testing.TB, e *Engine, step Step) Step {
	helper, known := new(Engine), ""
	for !step.Done {
		batch := step
		for i := len(batch.Tasks) - 1; i >= 0; i-- {
			result := must[review.Result](t, helper, "playOut", PlayOut{strings.TrimPrefix(batch.Content, known), batch.Tasks[i]})
			known, step = batch.Content, must[Step](t, e, "worked", Worked{Study: batch.Study, Task: i, Result: result})
		}
	}
	return step
}

// buttons lists what the scene's buttons send.
func (p *player) buttons() (lines []string) {
	for _, o := range p.Scene.Options {
		lines = append(lines, o.ID)
	}
	for _, move := range p.Scene.Moves {
		lines = append(lines, move.Answer)
	}
	for _, shelf := range p.Shelves {
		for _, goods := range shelf.Goods {
			lines = append(lines, goods.Answer)
		}
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func TestEveryButtonIsAcceptedAndEveryPromptResumes(t *testing.T) {
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p, dice := startGame(t, Start{Choice: Choice{Adventure: id}, Seed: "5"}), rand.New(rand.NewPCG(5, 0))
			for n := 1; n <= gametest.Scaled(150) && p.End == nil; n++ {
				lines := p.buttons()
				if len(lines) == 0 && !p.Scene.FreeText {
					t.Fatalf("%q has no buttons", p.Scene.Question)
				} else if len(lines) == 0 {
					lines = []string{"word"}
				}
				line := lines[dice.IntN(len(lines))]
				p.answer(strings.Replace(line, "giveup", lines[0], 1))
				for _, e := range cmp.Or(p.Scene, &scene.Scene{Sight: new(scene.Sight)}).News {
					if e.Kind == "error" {
						t.Fatalf("%s: %s", line, e.Text)
					}
				}
				if n%30 == 0 && p.End == nil && p.Stored != nil {
					resumed := must[Frame](t, new(Engine), "resume", Resume{SaveFile: SaveFile{"game.save", p.text}})
					gametest.Equal(t, "the question", resumed.Scene.Question, p.Scene.Question)
				}
			}
		})
	}
}

func TestAWaresChancesAreThoseThatFollow(t *testing.T) {
	p := startGame(t, Start{Seed: "3"})
	for p.Shelves == nil {
		p.answer("")
	}
	p.answer("kit")
	p.answer("y")
	changed := 0
	// deal clicks the ware that sends a line, if there is one.
	deal := func(line string) {
		for _, shelf := range p.Shelves {
			i := slices.IndexFunc(shelf.Goods, func(w scene.Goods) bool { return w.Answer == line })
			if i < 0 {
				continue
			}
			before := each(p.Scene.State.Doors, func(d scene.Door) rules.Chance { return *d.Win })
			for p.answer(line); p.Shelves == nil; {
				p.answer(core.Yes)
			}
			after := each(p.Scene.State.Doors, func(d scene.Door) rules.Chance { return *d.Win })
			gametest.List(t, line, after, each(shelf.Goods[i].Doors, func(o scene.Odds) rules.Chance { return *o.Win })...)
			if !slices.Equal(before, after) {
				changed++
			}
		}
	}
	for _, ware := range p.Shelves[len(p.Shelves)-1].Goods {
		deal(ware.Answer)
		deal("buy " + ware.ID + " 1")
	}
	if changed < 2 {
		t.Errorf("%d deals changed a door", changed)
	}
}

func TestTheSceneHidesWhatThePlayerMayNotKnow(t *testing.T) {
	p := startFolder(t, gametest.Cellar(t))
	p.answer("ponder")
	text, _ := json.Marshal(Frame{Scene: p.Scene, Map: p.Map, Surroundings: p.Surroundings})
	for _, secret := range []string{gametest.Solution, "stranger", "person"} {
		if strings.Contains(string(text), secret) {
			t.Errorf("%q is in %s", secret, text)
		}
	}
}

func startFolder(t testing.TB, r load.Request) *player {
	return startGame(t, Start{Choice: Choice{Mods: []string{r.Content}}, Seed: "1"})
}

func TestAnAbandonedStudyLeavesTheGameInPlay(t *testing.T) {
	p := startFolder(t, gametest.Bridges(t))
	p.answer("cross")
	if _, err := try[Step](p.engine, "refineHint", struct{}{}); err == nil {
		t.Error("a hint that was never asked for is refined")
	}
	p.answer("/hint")
	abandoned := must[Step](t, p.engine, "refineHint", struct{}{})
	p.answer("stone")
	late := must[Step](t, p.engine, "worked", Worked{Study: abandoned.Study})
	if abandoned.Tasks == nil || !late.Done || late.Hint != nil {
		t.Errorf("%d tasks, and then %+v", len(abandoned.Tasks), late)
	}
	file, err := save.Parse("game.save", []byte(p.text))
	if err != nil {
		t.Fatal(err)
	}
	gametest.List(t, "the answers", file.AllAnswers(), "cross", "stone")
	gametest.Equal(t, "hints", file.Hints, 1)
}

func TestACallOutOfTurnIsRefused(t *testing.T) {
	for name, argument := range map[string]string{
		"answer": `"north"`, "help": `""`, "again": `{}`, "student": `"7"`, "handIn": `{}`, "playOut": `{}`, "resume": `{"text":"junk"}`,
		"review": `{}`, "retry": `{}`, "welcome": `"junk"`, "start": `{"choice":{"adventure":"nowhere"}}`, "check": `[]`, "unheard": `{}`,
	} {
		if _, err := try[json.RawMessage](new(Engine), name, json.RawMessage(argument)); err == nil || strings.Contains(err.Error(), "internal error") {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	p := startGame(b, Start{Seed: "3"})
	for p.Shelves == nil {
		p.answer("")
	}
	repeat := func(b *testing.B) {
		for b.Loop() {
			p.engine.Call("answer", []byte(`"junk"`))
		}
	}
	b.Run("shop", repeat)
	for p.answer("leave"); p.Scene.ID != "action"; {
		p.answer("y")
	}
	b.Run("map", repeat)
}

func TestEachPresetIsOfferedOnce(t *testing.T) {
	gametest.List(t, "the presets", must[Checked](t, new(Engine), "check", Choice{}).Presets, "classic", "easy", "hard")
}

func TestAResumedGameSaysItsLevelAndThatItIsDaily(t *testing.T) {
	p := startGame(t, Start{Choice: Choice{Level: 2}, Daily: true})
	p.answer("")
	title := must[Frame](t, new(Engine), "resume", Resume{SaveFile: SaveFile{"game.save", p.text}}).Stored.About.Title
	if !strings.HasPrefix(title, "Dungeon Escape, level 2, the daily of 2") {
		t.Errorf("the game is called %q", title)
	}
}

func each[From, To any](list []From, convert func(From) To) (converted []To) {
	for _, element := range list {
		converted = append(converted, convert(element))
	}
	return converted
}
