package browser

import (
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
	"dungeonescape/internal/store/save"
)

// try makes a call through JSON, as the page does.
func try[Out, In any](e *Engine, name string, in In) (out Out, err error) {
	argument, _ := json.Marshal(in)
	var r reply
	if err := json.Unmarshal(e.Call(name, argument), &r); err != nil || r.Error != "" {
		return out, errors.Join(err, errors.New(r.Error))
	}
	return out, json.Unmarshal(r.Result, &out)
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
			known, step = batch.Content, must[Step](t, e, "worked", Worked{batch.Study, i, result})
		}
	}
	return step
}

// buttons lists what the scene's buttons send.
func (p *player) buttons() (lines []string) {
	for _, o := range p.Scene.Options {
		lines = append(lines, o.Answer)
	}
	if p.Scene.Shop == nil {
		return lines
	}
	for _, shelf := range p.Scene.Shop.Shelves {
		for _, ware := range shelf.Wares {
			if ware.Answer != "" {
				lines = append(lines, ware.Answer)
			}
		}
	}
	return lines
}

func TestEveryButtonIsAcceptedAndEveryPromptResumes(t *testing.T) {
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			p, dice := startGame(t, Start{Choice: Choice{Adventure: id}, Seed: "5"}), rand.New(rand.NewPCG(5, 0))
			for n := 1; n <= gametest.Scaled(150) && p.End == nil; n++ {
				lines := p.buttons()
				if lines == nil && len(p.Prompt.Answers) > 0 {
					t.Fatalf("%q has no buttons", p.Scene.Question)
				} else if lines == nil {
					lines = []string{"word"}
				}
				line := lines[dice.IntN(len(lines))]
				p.answer(strings.Replace(line, "giveup", lines[0], 1))
				for _, e := range p.Events {
					if e.Kind == kindError {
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
	for p.Scene.Shop == nil {
		p.answer("")
	}
	p.answer("kit")
	p.answer("y")
	changed := 0
	// deal clicks the ware that sends a line, if there is one.
	deal := func(line string) {
		for _, shelf := range p.Scene.Shop.Shelves {
			i := slices.IndexFunc(shelf.Wares, func(w Ware) bool { return w.Answer == line })
			if i < 0 {
				continue
			}
			before := each(p.Scene.Doors, func(d Door) rules.Chance { return d.Chance })
			for p.answer(line); p.Scene.Shop == nil; {
				p.answer(core.Yes)
			}
			after := each(p.Scene.Doors, func(d Door) rules.Chance { return d.Chance })
			gametest.List(t, line, after, shelf.Wares[i].After...)
			if !slices.Equal(before, after) {
				changed++
			}
		}
	}
	for _, ware := range p.Scene.Shop.Shelves[len(p.Scene.Shop.Shelves)-1].Wares {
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
	text, _ := json.Marshal(Frame{Events: p.Events, Prompt: p.Prompt, Scene: p.Scene})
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
	for p.Scene.Shop == nil {
		p.answer("")
	}
	repeat := func(b *testing.B) {
		for b.Loop() {
			p.engine.Call("answer", []byte(`"junk"`))
		}
	}
	b.Run("shop", repeat)
	for p.answer("leave"); p.Prompt.ID != "action"; {
		p.answer("y")
	}
	b.Run("map", repeat)
}
