package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func newCommand() *cobra.Command {
	kinds := []string{"mod", "adventure", "rules", "bot", "translation"}
	var (
		language string
		content  contentFlags
		withGame bool
	)
	cmd := &cobra.Command{
		Use:     "new mod|adventure|rules|bot|translation PATH",
		Short:   "Write a working, commented start",
		Example: "  dungeon new mod trolls\n  dungeon new adventure cellar\n  dungeon new rules class.toml\n  dungeon new bot mybot --language lua\n  dungeon new translation de --mod trolls",
		Args:    takes(2, 2, "a kind and a path"),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return kinds, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			path := filepath.Clean(args[1])
			if cmd.Flag("language").Changed && args[0] != "bot" {
				return usage("--language is only for a bot; leave it out")
			}
			switch args[0] {
			case "translation":
				return writeTranslation(args[1], content, withGame)
			case "bot":
				return writeBot(path, language)
			case "mod":
				return write(scaffold.Mod(path), path, "dungeon try toll --mod %[1]s\n  dungeon check --mod %[1]s\n  dungeon test %[1]s\n  dungeon --mod %[1]s")
			case "adventure":
				return write(scaffold.Adventure(path), path, "dungeon play --content %[1]s\n  dungeon check --content %[1]s\n  dungeon test %[1]s")
			case "rules":
				return write(scaffold.Rules(path), path, "dungeon rules --diff --rules %[1]s\n  dungeon simulate --rules %[1]s --against default")
			}
			return usage("new cannot make %.40q; %s", args[0], problem.Hint(args[0], kinds))
		},
	}
	cmd.Flags().StringVar(&language, "language", "python", "the `LANGUAGE` of a bot: python, lua or cpp")
	content.Request = withInstalled(load.Request{})
	cmd.Flags().StringArrayVar(&content.Mods, "mod", nil, "the folder of the `MOD` to translate, after any that it needs")
	cmd.Flags().StringVar(&content.Content, "content", "", "the folder of the adventure to translate, as `DIR`")
	cmd.Flags().BoolVar(&withGame, "game", false, "translate the game's own words too")
	return cmd
}

func writeBot(path, language string) error {
	files := scaffold.Bot(path, language)
	if files == nil {
		return usage("there is no bot in the language %.40q; %s", language, problem.Hint(language, scaffold.BotLanguages()))
	}
	next := "dungeon tournament %[1]s rush --games 50"
	if language == "cpp" {
		next = "cd %[1]s\n  c++ -O2 -o bot bot.cpp\n  dungeon tournament . rush --games 50"
	}
	return write(files, path, next)
}

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "export DIR",
		Short:   "Write out the built-in content, to read or edit",
		Example: "  dungeon export copy",
		Args:    takes(1, 1, "the folder to write"),
		RunE: func(_ *cobra.Command, args []string) error {
			return write(scaffold.Export(args[0]), args[0], "dungeon --content %s")
		},
	}
}

func write(files scaffold.Files, path, next string) error {
	if err := files.Write(); err != nil {
		return err
	}
	show("Wrote %s. Next:", path)
	show("  "+next, textfile.Quote(path))
	return nil
}
