package main

import (
	"embed"

	"github.com/spf13/cobra"
)

// helpPages holds the details that --help prints, in a file named for each command that has any.
//
//go:embed help/*.txt
var helpPages embed.FS

// addDetails puts a command's page, if it has one, below its summary.
func addDetails(command *cobra.Command) {
	if page, err := helpPages.ReadFile("help/" + command.Name() + ".txt"); err == nil {
		command.Long = command.Short + ".\n\n" + string(page)
	}
}
