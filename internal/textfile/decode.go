package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"dungeonescape/internal/problem"
)

const saveAsText = "save it as plain text (.txt or .csv) in UTF-8"

// Decode returns the text of a file in UTF-8, UTF-16 or Windows-1252, with no
// byte-order mark and every line ending as \n. Its errors are problem.Problem.
func Decode(file string, data []byte) (string, error) {
	if format := foreignFormat(data); format != "" {
		return "", problem.At(file, 0, "this is %s, not plain text; %s", format, saveAsText)
	}
	text, whole := string(data), true
	if order := utf16Order(data); order != nil {
		text, whole = fromUTF16(data, order)
	}
	text = unifyLineEndings(strings.TrimRight(text, "\x1a")) // DOS ended a file with Ctrl-Z
	if at := binaryAt(text); at >= 0 {
		return "", problem.At(file, lineAt(text, at), "the file holds binary data, not plain text; %s", saveAsText)
	}
	if whole && !utf8.ValidString(text) {
		text, whole = fromWindows1252(text)
	}
	if !whole {
		return "", problem.At(file, lineAt(text, len(text)),
			"this line is damaged, or is not in UTF-8, UTF-16 or Windows-1252; retype it and %s", saveAsText)
	}
	// Files joined end to end have byte-order marks in the middle too.
	text = strings.ReplaceAll(text, "\ufeff", "")
	for _, ending := range [...]string{"\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text, nil
}

// DecodeList is Decode for a list or a map, which may be at most MaxList long.
func DecodeList(file string, data []byte) (string, problem.List) {
	if len(data) > MaxList {
		return "", problem.List{TooLarge(file, MaxList)}
	}
	text, err := Decode(file, data)
	if fault, ok := errors.AsType[problem.Problem](err); ok {
		return "", problem.List{fault}
	}
	return text, nil
}

func foreignFormat(data []byte) string {
	for _, format := range [...]struct{ signature, name string }{
		{"PK\x03\x04", "a workbook, document or zip archive"},
		{"\xd0\xcf\x11\xe0", "an Excel or Word file"},
		{`{\rtf`, "rich text (RTF)"},
		{"%PDF-", "a PDF"},
		{"\x89PNG", "a picture"},
		{"\xff\xd8\xff", "a picture"},
		{"\x1f\x8b", "a compressed file"},
		{"\xff\xfe\x00\x00", "UTF-32"},
		{"\x00\x00\xfe\xff", "UTF-32"},
	} {
		if bytes.HasPrefix(data, []byte(format.signature)) {
			return format.name
		}
	}
	return ""
}

// utf16Order is nil unless data is UTF-16. With no byte-order mark, the sign is
// the zero half of each ASCII character, always on the same side.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return binary.BigEndian
	case bytes.IndexByte(data, 0) < 0:
		return nil
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	few := max(1, len(data)/50)
	switch {
	case zeros[1] > few && zeros[1] > 2*zeros[0]:
		return binary.LittleEndian
	case zeros[0] > few && zeros[0] > 2*zeros[1]:
		return binary.BigEndian
	}
	return nil
}

// fromUTF16 stops at the first damaged character.
func fromUTF16(data []byte, order binary.ByteOrder) (text string, whole bool) {
	decoded := make([]byte, 0, len(data)/2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) {
			if len(data) < 4 {
				break
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(data[2:]))); r == utf8.RuneError {
				break
			}
			data = data[2:]
		}
		decoded = utf8.AppendRune(decoded, r)
	}
	return string(decoded), len(data) == 0
}

// fromWindows1252 stops at the first line that it cannot be sure of. Lines in
// UTF-8 are kept, since two editors may have saved parts of one file.
func fromWindows1252(text string) (decoded string, whole bool) {
	text = strings.TrimPrefix(text, "\ufeff")
	mixed := holdsUTF8(text)
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(text) {
		if mixed && utf8.ValidString(line) {
			out.WriteString(line)
			continue
		}
		if mixed && holdsUTF8(line) {
			return out.String(), false
		}
		for i := range len(line) {
			r := charmap.Windows1252.DecodeByte(line[i])
			if r == utf8.RuneError {
				return out.String(), false
			}
			out.WriteRune(r)
		}
	}
	return out.String(), true
}

// holdsUTF8 looks for sequences that Windows-1252 does not form by chance, as
// it does from a pair such as É’.
func holdsUTF8(text string) bool {
	previous := utf8.RuneError
	wide := func(r rune) bool { return r >= utf8.RuneSelf && r != utf8.RuneError }
	for _, r := range text {
		if wide(r) && (r < 0x180 || r >= 0x2000 && r < 0x2800 || r > 0xffff || wide(previous)) {
			return true
		}
		previous = r
	}
	return false
}

func unifyLineEndings(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	// \r\r\n is a Windows ending that was converted a second time.
	for _, ending := range [...]string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text
}

// binaryAt returns where text first shows itself to be binary, or -1. A few
// stray control characters are left for Clean to drop.
func binaryAt(text string) int {
	if at := strings.IndexByte(text, 0); at >= 0 {
		return at
	}
	sample := text[:min(len(text), 4096)]
	controls := 0
	for i := range len(sample) {
		if c := sample[i]; c < '\a' || c > '\r' && c < ' ' && c != escape {
			if controls++; controls > 4+len(sample)/20 {
				return i
			}
		}
	}
	return -1
}

func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:offset], "\n")
}
