package lists

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

var riddleForm = form{leftNames: "question riddle clue prompt puzzle", rightNames: "answer solution response", fit: riddleFit, isTitle: isRiddleTitle}

// fraction matches text such as "1 / 2", which is read as two answers but was probably meant as one.
var fraction = regexp.MustCompile(`^\d+ / \d+$`)

// Riddles reads lines of the form question,answer, with " / " between alternative answers. It returns the valid lines,
// which each have an answer, and a fault for each of the others.
func Riddles(file, text string) ([]rules.Riddle, problem.List) {
	l := riddleForm.layout(text)
	faults := textfile.Faults{File: file}
	riddles := make([]rules.Riddle, 0, likelyEntries(text))
	for r, p := range l.entries(text, &faults) {
		question, answers := content(p.left), splitAnswers(content(p.right))
		if fault := l.riddleFault(r.text, p, question, answers); fault != "" {
			faults.Add(r.line, "%s", fault)
			continue
		}
		if len(answers) == 2 && fraction.MatchString(p.right) {
			faults.Advise(r.line, "%s is read as two answers; for a fraction write %s/%s, and for two answers put double quotes around them", p.right, answers[0], answers[1])
		}
		riddles = append(riddles, rules.Riddle{Question: question, Answers: answers})
	}
	l.noticeComments(text, &faults, func(line string, p pair) bool {
		// Without a header, a capital after the # suggests a riddle that was commented out on purpose.
		return riddleFit(p, l.separator) >= 3 && (l.header != "" || !unicode.IsUpper(rune(line[1])))
	})
	return riddles, faults.List()
}

func splitAnswers(text string) []string {
	var answers []string
	for answer := range strings.SplitSeq(text, " / ") {
		// An answer of invisible characters could never be typed.
		answer = textfile.Line(answer)
		if answer != "" && (answer[0] < utf8.RuneSelf || textfile.Essence(answer) != "") {
			answers = append(answers, answer)
		}
	}
	return answers
}

func (l layout) riddleFault(text string, p pair, question string, answers []string) string {
	switch {
	case question == "":
		return fmt.Sprintf("the question is missing; write question%sanswer", l.shown())
	case answers == nil, l.columns == 0 && riddleFit(p, l.separator) == 0:
		return fmt.Sprintf("%q has no answer after %s, the separator of this file; write question%sanswer, or begin a comment with #",
			textfile.Excerpt(text), l.separatorName(), l.shown())
	case l.rival != 0 && strings.IndexByte(text, l.rival) >= 0:
		return fmt.Sprintf(`the answer could follow %s or "%c"; put ~ between question and answer on every line`, l.separatorName(), l.rival)
	case p.cells > 2 && l.questionEndsEarlier(p.left):
		return fmt.Sprintf(`the answer could begin after more than one %s; put double quotes around a question or answer that has one in it, and " / " between answers`,
			strings.TrimPrefix(l.separatorName(), "a "))
	case !isQuoted(p.right) && strings.Contains(p.right, " # "):
		return "the # could begin a comment or be part of the answer; move a comment to its own line, or put double quotes around the answer"
	}
	return ""
}

// questionEndsEarlier reports whether the text before the last separator seems to hold more than the question: part of
// the answer, or another column.
func (l layout) questionEndsEarlier(left string) bool {
	if endsSentence(left) {
		return false
	}
	if isRare(l.separator) {
		return true
	}
	for start, cell := range cells(left, l.separator) {
		end := start + len(cell)
		if end+1 >= len(left) {
			break
		}
		// In prose, as in "e.g., this", a space follows the separator.
		spaced := left[end+1] == ' '
		if strings.HasSuffix(strings.TrimSpace(cell), "?") || !spaced && (endsSentence(cell) || isQuoted(cell)) {
			return true
		}
	}
	return false
}

// riddleFit scores how much a split row looks like a question and an answer. It returns 0 if the split seems to fall
// inside the question.
func riddleFit(p pair, separator byte) int {
	if p.cells < 2 {
		return 0
	}
	ended := endsSentence(p.left) || isQuoted(p.left)
	switch {
	case ended && isRare(separator):
		return 5
	case isRare(separator) && !strings.Contains(p.right, "?"):
		return 4
	case isRare(separator):
		return 2
	case ended:
		return 3
	case isQuoted(p.right) || len(p.right) == 1:
		return 1
	case strings.ContainsAny(p.right, "?"+rareSeparators), endsSentence(p.right) && strings.Count(p.right, " ") > 1:
		return 0
	}
	return 1
}

// isRiddleTitle reports whether a first row is a title. A row that looks like a mistyped riddle is not, so that it gets
// an error.
func isRiddleTitle(text string, p pair) bool {
	if strings.ContainsAny(text, "?？") || p.cells > 1 && (endsSentence(p.left) || strings.ContainsAny(text, rareSeparators)) {
		return false
	}
	if strings.Contains(strings.ToLower(p.left), "riddles") {
		return true
	}
	return p.cells < 2 && !strings.HasSuffix(content(p.left), ".") && !strings.ContainsAny(p.left, rareSeparators)
}
