package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
	"dungeonescape/internal/ui/terminal"
)

func replayCommand() *cobra.Command {
	var shown displayFlags
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Show a saved game from its start",
		Example: "  dungeon replay game.save",
		Args:    takes(1, 1, "one save"),
		RunE:    func(_ *cobra.Command, args []string) error { return replay(args[0], shown) },
	}
	shown.addTo(cmd)
	return cmd
}

func replay(path string, shown displayFlags) error {
	file, err := saveToStudy(path)
	if err != nil {
		return err
	}
	content, err := file.Build(file.Content)
	if err != nil {
		return err
	}
	// The display is typed the recorded answers, so it shows what the player saw.
	var typed io.Reader = strings.NewReader(strings.Join(file.AllAnswers(), "\n") + "\n")
	var display ui.Display = terminal.New(stdout, terminal.NewPipe(typed, stdout), shown.plain)
	if shown.json {
		display = jsonplay.New(typed, stdout)
	}
	game, err := file.Replay(content, save.Watcher{
		Event:  display.Event,
		Answer: func(_ *core.Game, p *core.Prompt, _ string) { _, _ = display.Read(p, false) },
	})
	switch {
	case err != nil:
		return err
	case game.Stopped() != nil:
		display.Note("replay", lang.Text("The recording ends here; the game is unfinished."))
	default:
		display.End(game.View(), file.Result(game.Ending(), file.Hints))
	}
	return nil
}
