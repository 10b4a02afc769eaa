package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/prose"
)

func oddsCommand() *cobra.Command {
	var (
		content        contentFlags
		weapons        []string
		armor, members int
	)
	cmd := &cobra.Command{
		Use:     "odds [ADVENTURE]",
		Short:   "The exact chance that a kit wins a fight, against every rating",
		Example: "  dungeon odds --weapons rapier=5 --armor 5\n  dungeon odds --weapons club,club,spear,rapier,axe --armor 2 --members 5",
		RunE: func(cmd *cobra.Command, _ []string) error {
			game, err := content.load()
			if err != nil {
				return err
			}
			rules := game.Content.Rules()
			if rules.Combat == nil {
				return errors.New("this adventure has no [combat] section, and so no combat formula")
			}
			if !cmd.Flag("members").Changed {
				members = rules.Party.Size
			}
			if members < 1 || members > core.MaxParty || armor < 0 {
				return usage("--members takes 1 to %d, and --armor 0 or more", core.MaxParty)
			}
			kit, err := readKit(game.Content, weapons)
			if err != nil {
				return err
			}
			kit[core.Armor] = armor
			showOdds(game.Content, kit, members)
			return nil
		},
	}
	content.takesAdventure(cmd)
	cmd.Flags().StringSliceVar(&weapons, "weapons", nil, "the weapons held, as `ID,ID=N,...` (default: a table for one of each kind a member)")
	cmd.Flags().IntVar(&armor, "armor", 0, "`N` suits of armor")
	cmd.Flags().IntVar(&members, "members", 0, "`N` living members (default: the whole party)")
	return cmd
}

func weaponIDs(content *core.Content) []string {
	var ids []string
	for _, kind := range content.Kinds() {
		if kind.Group == core.GroupWeapons && kind.Enabled {
			ids = append(ids, kind.ID)
		}
	}
	return ids
}

func readKit(content *core.Content, weapons []string) (map[string]int, error) {
	kit, total, limit := map[string]int{}, 0, content.Rules().Party.WeaponLimit
	for _, entry := range weapons {
		id, count, counted := strings.Cut(strings.ToLower(strings.TrimSpace(entry)), "=")
		n, err := strconv.Atoi(count)
		if !counted {
			n, err = 1, nil
		}
		if kind := content.Kind(id); kind == nil || kind.Group != core.GroupWeapons {
			return nil, usage("there is no weapon %.40q; %s", id, problem.Hint(id, weaponIDs(content)))
		}
		total += n
		if err != nil || n < 1 || n > limit || total > limit {
			return nil, usage("--weapons takes counts from 1, and %d weapons at most; write it like rapier=2,axe", limit)
		}
		kit[id] += n
	}
	return kit, nil
}

func showOdds(content *core.Content, kit map[string]int, members int) {
	rows := [][]string{{"Kit", "w", "d", "a"}}
	for rating := 1; rating <= core.BossRating; rating++ {
		rows[0] = append(rows[0], fmt.Sprintf("Rating %d", rating))
	}
	add := func(name string, kit map[string]int) {
		s := content.Strength(members, kit)
		row := []string{name, strconv.Itoa(s.Weapons), strconv.Itoa(s.Variety), fmt.Sprint(s.Armor)}
		for rating := 1; rating <= core.BossRating; rating++ {
			row = append(row, prose.Percent(content.Odds(s, rating)))
		}
		rows = append(rows, row)
	}
	if len(kit) > 1 {
		add("yours", kit)
	} else {
		each := min(members, content.Rules().Party.WeaponLimit)
		for _, id := range weaponIDs(content) {
			add(fmt.Sprintf("%s=%d", id, each), map[string]int{id: each, core.Armor: kit[core.Armor]})
		}
	}
	showTable(rows)
}
