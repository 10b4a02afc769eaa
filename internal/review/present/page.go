package present

import (
	_ "embed"
	"html/template"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/review"
)

//go:embed page.html
var pageSource string

// Page is a review as one HTML page that needs nothing else. Retry returns the command that retries a moment.
func Page(r *review.Review, retry func(review.Moment) string) (string, error) {
	layout := template.Must(template.New("review").Funcs(template.FuncMap{
		"say": lang.Say, "language": lang.Tag, "chart": chartOf, "luck": luckOf, "retry": retry, "number": func(i int) int { return i + 1 },
	}).Parse(pageSource))
	var text strings.Builder
	err := layout.Execute(&text, r)
	return text.String(), err
}
