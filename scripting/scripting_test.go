package scripting_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
)

// withMods loads the first edition with one mod for each script, and no misfortunes of its own.
func withMods(t *testing.T, rules string, scripts ...string) *load.Loaded {
	t.Helper()
	bundle, _ := load.Gather(load.Request{BuiltIn: true, Sets: []string{"turn.misfortune_chance=0", "merchant.at_start=false", "party.ask_names=false"}}.AtEdition(1))
	for i, script := range scripts {
		name := fmt.Sprint("mod", i)
		files := []load.File{{Role: load.ScriptFile, Path: name + ".lua", Text: script}}
		if i == 0 {
			files = append(files, load.File{Role: load.RulesFile, Path: "rules.toml", Text: rules})
		}
		bundle.Layers = append(bundle.Layers, load.Layer{Origin: load.Mod, Name: name, Files: files})
	}
	game, faults := load.Build(bundle)
	if game == nil {
		t.Fatal(faults)
	}
	return game
}

// reader types its lines, and notes what scripts say and how they fail.
type reader struct {
	lines, said, failures []string
}

func (r *reader) Tell(e core.Event) {
	if e.Kind == core.EventScriptError {
		r.failures = append(r.failures, e.Message.Text)
	} else if e.Message.Key == core.EventSay {
		r.said = append(r.said, e.Message.Text)
	}
}

func (r *reader) Refuse(refusal *core.Refusal) { r.said = append(r.said, refusal.Error()) }

func (r *reader) Ask(*core.Prompt) (string, error) {
	if len(r.lines) == 0 {
		return "", io.EOF
	}
	line := r.lines[0]
	r.lines = r.lines[1:]
	return line, nil
}

func play(content *load.Loaded, runtime *scripting.Runtime, lines ...string) (*core.Game, *reader) {
	r := &reader{lines: lines}
	g := core.New(content.Content, core.Setup{Seed: 1, Player: r, Scripts: runtime})
	_, _ = g.Play() // to the end of the lines
	return g, r
}

func asAction(body string) string {
	return "action('x', { run = function(game, params)\n" + body + "\nend })"
}

func TestAPI(t *testing.T) {
	for body, want := range map[string]string{
		`print(game:take("gold", 130), game:give("gold", 2.9), game:count("gold"))`:                                              "100 2 2",
		`print(game:give("sword", 9), game:give("club"), game:count("weapons"), game:held("weapons")[1])`:                        "5 0 5 sword",
		`print(game:name("pan"), game:pick_held("cookware"), game:pick({}))`:                                                     "frying pan nil nil",
		`print(game:feed(1, 99), game:feed(2, -99), game:party_size())`:                                                          "50 0 5",
		`game:lose_member(2) local n = game:fallen()[1] game:revive(n, 7) print(game:member(5) == n, select(2, game:member(5)))`: "true 7",
		`print(game:rule("weapons.axe").price, game:rule("no.such", "none"), #game:entries("cookware"))`:                         "15 none 3",
		`game:give("rapier", 5) print(game:odds(0, 2), game:odds(0, 1000), game:clash(100, 1))`:                                  "83.333333333333 0 true",
		`game:add_anger(-5) game:add_anger(3) print(game:stat("anger"), game:stat("turns"))`:                                     "3 0",
		`print(game:locate(game:beside(game:here(), "south")))`:                                                                  "1 0 0",
		`print(game:cell(-1, 0), game:beside(0, "north"), game:space(game:cell(11, 6)))`:                                         "nil nil exit",
		`print(game:set_space(0, "wall"), game:set_space(0, "room"), game:set_space(game:cell(11, 6), "normal"))`:                "false false false",
		`game:set_wall(0, "east", true) print(game:passable(1, "west"), game:passable(0, "south"))`:                              "false true",
		`game:put(1, "ring", 3) print(game:remove(1, "ring", 9), #game:things(1))`:                                               "3 0",
		`local s = game:shuffle({ 1, 2, 3, 4 }) table.sort(s) print(table.concat(s))`:                                            "1234",
		`print(sentence("{count} axe{unless count=1:s}{if ids: ({ids})}{if x:!}", { count = 2, ids = { "a", 1 } }))`:             "2 axes (a, 1)",
		`print(game:matches(" The BOOK. ", "book"), game:matches("", "."))`:                                                      "true false",
	} {
		content := withMods(t, "", asAction(body))
		if _, r := play(content, content.Scripts.NewRuntime(), "x"); !slices.Equal(r.said, []string{want}) || r.failures != nil {
			t.Errorf("%s\nsaid %q and failed with %q; want %q", body, r.said, r.failures, want)
		}
	}
}

