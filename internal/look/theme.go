package look

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/internal/load/tomltree"
)

var colourForm = regexp.MustCompile(`^#([[:xdigit:]]{3}){1,2}$`)

func (l *Look) addTheme(layer Layer, table *tomltree.Node) {
	for _, n := range l.known(table, "a key of [theme]", "background", "surface", "text", "accent", "font", "cover") {
		value := strings.ToLower(n.Text)
		switch {
		case n.Key == "cover":
			l.setPicture(l.Theme, n.Key, layer, n)
		case n.Key == "font" && !slices.Contains([]string{"serif", "sans", "mono"}, value):
			l.fault(n, `font must be "serif", "sans" or "mono"`)
		case n.Key != "font" && !colourForm.MatchString(n.Text):
			l.fault(n, `%s is not a colour; write its red, green and blue in hexadecimal, as in %[1]s = "#0b1020"`, n.Key)
		default:
			l.Theme[n.Key], l.written[n.Key] = value, n
			if layer.BuiltIn {
				delete(l.written, n.Key)
			}
		}
	}
	l.OwnColours = l.written["background"] != nil
}

// checkContrast reports colours that cannot be read on each other, by the ratios that WCAG asks of text and of large text.
// The page works out any colour that no layer gives, and adapts a built-in accent to a layer's own background.
func (l *Look) checkContrast() {
	for _, pair := range []struct {
		front, back string
		least       float64
	}{{"text", "background", 4.5}, {"text", "surface", 4.5}, {"accent", "background", 3}, {"accent", "surface", 3}} {
		if l.written[pair.front] == nil || l.Theme[pair.back] == "" {
			continue
		}
		a, b := luminance(l.Theme[pair.front])+0.05, luminance(l.Theme[pair.back])+0.05
		if ratio := max(a, b) / min(a, b); ratio < pair.least {
			l.fault(l.written[pair.front], "%s %s cannot be read on the %s %s: their contrast is %.1f, and must be %g or more; make one lighter or darker",
				pair.front, l.Theme[pair.front], pair.back, l.Theme[pair.back], math.Floor(10*ratio)/10, pair.least)
			delete(l.written, pair.front)
		}
	}
}

// luminance is how bright a colour is, from 0 to 1.
func luminance(colour string) (sum float64) {
	digits := (len(colour) - 1) / 3
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		n, _ := strconv.ParseUint(colour[1+i*digits:][:digits], 16, 8)
		share := float64(n) / (math.Pow(16, float64(digits)) - 1)
		if share <= 0.04045 {
			sum += weight * share / 12.92
		} else {
			sum += weight * math.Pow((share+0.055)/1.055, 2.4)
		}
	}
	return sum
}
