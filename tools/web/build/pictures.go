package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"dungeonescape/internal/look"
)

// Icons is the file that the built-in pictures come from, within the web folder.
const Icons = "node_modules/@iconify-json/game-icons/icons.json"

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
		outlines[name] = path[1]
	}
	text, _ = json.Marshal(outlines) // plain data always marshals
	return packed(text), nil
}
