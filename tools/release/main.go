// Command release builds the archives of a release, without cgo:
//
//	go run ./tools/release [-version V] [-out DIR] [os/arch ...]
//
// Run it from the root of the checkout.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"dungeonescape/internal/load"
	"dungeonescape/internal/store"
	"dungeonescape/tools/web/build"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", load.Version, "the version to stamp")
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = strings.Fields("linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64")
	}
	if err := release(*version, *out, targets); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	page, err := build.Page(".")
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		name, archive, err := archiveFor(version, page, system, processor)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := store.Replace(filepath.Join(out, name), archive); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return store.Replace(filepath.Join(out, "SHA256SUMS"), sums.Bytes())
}

// archiveFor returns an archive of one folder, with the program, the browser page, the manual and the examples.
func archiveFor(version, page, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "dungeon-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("dungeon-%s-%s-%s", version, system, processor)
	folder := filepath.Join(stage, name)
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	if err := build.Program(".", page, env, "build", "-ldflags", "-s -w -X main.version="+version, "-trimpath", "-o", folder+string(filepath.Separator)); err != nil {
		return "", nil, err
	}
	for _, file := range []string{"README.md", "CHANGELOG.md"} {
		text, err := os.ReadFile(file)
		if err := cmp.Or(err, os.WriteFile(filepath.Join(folder, file), text, 0o644)); err != nil {
			return "", nil, err
		}
	}
	err = cmp.Or(os.WriteFile(filepath.Join(folder, "dungeon.html"), []byte(page), 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")), os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("examples")))
	if err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if system == "windows" {
		zipper := zip.NewWriter(&packed)
		err = cmp.Or(zipper.AddFS(os.DirFS(stage)), zipper.Close())
		return name + ".zip", packed.Bytes(), err
	}
	zipped := gzip.NewWriter(&packed)
	files := tar.NewWriter(zipped)
	err = cmp.Or(files.AddFS(os.DirFS(stage)), files.Close(), zipped.Close())
	return name + ".tar.gz", packed.Bytes(), err
}
