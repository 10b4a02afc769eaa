package problem

import "testing"

func TestHint(t *testing.T) {
	known := []string{"gold", "keys", "ingredients"}
	for word, want := range map[string]string{
		"glod":       `did you mean "gold"?`,
		"GOLD":       `did you mean "gold"?`,
		"ingrediant": `did you mean "ingredients"?`,
		"banana":     "use one of: gold, ingredients, keys",
	} {
		if got := Hint(word, known); got != want {
			t.Errorf("Hint(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestHintOrGivesItsAdviceOnlyIfNothingIsClose(t *testing.T) {
	for word, want := range map[string]string{"glod": `did you mean "gold"?`, "banana": "remove it"} {
		if got := HintOr(word, []string{"gold"}, "remove it"); got != want {
			t.Errorf("HintOr(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestListPrintsInOrderWithoutRepeats(t *testing.T) {
	var l List
	l.AddMild("b.txt", 0, "empty")
	if l.Fatal() {
		t.Error("a mild fault is fatal")
	}
	l.Add("a.txt", 10, "late")
	l.Add("a.txt", 2, "early")
	l.Add("a.txt", 2, "early")
	if want := "a.txt:2: early\na.txt:10: late\nb.txt: empty"; l.Error() != want || !l.Fatal() {
		t.Errorf("got %q, fatal %v", l.Error(), l.Fatal())
	}
}
