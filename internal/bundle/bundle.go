// Package bundle holds what was gathered from a live system as named texts, which a user could have
// pasted. A bundle is diagnosed in the same way whether it was just gathered or was saved and sent.
package bundle

import (
	"archive/tar"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"

	"culprit/internal/input"
)

// Bundle is a manifest and the parts that it describes.
type Bundle struct {
	Manifest
	parts []part
}

type part struct {
	name string
	text []byte
	file string // read in place of text, as job output can be too large to hold
	size int64  // of file when it was added
}

// New returns an empty bundle about a job.
func New(job string) *Bundle { return &Bundle{Manifest: Manifest{Format: Format, Job: job}} }

// NewNode returns an empty bundle about a node.
func NewNode(host string) *Bundle { return &Bundle{Manifest: Manifest{Format: Format, Node: host}} }

// folder holds the bundle's members in an archive. That of a node names it.
func (b *Bundle) folder() string {
	if b.Node != "" {
		return b.Node + input.NodeSuffix
	}
	return "job"
}

// Skip notes something that could not be seen.
func (b *Bundle) Skip(source, why string) { b.Skipped = append(b.Skipped, Skipped{source, why}) }

var secret = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)(\b\w*(?:pass(?:word|wd)?|token|secret|(?:api|access|secret|private)_?key)["']?[ \t]*=[ \t]*|--(?:password|token|api-key)[ =]|://[^/:@\s]+:)(?:"[^"\r\n]*"|'[^'\r\n]*'|[^\s@|]+)`)
})

// Add adds a text, with the values of settings that look like secrets taken out.
func (b *Bundle) Add(name, text string) {
	if strings.TrimSpace(text) != "" {
		b.parts = append(b.parts, part{name: name, text: secret().ReplaceAll([]byte(text), []byte("${1}REMOVED"))})
	}
}

// AddCommand adds a command's output, below a prompt that says where it ran.
func (b *Bundle) AddCommand(name, host, command, output string) {
	prompt := "$ "
	if host != "" {
		prompt = "culprit@" + host + ":~$ "
	}
	b.Add(b.folder()+"/"+name, prompt+command+"\n"+output)
}

// AddNodeFile adds the text of one of the node's files, by its absolute path there.
func (b *Bundle) AddNodeFile(file, text string) { b.Add(b.folder()+file, text) }

// AddFile adds a file of the given size as it is, under its own path.
func (b *Bundle) AddFile(file string, size int64) {
	if !slices.ContainsFunc(b.parts, func(p part) bool { return p.file == file }) {
		b.parts = append(b.parts, part{name: file, file: file, size: size})
	}
}

func (b *Bundle) all() []part {
	manifest, _ := json.Marshal(b.Manifest) // it holds only texts, numbers and flags
	return append([]part{{name: b.folder() + "/" + manifestName, text: append(manifest, '\n')}}, b.parts...)
}

func (p part) open() (io.ReadCloser, error) {
	if p.file == "" {
		return io.NopCloser(bytes.NewReader(p.text)), nil
	}
	return os.Open(p.file)
}

// stored is a part's name in an archive.
func (p part) stored() string {
	if p.file != "" {
		return path.Join("job", "output", strings.ReplaceAll(strings.TrimLeft(filepath.ToSlash(p.file), "/"), "/", "%"))
	}
	return p.name
}

// Inputs yields the parts, for a diagnosis.
func (b *Bundle) Inputs() iter.Seq[*input.Input] {
	return func(yield func(*input.Input) bool) {
		for _, p := range b.all() {
			body, err := p.open()
			if err != nil {
				if !yield(&input.Input{Source: p.name, Err: input.Explain(err)}) {
					return
				}
				continue
			}
			more := true
			input.Member(p.name, p.stored(), body)(func(in *input.Input) bool {
				more = yield(in)
				return more
			})
			if body.Close(); !more {
				return
			}
		}
	}
}

// Save writes the bundle as a tar.gz that only its owner can read. It replaces no file.
func (b *Bundle) Save(name string) (err error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer func() {
		if err = errors.Join(err, file.Close()); err != nil {
			_ = os.Remove(name)
		}
	}()
	compressed := gzip.NewWriter(file)
	archive := tar.NewWriter(compressed)
	for _, p := range b.all() {
		if err := p.save(archive); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func (p part) save(archive *tar.Writer) error {
	body, err := p.open()
	if err != nil {
		return err
	}
	defer body.Close()
	size := max(p.size, int64(len(p.text)))
	if err := archive.WriteHeader(&tar.Header{Name: p.stored(), Size: size, Mode: 0o600, ModTime: time.Now()}); err != nil {
		return err
	}
	_, err = io.CopyN(archive, body, size)
	return err
}
