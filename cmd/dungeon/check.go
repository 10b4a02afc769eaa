package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/textfile"
)

func checkCommand() *cobra.Command {
	var (
		content contentFlags
		list    bool
	)
	cmd := &cobra.Command{
		Use:     "check [ADVENTURE]",
		Short:   "Find every problem in content, running its scripts too",
		Example: "  dungeon check --mod trolls\n  dungeon check --rules class.toml\n  dungeon check --list --riddles quiz.csv",
		RunE: func(*cobra.Command, []string) error {
			if list {
				game, err := content.load()
				if err == nil {
					fmt.Fprint(stdout, check.Entries(game.Content))
				}
				return err
			}
			return runCheck(content)
		},
	}
	content.takesAdventure(cmd)
	cmd.Flags().BoolVar(&list, "list", false, "print the monsters, riddles and map as they were read, and run no script")
	return cmd
}

func runCheck(content contentFlags) error {
	game, faults := load.Inspect(content.Request)
	var found check.Findings
	if game != nil {
		found = check.All(game, faults)
		faults = found.Faults
		for _, note := range game.Notes {
			show("%s", note)
		}
	}
	faults, warnings := faults.Split()
	warnOf(warnings)
	if len(faults) > 0 {
		warn(faults)
		show("Problems found: %d.", len(faults))
		return errReported
	}
	for _, line := range check.Summary(game) {
		show("%s", line)
	}
	if found.Met != nil {
		show("Of %d games that a careful bot played, this many met each new thing. The command shows it at once.", found.Games)
	}
	for _, m := range found.Met {
		show("  %2d  dungeon try %s%s", m.Games, textfile.Quote(m.Subject), content.asTyped())
	}
	for _, line := range found.Remarks() {
		show("%s", line)
	}
	return nil
}

// loadChecked is like load, but refuses whatever check would. It is for content that will be handed to other people.
func (c *contentFlags) loadChecked() (*load.Loaded, error) {
	game, err := c.load()
	if err != nil {
		return nil, err
	}
	warnings, err := check.Vet(game)
	warnOf(warnings)
	return game, err
}

// asTyped returns the flags that give dungeon try the same content, each after a space.
func (c *contentFlags) asTyped() (flags string) {
	add := func(name string, values ...string) {
		for _, value := range values {
			if value != "" && (name != "level" || value != "0") {
				flags += " --" + name + " " + textfile.Quote(value)
			}
		}
	}
	add("adventure", c.Adventure)
	add("content", c.Content)
	add("mod", c.Mods...)
	add("rules", c.Rules...)
	add("set", c.Sets...)
	add("level", strconv.Itoa(c.Level))
	add("monsters", c.Monsters)
	add("riddles", c.Riddles)
	add("map", c.Map)
	return flags
}
