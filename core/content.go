package core

import "dungeonescape/core/rules"

// Content is a book of rules with the menus that a game shows for it. It never changes, so any number of games can share it.
type Content struct {
	*rules.Book

	actions      map[string]*action
	fightOptions []*action
	// menus has one for each kind of space, in the book's order.
	menus                   []spaceMenu
	yesNo, shop, directions []Option
	cancel                  Option
}

// spaceMenu is what can be done on one kind of space.
type spaceMenu struct {
	actions []*action
	// options is the menu to show, if none of its actions has a condition.
	options []Option
}

// NewContent checks parts against each other. The content is nil if there are faults.
func NewContent(parts rules.Parts) (*Content, []rules.Fault) {
	book, faults := rules.NewBook(parts)
	if faults != nil {
		return nil, faults
	}
	c := &Content{Book: book}
	c.indexActions()
	c.buildMenus()
	return c, nil
}
