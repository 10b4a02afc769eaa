package lua51

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

const (
	failed    = "FAILED "
	separator = "\x1e\n"
)

// referenceRunner is a Lua script that reads programs from its input and runs each with its own globals.
const referenceRunner = `
for source in io.read("*a"):gmatch("(.-)\30\n") do
  local env = {}
  for name, value in pairs(_G) do env[name] = value end
  env._G = env
  local ok, message = pcall(setfenv(assert(loadstring(source, "=test.lua")), env))
  if not ok then print("FAILED " .. message) end
  print("\30")
end`

// referenceOutputs returns what each program prints under the real lua5.1.
func referenceOutputs(t *testing.T, programs []string) []string {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not on PATH")
	}
	command := exec.Command("lua5.1", "-e", referenceRunner)
	command.Stdin = strings.NewReader(strings.Join(programs, separator) + separator)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v\n%s", err, output[max(0, len(output)-500):])
	}
	return strings.Split(string(output), separator)[:len(programs)]
}

// output returns what a program prints on this VM, in the same form as referenceOutputs.
func (m *machine) output(source string) string {
	m.printed.Reset()
	if _, err := m.run(source); err != nil {
		fmt.Fprintln(&m.printed, failed+err.Error())
	}
	return m.printed.String()
}

// agrees reports whether our output matches Lua's. Our error message may add a suggested fix after Lua's text.
func agrees(got, want string) bool {
	return got == want || strings.Contains(want, failed) && strings.HasPrefix(got, strings.TrimSuffix(want, "\n"))
}
