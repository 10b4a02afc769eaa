package load

import (
	"fmt"
	"math"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
)

// refuseIdleRules reports each rule that can be read, but can never do what it says. They are slips, so stored content
// still plays with them as they are written.
func (b *builder) refuseIdleRules() {
	for key, behaviour := range b.parts.Rules.Behaviours {
		for id, offer := range behaviour.Offer {
			b.checkBounds(key+".offer."+id, offer.Condition)
		}
		for _, target := range rules.Targets() {
			if a, adjusts := behaviour.Modify[target.Name]; adjusts {
				b.checkAdjustment(key+".modify."+target.Name, target, a)
			}
		}
	}
	for key, words := range b.parts.Rules.Messages {
		isSynonyms := !strings.HasPrefix(key, "words_small") && !strings.HasPrefix(key, "words_plural") && !strings.HasPrefix(key, "words_surprising")
		if word, found := strings.CutPrefix(key, "words_"); found && isSynonyms && len(words) == 1 && words[0] != word && words[0] != "" {
			b.slip("messages."+key, "has one word, and so gives no other for it; put the game's own word first, as in [%q, %q]", word, words[0])
		}
	}
}

// slip reports a key, unless the project's own tests answer for it.
func (b *builder) slip(key, format string, args ...any) {
	if file, line := b.blame(key); !IsBuiltInFile(file) {
		b.faults.AddSlip(file, line, "%s %s", key, fmt.Sprintf(format, args...))
	}
}

func (b *builder) checkBounds(key string, c rules.Condition) {
	if c.Below != nil && *c.Below <= rules.FigureOr(c.AtLeast, math.Inf(-1)) {
		b.slip(key+".below", "is %g, and no count is both below that and at least %g; make it more than at_least", *c.Below, *c.AtLeast)
	}
}

func (b *builder) checkAdjustment(key string, target rules.Target, a rules.Adjustment) {
	b.checkBounds(key, a.Condition)
	switch odds := rules.FigureOr(a.Odds, 100); {
	case odds < 0 || odds > 100:
		b.slip(key+".odds", `is %g; use a percentage from 0 to 100, such as 40 or "40%%"`, odds)
	case odds > 0 && odds <= 1 && b.Stack.Blame(key+".odds").Kind == tomltree.Float:
		b.slip(key+".odds", `is %g, which could mean two things; write %.6g for that many in a hundred, or "%[1]g%%"`, odds, 100*odds)
	}
	if b.Content == nil || b.LacksScripts {
		return // some ids are not known
	}
	for field, ids := range map[string]rules.IDs{"causes": a.Causes, "things": a.Things} {
		for _, id := range ids.List() {
			if fix := b.Scripts.Unmatched(target.What, field, id, b.Content); fix != "" {
				b.slip(key+"."+field, "has %q, which it can never match; %s", id, fix)
			}
		}
	}
}
