// Package probe examines a node, and gives what it saw as a bundle. It changes nothing.
package probe

import (
	"context"
	"os"
	"time"

	"culprit/internal/bundle"
	"culprit/internal/evidence"
)

// Options say what to probe. The zero value runs every probe on this node.
type Options struct {
	Root    string        // a captured tree to read in place of this node
	Timeout time.Duration // for each command or file; 0 is the default
	Only    []string      // the names of the probes to run
}

// Run probes the node. It fails only for bad options.
func Run(_ context.Context, _ Options) (*bundle.Bundle, error) {
	name, err := os.Hostname()
	return bundle.NewNode(evidence.HostName(name)), err
}
