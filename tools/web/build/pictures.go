package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"dungeonescape/internal/look"
)

// Icons is the file that the built-in pictures come from, within the web folder.
const Icons = "node_modules/@iconify-json/game-icons/icons.json"

// decimal matches a number that has a point. In a path, "1.5.25" is two of them.
var decimal = regexp.MustCompile(`-?\d*\.\d+`)

// rounded rounds a path's numbers to a tenth, which cannot be seen in a picture 512 wide, and saves a fifth of its size.
func rounded(path string) string {
	return decimal.ReplaceAllStringFunc(path, func(number string) string {
		n, _ := strconv.ParseFloat(number, 64)
		return strings.Replace(" "+strconv.FormatFloat(n, 'f', 1, 64), " -", "-", 1)
	})
}

// packPictures returns the outline of each built-in picture by its name, as packed JSON. It installs their package if that is missing.
func packPictures(web string) (string, error) {
	if _, err := os.Stat(filepath.Join(web, Icons)); err != nil {
		install := exec.Command("npm", "ci", "--no-audit", "--no-fund")
		install.Dir, install.Stdout, install.Stderr = web, os.Stderr, os.Stderr
		if err := install.Run(); errors.Is(err, exec.ErrNotFound) {
			return "", errors.New("building the page needs npm, to fetch its pictures and its editor, and npm is missing; install Node.js, which includes it, and try again")
		} else if err != nil {
			return "", fmt.Errorf("npm ci could not fetch the page's pictures and editor: %w", err)
		}
	}
	var set struct {
		Icons map[string]struct{ Body string }
	}
	text, err := os.ReadFile(filepath.Join(web, Icons))
	if err := errors.Join(err, json.Unmarshal(text, &set)); err != nil {
		return "", err
	}
	outlines, onePath := map[string]string{}, regexp.MustCompile(`^<path fill="currentColor" d="([^"]*)"/>$`)
	for _, name := range look.Names() {
		path := onePath.FindStringSubmatch(set.Icons[name].Body)
		if path == nil {
			return "", fmt.Errorf("the game-icons package has no picture %q that is one path; take it out of internal/look/pictures.txt", name)
		}
		outlines[name] = rounded(path[1])
	}
	text, _ = json.Marshal(outlines) // plain data always marshals
	return packed(text), nil
}
