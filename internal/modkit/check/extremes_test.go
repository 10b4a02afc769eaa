package check

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// shippedGames has a request for each adventure, and for each earlier edition of the default one.
func shippedGames(t *testing.T) (requests []load.Request) {
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		requests = append(requests, load.Request{Adventure: id})
	}
	return append(requests, load.Request{Adventure: load.DefaultAdventure}.AtEdition(1))
}

// isParam reports whether only scripts read a key.
func isParam(game *load.Loaded, key string) bool {
	path := strings.Split(key, ".")
	if game.Stack.At("custom."+path[0]) != nil {
		return path[len(path)-1] != "enabled"
	}
	return rulefile.IsOpen(path[0]) && !slices.Contains(keysOfEntries(path[0]), path[2])
}

func TestEveryShippedParamIsDeclaredAndFits(t *testing.T) {
	for _, r := range shippedGames(t) {
		game := gametest.Load(t, r)
		var faults problem.List
		rulefile.EachValue(game.Stack.Root, "", func(key string, n *tomltree.Node) {
			if p := game.Params().For(game.Stack, key); p != nil {
				p.Check(game.Stack, key, n, &faults)
			} else if isParam(game, key) {
				faults.Add(n.File, n.Line, "%s is not in params.toml", key)
			}
		})
		if faults != nil {
			t.Error(faults)
		}
	}
}

// numericKeys lists the numbers and lists of numbers that a game's files set, each as the start of a --set. Of keys that
// differ only in an entry's id and have the same declaration, or none, it lists the first.
func numericKeys(game *load.Loaded, paramsOnly bool) (sets []string) {
	seen := map[string]bool{}
	rulefile.EachValue(game.Stack.Root, "", func(key string, n *tomltree.Node) {
		kind, first, set := key[:strings.Index(key, ".")+1]+n.Key, n, key+"=%"
		if len(n.Items) > 0 {
			first, set = n.Items[0], key+"=[%]"
		}
		if p := game.Params().For(game.Stack, key); p != nil {
			kind = p.Key() + n.Key
		}
		isNumber := first.Kind == tomltree.Integer || first.Kind == tomltree.Float
		isFigure := strings.Contains(key, ".modify.") || strings.Contains(key, ".offer.")
		if isNumber && !isFigure && !seen[kind] && key != "adventure.edition" && (!paramsOnly || isParam(game, key)) {
			seen[kind], sets = true, append(sets, set)
		}
	})
	return sets
}

// exercise runs the scripts that read an entry a few times, and plays a whole game.
func exercise(game *load.Loaded, entry string) problem.List {
	c := &checker{survey: &survey{game: game}, runtime: game.Scripts.NewRuntime(), deadline: time.Now().Add(time.Hour)}
	files := game.Scripts.FilesReading(entry)
	for _, s := range game.Scripts.Scripts() {
		for run := 0; run < 4 && slices.Contains(files, s.File); run++ {
			switch {
			case s.Kind == scripting.Encounter:
				c.runScript(s, strings.TrimPrefix(entry, "encounters."), run)
			case runsAlone(s):
				c.runScript(s, s.ID, run)
			case s.Owner.ID != "" && run > 0:
				c.playInForce(s.Owner, run)
			}
		}
	}
	c.playGame(0)
	return c.faults
}

var everyKey = flag.Bool("every-key", false, "play every number at both ends, the engine's and the earlier editions' too")

// keysToOnePlayed says how thinly to sample the keys, since each one needs two builds. A full run plays every current param.
func keysToOnePlayed(isCurrentParam bool) int {
	switch {
	case *everyKey, gametest.Full() && isCurrentParam:
		return 1
	case gametest.Full():
		return 5
	}
	return 40
}

func TestEveryNumberIsRefusedBeyondItsRangeAndPlaysAtBothEnds(t *testing.T) {
	for _, r := range shippedGames(t) {
		game := gametest.Load(t, r)
		sets, beyond := numericKeys(game, r.Sets != nil), game.Bundle
		for _, set := range sets {
			beyond = beyond.With(strings.Replace(set, "%", "-2000000000", 1))
		}
		_, refusals := load.Build(beyond)
		for i, set := range sets {
			key, _, _ := strings.Cut(set, "=")
			at := slices.IndexFunc(refusals, func(p problem.Problem) bool { return strings.HasPrefix(p.File, "--set "+key+"=") && !p.Mild })
			if at < 0 {
				if isParam(game, key) {
					t.Errorf("%v: %s is not refused below its range", r, key)
				}
				continue
			}
			ends := regexp.MustCompile(`from (\S+) to ([\d.]+)`).FindStringSubmatch(refusals[at].Text)
			if ends == nil || !strings.Contains(refusals[at].Text, key) {
				t.Fatalf("the refusal names no key or no range: %v", refusals[at])
			}
			for _, end := range ends[1:] {
				if i%keysToOnePlayed(r.Sets == nil && isParam(game, key)) == 0 {
					playWith(t, game, strings.Replace(set, "%", end, 1))
				}
			}
		}
	}
}

// playWith fails the test if a setting loads, and then breaks a script. Other rules may refuse it, as a map too small for its rooms.
func playWith(t *testing.T, game *load.Loaded, set string) {
	changed, _ := load.Build(game.Bundle.With(set))
	if changed == nil {
		return
	}
	key, _, _ := strings.Cut(set, "=")
	if faults := exercise(changed, strings.Join(strings.Split(key, ".")[:2], ".")); faults != nil {
		t.Errorf("%s, edition %d, with %s:\n%v", game.Content.Rules().Adventure.ID, game.Content.Rules().Adventure.Edition, set, faults)
	}
}
