package main

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/problem"
)

func oddsCommand() *cobra.Command {
	var (
		content contentFlags
		weapons []string
		with    []string
		kit     check.Kit
		monster string
		csv     bool
	)
	cmd := &cobra.Command{
		Use:   "odds [ADVENTURE]",
		Short: "The chances of a kit in a fight, against every rating or one monster",
		Example: "  dungeon odds --weapons rapier=5 --armor 5\n  dungeon odds --weapons club,club,spear,rapier,axe --armor 2 --members 5\n" +
			"  dungeon odds --monster troll --armor 5 --with whetstone,smith",
		RunE: func(cmd *cobra.Command, _ []string) error {
			game, err := content.load()
			if err != nil {
				return err
			}
			inForce := game.Content.Rules()
			if inForce.Combat == nil {
				return errors.New("this adventure has no [combat] section, and so no combat formula")
			}
			if !cmd.Flag("members").Changed {
				kit.Members = inForce.Party.Size
			}
			if kit.Members < 1 || kit.Members > rules.MaxParty || kit.Armor < 0 || kit.Anger < 0 {
				return usage("--members takes 1 to %d, and --armor and --anger 0 or more", rules.MaxParty)
			}
			if kit.Armor > 0 && !game.Content.Kind(rules.Armor).Enabled {
				return usage("these rules have no armor; leave out --armor")
			}
			kit.Weapons, err = readWeapons(game.Content, weapons)
			if err != nil {
				return err
			}
			kit.Perks, err = readPerks(inForce, with, kit.Members)
			if err != nil {
				return err
			}
			foe, known := game.Content.FindMonster(monster)
			if monster != "" && !known {
				names := problem.Names(game.Content.Parts().Monsters, func(m rules.Monster) string { return m.Name })
				return usage("there is no monster %.40q; %s", monster, problem.Hint(monster, names))
			}
			kit.Warn = warn
			if csv {
				return showRows(check.OddsRows(game, kit, foe), true)
			}
			tables, notes := check.Odds(game, kit, foe)
			for i, rows := range tables {
				if i > 0 {
					show("")
				}
				showTable(rows)
			}
			for _, note := range notes {
				show("%s", note)
			}
			return nil
		},
	}
	content.takesAdventure(cmd)
	content.addAssignmentTo(cmd)
	f := cmd.Flags()
	f.StringSliceVar(&weapons, "weapons", nil, "the weapons held, as `ID,ID=N,...` (default: a table for one of each kind a member)")
	f.StringSliceVar(&with, "with", nil, "the relics, callings and effects in force, as `ID,ID,...`")
	f.IntVar(&kit.Armor, "armor", 0, "`N` suits of armor")
	f.IntVar(&kit.Members, "members", 0, "`N` living members (default: the whole party)")
	f.IntVar(&kit.Anger, "anger", 0, "`N` anger, on which the boss's might may depend")
	f.StringVar(&monster, "monster", "", "only the monster with this `NAME`")
	f.BoolVar(&csv, "csv", false, "print a CSV row for each kit and foe, with chances in percent")
	return cmd
}

func readWeapons(content *core.Content, weapons []string) (kit []core.Charge, err error) {
	total, limit := 0, content.Rules().Party.WeaponLimit
	for _, entry := range weapons {
		id, count, counted := strings.Cut(strings.ToLower(strings.TrimSpace(entry)), "=")
		n, err := strconv.Atoi(count)
		if !counted {
			n, err = 1, nil
		}
		if known := check.WeaponIDs(content); !slices.Contains(known, id) {
			return nil, usage("there is no weapon %.40q in these rules; %s", id, problem.Hint(id, known))
		}
		total += n
		if err != nil || n < 1 || n > limit || total > limit {
			return nil, usage("--weapons takes counts from 1, and %d weapons at most; write it like rapier=2,axe", limit)
		}
		kit = append(kit, core.Charge{ID: id, Count: n})
	}
	return kit, nil
}

func readPerks(inForce *rules.Rules, ids []string, members int) (perks []rules.Owner, err error) {
	var known []string
	sections := map[string]string{}
	for _, section := range []string{"effects", "callings", rules.GroupRelics} {
		for _, entry := range cmp.Or(inForce.Tree.Find(section), new(rules.Value)).Fields {
			if entry.Value.Holds() {
				known, sections[entry.Key.Text] = append(known, entry.Key.Text), section
			}
		}
	}
	for _, id := range ids {
		id = strings.ToLower(strings.TrimSpace(id))
		if sections[id] == "" {
			return nil, usage("there is no relic, calling or effect %.40q in these rules; %s", id, problem.Hint(id, known))
		}
		if sections[id] == "callings" {
			members--
		}
		perks = append(perks, rules.Owner{Section: sections[id], ID: id})
	}
	if members < 0 {
		return nil, usage("--with names more callings than there are members; leave some out")
	}
	return perks, nil
}
