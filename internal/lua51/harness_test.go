package lua51

import (
	"errors"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

const testFile = "test.lua"

// machine is a VM whose print output is recorded. Its time limit is too long to be hit, even on a slow computer.
type machine struct {
	*VM
	printed strings.Builder
}

func newMachine() *machine {
	m := &machine{VM: NewVM()}
	m.meter.runTime = time.Hour
	m.define("print", func(L *lua.LState) int {
		for i := 1; i <= L.GetTop(); i++ {
			if i > 1 {
				m.printed.WriteByte('\t')
			}
			m.printed.WriteString(ToString(L.Get(i)))
		}
		m.printed.WriteByte('\n')
		return 0
	})
	return m
}

func (m *machine) define(name string, fn lua.LGFunction) { m.Define(name, m.L.NewFunction(fn)) }

// run compiles source and calls it in a fresh environment.
func (m *machine) run(source string) (lua.LValue, error) {
	program, err := Compile(testFile, source)
	if err != nil {
		return lua.LNil, err
	}
	result, _, err := m.Call(m.Load(program, m.NewEnv()))
	return result, err
}

func (m *machine) mustRun(t testing.TB, source string) lua.LValue {
	t.Helper()
	result, err := m.run(source)
	if err != nil {
		t.Fatalf("%s: %v", shorten(source, 200), err)
	}
	return result
}

func (m *machine) mustReturn(t *testing.T, source, want string) {
	t.Helper()
	if got := ToString(m.mustRun(t, source)); got != want {
		t.Errorf("%s: got %s, want %s", shorten(source, 200), got, want)
	}
}

func mustCompile(t testing.TB, source string) *Program {
	t.Helper()
	program, err := Compile(testFile, source)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// wantProblem checks that err is a problem at a line, with text in its message.
func wantProblem(t *testing.T, err error, line int, text string) {
	t.Helper()
	got, ok := errors.AsType[problem.Problem](err)
	if !ok || got.File != testFile || got.Line != line || !strings.Contains(got.Text, text) {
		t.Errorf("got %v\nwant %s:%d: ...%s...", err, testFile, line, text)
	}
}
