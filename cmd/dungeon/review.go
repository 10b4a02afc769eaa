package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/review"
	"dungeonescape/internal/review/present"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
	"dungeonescape/internal/ui/terminal"
)

const mostEffort = 10_000

// effortFlag says how hard a review works.
type effortFlag struct{ effort int }

func (e *effortFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().IntVar(&e.effort, "effort", review.DefaultEffort, "review with `N` percent of the usual play-outs; four times as many halve the margins")
}

func (e *effortFlag) check() error {
	if e.effort < 1 || e.effort > mostEffort {
		return usage("--effort takes 1 to %d, and %d is usual", mostEffort, review.DefaultEffort)
	}
	return nil
}

func reviewCommand() *cobra.Command {
	var (
		shown  sessionFlags
		effort effortFlag
		html   string
	)
	cmd := &cobra.Command{
		Use:     "review [SAVE]",
		Short:   "Show where the last finished game, or that one, was won or lost",
		Example: "  dungeon review game.save\n  dungeon review game.save --html review.html --effort 20",
		Args:    takes(0, 1, "at most one save"),
		RunE: func(_ *cobra.Command, args []string) error {
			page := htmlFile(html)
			if err := errors.Join(effort.check(), page.check()); err != nil {
				return err
			}
			file, err := saveToReview(args)
			if err != nil {
				return err
			}
			r, err := runReview(file, effort.effort)
			if err != nil {
				return err
			}
			text, err := present.Page(r, func(m review.Moment) string { return retryLine(file, m) })
			if err == nil {
				err = page.write(text)
			}
			return errors.Join(err, showReview(file, r, shown))
		},
	}
	effort.addTo(cmd)
	cmd.Flags().BoolVar(&shown.json, "json", false, "print the review as one JSON object")
	cmd.Flags().BoolVar(&shown.plain, "plain", false, "for screen readers: the chart in words")
	cmd.Flags().StringVar(&html, "html", "", "also write the review as a page, to `FILE`")
	return cmd
}

func saveToReview(args []string) (*save.File, error) {
	if len(args) > 0 {
		return saveToStudy(args[0])
	}
	if last := (save.Disk{Home: store.FindHome()}).LastFinished(); last != "" {
		return saveToStudy(last)
	}
	return nil, errors.New(lang.Text("there is no finished game to review; finish one, or name a save, as in: dungeon review game.save"))
}

// runReview shows a progress bar as it works. After Ctrl-C it returns what is known.
func runReview(file *save.File, effort int) (*review.Review, error) {
	game, err := review.Open(file)
	if err != nil {
		return nil, err
	}
	ctx, stop := interruptible()
	defer stop()
	setGC(simulationGC)
	bar := newProgress(0)
	defer bar.Clear()
	r, err := game.Review(ctx, review.Options{
		Runner: review.NewWorker(game.Content, runtime.GOMAXPROCS(0)), Effort: effort,
		Progress: func(share float64) { bar.Show(share, lang.Text("reviewed; Ctrl-C stops early")) },
	})
	if errors.Is(err, context.Canceled) {
		return r, nil
	}
	return r, err
}

func retryLine(file *save.File, m review.Moment) string {
	return fmt.Sprintf("dungeon retry %s --at %d", textfile.Line(textfile.Quote(file.Path)), m.At)
}

func showReview(file *save.File, r *review.Review, shown sessionFlags) error {
	if shown.json {
		showJSON(r)
		return nil
	}
	if terminal.Attended() {
		return shown.run(func(s *session.Session) error { return discuss(s, s.Display.(*terminal.REPL), file, r) })
	}
	text := present.Text{Review: r, Screen: screen.Screen{Columns: 80}, Plain: shown.plain}
	showLines(text.Overview())
	for i := range r.Moments {
		show("")
		showLines(text.Moment(i))
	}
	if len(r.Moments) > 0 {
		show("\n%s", lang.Say("To play on from one, with fresh dice: {command}", "command", retryLine(file, r.Moments[0])))
	}
	return nil
}

func showLines(lines []string) { fmt.Fprintln(stdout, strings.Join(lines, "\n")) }
