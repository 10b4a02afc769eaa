// Command dungeon plays, checks and simulates Dungeon Escape and the other
// adventures. This package is only wiring: one file for each subcommand.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/upgrade"
)

// The exit statuses for failure.
const (
	exitFailed = 1
	exitUsage  = 2
)

const forPlayers = "For players:"

// version is set by the release build.
var version = load.Version

// launchGC is a GC percentage high enough to delay the first collection until after the first prompt. That cuts
// start-up time by a sixth.
const launchGC = 400

func main() {
	setGC(launchGC)
	os.Exit(run(os.Args[1:]))
}

// setGC sets the GC percentage, unless the user has set GOGC.
func setGC(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// usageError is a mistake in the command line, rather than in the content.
type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is returned by a command that failed and has already printed why.
var errReported = errors.New("failed")

func run(args []string) (status int) {
	defer func() {
		if fault := recover(); fault != nil {
			fmt.Fprintf(os.Stderr, "dungeon: internal error: %v\nA game in play is saved up to its last answer. Please report this, with what you typed.\n", fault)
			if os.Getenv("DUNGEON_DEBUG") != "" {
				debug.PrintStack()
			}
			status = exitFailed
		}
	}()
	root, started := rootCommand(), false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		started = true
		if err := upgrade.Installed(store.FindHome().Mods()); err != nil {
			warn(err)
		}
		findReader(cmd)
		return checkSets(cmd)
	}
	root.SetArgs(args)
	root.SetOut(stdout)
	command, err := root.ExecuteC()
	switch {
	case stdout.err != nil:
		warn(fmt.Errorf("dungeon: the output could not be written: %s", store.Reason(stdout.err)))
		return exitFailed
	case err == nil:
		return 0
	case err == errReported:
		return exitFailed
	case !started || errors.As(err, new(usageError)):
		fmt.Fprintf(os.Stderr, "dungeon: %s\nSee: %s --help\n", textfile.Clean(err.Error()), command.CommandPath())
		return exitUsage
	}
	warn(err)
	return exitFailed
}

func rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows should play
	root := playCommand()
	root.Use, root.Short = "dungeon [ADVENTURE]", "Dungeon Escape: a small, moddable dungeon game"
	root.Long = "Dungeon Escape: a small, moddable dungeon game.\nOn its own it opens a menu; with flags, or piped, it starts a new game. In a game, type help."
	root.Version, root.SilenceErrors, root.SilenceUsage = version, true, true
	root.SetFlagErrorFunc(explainFlag)
	groups := []struct {
		title    string
		commands []*cobra.Command
	}{
		{forPlayers, []*cobra.Command{playCommand(), adventuresCommand(), resumeCommand(), replayCommand(), reviewCommand(), retryCommand(), scoresCommand()}},
		{"For modders:", []*cobra.Command{newCommand(), exportCommand(), checkCommand(), tryCommand(), testCommand(), modsCommand(), publishCommand()}},
		{"For instructors:", []*cobra.Command{rulesCommand(), oddsCommand(), simulateCommand(), tuneCommand(), assignCommand(), gradeCommand(), verifyCommand(), tournamentCommand(), envCommand()}},
	}
	for _, group := range groups {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.title
			addDetails(command)
			root.AddCommand(command)
			addLanguage(command)
		}
	}
	addLanguage(root)
	warnOfRepeats(root)
	addCompletion(root)
	return root
}
