package cli

import (
	"github.com/spf13/cobra"

	"culprit/internal/probe"
)

// probeFlags say what to probe.
type probeFlags struct{ probe.Options }

func (f *probeFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.Root, "root", "", "read the tree captured in `DIR`, and not this node")
	cmd.Flags().DurationVar(&f.Timeout, "timeout", 0, "how long each probe may take")
	cmd.Flags().StringSliceVar(&f.Only, "only", nil, "run only these `PROBES`")
}

type checkFlags struct {
	reportFlags
	probes probeFlags
	scope  scopeFlags
	fleet  fleetFlags
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Examine this node, or a fleet",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if f.fleet.wanted(cmd, paths) {
				return a.fleet(cmd.Context(), &f, paths)
			}
			return nil
		},
	}
	f.register(cmd)
	f.probes.register(cmd)
	f.scope.registerKnowledge(cmd)
	f.fleet.register(cmd)
	return cmd
}
