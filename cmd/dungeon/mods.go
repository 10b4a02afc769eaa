package main

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/pack"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func modsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "mods",
		Short:   "Pack, install, list and remove mods",
		Example: "  dungeon mods pack trolls --out trolls.zip\n  dungeon mods install trolls.zip\n  dungeon mods list\n  dungeon mods remove trolls",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("mods cannot %.40q; %s", args[0], problem.Hint(args[0], []string{"pack", "install", "list", "remove"}))
			}
			return nil
		},
		RunE: func(*cobra.Command, []string) error { return listMods(false) },
	}
	cmd.AddCommand(packCommand(), installCommand(), listCommand(), removeCommand())
	return cmd
}

func packCommand() *cobra.Command {
	var (
		content contentFlags
		out     string
	)
	cmd := &cobra.Command{
		Use:     "pack DIR",
		Short:   "Check and test a mod or an adventure, and write it as a zip",
		Example: "  dungeon mods pack trolls",
		Args:    takes(1, 1, "the folder of one mod or adventure"),
		RunE: func(_ *cobra.Command, args []string) error {
			p, faults := load.Open(content.Request, args[0])
			if p == nil {
				return faults
			}
			content.Request = p.In(content.Request)
			err := runCheck(content)
			if err == nil {
				err = showTests(content, p)
			}
			if err != nil {
				warn(fmt.Errorf("%s is not packed until that is fixed", p.Name))
				return err
			}
			path, err := pack.Write(p, out)
			if err == nil {
				show("Wrote %s. To install it: dungeon mods install %s", path, textfile.Quote(path))
			}
			return err
		},
	}
	content.addTo(cmd)
	cmd.Flags().StringVar(&out, "out", "", "write to `FILE` (default: its name and version)")
	return cmd
}

func installCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "install ZIP|DIR...",
		Short:   "Copy a mod or an adventure into your home folder, to be played by its name",
		Example: "  dungeon mods install trolls.zip",
		Args:    takes(1, math.MaxInt, "a zip or a folder"),
		RunE: func(_ *cobra.Command, args []string) error {
			for _, path := range expand(args) {
				if err := install(path); err != nil {
					return err
				}
			}
			warnOfUnmet()
			return nil
		},
	}
}

func install(path string) error {
	request := withInstalled(load.Request{BuiltIn: true})
	p, faults := load.Open(request, path)
	if p == nil {
		return faults
	}
	old := load.FindInstalled(request, p.Name)
	if err := pack.Install(request, p); err != nil {
		return err
	}
	done, next := "Installed "+titled(p), "dungeon --mod "+load.Slug(p.Name)
	if old != nil {
		done += ", in place of " + titled(old)
	}
	if p.IsAdventure {
		next = "dungeon play " + p.Adventure
	}
	show("%s. To play: %s", done, next)
	return nil
}

// reworded adds mods to an assignment's game. It refuses any that does more than reword it.
func reworded(game *load.Loaded, mods []string) (*load.Loaded, error) {
	added, faults := load.GatherMods(withInstalled(load.Request{Adventure: game.Content.Rules().Adventure.ID, Mods: mods}))
	if faults.Fatal() {
		return nil, faults
	}
	game, faults = game.Reworded(added.Layers)
	if game == nil {
		return nil, usage("%v\nAn assignment has its own rules; leave out --mod, or use one that only rewords", faults)
	}
	game.Bundle.Locales = append(game.Bundle.Locales, added.Locales...)
	return game, nil
}

func titled(p *load.Package) string { return strings.TrimSpace(p.Name + " " + p.Version) }

func warnOfUnmet() {
	for _, need := range pack.Unmet(withInstalled(load.Request{})) {
		warn(fmt.Errorf("warning: %w; add that with dungeon mods install", need))
	}
}

func listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List what is installed",
		Example: "  dungeon mods list",
		Args:    takes(0, 0, "no arguments"),
		RunE:    func(*cobra.Command, []string) error { return listMods(asJSON) },
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a line")
	return cmd
}

// installedMod is a line of mods list --json.
type installedMod struct {
	Type string `json:"type"`
	*load.Package
	Folder string `json:"folder"`
}

func listMods(asJSON bool) error {
	var mods []installedMod
	for _, p := range load.InstalledMods(withInstalled(load.Request{})) {
		mods = append(mods, installedMod{map[bool]string{false: "mod", true: "adventure"}[p.IsAdventure], p, p.Path()})
	}
	showList(mods, asJSON, "No mod is installed. Add one with: dungeon mods install FILE.zip", func(m installedMod) []string {
		return []string{m.Name, cmp.Or(m.Version, "-"), m.Type, cmp.Or(strings.Join(m.Requires, ", "), "-"), m.Description}
	}, "Name", "Version", "Kind", "Requires", "Description")
	warnOfUnmet()
	return nil
}

func removeCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "remove NAME",
		Short:   "Delete an installed mod. Saves that use it still open",
		Example: "  dungeon mods remove trolls",
		Args:    takes(1, 1, "the name of one installed mod"),
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := pack.Remove(withInstalled(load.Request{}), args[0])
			if err == nil {
				show("Removed %s.", titled(p))
				warnOfUnmet()
			}
			return err
		},
	}
}