func TestAFailureNamesItsLineAndTheGameGoesOn(t *testing.T) {
	for body, want := range map[string]string{
		`game:give("glod")`:                                      `mod0.lua:2: game:give knows no thing "glod"; did you mean "gold"?`,
		`game:give("gold", -1)`:                                  "an amount from 0",
		`game:give("gold", 0/0)`:                                 "needs a number",
		`game.say("hi")`:                                         "is called with a colon",
		`game:sya("hi")`:                                         `did you mean "say"?`,
		`game.gold = 1`:                                          "keep it in game.data.gold",
		`game:member(6)`:                                         "from 1 to 5",
		`game:rule("party.gld")`:                                 `did you mean "gold"?`,
		`game:choose("?", {})`:                                   "at least one option",
		`game:choose("?", { { lable = "a" } })`:                  `did you mean "label"?`,
		`game:choose("?", { "a" }, { solution = 2 })`:            "none of the options",
		`game:clash()`:                                           "needs a foe",
		`game:space(nil)`:                                        "got nil for a cell",
		`game.data.f = print`:                                    "mod0.lua:1: \"x\" left game.data holding a function",
		`game.data.me = game.data`:                               "holding itself",
		`for i = 1, 20000 do game.data[i] = i end`:               "limit of 20000 values",
		`while true do end`:                                      "instructions",
		`while true do game:say("la") end`:                       "said between prompts",
		`while true do game:pause() end`:                         "more than 20 times",
		`for i = 1, 9 do for j = 1, 2e6 do end game:pause() end`: "instructions",
		`while true do game:add_anger(0) end`:                    "said between prompts",
		`misfortune("late", print)`:                              "only be called at the top level",
	} {
		content := withMods(t, "", asAction(body))
		g, r := play(content, content.Scripts.NewRuntime(), "x", "east")
		// On a slow machine the clock stops a runaway first, and that ends the game with nothing decided.
		if want == "instructions" && errors.Is(g.Stopped(), core.ErrUnrepeatable) && g.Turn == 0 && !g.Unranked {
			continue
		}
		if len(r.failures) != 1 || !strings.Contains(r.failures[0], want) || g.Turn != 1 || !g.Unranked {
			t.Errorf("%s\nfailed with %q at turn %d; want %q", body, r.failures, g.Turn, want)
		}
	}
}

func TestAFailureFavoursThePlayer(t *testing.T) {
	content := withMods(t, "", `puzzle("riddle", function() error("oops") end) boss_phase("duel", function() return "wno" end)`)
	r := &reader{}
	g := core.New(content.Content, core.Setup{Player: r, Scripts: content.Scripts.NewRuntime()})
	g.Rehearse(false)
	if !g.Solve("riddle") || g.RehearseBossPhase("duel") != core.Won || len(r.failures) != 2 {
		t.Errorf("failures: %q", r.failures)
	}
}

func TestEndOfInputInAScriptIsNoFailure(t *testing.T) {
	content := withMods(t, "", asAction(`game:ask("?") print("went on")`))
	if g, r := play(content, content.Scripts.NewRuntime(), "x"); r.failures != nil || r.said != nil || !errors.Is(g.Stopped(), io.EOF) {
		t.Errorf("said %q, failures %q, stopped by %v", r.said, r.failures, g.Stopped())
	}
}

func TestANestedFailureUnwindsTheOuterScriptOnce(t *testing.T) {
	for want, handler := range map[string]string{"oops": `error("oops")`, "sets itself off": `game:teleport(1)`} {
		content := withMods(t, "", asAction(`game:teleport(1) print("went on")`)+`on("enter", "e", function(game) `+handler+` end)`)
		if _, r := play(content, content.Scripts.NewRuntime(), "x"); len(r.failures) != 1 || r.said != nil {
			t.Errorf("%s: said %q, failures %q", want, r.said, r.failures)
		}
	}
}

