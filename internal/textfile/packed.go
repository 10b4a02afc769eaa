package textfile

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"slices"
	"strings"
)

// Pack returns some data gzipped and in base64, on short lines. No editor or web page takes any of it for markup.
func Pack(data []byte) string {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, _ = zipper.Write(data) // writing to memory cannot fail
	_ = zipper.Close()
	const lineBytes = 75
	var text strings.Builder
	for line := range slices.Chunk(packed.Bytes(), lineBytes) {
		text.WriteString(base64.StdEncoding.EncodeToString(line) + "\n")
	}
	return text.String()
}

// Unpack reverses Pack, whatever has become of the spaces and line breaks. It refuses data of more than limit bytes.
func Unpack(text string, limit int) ([]byte, error) {
	unzipper, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(text), ""))))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(unzipper, int64(limit)+1))
	if len(data) > limit {
		return nil, TooLarge("", limit)
	}
	return data, err
}
