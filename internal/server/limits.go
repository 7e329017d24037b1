package server

import (
	"context"
	"io"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"culprit/internal/input"
)

// Limits bounds the server's time and memory.
type Limits struct {
	Upload   int64         // bytes in a request's body
	Unpacked int64         // bytes that come out of a request's archives
	Timeout  time.Duration // for each of the upload, the wait for a worker, the diagnosis and the download
	Workers  int           // diagnoses at once
	Requests int           // diagnoses at once, with those that are arriving or waiting
}

// DefaultLimits returns the limits that docs/serve.md states.
func DefaultLimits() Limits {
	return Limits{Upload: 64 << 20, Unpacked: 512 << 20, Timeout: 30 * time.Second, Workers: min(runtime.GOMAXPROCS(0), 4), Requests: 128}
}

const (
	maxFiles   = 20_000
	maxNesting = 4
	maxHosts   = 4096
	// heldUploads is how many uploads of the largest size fit in memory at once.
	heldUploads = 4
)

func (l Limits) input() input.Limits {
	return input.Limits{Members: maxFiles, Nesting: maxNesting, Expanded: l.Unpacked, Buffered: l.Upload}
}

// capacity is what all requests share.
type capacity struct{ requests, workers, searchers, bytes *semaphore.Weighted }

func newCapacity(l Limits) *capacity {
	return &capacity{
		requests:  semaphore.NewWeighted(int64(l.Requests)),
		workers:   semaphore.NewWeighted(int64(l.Workers)),
		searchers: semaphore.NewWeighted(int64(l.Workers)),
		bytes:     semaphore.NewWeighted(l.Upload * int64(max(heldUploads, l.Workers))),
	}
}

func await(ctx context.Context, workers *semaphore.Weighted, longest time.Duration) *problem {
	ctx, cancel := context.WithTimeout(ctx, longest)
	defer cancel()
	if workers.Acquire(ctx, 1) != nil {
		return refusal(busy, "other requests kept the server busy for %v; try again shortly", longest)
	}
	return nil
}

// heldBody charges a request's bytes as they arrive, so that a client that stalls holds only what it sent.
type heldBody struct {
	body  io.Reader
	bytes *semaphore.Weighted
	held  int64
}

func (b *heldBody) Read(p []byte) (int, error) {
	n, err := b.body.Read(p)
	if !b.bytes.TryAcquire(int64(n)) {
		return 0, refusal(busy, "other uploads fill the server's memory; try again shortly")
	}
	b.held += int64(n)
	return n, err
}

func (b *heldBody) release() {
	b.bytes.Release(b.held)
	b.held = 0
}