func TestOnlyGameDataOutlivesATurn(t *testing.T) {
	content := withMods(t, "actions.x.n = 0", `local n, t = 0, {}`+asAction(`
		n, g, t.n, params.n, game.data.n = n + 1, (g or 0) + 1, (t.n or 0) + 1, params.n + 1, (game.data.n or 0) + 1
		print(n, g, t.n, params.n, game.data.n)`),
		`action("y", { run = function(game) print(g, game.data.n) end })`)
	runtime := content.Scripts.NewRuntime()
	for game := range 2 {
		if _, r := play(content, runtime, "x", "x", "y"); !slices.Equal(r.said, []string{"1 1 1 1 1", "1 1 1 1 2", "nil nil"}) {
			t.Errorf("game %d said %q, failures %q", game, r.said, r.failures)
		}
	}
}

func TestGameDataComesBackFromJSONInTheSameOrder(t *testing.T) {
	content := withMods(t, "", asAction(`
		local d = game.data
		if not d.z then d.z, d[3], d[1], d[true], d[0.5], d.a = "\255", 1/0, { 1 }, false, 0.1, 1 d.b = 2 d.a = nil return end
		d.a = 3
		for k, v in pairs(d) do print(k, v) end`))
	_, whole := play(content, content.Scripts.NewRuntime(), "x", "x")
	half, _ := play(content, content.Scripts.NewRuntime(), "x")
	snapshot := half.Snapshot()
	text, _ := snapshot.Data.MarshalJSON()
	if err := snapshot.Data.UnmarshalJSON(text); err != nil || !reflect.DeepEqual(snapshot.Data, half.Data) {
		t.Fatalf("%s: %v", text, err)
	}
	r := &reader{lines: []string{"x"}}
	resumed, _ := core.Restore(content.Content, snapshot, core.Setup{Player: r, Scripts: content.Scripts.NewRuntime()})
	_, _ = resumed.Play()
	if len(r.said) != 7 || !slices.Equal(r.said, whole.said) {
		t.Errorf("resumed %q, whole %q", r.said, whole.said)
	}
}

func TestConditionsChangeNothing(t *testing.T) {
	for when, want := range map[string]string{
		`game:roll(2)`: "may not do", `math.random(2)`: "in a condition", `game:give("gold")`: "may not do", `game.data.n = 1`: "changes game.data",
	} {
		content := withMods(t, "", `action("x", { run = print, when = function(game) `+when+` return true end })`)
		g, r := play(content, content.Scripts.NewRuntime())
		if len(r.failures) != 1 || !strings.Contains(r.failures[0], want) || g.View().Count(rules.Gold) != 100 || g.Data.Fields != nil {
			t.Errorf("%s: %q", when, r.failures)
		}
	}
}

func TestActionsTakeArgumentsAndMayBeFree(t *testing.T) {
	content := withMods(t, "", `
		action("cast", { aliases = { "zap" }, free = true, run = function(_, _, spell, words) print(spell, words) end,
			args = { { choices = { "Fire Bolt", "ice" } }, { default = "softly" } } })
		action("wait", { run = function(game) return game:confirm("?") end })`)
	g, r := play(content, content.Scripts.NewRuntime(), "zap fire bolt with Feeling", "cast", "2", "cast mud", "wait", "n", "wait", "y")
	if want := []string{"Fire Bolt with Feeling", "ice softly", "refused: unknown_choice"}; !slices.Equal(r.said, want) || g.Turn != 1 {
		t.Errorf("said %q at turn %d, failures %q", r.said, g.Turn, r.failures)
	}
}

func TestEachOptionIsChosenByItsNumberAndItsName(t *testing.T) {
	content := withMods(t, "", asAction(`print(game:choose("?", { 3, 17, "Same", "same", "Run away!" }))`))
	if _, r := play(content, content.Scripts.NewRuntime(), "x", "1", "x", "17", "x", "c", "x", "4", "x", "run", "x", "3"); !slices.Equal(r.said, strings.Fields("1 2 3 4 5 1")) {
		t.Errorf("said %q", r.said)
	}
}

