// Package build makes the browser page from a checkout. It needs Go, and npm for the pictures and the editor.
package build

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/ascii85"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Page returns the plain page: one file of HTML that holds the engine, the scripts and the style.
func Page(checkout string) (string, error) {
	web, err := filepath.Abs(filepath.Join(checkout, "web"))
	if err != nil {
		return "", err
	}
	template, err := os.ReadFile(filepath.Join(web, "index.html"))
	if err != nil {
		return "", fmt.Errorf("%w; run this from the root of the checkout", err)
	}
	pictures, err := packPictures(web)
	if err != nil {
		return "", err
	}
	words, err := readWording(web)
	if err != nil {
		return "", err
	}
	wordsText, _ := json.Marshal(words) // plain data always marshals
	engine, engineErr := compileEngine(web)
	runtime, runtimeErr := goRuntime(web)
	worker, workerErr := bundle(web, "src/worker.ts", api.BuildOptions{Inject: []string{runtime}})
	workerText, _ := json.Marshal(worker) // a string always marshals
	script, scriptErr := bundle(web, "src/main.ts", api.BuildOptions{Define: map[string]string{"WORKER_SOURCE": string(workerText), "WORDING": string(wordsText)}})
	style, styleErr := bundle(web, "style/page.css", api.BuildOptions{})
	if err := errors.Join(engineErr, runtimeErr, workerErr, scriptErr, styleErr); err != nil {
		return "", err
	}
	return strings.NewReplacer(
		"SCRIPT_HASH", hash(script), "STYLE_HASH", hash(style), "/* SCRIPT */", script, "/* STYLE */", style, "PICTURES", pictures, "ENGINE", engine,
		"SCRIPTLESS", words.scriptless,
	).Replace(string(template)), nil
}

// compileEngine returns the WebAssembly, packed.
func compileEngine(web string) (string, error) {
	folder, err := os.MkdirTemp("", "dungeon-engine")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "engine.wasm")
	if _, err := runGo(web, []string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./wasm"); err != nil {
		return "", err
	}
	wasm, err := os.ReadFile(path)
	return packed(wasm), err
}

// packed is some bytes gzipped and in Ascii85, which is a sixteenth shorter than base64. It has ~ for <, so that it cannot end its element.
func packed(data []byte) string {
	var zipped bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // which is a valid level
	_, _ = zipper.Write(data)                                       // writing to memory cannot fail
	_ = zipper.Close()
	text := make([]byte, ascii85.MaxEncodedLen(zipped.Len()))
	return strings.NewReplacer("<", "~", "z", "!!!!!").Replace(string(text[:ascii85.Encode(text, zipped.Bytes())]))
}

// goRuntime finds the JavaScript that this version of Go needs beside its WebAssembly.
func goRuntime(web string) (string, error) {
	root, err := runGo(web, nil, "env", "GOROOT")
	return filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"), err
}

func runGo(dir string, env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return string(out), nil
}

// bundle joins a file and all that it imports. esbuild escapes anything that could end the element that holds the result.
func bundle(web, entry string, options api.BuildOptions) (string, error) {
	options.AbsWorkingDir, options.EntryPoints, options.Bundle = web, []string{entry}, true
	options.MinifyWhitespace, options.MinifySyntax, options.MinifyIdentifiers = true, true, true
	options.Engines = []api.Engine{{Name: api.EngineChrome, Version: "123"}, {Name: api.EngineFirefox, Version: "128"}, {Name: api.EngineSafari, Version: "17.5"}}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}

// hash is how a content security policy names a script or a style.
func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
