package lua51

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata, by running lua5.1")

// example is a case in testdata: "=== name", a program, "--- lua5.1", its output.
type example struct{ name, source, output string }

const outputHeading = "--- lua5.1\n"

var corpusFiles = [...]string{"testdata/language.txt", "testdata/library.txt", "testdata/errors.txt"}

func readExamples(t testing.TB, path string) []example {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var examples []example
	for _, section := range strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "=== ")[1:] {
		name, rest, _ := strings.Cut(section, "\n")
		source, output, _ := strings.Cut(rest, outputHeading)
		examples = append(examples, example{name, source, output})
	}
	return examples
}

func recordExamples(t *testing.T, path string) {
	examples := readExamples(t, path)
	var sources []string
	for _, e := range examples {
		sources = append(sources, e.source)
	}
	var text strings.Builder
	for i, output := range referenceOutputs(t, sources) {
		text.WriteString("=== " + examples[i].name + "\n" + sources[i] + outputHeading + output)
	}
	if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestConformance(t *testing.T) {
	m := newMachine()
	for _, path := range corpusFiles {
		if *update {
			recordExamples(t, path)
		}
		for _, e := range readExamples(t, path) {
			t.Run(e.name, func(t *testing.T) {
				if got := m.output(e.source); !agrees(got, e.output) {
					t.Errorf("got:\n%s\nlua5.1:\n%s", got, e.output)
				}
			})
		}
	}
}
