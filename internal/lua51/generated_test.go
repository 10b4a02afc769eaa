package lua51

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var generated = flag.Int("generated", 400, "how many programs of each kind to compare with lua5.1")

// generator writes programs from a grammar. In a rule, <name> stands for one
// of the rules of that name; the first of them must not recurse without end.
type generator struct {
	*rand.Rand
	rules map[string][]string
}

var placeholder = regexp.MustCompile(`<[a-z]+>`)

func (g generator) expand(text string, depth int) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		choices := g.rules[strings.Trim(name, "<>")]
		choice := choices[g.IntN(len(choices))]
		if depth <= 0 && placeholder.MatchString(choice) {
			choice = choices[0]
		}
		return g.expand(choice, depth-1-g.IntN(2))
	})
}

func compareGenerated(t *testing.T, template string, rules map[string][]string) {
	programs := make([]string, *generated)
	for seed := range programs {
		programs[seed] = generator{rand.New(rand.NewPCG(uint64(seed), 0)), rules}.expand(template, 7)
	}
	m, differing := newMachine(), 0
	for seed, want := range referenceOutputs(t, programs) {
		if got := m.output(programs[seed]); !agrees(got, want) {
			t.Errorf("seed %d:\n%s\ngot:\n%s\nlua5.1:\n%s", seed, programs[seed], got, want)
			differing++
			if differing == 3 {
				t.FailNow()
			}
		}
	}
}

func alternatives(text string) []string { return strings.Split(text, " | ") }

func TestGeneratedStatements(t *testing.T) {
	const template = `
local u, t, kept, fuel = 3, {1, 2, x = "x"}, {}, 40
local function show(...)
  local parts = {}
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    parts[i] = (type(v) == "table" or type(v) == "function") and type(v) or v == 0 and "0" or tostring(v)
  end
  print(table.concat(parts, " "))
  return ...
end
local function num(v) return type(v) == "number" and v > 0 and v < 99 and v or 2 end
local function none() end
local function go() fuel = fuel - 1; return fuel > 0 end
local o = {m = function(self, ...) return ... end}
local function main(a, b, ...)
  local c, d = false, "d"
  <stat>;
  <stat>;
  <stat>;
  <stat>;
  show(a, b, c, d, u, G, t[1], t[2], t.x, t.y)
end
local function plain(a, b) local c, d = 1, nil; <var> = <leaf>; b = (show(<leaf>)); return a, b, c, d end
main(1, nil, 7, 8)
show(plain(4, 5))
for _, f in ipairs(kept) do show(f()) end`
	fifty := strings.Repeat("0, ", 48)
	compareGenerated(t, template, map[string][]string{
		"var":   alternatives(`a | b | c | d | u | G | t.x | t.y | t[1] | t[2]`),
		"local": alternatives(`a | b | c | d`),
		"leaf":  alternatives(`<var> | <var> | <var> | <local> | nil | true | false | 1 | 2.5 | "s"`),
		"num":   alternatives(`3 | num(<exp>) | <num> + <num> | (<num> - <num>) | <num> * <num> | <num> % 3 | -(<num>) | #"abc" | (<exp> and 1 or 2) | "4" + 1`),
		"exp": slices.Concat(alternatives(`<leaf> | <leaf> | <leaf> | <exp> and <exp> | <exp> or <exp> | (<exp> and <exp>) | (<exp> or <exp>) | not <exp> | not (<exp>)`),
			alternatives(`(<exp> == <exp>) | (<exp> ~= <exp>) | (<num> < <num>) | (<num> >= <num>) | (<num>) | (num(<exp>) .. "-" .. num(<exp>))`),
			alternatives(`show(<list>) | (show(<list>)) | none() | o:m(<list>) | ... | (...) | select("#", <list>) | (function(b, ...) return <list> end)(<list>)`),
			alternatives(`({<list>})[2] | ({<exp>, x = <exp>})[2] | ({[<leaf> or 1] = <exp>})[1] | ({`+fifty+`<list>, <list>})[51]`)),
		"list": alternatives(`<exp> | <exp>, <exp> | <exp>, <exp>, <exp>`),
		"stat": slices.Concat(alternatives(`<var> = <exp> | <local> = <exp> | <var>, <var> = <list> | <var>, <var>, <var> = <list> | <var> = <list> | t[num(<exp>)] = <exp>`),
			alternatives(`local <local> = <exp> | local <local>, e = <list> | local <local> | show(<list>) | do <block> end | kept[#kept + 1] = function() return <local>, <local> end`),
			alternatives(`if <exp> then <block> end | if <exp> then <block> elseif <exp> then <block> else <block> end`),
			alternatives(`while (<exp>) and go() do <body> end | repeat <stat>; <exit> until <exp> or not go() | while true do <exit>; if not go() then break end; <body> end`),
			alternatives(`for <local> = 1, num(<exp>) % 3 do <body> end | for <local>, e in ipairs({1, 2}) do <body> end | for <local> in o:m(next, {5}) do <body> end`)),
		"block": alternatives(`<stat> | <stat>; <stat> | <stat>; <stat>; <stat>`),
		"exit":  alternatives(`if <exp> then break end | if <exp> then local c = <exp>; kept[#kept + 1] = function() return c end; break end | <stat>`),
		"body":  alternatives(`<block> | <exit>; <block> | <block>; <exit> | break`),
	})
}

