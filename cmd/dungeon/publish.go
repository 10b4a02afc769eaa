package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/classroom"
	"dungeonescape/internal/textfile"
)

// plainPage is the browser page. The file is empty in the checkout, and tools/web and tools/release build with the page in its place.
//
//go:embed publish_page.txt
var plainPage string

var errNoPage = errors.New("this build of dungeon does not carry the browser page; add it by running this in the checkout: go run ./tools/web -install")

func publishCommand() *cobra.Command {
	var content contentFlags
	cmd := &cobra.Command{
		Use:     "publish FILE",
		Short:   "Write one web page that plays a mod, some rules or an assignment",
		Example: "  dungeon publish trolls.html --mod trolls\n  dungeon publish class.html --rules class.toml",
		Args:    takes(1, 1, "only the page to write (--adventure names another game)"),
	}
	content.addTo(cmd)
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure to publish, by `NAME`")
	content.addAssignmentTo(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return content.publish(args[0]) }
	return cmd
}

func (c *contentFlags) publish(path string) error {
	if ending := strings.ToLower(filepath.Ext(path)); ending != ".html" && ending != ".htm" {
		return usage("%s must end in .html for a browser to open it; a mod is named with --mod, and an assignment with --assignment", textfile.Line(path))
	}
	if plainPage == "" {
		return errNoPage
	}
	publication, err := c.publication()
	if err != nil {
		return err
	}
	out := outFile{path: path, flag: "publish", kind: "a page of this same game", isEarlier: func(old string) bool {
		earlier, err := page.In(old)
		return err == nil && gameOf(*earlier) == gameOf(publication)
	}}
	if err := out.check(); err != nil {
		return err
	}
	text := publication.Into(plainPage)
	if err := out.write(text); err != nil {
		return err
	}
	show("Wrote %s, of %.1f MB. Send it, or put it on any web site: it needs nothing else.", path, float64(len(text))/1e6)
	return nil
}

// gameOf is the same for two pages if one finds the games that were played on the other.
func gameOf(p page.Publication) string {
	if set, err := classroom.ParseAssignment(p.File, p.Assignment); err == nil {
		return fmt.Sprint(set.Seed, set.Game.Bundle.Layers)
	} else if p.Content == nil {
		return ""
	}
	return page.Family(cmp.Or(p.Request.Adventure, filepath.Base(p.Request.Content)), p.Request, p.Content)
}

func (c *contentFlags) publication() (page.Publication, error) {
	game, err := c.loadChecked()
	if err != nil {
		return page.Publication{}, err
	}
	if c.assignment != nil {
		data, err := textfile.Read(c.assignmentPath, textfile.MaxList)
		return page.Publication{Title: c.assignment.Title, Assignment: data, File: filepath.Base(c.assignmentPath)}, err
	}
	return page.Of(game, c.Request), nil
}
