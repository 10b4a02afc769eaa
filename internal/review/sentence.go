package review

import (
	"fmt"
	"math"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
)

// places holds what goes into a sentence, by the names of its places.
type places map[string]any

// sentence translates and fills a whole sentence. Every sentence of a review goes through it.
func sentence(text string, with places) string {
	return lang.Sentence(text, func(name string) string { return lang.Shown(fmt.Sprint(with[name])) })
}

// figures fills the places {count} and {margin}. Chances that are lost can be won back and lost again, so a sum
// may pass 100. No reader could make sense of such a figure, so it is not given.
func figures(e estimate) places {
	p := places{"count": whole(math.Abs(e.Mean)), "margin": max(1, whole(e.Margin()))}
	if whole(math.Abs(e.Mean)) > 100 {
		p["count"] = lang.Text("more than 100")
	}
	return p
}

func whole(points float64) int { return int(math.Round(points)) }

// rounded keeps one decimal, and never gives a negative zero.
func rounded(points float64) float64 { return math.Round(10*points)/10 + 0 }

// oneLine puts sentences in a row. Any of them may be "".
func oneLine(sentences ...string) string {
	return textfile.Line(strings.Join(strings.Fields(strings.Join(sentences, " ")), " "))
}
