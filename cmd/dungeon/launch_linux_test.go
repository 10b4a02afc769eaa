package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"
)

// BenchmarkLaunch times the real binary from its start to its first prompt, with the save made.
func BenchmarkLaunch(b *testing.B) {
	dir := b.TempDir()
	binary := filepath.Join(dir, "dungeon")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	var waited time.Duration
	peak := 0
	for b.Loop() {
		cmd := exec.Command(binary)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "DUNGEON_HOME="+b.TempDir())
		in, _ := cmd.StdinPipe()
		out, _ := cmd.StdoutPipe()
		start := time.Now()
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		if _, err := bufio.NewReader(out).ReadString('>'); err != nil {
			b.Fatal(err)
		}
		waited += time.Since(start)
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		kb, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
		peak = max(peak, kb)
		in.Close()
		if err := cmd.Wait(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waited.Seconds()*1000/float64(b.N), "ms/launch")
	b.ReportMetric(float64(peak)/1024, "MB")
}
