// Package cli holds the commands: their flags, and the wiring between the other packages.
package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"culprit/internal/kb"
	"culprit/internal/logline"
	"culprit/internal/pipeline"
)

// The exit codes.
const (
	exitClear      = 0
	exitFailure    = 1
	exitCannotRun  = 2
	exitIncomplete = 3
)

// app is what the commands share.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	recordFolders  []string
	exit           int
}

// Run runs a command line, and returns the exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr}
	root := a.diagnoseCommand("culprit")
	root.Short = "Tell why a job or node of an HPC or GPU cluster failed"
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentFlags().StringArrayVar(&a.recordFolders, "records", nil, "also use the records in `DIR`")
	root.AddCommand(a.diagnoseCommand("diagnose"), a.jobCommand(), a.checkCommand(), a.collectCommand(), a.redactCommand(),
		a.fixCommand(), a.lintCommand(), a.hookCommand(), a.kbCommand(), a.factsCommand(), a.serveCommand(), a.mcpCommand(),
		a.versionCommand())
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.Execute(); err != nil {
		a.warn(err.Error())
		return exitCannotRun
	}
	return a.exit
}

func (a *app) warn(message string) { fmt.Fprintln(a.stderr, "culprit:", logline.Printable(message)) }

// openKnowledge opens the records for a diagnosis, which goes on without those that are broken.
func (a *app) openKnowledge() (*kb.Base, error) {
	base, err := a.openBase()
	if err != nil {
		return nil, err
	}
	for _, problem := range base.Problems {
		a.warn("record not used: " + problem.Error())
	}
	return base, nil
}

func (a *app) openBase() (*kb.Base, error) {
	var sites []kb.Folder
	for _, name := range a.recordFolders {
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("--records %s: no such folder", name)
		}
		sites = append(sites, kb.Folder{Name: name, FS: os.DirFS(name)})
	}
	return pipeline.Open(sites...)
}
