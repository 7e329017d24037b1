package cli

import "github.com/spf13/cobra"

func (a *app) redactCommand() *cobra.Command { return &cobra.Command{Use: "redact", Hidden: true} }
