package lists

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

func TestRiddleForms(t *testing.T) {
	const first, second = "I run, yet never walk; what am I?", "Hint: it’s thrown out, then taken in."
	forms := []string{
		"Question,Answer\nQ1,A1\nQ2,A2",
		"Riddles\n\n# easy\nQ1 ~ A1 \n\nQ2 ~ A2 \n",
		"Riddles, week 3\nQ1,A1\nQ2,A2",
		"\"Q1\",\"A1\",\r\n\"Q2\",A2,\r\n,,\r\n",
		"\"Q1~A1\"\n\"Q2~A2\"",
		"Answer\tRiddle\nA1\tQ1\nA2\tQ2",
		"No.,Question,Answers,Points\n1,\"Q1\",A1,5\n2,\"Q2\",A2,",
	}
	for _, separator := range separators {
		forms = append(forms, strings.ReplaceAll("Q1*A1\nQ2*A2", "*", string(separator)))
	}
	fill := strings.NewReplacer("Q1", first, "A1", "river / a stream", "Q2", second, "A2", "anchor")
	for _, form := range forms {
		got, problems := saved(Riddles, []byte(fill.Replace(form)))
		want := []rules.Riddle{{Question: first, Answers: []string{"river", "a stream"}}, {Question: second, Answers: []string{"anchor"}}}
		if !reflect.DeepEqual(got, want) || problems != nil {
			t.Errorf("%q gave %v, %v", form, got, problems)
		}
	}
}

func TestOddRiddles(t *testing.T) {
	for text, want := range map[string][]string{
		"What divides?~/":                    {"What divides?", "/"},
		"What asks?,?":                       {"What asks?", "?"},
		"Half?~1/2 / 0.5":                    {"Half?", "1/2", "0.5"},
		`What pauses?,","`:                   {"What pauses?", ","},
		`What quotes?~"`:                     {"What quotes?", `"`},
		"Which language?,C#":                 {"Which language?", "C#"},
		"What is 1|2?|3":                     {"What is 1|2?", "3"},
		"Is it a|b, or not?,no":              {"Is it a|b, or not?", "no"},
		"Noon?,12:00":                        {"Noon?", "12:00"},
		"Flag?~red, white":                   {"Flag?", "red, white"},
		"Tall, then short,candle":            {"Tall, then short", "candle"},
		`"Hush," I say, "now". Who?,owl`:     {`"Hush," I say, "now". Who?`, "owl"},
		"\"Two lines,\nno rhyme\",verse":     {"Two lines, no rhyme", "verse"},
		`"# is called what?",hash`:           {"# is called what?", "hash"},
		"What follows a question?,an answer": {"What follows a question?", "an answer"},
	} {
		got, problems := saved(Riddles, []byte(text))
		if len(got) != 1 || problems != nil || got[0].Question != want[0] || !slices.Equal(got[0].Answers, want[1:]) {
			t.Errorf("%q gave %v, %v; want %q", text, got, problems, want)
		}
	}
}

func TestRiddleFaults(t *testing.T) {
	for _, c := range []struct {
		text  string
		line  int
		words string
	}{
		{"Who am I?", 1, "no answer"},
		{"Who am I?\nWho?~me", 1, "no answer"},
		{"Who, then?~me\nWho, now?,you\nWho, else?~us", 2, `after "~"`},
		{"Who?,me\nI run, yet never walk. What am I?", 2, "no answer"},
		{"Who?,me\nWhy?,so\nWho, now?~you\nHow?,thus", 3, "no answer"},
		{"Who?,me\nI run all day, yet never walk.", 2, "no answer"},
		{"Who?~\u00ad", 1, "no answer"},
		{"Who?~me\nWhy?~", 2, "no answer"},
		{"Who?~me\n~you", 2, "question~answer"},
		{"Flag?,red, white", 1, "more than one"},
		{"Who?~me~a hint", 1, "more than one"},
		{"Two hens, one cat:8", 1, "could follow"},
		{"Who?~me # easy", 1, "comment"},
	} {
		_, problems := saved(Riddles, []byte(c.text))
		wantOneFault(t, c.text, problems, c.line, c.words)
	}
}

func FuzzRiddles(f *testing.F) {
	f.Add([]byte("Riddles\nQuestion|Answer\nWho, me?|you / them\n# x"))
	f.Add([]byte("\"A, \"\"b\"\"\nc?\",\"d\",\nE: f.,g"))
	f.Add([]byte("id;answer;clue\n1;x;It\x92s?"))
	f.Fuzz(func(t *testing.T, data []byte) {
		riddles, problems := saved(Riddles, data)
		checkReports(t, problems)
		for _, r := range riddles {
			if !isCleanLine(r.Question) || len(r.Answers) == 0 {
				t.Fatalf("bad riddle %#v", r)
			}
			for _, answer := range r.Answers {
				if !isCleanLine(answer) || !textfile.Matches(answer, answer) {
					t.Fatalf("bad answer %q", answer)
				}
			}
		}
	})
}

func BenchmarkRiddles(b *testing.B) {
	data := numbered("I run, yet never walk, in valley %d. What am I?,river / stream\n")
	for b.Loop() {
		if riddles, _ := saved(Riddles, data); len(riddles) != 100_000 {
			b.Fatal(len(riddles))
		}
	}
}
