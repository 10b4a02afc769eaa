package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
)

func adventuresCommand() *cobra.Command {
	request := withInstalled(load.Request{})
	cmd := &cobra.Command{
		Use:     "adventures",
		Short:   "List the games",
		Example: "  dungeon adventures",
		Args:    takes(0, 0, "no arguments"),
		RunE: func(*cobra.Command, []string) error {
			var rows [][]string
			for _, a := range load.Adventures(request) {
				rows = append(rows, []string{a.ID, lang.Text(a.Summary)})
			}
			if rows == nil {
				return fmt.Errorf("%s: holds no adventure; an adventure is a folder with a rules.toml", request.Content)
			}
			showTable(rows)
			return nil
		},
	}
	cmd.Flags().StringVar(&request.Content, "content", "", "list those in `DIR`")
	return cmd
}
