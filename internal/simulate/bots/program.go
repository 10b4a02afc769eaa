package bots

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/env"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/jsonplay"
)

const (
	// timeoutsInGame limits a program's total time in one game, as a multiple of the timeout for one answer.
	timeoutsInGame = 100
	// farewell is how long a program has to exit before it is killed.
	farewell = 250 * time.Millisecond
	// mostOutput is how many bytes a program may write in one game, to each of stdout and stderr.
	mostOutput = 8 << 20
	keptErrors = 2048
	// mostUnread is how many writes may be queued for a program that is not reading its input.
	mostUnread = 1000
)

// Limits are the times that a program is allowed.
type Limits struct {
	// Answer is the time for each answer, with any searching for it.
	Answer time.Duration
	// StartUp is added to the time for a game's first answer.
	StartUp time.Duration
}

// Program returns a bot that runs a command once for each game, and talks to it with the JSON protocol.
func Program(ctx context.Context, command Command, limits Limits) Maker {
	return func() Bot { return newGuest(&program{ctx: ctx, command: command, limits: limits}) }
}

// program is a bot's process, connected to a jsonplay.Display.
type program struct {
	*jsonplay.Display
	ctx     context.Context
	command Command
	limits  Limits
	// copies answers the program's requests for copies of its game.
	copies *env.Env

	cmd    *exec.Cmd
	unsent *bufio.Writer
	// outbox queues the program's input, so that a program that doesn't read can't block the game.
	outbox chan []byte
	output io.LimitedReader
	errors *tail
	// unread is the program's own end of its input. It is kept until the first answer, to tell whether the program has begun to read.
	unread *os.File
	// halt kills the process and unblocks anything waiting on it. Only the first cause is kept.
	halt    context.CancelCauseFunc
	running context.Context
	exited  chan struct{}
	// allowed is the time limit for the next answer, and left is the time remaining for the whole game.
	allowed, left time.Duration
}

