package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// offer returns a completion function that offers the words from list. The list may depend on the content named so far
// on the command line.
func offer(directive cobra.ShellCompDirective, list func(load.Request) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) (words []string, _ cobra.ShellCompDirective) {
		for _, word := range list(requestSoFar(cmd, args)) {
			if word == textfile.Line(word) && strings.HasPrefix(word, typed) && !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
		return words, directive
	}
}

func requestSoFar(cmd *cobra.Command, args []string) load.Request {
	// Ignore errors: if the command doesn't have a flag, that field stays empty.
	r := withInstalled(load.Request{})
	r.Content, _ = cmd.Flags().GetString("content")
	r.Adventure, _ = cmd.Flags().GetString("adventure")
	r.Mods, _ = cmd.Flags().GetStringArray("mod")
	r.Rules, _ = cmd.Flags().GetStringArray("rules")
	if len(args) > 0 && strings.Contains(cmd.Use, "ADVENTURE") {
		r.Adventure = args[0]
	}
	return r
}

// ofGame adapts list for offer, by loading the game first. It offers nothing if the content does not load.
func ofGame(list func(*load.Loaded) []string) func(load.Request) []string {
	return func(r load.Request) []string {
		if game, _ := load.Load(r); game != nil {
			return list(game)
		}
		return nil
	}
}

func ruleKeys(numbersOnly bool, suffix string) func(load.Request) []string {
	return ofGame(func(game *load.Loaded) []string {
		return problem.Names(game.Keys(numbersOnly), func(key string) string { return key + suffix })
	})
}

func installedNames(withAdventures bool) func(load.Request) []string {
	return func(r load.Request) (names []string) {
		for _, p := range load.InstalledMods(r) {
			if withAdventures || !p.IsAdventure {
				names = append(names, filepath.Base(p.Path()))
			}
		}
		return names
	}
}

func unfinishedSaves(load.Request) []string {
	return problem.Names(save.Disk{Home: store.FindHome()}.Unfinished(), func(game save.Unfinished) string { return game.Name })
}

func subjects(game *load.Loaded) []string {
	all := check.Subjects(game)
	return append(problem.Names(all, check.Subject.ID), problem.Names(all, check.Subject.String)...)
}

// addCompletion sets up shell completion for the flags and argument of cmd and its subcommands.
func addCompletion(cmd *cobra.Command) {
	const orFiles, only = cobra.ShellCompDirectiveDefault, cobra.ShellCompDirectiveNoFileComp
	const unfinished = only | cobra.ShellCompDirectiveNoSpace
	adventures := offer(only, load.AdventureIDs)
	for flag, complete := range map[string]cobra.CompletionFunc{
		"mod":       offer(orFiles, installedNames(false)),
		"adventure": adventures,
		"rules":     offer(orFiles, load.PresetsFor),
		"against":   offer(orFiles, func(r load.Request) []string { return append(load.PresetsFor(r), defaultRules) }),
		"set":       offer(unfinished, ruleKeys(false, "=")),
		"sweep":     offer(unfinished, ruleKeys(true, "=")),
		"vary":      offer(only, ruleKeys(true, "")),
		"bot":       offer(orFiles, ofGame(func(game *load.Loaded) []string { return append(bots.Names(), game.Bundle.BotNames()...) })),
	} {
		if cmd.Flags().Lookup(flag) != nil {
			_ = cmd.RegisterFlagCompletionFunc(flag, complete) // fails only if the flag doesn't exist
		}
	}
	argument := map[string]cobra.CompletionFunc{
		"resume": offer(orFiles, unfinishedSaves), "try": offer(only, ofGame(subjects)), "remove": offer(only, installedNames(true)),
	}[cmd.Name()]
	if strings.Contains(cmd.Use, "ADVENTURE") {
		argument = adventures
	}
	if argument != nil {
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, only
			}
			return argument(cmd, args, typed)
		}
	}
	for _, sub := range cmd.Commands() {
		addCompletion(sub)
	}
}
