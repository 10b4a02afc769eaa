package textfile

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestDecode(t *testing.T) {
	const text = "Fée’s €\n龙 🐉\n"
	for name, c := range map[string]struct{ data, want string }{
		"empty":         {"", ""},
		"UTF-8":         {text, text},
		"joined, BOMs":  {"\ufeff" + text + "\ufeff" + text, text + text},
		"UTF-16LE":      {inUTF16(binary.LittleEndian, "\ufeff"+text), text},
		"UTF-16BE":      {inUTF16(binary.BigEndian, "\ufeff"+text), text},
		"a real U+FFFD": {"a\ufffd", "a\ufffd"},
		"a late accent": {strings.Repeat("a", 2000) + "é", strings.Repeat("a", 2000) + "é"},
		"line endings":  {"a\r\nb\rc\r\r\nd\u2028e\u0085\r\n", "a\nb\nc\nd\ne\n\n"},
	} {
		if got, err := Decode("f", []byte(c.data)); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for _, c := range []struct {
		data  string
		line  int
		words string
	}{
		{"PK\x03\x04rest", 0, "workbook"},
		{`{\rtf1\ansi Imp,1}`, 0, "RTF"},
		{"\xff\xfe\x00\x00a\x00\x00\x00", 1, "UTF-8"},
		{"Imp,1\nOg\x00re,2", 2, "UTF-8"},
		{"Imp,1\r\nF\xe9e,2\r\n", 2, "In Excel"},
		{"Imp,1\nOgre,2\n\xc8\xe2\xe0\xed,3", 3, "In Notepad"},
		{inUTF16(binary.LittleEndian, "Imp,1\n"), 1, "UTF-8"},
		{"Imp,1\n\x81", 2, "UTF-8"},
		{"\ufeffImp,1\nFée F\xc3", 2, "UTF-8"},
		{"\xff\xfea\x00\n\x00b", 2, "UTF-8"},
		{"\xff\xfea\x00\x00\xd8b\x00", 1, "UTF-8"},
	} {
		_, err := Decode("f", []byte(c.data))
		wantRefusal(t, err, c.line, c.words)
	}
}
