package cli

import (
	"context"

	"github.com/spf13/cobra"
)

// fleetFlags are check's flags for many nodes.
type fleetFlags struct{}

func (f *fleetFlags) register(*cobra.Command) {}

// wanted reports whether the flags and paths ask for a fleet's report, and not this node's.
func (f *fleetFlags) wanted(*cobra.Command, []string) bool { return false }

func (a *app) fleet(context.Context, *checkFlags, []string) error { return nil }
