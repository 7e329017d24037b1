package kb

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"culprit/internal/cond"
	"culprit/internal/evidence"
	"culprit/internal/literal"
)

// Validate checks every file, and returns what is wrong with each.
func (b *Base) Validate() []error {
	problems := slices.Clone(b.Problems)
	for _, id := range slices.Sorted(maps.Keys(b.files)) {
		problems = append(problems, b.check(b.files[id])...)
	}
	return problems
}

type checker struct {
	base     *Base
	file     *file
	problems []error
}

func (b *Base) check(f *file) []error {
	if err := f.load(); err != nil {
		return []error{err}
	}
	c := &checker{base: b, file: f}
	for i, s := range f.symptoms {
		c.symptom(fmt.Sprintf("symptom %d", i+1), s)
	}
	if f.table != nil {
		c.require(len(f.table.Rows) > 0 && len(f.table.Sources) > 0, "table", "needs rows and sources")
	}
	if f.record != nil {
		c.header(f.record)
		c.reasoning(f.record)
		c.advice(f.record)
		c.fixes(f.record)
		c.lint(f.record)
		c.examples(f.record)
	}
	return c.problems
}

func (c *checker) require(ok bool, where, problem string) {
	if !ok {
		c.problems = append(c.problems, fmt.Errorf("%s: %s: %s", c.file.shown(), where, problem))
	}
}

func (c *checker) noError(err error, where string) bool {
	if err != nil {
		c.require(false, where, err.Error())
	}
	return err == nil
}

// oneOf requires one of the words in choices; a word "-" allows the value to be left out.
func (c *checker) oneOf(where, value, choices string) {
	allowed := strings.Fields(choices)
	c.require(slices.Contains(allowed, value) || value == "" && allowed[0] == "-", where,
		fmt.Sprintf("%q is not one of: %s", value, strings.TrimPrefix(choices, "- ")))
}

// The words that fields take.
const (
	Owners = "user admin hardware upstream none"
	Bases  = "reproduced documented reported inferred"
)

func isName(id string) bool {
	return id != "" && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789.-") == ""
}

func (c *checker) header(r *Record) {
	c.require(isName(r.ID) && strings.Contains(r.ID, "."), "id", "must be component.name, in lower case")
	c.template("title", r.Title, true)
	c.template("cause", r.Cause, true)
	c.require(r.Title != "" && r.Cause != "", "record", "needs a title and a cause")
	c.oneOf("owner", r.Owner, Owners)
	c.oneOf("severity", string(r.Severity), "- warning harmless")
	c.oneOf("retry", r.Retry, "- yes elsewhere no unknown")
	c.oneOf("basis", string(r.Basis), Bases)
	c.oneOf("lifecycle", r.Lifecycle, "- active historical")
	c.require((r.Owner == "none") == (r.Severity == Harmless), "owner", "is none for a harmless record, and for no other")
	c.require(len(r.Sources) > 0 || r.Basis == "reproduced", "sources", "needs at least one, unless the fault was reproduced")
	for _, source := range r.Sources {
		c.require(strings.HasPrefix(source, "http") && !strings.ContainsAny(source, " \t"), "sources", source+" is not a URL")
	}
}

func (c *checker) symptom(where string, s *Symptom) {
	kinds := 0
	for _, given := range []bool{s.Use != "", len(s.Log) > 0, len(s.Remark) > 0, s.Fact != ""} {
		if given {
			kinds++
		}
	}
	c.require(kinds == 1, where, "needs exactly one of use, log, remark and fact")
	c.require(slices.Contains(evidence.Roles, s.Role), where, fmt.Sprintf("role %q is not one of %v", s.Role, evidence.Roles))
	c.noError(s.compile(), where)
	if c.file.record != nil {
		c.oneOf(where+": means", string(s.Means), "proof usually sometimes context")
	} else {
		c.require(isName(s.ID) && s.Use == "" && s.Means == "", where, "a shared symptom has an id, and no use or means")
	}
	c.require(s.Use == "" || len(c.base.Shared(s.Use)) > 0, where, fmt.Sprintf("there is no shared symptom %q", s.Use))
	c.require(s.Regex+s.Unless == "" || len(s.Log)+len(s.Remark) > 0, where, "regex and unless go with log or remark")
	shortest := literal.MinLength
	if s.Head {
		shortest = literal.MinShortLength
	}
	for _, text := range s.Log {
		c.require(len(text) >= shortest, where, fmt.Sprintf("literal %q is under %d bytes", text, shortest))
	}
	for _, text := range slices.Concat(s.Log, s.Remark) {
		c.require(text != "" && !strings.ContainsAny(text, "\n\r\t"), where, fmt.Sprintf("literal %q is empty or holds a tab or line break", text))
	}
	for _, name := range []string{s.Fact, s.Sets} {
		_, ok := c.base.Facts.Find(name)
		c.require(ok || name == "", where, fmt.Sprintf("there is no fact %q", name))
	}
	c.condition(where, s.When)
}

