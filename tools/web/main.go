// Command web builds the browser page:
//
//	go run ./tools/web                     serves it on localhost
//	go run ./tools/web -out dungeon.html   writes it as one file
//	go run ./tools/web -install            installs dungeon with the page inside, for dungeon publish
//
// Run it from the root of the checkout.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"

	"dungeonescape/internal/store"
	"dungeonescape/tools/web/build"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "", "write the page to `FILE`")
	install := flag.Bool("install", false, "install dungeon with the page inside")
	// A browser keeps games for each address, so the port stays the same from run to run.
	address := flag.String("listen", "localhost:8460", "serve the page at this `address`")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("%q is not a flag; to write a file, use -out %[1]s", flag.Arg(0))
	}
	if err := run(*out, *install, *address); err != nil {
		log.Fatal(err)
	}
}

func run(out string, install bool, address string) error {
	page, err := build.Page(".")
	if err != nil {
		return err
	}
	if out == "" && !install {
		return serve(page, address)
	}
	if out != "" {
		if err := store.Replace(out, []byte(page)); err != nil {
			return err
		}
		fmt.Printf("Wrote %s, of %.1f MB.\n", out, float64(len(page))/1e6)
	}
	if install {
		if err := build.Program(".", page, nil, "install"); err != nil {
			return err
		}
		fmt.Println("Installed dungeon in Go's bin folder, with the page inside.")
	}
	return nil
}

func serve(page, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another port, as in -listen localhost:8461", err)
	}
	fmt.Printf("Play at http://%s/ and press Ctrl-C to stop.\n", listener.Addr())
	return http.Serve(listener, site(page))
}

func site(page string) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, page) // a browser that has gone needs no more
	})
	return routes
}
