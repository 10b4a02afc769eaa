package bots

import (
	"io"

	"dungeonescape/core"
	"dungeonescape/internal/scene"
)

// LuaGuest returns a Lua bot for a tournament. It gets no hints, and no built-in bot answers for it. If the file does
// not load, the bot loses every game.
func LuaGuest(path string) Maker {
	program, err := readBot(path)
	return func() Bot { return newGuest(&luaTypist{bot: newLuaBot(program, 0, io.Discard), broken: err}) }
}

// luaTypist adapts a Lua bot to typist. It passes on prompts and the game's events, and ignores all other output.
type luaTypist struct {
	bot    *luaBot
	broken error
}

func (t *luaTypist) start(seed uint64)               { t.bot.Start(seed) }
func (t *luaTypist) stop()                           {}
func (t *luaTypist) Event(_ core.View, e core.Event) { t.bot.hear(e) }
func (t *luaTypist) Note(string, string)             {}
func (t *luaTypist) Error(string)                    {}
func (t *luaTypist) End(core.View, scene.Result)     {}

func (t *luaTypist) Read(p *core.Prompt, _ bool) (string, error) {
	if t.broken != nil {
		return "", t.broken
	}
	line, answered, err := t.bot.ask(p, false)
	if !answered && err == nil {
		err = t.bot.fault("the bot returned nil at a %s prompt, and in a tournament nobody answers for it; return a line", p.ID)
	}
	return line, err
}
