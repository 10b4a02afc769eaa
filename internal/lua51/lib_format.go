package lua51

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// formatSlack is the extra buffer capacity reserved for a format's arguments.
const formatSlack = 16

// directive is one "%..." of a format.
type directive struct {
	flags     string
	width     int
	precision int // negative if not given
	verb      byte
}

func (vm *VM) stringFormat() int {
	format := vm.stringArg(1)
	out := output{vm: vm, bytes: make([]byte, 0, len(format)+formatSlack)}
	for position := 2; ; {
		literal, rest, found := strings.Cut(format, "%")
		out.write(literal)
		if !found {
			return vm.returns(lua.LString(out.bytes))
		}
		format, found = strings.CutPrefix(rest, "%")
		if found {
			out.write("%")
			continue
		}
		if position > vm.L.GetTop() {
			vm.failArg(position, "no value")
		}
		var d directive
		d, format = vm.readDirective(rest)
		out.write(vm.formatArg(d, position))
		position++
	}
}

func (vm *VM) readDirective(format string) (d directive, rest string) {
	rest = strings.TrimLeft(format, "-+ #0")
	d.flags = format[:len(format)-len(rest)]
	if len(d.flags) > 5 {
		vm.fail("invalid format (repeated flags)")
	}
	readNumber := func() (n int) {
		for digits := 1; rest != "" && isDigit(rest[0]); digits++ {
			if digits > 2 {
				vm.fail("invalid format (width or precision too long)")
			}
			n, rest = n*10+int(rest[0]-'0'), rest[1:]
		}
		return n
	}
	d.width, d.precision = readNumber(), -1
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = readNumber()
	}
	if rest == "" {
		vm.fail("invalid option '%%' to 'format'; write %%%% for a percent sign")
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func (vm *VM) formatArg(d directive, position int) string {
	vm.Charge(4)
	switch d.verb {
	case 's':
		text := vm.stringArg(position)
		if d.precision >= 0 {
			text = text[:min(d.precision, len(text))]
		}
		return d.pad("", text, false)
	case 'q':
		text := vm.stringArg(position)
		vm.Charge(len(text) / 4)
		return quoteForLua(text)
	case 'c':
		return d.pad("", string([]byte{byte(vm.intArg(position))}), false)
	case 'd', 'i', 'o', 'u', 'x', 'X':
		return d.integer(vm.numberArg(position))
	case 'e', 'E', 'f', 'g', 'G':
		text := d.float(vm.numberArg(position))
		vm.Charge(8 + 2*max(len(text), d.precision))
		return text
	}
	vm.fail("invalid option %s to 'format'; write %%%% for a percent sign", quote(string([]byte{'%', d.verb})))
	return ""
}

func (d directive) has(flag byte) bool { return strings.IndexByte(d.flags, flag) >= 0 }

// pad pads prefix and text to the directive's width, which counts bytes.
func (d directive) pad(prefix, text string, zerosAllowed bool) string {
	missing := max(d.width-len(prefix)-len(text), 0)
	switch {
	case d.has('-'):
		return prefix + text + strings.Repeat(" ", missing)
	case d.has('0') && zerosAllowed:
		return prefix + strings.Repeat("0", missing) + text
	}
	return strings.Repeat(" ", missing) + prefix + text
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

func (d directive) integer(number float64) string {
	whole := int64(math.MinInt64) // what C makes of a number out of range
	if math.Abs(number) < 1<<63 {
		whole = int64(number)
	}
	magnitude, base, prefix := uint64(whole), 10, ""
	switch d.verb {
	case 'd', 'i':
		prefix = d.sign(whole < 0)
		if whole < 0 {
			magnitude = -magnitude
		}
	case 'o':
		base = 8
	case 'x', 'X':
		base = 16
		if d.has('#') && whole != 0 {
			prefix = "0" + string(d.verb)
		}
	}
	digits := strconv.FormatUint(magnitude, base)
	if d.precision == 0 && whole == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(d.precision-len(digits), 0)) + digits
	if d.verb == 'o' && d.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	if d.verb == 'X' {
		digits = strings.ToUpper(digits)
	}
	return d.pad(prefix, digits, d.precision < 0)
}

func (d directive) float(number float64) string {
	precision, magnitude := d.precision, math.Abs(number)
	if precision < 0 {
		precision = 6
	}
	finite := magnitude <= math.MaxFloat64
	var digits string
	switch {
	case !finite:
		digits = formatNumber(magnitude)
		if d.verb == 'E' || d.verb == 'G' {
			digits = strings.ToUpper(digits)
		}
	case d.has('#'):
		digits = fmt.Sprintf("%#.*"+string(d.verb), precision, magnitude)
	default:
		digits = strconv.FormatFloat(magnitude, d.verb, precision, 64)
	}
	return d.pad(d.sign(number < 0), digits, finite)
}

// quoteForLua writes a string as Lua would read it back.
func quoteForLua(text string) string {
	quoted := []byte{'"'}
	for i := range len(text) {
		switch c := text[i]; c {
		case '"', '\\', '\n':
			quoted = append(quoted, '\\', c)
		case '\r':
			quoted = append(quoted, `\r`...)
		case 0:
			quoted = append(quoted, `\000`...)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
