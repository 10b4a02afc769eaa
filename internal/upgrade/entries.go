package upgrade

import (
	"maps"
	"slices"
	"strings"

	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
)

// plainMove has each key of a move that may be left out, with what it then is.
const plainMove = `weight = 1
fullness = 0
fullness_per_rating = 0
target = "anyone"
takes = ""
amount = 1
anger = 0
heals = 0
effect = ""
blows = 1
flees = false
unless = ""`

// monster is an entry of [monsters], as all the files leave it.
type monster struct {
	like string
	// moves has the keys that are set in each of its own moves. lastMoves is the table of them in the last file that has one.
	moves     keySet
	lastMoves *tomltree.Node
}

// shedInheritedMoves switches off what a monster with moves of its own would now inherit. Up to release 1.2, it inherited no move.
func shedInheritedMoves(files []ruleFile) {
	monsters := map[string]monster{}
	for _, f := range files {
		for _, entry := range f.tree.Child("monsters").Children() {
			m := monsters[entry.Key]
			if like := entry.Child("like"); like != nil {
				m.like = strings.ToLower(like.Text)
			}
			if moves := entry.Child("moves"); moves != nil {
				if m.moves == nil {
					m.moves = keySet{}
				}
				m.lastMoves = moves
				m.moves.add("moves", moves.Children())
			}
			monsters[entry.Key] = m
		}
	}
	plain, _ := tomltree.Parse("", plainMove)
	for _, m := range monsters {
		inherited, ancestor := keySet{}, m
		for steps := 0; m.moves != nil && ancestor.like != "" && steps < len(monsters); steps++ {
			ancestor = monsters[ancestor.like]
			maps.Copy(inherited, ancestor.moves)
		}
		for _, key := range slices.Sorted(maps.Keys(inherited)) {
			path := strings.Split(key, ".")
			if len(path) == 2 && !m.moves[key] {
				m.set(path[1], &tomltree.Node{Key: "weight", Kind: tomltree.Integer})
			}
			for _, usual := range plain.Items {
				if len(path) == 2 && m.moves[key] && !m.moves[key+"."+usual.Key] {
					m.set(path[1], usual)
				}
			}
		}
	}
}

func (m monster) set(id string, value *tomltree.Node) {
	if m.lastMoves.Child(id) == nil {
		m.lastMoves.Items = append(m.lastMoves.Items, &tomltree.Node{Key: id})
	}
	move := m.lastMoves.Child(id)
	move.Items = append(move.Items, value)
}

// keepPercentSignsIdle spoils each figure of a modify table that is written like "-50%". Up to release 1.2, such a
// figure could not be read, and its adjustment did nothing.
func keepPercentSignsIdle(files []ruleFile) {
	for _, f := range files {
		rulefile.EachValue(f.tree, "", func(key string, figure *tomltree.Node) {
			path := strings.Split(key, ".")
			isFigure := len(path) == 5 && path[2] == "modify" && (figure.Key == "percent" || figure.Key == "odds")
			if isFigure && strings.HasSuffix(strings.TrimSpace(figure.Text), "%") {
				figure.Text += " (never applied)"
			}
		})
	}
}
