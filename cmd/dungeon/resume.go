package main

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

func resumeCommand() *cobra.Command {
	var (
		shown sessionFlags
		list  bool
	)
	cmd := &cobra.Command{
		Use:     "resume [FILE]",
		Short:   "Go on with the last unfinished game, or that one",
		Example: "  dungeon resume\n  dungeon resume --list",
		Args:    takes(0, 1, "at most one save"),
		RunE: func(_ *cobra.Command, args []string) error {
			if list {
				return listUnfinished(shown.json)
			}
			return shown.run(func(s *session.Session) error { return s.Resume(strings.Join(args, ""), !shown.json) })
		},
	}
	shown.addTo(cmd)
	cmd.Flags().BoolVar(&list, "list", false, "list the unfinished games")
	return cmd
}

// unfinished is a line of resume --list --json.
type unfinished struct {
	Type      string    `json:"type"`
	File      string    `json:"file"`
	Played    time.Time `json:"played"`
	Adventure string    `json:"adventure"`
	Leader    string    `json:"leader"`
	Answers   int       `json:"answers"`
	Mods      []string  `json:"mods,omitempty"`
}

func listUnfinished(asJSON bool) error {
	var games []unfinished
	for _, game := range (save.Disk{Home: store.FindHome()}).Unfinished() {
		u := unfinished{Type: "save", File: game.Name, Played: game.Played}
		if file, err := save.Read(game.Name); err == nil {
			u.Adventure, u.Leader, u.Answers = textfile.Line(file.Adventure), textfile.Line(file.Leader()), len(file.AllAnswers())
			u.Mods = file.Latest.Mods()
		}
		games = append(games, u)
	}
	showList(games, asJSON, lang.Text("There is no unfinished game."), func(u unfinished) []string {
		content := strings.Join(append([]string{cmp.Or(u.Adventure, lang.Text("(unreadable)"))}, u.Mods...), " + ")
		return []string{u.Played.Format("2006-01-02 15:04"), content, cmp.Or(u.Leader, "-"), strconv.Itoa(u.Answers), u.File}
	}, lang.Text("Played"), lang.Text("Adventure"), lang.Text("Leader"), lang.Text("Answers"), lang.Text("File"))
	return nil
}

// saveToStudy reads a save to study, and warns if it has lost its end.
func saveToStudy(path string) (*save.File, error) {
	file, err := save.Read(path)
	if err != nil {
		return nil, err
	}
	load.SpeakWith(reader, withInstalled(file.Request.In(cmp.Or(file.Request.Dir, save.Disk{Home: store.FindHome()}.Folder(file.ID)))))
	if file.CutShort {
		warn(errors.New(lang.Say("warning: {file} is cut short, and holds only the game's first {count} answers; if you have a whole copy, use that", "file", path, "count", len(file.AllAnswers()))))
	}
	return file, nil
}