func (c *checker) reasoning(r *Record) {
	c.require(r.Risk != nil || slices.ContainsFunc(r.Symptoms, func(s *Symptom) bool { return s.Means != Context }),
		"symptoms", "needs one that is more than context, or a risk")
	c.condition("requires", r.Requires)
	clauses := slices.Concat(r.Supports, r.Against, r.RulesOut, r.Notes)
	if r.Risk != nil {
		clauses = append(clauses, *r.Risk)
	}
	for _, clause := range clauses {
		where := fmt.Sprintf("clause %q", clause.When)
		c.require(clause.When != "", "clause", "needs a when")
		c.condition(where, clause.When)
		c.template(where, clause.Says, false)
		c.oneOf(where, string(clause.Weight), "- direct strong weak")
		if clause.Check != nil {
			c.nextCheck(*clause.Check)
		}
	}
	for _, clause := range slices.Concat(r.RulesOut, r.Notes) {
		c.require(clause.Says != "", fmt.Sprintf("clause %q", clause.When), "needs a says")
	}
	for _, id := range r.Explains {
		c.require(c.hasSymptom(id) || c.base.files[id] != nil, "explains", fmt.Sprintf("%q is no symptom or record", id))
	}
}

func (c *checker) advice(r *Record) {
	c.require(len(r.Remedies) > 0 || r.Severity == Harmless, "remedies", "needs at least one")
	ids := map[string]bool{}
	for _, remedy := range r.Remedies {
		where := "remedy " + remedy.ID
		c.require(isName(remedy.ID) && !ids[remedy.ID] && remedy.Action != "", where, "needs an action and an id of its own, in lower case")
		ids[remedy.ID] = true
		c.oneOf(where+": basis", string(remedy.Basis), Bases)
		c.oneOf(where+": who", remedy.Who, "- user admin hardware upstream")
		c.require(!remedy.Futile || remedy.Tried != "", where, "a futile remedy needs a tried condition")
		c.condition(where, remedy.When)
		c.condition(where, remedy.Tried)
		for _, text := range []string{remedy.Action, remedy.Applies, remedy.Limits, remedy.Risk, remedy.Verify} {
			c.template(where, text, true)
		}
	}
	for _, check := range r.Checks {
		c.nextCheck(check)
	}
}

func (c *checker) nextCheck(check Check) {
	where := fmt.Sprintf("check %q", check.Command)
	c.require(check.Command != "" && check.Why != "", where, "needs a command and a why")
	c.template(where, check.Command, true)
	c.template(where, check.Why, true)
	c.condition(where, check.Unless)
}

func (c *checker) examples(r *Record) {
	hits, misses := 0, 0
	for i, e := range r.Examples {
		where := fmt.Sprintf("example %d", i+1)
		c.oneOf(where+": expect", e.Expect, "confirmed likely possible risk ruled_out outranked absent")
		c.require(e.Input != "" || len(e.Files) > 0, where, "needs an input or files")
		if e.Matches() || e.Expect == "risk" {
			hits++
		} else {
			misses++
		}
	}
	c.require(hits > 0 && misses > 0, "examples", "needs one that matches and one near miss")
}

func (c *checker) condition(where, source string) {
	if source == "" {
		return
	}
	if _, err := cond.Compile(source); c.noError(err, where) {
		c.calls(where, cond.Calls(source))
	}
}

func (c *checker) template(where, source string, total bool) {
	if t, err := cond.CompileTemplate(source); c.noError(err, where) {
		c.require(!total || t.Total(), where, `every {{ }} here needs a fallback: {{ … ?? "text" }}`)
		c.calls(where, cond.TemplateCalls(source))
	}
}

func (c *checker) calls(where string, calls []cond.Call) {
	for _, call := range calls {
		c.noError(call.Check(), where)
		if name := call.Fact(); name != "" {
			def, ok := c.base.Facts.Find(name)
			c.require(ok, where, fmt.Sprintf("there is no fact %q", name))
			mismatch := call.Function == "num" && def.Type == evidence.FlagType || call.Function == "flag" && def.Type == evidence.NumberType
			c.require(!mismatch, where, fmt.Sprintf("%s is a %s", name, def.Type))
		}
		if name := call.Symptom(); name != "" {
			c.require(c.hasSymptom(name), where, fmt.Sprintf("there is no symptom %q", name))
		}
		if (call.Function == "table" || call.Function == "bits") && len(call.Args) > 0 {
			c.require(c.base.Table(call.Args[0]) != nil, where, fmt.Sprintf("there is no table %q", call.Args[0]))
		}
	}
}

func (c *checker) hasSymptom(name string) bool {
	return c.file.record != nil && c.file.record.SymptomID(name) != name || len(c.base.Shared(name)) > 0
}
