package lua51

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// ToString formats a value as Lua 5.1 does, without calling metamethods. A table, function or userdata gives only the
// name of its type, because an address would differ between runs.
func ToString(v lua.LValue) string {
	switch v := v.(type) {
	case nil:
		return "nil"
	case lua.LNumber:
		return formatNumber(float64(v))
	case lua.LString, lua.LBool:
		return v.String()
	}
	return v.Type().String()
}

// formatNumber formats n like C's "%.14g".
func formatNumber(n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan" // never "-nan", since the sign differs between processors
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	case n == math.Trunc(n) && math.Abs(n) < 1e14:
		return strconv.FormatInt(int64(n), 10)
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

const blanks = " \t\n\v\f\r"

// parseNumber parses a decimal or hexadecimal number, with an optional sign and surrounding white space.
func parseNumber(text string) (float64, bool) {
	text = strings.Trim(text, blanks)
	digits := strings.TrimLeft(text, "+-")
	if digits == "" || !isDigit(digits[0]) && digits[0] != '.' || strings.Contains(digits, "_") {
		return 0, false
	}
	if len(digits) > 1 && digits[1]|0x20 == 'x' && !strings.ContainsAny(digits, "pP") {
		text += "p0" // Go insists on an exponent
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseInBase parses a whole number in a base from 2 to 36.
func parseInBase(text string, base int) (float64, bool) {
	text = strings.ToLower(strings.Trim(text, blanks))
	text, negative := strings.CutPrefix(text, "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	n, err := strconv.ParseUint(text, base, 64)
	if negative {
		return -float64(n), err == nil
	}
	return float64(n), err == nil
}

// asNumber converts a number or numeric string to a number, as Lua's arithmetic does.
func (vm *VM) asNumber(value lua.LValue) (float64, bool) {
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value), true
	case lua.LString:
		vm.Charge(2 + len(value)/4)
		return parseNumber(string(value))
	}
	return 0, false
}

// asString converts a string or number to a string, as Lua's ".." does.
func (vm *VM) asString(value lua.LValue) (string, bool) {
	switch value := value.(type) {
	case lua.LString:
		return string(value), true
	case lua.LNumber:
		vm.Charge(3)
		return formatNumber(float64(value)), true
	}
	return "", false
}
