package bots

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
)

// luaBot is a bot written in Lua: a file that returns function(prompt, events). Both have the same fields as in the JSON
// protocol, plus a hint when the bot's wits roll succeeds. The file is run again for each game, so its variables last
// for one game.
type luaBot struct {
	program *lua51.Program
	vm      *lua51.VM
	answer  *lua.LFunction
	// deputy is the built-in bot that answers whenever the function returns nil.
	deputy  *careful
	printed io.Writer
	// events are those since the last prompt.
	events []core.Event
}

// readBot compiles the bot in a file.
func readBot(path string) (*lua51.Program, error) {
	data, err := textfile.Read(path, textfile.MaxScript)
	if err != nil {
		return nil, err
	}
	source, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	return compileBot(path, source)
}

func compileBot(path, source string) (*lua51.Program, error) {
	program, err := lua51.Compile(path, source)
	if err != nil {
		return nil, err
	}
	if faults := program.Lint([]string{"print"}); faults.Fatal() {
		return nil, faults
	}
	return program, nil
}

// FromLua returns the bot that a file's source defines.
func FromLua(path, source string, wits rules.Chance) (Maker, error) {
	program, err := compileBot(path, source)
	return func() Bot { return newLuaBot(program, wits, os.Stderr) }, err
}

func newLuaBot(program *lua51.Program, wits rules.Chance, printed io.Writer) *luaBot {
	b := &luaBot{program: program, vm: lua51.NewVM(), deputy: newCareful(wits), printed: printed}
	b.vm.Roll = b.deputy.dice.Pick
	b.vm.Define("print", b.vm.L.NewFunction(b.print))
	return b
}

// printCost is the instructions charged for each value printed, so that an endless loop can't flood the terminal.
const printCost = 5000

func (b *luaBot) print(l *lua.LState) int {
	parts := make([]string, l.GetTop())
	for i := range parts {
		parts[i] = lua51.ToString(b.vm.Show(l.Get(i + 1)))
		b.vm.Charge(printCost + 10*len(parts[i]))
	}
	fmt.Fprintln(b.printed, textfile.Clean(strings.Join(parts, " ")))
	return 0
}

func (b *luaBot) Start(seed uint64) {
	b.deputy.Start(seed)
	b.answer, b.events = nil, nil
}

// hear keeps an event for the next prompt.
func (b *luaBot) hear(e core.Event) { b.events = append(b.events, e) }

// ask calls the bot's function. answered is false if the function returned nil.
func (b *luaBot) ask(p *core.Prompt, hinted bool) (line string, answered bool, err error) {
	if b.answer == nil {
		result, _, err := b.vm.Call(b.vm.Load(b.program, b.vm.NewEnv()))
		if err != nil {
			return "", false, err
		}
		b.answer, _ = result.(*lua.LFunction)
		if b.answer == nil {
			return "", false, problem.At(b.program.File(), 1, "a bot must return its function; end the file with: return function(prompt) ... end")
		}
	}
	prompt := toLua(b.vm.L, reflect.ValueOf(scene.ForProgram(p, true))).(*lua.LTable)
	if hinted {
		prompt.RawSetString("hint", lua.LString(p.Solution))
	}
	events := b.vm.L.CreateTable(len(b.events), 0)
	for _, e := range b.events {
		events.Append(toLua(b.vm.L, reflect.ValueOf(scene.EventOf(p.View(), e))))
	}
	b.events = b.events[:0]
	result, _, err := b.vm.Call(b.answer, prompt, events)
	switch {
	case err != nil || result == lua.LNil:
		return "", false, err
	case result.Type() == lua.LTString || result.Type() == lua.LTNumber:
		return textfile.Line(lua51.ToString(result)), true, nil
	}
	return "", false, b.fault("the bot returned a %s; return the line to type, or nil to let the careful bot answer", result.Type())
}

func (b *luaBot) fault(format string, args ...any) error {
	line := 1
	if !b.answer.IsG {
		line = b.answer.Proto.LineDefined
	}
	return problem.At(b.program.File(), line, format, args...)
}

func (b *luaBot) Answer(p *core.Prompt) (string, error) {
	knows := b.deputy.knows(p)
	line, answered, err := b.ask(p, knows)
	switch {
	case answered || err != nil:
		return line, err
	case knows:
		return p.Solution, nil
	case p.ID == core.PromptChoose:
		return b.deputy.choose(p), nil
	case p.Scripted:
		return b.deputy.guess(p), nil
	}
	return b.deputy.Answer(p)
}

// toLua builds the tables that decoding the value's JSON would give.
func toLua(l *lua.LState, v reflect.Value) lua.LValue {
	switch v.Kind() {
	case reflect.String:
		return lua.LString(v.String())
	case reflect.Bool:
		return lua.LBool(v.Bool())
	case reflect.Int:
		return lua.LNumber(v.Int())
	case reflect.Float64:
		return lua.LNumber(v.Float())
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			return lua.LNil
		}
		return toLua(l, v.Elem())
	case reflect.Struct:
		t := l.CreateTable(0, v.NumField())
		addFields(l, t, v)
		return t
	case reflect.Map:
		t := l.CreateTable(0, v.Len())
		for _, key := range slices.SortedFunc(v.Seq(), func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) }) {
			t.RawSetString(key.String(), toLua(l, v.MapIndex(key)))
		}
		return t
	}
	t := l.CreateTable(v.Len(), 0)
	for i := range v.Len() {
		t.Append(toLua(l, v.Index(i)))
	}
	return t
}

// addFields gives a table the fields that JSON would have for a struct.
func addFields(l *lua.LState, t *lua.LTable, v reflect.Value) {
	for field, value := range v.Fields() {
		switch name, option, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && !value.IsZero():
			addFields(l, t, reflect.Indirect(value))
		case name != "" && (option == "" || !value.IsZero()):
			t.RawSetString(name, toLua(l, value))
		}
	}
}
