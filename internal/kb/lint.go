package kb

import (
	"fmt"
	"slices"
)

// Lint lists the ways in which a record's cause shows in a config or script.
type Lint []LintCheck

// LintCheck says where lint reports a risk, what it leads to, and how the line is mended.
// docs/lint.md describes the fields.
type LintCheck struct {
	When   string `yaml:"when"` // the record's risk, if empty
	Says   string `yaml:"says"`
	Effect Effect `yaml:"effect"`
	Who    string `yaml:"who"`
	Each   string `yaml:"each"`
	At     string `yaml:"at"`

	Replace string `yaml:"replace"`
	Set     string `yaml:"set"`
	Add     string `yaml:"add"`
	Delete  bool   `yaml:"delete"`
}

// Effect is what a risk leads to.
type Effect string

// The effects.
const (
	Refuses    Effect = "refuses"    // the daemon does not start, or the job is not accepted
	Ignores    Effect = "ignores"    // the line does nothing
	Misbehaves Effect = "misbehaves" // it is accepted, and hurts later
)

// LintChecks returns the record's checks, each with a condition. A risk with no lint entry is one
// that misbehaves.
func (r *Record) LintChecks() []LintCheck {
	var checks []LintCheck
	if r.Lint != nil {
		checks = slices.Clone(*r.Lint)
	}
	if r.Risk == nil {
		return checks
	}
	if !slices.ContainsFunc(checks, func(c LintCheck) bool { return c.When == "" }) {
		checks = append(checks, LintCheck{Effect: Misbehaves})
	}
	for i := range checks {
		if c := &checks[i]; c.When == "" {
			if c.When = r.Risk.When; c.Says == "" {
				c.Says = r.Risk.Says
			}
		}
	}
	return checks
}

// Risks returns each clause that makes the record a risk.
func (r *Record) Risks() []Clause {
	var clauses []Clause
	if r.Risk != nil {
		clauses = append(clauses, *r.Risk)
	}
	if r.Lint != nil {
		for _, check := range *r.Lint {
			if check.When != "" {
				clauses = append(clauses, Clause{When: check.When, Says: check.Says})
			}
		}
	}
	return clauses
}

func (c *checker) lint(r *Record) {
	if r.Lint == nil {
		return
	}
	for i, check := range *r.Lint {
		where := fmt.Sprintf("lint %d", i+1)
		c.oneOf(where+": effect", string(check.Effect), "refuses ignores misbehaves")
		c.require(check.When != "" && check.Says != "" || check.When == "" && r.Risk != nil, where, "needs a when and a says, or a risk in the record")
		c.condition(where, check.When)
		edits := slices.DeleteFunc([]string{check.Replace, check.Set, check.Add}, func(edit string) bool { return edit == "" })
		c.require(len(edits) == 0 || len(edits) == 1 && !check.Delete, where, "takes only one of replace, set, add and delete")
		for _, text := range append(edits, check.Says, check.Who) {
			c.template(where, text, false)
		}
		for _, name := range []string{check.Each, check.At} {
			_, ok := c.base.Facts.Find(name)
			c.require(ok || name == "", where, fmt.Sprintf("there is no fact %q", name))
		}
	}
}
