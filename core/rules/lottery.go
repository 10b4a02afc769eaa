package rules

// Lottery draws ids by weight.
type Lottery struct {
	ids     []string
	weights []int
	Total   int
}

// Add gives an entry as many tickets as its weight, unless it is switched off.
func (l *Lottery) Add(id string, entry Weighted) {
	if entry.Enabled && entry.Weight > 0 {
		l.ids, l.weights, l.Total = append(l.ids, id), append(l.weights, entry.Weight), l.Total+entry.Weight
	}
}

// Without returns a lottery of the ids that are not taken.
func (l *Lottery) Without(taken func(id string) bool) (rest Lottery) {
	for i, id := range l.ids {
		rest.Add(id, Weighted{Entry{!taken(id)}, l.weights[i]})
	}
	return rest
}

// Holder returns the id that holds a ticket, which is from 0 to Total-1.
func (l *Lottery) Holder(ticket int) string {
	i := 0
	for ; ticket >= l.weights[i]; i++ {
		ticket -= l.weights[i]
	}
	return l.ids[i]
}
