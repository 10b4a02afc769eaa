package lang

import (
	"strings"
	"testing"
)

const polish = `msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{count} key"
msgid_plural "{count} keys"
msgstr[0] "{count} klucz"
msgstr[1] "{count} klucze"
msgstr[2] "{count} kluczy"

msgid "Troll"
msgstr "trol|trola"

msgid "The {name} is hit."
msgstr "{name.2} trafiono."

#, fuzzy
msgid "Unsure"
msgstr "Niepewne"

msgid "Wrong {name}"
msgstr "Zle {imie}"
`

func TestACatalogueGivesPluralsAndFormsAndFallsBackToEnglish(t *testing.T) {
	Use("pl", polish)
	defer Use(English)
	keys := func(count int) string { return Say("{count} key{unless count=1:s}", "count", count) }
	for got, want := range map[string]string{
		keys(1): "1 klucz", keys(22): "22 klucze", keys(12): "12 kluczy",
		Text("Troll"): "trol", Template("Troll", 0) + ".": "trol.",
		Say("The {name} is hit.", "name", Text("Troll")): "Trola trafiono.",
		Say("The {name} is hit.", "name", "Ogre"):        "Ogre trafiono.",
		Text("Unsure"): "Unsure", Text("Missing"): "Missing", Say("Wrong {name}", "name", "x"): "Wrong x",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFaultsNameTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		polish: "pl.po:20: the translation has {imie}",
		strings.Replace(polish, `"trol|trola"`, "“trol”", 1):             "pl.po:11: this line should be",
		strings.Replace(polish, "msgstr[2] \"{count} kluczy\"\n", "", 1): "pl.po:4: this entry needs msgstr[0] to msgstr[2]",
		strings.Replace(polish, "{name.2} trafiono", "trafiono", 1):      "pl.po:13: the translation lacks {name}",
		"\n\n": "pl.po:1: the first entry needs",
	} {
		if _, faults := Entries("pl.po", text); faults == nil || !strings.Contains(faults.Error(), want) {
			t.Errorf("got %v, want %s", faults, want)
		}
	}
}

func TestAFormOfAPlaceCountsAsThePlace(t *testing.T) {
	if _, faults := Entries("pl.po", strings.Replace(polish, "{imie}", "{name.2}", 1)); faults != nil {
		t.Error(faults)
	}
}

func TestUpdatingKeepsEveryTranslation(t *testing.T) {
	updated := Update("pl", polish, []Entry{NewEntry("New", "a.lua", ""), NewEntry("Troll", "monsters.txt", "")})
	for _, want := range []string{"msgid \"New\"\nmsgstr \"\"", "trol|trola", "kluczy", "#, fuzzy\nmsgid \"Unsure\""} {
		if strings.Count(updated, want) != 1 {
			t.Errorf("%q is not once in:\n%s", want, updated)
		}
	}
}

func TestARuleThatDividesByZeroForSomeCountsIsRefused(t *testing.T) {
	broken := strings.Replace(polish, "n==1 ? 0 : n%10>=2", "n==2 ? 0 : n%0>=2", 1)
	Use("pl", broken)
	defer Use(English)
	if _, faults := Entries("pl.po", broken); Text("Troll") != "Troll" || !strings.Contains(faults.Error(), "a working rule for plurals") {
		t.Errorf("got %q and %v", Text("Troll"), faults)
	}
}
