// Package terminaltest has only tests. They build the real program, and drive
// it through pipes and a pseudo-terminal.
package terminaltest
