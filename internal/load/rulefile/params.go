package rulefile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// A params.toml declares the keys that only scripts read. It has the shape of a rule file, with a type in words in place
// of each value, and "*" in place of a key to mean any.

const anyKey = "*"

// The kinds of Param.
const (
	numberParam  = "number"
	wholeParam   = "whole number"
	textParam    = "text"
	wordingParam = "wording"
	boolParam    = "true or false"
	oneOfParam   = "one of"
	idParam      = "id in"
)

// Param is the declared type of the keys that match a pattern.
type Param struct {
	pattern []string
	// At is the declaration.
	At   *tomltree.Node
	kind string
	// Least and Most bound a number.
	Least, Most float64
	// words are the choices of "one of", or the sections of "id in".
	words            []string
	isList, nonEmpty bool
}

// Key returns the pattern, as a dotted key.
func (p *Param) Key() string { return strings.Join(p.pattern, ".") }

// IsNumber reports whether the value is a number, or a list of numbers.
func (p *Param) IsNumber() bool { return p.kind == numberParam || p.kind == wholeParam }

// IsWording reports whether the value is only shown to the player.
func (p *Param) IsWording() bool { return p != nil && p.kind == wordingParam }

var paramSyntax = sync.OnceValue(func() *regexp.Regexp {
	const number = `(-?\d+(?:\.\d+)?)`
	return regexp.MustCompile(`^(non-empty )?(list of )?(?:(number|whole number)s?(?: from ` + number + `(?: to ` + number + `)?)?|(text|wording|true or false)s?|(one of|ids? in) (.+))$`)
})

// ReadParams reads the declarations in a params.toml.
func ReadParams(table *tomltree.Node) (params []*Param, faults problem.List) {
	var walk func(table *tomltree.Node, pattern []string)
	walk = func(table *tomltree.Node, pattern []string) {
		for _, n := range table.Items {
			p := &Param{pattern: append(slices.Clip(pattern), n.Key), At: n, Least: -rules.MaxCount, Most: rules.MaxCount}
			switch {
			case n.Kind == tomltree.Table:
				walk(n, p.pattern)
			case !p.read(n.Text):
				faults.Add(n.File, n.Line, `%s is %.60s, which is not a type; write one like "whole number from 1 to 6", "number from 0", "text", `+
					`"wording", "true or false", "one of a, b", "id in items" or "non-empty list of text"`, p.Key(), n.Literal())
			case p.Least > p.Most:
				faults.Add(n.File, n.Line, "%s has a range with no number in it; put the least first", p.Key())
			default:
				params = append(params, p)
			}
		}
	}
	walk(table, nil)
	return params, faults
}

func (p *Param) read(text string) bool {
	m := paramSyntax().FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	if m == nil {
		return false
	}
	filled, list, numeric, least, most, plain, among, words := m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8]
	p.nonEmpty, p.isList, p.kind = filled != "", list != "", numeric+plain+strings.Replace(among, "ids", "id", 1)
	if least != "" {
		p.Least, _ = strconv.ParseFloat(least, 64)
	}
	if most != "" {
		p.Most, _ = strconv.ParseFloat(most, 64)
	}
	if words != "" {
		p.words = problem.Names(strings.Split(words, ","), strings.TrimSpace)
	}
	return p.isList || !p.nonEmpty || p.kind == textParam || p.kind == wordingParam
}

// Params are declarations in the order of their layers.
type Params []*Param

// For returns the last declaration that covers a dotted key, or nil. An encounter also has those of the script that plays it.
func (params Params) For(s *Stack, key string) *Param {
	path := strings.Split(key, ".")
	borrowed := slices.Clone(path)
	if len(path) > 2 && path[0] == "encounters" {
		if script := s.At(path[0] + "." + path[1] + ".script"); script != nil {
			borrowed[1] = strings.ToLower(script.Text)
		}
	}
	fits := func(pattern, part string) bool { return pattern == part || pattern == anyKey }
	for _, p := range slices.Backward(params) {
		if slices.EqualFunc(p.pattern, path, fits) || slices.EqualFunc(p.pattern, borrowed, fits) {
			return p
		}
	}
	return nil
}

// Check reports a value that does not fit the declaration.
func (p *Param) Check(s *Stack, key string, n *tomltree.Node, faults *problem.List) {
	items, what := []*tomltree.Node{n}, key+" is"
	switch {
	case p.isList && n.Kind != tomltree.List:
		faults.Add(n.File, n.Line, "%s must be a list, but is %s; write it like [first, second]", key, n.Kind)
		return
	case p.isList && p.nonEmpty && len(n.Items) == 0:
		faults.Add(n.File, n.Line, "%s is an empty list, and its script needs something to draw from; give it at least one value", key)
		return
	case p.isList:
		items, what = n.Items, key+" has"
	}
	for _, item := range items {
		if fix := p.fixFor(s, item); fix != "" {
			faults.Add(item.File, item.Line, "%s %.40s; %s", what, item.Literal(), fix)
		}
	}
}

// fixFor says how to correct one value, or returns "" if it fits.
func (p *Param) fixFor(s *Stack, n *tomltree.Node) string {
	switch value := n.Number(); {
	case p.IsNumber():
		isPercent := IsChance(n.Key) && n.Kind == tomltree.Text // such as "40%", which Decode checks
		if !isPercent && (!isNumber(n) || value < p.Least || value > p.Most || p.kind == wholeParam && value != float64(int(value))) {
			return fmt.Sprintf("use a %s from %s to %s", p.kind, formatNumber(p.Least), formatNumber(p.Most))
		}
	case p.kind == boolParam:
		if n.Kind != tomltree.Bool {
			return "use true or false, without quotes"
		}
	case n.Kind != tomltree.Text:
		return "use text, in quotes"
	case p.nonEmpty && strings.TrimSpace(n.Text) == "":
		return "use text that is not empty"
	case p.words != nil && !slices.Contains(p.choices(s), n.Text):
		return problem.Hint(n.Text, p.choices(s))
	}
	return ""
}

func (p *Param) choices(s *Stack) (ids []string) {
	if p.kind == oneOfParam {
		return p.words
	}
	for _, section := range p.words {
		ids = append(ids, s.Root.At(section).Keys()...)
	}
	slices.Sort(ids)
	return ids
}

// EachValue calls visit for every value under a table that is not itself a table, with its dotted key.
func EachValue(n *tomltree.Node, key string, visit func(key string, value *tomltree.Node)) {
	if n.Kind != tomltree.Table {
		visit(key, n)
		return
	}
	for _, child := range n.Items {
		EachValue(child, join(key, child.Key), visit)
	}
}
