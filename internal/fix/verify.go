package fix

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"culprit/internal/cond"
	"culprit/internal/evidence"
	"culprit/internal/kb"
)

// A verdict is whether the running state shows a fix, and the sentence that says what was seen.
type verdict struct {
	truth cond.Truth
	says  string
}

// Verify probes the node again, and sets the status of a committed plan by what it sees. After a
// restart it gives the daemons up to patience to come up.
func (n *Node) Verify(ctx context.Context, p *Plan, patience time.Duration) {
	v := n.observe(ctx, p)
	reached := func() bool { return v.truth == cond.True || p.Undo && v.truth == cond.False }
	for end := time.Now().Add(patience); len(p.Restarted) > 0 && p.Status != NotInEffect; v = n.observe(ctx, p) {
		if unit := n.died(ctx, p); unit != "" {
			p.fail(fmt.Sprintf("%s stopped after its restart; `journalctl -u %[1]s` shows why.", unit))
		}
		if reached() || p.fix.Works == nil || time.Now().After(end) {
			break
		}
		time.Sleep(time.Second)
	}
	switch {
	case p.Status == NotInEffect || p.Undo:
	case v.truth == cond.True:
		p.Status = InEffect
	case v.truth == cond.False && (len(p.Restarted) > 0 || n.HowToRestart(p) == ""):
		p.fail(v.says)
	}
	n.describe(p, v)
}

func (n *Node) observe(ctx context.Context, p *Plan) verdict {
	if !n.Tree.Live || p.fix.Works == nil {
		return n.judge(p, nil)
	}
	seen, err := n.probe(ctx, p.fix.Probes)
	if err != nil {
		return verdict{cond.Unknown, fmt.Sprintf("The node could not be probed: %v.", err)}
	}
	return n.judge(p, seen)
}

// judge tests a fix's success condition on what the probes saw.
func (n *Node) judge(p *Plan, seen *evidence.Set) verdict {
	switch {
	case !n.Tree.Live:
		return verdict{cond.Unknown, "A tree has no running state to check."}
	case p.fix.Works == nil && slices.ContainsFunc(p.fix.Edits, func(e kb.Edit) bool { return e.Kind == kb.SysctlEdit }):
		// Planning read each value from the kernel, and Commit read back those that it set.
		return verdict{cond.True, "The running kernel has the values."}
	case p.fix.Works == nil:
		return verdict{cond.Unknown, "No probe can see whether it counts."}
	}
	truth, says := n.test(running(seen.Facts), *p.fix.Works)
	if truth != cond.Unknown {
		return verdict{truth, says}
	}
	var reasons []string
	for _, skip := range seen.Skipped[:min(len(seen.Skipped), 3)] {
		reasons = append(reasons, skip.Source+": "+skip.Why)
	}
	if len(reasons) == 0 {
		return verdict{truth, "The running state could not be seen."}
	}
	return verdict{truth, "The running state could not be seen (" + strings.Join(reasons, "; ") + ")."}
}

// describe words the effect, and what is left to do.
func (n *Node) describe(p *Plan, v verdict) {
	if p.Status == NotInEffect {
		if !p.Undo && p.Changes() {
			p.Next = append(p.Next, "To take it back, run `culprit fix "+p.Fix+" --undo`.")
		}
		return
	}
	if p.Effect = v.says; p.Undo && (p.fix.Works == nil || v.truth == cond.Unknown) {
		p.Effect = ""
	}
	// What a probe sees of one daemon, as of slurmctld, does not show that the others have read a new file.
	if how := n.HowToRestart(p); how != "" && len(p.Restarted) == 0 && (len(p.changes) > 0 || v.truth != cond.True) {
		p.Next = append(p.Next, how)
	}
	if p.AllNodes && len(p.changes) > 0 {
		p.Next = append(p.Next, "Bring the change to all other nodes, and restart their daemons too.")
	}
	if p.fix.Afterwards != "" && len(p.changes) > 0 {
		p.Next = append(p.Next, p.fix.Afterwards)
	}
}