func TestALaterModReplacesAScriptAndARuleSilencesAHandler(t *testing.T) {
	content := withMods(t, "handlers.b.enabled = false",
		`on("start", "c", function() print("old") end) on("start", "b", function() print("off") end)`,
		`on("start", "c", function() print("new") end) on("start", "a", function() print("first") end)`)
	if _, r := play(content, content.Scripts.NewRuntime()); !slices.Equal(r.said, []string{"first", "new"}) {
		t.Errorf("said %q", r.said)
	}
}

func TestModTests(t *testing.T) {
	content := withMods(t, "", asAction(`game.data.n = game.data.n + game:roll(6)`))
	results, err := content.Scripts.RunTests(scripting.Source{Mod: "mod0", File: "t.lua", Text: `
		test("shares data", function(game, t) game.data.n = 1 t:dice(4) t:action("x") t:equal(game.data.n, 5) end)
		test("knows", function(_, t) t:answers(true) t:equal(t:puzzle("riddle"), true) end)
		test("ends", function(_, t) t:answers("y") t:turn("giveup") t:equal(select(2, t:ending()), "gave_up") end)
		test("unanswered", function(_, t) t:puzzle("riddle") end)
		test("crashes", function(_, t) t:action("x") end)
		test("unsaid", function(_, t) t:said("moo") end)
		test("tables", function(_, t) t:equal({ a = { 1 } }, { a = { 1 } }) t:equal({ a = { 1 } }, { a = { 1, 2 } }) end)`},
		content.Content, func(v core.View, e core.Event) string { return prose.For(v).Text(e.Message) })
	wants := []string{"<nil>", "<nil>", "<nil>", "t.lua:5: no answer is left", "mod0.lua:2: ", `t.lua:7: t:said finds no "moo"`, `t.lua:8: t:equal got nil at ["a"][2], but wants 2`}
	if err != nil || len(results) != len(wants) {
		t.Fatal(results, err)
	}
	for i, want := range wants {
		if got := fmt.Sprint(results[i].Err); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", results[i].Name, got, want)
		}
	}
}

func TestAnnotationsAreLuaAndMatchTheReference(t *testing.T) {
	annotations := scripting.Annotations()
	if _, errs := scripting.Compile([]scripting.Source{{File: "dungeon.lua", Text: annotations}}).Load(&rules.Rules{}); len(errs) > 0 {
		t.Error(errs)
	}
	if functions, rows := strings.Count(annotations, "\nfunction game:"), strings.Count(scripting.Reference(), "| `game:"); functions != rows || rows < 50 {
		t.Errorf("%d annotations, %d rows", functions, rows)
	}
}

type recorder struct{ answers []string }

func (r *recorder) Answered(answer string) { r.answers = append(r.answers, answer) }
func (*recorder) Checkpoint(*core.Game)    {}

func TestRecordedAnswersMeanTheSameWhenReadAgain(t *testing.T) {
	content := withMods(t, "", `
		action("cast", { label = "Cast fire", args = { { choices = { "fire", "ice" } } }, run = function(_, _, spell) print(spell) end })
		action("shout", { aliases = { "z" }, args = { {} }, run = function(_, _, text) print(#text) end })`)
	first, journal := &reader{lines: []string{"cast 1", "z " + strings.Repeat("x", 4090), "z " + strings.Repeat("x", 4091)}}, &recorder{}
	_, _ = core.New(content.Content, core.Setup{Seed: 1, Player: first, Scripts: content.Scripts.NewRuntime(), Journal: journal}).Play()
	_, again := play(content, content.Scripts.NewRuntime(), journal.answers...)
	if !slices.Equal(first.said, []string{"fire", "4090", "refused: line_too_long"}) || !slices.Equal(again.said, first.said[:2]) {
		t.Errorf("first %q, again %q", first.said, again.said)
	}
}

func TestAConditionMayReadDataThatHoldsNaN(t *testing.T) {
	content := withMods(t, "", `on("start", "s", function(game) game.data.mean = 0/0 end)
		action("x", { when = function(game) return game.data.mean end, run = function() print("ran") end })`)
	if _, r := play(content, content.Scripts.NewRuntime(), "x"); r.failures != nil || !slices.Equal(r.said, []string{"ran"}) {
		t.Errorf("said %q, failures %q", r.said, r.failures)
	}
}
