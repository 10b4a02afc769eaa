// Command picture plays the start of a game, and draws its screens for the README.
//
//	go run ./tools/picture docs/play.svg
package main

import (
	"fmt"
	"html"
	"io"
	"log"
	"os"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/screen"
	"dungeonescape/internal/ui/terminal"
)

const (
	seed     = 7
	shopping = "buy rapier 1;y;buy spear 1;y;buy club 1;y;buy axe 2;y;buy armor 5;y;buy pan 1;y;buy ingredients 25;y;buy net 1;y;leave;y;go 4 0"
	shown    = "go banshee;pick"

	columns               = 80
	cellWidth, lineHeight = 9, 19
	margin                = 16
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("give the file to write, as in: go run ./tools/picture docs/play.svg")
	}
	svg, err := picture()
	if err == nil {
		err = store.Replace(os.Args[1], []byte(svg))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// colourful is a Pipe that claims to support colour, as a terminal would.
type colourful struct{ *terminal.Pipe }

func (colourful) Screen() screen.Screen {
	return screen.Screen{Columns: columns, Rows: 24, Colour: true}
}

func picture() (string, error) {
	game, faults := load.Load(load.Request{BuiltIn: true})
	if game == nil {
		return "", faults
	}
	var out strings.Builder
	typed := strings.NewReader(strings.ReplaceAll(shopping+";"+shown, ";", "\n"))
	player := &ui.Player{Display: terminal.New(&out, colourful{terminal.NewPipe(typed, &out)}, false)}
	g := core.New(game.Content, core.Setup{Seed: seed, Names: strings.Fields("Ann Bo Cy Di Ed"), Player: player, Scripts: game.Scripts.NewRuntime()})
	player.View = g.View()
	if _, err := g.Play(); err != io.EOF {
		return "", fmt.Errorf("the game did not wait for more: %v", err)
	}
	first, _, _ := strings.Cut(shown, ";")
	text := out.String()
	return draw(strings.Split(strings.TrimSpace(text[strings.Index(text, "> "+first):]), "\n")), nil
}

func draw(lines []string) string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="monospace" font-size="15" fill="#d8d8d8">`+"\n", columns*cellWidth+2*margin, len(lines)*lineHeight+2*margin)
	svg.WriteString(`<rect width="100%" height="100%" rx="8" fill="#1b1b22"/>` + "\n")
	for row, line := range lines {
		fmt.Fprintf(&svg, `<text y="%d">%s</text>`+"\n", margin+(row+1)*lineHeight-5, spans(line))
	}
	return svg.String() + "</svg>\n"
}

// spans converts a line to SVG, positioning each word by its column so that the grid lines up in any font.
func spans(line string) string {
	looks := map[screen.Style]string{
		screen.Bold: ` font-weight="bold" fill="#fff"`, screen.Faint: ` fill="#85858f"`, screen.Reverse: ` font-weight="bold" fill="#ffd75f"`,
		screen.Bad: ` fill="#ff6b6b"`, screen.Good: ` fill="#6bd17a"`, screen.Notable: ` font-weight="bold" fill="#d78bff"`,
		screen.Danger: ` font-weight="bold" fill="#ff6b6b"`, screen.Threat: ` font-weight="bold" fill="#ffd75f"`, screen.Loot: ` fill="#e6c15a"`,
		screen.Person: ` fill="#5fd7e6"`, screen.Way: ` font-weight="bold" fill="#6bd17a"`,
	}
	var all strings.Builder
	column := 0
	for run := range strings.SplitSeq("0m"+line, "\x1b[") {
		style, text, _ := strings.Cut(run, "m")
		for word := range strings.SplitSeq(text, " ") {
			if word != "" {
				fmt.Fprintf(&all, `<tspan x="%d"%s>%s</tspan>`, margin+column*cellWidth, looks[screen.Style(style)], html.EscapeString(word))
			}
			column += screen.Width(word) + 1
		}
		column--
	}
	return all.String()
}