func TestGeneratedPatterns(t *testing.T) {
	const calls = `
print(string.find("<text>", "<pattern>", <start>))
print(string.match("<text>", "<pattern>"))
print(string.gsub("<text>", "<pattern>", <with>))
for a, b in string.gmatch("<text>", "<pattern>") do print(a, b) end`
	compareGenerated(t, calls, map[string][]string{
		"text":    alternatives(`<char><char><char> | <text><text> | <text><text> | <char>`),
		"char":    alternatives(`a | a | b | B | 1 |   | ( | ) | - | ] | ^ | % | é`),
		"pattern": alternatives(`<item> | <items> | <items> | ^<items> | <items>$ | (<item>)<item>%1`),
		"items":   alternatives(`<item> | <item><items> | (<items>) | <items>() | <item><item>`),
		"item":    alternatives(`<class> | <class> | <class>* | <class>+ | <class>- | <class>? | %b() | %f[<set>] | <char>`),
		"class":   alternatives(`a | b | . | %a | %d | %s | %W | %p | %u | %L | %( | %- | [<set>] | [^<set>]`),
		"set":     alternatives(`a | a-c | %d | %] | - | ] | ^ | %a-z | <set><set>`),
		"start":   alternatives(`1 | 2 | -2 | 0 | 99 | -99 | nil | 1, true`),
		"with":    alternatives(`"x" | "[%0]" | "%1" | "%2" | "%%" | "", 2 | {a = "A", [1] = 0} | function(a, b) return b or a end`),
	})
}

func TestGeneratedFormats(t *testing.T) {
	const calls = `
print(string.format("%<flags><width><precision><whole>|", <integer>))
print(string.format("%<flags><width><precision><real>|%<flags><real>", <number>, <number>))
print(string.format("%<flags><width><precision>s|", <number>), <number> % <number>, <number> / <number> .. "")
print(tonumber("<numeral><numeral><numeral>"))`
	compareGenerated(t, calls, map[string][]string{
		"flags":     {"", "", "-", "+", " ", "#", "0", "+0", "-#"},
		"width":     {"", "3", "12"},
		"precision": {"", ".", ".0", ".2", ".17"},
		"whole":     alternatives(`d | i | o | u | x | X`),
		"real":      alternatives(`e | E | f | g | G`),
		"integer":   alternatives(`0 | 7 | -12 | 255.9 | 2 ^ 40 | "15"`),
		"number":    alternatives(`1 | 0.5 | 2.5 | -7.25 | 1e5 | 1234567.5 | 1e15 | 123456789.125 | 1e-5 | 0.1 | (1 / 3) | (<number> * <number>)`),
		"numeral":   {"", "1", "0", "25", ".", "e", "e-", "0x", "A", "+", " ", "_"},
	})
}

func TestGeneratedListOperations(t *testing.T) {
	template := "local t = {}" + strings.Repeat("\n<change>; print(#t, table.concat(t, ' '))", 12)
	compareGenerated(t, template, map[string][]string{
		"n": strings.Fields("1 2 3 5 8 13"),
		"change": slices.Concat(alternatives(`t[#t + 1] = <n> | table.insert(t, <n>) | table.insert(t, <n> % (#t + 1) + 1, <n>) | t[#t] = nil`),
			alternatives(`print(table.remove(t)) | print(table.remove(t, <n>)) | table.sort(t) | table.sort(t, function(a, b) return a > b end) | t = {<n>, unpack(t)}`)),
	})
}

// Each size is near a boundary in how the compiler stores items or constants.
func TestLargeConstructors(t *testing.T) {
	m := newMachine()
	for _, size := range []int{48, 49, 50, 51, 100, 257, 513, 25_551} {
		var items strings.Builder
		for i := range size {
			fmt.Fprintf(&items, `"s%d",`, i+1)
		}
		m.mustReturn(t, `local function two() return "y", "z" end
			local t = {`+items.String()+` key = two(), two()}
			for i = 1, #t - 2 do assert(t[i] == "s" .. i) end
			t.late = 0.25
			return #t .. t.key .. t[#t] .. t.late .. ("m"):upper()`, fmt.Sprint(size+2, "yz0.25M"))
	}
}

// A test program with one word changed must be rejected exactly when the real Lua rejects it.
func TestGeneratedSyntaxErrors(t *testing.T) {
	examples := readExamples(t, corpusFiles[0])
	word := regexp.MustCompile(`\w+|\S`)
	replacements := append(strings.Fields(`; , . .. ... : = == ( ) { } [ ] - # " 1 x end do then not local function return break`), "", "\n")
	var sources, checks []string
	for seed := range *generated {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		source := examples[random.IntN(len(examples))].source
		words := word.FindAllStringIndex(source, -1)
		place := words[random.IntN(len(words))]
		source = source[:place[0]] + replacements[random.IntN(len(replacements))] + source[place[1]:]
		sources = append(sources, source)
		checks = append(checks, "print(select(2, loadstring([====["+source+"]====])))")
	}
	for i, complaint := range referenceOutputs(t, checks) {
		// The manual allows [[ within [[...]]; the interpreter calls it deprecated.
		if _, err := Compile(testFile, sources[i]); (err == nil) != (complaint == "\n") && !strings.Contains(complaint, "nesting of") {
			t.Errorf("%s\nhere: %v\nlua5.1: %s", sources[i], err, complaint)
		}
	}
}
