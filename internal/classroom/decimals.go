package classroom

import (
	"regexp"
	"strconv"
	"strings"
)

// notation is how a gradebook writes numbers.
type notation struct {
	decimalComma bool
	// seen is true if a number in the gradebook showed this. Otherwise it follows from the separator of its cells.
	seen bool
}

var (
	// showsDecimal finds a mark that cannot be between thousands, since one or two digits follow it.
	showsDecimal = regexp.MustCompile(`^-?[\d.,' \x{a0}\x{202f}]*([.,])\d\d?$`)
	// unclearNumber is one such as 1,000 or 1.000, which is a thousand or one.
	unclearNumber = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	pointNumber   = regexp.MustCompile(`^-?(\d{1,3}(,\d{3})+|\d*)(\.\d+)?$`)
)

// notationOf goes by the first of some cells that shows a decimal mark.
func notationOf(comma rune, cells ...string) notation {
	for _, cell := range cells {
		if m := showsDecimal.FindStringSubmatch(cell); m != nil {
			return notation{decimalComma: m[1] == ",", seen: true}
		}
	}
	return notation{decimalComma: comma == ';'}
}

func (n notation) read(cell string) (number float64, ok bool) {
	cell = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "").Replace(cell)
	if n.decimalComma {
		cell = strings.NewReplacer(",", ".", ".", ",").Replace(cell)
	}
	number, err := strconv.ParseFloat(strings.ReplaceAll(cell, ",", ""), 64)
	return number, err == nil && pointNumber.MatchString(cell)
}

func (n notation) write(points float64) string {
	if n.decimalComma {
		return strings.Replace(strconv.FormatFloat(hundredths(points), 'f', 2, 64), ".", ",", 1)
	}
	return Points(points)
}
