package main

import (
	"io"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestOnlyThePageIsServed(t *testing.T) {
	for path, want := range map[string]string{"/": "<p>the page", "/go.mod": "404 page not found\n"} {
		reply := httptest.NewRecorder()
		site("<p>the page").ServeHTTP(reply, httptest.NewRequest("GET", path, nil))
		if got, _ := io.ReadAll(reply.Body); string(got) != want {
			t.Errorf("%s gives %q", path, got)
		}
	}
}

func TestAnotherFolderIsNotTakenForTheCheckout(t *testing.T) {
	if err := run("page.html", false, ""); err == nil || !strings.Contains(err.Error(), "from the root of the checkout") {
		t.Errorf("got %v", err)
	}
}
