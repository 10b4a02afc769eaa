// Package textfile turns users' files into text: it reads them within a size
// limit, decodes them, and makes what they say safe to print.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"dungeonescape/internal/problem"
)

// Size limits, in bytes.
const (
	MaxScript = 1 << 20  // a TOML or Lua file
	MaxList   = 16 << 20 // a list or a map
)

// Read returns a file of at most limit bytes. Its errors are problem.Problem.
func Read(path string, limit int) ([]byte, error) {
	if path == "" {
		return nil, problem.At("", 0, "the file name is empty; give the path of a file")
	}
	f, err := os.OpenFile(path, os.O_RDONLY|noWaiting, 0)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, unreadable(path, err)
	case info.IsDir():
		return nil, problem.At(Line(path), 0, "this is a folder; give the path of a file in it")
	case info.Size() > int64(limit):
		return nil, TooLarge(Line(path), limit)
	}
	var data bytes.Buffer
	data.Grow(int(info.Size()) + bytes.MinRead)
	_, err = data.ReadFrom(io.LimitReader(f, int64(limit)+1))
	switch {
	case err != nil:
		return nil, unreadable(path, err)
	case data.Len() > limit:
		return nil, TooLarge(Line(path), limit)
	case data.Len() == 0 && info.Mode()&fs.ModeNamedPipe != 0:
		return nil, problem.At(Line(path), 0, "this is a pipe with nothing in it; give the path of an ordinary file")
	}
	return data.Bytes(), nil
}

// TooLarge is the refusal of a file of more than limit bytes.
func TooLarge(file string, limit int) problem.Problem {
	size := fmt.Sprintf("%d bytes", limit)
	if limit > 0 && limit%(1<<20) == 0 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	return problem.At(file, 0, "the file is larger than the limit of %s; check that it is the right file, or shorten it", size)
}

func unreadable(path string, err error) problem.Problem {
	path = Line(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return problem.At(path, 0, "there is no such file; check the name and the folder")
	case errors.Is(err, fs.ErrPermission):
		return problem.At(path, 0, "you are not allowed to read this file; check its permissions")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return problem.At(path, 0, "the file cannot be read (%v); check that it is an ordinary file", err)
}
