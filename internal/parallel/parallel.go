// Package parallel shares numbered pieces of work among cores.
package parallel

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// Each does work(0) to work(count-1) on that many goroutines. It passes on a panic, so that the program's own handler sees it.
func Each(count, jobs int, work func(i int)) {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
		failure atomic.Pointer[string]
	)
	for range min(jobs, count) {
		workers.Go(func() {
			defer func() {
				if fault := recover(); fault != nil {
					failure.Store(new(fmt.Sprint(fault)))
				}
			}()
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	workers.Wait()
	if fault := failure.Load(); fault != nil {
		panic(*fault)
	}
}
