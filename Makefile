.PHONY: build test lab dist check-dist

build:
	CGO_ENABLED=0 go build -o bin/culprit ./cmd/culprit

test:
	go test ./...

# Real faults on real Slurm and HTCondor; needs root on Debian. See docs/lab.md.
lab:
	lab/run

# Binaries and packages, in dist/. See docs/install.md.
dist:
	packaging/build

# Installs and uses what is in dist/; needs root on Debian.
check-dist:
	packaging/check
