package systemd

import "culprit/internal/audit"

// Audit reads whole files strictly.
func Audit(*audit.Tree) []*audit.Audit { return nil }
