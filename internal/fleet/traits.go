package fleet

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/google/shlex"
	"go.yaml.in/yaml/v3"

	"culprit/internal/evidence"
)

//go:embed traits.yaml
var traitsYAML string

// trait says how a fact is compared between nodes.
type trait struct {
	Name      string              `yaml:"name"`
	Fact      string              `yaml:"fact"`
	As        string              `yaml:"as"`
	Per       string              `yaml:"per"`
	Where     map[string][]string `yaml:"where"`
	Ignore    []string            `yaml:"ignore"`
	Within    float64             `yaml:"within"`
	Unit      string              `yaml:"unit"`
	Complete  bool                `yaml:"complete"`
	NotInJobs bool                `yaml:"not_in_jobs"`
}

type traitTable struct {
	Hardware []trait `yaml:"hardware"`
	Traits   []trait `yaml:"traits"`
}

var table = sync.OnceValue(func() (t traitTable) {
	decoder := yaml.NewDecoder(strings.NewReader(traitsYAML))
	decoder.KnownFields(true)
	if err := decoder.Decode(&t); err != nil {
		panic("traits.yaml: " + err.Error()) // it is embedded, and tested
	}
	return t
})

// Profile is what a node is compared by.
type Profile struct {
	hardware []string            // a value for each of the table's; empty where it was not seen
	traits   []map[string]string // for each of the table's, its keys and their values
}

// ProfileOf picks the traits out of one node's facts.
func ProfileOf(facts *evidence.Facts) Profile {
	var p Profile
	names := facts.Names()
	for _, t := range table().Hardware {
		p.hardware = append(p.hardware, t.read(facts, names)[""])
	}
	for _, t := range table().Traits {
		p.traits = append(p.traits, t.read(facts, names))
	}
	return p
}

// read gives the trait's keys and values on a node.
func (t *trait) read(facts *evidence.Facts, names []string) map[string]string {
	lists := map[string][]string{}
	stem, open := strings.CutSuffix(t.Fact, "*")
	first, _ := slices.BinarySearch(names, stem)
	for _, name := range names[first:] {
		if !strings.HasPrefix(name, stem) || !open && name != stem {
			break
		}
		for _, f := range facts.Named(name) {
			if t.admits(facts, f) {
				t.note(lists, facts, f, f.Name[len(stem):])
			}
		}
	}
	values := make(map[string]string, len(lists))
	for key, list := range lists {
		if !t.ignores(key) {
			values[key] = t.join(list)
		}
	}
	return values
}

func (t *trait) admits(facts *evidence.Facts, f evidence.Fact) bool {
	for name, allowed := range t.Where {
		if !slices.Contains(allowed, about(facts, name, f.Subject)) {
			return false
		}
	}
	return f.Authority != evidence.Assumed && f.Authority != evidence.Default
}

func about(facts *evidence.Facts, name, subject string) string {
	if found := facts.About(name, subject); len(found) > 0 {
		return found[0].Value.String()
	}
	return ""
}

// note files a fact under the key or keys by which it is compared.
func (t *trait) note(lists map[string][]string, facts *evidence.Facts, f evidence.Fact, key string) {
	value := f.Value.String()
	if n, ok := f.Value.Float(); ok && math.IsInf(n, 1) {
		value = "unlimited"
	}
	switch t.As {
	case "words":
		words, err := shlex.Split(value)
		if err != nil {
			words = strings.Fields(value)
		}
		for _, word := range words {
			key, value, valued := strings.Cut(word, "=")
			if !valued {
				value = "set"
			}
			lists[key] = append(lists[key], value)
		}
		return
	case "tally":
		key = value
	case "hash":
		value = f.Subject + "=" + value
	case "set":
		value = t.show(value)
	default:
		if f.Subject != "" {
			key = strings.TrimSpace(strings.Join([]string{f.Subject, key + about(facts, t.Per, f.Subject)}, " "))
		}
	}
	lists[key] = append(lists[key], value)
}

func (t *trait) join(list []string) string {
	switch t.As {
	case "words":
		return strings.Join(slices.Compact(list), " ")
	case "tally":
		return strconv.Itoa(len(list))
	case "hash":
		slices.Sort(list)
		sum := sha256.Sum256([]byte(strings.Join(list, "\n")))
		return fmt.Sprintf("hash %x", sum[:4])
	}
	slices.Sort(list)
	return strings.Join(slices.Compact(list), ", ")
}

func (t *trait) ignores(key string) bool {
	return slices.ContainsFunc(t.Ignore, func(pattern string) bool {
		matched, _ := path.Match(strings.ToLower(pattern), strings.ToLower(key))
		return matched
	})
}

// lacking is the value of a key that a node does not have, or "" if that says nothing.
func (t *trait) lacking() string {
	switch {
	case t.As == "tally":
		return "0"
	case t.As == "words" || t.Complete:
		return "not set"
	}
	return ""
}

// show words a value for people.
func (t *trait) show(value string) string {
	if n, err := strconv.ParseFloat(value, 64); err == nil && t.Unit == "bytes" {
		return fmt.Sprintf("%.1f GiB", n/(1<<30))
	}
	if value == "" {
		return "empty"
	}
	return value
}
