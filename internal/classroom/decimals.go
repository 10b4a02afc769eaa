package classroom

import (
	"regexp"
	"strconv"
	"strings"
)

// number fits a gradebook's number. Its decimal mark is the one that one or two digits follow; any other is between thousands.
var number = regexp.MustCompile(`^([\d.,' \x{a0}\x{202f}]*?)(?:([.,])(\d\d?))?$`)

// unclearNumber is one such as 1,000 or 1.000, which is a thousand or one.
var unclearNumber = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)

func readNumber(cell string) (value float64, isNumber bool) {
	parts := number.FindStringSubmatch(cell)
	if parts == nil {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Join(wordsOf(parts[1]), "")+"."+parts[3], 64)
	return value, err == nil
}

// hasDecimalComma goes by the first of some cells that shows a decimal mark, or else by what separates the cells.
func (s *sheet) hasDecimalComma(cells ...string) bool {
	for _, cell := range cells {
		if parts := number.FindStringSubmatch(cell); parts != nil && parts[2] != "" {
			return parts[2] == ","
		}
	}
	return s.comma == ';'
}

func (b *Gradebook) writeNumber(points float64) string {
	if b.decimalComma {
		return strings.Replace(strconv.FormatFloat(hundredths(points), 'f', 2, 64), ".", ",", 1)
	}
	return Points(points)
}
