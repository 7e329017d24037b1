package probe

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"
)

//go:embed pci.ids
var fewNames string

// pciNames maps "10de", "10de:20b0", "C 03" and "C 03:02" to names.
type pciNames map[string]string

// pciNames looks up the devices' vendors in the node's own list.
func (s *step) pciNames(devices []*pciDevice) pciNames {
	vendors := map[string]bool{}
	for _, d := range devices {
		vendors[fmt.Sprintf("%04x", d.vendor)] = true
	}
	names := pciNames{}
	for _, list := range []string{fewNames, s.value(s.first("/usr/share/hwdata/pci.ids", "/usr/share/misc/pci.ids"))} {
		group := ""
		for line := range strings.Lines(list) {
			inner := line[0] == '\t'
			if inner && group == "" || line[0] == '#' || line[0] == '\n' || strings.HasPrefix(line, "\t\t") {
				continue
			}
			switch id, name, _ := strings.Cut(strings.TrimSpace(line), "  "); {
			case inner:
				names[group+":"+id] = name
			case vendors[id] || strings.HasPrefix(id, "C "):
				group, names[id] = id, name
			default:
				group = ""
			}
		}
	}
	return names
}

func (n pciNames) class(d *pciDevice) string {
	base := fmt.Sprintf("C %02x", d.class>>8)
	return cmp.Or(n[fmt.Sprintf("%s:%02x", base, d.class&0xff)], n[base], "Class")
}

func (n pciNames) product(d *pciDevice) string {
	vendor := fmt.Sprintf("%04x", d.vendor)
	return strings.TrimSpace(n[vendor] + " " + cmp.Or(n[fmt.Sprintf("%s:%04x", vendor, d.device)], "Device"))
}
