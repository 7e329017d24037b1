// Package kb loads and checks the knowledge: records, shared symptoms and code tables.
// docs/records.md describes the files.
package kb

import "strings"

// Format is the version of the record format that this build reads.
const Format = 1

// Record is one cause.
type Record struct {
	Format    int      `yaml:"format"`
	ID        string   `yaml:"id"`
	Title     string   `yaml:"title"`
	Owner     string   `yaml:"owner"`
	Severity  Severity `yaml:"severity"`
	Fallback  bool     `yaml:"fallback"`
	Retry     string   `yaml:"retry"`
	Basis     Basis    `yaml:"basis"`
	Revision  int      `yaml:"revision"`
	Lifecycle string   `yaml:"lifecycle"`
	Replaces  []string `yaml:"replaces"`
	Cause     string   `yaml:"cause"`

	Symptoms []*Symptom `yaml:"symptoms"`
	Requires string     `yaml:"requires"`
	Supports []Clause   `yaml:"supports"`
	Against  []Clause   `yaml:"against"`
	RulesOut []Clause   `yaml:"rules_out"`
	Notes    []Clause   `yaml:"notes"`
	Risk     *Clause    `yaml:"risk"`
	Explains []string   `yaml:"explains"`
	Lint     *Lint      `yaml:"lint"`

	Remedies  []Remedy  `yaml:"remedies"`
	Checks    []Check   `yaml:"checks"`
	Phrasings []string  `yaml:"phrasings"`
	Sources   []string  `yaml:"sources"`
	Examples  []Example `yaml:"examples"`

	File      string   `yaml:"-"`
	Site      bool     `yaml:"-"` // it comes from a site's folder
	AmendedBy []string `yaml:"-"` // the files of the amendments applied to it
	Contact   string   `yaml:"-"` // from an amendment
	Silenced  string   `yaml:"-"` // from an amendment: why reports leave the record out
}

// Component is the part of the id before the first dot.
func (r *Record) Component() string {
	component, _, _ := strings.Cut(r.ID, ".")
	return component
}

// SymptomID resolves a name used in the record: one of its own symptoms, or else a shared one.
func (r *Record) SymptomID(name string) string {
	for _, s := range r.Symptoms {
		if s.Use == "" && s.ID == r.ID+"#"+name {
			return s.ID
		}
	}
	return name
}

// Severity says whether a cause stops work.
type Severity string

// The severities. A record that gives none describes a failure.
const (
	Warning  Severity = "warning"  // work goes on, perhaps slower or at risk
	Harmless Severity = "harmless" // the lines only look alarming
)

// Basis says how a cause or remedy is known.
type Basis string

// Inferred marks what was reasoned out and that nobody confirmed.
const Inferred Basis = "inferred"

// Weight says how much a supporting condition shows.
type Weight string

// The weights. A clause that gives none is Strong.
const (
	Direct Weight = "direct" // it shows the cause itself
	Strong Weight = "strong" // it tells this cause from its rivals
	Weak   Weight = "weak"   // it fits
)

// Clause is a condition with the sentence that goes with it.
type Clause struct {
	When   string `yaml:"when"`
	Says   string `yaml:"says"`
	Weight Weight `yaml:"weight"`
	Check  *Check `yaml:"check"` // offered while the condition is unknown
}

// Check is a command whose output would tell more.
type Check struct {
	Command string `yaml:"command"`
	Why     string `yaml:"why"`
	Unless  string `yaml:"unless"`
}

// Remedy is one thing to do.
type Remedy struct {
	ID      string `yaml:"id"`
	Action  string `yaml:"action"`
	Who     string `yaml:"who"`
	When    string `yaml:"when"`
	Applies string `yaml:"applies"`
	Tried   string `yaml:"tried"`
	Futile  bool   `yaml:"futile"` // people try it, but it does not help: shown only once tried
	Limits  string `yaml:"limits"`
	Risk    string `yaml:"risk"`
	Verify  string `yaml:"verify"`
	Basis   Basis  `yaml:"basis"`
	Fix     *Fix   `yaml:"fix"`
}

// Example is an input with what the record must make of it.
type Example struct {
	Name   string            `yaml:"name"`
	Input  string            `yaml:"input"`
	Files  map[string]string `yaml:"files"`
	Assume map[string]string `yaml:"assume"`
	Expect string            `yaml:"expect"`
	Says   []string          `yaml:"says"`
	Omits  []string          `yaml:"omits"`
}

// Matches reports whether the example is one that the record must explain, not a near miss.
func (e Example) Matches() bool {
	return e.Expect == "confirmed" || e.Expect == "likely" || e.Expect == "possible"
}
