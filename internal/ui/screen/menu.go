package screen

// Menu lays out a question and its numbered options. Short options share lines, and long ones get a line each.
func (s Screen) Menu(question string, options []string) []string {
	return s.menu(question, options, 28)
}

// List is like Menu, but always gives each option its own line.
func (s Screen) List(question string, options []string) []string { return s.menu(question, options, 0) }

// ShortMenu is like Menu, but lets even long options share lines, to leave room for the map.
func (s Screen) ShortMenu(question string, options []string) []string {
	return s.menu(question, options, s.Columns)
}

func (s Screen) menu(question string, options []string, longestPacked int) []string {
	longest := 0
	for _, option := range options {
		longest = max(longest, Width(option))
	}
	lines := Wrap(question, s.Columns)
	for i := range lines {
		lines[i] = s.Paint(Bold, lines[i])
	}
	if longest > min(longestPacked, s.Columns) {
		for _, option := range options {
			lines = append(lines, Wrap(indent(s.Columns)+option, s.Columns)...)
		}
		return lines
	}
	if together := pack(append(lines, options...), "  ", s.Columns); len(together) == 1 {
		return together
	}
	return append(lines, pack(options, "  ", s.Columns)...)
}
