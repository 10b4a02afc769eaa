package lua51

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"dungeonescape/internal/problem"
)

func TestSyntaxErrors(t *testing.T) {
	for _, c := range []struct {
		source string
		line   int
		want   string
	}{
		{"x = 7 // 2", 1, "math.floor"},
		{"x = 1\n// note", 2, "'--'"},
		{"/* note */", 1, "--[["},
		{"# note", 1, "a comment starts with '--'"},
		{"x = a & b", 1, "no '&'; write 'and'"},
		{"if a || b then end", 1, "write 'or'"},
		{"if a != b then end", 1, "write '~='"},
		{"if !a then end", 1, "write 'not'"},
		{"\nx += 1", 2, "no '+='"},
		{"t.s ..= 'a'", 1, "no '..='"},
		{"x++", 1, "x = x + 1"},
		{"x = 2 ** 3", 1, "'^'"},
		{"local x <const> = 1", 1, "no '<const>'"},
		{"if x = 1 then end", 1, "write '=='"},
		{"if x\nprint(1) end", 2, "expected 'then'"},
		{"if x == 1 {", 1, "without braces"},
		{"while true do\ncontinue\nend", 2, "no 'continue'"},
		{"goto done", 1, "no 'goto'"},
		{"if a then\nelif b then end", 2, `"elseif"`},
		{"fucntion f() end", 1, `"function"`},
		{"var x = 1", 1, "'local'"},
		{"\nfunction f()\nprint(1)\n", 2, "the 'function' on line 2 is never closed; add the missing 'end'"},
		{"function f()\n  if x then\n    y()\nend\n", 1, "it is the 'if' on line 2"},
		{"f(function()\n  if x then\nend)", 3, "the 'function' on line 1"},
		{"repeat\nend", 2, "expected 'until' to close the 'repeat' on line 1"},
		{"f()\nend", 2, "'end' closes nothing"},
		{"t = {\n1\n2}", 3, "missing ','"},
		{`t = {"a": 1}`, 1, "name = value"},
		{"t.end = 1", 1, "reserved word"},
		{"\nx = 'abc\ny = 1", 2, "unfinished string"},
		{`x = "abc\`, 1, "unfinished string"},
		{"\nx = [=[abc]]\n", 2, "close it with ]=]"},
		{"--[[ abc\n", 1, "unfinished long comment"},
		{`x = "\256"`, 1, "too large"},
		{"x = “a”", 1, "straight quotes"},
		{"é = 1", 1, "only ASCII"},
		{"x = \x1b", 1, `'\x1b'`},
		{`x = "a":upper()`, 1, "in brackets"},
		{"x = 1..2", 1, "malformed number"},
		{"x = 3x", 1, "malformed number"},
		{"x =\n", 1, "expected a value but found the end of the file"},
		{"return 1\nx = 2", 2, "last statement"},
		{"while x do f(function() break end) end", 1, "outside any loop"},
		{"function f() return ... end", 1, "outside a function that takes it"},
		{"f() = 1", 1, "only a variable"},
		{"(a) = 1", 1, "only a variable"},
		{"x = y\n(f)()", 2, "ambiguous"},
	} {
		_, err := Compile(testFile, c.source)
		wantProblem(t, err, c.line, c.want)
	}
}

func TestMarksOfOtherEditorsAreAccepted(t *testing.T) {
	_, err := newMachine().run("\uFEFF#!/usr/bin/lua\r\nlocal s = [[a\r\nb]]\r\nerror(#s)")
	wantProblem(t, err, 4, "3")
}

// numbered repeats format with each number below count.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestFileLimitsFromBothSides(t *testing.T) {
	nest := func(before, open, middle, close string) func(int) string {
		return func(n int) string { return before + strings.Repeat(open, n) + middle + strings.Repeat(close, n) }
	}
	m := newMachine()
	for name, c := range map[string]struct {
		source func(int) string
		most   int
		named  string
	}{
		"size":      {nest("", " ", "", ""), maxSourceBytes, "1 MiB"},
		"brackets":  {nest("return ", "(", "1", ")"), maxNesting, "100"},
		"tables":    {nest("return ", "{", "", "}"), maxNesting, "100"},
		"calls":     {nest("return ", "type(", "1", ")"), maxNesting, "100"},
		"not":       {nest("return ", "not ", "1", ""), maxNesting, "100"},
		"powers":    {nest("return ", "1 ^ ", "1", ""), maxNesting, "100"},
		"blocks":    {nest("", "if type then ", "", " end"), maxNesting, "100"},
		"functions": {nest("", "return function() ", "", " end"), maxNesting, "100"},
		"sum":       {nest("local x = 1 return x", " + x", "", ""), maxChain, "250"},
		"fields":    {nest("return _G", "._G", "", ""), maxChain, "250"},
		"joins":     {nest("return 1", " .. 1", "", ""), maxChain, "250"},
		"elseif":    {nest("if x then ", "elseif x then ", "end", ""), maxElseifs, "1000"},
		"closures":  {nest("", "f = function() end ", "", ""), maxFunctions, "5000"},
		"locals":    {nest("", "local x ", "", ""), maxLocals, "200"},
		"branches":  {nest("local x ", "x = x or x ", "", ""), maxBranches, "25000"},
		"long loop": {nest("local x repeat ", "x = x ", "until 1", ""), maxLoopNodes/2 - 1, "20000"},
		"globals":   {func(n int) string { return numbered("g%d = 1 ", n) }, maxNames, "2000"},
		"upvalues": {func(n int) string {
			return numbered("local a%d ", 150) + "function f() " + numbered("local b%d ", n-150) +
				"return function() " + numbered("a%d = 1 ", 150) + numbered("b%d = 1 ", n-150) + "end end"
		}, maxUpvalues, "255"},
	} {
		t.Run(name, func(t *testing.T) {
			m.mustRun(t, c.source(c.most))
			if _, err := Compile(testFile, c.source(c.most+1)); err == nil || !strings.Contains(err.Error(), "limit of "+c.named) {
				t.Errorf("one past the limit: %v", err)
			}
		})
	}
}

func TestHugeExpressionsAreRefused(t *testing.T) {
	for _, part := range []string{"not ", "(", "{", "#", "x + ", "x .. ", "x ^ ", "x or ", "f(x, "} {
		_, err := Compile(testFile, "return "+strings.Repeat(part, 50_000)+"x")
		wantProblem(t, err, 1, "limit of")
	}
	_, err := Compile(testFile, "f("+strings.Repeat("x, ", 300)+"x)")
	wantProblem(t, err, 1, "limit of 200")
}

// FuzzCompile checks that any text is rejected or runs without a crash, that every error has a file and line, and that
// a second run gives the same output.
func FuzzCompile(f *testing.F) {
	for _, path := range corpusFiles {
		for _, e := range readExamples(f, path) {
			f.Add(e.source)
		}
	}
	m := newMachine()
	m.meter.budget = 20_000
	m.Roll = func(n int) int { return n / 2 }
	f.Fuzz(func(t *testing.T, source string) {
		if program, err := Compile(testFile, source); err == nil {
			program.Lint(nil)
		}
		if _, err := m.run(source); err != nil {
			fault, ok := errors.AsType[problem.Problem](err)
			if !ok || fault.File != testFile || fault.Line < 1 || strings.HasPrefix(fault.Text, "internal error: runtime") {
				t.Fatal(err)
			}
		}
		if first, second := m.output(source), m.output(source); first != second {
			t.Fatalf("first run:\n%s\nsecond run:\n%s", first, second)
		}
	})
}
