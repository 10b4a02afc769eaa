package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
	"dungeonescape/internal/ui/terminal"
)

// contentFlags are the flags shared by every command that loads content.
type contentFlags struct {
	load.Request
	// assignmentPath names an assignment whose game is used instead, and assignment is that once it has been loaded.
	assignmentPath string
	assignment     *classroom.Assignment
	cmd            *cobra.Command
}

func (c *contentFlags) addTo(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&c.Content, "content", "", "play the adventure in `DIR`")
	f.StringArrayVar(&c.Mods, "mod", nil, "add a `MOD`: a folder, a zip or an installed name (repeatable)")
	f.StringArrayVar(&c.Rules, "rules", nil, "apply a rule `FILE` or a preset: classic, easy, hard (repeatable)")
	f.StringArrayVar(&c.Sets, "set", nil, "change one rule, as `key=value` (repeatable)")
	f.IntVar(&c.Level, "level", 0, "add the hardships of levels 1 to `N`; the default game has 10")
	f.StringVar(&c.Monsters, "monsters", "", "replace the monsters with those in `FILE`")
	f.StringVar(&c.Riddles, "riddles", "", "replace the riddles with those in `FILE`")
	f.StringVar(&c.Map, "map", "", "play on the maze in `FILE`")
	c.Request, c.cmd = withInstalled(c.Request), cmd
}

func withInstalled(r load.Request) load.Request {
	r.Installed = store.FindHome().Mods()
	return r
}

// takesAdventure gives a command the optional ADVENTURE argument.
func (c *contentFlags) takesAdventure(cmd *cobra.Command) {
	c.addTo(cmd)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 && c.Content == "" {
			if err := c.checkAdventure(cmd, args[0]); err != nil {
				return err
			}
		}
		if len(args) > 1 {
			return fmt.Errorf("%q is one argument too many; this takes at most the name of an adventure", args[1])
		}
		c.Adventure = strings.Join(args, "")
		return nil
	}
}

func (c *contentFlags) checkAdventure(cmd *cobra.Command, name string) error {
	if load.IsBuiltIn(name) {
		return nil
	}
	known, what := load.AdventureIDs(c.Request), "adventure"
	if slices.Contains(known, strings.ToLower(name)) {
		return nil
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder, not the name of an adventure; use --mod %[1]s for a mod, or --content %[1]s for a whole adventure", name)
	}
	for _, sub := range cmd.Commands() {
		known, what = append(known, sub.Name()), "command or adventure"
	}
	return fmt.Errorf("there is no %s %.60q; %s", what, name, problem.Hint(name, known))
}

// load loads the content, and prints any notes and warnings to standard error.
func (c *contentFlags) load() (*load.Loaded, error) {
	if c.assignmentPath != "" {
		return c.loadAssignment()
	}
	c.Language = reader
	game, faults := load.Load(c.Request)
	if game == nil {
		return nil, faults
	}
	for _, note := range game.Notes {
		warn(errors.New(note))
	}
	warnOf(faults)
	return game, speak(c.cmd, game)
}

func checkSets(cmd *cobra.Command) error {
	settings, _ := cmd.Flags().GetStringArray("set") // a command without the flag has none
	for _, setting := range settings {
		if !strings.Contains(setting, "=") {
			return usage("--set %s has no value; write it like --set party.gold=200", setting)
		}
	}
	return nil
}

// howMany counts the flags that are given.
func howMany(given ...bool) int {
	return len(slices.DeleteFunc(given, func(isGiven bool) bool { return !isGiven }))
}

// seedFlag is a seed that is drawn at random unless it is given.
type seedFlag struct {
	value uint64
	flag  *pflag.Flag
}

func (s *seedFlag) addTo(cmd *cobra.Command, help string) {
	cmd.Flags().Uint64Var(&s.value, "seed", 0, help)
	s.flag = cmd.Flag("seed")
}

func (s *seedFlag) get() uint64 {
	if s.flag.Changed {
		return s.value
	}
	return anySeed()
}

func anySeed() uint64 {
	return rand.Uint64N(1e9) // short enough to read out
}

// displayFlags choose how a game is shown.
type displayFlags struct{ json, plain bool }

func (d *displayFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&d.json, "json", false, "speak the JSON protocol, one object a line")
	cmd.Flags().BoolVar(&d.plain, "plain", false, "for screen readers: no art, and the map in words")
}

func (d *displayFlags) open() (display ui.Display, done func()) {
	if d.json {
		return jsonplay.New(os.Stdin, stdout), func() {}
	}
	console := terminal.Open(store.FindHome().History())
	repl := terminal.New(stdout, console, d.plain)
	return repl, func() {
		repl.Flush()
		console.Close()
	}
}

// explainFlag rewrites the flag library's errors to say how to fix them.
func explainFlag(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		if near := problem.Nearest(unknown.GetSpecifiedName(), names); near != "" {
			return fmt.Errorf("%w; did you mean --%s?", err, near)
		}
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && strings.Contains(invalid.GetFlag().Value.Type(), "int") {
		return fmt.Errorf("--%s cannot be %.40q; use a whole number, 0 or more", invalid.GetFlag().Name, invalid.GetValue())
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Value.Type() == "duration" {
		return fmt.Errorf("--%s cannot be %.40q; give a time with its unit, such as 2s or 500ms", invalid.GetFlag().Name, invalid.GetValue())
	}
	return err
}

// takes returns a check on the number of a command's arguments. Its error says what the command takes, with an example.
func takes(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			example, _, _ := strings.Cut(strings.TrimSpace(cmd.Example), "\n")
			return fmt.Errorf("%s takes %s, as in: %s", cmd.Name(), what, example)
		}
		return nil
	}
}

// single wraps a flag that takes one value, and warns if it is given again with a different value.
type single struct {
	pflag.Value
	flag *pflag.Flag
}

func (s single) Set(value string) error {
	earlier := s.String()
	err := s.Value.Set(value)
	if err == nil && s.flag.Changed && s.String() != earlier {
		warn(fmt.Errorf("warning: --%s takes one value, so %.60q is passed over for %.60q; run the command once for each", s.flag.Name, earlier, value))
	}
	return err
}

func warnOfRepeats(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if _, repeatable := f.Value.(pflag.SliceValue); !repeatable && f.Value.Type() != "bool" {
			f.Value = single{f.Value, f}
		}
	})
	for _, sub := range cmd.Commands() {
		warnOfRepeats(sub)
	}
}

// expand expands wildcards in paths, which shells on Windows don't do.
func expand(patterns []string) (paths []string) {
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		if _, err := os.Lstat(pattern); err == nil || matches == nil {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}