func (p *program) start(uint64) {
	p.running, p.halt = context.WithCancelCause(p.ctx)
	p.allowed, p.left, p.exited = p.limits.Answer+p.limits.StartUp, timeoutsInGame*p.limits.Answer+p.limits.StartUp, make(chan struct{})
	p.errors = &tail{halt: p.halt}
	// Make our own pipes, because Wait closes exec's pipes while they may still hold unread lines.
	theirInput, input, inputErr := os.Pipe()
	output, theirOutput, outputErr := os.Pipe()
	cmd := p.command.process(p.running)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirInput, theirOutput, p.errors
	p.cmd, p.outbox, p.output = cmd, make(chan []byte, mostUnread), io.LimitedReader{R: output, N: mostOutput}
	p.unsent = bufio.NewWriterSize(p, 16<<10)
	p.Display = jsonplay.New(readerFunc(p.readAnswers), p.unsent)
	p.Display.HidesSeed, p.unread = true, theirInput
	go deliver(p.outbox, input)
	context.AfterFunc(p.running, func() {
		input.Close()
		output.Close()
	})
	err := cmp.Or(inputErr, outputErr)
	if err == nil {
		err = cmd.Start()
	}
	theirOutput.Close()
	if err != nil {
		p.halt(Fault{Crashed, "it cannot be started: " + err.Error()})
		close(p.exited)
		return
	}
	go func(exited chan struct{}) {
		_ = cmd.Wait() // the result is read from ProcessState
		_ = killFamily(cmd.Process)
		close(exited)
	}(p.exited)
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(b []byte) (int, error) { return f(b) }

// Write queues some of the program's input. It never fails.
func (p *program) Write(b []byte) (int, error) {
	select {
	case p.outbox <- bytes.Clone(b):
	default:
		p.halt(Fault{Flooded, "it goes on answering without reading its input"})
	}
	return len(b), nil
}

// deliver copies the outbox to the program's input. It closes the input on an empty message, or when the outbox is
// closed.
func deliver(outbox <-chan []byte, input io.WriteCloser) {
	defer input.Close()
	for b := range outbox {
		if len(b) == 0 {
			return
		}
		_, _ = input.Write(b) // a failure shows up when reading the answer
	}
}

func (p *program) readAnswers(b []byte) (int, error) {
	_ = p.unsent.Flush() // Write never fails
	return p.output.Read(b)
}

// within halts the program unless done is called in time.
func (p *program) within(limit time.Duration, reason string) (done func() bool) {
	halt := p.halt
	return time.AfterFunc(limit, func() { halt(Fault{TimedOut, reason}) }).Stop
}

func (p *program) Read(prompt *core.Prompt, again bool) (string, error) {
	began := time.Now()
	done := p.within(min(p.allowed, p.left), p.lateness(prompt))
	line, err := p.Display.Read(prompt, again)
	for err == nil && p.running.Err() == nil && env.IsRequest(line) {
		p.output.N += int64(len(line)) + 1 // requests are limited by time, and not as output
		_, _ = p.unsent.Write(p.copies.Answer(p.running, line))
		line, err = p.Display.NextLine()
	}
	done()
	switch {
	case p.output.N == 0:
		p.halt(Fault{Flooded, "it wrote more than 8 MiB of output"})
	case err != nil:
		p.halt(p.crash())
	}
	err = context.Cause(p.running)
	if p.unread != nil && p.timedOutUnread(err) {
		err = Fault{TimedOut, fmt.Sprintf("it had not begun to read its input after %v; if it is slow to start, raise --startup", p.allowed)}
	}
	p.allowed, p.left = p.limits.Answer, p.left-time.Since(began)
	return line, err
}

// lateness is the reason to give if a prompt is not answered in time.
func (p *program) lateness(prompt *core.Prompt) string {
	switch {
	case p.left < p.allowed:
		return fmt.Sprintf("its answers took more than %v in all", timeoutsInGame*p.limits.Answer)
	case p.unread != nil:
		return fmt.Sprintf("it read its first prompt, and gave no answer within %v; does it end each line, and flush its output? If it is slow to start, raise --startup", p.allowed)
	}
	return fmt.Sprintf("no answer to a %s prompt within %v; if it needs longer, raise --timeout, and if not, check that it flushes a line for every prompt", prompt.ID, p.allowed)
}

// timedOutUnread reports whether err is a timeout, by which the program had not read its prompt. It closes unread.
func (p *program) timedOutUnread(err error) bool {
	defer p.closeUnread()
	if err == nil || FaultOf(err).Cause != TimedOut {
		return false
	}
	// The program has been halted, which closes the other end of the pipe, so this does not wait.
	left, _ := io.ReadAll(p.unread)
	return len(left) > 0
}

func (p *program) closeUnread() {
	p.unread.Close() // which does nothing to a nil file
	p.unread = nil
}

// crash returns a Fault that explains why the program closed its output early.
func (p *program) crash() Fault {
	reason := "it closed its output before the end"
	select {
	case <-p.exited:
		reason = fmt.Sprintf("it stopped before the end (%v)", p.cmd.ProcessState)
	case <-time.After(2 * farewell):
	}
	if last := p.errors.lastLine(); last != "" {
		reason += ", saying: " + last
	}
	return Fault{Crashed, reason}
}

func (p *program) End(v core.View, r scene.Result) {
	defer p.within(farewell, "")()
	p.Display.End(v, r)
	_ = p.unsent.Flush()
	_, _ = p.Write(nil)
	<-p.exited
}

func (p *program) stop() {
	p.halt(nil)
	p.closeUnread()
	close(p.outbox)
	<-p.exited
}

// tail keeps the end of what a program writes to standard error.
type tail struct {
	halt    context.CancelCauseFunc
	mutex   sync.Mutex
	text    []byte
	written int
}

func (t *tail) Write(b []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.text, t.written = append(t.text, b...), t.written+len(b)
	t.text = t.text[max(0, len(t.text)-keptErrors):]
	if t.written > mostOutput {
		t.halt(Fault{Flooded, "it wrote more than 8 MiB to standard error"})
	}
	return len(b), nil
}

func (t *tail) lastLine() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	text := strings.TrimSpace(string(t.text))
	return fmt.Sprintf("%.200s", text[strings.LastIndexByte(text, '\n')+1:])
}
