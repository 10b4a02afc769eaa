package main

import (
	"errors"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/terminal"
)

// sessionFlags are shared by play and resume.
type sessionFlags struct {
	displayFlags
	results string
}

func (s *sessionFlags) addTo(cmd *cobra.Command) {
	s.displayFlags.addTo(cmd)
	cmd.Flags().StringVar(&s.results, "results", "results.txt", "write the final statistics to `FILE`")
}

func (s *sessionFlags) run(play func(*session.Session) error) error {
	display, done := s.open()
	defer done()
	home := store.FindHome()
	sitting := &session.Session{
		Display: display, Asides: os.Stderr, Storage: save.Disk{Home: home}, Installed: home.Mods(), Results: s.results, Language: reader,
	}
	repl, _ := display.(*terminal.REPL)
	if !terminal.Attended() {
		repl = nil
	}
	err := play(sitting)
	if err == nil && repl != nil {
		err = offerMore(sitting, repl)
	}
	if game, ok := errors.AsType[*save.Unsaved](err); ok {
		return saveElsewhere(game, repl)
	}
	return err
}

func playCommand() *cobra.Command {
	var (
		content  contentFlags
		shown    sessionFlags
		seed     seedFlag
		names    string
		daily    bool
		assigned assignmentFlags
		game     session.NewGame
	)
	cmd := &cobra.Command{
		Use:     "play [ADVENTURE]",
		Short:   "Start a new game",
		Example: "  dungeon\n  dungeon --daily\n  dungeon --level 3\n  dungeon play maze\n  dungeon --seed 7 --names Ann,Bo,Cy,Di,Ed --rules easy",
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if !cmd.HasParent() && len(args) == 0 && cmd.Flags().NFlag() == 0 && terminal.Attended() {
				return shown.run(func(s *session.Session) error { return title(s, s.Display.(*terminal.REPL)) })
			}
			if game.NoSave && game.Save != "" {
				return usage("--save and --no-save contradict each other; give one")
			}
			if daily && seed.flag.Changed {
				return usage("--daily has its own seed; leave out --seed")
			}
			content.Language = reader
			game.Request, game.Seed = content.Request, seed.get()
			if assigned.given(cmd) {
				err = assigned.apply(&content, &game)
			} else {
				game.Content, err = content.load()
			}
			if err != nil {
				return err
			}
			game.Names, err = splitNames(names, game.Content.Content.Rules().Party.Size)
			if err != nil {
				return err
			}
			if daily {
				game.ForDay(time.Now())
			}
			return shown.run(func(s *session.Session) error { return s.Start(game) })
		},
	}
	content.takesAdventure(cmd)
	shown.addTo(cmd)
	content.addAssignmentTo(cmd)
	assigned.addTo(cmd)
	seed.addTo(cmd, "play the dungeon numbered `N` (default: any)")
	cmd.Flags().BoolVar(&daily, "daily", false, "play the dungeon that everyone has today, by UTC")
	cmd.Flags().StringVar(&names, "names", "", "name the party, leader first: `A,B,C,D,E`")
	cmd.Flags().StringVar(&game.Save, "save", "", "save in `FILE`, not in your home folder")
	cmd.Flags().BoolVar(&game.NoSave, "no-save", false, "do not save")
	return cmd
}

func splitNames(list string, places int) ([]string, error) {
	if list == "" {
		return nil, nil
	}
	names := strings.Split(list, ",")
	for i := range names {
		names[i] = textfile.Line(names[i])
		if utf8.RuneCountInString(names[i]) > core.MaxName {
			return nil, usage("name %d of --names is over the limit of %d characters; shorten it", i+1, core.MaxName)
		}
	}
	if len(names) > places {
		warn(errors.New(lang.Say("warning: the party has room for {count}, which leaves out {names}", "count", places, "names", strings.Join(names[places:], ", "))))
	}
	return names[:min(len(names), places)], nil
}
