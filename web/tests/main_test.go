// Package tests drives the browser page in real Chromium.
package tests

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"dungeonescape/internal/gametest"
	"dungeonescape/tools/web/build"
)

const checkout = "../.."

var screenshots = flag.String("screenshots", "", "keep a picture of every screen in this `folder`")

// site is what all the tests share. It is made once, by the first that needs it.
var site struct {
	once sync.Once
	err  error
	// folder has the plain page, and a dungeon program that carries it.
	folder, plain, program string
	launcher               *launcher.Launcher
	browser                *rod.Browser
}

const lacking = "The browser tests are skipped. They need Chromium, on the path or named by DUNGEON_CHROMIUM, and npm's packages: npm ci --prefix web"

// isEquipped is false unless there is a browser, and the page can be built without fetching anything.
func isEquipped() bool {
	_, err := os.Stat(filepath.Join(checkout, "web", build.Icons))
	return err == nil && findChromium() != ""
}

func findChromium() string {
	for _, name := range []string{os.Getenv("DUNGEON_CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func TestMain(m *testing.M) {
	flag.Parse()
	if !isEquipped() && !gametest.Full() && !testing.Verbose() {
		// go test hides what a passing package prints, so say it on the terminal, and have the summary say that nothing ran.
		if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
			fmt.Fprintln(terminal, lacking)
		}
		fmt.Println(lacking)
		_ = flag.Set("test.run", "^$")
	}
	m.Run()
	if site.browser != nil {
		_ = site.browser.Close()
		site.launcher.Cleanup()
	}
	_ = os.RemoveAll(site.folder)
}

func needSite(t testing.TB) {
	t.Helper()
	switch missing := !isEquipped(); {
	case testing.Short():
		t.Skip("builds the page and starts a browser")
	case missing && gametest.Full():
		t.Fatal("a full run needs Chromium and npm's packages; install them, with npm ci --prefix web for those")
	case missing:
		t.Skip(lacking)
	}
	site.once.Do(func() { site.err = errors.Join(buildSite(), startBrowser()) })
	if site.err != nil {
		t.Fatal(site.err)
	}
}

func buildSite() error {
	page, err := build.Page(checkout)
	if err != nil {
		return err
	}
	site.folder, err = os.MkdirTemp("", "dungeon-site")
	if err != nil {
		return err
	}
	site.plain, site.program = filepath.Join(site.folder, "dungeon.html"), filepath.Join(site.folder, "dungeon.exe")
	return errors.Join(os.WriteFile(site.plain, []byte(page), 0o600), build.Program(checkout, page, nil, "build", "-o", site.program))
}

func startBrowser() error {
	site.launcher = launcher.New().Bin(findChromium()).NoSandbox(os.Geteuid() == 0)
	site.launcher.Set("disable-gpu").Set("disable-quic").Set("disable-component-update")
	// Without a graphics card, drawing animations would be half of the tests' work. One test turns them back on.
	site.launcher.Set("force-prefers-reduced-motion")
	address, err := site.launcher.Launch()
	if err != nil {
		return err
	}
	site.browser = rod.New().ControlURL(address).NoDefaultDevice()
	return site.browser.Connect()
}

// terminal runs the native program in a folder, types some lines, and returns all that it prints.
func terminal(t testing.TB, folder, typed string, args ...string) (string, error) {
	t.Helper()
	needSite(t)
	cmd := exec.Command(site.program, args...)
	cmd.Dir, cmd.Stdin, cmd.Env = folder, strings.NewReader(typed), append(os.Environ(), "DUNGEON_HOME="+t.TempDir())
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// dungeon is terminal for a command that must succeed.
func dungeon(t testing.TB, folder, typed string, args ...string) string {
	t.Helper()
	out, err := terminal(t, folder, typed, args...)
	if err != nil {
		t.Fatalf("dungeon %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return out
}
