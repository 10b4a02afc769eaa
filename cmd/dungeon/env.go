package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"dungeonescape/internal/env"
	"dungeonescape/internal/playout"
)

func envCommand() *cobra.Command {
	var content contentFlags
	cmd := &cobra.Command{
		Use:   "env [ADVENTURE]",
		Short: "Hold many games for a program that searches or learns",
		Long: fmt.Sprintf(`Hold many games for a program that searches or learns.
Each line of standard input is one of these requests, and gets one line of JSON in reply:

  {"op":"reset","seed":7}                          start a game, and give it a number
  {"op":"step","game":1,"answer":"attack"}         answer its prompt
  {"op":"copy","game":1,"seed":9}                  copy it, with all that is hidden drawn afresh
  {"op":"playout","game":1,"games":200,"seed":9}   count the copies that the careful bot wins
  {"op":"drop","game":1}                           forget it

Give reset or copy "forecasts":false to leave out the chances of winning whole fights, which is several times faster.
A door's odds then leave out any script that runs as its fight starts.

Without a seed, reset draws one, and copy and playout take the next of a fixed series.
playout plays 100 games unless you say otherwise, and at most 100,000.
A copy keeps a question that has already been asked, so it can give away a riddle's answer.
At most %d games can be live, and fewer if their maps come to 30 million cells. A game that ends frees its place.
Nothing is saved. For a Python client, run: dungeon new bot DIR`, env.MostGames),
		Example: "  dungeon env\n  dungeon env --rules classic",
	}
	content.takesAdventure(cmd)
	source := content.addAssignmentTo(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		game, err := source.load()
		if err != nil {
			return err
		}
		return env.New(game, playout.New(game), runtime.GOMAXPROCS(0)).Serve(cmd.Context(), os.Stdin, stdout)
	}
	return cmd
}
